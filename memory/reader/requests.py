"""Build everything that is sent to a model. Each text is masked and cut here, and rules get numbers, not ids."""

import datetime as dt
import json
from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import accumulate

from memory.asks import AnsweredMessage
from memory.entries.wordings import inferred_rule, sayings
from memory.errors import Refused
from memory.formats.columns import facts, headline, purpose_of
from memory.formats.registers.standing import due_on
from memory.kinds import CANONICAL, Kind
from memory.language.cleaning import clean
from memory.language.terms import terms
from memory.language.text import excerpt
from memory.models import GAP, Entry
from memory.search.shown import without_secrets
from memory.storage.listing import is_in_force

_MOST_OF_MESSAGES = 12_000
_MOST_OF_AN_ANSWER = 1500
_MOST_OF_AN_ENTRY = 300
_MOST_OF_ENTRIES = 8000
_MOST_WITH_COLUMNS = 6000
_MOST_COLUMNS = 6
_MOST_SAYINGS = 8
_PROPOSING_CHECKS = ("check", "read", "interpret", "learn")


@dataclass(frozen=True)
class Talk:
    """A message to Anotado, with what it may refer to."""

    words: str
    speaker: str = ""
    thread: Sequence[AnsweredMessage] = ()
    """The earlier messages, oldest first."""
    last: Entry | None = None
    """The entry that the speaker saved, changed or proposed a moment ago."""


@dataclass(frozen=True)
class Prompt:
    name: str
    data: Mapping[str, object]
    shown: Mapping[str, Entry] = field(default_factory=dict)
    """The entries in the prompt, by the name that the model sees, such as "r1"."""

    @property
    def instructions(self) -> str:
        names = [self.name, "actions"] if self.name in _PROPOSING_CHECKS else [self.name]
        return "\n".join(files(__package__).joinpath("prompts", f"{name}.txt").read_text("utf-8") for name in names)

    @property
    def text(self) -> str:
        return json.dumps(self.data, ensure_ascii=False)

    def entry(self, name: str) -> Entry:
        """Return the entry that the model calls `name`. Raise if the model was shown no such entry."""
        if name not in self.shown:
            raise Refused("reader_nonsense")
        return self.shown[name]


def to_read(message: str, answered: str, rules: Sequence[Entry], today: dt.date) -> Prompt:
    shown = _numbered(rules, message)
    data = {
        "today": f"{today:%Y-%m-%d, %A}",
        "rules": _listed(shown),
        "agent_said": excerpt(clean(answered), _MOST_OF_AN_ANSWER),
        "messages": _cut_to_fit([clean(message)]),
    }
    return Prompt("read", data, shown)


def to_interpret(talk: Talk, entries: Sequence[Entry], today: dt.date) -> Prompt:
    """Build the prompt for a message to Anotado. A register's entry goes under its own id, which people type."""
    fitting = sorted(
        _numbered(entries, talk.words, _MOST_WITH_COLUMNS).values(), key=lambda e: (e.kind, e.label, e.text)
    )
    labels = Counter(entry.label for entry in fitting)
    shown = {e.label if e.label and labels[e.label] == 1 else f"#{at}": e for at, e in enumerate(fitting, 1)}
    message, *thread = _cut_to_fit([clean(text) for text in (talk.words, *(each.text for each in talk.thread))])
    data = {
        "today": f"{today:%Y-%m-%d, %A}",
        "speaker": talk.speaker,
        "entries": {name: _described(entry, today) for name, entry in shown.items()},
        "last": next((name for name, entry in shown.items() if talk.last and entry.key == talk.last.key), ""),
        "thread": [
            {"by": "an agent" if each.by_agent else each.author or talk.speaker, "text": text}
            for each, text in zip(talk.thread, thread, strict=True)
        ],
        "messages": [message],
    }
    return Prompt("interpret", data, shown)


def to_choose(question: str, entries: Sequence[Entry]) -> Prompt:
    shown = _numbered(entries, question)
    return Prompt(
        "choose", {"entries": _listed(shown), "question": excerpt(clean(question), _MOST_OF_AN_ANSWER)}, shown
    )


def to_reword(entry: Entry) -> Prompt:
    return _prompt_about("reword", entry)


def to_check(entry: Entry) -> Prompt:
    return _prompt_about("check", entry)


def to_judge_fixes(fixes: Sequence[Entry]) -> Prompt:
    shown = _numbered(fixes, "")
    answered = {name: excerpt(clean(fix.context.removeprefix(GAP)), _MOST_OF_AN_ENTRY) for name, fix in shown.items()}
    listed = {name: {"agent_said": answered[name], "text": text} for name, text in _listed(shown).items()}
    return Prompt("fixes", {"fixes": listed}, shown)


def _cut_to_fit(messages: Sequence[str]) -> list[str]:
    """Cut the longest messages, and only as far as it takes for all of them to fit."""

    def total(longest: int) -> int:
        return sum(min(len(text), longest) for text in messages)

    longest = bisect(range(_MOST_OF_MESSAGES + 1), _MOST_OF_MESSAGES, key=total) - 1
    return [text[:longest] for text in messages]


def _prompt_about(name: str, entry: Entry) -> Prompt:
    said = [excerpt(clean(text), _MOST_OF_AN_ANSWER) for text in sayings(entry)[:_MOST_SAYINGS]]
    answered = "" if entry.context == GAP else excerpt(clean(entry.context), _MOST_OF_AN_ENTRY)
    return Prompt(name, {"agent_said": answered, "sayings": said})


def _numbered(entries: Sequence[Entry], subject: str, most: int = _MOST_OF_ENTRIES) -> dict[str, Entry]:
    """Number the entries that fit in a prompt. A note on a person is included only if `subject` names them."""
    named = {term.form for term in terms(subject)}
    fit = [entry for entry in entries if not entry.about_a_person or not named.isdisjoint(_person_in(entry))]
    lengths = accumulate(min(len(entry.text), _MOST_OF_AN_ENTRY) for entry in fit)
    return {f"r{at + 1}": fit[at] for at, length in enumerate(lengths) if length <= most}


def _person_in(entry: Entry) -> set[str]:
    """Return the first name of the person that a note is about. A hand-written note has it as its heading."""
    name = entry.meta.person or (entry.section if entry.kind is Kind.CALIBRATION and not entry.meta.source else "")
    return {term.form for term in terms(name)[:1]}


def _described(entry: Entry, today: dt.date) -> dict[str, str]:
    entry, day = without_secrets(entry), due_on(entry, today)
    columns = {name: value for name, value in facts(entry).items() if not (day and purpose_of(name) == "due")}
    described = {
        "kind": str(entry.kind),
        "text": excerpt(clean(headline(entry) if entry.kind in CANONICAL else entry.gist), _MOST_OF_AN_ENTRY),
        **{name: excerpt(clean(value), 60) for name, value in list(columns.items())[:_MOST_COLUMNS]},
        "due": str(day or ""),
        "until": str(entry.until or ""),
        "recorded": str(entry.date or "") if entry.kind is Kind.DECISION else "",
        "state": "" if is_in_force(entry, today) else "closed",
    }
    return {name: value for name, value in described.items() if value}


def _listed(shown: Mapping[str, Entry]) -> dict[str, str]:
    return {
        name: excerpt(clean(inferred_rule(entry) or entry.text), _MOST_OF_AN_ENTRY) for name, entry in shown.items()
    }
