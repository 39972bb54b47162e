"""Changing, closing, reopening, replacing and withdrawing: done at once or proposed, by the author's rights."""

import datetime as dt
from dataclasses import dataclass, replace

from memory.changes.amending import amended, cleaned, in_a_rules_terms
from memory.changes.capture import Capture
from memory.changes.copies import Copies, in_other_words
from memory.changes.curation import Curation, require_as_seen
from memory.changes.lookup import Lookup
from memory.changes.rewriting import Rewriter
from memory.entries.autonomy import may_widen
from memory.entries.differences import differences, reads_the_same
from memory.entries.grants import is_a_grant, lacks_its_end
from memory.errors import Refused
from memory.formats import state_of
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.file_words import word
from memory.language.text import digest, same_words
from memory.models import (
    CAPTURING,
    Action,
    Actor,
    Amendment,
    Draft,
    Entry,
    Event,
    Outcome,
    Proposal,
    Role,
    Source,
    Update,
)
from memory.rights import Right, require_curator, right_to_change
from memory.storage.vault import Vault

_ENDING = ("close", "cancel")
_UNDOABLE = (Action.UPDATED, Action.REVOKED, Action.REPLACED)


@dataclass(frozen=True)
class Changes:
    vault: Vault
    capture: Capture
    curation: Curation

    @property
    def lookup(self) -> Lookup:
        return Lookup(self.vault, self.curation.search)

    @property
    def rewriter(self) -> Rewriter:
        return Rewriter(self.vault)

    def update(self, name: str, asked: Amendment, source: Source, seen: str = "") -> Outcome:
        """Safe to repeat. `seen` is a digest of the entry as a form or a button showed it."""
        if source.by.role in (Role.STRANGER, Role.SYSTEM):
            raise Refused("not_allowed")
        with self.vault.lock:
            if earlier := self.vault.proposals.get(_proposal_id(source)) or self.finish(source):
                return earlier
            entry, asked = self.lookup.by_id(name), cleaned(asked, source.by)
            require_as_seen(entry, seen)
            replaced = self.replaceable(asked.replaces, entry) if asked.replaces else None
            update = self.plan(entry, asked, replaced, source.at.date())
            widens = _widens(update, source.by.role)
            if _may_be_saved(update, replaced, source.by, widens=widens):
                return self.carry_out(update, source)
            waiting = self._proposal_of(update) if source.by.role is Role.AGENT else None
            name = _proposal_id(source)
            return waiting or self.capture.propose(name, update, source, may_grant=widens, replaced=replaced)

    def record(self, draft: Draft, source: Source) -> Outcome:
        """Save or propose a new entry that takes the place of `draft.replaces`. Safe to repeat."""
        with self.vault.lock:
            entry = self.capture.compose(draft, source)
            outcome = self.vault.proposals.get(entry.key) or self.vault.history.of_request(source.ref, *CAPTURING)
            old = outcome.entry.meta.replaces if isinstance(outcome, Event) else ""
            if outcome is None:
                replaced = self.replaceable(draft.replaces, entry)
                outcome, old = self.capture.record(draft, source, replaced=replaced), replaced.key
            if isinstance(outcome, Event):
                self.curation.supersede(old, outcome.entry, source)
            return outcome

    def columns(self, entry: Entry) -> dict[str, str]:
        """What a form offers besides its words, with the present values."""
        if entry.kind in CANONICAL:
            return self.rewriter.register(entry).values(entry)
        day = entry.until.strftime(self.vault.words("report.date_format")) if entry.until else ""
        return {word("until", self.vault.settings.language): day} if entry.kind in RULES else {}

    def begun(self, source: Source) -> str:
        """The key of the entry that this request has begun to change, and that its words may no longer find."""
        events = self.vault.history.all_of_request(source.ref)
        return events[0].entry.meta.replaces or events[0].entry.key if events else ""

    def replaceable(self, name: str, new: Entry) -> Entry:
        old = self.lookup.by_id(name)
        if old.key == new.key:
            raise Refused("replaces_itself", id=old.id)
        if state_of(old) == "superseded":
            raise Refused("already_so", id=old.id, status=old.status)
        if (old.kind in CANONICAL and new.kind not in CANONICAL) or self.vault.layout.is_teams(old.path):
            raise Refused("outranked", id=old.id, path=old.path)
        if old.kind in CANONICAL:
            self.rewriter.as_replaced(old, new)  # so that a row which cannot be marked is refused now
        return old

    def plan(self, entry: Entry, asked: Amendment, replaced: Entry | None, today: dt.date) -> Update:
        """What `asked` would do to the entry as it is now. `today` is the day on which it was asked."""
        if entry.kind in RULES and in_a_rules_terms(entry, asked, self.vault.settings.language).step in _ENDING:
            return Update(before=entry, after=entry, asked=asked, revokes=True)
        after = amended(self.rewriter, entry, asked, today)
        if replaced and state_of(after) == "superseded":
            raise Refused("already_so", id=entry.id, status=entry.status)
        if replaced:
            after = self.naming(after, replaced)
        elif not differences(entry, after):
            status = entry.status or ("✓" if entry.done else "")
            raise Refused("already_so", id=entry.id, status=status) if asked.step and status else _no_change(entry)
        return Update(before=entry, after=self.rewriter.writable(entry, after), asked=asked)

    def naming(self, new: Entry, old: Entry) -> Entry:
        """`new` as it stands once it has replaced `old`."""
        rewriter = self.rewriter
        named = rewriter.register(new).replacing(new, rewriter.name_of(old)) if new.kind in CANONICAL else new
        return named.with_meta(replaces=old.key)

    def carry_out(self, update: Update, source: Source) -> Event:
        """For an author who has the right, or an owner who approved. The entry is as `update` saw it."""
        with self.vault.lock:
            if finished := self.finish(source):
                return finished
            present = self.curation.present(update.before.key)
            if update.revokes:
                return self.curation.take_out(present, source, Action.REVOKED)
            event = self.rewriter.write(present, _vouched_for(present, update.after, source), source)
            self._follow(event)
            return event

    def revert(self, ref: str, source: Source) -> list[Entry]:
        """Take back what the request `ref` changed, and return the entries as they now stand."""
        require_curator(source.by)
        with self.vault.lock:
            events = [event for event in self.vault.history.all_of_request(ref) if event.action in _UNDOABLE]
            for event in events:
                if event.action is Action.UPDATED:
                    self.curation.require(event.entry.key, source)
                    self.rewriter.require_reversible(event)
            for event in reversed(events):
                if event.action is Action.UPDATED:
                    self.rewriter.write_back(event, source)
                else:
                    self.curation.bring_back(event, source)
            if not self.vault.history.of_request(source.ref, Action.UPDATED, Action.RESTORED):
                raise Refused("already_undone")
            return [entry for event in events[:1] if (entry := self.vault.store.get(event.entry.key))]

    def finish(self, source: Source) -> Event | None:
        """What this request did before it was cut short, now done in full."""
        if not (event := self.vault.history.of_request(source.ref, Action.UPDATED, Action.REVOKED)):
            return None
        present = self.vault.store.get(event.entry.key)
        if present and event.action is Action.REVOKED:
            self.curation.take_out(present, source, Action.REVOKED)
        elif present and event.before:
            if reads_the_same(present, event.before) and present.meta == event.before.meta:
                self.vault.store.replace(event.entry)
            self._follow(event)
        return event

    def _follow(self, event: Event) -> None:
        """Bring along what goes with an entry that was updated: its copies, and the entry that it now replaces."""
        before, after, source = event.before or event.entry, event.entry, event.source
        if same_words(before.text) != same_words(after.text):
            self.vault.session_notes.disown(before.text)
        for copy in Copies(self.vault).in_step_with(before):
            if differences(copy, wanted := _in_step(copy, before, after)):
                self.rewriter.write(copy, self.rewriter.writable(copy, wanted), source)
        if after.meta.replaces != before.meta.replaces:
            self.curation.supersede(after.meta.replaces, after, source)

    def _proposal_of(self, update: Update) -> Proposal | None:
        """An agent that asks the same in every session is not to cost the owner a card each time."""
        return next((proposal for proposal in self.vault.proposals.pending() if proposal.change == update), None)


