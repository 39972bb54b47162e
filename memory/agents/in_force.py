"""Select the rules that an agent must follow, drop duplicates, and sort them into the groups of its context."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Sequence
from dataclasses import dataclass

from memory.agents.budget import Group, first_that_could_fit
from memory.entries.grants import is_a_grant, limit_in
from memory.entries.promoted import served_words
from memory.entries.withheld import OF_GRANTS, WithheldRule, may_be_withheld, withheld
from memory.entries.wordings import inferred_rule, model_wording
from memory.formats.marked_block import escape_line
from memory.formats.registers.standing import by_weight, days_late
from memory.formats.status import is_partial
from memory.grammar.pointing import needs_context
from memory.kinds import CANONICAL, KINDS, RULES, ContextGroup, Kind, Verdict
from memory.language.text import digest, excerpt, same_words
from memory.models import GAP, Entry, Role, recency
from memory.scope import EVERYWHERE, Scope
from memory.storage.listing import ActiveEntries
from memory.storage.vault import Vault

_SHARES: dict[ContextGroup, float] = {
    "escalations": 0.30,
    "strategic": 0.25,
    "corrections": 0,
    "marked_wrong": 0,
    "preferences": 0.12,
    "people": 0.05,
    "rules": 0.10,
    "tactical": 0.06,
    "agent_decisions": 0.03,
    "tasks": 0.03,
    "decisions": 0.10,
    "risks": 0.08,
    "canonical": 0.04,
    "unconfirmed": 0.10,
}
"""Each group's share of a budget that is too small for all. A fix that was said once gets only what is left."""
RECALLED = (*RULES, Kind.DECISION)
"""The kinds that may come with a prompt."""
_MOST_UNCONFIRMED = 0.20
"""The most of the budget that agents' own unconfirmed notes may take, however much room is left."""
PINNED = 3
"""How many groups, from the top, come before an agent's identity files."""


@dataclass(frozen=True)
class Served:
    """An entry as an agent is given it. A promoted entry keeps its own rank, but has the `text` of its copy."""

    entry: Entry
    text: str
    unconfirmed: bool
    scope: Scope = EVERYWHERE


