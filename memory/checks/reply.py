"""Give the checks their views of an agent's reply. Each is worked out once, in linear time, however many ask."""

import re
import unicodedata
from functools import cached_property

from memory.check import Check
from memory.language.text import fold
from memory.language.tokens import SINGLE_QUOTED, compounds

_LEFT_OUT = "\ufffc"
_ENOUGH_FOR_A_LANGUAGE = 8000
_BLOCKS = re.compile(
    r"```.*?(?:```|\Z)|^[ \t]*~~~.*?(?:~~~|\Z)|^>>>.*|^[ \t]*>[^\n]*|^(?: {4}|\t)[ \t]*+(?![-*+•◦]|\d+\.)[^\n]*",
    re.DOTALL | re.MULTILINE,
)
_SPANS = re.compile(
    "|".join(
        (
            r"``[^`\n]+``|`[^`\n]+`",
            r'(?<![\w"])"(?:[^"\n]|\n(?!\n)){1,1000}"|“[^“”]{1,1000}”|«[^«»]{1,1000}»',
            SINGLE_QUOTED,
            r"\b(?:https?://|www\.)[^\s<>]*[^\s<>.,;:!?)]",
            r"(?<![\w.+-])[\w.+-]++@\w[\w.-]*\w",  # an email address
            r"(?<![\w/.~-])(?=[\w/.~-]*?\w\.[a-z]{2,5}\b)[\w/.~-]*\w",  # a file or a site
            r"(?<!\w)[@#]\w[\w-]*",  # a person or a channel
            r"!(?=[\[=])|&\w{2,8};",  # markup
        )
    )
)
_STOP = r"[.!?;:\ufffc]|\n(?=\n|[-*•])"
_STOPS = ".!?;:\n" + _LEFT_OUT
_ITEM = r"(?m)^ ?(?:[-*+•◦▪]|\d{1,2}[.)])[ \t]+"
_SENTENCE_END = r"(?<!\w)(\w*+)[)\]*_\ufffc]?(?<![.!?])([.!?]++)[)*_]*+\s++(?=[^\w\n]{0,4}(\w))"
_ABBREVIATIONS = {"dr", "dra", "sr", "sra", "srta", "prof", "profa", "av", "mr", "mrs", "ms", "st", "mme", "mlle"}
_ABBREVIATIONS |= {"ex", "vs", "tel", "ref", "art", "pag", "aprox", "approx", "env", "no", "inc", "ltd", "ltda", "co"}
_ABBREVIATIONS |= {"eng", "adv", "arq", "exmo", "exma", "me", "pr", "jr", "cia", "obs", "proc", "fls", "cf", "dept"}
SURE_EMOJI_NAME = r"(?<![\w:]):(?:[a-z][a-z0-9_+-]{0,60}|[+-]1|100):(?!\w)"
"""An emoji's name that can be nothing else, unlike the ":30:" of "10:30:00"."""
_PILED_MARKS = re.compile(r"[^\w\s\x00-\x7f]{30}")


def words_of(text: str) -> str:
    """Return whole words and stops without case or accents, each between spaces, for finding one text in another."""
    tokens = ("." if token in _STOPS else token for token in compounds(fold(text), also=_STOP))
    return f" {' '.join(tokens).strip('. ')} "


class Reply:
    def __init__(self, text: str) -> None:
        text = _PILED_MARKS.sub(r"\g<0> ", text)  # Unicode sorts a letter's accents in quadratic time
        self.text = "\n".join(unicodedata.normalize("NFC", text).removeprefix("\ufeff").splitlines())
        self.verdicts: dict[Check, tuple[str, ...]] = {}
        """The offences found so far, since many rules may have the same check."""

    @cached_property
    def prose(self) -> str:
        """Return the agent's own words, without code, quotations and addresses."""
        return _SPANS.sub(_LEFT_OUT, _BLOCKS.sub("", self.text))

    @cached_property
    def own_words(self) -> str:
        return words_of(self.prose)

    @cached_property
    def all_words(self) -> str:
        """Return every word with no stops, even in code and quotations, since a required word may stand anywhere."""
        return without_stops(words_of(re.sub(SURE_EMOJI_NAME, "", self.text)))

    @cached_property
    def lower_case_words(self) -> list[str]:
        """Return the words by which the reply's language is told. Names have capitals, and so are left out."""
        return [word for word in compounds(self.prose[:_ENOUGH_FOR_A_LANGUAGE]) if word.islower()]

    @cached_property
    def lines(self) -> list[str]:
        return [line for line in self.prose.splitlines() if line.strip()]

    @cached_property
    def word_count(self) -> int:
        return sum(any(map(str.isalnum, word)) for word in re.sub(_ITEM, "", self.prose).split())

    @cached_property
    def bullet_count(self) -> int:
        """Count the items of lists. One that is indented under another is not counted."""
        return len(re.findall(_ITEM, self.prose))

    @cached_property
    def sentence_count(self) -> int:
        """Count the sentences. A full stop that may belong to an abbreviation does not end one."""
        ends = re.findall(_SENTENCE_END, re.sub(_ITEM, "", self.prose))
        return 1 + sum(_ends_a_sentence(word, mark) for word, mark, after in ends if not after.islower())


def without_stops(words: str) -> str:
    return words.replace(" .", "")


def _ends_a_sentence(word: str, mark: str) -> bool:
    is_abbreviated = (len(word) == 1 and word.isalpha()) or fold(word) in _ABBREVIATIONS
    return mark[-1] != "." or (mark == "." and not is_abbreviated)
