"""Recognise what is said to Anotado itself: a greeting, "ajuda", "desfaz", "isso não é lição, é preferência"."""

import re

from memory.asks import ToRefile
from memory.grammar.entry_references import kinds_named
from memory.grammar.remainder import Remainder
from memory.kinds import Kind
from memory.language.common_words import is_common_word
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


def is_thanks(text: str) -> bool:
    """Tell whether `text` only thanks or acknowledges, in words or with an emoji such as 👍."""
    return _is(r"\W*(?:{thanks}\b[^\w?]*){1,4}", text) or (_NOD.search(text) is not None and _is(r"\W*", text))


def is_small_talk(text: str) -> bool:
    """Tell whether `text` greets, thanks or laughs, with at most two other words: "bom dia gente", "kkkk verdade"."""
    rest = Remainder(text[:_LONGEST])
    is_friendly = rest.find(r"^\W*(?:{greeting}|{thanks})") and rest.take("{greeting}|{thanks}")
    gives_an_order = rest.find("{close}|{cancel}|{change}|{reopen}|{undo}|{save}|{help}")
    return bool(is_friendly) and not gives_an_order and len(text) <= _LONGEST and len(rest.left.split()) <= 2


def is_a_greeting(text: str) -> bool:
    return mentions("greeting", _plain(text)) and is_small_talk(text)


def asks_for_help(text: str) -> bool:
    return _is(_OPENING + r"{help}{polite_end}|\?+", text)


def asks_to_undo(text: str) -> bool:
    return _is(_OPENING + r"(?:{undo}|{erase})(?: {the_last})?{polite_end}(?<!\?)", text)


def opening_name(text: str) -> str:
    """Return the word that `text` opens with, after any greeting, if it could be somebody's name."""
    found = pattern(r"(?:{greeting}\W+)?(?P<name>[^\W\d_]{3,})(?:[,:]|\s)").match(folded(text[:_LONGEST]))
    return text[slice(*found.span("name"))] if found and not is_common_word(found["name"]) else ""


def calls_everybody(text: str) -> bool:
    """Tell whether `text` opens by speaking to the team, as "pessoal, …" does."""
    return pattern(r"(?:{greeting}\W+)?{the_team}\b").match(folded(text[:_LONGEST])) is not None


def other_kind(text: str) -> ToRefile | None:
    words = _plain(text)
    for template in _OTHER_KIND if len(text) <= _LONGEST and mentions("a_kind", words) else ():
        if found := pattern(_OPENING + template + "{polite_end}").fullmatch(words):
            now, was = (_kind(found.groupdict().get(name, "")) for name in ("now", "was"))
            return ToRefile(by="grammar", now=now, was=was) if now else None
    return None


def asks_to_save_the_thread(text: str) -> bool:
    """Tell whether the words ask to save a whole thread, or its conclusion."""
    found = pattern(r"{preamble}{save} (?P<what>.*?)(?: {as} {a_kind})?{polite_end}").fullmatch(_plain(text)[:_LONGEST])
    what = found["what"] if found and len(text) <= _LONGEST else ""
    return _is(_OF_THE_THREAD, what) and speaks_of_the_thread(what)


def speaks_of_the_thread(text: str) -> bool:
    return mentions("thread", _plain(text)) or mentions("upshot", _plain(text))


def _is(template: str, text: str) -> bool:
    return len(text) <= _LONGEST and pattern(template).fullmatch(_plain(text)) is not None


def _plain(text: str) -> str:
    return _EMOJI.sub("", folded(text[:_LONGEST])).strip()


def _kind(name: str) -> Kind | None:
    return next(iter(kinds_named(pattern("^{a} ").sub("", name))), None)
