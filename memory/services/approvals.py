"""An owner's decision on a proposal."""

import contextlib
from dataclasses import dataclass, replace
from typing import Literal

from memory.errors import FileProblem, Refused
from memory.kinds import CANONICAL, Kind
from memory.models import Action, Actor, Change, Entry, Promotion, Proposal, Removal, Role, Source, Tool
from memory.rules.policy import require_owner
from memory.services.agents.tools import ToolRegistry
from memory.services.entries.capture import Capture, by_hand
from memory.services.entries.curation import Curation
from memory.services.entries.drafts import reworded
from memory.services.learning.look_alikes import LookAlikes
from memory.services.learning.promotion import Promoter
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Preview:
    """What approving would do to the file as it is now."""

    lines: str = ""
    """The entry in its file's own shape."""
    twin: Entry | None = None
    """The same words are in the register already, and would only be counted again."""
    alike: tuple[Entry, ...] = ()


@dataclass(frozen=True)
class Approvals:
    vault: Vault
    capture: Capture
    curation: Curation
    look_alikes: LookAlikes
    promoter: Promoter
    tools: ToolRegistry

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

    def edit(self, name: str, revision: int, text: str, source: Source) -> Proposal:
        """Change the text without approving it. An author who is no owner may only give a missing reason."""
        with self.vault.lock:
            proposal = self.get(name)
            if proposal.edited and proposal.edited.ref == source.ref:
                return proposal
            entry = proposal.change
            if not (isinstance(entry, Entry) and entry.lacks_reason and source.by.id == proposal.source.by.id):
                require_owner(source.by)
            require_open(proposal, revision)
            if not isinstance(entry, Entry):
                raise Refused("not_editable")
            changes = {
                "change": reworded(entry, text),
                "revision": revision + 1,
                "edited": source,
            }
            self.vault.session_notes.disown(entry.text)
            return self.vault.proposals.put(proposal.model_copy(update=changes))

    def preview(self, proposal: Proposal) -> Preview:
        if isinstance(entry := proposal.change, Entry) and not proposal.decided:
            with contextlib.suppress(FileProblem):
                # Whether the private memory holds the words is not for a card, which anyone may see, to tell.
                if entry.kind in CANONICAL and (twin := self.capture.twin_of(entry)):
                    return Preview(twin=twin)
                approver = Actor(role=Role.OWNER, name=self.vault.words("preview.approver"))
                lines = self.vault.store.document(entry.path, entry.kind).preview(entry.with_meta(approved_by=approver))
                return Preview(lines, alike=tuple(self.look_alikes.of(entry) if entry.kind in CANONICAL else ()))
        return Preview()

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
                if entry.kind is Kind.HANDOFF:
                    entry = replace(entry, date=source.at.date(), path=self.vault.layout.session(source.at.date()))
                is_as_it_was = entry.as_written and not (entry.meta.id or proposal.edited)  # hand-written, and restored
                written = self.capture.save(entry if is_as_it_was else entry.approved(source), source).entry
                if proposal.moves not in ("", written.key) and self.vault.store.get(proposal.moves):
                    self.curation.retire(proposal.moves, source, Action.REPLACED, related=written.key)
                return written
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

    def get(self, name: str) -> Proposal:
        if proposal := self.vault.proposals.get(name):
            return proposal
        raise Refused("unknown_id", id=name)


def require_open(proposal: Proposal, revision: int) -> None:
    if proposal.decided:
        raise Refused(f"already_{proposal.state}", by=str(proposal.decided.by))
    if proposal.revision != revision:
        raise Refused("stale_card")
