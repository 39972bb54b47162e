"""Put a check into plain words, and into and out of a form's text field."""

import re
from collections.abc import Callable

from memory.check import DONE, ON_ACTIONS, Check, quoted
from memory.checks.rule_words import read_rule_words
from memory.checks.types import TYPES, make_check
from memory.errors import Refused


def describe_check(words: Callable[..., str], check: Check) -> str:
    """Say what a reply or an agent must do, as in "has no emoji". `words` is the core's catalogue."""
    key, takes = f"check.{check.type}", TYPES[check.type].takes
    if takes == "number":
        return words(key, count=int(check.values[0]))
    if takes == "language":
        return words(key, values=words(f"check.languages.{check.values[0]}"))
    if takes in ("date", "currency"):
        return words(key, values=" ".join(check.values).replace("y", words("check.year")))
    if check.applies_to:
        places = (words("check.finishing") if each == DONE else f"“{each}”" for each in check.applies_to)
        return words(f"{key}_applied", values=quoted(check.values), to=", ".join(places))
    said = words(key, values=quoted(check.values))
    return words("check.instead", check=said, instead=check.instead) if check.instead else said


def as_typed(check: Check) -> str:
    """Return a check's values as a form shows them. Commas separate words, so one inside a phrase is dropped."""
    if check.is_on_actions:
        return "\n".join(check.values)
    if TYPES[check.type].takes == "words":
        return ", ".join(value.replace(",", " ") for value in check.values)
    return " ".join(check.values)


def typed_check(name: str, text: str, applies_to: str, was: Check | None) -> Check:
    """Build a check from a form's text. It keeps the replacement word of `was` if they share a banned word."""
    takes = TYPES[name].takes if name in TYPES else "nothing"
    if applies_to and name in TYPES and TYPES[name].applies_to == "nothing":
        raise Refused("check_takes_no_more")
    if name in ON_ACTIONS:
        return make_check(name, text.splitlines(), applies_to=applies_to.splitlines())
    if takes in ("words", "phrase"):
        values = [value.strip(' "“”«»') for value in (re.split("[,\n]", text) if takes == "words" else [text])]
    elif takes == "marks":
        values = [mark.strip(",") or mark for mark in text.split()]
    else:
        values = [token.value for token in read_rule_words(text) if token.part in (takes, "sample")] or text.split()
    return make_check(name, values, was.instead if was and set(was.values) & set(values) else "")
