"""Validate the checks that a model proposes for a rule."""

from collections.abc import Iterable
from contextlib import suppress

from memory.check import Check
from memory.checks.types import MOST_CHECKS, keeps_to, make_check
from memory.entries.wordings import sayings
from memory.errors import Refused
from memory.language.cleaning import clean
from memory.models import Entry
from memory.reader import answers


def safe_checks(answer: answers.ChecksAnswer, entry: Entry) -> tuple[Check, ...]:
    """Turn a model's answer into checks. Raise if it bans or requires in replies a word that the owner did not use."""
    if answer.holds_for not in ("every_reply", "actions"):
        return ()
    try:
        checks = tuple(map(check_of, answer.checks[:MOST_CHECKS]))
    except Refused as error:
        raise Refused("reader_nonsense") from error
    if not keeps_to(". ".join(sayings(entry)), (each for each in checks if not each.is_on_actions)):
        raise Refused("reader_nonsense")
    return tuple(each for each in checks if each.is_on_actions or answer.holds_for == "every_reply")


def usable_checks(proposed: Iterable[answers.ActionCheckAnswer]) -> tuple[Check, ...]:
    """Return those of the checks that are valid. They came along with a rule, which a bad one must not cost."""
    checks = []
    for each in proposed:
        with suppress(Refused):
            checks.append(check_of(each))
    return tuple(checks[:MOST_CHECKS])


def check_of(answer: answers.CheckAnswer | answers.ActionCheckAnswer) -> Check:
    return make_check(answer.type, map(clean, answer.values), applies_to=map(clean, answer.applies_to))