@dataclass(frozen=True)
class InForce:
    vault: Vault

    def groups(
        self,
        listener: Scope = EVERYWHERE,
        *,
        kinds: Sequence[Kind] = (),
        wanted: Collection[str] = (),
        budget: int | None = None,
    ) -> list[Group[Served]]:
        """Return the entries in force for `listener`, in groups. The last group has agents' unconfirmed notes.

        Each group is sorted newest first, except that open risks, gaps and dependencies go by weight. A rule says
        whose it is wherever the listener stands for several. With a `budget`, the rules that could never fit in it are
        counted but not listed.
        """
        active, unlisted = self.vault.store.active(*kinds), Counter[ContextGroup]()
        if budget is None:
            entries = active.all()
        else:
            entries, unlisted = self._candidates(active, listener, wanted, budget)
        held = withheld(self.vault)
        limits = (self._limit_apart(each, held.get(each.key), listener) for each in entries if may_be_withheld(each))
        entries = [*(entry for entry in entries if entry.key not in held), *filter(None, limits)]
        grouped: dict[ContextGroup, list[Served]] = {name: [] for name in _SHARES}
        for served in self._without_duplicates(sorted(entries, key=recency)[::-1], listener):
            if served.entry.key in wanted or self._is_current(served.entry):
                grouped[_group_of(served)].append(served)
        for name in ("risks", "canonical"):
            heaviest = by_weight((served.entry for served in reversed(grouped[name])), self.vault.clock.today())
            by_key = {served.entry.key: served for served in grouped[name]}
            grouped[name] = [by_key[entry.key] for entry in heaviest]
        grouped["unconfirmed"].sort(key=lambda served: served.entry.key not in wanted)

        def render(served: Served) -> str:
            return self._line(served, name_the_agent=not listener.agent)

        def heading(served: Served) -> str:
            project = "" if listener.project else served.scope.project
            return project and self.vault.words("context.project", name=escape_line(project))

        groups = [
            Group(
                self.vault.words(f"context.{name}"),
                grouped[name],
                render,
                _SHARES[name],
                heading,
                unlisted=unlisted[name],
            )
            for name in grouped
        ]
        groups[-1].most = _MOST_UNCONFIRMED
        return groups

    def _limit_apart(self, grant: Entry, hold: WithheldRule | None, listener: Scope) -> Entry | None:
        """Return the limit in a grant's words, wherever it holds without it: in other projects, or while it waits."""
        said, project = grant.meta.source, self.vault.scopes.of(grant).project
        was_said_there = bool(project and said and self.vault.scopes.project(said.project) == project)
        is_needed = hold.why in (*OF_GRANTS, "upcoming") if hold else was_said_there and listener.project != project
        limit = limit_in(grant) if is_needed and is_a_grant(grant) else None
        return limit.with_meta(project="") if limit and was_said_there else limit

    def _candidates(
        self, active: ActiveEntries, listener: Scope, wanted: Collection[str], budget: int
    ) -> tuple[list[Entry], Counter[ContextGroup]]:
        """Find the entries that might fit in `budget`, and count the others by group.

        Most rules are simply served newest first, so only the newest few of each group can fit. The exceptions are
        always candidates: `wanted` entries, duplicates, repeated and promoted entries, any that may be withheld, and
        whatever is not a rule.
        """
        exceptions = active.where(_is_an_exception)
        keys = {*wanted, *active.twins(), *(e.key for e in exceptions), *(e.meta.origin for e in exceptions)}
        exceptions_in = Counter(_serving_key(entry) for entry in active.with_keys(keys))
        newest, unlisted = set[str](), Counter[ContextGroup]()
        for run in active.runs(_serving_key):
            if self.vault.scopes.of(run[0]).reaches(listener):
                plain = (entry for entry in reversed(run) if entry.key not in keys)
                first = [entry.key for entry in first_that_could_fit(plain, _least_cost, budget)]
                newest.update(first)
                listed = len(first) + exceptions_in[_serving_key(run[0])]
                unlisted[_group_of(_served_unchanged(run[0]))] += len(run) - listed
        return active.with_keys(keys | newest), unlisted

    def _without_duplicates(self, newest_first: list[Entry], listener: Scope) -> Iterable[Served]:
        """Yield each of the listener's rules once, merged with its promoted copy and with any of the same words."""
        scoped = [(e, scope) for e in newest_first if (scope := self.vault.scopes.of(e)).reaches(listener)]
        keys, is_teams = {entry.key for entry, _ in scoped}, self.vault.layout.is_teams
        copies = {e.meta.origin: e for e, _ in scoped if e.meta.origin in keys and not is_teams(e.path)}
        sayings: dict[object, list[Served]] = {}
        for entry, scope in (each for each in scoped if each[0].meta.origin not in keys):
            copy = copies.get(entry.key)
            text, unconfirmed = served_words(entry, copy), entry.unconfirmed and not (copy and copy.meta.approved_by)
            words = same_words(entry.gist if entry.lacks_reason else text)
            # The same words count once for each agent, project or person that the listener stands for.
            apart = [own for own, theirs in zip(scope, listener, strict=True) if not theirs]
            apart = apart[1:] if listener.agent and not listener.squad else apart
            same = sayings.setdefault((words, *apart, entry.verdict is Verdict.AUTHORIZE), [])
            same.append(Served(entry, text, unconfirmed, scope))
        return (same[0] if len(same) == 1 else min(same, key=_group_rank) for same in sayings.values())

    def _is_current(self, entry: Entry) -> bool:
        if entry.lacks_reason:
            days = self.vault.settings.marked_wrong_days
            return entry.context not in ("", GAP) and self._is_within(entry, days)
        return True

    def _is_within(self, entry: Entry, days: int) -> bool:
        return self.vault.clock.today().toordinal() - recency(entry)[0] <= days

    def _line(self, served: Served, *, name_the_agent: bool) -> str:
        entry, words = served.entry, self.vault.words
        details = (f"{name}: {value}" for name, value in entry.details if value and value != GAP)
        text = "; ".join([served.text, *(detail for detail in details if detail not in served.text)])
        late = days_late(entry, self.vault.clock.today()) or 0
        if entry.lacks_reason:
            text = words("context.wrong", text=excerpt(entry.context, 120))
        elif entry.kind is Kind.ESCALATION and entry.verdict is Verdict.AUTHORIZE:
            text = words("context.grant", text=text)
        elif entry.kind is Kind.ESCALATION and not (is_a_grant(entry) or _is_agents_and_approved(entry)):
            text = words("context.limit", text=text)
        elif entry.section and entry.kind in (Kind.TONE, Kind.CALIBRATION, Kind.RULE) and not entry.meta.origin:
            text = f"{entry.section}: {text.removeprefix(f'{entry.section}: ')}"
        if served.text == entry.text and (rule := inferred_rule(entry)):
            text = words("context.gloss", text=text, rule=rule)
        gloss = model_wording(entry)
        whose = (entry.meta.agent or served.scope.agent) if served.scope.agent else served.scope.squad
        notes = (
            (entry.kind in CANONICAL or served.unconfirmed) and f"{entry.kind} {entry.label}".strip(),
            entry.kind is Kind.HANDOFF and entry.id,
            is_partial(entry.status) and entry.status,
            late > 0 and words("context.overdue"),
            gloss and gloss.when and words("context.when", text=gloss.when),
            entry.until and words("context.until", day=entry.until),
            _corrects_a_message(entry) and words("context.corrected", text=excerpt(entry.context, 80)),
            _answers_a_message(entry) and words("context.about", text=excerpt(entry.context, 160)),
            name_the_agent and whose and words("context.only_for", name=whose),
            served.scope.person and words("context.for_person", name=entry.its_person),
            served.unconfirmed and words("context.inferred"),
            entry.count > 1 and words("context.times", count=entry.count),
            entry.date and str(entry.date),
        )
        remarks = "; ".join(note for note in notes if note)
        return "- " + escape_line(f"{text} ({remarks})" if remarks else text)


