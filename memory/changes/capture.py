"""Taking something into the memory: saved at once or proposed, by the author's rights."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from memory.changes.duplicate_deliveries import DuplicateDeliveries
from memory.changes.rewriting import Rewriter
from memory.entries.autonomy import may_widen
from memory.entries.grants import is_a_grant, marked_if_a_grant
from memory.errors import FileProblem, Refused
from memory.formats import is_closed
from memory.formats.permanence import calls_itself_permanent
from memory.grammar.classifier import Classifier
from memory.grammar.end_dates import end_of
from memory.grammar.entry_references import split_replacement
from memory.kinds import CANONICAL, KINDS, NAMEABLE, RULES, Kind, Verdict
from memory.language.cleaning import clean, context_text, entry_text
from memory.language.text import digest, entry_key, same_words, slug, wording_id
from memory.models import (
    CAPTURING,
    GAP,
    Action,
    Actor,
    Change,
    Draft,
    Entry,
    Event,
    Meta,
    Outcome,
    Proposal,
    Role,
    Source,
)
from memory.rights import Right, right_to_change, right_to_write
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Capture:
    vault: Vault

    def record(
        self,
        draft: Draft,
        source: Source,
        *,
        said: Source | None = None,
        repeats: tuple[Source, ...] = (),
        moves: str = "",
        replaced: Entry | None = None,
    ) -> Outcome:
        """Safe to repeat: the same `source.ref` has its effect once.

        For old words, `said` is where they were first said and `repeats` where again.
        `moves` and `replaced` are as in a proposal; taking the replaced entry out of force is left to the caller.
        """
        entry, role = self.compose(draft, source, said), source.by.role
        entry = entry.with_meta(source=said or source, repeats=repeats, replaces=replaced.key if replaced else "")
        if moves and entry.kind in RULES and (old := self.vault.store.get(moves)) and old.kind in RULES:
            entry = _ending_like(old, entry)
        widens = entry.kind not in CANONICAL and may_widen(entry, role)
        right = right_to_write(role, entry.kind, entry.verdict, widens=widens)
        if right is Right.NONE:
            raise Refused("not_allowed")
        with self.vault.lock:
            may_save = right is Right.SAVE or (widens and self._is_confirmed_already(entry))
            may_be_an_echo = source.client or (source.channel and not may_save)
            if may_be_an_echo and not replaced and (card := DuplicateDeliveries(self.vault).proposal_of(entry, source)):
                return card
            if may_save and (not replaced or right_to_change(source.by, replaced) is Right.SAVE):
                return self.save(entry, source)
            waiting = self._proposal_of(entry) if widens and not replaced else None
            return waiting or self.propose(entry.key, entry, source, moves=moves, may_grant=widens, replaced=replaced)

    def compose(self, draft: Draft, source: Source, said: Source | None = None) -> Entry:
        """The entry that `draft` would become. "Até sexta" and "Prazo: amanhã" count from when it was `said`."""
        entry, day = self._as_drafted(draft, source), (said or source).at.date()
        if entry.kind in CANONICAL:
            with suppress(FileProblem):  # a proposal can wait for its register to be mended
                register = Rewriter(self.vault).register(entry, day)
                return register.completed(register.filled(entry), draft.fields)
        entry = marked_if_a_grant(entry, known=_is_known_to_grant(draft, source.by))
        until = end_of(entry.text, entry.kind, day, grant=is_a_grant(entry))
        if entry.kind not in RULES or is_a_grant(entry):
            return replace(entry, until=until)
        inferred_end = None if entry.kind is Kind.ESCALATION else draft.until  # to end a limit is to widen autonomy
        gloss = draft.gloss and draft.gloss.model_copy(update={"of": draft.gloss.of or wording_id(entry.text)})
        return replace(entry.with_meta(gloss=gloss), until=until or inferred_end)

    def _as_drafted(self, draft: Draft, source: Source) -> Entry:
        if draft.kind not in NAMEABLE:
            raise Refused("unknown_kind", kind=draft.kind, kinds=", ".join(NAMEABLE))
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
            strategic=(draft.strategic and draft.kind is Kind.LESSON) or calls_itself_permanent(draft.kind, draft.text),
            context=context_text(draft.context) or (GAP if verdict else ""),
            verdict=verdict,
            tags=tuple(map(clean, draft.tags)),
            inferred=by_agent,
            meta=Meta(
                id=key,
                source=source,
                agent=agent,
                squad=known.squad if known else "",
                person=clean(draft.person),
                words_of=clean(draft.words_of),
                words_of_agent=draft.words_of_agent,
            ),
        )

    def save(self, entry: Entry, source: Source) -> Event:
        """Write an entry whose author has the right to, or that an owner approved."""
        with self.vault.lock:
            if done := self.vault.history.of_request(source.ref, *CAPTURING):
                return done
            if echoed := DuplicateDeliveries(self.vault).settle(entry, source):
                return echoed
            twin = self.twin_of(entry)
            if twin and twin.key != entry.key:
                return self.repeat(twin, entry, source)
            if entry.kind is Kind.HANDOFF and entry.date:
                self.vault.session_notes.open(entry.date)
            written = self.vault.store.add(Rewriter(self.vault).numbered(entry))
            return self.vault.history.record(Event(action=Action.SAVED, source=source, entry=written))

    def write_ahead(self, captures: Iterable[tuple[Draft, Source]]) -> int:
        """Write the first of these that are plainly new, and say how many. Each must then be recorded as usual."""
        vault, entries = self.vault, dict[str, Entry]()
        with vault.lock:
            for draft, source in captures:
                entry = self.compose(draft, source)
                if (words := same_words(entry.text)) in entries or not self._is_plainly_new(entry, source):
                    break
                entries[words] = entry
            for _, together in groupby(entries.values(), lambda entry: (entry.path, entry.kind)):
                vault.store.add_all(list(together))
        return len(entries)

    def twin_of(self, entry: Entry) -> Entry | None:
        """The entry in force that already says these same words, to everyone whom `entry` is for."""
        return next(iter(self.twins_of(entry)), None)

    def twins_of(self, entry: Entry) -> list[Entry]:
        return [old for old in self.vault.store.saying(entry.text, entry.kind) if _says_the_same(old, entry)]

    def repeat(self, twin: Entry, entry: Entry, source: Source) -> Event:
        """Count `entry` as one more saying of `twin`. An agent's leaves an owner's entry exactly as it is."""
        said = _saying(entry, twin, entry.meta.source or source)
        if source.by.role is Role.AGENT and not twin.unconfirmed:
            return self.vault.history.record(Event(action=Action.REPEATED, source=said, entry=twin, related=said.ref))
        known = {each.ref for each in (twin.meta.source, *twin.meta.repeats) if each}
        if new := tuple(each for each in (said, *entry.meta.repeats) if each.ref not in known):
            twin = self.vault.store.replace(_strengthened(twin, entry).with_meta(repeats=twin.meta.repeats + new))
        event = Event(action=Action.REPEATED, source=source, entry=twin, related=said.ref)
        if said.by.role in (Role.OWNER, Role.TERMINAL) and twin.kind in RULES and not twin.lacks_reason:
            event = self._as_relapse(event, entry.meta.agent or twin.meta.agent)
        return self.vault.history.record(event)

    def propose(
        self,
        name: str,
        change: Change,
        source: Source,
        *,
        moves: str = "",
        may_grant: bool = False,
        replaced: Entry | None = None,
    ) -> Proposal:
        with self.vault.lock:
            if known := self.vault.proposals.get(name):
                return known
            self.vault.bot_host.require_here()
            self._check_cap(source.by)
            seen = by_hand(self.vault, change) if isinstance(change, Entry) else ""
            proposal = Proposal(
                id=name, change=change, source=source, by_hand=seen, moves=moves, may_grant=may_grant, replaced=replaced
            )
            return self.vault.proposals.put(proposal)

    def _as_relapse(self, repeat: Event, agent: str) -> Event:
        """`repeat`, with how often `agent` has loaded the rule since it was last said; with none, any agent.

        A load with no name on it may be a person looking, and never counts.
        """
        key = repeat.entry.key
        so_far = {use.agent: use.count for use in self.vault.usage.of(key) if use.agent}
        earlier = [event for event in self.vault.history.of_entry(key) if event.action is Action.RELAPSED]
        before = earlier[-1].loads_so_far if earlier else None
        concerned = (name for name in so_far if not agent or slug(name) == slug(agent))
        loads = sum(so_far[name] - (before or {}).get(name, 0) for name in concerned)
        if before is None:
            loads -= sum(event.loads for event in earlier)
        return repeat.model_copy(update={"action": Action.RELAPSED, "loads": max(0, loads), "loads_so_far": so_far})

    def _is_confirmed_already(self, entry: Entry) -> bool:
        """Words that an owner has put in force widen nothing by being said again."""
        return (twin := self.twin_of(entry)) is not None and not twin.unconfirmed

    def _proposal_of(self, entry: Entry) -> Proposal | None:
        """An agent that records the same thing in every session is not to cost the owner a card each time."""
        words = same_words(entry.text)
        for proposal in self.vault.proposals.pending():
            if isinstance(old := proposal.change, Entry) and (old.kind, same_words(old.text)) == (entry.kind, words):
                return proposal if proposal.may_grant and _says_the_same(old, entry) else None
        return None

    def _is_plainly_new(self, entry: Entry, source: Source) -> bool:
        widens = may_widen(entry, source.by.role)
        right = right_to_write(source.by.role, entry.kind, entry.verdict, widens=widens)
        may_save = entry.kind in RULES and right is Right.SAVE
        replayed = self.vault.history.of_request(source.ref, *CAPTURING)
        is_new = not (replayed or split_replacement(entry.text)[1] or self.vault.store.saying(entry.text, entry.kind))
        return may_save and is_new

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


def by_hand(vault: Vault, entry: Entry) -> str:
    """A digest of what people wrote by hand in the register that `entry` is for."""
    texts = (
        [each.text for each in vault.store.entries(entry.kind) if not each.meta.source]
        if entry.kind in CANONICAL
        else []
    )
    return digest(*texts) if texts else ""


def _is_known_to_grant(draft: Draft, author: Actor) -> bool:
    """Tell a grant by more than its words: it was one under another kind, or an agent has to have it approved."""
    return draft.verdict is Verdict.AUTHORIZE or (author.role is Role.AGENT and Classifier().may_grant(draft.text))


def _ending_like(old: Entry, new: Entry) -> Entry:
    """Give a rule that changes its kind the end that it had, which its words may not tell."""
    return replace(new, until=old.until).with_meta(endless=old.meta.endless, grants=new.meta.grants or old.meta.grants)


def _saying(entry: Entry, twin: Entry, said: Source) -> Source:
    words = "" if entry.text == twin.text else entry.text
    about = "" if entry.context in (GAP, twin.context) else entry.context
    return said.model_copy(update={"words": words, "about": about})


def _strengthened(twin: Entry, repeat: Entry) -> Entry:
    """Either saying can make a lesson permanent, but an agent's word for that does not count beside a person's."""
    trusted = [each for each in (twin, repeat) if not each.unconfirmed] or [twin, repeat]
    inferred = twin.inferred and repeat.unconfirmed
    twin = twin.with_meta(replaces=repeat.meta.replaces) if repeat.meta.replaces not in ("", twin.key) else twin
    until = (repeat.until if repeat in trusted else None) or twin.until
    return replace(twin, strategic=any(each.strategic for each in trusted), inferred=inferred, until=until)


def _says_the_same(old: Entry, new: Entry) -> bool:
    if new.lacks_reason and old.context != new.context:
        return False  # "wrong" about one message is not "wrong" about another
    same_verdict = new.kind is not Kind.ESCALATION or (old.verdict is Verdict.AUTHORIZE) == (
        new.verdict is Verdict.AUTHORIZE
    )
    # The same risk with another owner or due date is news, which counting it again would lose.
    same_facts = set(new.details) <= set(old.details)
    return same_verdict and same_facts and old.meta.agent in ("", new.meta.agent) and not is_closed(old)
