"""An owner's or an approver's decision on a proposal, and what its card shows of the result."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from memory.changes.amending import work_out
from memory.changes.amendments import amended, cleaned
from memory.changes.apply import Changes
from memory.changes.approvers import approvers_of
from memory.changes.fitting import numbered
from memory.changes.lookup import Lookup
from memory.changes.proposals import Proposals, by_hand
from memory.changes.purge import Purge
from memory.changes.repeating import twin_of
from memory.changes.replacing import as_replaced
from memory.changes.saving import as_written
from memory.changes.scoping import as_meant
from memory.changes.steps import Planning
from memory.errors import FileProblem, Refused
from memory.kinds import CANONICAL
from memory.language.cleaning import entry_text
from memory.language.text import same_words
from memory.models import Actor, Amendment, Change, Entry, Event, Proposal, Removal, Role, Source, Tool, Update
from memory.rights import require_owner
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
    lookup: Lookup
    proposals: Proposals
    changes: Changes
    purge: Purge
    look_alikes_of: Callable[[Entry], list[Entry]]
    admit_tool: Callable[[Tool, Source], Tool]

    def approve(self, name: str, revision: int, source: Source) -> Proposal:
        """Note the decision, make the change, and close the proposal. Each of the three is safe to repeat."""
        stored = self.vault.proposals
        with self.vault.lock:
            is_resumed = self.proposals.get(name).decided is not None
            proposal = self._decided(name, revision, "approved", source)
            if stored.is_closed(name):
                return stored.close(proposal)
            if not (is_resumed and self.changes.done_by(source)):
                waiting = proposal.in_state("open", None)
                self._require_no_news(waiting)
                current = self.proposals.brought_up_to_date(waiting, source)
                proposal = stored.put(current.in_state("approved", source))
            try:
                return stored.close(proposal.model_copy(update={"change": self._carry_out(proposal, source)}))
            except Refused:
                stored.put(proposal.in_state("open", None))
                raise

    def reject(self, name: str, revision: int, source: Source) -> Proposal:
        with self.vault.lock:
            return self.vault.proposals.close(self._decided(name, revision, "rejected", source))

    def edit(self, name: str, revision: int, asked: Amendment, source: Source) -> Proposal:
        """Change its text, columns or scope, approving nothing. Only one who decides it or a new entry's author may."""
        with self.vault.lock:
            proposal = self.proposals.get(name)
            if proposal.edited and proposal.edited.ref == source.ref:
                return proposal
            entry = proposal.change
            askers = [said.by.id for said in proposal.requests]
            is_theirs = isinstance(entry, Entry) and set(askers[:1] if entry.lacks_reason else askers) == {source.by.id}
            if not is_theirs:
                self._require_a_decider(proposal, source.by)
            require_open(proposal, revision)
            asked = cleaned(asked.model_copy(update={"text": entry_text(asked.text)}), source.by)
            asked = asked.model_copy(update={"scope": as_meant(self.vault, asked.scope, source)})
            changes = {"change": self._edited(proposal, asked, source), "revision": revision + 1, "edited": source}
            if not is_theirs:  # an approver may not make it into something that is not theirs to decide
                self._require_a_decider(proposal.model_copy(update=changes), source.by)
            if isinstance(entry, Entry) and same_words(entry.text) != same_words(asked.text):
                self.vault.session_notes.hide_text(entry.text)
            return self.vault.proposals.put(proposal.model_copy(update=changes))

    def approvers_of(self, proposal: Proposal) -> list[str]:
        return approvers_of(self.vault, proposal)

    def preview(self, proposal: Proposal) -> Preview:
        if not proposal.decided:
            with contextlib.suppress(FileProblem, Refused):
                return self._preview(proposal)
        return Preview()

    def _decided(self, name: str, revision: int, state: Literal["approved", "rejected"], source: Source) -> Proposal:
        proposal = self.proposals.get(name)
        if proposal.decided and proposal.decided.ref == source.ref:
            return proposal
        self._require_a_decider(proposal, source.by)
        require_open(proposal, revision)
        return proposal.in_state(state, source)

    def _require_a_decider(self, proposal: Proposal, actor: Actor) -> None:
        if actor.role is Role.MEMBER and actor.id in self.approvers_of(proposal):
            return
        if actor.role is Role.MEMBER and actor.id in (each.id for each in self.vault.settings.every_approver):
            raise Refused("not_yours_to_decide")
        require_owner(actor)

    def _carry_out(self, proposal: Proposal, source: Source) -> Change:
        """Make the change, and return it as it was made."""
        outcome = self.changes.apply_approved(proposal, source)
        match proposal.change:
            case Entry() if isinstance(outcome, Event):
                return outcome.entry
            case Tool() as tool:
                return self.admit_tool(tool, source)
            case Removal(entry=shown, purge=True):
                self.purge.erase(shown)
                return Removal(entry=Entry(shown.key, shown.kind, "…", shown.path, label=shown.label), purge=True)
        return proposal.change

    def _edited(self, proposal: Proposal, asked: Amendment, source: Source) -> Change:
        planning, today = Planning(self.vault, self.lookup, source), source.at.date()
        match proposal.change:
            case Entry() as entry:
                return amended(self.vault, entry, asked, today)
            case Update(before=before, revokes=False):
                return work_out(planning, planning.present(before.key), asked, proposal.replaced, today)
        raise Refused("not_editable")

    def _preview(self, proposal: Proposal) -> Preview:
        vault, old, preview = self.vault, proposal.replaced, Preview()
        new = proposal.change.after if isinstance(proposal.change, Update) else proposal.change
        # Whether the private memory holds the words is not for a card, which anyone may see, to tell.
        if not isinstance(new, Entry) or new.kind not in CANONICAL:
            return preview
        if new is proposal.change:
            approver = Actor(role=Role.OWNER, name=vault.words("preview.approver"))
            twin, alike = twin_of(vault, new), self.look_alikes_of(new)
            new = twin or numbered(vault, as_written(vault, new, old).with_meta(approved_by=approver))
            lines = "" if twin else vault.store.document(new.path, new.kind).preview(new)
            preview = Preview(lines, twin, tuple(e for e in alike if not twin and not (old and e.key == old.key)))
        return replace(preview, replaced=as_replaced(vault, old, new)) if old and old.kind in CANONICAL else preview

    def _require_no_news(self, proposal: Proposal) -> None:
        """Show the card again if somebody has since written something like it into the register by hand."""
        entry = proposal.change
        if not isinstance(entry, Entry) or (now := by_hand(self.vault, entry)) == proposal.by_hand:
            return
        if clashing := [other for other in self.look_alikes_of(entry) if not other.meta.source]:
            self.vault.proposals.put(proposal.model_copy(update={"by_hand": now, "revision": proposal.revision + 1}))
            raise Refused("register_changed", id=clashing[0].id, path=entry.path)


def require_open(proposal: Proposal, revision: int) -> None:
    proposal.require_undecided()
    if proposal.revision != revision:
        raise Refused("stale_card")