def _proposal_id(source: Source) -> str:
    return f"M-{digest(source.ref)}"


def _no_change(entry: Entry) -> Refused:
    return Refused("no_change", id=entry.id)


def _widens(update: Update, role: Role) -> bool:
    before, after = update.before, update.after
    if update.revokes or after.kind in CANONICAL:
        return False
    lasts_longer = lacks_its_end(before) or bool(before.until and (after.until is None or after.until > before.until))
    if after.text != before.text:
        return is_a_grant(after) or may_widen(after, role)
    return is_a_grant(after) and (lasts_longer or after.status != before.status or after.meta != before.meta)


def _may_be_saved(update: Update, replaced: Entry | None, author: Actor, *, widens: bool) -> bool:
    entry = update.before
    # Agents keep the session notes, so any of them may tick a task off.
    only_ticks = entry.kind is Kind.HANDOFF and not replaced and update.after.text == entry.text
    if only_ticks and author.role is Role.AGENT:
        return True
    return all(right_to_change(author, each, widens=widens) is Right.SAVE for each in (entry, replaced) if each)


def _vouched_for(present: Entry, after: Entry, source: Source) -> Entry:
    """`after`, with what was noted of the entry meanwhile. An owner's change to an agent's note confirms it."""
    if present.meta.id or after.meta.id:
        changed = {name: getattr(after.meta, name) for name in ("replaces", "grants", "endless")}
        after = replace(after, meta=present.meta).with_meta(**changed)
    after = replace(after, strategic=present.strategic, inferred=present.inferred)
    if after.kind in RULES and source.by.role is not Role.AGENT:
        confirms = after.unconfirmed or after.is_a_guess or is_a_grant(after)
        return after.with_meta(reviewed=source.at.date()) if confirms else after
    return after.approved(source) if after.meta.approved_by and after.text != present.text else after


def _in_step(copy: Entry, before: Entry, after: Entry) -> Entry:
    copy = in_other_words(copy, after.text) if after.text != before.text else copy
    return replace(copy, done=after.done) if copy.kind is Kind.HANDOFF else replace(copy, until=after.until)
