"""Read a request to learn from the history, such as "aprende com o histórico do #geral desde março"."""

import re
from dataclasses import dataclass
from typing import ClassVar

from memory.language.common_words import is_stop_word
from memory.language.phrases import folded, mentions, pattern

_LONGEST = 200
_REQUEST = r"{preamble}{learn}\b(?P<what>(?P<before>(?: [^\s:]+){0,4}?) (?:{history}\b|#\w)[^:\n]*)"
_SINCE = r"(?:\A| )(?:{since} (?:{the} )?(?:{the_past} )?|(?:\w+ )?{the_past} (?=\d)|(?={counted_span}\Z))(?P<day>\S.*)"
_BETWEEN_CHANNELS = "{the}|{of}|{from}|{and}|{learn_with}|{everything}|de"


@dataclass(frozen=True)
class LearnRequest:
    HERE: ClassVar[str] = "@here"
    channels: tuple[str, ...] = ()
    """Their names as typed, or `HERE`. With none, all are meant."""
    since: str = ""


def asks_to_learn(text: str) -> str:
    """Return what follows the verb if `text` asks to learn from a history or a channel, and otherwise ""."""
    found = pattern(_REQUEST).fullmatch(folded(text)) if len(text) <= _LONGEST else None
    # "Aprende a não postar no #geral" is a rule.
    is_plain = found and all(map(is_stop_word, _words_in(found["before"]))) and not mentions("save", found["what"])
    return text[found.start("what") :].strip() if found and is_plain else ""


def read_what_to_learn(text: str) -> LearnRequest:
    """Read the channels and the first day. Any other word is taken for a channel, and so is refused by name."""
    words, since = pattern(r"{polite_end}\Z").sub("", folded(text), count=1), ""
    if found := pattern(_SINCE).search(words):
        words, since = words[: found.start()], found["day"]
    here = pattern(r"\b{this_channel}\b")
    named = [word for word in _words_in(here.sub(" ", words)) if not pattern(_BETWEEN_CHANNELS).fullmatch(word)]
    return LearnRequest((*named, *([LearnRequest.HERE] if here.search(words) else [])), since)


def _words_in(words: str) -> list[str]:
    """List the words but for those that only name the history."""
    rest = pattern(r"(?<![#\w-])(?:{history}|{channel}|{courtesy})(?![\w-])|\b[ld]'").sub(" ", words)
    return re.findall(r"#?[\w-]+", rest)
