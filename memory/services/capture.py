"""Taking something into the memory: saved at once or proposed, by the author's rights."""

from dataclasses import dataclass

from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.models import GAP, Action, Actor, Change, Draft, Entry, Event, Meta, Proposal, Role, Source
from memory.rules.intake import clean, context_text, entry_text
from memory.rules.policy import Right, right_to_write
from memory.rules.text import entry_key
from memory.services.session_notes import open_session_note
from memory.storage.vault import Vault

Outcome = Event | Proposal
"""What became of a request: it happened, or it waits for an owner."""


@dataclass(frozen=True)
class Capture:
    vault: Vault

    def record(self, draft: Draft, source: Source) -> Outcome:
        """Safe to repeat: the same `source.ref` has its effect once."""
        entry = self.compose(draft, source)
        right = right_to_write(source.by.role, entry.kind, entry.verdict)
        if right is Right.NONE:
            raise Refused("not_allowed")
        return self.save(entry, source) if right is Right.SAVE else self.propose(entry.key, entry, source)

    def compose(self, draft: Draft, source: Source) -> Entry:
        """The entry that `draft` would become."""
        by_agent = source.by.role is Role.AGENT
        known = self.vault.settings.agent(draft.agent)
        agent = known.name if known else clean(draft.agent)
        key = entry_key(draft.kind, source.ref)
        day = source.at.date()
        default_verdict = KINDS[draft.kind].verdict
        # Only an escalation has a choice of verdicts; on any other kind a grant would slip past the table of rights.
        verdict = draft.verdict or default_verdict if draft.kind is Kind.ESCALATION else default_verdict
        return Entry(
            key=key,
            kind=draft.kind,
            text=entry_text(draft.text),
            path=self.vault.layout.destination(draft.kind, day, agent),
            date=day,
            done=False if draft.kind is Kind.HANDOFF else None,
            strategic=draft.strategic and draft.kind is Kind.LESSON,
            context=context_text(draft.context) or (GAP if verdict else ""),
            verdict=verdict,
            tags=tuple(map(clean, draft.tags)),
            inferred=by_agent,
            meta=Meta(
                id=key, source=source, agent=agent, squad=known.squad if known else "", person=clean(draft.person)
            ),
        )

    def save(self, entry: Entry, source: Source) -> Event:
        """Write an entry whose author has the right to, or that an owner approved."""
        with self.vault.lock:
            if done := self.vault.history.of_request(source.ref, Action.SAVED):
                return done
            if entry.kind is Kind.HANDOFF and entry.date:
                open_session_note(self.vault, entry.date)
            written = self.vault.shelves.add(entry)
            return self.vault.history.record(Event(action=Action.SAVED, source=source, entry=written))

    def propose(self, name: str, change: Change, source: Source) -> Proposal:
        with self.vault.lock:
            if known := self.vault.proposals.get(name):
                return known
            self._check_cap(source.by)
            return self.vault.proposals.put(Proposal(id=name, change=change, source=source))

    def _check_cap(self, author: Actor) -> None:
        if author.role in (Role.OWNER, Role.TERMINAL):
            return
        most = self.vault.settings.pending_per_member
        # Agents name themselves, so they share one allowance.
        theirs = [
            p for p in self.vault.proposals.pending() if (p.source.by.role, p.source.by.id) == (author.role, author.id)
        ]
        if len(theirs) >= most:
            raise Refused("too_many_pending", most=most)
