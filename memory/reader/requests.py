"""Build everything that is sent to a model. Each text is masked and cut here, and entries get numbers, not ids."""

import datetime as dt
import json
from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from itertools import accumulate

from memory.entries.wordings import inferred_rule, sayings
from memory.errors import Refused
from memory.kinds import Kind
from memory.language.cleaning import clean
from memory.language.terms import terms
from memory.language.text import excerpt
from memory.models import GAP, Entry

_MOST_OF_MESSAGES = 12_000
_MOST_OF_AN_ANSWER = 1500
_MOST_OF_AN_ENTRY = 300
_MOST_OF_ENTRIES = 8000
_MOST_SAYINGS = 8


@dataclass(frozen=True)
class Prompt:
    name: str
    data: Mapping[str, object]
    shown: Mapping[str, Entry] = field(default_factory=dict)
    """The entries in the prompt, by the name that the model sees, such as "r1"."""

    @property
    def instructions(self) -> str:
        return files(__package__).joinpath("prompts", f"{self.name}.txt").read_text(encoding="utf-8")

    @property
    def text(self) -> str:
        return json.dumps(self.data, ensure_ascii=False)

    def entry(self, name: str) -> Entry:
        """Return the entry that the model calls `name`. Raise if the model was shown no such entry."""
        if name not in self.shown:
            raise Refused("reader_nonsense")
        return self.shown[name]


def to_read(messages: Sequence[str], answered: str, rules: Sequence[Entry], today: dt.date) -> Prompt:
    shown = _numbered(rules, " ".join(messages))
    data = {
        "today": f"{today:%Y-%m-%d, %A}",
        "rules": _listed(shown),
        "agent_said": excerpt(clean(answered), _MOST_OF_AN_ANSWER),
        "messages": _cut_to_fit(list(map(clean, messages))),
    }
    return Prompt("read", data, shown)


def to_choose(question: str, entries: Sequence[Entry]) -> Prompt:
    shown = _numbered(entries, question)
    return Prompt(
        "choose", {"entries": _listed(shown), "question": excerpt(clean(question), _MOST_OF_AN_ANSWER)}, shown
    )


def to_reword(entry: Entry) -> Prompt:
    return _prompt_about("reword", entry)


def to_check(entry: Entry) -> Prompt:
    return _prompt_about("check", entry)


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


def _numbered(entries: Sequence[Entry], subject: str) -> dict[str, Entry]:
    """Number the entries that fit in a prompt. A note on a person is included only if `subject` names them."""
    named = {term.form for term in terms(subject)}
    fit = [entry for entry in entries if not entry.about_a_person or not named.isdisjoint(_person_in(entry))]
    lengths = accumulate(min(len(entry.text), _MOST_OF_AN_ENTRY) for entry in fit)
    return {f"r{at + 1}": fit[at] for at, length in enumerate(lengths) if length <= _MOST_OF_ENTRIES}


def _person_in(entry: Entry) -> set[str]:
    """Return the first name of the person that a note is about. A hand-written note has it as its heading."""
    name = entry.meta.person or (entry.section if entry.kind is Kind.CALIBRATION and not entry.meta.source else "")
    return {term.form for term in terms(name)[:1]}


def _listed(shown: Mapping[str, Entry]) -> dict[str, str]:
    return {
        name: excerpt(clean(inferred_rule(entry) or entry.text), _MOST_OF_AN_ENTRY) for name, entry in shown.items()
    }
