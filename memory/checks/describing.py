"""A check in plain words, and as it is typed in a form."""

from collections.abc import Callable

from memory.check import Check
from memory.checks.rule_words import read_rule_words
from memory.checks.types import TYPES, make_check


def describe_check(words: Callable[..., str], check: Check) -> str:
    """`words` is the core's catalogue. It says what a reply must do, as in "has no emoji"."""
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
    """Commas part a list of words. One inside a phrase makes no difference to what it matches."""
    if TYPES[check.type].takes == "words":
        return ", ".join(value.replace(",", " ") for value in check.values)
    return " ".join(check.values)


def typed_check(name: str, text: str, was: Check | None = None) -> Check:
    """The reverse of `as_typed`. A language may also be named. The right word stays while a wrong one does."""
    takes = TYPES[name].takes if name in TYPES else "nothing"
    if takes in ("words", "phrase"):
        values = [value.strip(' "“”«»') for value in (text.split(",") if takes == "words" else [text])]
    elif takes == "marks":
        values = [mark.strip(",") or mark for mark in text.split()]
    else:
        values = [token.value for token in read_rule_words(text) if token.part in (takes, "sample")] or text.split()
    return make_check(name, values, was.instead if was and set(was.values) & set(values) else "")
