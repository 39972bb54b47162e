"""Recognise what is said to Anotado itself: a greeting, "ajuda", "desfaz", "isso não é lição, é preferência"."""

import re
from dataclasses import dataclass

from memory.grammar.entry_references import kinds_named
from memory.kinds import Kind
from memory.language.phrases import folded, mentions, pattern
from memory.language.tokens import EMOJI_NAME

_LONGEST = 120
_EMOJI = re.compile(EMOJI_NAME)
_OPENING = r"{preamble}(?:(?:{not}|{greeting}) ?[,.!]\W*)?"
_NOD = re.compile(
    r"[👍🙏👌👏🙌✅❤🙂😊😂]|:(?:\+1|thumbsup|pray|ok_hand|clap|raised_hands|white_check_mark|heart|joy|\w*smil\w*):"
)
_OTHER_KIND = (
    r"{is_not} (?P<was>{a_kind})(?: {not})?\W*{it_is} (?P<now>{a_kind})",
    r"(?:{it_is} )?(?P<now>{a_kind})\W+{and_not} (?P<was>{a_kind})",
    r"{rather} (?P<now>{a_kind})",
)
_OF_THE_THREAD = r"(?:(?:{upshot}|{thread}|{here}|{and}|{courtesy})\b\W*){1,6}"


@dataclass(frozen=True)
class OtherKind:
    """Say which kind the last capture should have had, and which it was given."""

    now: Kind
    was: Kind | None


def is_thanks(text: str) -> bool:
    """Tell whether `text` only thanks or acknowledges, in words or with an emoji such as 👍."""
    return _is(r"\W*(?:{thanks}\b[^\w?]*){1,4}", text) or (_NOD.search(text) is not None and _is(r"\W*", text))


def is_a_greeting(text: str) -> bool:
    return _is(r"\W*(?:(?:{greeting}|{thanks})\b\W*){1,4}", text) and not is_thanks(text)


def asks_for_help(text: str) -> bool:
    return _is(_OPENING + r"{help}{polite_end}|\?+", text)


def asks_to_undo(text: str) -> bool:
    return _is(_OPENING + r"(?:{undo}|{erase})(?: {the_last})?{polite_end}(?<!\?)", text)


def moves_on(text: str) -> bool:
    """Tell whether `text` opens as a new task or a "wait" does, and so does not explain the message before it."""
    return pattern(r"{preamble}(?:{retry}|{wait})\b").match(_plain(text)) is not None


def other_kind(text: str) -> OtherKind | None:
    words = _plain(text)
    for template in _OTHER_KIND if len(text) <= _LONGEST and mentions("a_kind", words) else ():
        if found := pattern(_OPENING + template + "{polite_end}").fullmatch(words):
            now, was = (_kind(found.groupdict().get(name, "")) for name in ("now", "was"))
            return OtherKind(now, was) if now else None
    return None


def is_the_thread(text: str) -> bool:
    """Tell whether the words only point at a thread, or at its conclusion."""
    return _is(_OF_THE_THREAD, text) and any(mentions(term, _plain(text)) for term in ("thread", "upshot"))


def asks_to_save_the_thread(text: str) -> bool:
    found = pattern(r"{preamble}{save} (?P<what>.*?)(?: {as} {a_kind})?{polite_end}").fullmatch(_plain(text)[:_LONGEST])
    return len(text) <= _LONGEST and found is not None and is_the_thread(found["what"])


def _is(template: str, text: str) -> bool:
    return len(text) <= _LONGEST and pattern(template).fullmatch(_plain(text)) is not None


def _plain(text: str) -> str:
    return _EMOJI.sub("", folded(text[:_LONGEST])).strip()


def _kind(name: str) -> Kind | None:
    return next(iter(kinds_named(pattern("^{a} ").sub("", name))), None)