def marks_of(served: Served) -> tuple[str, str]:
    """Return digests of a rule's words and of its other terms, by which a session knows whether it has had it."""
    entry = served.entry
    if entry.kind not in RECALLED or entry.lacks_reason:
        return "", ""
    terms = served.scope, served.unconfirmed, entry.until, entry.verdict, entry.details
    return digest(same_words(served.text)), digest(str(terms), length=4)


def is_said_by_a_person(entry: Entry) -> bool:
    source = entry.meta.source
    return bool(entry.meta.repeats) or (source is not None and source.by.role is not Role.AGENT)


def _is_an_exception(entry: Entry) -> bool:
    is_plain = entry.kind in RULES and not (entry.meta.origin or entry.meta.repeats or entry.lacks_reason)
    return not is_plain or may_be_withheld(entry)


def _serving_key(entry: Entry) -> Hashable:
    """Return a key shared by the entries that are served to the same agents in the same group, newest first.

    An exception, which is not served in that simple way, has no key.
    """
    if _is_an_exception(entry):
        return None
    scope = entry.meta.agent, entry.meta.squad, entry.meta.project, entry.meta.for_person
    return entry.kind, entry.path, scope, _group_of(_served_unchanged(entry)), is_said_by_a_person(entry)


def _served_unchanged(entry: Entry) -> Served:
    return Served(entry, entry.text, entry.unconfirmed)


def _least_cost(entry: Entry) -> int:
    return len(" ".join(entry.text.split()))


def _group_rank(served: Served) -> int:
    """Rank duplicates by group, so that an agent repeating an owner's rule as another kind cannot displace it."""
    return list(_SHARES).index(_group_of(served))


def _group_of(served: Served) -> ContextGroup:
    entry = served.entry
    # A task typed into a session note has no known author. Agents write those notes, so it counts as unconfirmed.
    if served.unconfirmed or (entry.kind is Kind.HANDOFF and not (entry.meta.source or entry.meta.reviewed)):
        return "unconfirmed"
    if entry.lacks_reason:
        return "marked_wrong"
    return "strategic" if entry.strategic and entry.kind is Kind.LESSON else KINDS[entry.kind].group


def _is_agents_and_approved(entry: Entry) -> bool:
    """Return whether an agent wrote `entry` and an owner approved it.

    An agent's escalation needs approval only when it is not plainly a limit, so it must not be served as a limit.
    """
    return entry.inferred and entry.meta.approved_by is not None


def _corrects_a_message(entry: Entry) -> bool:
    return _is_a_correction_with_context(entry) and entry.verdict is not Verdict.ACCEPT


def _is_a_correction_with_context(entry: Entry) -> bool:
    return entry.kind is Kind.CORRECTION and not entry.lacks_reason and entry.context not in ("", GAP)


def _answers_a_message(entry: Entry) -> bool:
    """Return whether to quote the message that `entry` answered, because the entry may make no sense without it.

    The context of a hand-written entry is only a remark, and not such a message.
    """
    if _is_a_correction_with_context(entry):
        return entry.verdict is Verdict.ACCEPT  # praise may be filed among the corrections
    said = entry.meta.source is not None and not entry.inferred and entry.context not in ("", GAP)
    return said and entry.kind is not Kind.CORRECTION and needs_context(entry.kind, entry.text)
