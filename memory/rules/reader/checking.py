"""What may be taken from a model's checks for a rule."""

from memory.check import Check
from memory.errors import Refused
from memory.models import Entry
from memory.rules.checks.reply import words_of
from memory.rules.checks.types import MOST_CHECKS, TYPES, make_check
from memory.rules.reader import answers
from memory.rules.wordings import sayings


def safe_checks(answer: answers.Checks, entry: Entry) -> tuple[Check, ...]:
    """A model chooses among the types, and can ban or require only words that the owner used."""
    if answer.holds_for != "every_reply":
        return ()
    try:
        checks = tuple(make_check(each.type, each.values) for each in answer.checks[:MOST_CHECKS])
    except Refused as error:
        raise Refused("reader_nonsense") from error
    said = words_of(". ".join(sayings(entry)))
    terms = (value for check in checks if TYPES[check.type].takes in ("words", "phrase") for value in check.values)
    if any(words_of(term) not in said for term in terms):
        raise Refused("reader_nonsense")
    return checks
