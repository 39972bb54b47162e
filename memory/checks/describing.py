"""Put a check into plain words, and into and out of a form's text field."""

from collections.abc import Callable

from memory.check import Check
from memory.checks.rule_words import read_rule_words
from memory.checks.types import TYPES, make_check


def describe_check(words: Callable[..., str], check: Check) -> str:
    """Say what a reply must do, as in "has no emoji". `words` is the core's catalogue."""
    key, takes = f"check.{check.type}", TYPES[check.type].takes
    if takes == "number":
        return words(key, count=int(check.values[0]))
    if takes == "language":
        return words(key, values=words(f"check.languages.{check.values[0]}"))
    if takes in ("date", "currency"):
        return words(key, values=" ".join(check.values).replace("y", words("check.year")))
    said = words(key, values=", ".join(f"“{value}”" for value in check.values))
    return words("check.instead", check=said, instead=check.instead) if check.instead else said


def as_typed(check: Check) -> str:
    """Return a check's values as a form shows them. Commas separate words, so one inside a phrase is dropped."""
    if TYPES[check.type].takes == "words":
        return ", ".join(value.replace(",", " ") for value in check.values)
    return " ".join(check.values)


def typed_check(name: str, text: str, was: Check | None) -> Check:
    """Build a check from a form's text. It keeps the replacement word of `was` if they share a banned word."""
    takes = TYPES[name].takes if name in TYPES else "nothing"
    if takes in ("words", "phrase"):
        values = [value.strip(' "“”«»') for value in (text.split(",") if takes == "words" else [text])]
    elif takes == "marks":
        values = [mark.strip(",") or mark for mark in text.split()]
    else:
        values = [token.value for token in read_rule_words(text) if token.part in (takes, "sample")] or text.split()
    return make_check(name, values, was.instead if was and set(was.values) & set(values) else "")
