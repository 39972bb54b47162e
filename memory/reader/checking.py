"""Validate the checks that a model proposes for a rule."""

from memory.check import Check
from memory.checks.types import MOST_CHECKS, keeps_to, make_check
from memory.entries.wordings import sayings
from memory.errors import Refused
from memory.models import Entry
from memory.reader import answers


def safe_checks(answer: answers.ChecksAnswer, entry: Entry) -> tuple[Check, ...]:
    """Turn a model's answer into checks. Raise if it bans or requires any word that the owner did not use."""
    if answer.holds_for != "every_reply":
        return ()
    try:
        checks = tuple(make_check(each.type, each.values) for each in answer.checks[:MOST_CHECKS])
    except Refused as error:
        raise Refused("reader_nonsense") from error
    if not keeps_to(". ".join(sayings(entry)), checks):
        raise Refused("reader_nonsense")
    return checks
