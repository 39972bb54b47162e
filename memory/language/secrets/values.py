"""Read the value after a label: where it ends, and whether it is a secret."""

import re
from enum import Enum, auto

from memory.language.secrets.words import is_familiar, password_length
from memory.language.text import fold

MASK = "[•••]"

Span = tuple[int, int]


class Claim(Enum):
    """Grade how plainly the words before a value announce a secret, and so how much it must look like one."""

    KEY = auto()
    """After "token" or "chave", which have other meanings: it must be long and look random."""
    NEAR = auto()
    """Somewhere after "senha": it must look random."""
    STATED = auto()
    """After "a senha é": anything but a remark."""
    ASSIGNED = auto()
    """After `SENHA=`: anything."""


VALUE = re.compile(
    r"""```\n?(?P<fenced>[^`]{1,200}?)\n?```
      | `(?P<code>[^`\n]{1,200})` | "(?P<double>[^"\n]{1,200})" | '(?P<single>[^'\n]{1,200})'
      | “(?P<curly>[^”\n]{1,200})” | «[ ]?(?P<french>[^»\n]{1,200}?)[ ]?»
      | (?P<mark>[*_~])(?P<styled>[^\s<>]{1,200}?)(?P=mark)(?!\w)
      | (?P<linked><(?:(?:mailto|tel):[^<>\s]{1,200}|http://(?P<host>[^<>|\s]{1,200})\|(?P=host))>[^\s<>,]{0,100})
      | (?P<bare>(?:&amp;|(?!&[lg]t;)[^\s<>|`"]|(?<=\w)(?:&[lg]t;|[|>]|<(?!https?:|mailto:|tel:))(?=\w)){1,4096})""",
    re.VERBOSE,
)
_QUOTED = ("fenced", "code", "double", "single", "curly", "french")
NOT_A_VALUE = re.compile(
    r"\$\{?[A-Z_]+\}?|\$\(.*|\{\{.*|&lt;.*|[*x•.…]{3,}|https?://.*|[/~][\w./-]*"
    r"|[A-Z]+(?:_[A-Z]+)+|\d{1,3}\w{0,3}"
    r"|\d{1,4}[/-]\d\d?(?:[/-]\d{1,4})?|\d+-[a-z]+|(?i:\[?(?:1password|2fa|oauth2?|sha-?\d+|aes-?\d+|base64)\]?)"
)
_IDENTIFIER = re.compile(r"[a-z_]+\d{0,2}")
_WORD = re.compile(r"[ ]{0,2}((?:&amp;|[^\s<>|`\"&,;()])++)")
_CLAUSE_ENDS = re.compile(
    r"[*_`]?[ \t]{0,3}(?:[\n,.;!?()|]|$|[-–—/→][ ]|--|->|-&gt;"
    r"|:[\w+-]{1,40}:|[\u2600-\u27bf\U0001f300-\U0001faff]|<[@h]"
    r"|(?<=[ ])\w{1,20}[ ]?[:=])"
)
_PUNCTUATION = ".,;:?)}*'…"
_MOST_WORDS = 12


def secret_at(text: str, at: int, claim: Claim) -> Span | None:
    """Return the span of the secret at `at`, if any. A mask counts as one, so that what follows is still read."""
    if not (value := VALUE.match(text, at)):
        return None
    start, end = span = _extent(value)
    word = text[start:end]
    if word.startswith(MASK):
        return start, start + len(MASK)
    if (
        claim is Claim.STATED
        and value.lastgroup == "bare"
        and (phrase := _plain_words(text, start + word.startswith("*")))
    ):
        return phrase
    return span if word and _is_secret(value, word, claim) else None


def _extent(value: re.Match[str]) -> Span:
    """Return the span of the value without its quotes and the punctuation of the sentence around it."""
    start, end = value.span(value.lastgroup or 0)
    if value.lastgroup == "bare":
        end = start + len(value[0].rstrip(_PUNCTUATION))
    return start, end


def looks_random(word: str, *, shortest: int) -> bool:
    if len(word) < shortest or " " in word or word[0] in "@#(":
        return False
    mixed_case = len(word) >= 16 and sum(map(str.isupper, word)) >= 4 and sum(map(str.islower, word)) >= 4
    return mixed_case or any(each.isdigit() or each in "@#$%^&+!" for each in word.rstrip("!"))


def _is_secret(value: re.Match[str], word: str, claim: Claim) -> bool:
    if NOT_A_VALUE.fullmatch(word):
        return claim is not Claim.KEY and _is_secret_number(value, word, claim)
    if claim is Claim.ASSIGNED:
        return fold(word) not in ("true", "false", "none", "null")
    if value.lastgroup == "linked":
        # Slack turns "p@ss.word" into a link, as it does an address.
        return claim is Claim.STATED
    if claim is Claim.KEY:
        return looks_random(word, shortest=8) and not _IDENTIFIER.fullmatch(word)
    if looks_random(word, shortest=4):
        return True
    if claim is not Claim.STATED or value.lastgroup == "bare":
        return False
    return value.lastgroup in _QUOTED or bool(password_length(word.rstrip("!").split(), ended=True))


def _is_secret_number(value: re.Match[str], word: str, claim: Claim) -> bool:
    """Tell "a senha é 4821" and "senha: 123abc" from "senha: 12 caracteres" and "a senha vale para 2031 inteiro"."""
    ends_clause = value[0][-1] in ".,;!)" or bool(_CLAUSE_ENDS.match(value.string, value.end()))
    if claim is Claim.NEAR:
        return word.isdigit() and len(word) >= 4 and ends_clause
    if word.isdigit():
        return len(word) >= 4 or ends_clause
    return word[0].isdigit() and word.isalnum() and len(word) >= 5


def _plain_words(text: str, start: int) -> Span | None:
    """Find a password of one or more unquoted words, which runs to the end of its clause."""
    words: list[str] = []
    ends: list[int] = []
    at, ended = start, False
    while not ended and len(words) < _MOST_WORDS and (found := _WORD.match(text, at, at + 200)):
        word = found[1].rstrip(_PUNCTUATION)
        if not word or MASK in word or word[0] in "@#" or (NOT_A_VALUE.fullmatch(word) and not word.isdigit()):
            break
        at = found.start(1) + len(word)
        words.append(word.rstrip("!"))
        ends.append(at)
        ended = word.endswith("!") or text.startswith(":", at) or bool(_CLAUSE_ENDS.match(text, at))
    if not words:
        return None
    # A random word is a whole password, unless what follows it cannot be the rest of the sentence.
    random = [looks_random(word, shortest=4) for word in words]
    if random[0] and not all(random) and (len(words) < 3 or any(map(is_familiar, words))):
        return None
    count = password_length(words, ended=ended or len(words) == _MOST_WORDS)
    # A comma or a bracket inside a password does not end it.
    last = VALUE.match(text, text.rfind(" ", start, ends[count - 1]) + 1 or start) if count else None
    return (start, max(ends[count - 1], _extent(last)[1] if last else 0)) if count else None
