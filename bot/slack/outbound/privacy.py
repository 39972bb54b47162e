"""Decide where an entry's words may be shown, going by where they were said and reworded."""

from dataclasses import dataclass

from bot.slack.api.directory import Directory, is_direct
from bot.slack.api.gateway import Denied
from memory.kinds import CANONICAL, Kind
from memory.models import Entry, Proposal
from memory.workspace import Workspace


@dataclass(frozen=True)
class Privacy:
    workspace: Workspace
    directory: Directory

    def is_private(self, item: Entry | Proposal, besides: str = "") -> bool:
        """Tell whether it is about a person, or has words from a private conversation other than `besides`.

        A register is shared whoever rewords it and wherever, so only a rule's edits count.
        """
        if item.is_for_owners_alone if isinstance(item, Proposal) else item.about_a_person:
            return True
        rules = [
            each for each in (item.entries if isinstance(item, Proposal) else [item]) if each.kind not in CANONICAL
        ]
        edited_in = {channel for each in rules for channel in self.workspace.entries.channels_of_edits(each.key)}
        return any(map(self.directory.is_private, (item.channels | edited_in) - {besides}))

    def is_kept_from_the_digest(self, item: Entry | Proposal) -> bool:
        try:
            return self.is_private(item, besides=self.directory.home_channel)
        except Denied:
            return self.is_private(item)

    def may_quote(self, entry: Entry, channel: str) -> bool:
        """Tell whether a lasting message there may show the entry: it is an owner's DM, or these words were said there.

        Not every owner may read a note on a person, so for one of those a DM is not enough.
        """
        if is_direct(channel) and entry.kind is not Kind.CALIBRATION:
            return True
        past = self.workspace.entries.history_of(entry.key)
        worded = (
            e
            for e in past
            if not e.undoes and e.entry.text == entry.text and (not e.before or e.before.text != entry.text)
        )
        first = next(worded, None)
        return first is not None and first.source.channel == channel
