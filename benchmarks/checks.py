"""Checks: how many slips they catch from a rule's words alone, and how long they take.

python -m benchmarks.checks FILE… scores other sets of the same shape.
"""

import json
import sys
from contextlib import closing, suppress
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from benchmarks.subjects import Subject, sentence
from benchmarks.tasks import Share
from memory.check import Check
from memory.checks.from_words import read_checks
from memory.checks.reply import Reply
from memory.checks.types import offences
from memory.errors import Refused
from memory.models import Actor, Role
from memory.settings import load_settings
from memory.workspace import Workspace

_DATA = Path(__file__).parents[1] / "benchmarks/data"
TUNED_ON = [_DATA / f"checks-{name}.json" for name in ("clinic", "agency", "shipping", "law", "hotel")]
HELD_OUT = [_DATA / f"checks-{name}.json" for name in ("bakery", "realty")]
_ONE_OF_EACH = (
    Check("required", ("próximo passo",)),
    Check("ending", ("Algo mais?",)),
    Check("emoji"),
    Check("tables"),
    Check("punctuation", ("!", "—")),
    *(Check(name, ("50",)) for name in ("words", "sentences", "lines", "bullets")),
    Check("date", ("dd/mm",)),
    Check("currency", ("BRL",)),
    Check("language", ("pt",)),
)


class Score(NamedTuple):
    caught: list[bool]
    passed: list[bool]
    left_unchecked: list[bool]
    """Of the rules that should get no check."""

    def __str__(self) -> str:
        return " | ".join(str(Share(sum(rows), len(rows))) for rows in self if rows)


def score(file: Path) -> Score:
    data = json.loads(file.read_text(encoding="utf-8"))
    cases, others = data["checks"], data.get("unchecked", [])
    return Score(
        [_breaks(case["breaks"], case["rule"]) for case in cases],
        [not _breaks(case.get("obeys") or case["fine"], case["rule"]) for case in cases + others],
        [not _checks(case["rule"]) for case in others],
    )


def enforce_some(subject: Subject, rules: int) -> Workspace:
    """Every type of check, and banned phrases for the rest."""
    workspace = Workspace(subject.folder, load_settings(subject.folder, {}))
    banned = (Check("banned", (f"palavra{number}", f"frase de efeito {number}")) for number in count())
    entries = workspace.vault.store.in_force()[:rules]
    for entry, check in zip(entries, (*_ONE_OF_EACH, *islice(banned, rules)), strict=False):
        workspace.enforcing.turn_on(entry.key, workspace.request_by(Actor(role=Role.TERMINAL)), [check])
    return workspace


def enforcing(subject: Subject, rules: int) -> Subject:
    with closing(enforce_some(subject, rules).vault):
        return subject


def draft(characters: int) -> str:
    shapes = ("- {} em 14/03.", 'Ela disse "{}".', "A entrega custa R$ 1.200,00, e {}.", "Não é `código`: {}?")
    lines = (shape.format(sentence(number)) for number, shape in zip(range(characters // 40), cycle(shapes)))
    return "\n".join(lines)[:characters]


def noise(characters: int) -> str:
    """Long runs of what a careless pattern would read again from each position."""
    runs = (".", "!", "“", " 'a", "a.", "a/", "1,", "|", ":a", "a+", "\u0316\u0301")
    return " ".join(run * (characters // len(runs) // len(run) - 1) for run in runs)


def _checks(rule: str) -> tuple[Check, ...]:
    with suppress(Refused):
        return read_checks(rule)
    return ()


def _breaks(reply: str, rule: str) -> bool:
    return any(offences(Reply(reply), check) for check in _checks(rule))


if __name__ == "__main__":
    sys.stdout.writelines(f"{name} | {score(Path(name))}\n" for name in sys.argv[1:])
