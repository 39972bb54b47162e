"""Tell whether a rule's checks still fit it once it is put in other words."""

from collections.abc import Sequence

from memory.check import Check
from memory.checks.from_words import read_checks
from memory.checks.patterns import parts_of, pattern
from memory.checks.rule_words import read_rule_words
from memory.checks.types import keeps_to
from memory.errors import Refused
from memory.language.text import same_words

_NEUTRAL = "(?:(?!<not|stop|banned|may|except|when|document>).)*"
_FORBIDS_ONCE = f"{_NEUTRAL}(?:<stop|banned>|<not><filler>*<say|call|use>){_NEUTRAL}"


def still_apply(checks: Sequence[Check], old: str, new: str) -> bool:
    """Tell whether the words `new` ask for all of `checks`, which were turned on for the words `old`.

    Words that give no check of their own keep a ban if they still name the banned words and plainly forbid something:
    "avoid jargon such as synergy" does, and "no need to avoid synergy" does not.
    """
    if same_words(old) == same_words(new):
        return True
    if any(check.is_on_actions for check in checks):  # only a person can tell, so it is offered again
        return False
    try:
        asked = read_checks(new)
    except Refused as why:
        forbids = pattern(_FORBIDS_ONCE).fullmatch(parts_of(read_rule_words(new))) is not None
        are_bans = all(check.type == "banned" for check in checks)
        return why.key == "check_judgement" and forbids and are_bans and keeps_to(new, checks)
    return all(
        _values(check) <= {v for each in asked if each.type == check.type for v in _values(each)} for check in checks
    )


def _values(check: Check) -> set[str]:
    return {same_words(value) for value in check.values} or {""}
