"""An owner's decision on a proposal."""

import contextlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from memory.agents.tools import ToolRegistry
from memory.changes.amending import amended, cleaned
from memory.changes.capture import Capture, by_hand
from memory.changes.changes import Changes
from memory.changes.curation import Curation
from memory.entries.differences import reads_the_same
from memory.errors import FileProblem, Refused
from memory.formats import state_of
from memory.kinds import CANONICAL, Kind
from memory.language.cleaning import entry_text
from memory.language.text import same_words
from memory.learning.look_alikes import LookAlikes
from memory.learning.promotion import Promoter
from memory.models import (
    Action,
    Actor,
    Amendment,
    Change,
    Entry,
    Promotion,
    Proposal,
    Removal,
    Role,
    Source,
    Tool,
    Update,
)
from memory.rights import require_owner
from memory.search.likeness import likeness
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Preview:
    """What approving would do to the file as it is now."""

    lines: str = ""
    """The entry in its file's own shape."""
    twin: Entry | None = None
    """The same words are in the register already, and would only be counted again."""
    alike: tuple[Entry, ...] = ()
    replaced: Entry | None = None
    """The register's entry that it replaces, as it will then be marked."""


@dataclass(frozen=True)
class Approvals:
    vault: Vault
    capture: Capture
    curation: Curation
    look_alikes: LookAlikes
    promoter: Promoter
    tools: ToolRegistry

    @property
    def _changes(self) -> Changes:
        return Changes(self.vault, self.capture, self.curation)

    def pending(self) -> list[Proposal]:
        """The proposals that wait for an owner, oldest first."""
        return self.vault.proposals.pending()

    def unclosed(self) -> list[Proposal]:
        """As `pending`, and also those that are decided but not yet carried out."""
        return self.vault.proposals.unclosed()

    def find(self, name: str) -> Proposal | None:
        return self.vault.proposals.get(name)

    def is_closed(self, name: str) -> bool:
        return self.vault.proposals.is_closed(name)

    def approve(self, name: str, revision: int, source: Source) -> Proposal:
        """Three steps, each safe to repeat: note the decision, make the change, close the proposal."""
        with self.vault.lock:
            proposal = self._decide(name, revision, "approved", source)
            if not self.vault.proposals.is_closed(name):
                self._require_no_news(self.get(name))
                self._require_as_shown(self.get(name), source)
                self.vault.proposals.put(proposal)
                try:
                    proposal = proposal.model_copy(update={"change": self._carry_out(proposal, source)})
                except Refused:
                    self.vault.proposals.put(proposal.model_copy(update={"state": "open", "decided": None}))
                    raise
            return self.vault.proposals.close(proposal)

    def reject(self, name: str, revision: int, source: Source) -> Proposal:
        with self.vault.lock:
            return self.vault.proposals.close(self._decide(name, revision, "rejected", source))

    def edit(
        self, name: str, revision: int, text: str, source: Source, fields: Sequence[tuple[str, str]] = ()
    ) -> Proposal:
        """Change its text or columns, approving nothing. An author who is no owner may only give a missing reason."""
        with self.vault.lock:
            proposal = self.get(name)
            if proposal.edited and proposal.edited.ref == source.ref:
                return proposal
            entry = proposal.change
            if not (isinstance(entry, Entry) and entry.lacks_reason and source.by.id == proposal.source.by.id):
                require_owner(source.by)
            require_open(proposal, revision)
            asked = cleaned(Amendment(text=entry_text(text), fields=tuple(fields)), source.by)
            changes = {"change": self._edited(proposal, asked, source), "revision": revision + 1, "edited": source}
            if isinstance(entry, Entry) and same_words(entry.text) != same_words(asked.text):
                self.vault.session_notes.disown(entry.text)
            return self.vault.proposals.put(proposal.model_copy(update=changes))

    def _edited(self, proposal: Proposal, asked: Amendment, source: Source) -> Change:
        changes, today = self._changes, source.at.date()
        match proposal.change:
            case Entry() as entry:
                return amended(changes.rewriter, entry, asked, today)
            case Update(before=before, revokes=False):
                return changes.plan(self.curation.present(before.key), asked, proposal.replaced, today)
        raise Refused("not_editable")

    def preview(self, proposal: Proposal) -> Preview:
        if not proposal.decided:
            with contextlib.suppress(FileProblem, Refused):
                return self._preview(proposal)
        return Preview()

    def _preview(self, proposal: Proposal) -> Preview:
        rewriter, old, preview = self._changes.rewriter, proposal.replaced, Preview()
        new = proposal.change.after if isinstance(proposal.change, Update) else proposal.change
        # Whether the private memory holds the words is not for a card, which anyone may see, to tell.
        if not isinstance(new, Entry) or new.kind not in CANONICAL:
            return preview
        if new is proposal.change:
            approver = Actor(role=Role.OWNER, name=self.vault.words("preview.approver"))
            twin, alike = self.capture.twin_of(new), self.look_alikes.of(new)
            new = twin or rewriter.numbered(self._as_written(new, old).with_meta(approved_by=approver))
            lines = "" if twin else self.vault.store.document(new.path, new.kind).preview(new)
            preview = Preview(lines, twin, tuple(e for e in alike if not twin and not (old and e.key == old.key)))
        return (
            replace(preview, replaced=rewriter.register(old).replaced(old, new.label))
            if old and old.kind in CANONICAL
            else preview
        )

    def _as_written(self, entry: Entry, replaced: Entry | None) -> Entry:
        if replaced:
            return self._changes.naming(entry, replaced)
        return entry if entry.as_written or not entry.meta.replaces else entry.with_meta(replaces="")

    def _require_as_shown(self, proposal: Proposal, source: Source) -> None:
        """If an entry that the card shows has changed since, the card is drawn again from what it says now."""
        change, changes, store = proposal.change, self._changes, self.vault.store
        shown = [each for each in (change.before if isinstance(change, Update) else None, proposal.replaced) if each]
        stale = [each for each in shown if not ((now := store.get(each.key)) and reads_the_same(now, each))]
        if proposal.decided or not stale:
            return
        replaced = store.get(proposal.replaced.key) if proposal.replaced else None
        replaced = replaced if replaced and state_of(replaced) != "superseded" else None
        try:
            if isinstance(change, Update):
                present = store.get(change.before.key) or self._reworded_by_hand(change.before)
                change = changes.plan(present, change.asked, replaced, (proposal.edited or proposal.source).at.date())
        except Refused:
            self.vault.proposals.close(proposal.model_copy(update={"state": "withdrawn", "decided": source}))
            raise
        redrawn = {"change": change, "replaced": replaced, "revision": proposal.revision + 1}
        self.vault.proposals.put(proposal.model_copy(update=redrawn))
        raise Refused("entry_changed", id=stale[0].id, path=stale[0].path)

    def _reworded_by_hand(self, entry: Entry) -> Entry:
        """A hand-written entry with no id is known by its words, so other words on its line may still be it."""
        there = (
            each for each in self.vault.store.entries(entry.kind) if (each.path, each.line) == (entry.path, entry.line)
        )
        if alike := next((each for each in there if not each.label and likeness(each.text, entry.text)), None):
            return alike
        raise Refused("entry_gone", id=entry.id, path=entry.path)

    def _require_no_news(self, proposal: Proposal) -> None:
        """If somebody has since written something like it into the register by hand, the card is shown again."""
        entry = proposal.change
        if not isinstance(entry, Entry) or by_hand(self.vault, entry) == proposal.by_hand or proposal.decided:
            return
        seen = proposal.model_copy(update={"by_hand": by_hand(self.vault, entry)})
        if clashing := [other for other in self.look_alikes.of(entry) if not other.meta.source]:
            self.vault.proposals.put(seen.model_copy(update={"revision": proposal.revision + 1}))
            raise Refused("register_changed", id=clashing[0].id, path=entry.path)

    def _decide(self, name: str, revision: int, state: Literal["approved", "rejected"], source: Source) -> Proposal:
        require_owner(source.by)
        proposal = self.get(name)
        if proposal.decided and proposal.decided.ref == source.ref:
            return proposal
        require_open(proposal, revision)
        return proposal.model_copy(update={"state": state, "decided": source})

    def _carry_out(self, proposal: Proposal, source: Source) -> Change:
        """Make the change, and return it as it was made."""
        match proposal.change:
            case Entry() as entry:
                return self._add(entry, proposal, source)
            case Update() as update:
                self._changes.carry_out(update, source)
                return update
            case Tool() as tool:
                return self.tools.admit(tool, source)
            case Promotion(entries=copies) as promotion:
                self.promoter.write([copy.approved(source) for copy in copies], source)
                return promotion
            case Removal(entry=shown, purge=purge) as removal:
                if present := self.vault.store.get(shown.key):
                    if present.text != shown.text:
                        raise Refused("changed_since", id=shown.id)
                    self.curation.retire(shown.key, source)
                if not purge:
                    return removal
                self.curation.erase(shown)
                return Removal(entry=Entry(shown.key, shown.kind, "…", shown.path, label=shown.label), purge=True)

    def _add(self, entry: Entry, proposal: Proposal, source: Source) -> Entry:
        if entry.kind is Kind.HANDOFF:
            entry = replace(entry, date=source.at.date(), path=self.vault.layout.session(source.at.date()))
        is_as_it_was = entry.as_written and not (entry.meta.id or proposal.edited)  # hand-written, and restored
        entry = self._as_written(entry, proposal.replaced)
        written = self.capture.save(entry if is_as_it_was else entry.approved(source), source).entry
        if proposal.moves not in ("", written.key) and self.vault.store.get(proposal.moves):
            self.curation.retire(proposal.moves, source, Action.REPLACED, related=written.key)
        if proposal.replaced:
            self.curation.supersede(proposal.replaced.key, written, source)
        return written

    def get(self, name: str) -> Proposal:
        if proposal := self.vault.proposals.get(name):
            return proposal
        raise Refused("unknown_id", id=name)


def require_open(proposal: Proposal, revision: int) -> None:
    if proposal.decided:
        raise Refused(f"already_{proposal.state}", by=str(proposal.decided.by))
    if proposal.revision != revision:
        raise Refused("stale_card")
