"""Find a person's request to remember something, at the start or the end of a prompt.

It guesses nothing: a rule that is said in passing is no request. Every prompt waits for this, so it imports little.
"""

import re
from functools import partial
from typing import NamedTuple

from memory.language.data import LANGUAGES, load
from memory.language.phrases import folded, pattern

_EDGE = 120
"""How many characters at each end of a prompt can hold the command."""
_LONGEST_LINE = 600
_OPENING = (
    r"[\s*_]*{polite}(?:(?P<named>{named})\b|(?P<pointing>{pointing})\b|{remember}(?=[\s*_]*:))"
    r"(?:,? {courtesy})?(?P<mark>[\s*_]*(?:[:—–]|-\s)[*_]*| {that} )?"
)
"""A comma is no mark here: "remember this, then deploy" points at something said before."""
_CLOSING = (
    r"(?:(?P<mark>\s*[,;—–]|\s-|(?<=[.!]))\s*|\b){polite}(?:(?P<named>{named})|{pointing}|{do_not_forget})"
    r"""\b[\s,]*{polite}[^\w?"'”»`)\]>]*\Z"""
)
_ITEM = r"\s*(?:[-*•]|\d+[.)])\s"
_PARAGRAPH = rf"(?s)(\s*)(.*?)(?:\n\s*\n(?!{_ITEM})|\Z)"
_END_OF_A_STATEMENT = rf"(?<![:\s])[^\S\n]*\n(?!{_ITEM})"
_LEADS_TO_A_PASTE = r"""\n|[?:]\s|\A[>\[<]|["“«][^"”»]{25,}["”»]\W*\Z"""
_pattern = partial(pattern, file="remembering")


class RememberRequest(NamedTuple):
    command: str = ""
    """As typed, if it names the memory or a kind."""
    words: str = ""
    """What is to be remembered. Empty if that cannot be told, or if it is for this session alone."""


def find_request(prompt: str) -> RememberRequest | None:
    """Return None for an ordinary prompt."""
    text = prompt.strip()
    if not _may_ask(text):
        return None
    request = _at_the_start(text) or _at_the_end(text)
    return RememberRequest() if request and _pattern(r"\b{this_session}\b").search(folded(request.words)) else request


def _may_ask(text: str) -> bool:
    """Tell quickly whether a prompt is worth the patterns, which take longer to compile than the rest of a hook."""
    edges = folded(f"{text[:_EDGE]} {text[-_EDGE:]}")
    words = "".join(each if each.isalpha() else " " for each in edges).split()
    hints = tuple(hint for language in LANGUAGES for hint in load(language, "remembering")["hints"].split("|"))
    return any(word.startswith(hints) for word in words)


def _at_the_start(text: str) -> RememberRequest | None:
    found = _pattern(_OPENING).match(folded(text[:_EDGE]))
    if found is None or not found["mark"]:
        return RememberRequest() if found and found["named"] else None
    paragraph = re.compile(_PARAGRAPH).match(text, found.end())
    assert paragraph
    # A task often follows on the next line, but a list belongs to what introduces it, and a block to its colon.
    words = paragraph[2] if "\n" in paragraph[1] else re.split(_END_OF_A_STATEMENT, paragraph[2], maxsplit=1)[0]
    is_a_question = "?" in words and found["mark"].strip().isalpha()  # "lembra disso que fizemos ontem?"
    return None if is_a_question else RememberRequest(text[slice(*found.span("named"))], words.strip())


def _at_the_end(text: str) -> RememberRequest | None:
    """Take only a prompt of one plain line, since a question, a colon or a line break may bring in a paste."""
    start = max(0, len(text) - _EDGE)
    if (found := _pattern(_CLOSING).search(folded(text[start:]))) is None:
        return None
    words = text[: start + found.start()].strip()
    if found["mark"] is None or len(words) > _LONGEST_LINE or re.search(_LEADS_TO_A_PASTE, f"{words} "):
        return RememberRequest() if found["named"] else None
    return RememberRequest(text[start:][slice(*found.span("named"))], words)
