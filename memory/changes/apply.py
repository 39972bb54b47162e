"""Apply a request: check the rights, take the lock, tell a replay from a new request, and make the change."""

from collections.abc import Iterable
from dataclasses import dataclass

from memory.changes.lookup import Lookup
from memory.changes.plan import completed, plan, plan_proposal
from memory.changes.proposals import Proposals
from memory.changes.requests import WRITERS, Request, Restore, Save, part_of
from memory.changes.steps import Plan, Planning, Step
from memory.changes.writer import Writer
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.kinds import CANONICAL, RULES
from memory.language.text import same_words
from memory.models import Action, Entry, Event, Outcome, Proposal, Role, Source
from memory.rights import Right, right_to_make
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Changes:
    vault: Vault
    lookup: Lookup
    proposals: Proposals
    writer: Writer

    def apply(self, request: Request, source: Source, *, as_card: bool = False) -> Outcome:
        """Make the change, or propose it if the requester may only do that. The same `source.ref` counts once.

        With `as_card`, it is proposed whatever their rights.
        """
        if source.by.role not in request.open_to:
            raise Refused("owners_only" if source.by.role in WRITERS else "not_allowed")
        with self.vault.lock:
            if earlier := self.done_by(source) or self.proposals.find(request.proposal_id(source)):
                return earlier
            planning = Planning(self.vault, self.lookup, source)
            planned = plan(request, planning)
            if isinstance(planned, Plan):
                _require_the_right(planned, source)
            elif planned.state == "withdrawn":
                return self.proposals.cancel(planned.id, source)
            elif right_to_make(planned) is Right.SAVE and not as_card:
                planned = plan_proposal(planned, planning)
            else:
                return self.proposals.add(planned)
            outcome = self._make(planned, planning)
            assert outcome is not None
            return outcome

    def apply_now(self, request: Request, source: Source) -> Event:
        """Apply a request that never waits for an owner."""
        outcome = self.apply(request, source)
        assert isinstance(outcome, Event)
        return outcome

    def apply_approved(self, proposal: Proposal, source: Source) -> Outcome | None:
        """Make the change that an owner has just approved. Return None if no entry changes."""
        with self.vault.lock:
            planning = Planning(self.vault, self.lookup, source)
            return self.done_by(source) or self._make(plan_proposal(proposal, planning), planning)

    def done_by(self, source: Source) -> Event | None:
        """Return the outcome of a request that has been made already, finishing it first if it was cut short."""
        self.finish_interrupted()
        return next(iter(self.vault.history.all_of_request(source.ref)), None)

    def finish_interrupted(self) -> None:
        """Finish whatever a killed process left half made."""
        if self.vault.history.unfinished() or self.vault.half_made.exists():
            with self.vault.lock:
                self.writer.finish_interrupted()

    def write_ahead(self, saves: Iterable[tuple[Save, Source]]) -> int:
        """Write the first of these that are plainly new rules, and say how many. Each must then be applied as usual."""
        entries: dict[str, Entry] = {}
        with self.vault.lock:
            for request, source in saves:
                entry = self._plainly_new(request, source)
                if entry is None or same_words(entry.text) in entries:
                    break
                entries[same_words(entry.text)] = entry
            self.writer.write_ahead(list(entries.values()))
        return len(entries)

    def _make(self, planned: Plan, planning: Planning) -> Outcome | None:
        source, planned = planning.source, completed(planned, planning)
        waiting = [step for step in planned.steps if _brings_back_a_grant(step) and source.by.role is not Role.OWNER]
        steps = [step for step in planned.steps if step not in waiting]
        for grant in (step.after for step in waiting if step.after):
            name = Restore(grant.key).proposal_id(part_of(source, grant.key))
            proposal = self.proposals.add(Proposal(id=name, change=grant, source=source))
            planned = planned if steps else Plan(outcome=proposal)
        events = self.writer.write(source.ref, steps) if steps else []
        if changed := {step.key for step in steps if step.before}:
            self.proposals.follow(changed, source)
        return planned.outcome or next(iter(events), None)

    def _plainly_new(self, request: Save, source: Source) -> Entry | None:
        if source.by.role not in request.open_to or request.draft.replaces or self.done_by(source):
            return None
        planned = plan(request, Planning(self.vault, self.lookup, source))
        if not (isinstance(planned, Proposal) and isinstance(entry := planned.change, Entry)):
            return None
        is_new = entry.kind in RULES and not self.vault.store.with_same_words(entry.text, entry.kind)
        return entry if is_new and right_to_make(planned) is Right.SAVE else None


def _require_the_right(planned: Plan, source: Source) -> None:
    """Refuse steps that cannot wait on a card, unless the requester may make them. A register takes an owner."""
    role = source.by.role
    entries = [entry for step in planned.steps if (entry := step.before or step.after)]
    if role is Role.MEMBER or (role is not Role.OWNER and any(entry.kind in CANONICAL for entry in entries)):
        raise Refused("owners_only")


def _brings_back_a_grant(step: Step) -> bool:
    """Tell a step that only an owner may make, even where it merely follows from another's change."""
    return bool(step.event and step.event.action is Action.RESTORED and is_a_grant(step.event.entry))
