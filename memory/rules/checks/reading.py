"""From a rule's words to its checks.

Each word becomes the part that it plays, and `_SHAPES` are looked for among the parts. A shape counts only if nothing
else in its clause could narrow it: "no emoji in your replies" is a check, and "no emoji in contracts" is not.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import cache

from memory.check import Check
from memory.errors import Refused
from memory.rules.checks.tokens import PARTS, Token, tokens_of
from memory.rules.checks.types import MOST_CHECKS, TYPES, make_check
from memory.rules.text import excerpt

_LONGEST_RULE = 600
_GROUPS = {
    "GLUE": "<filler|prep|of|with|say|call|use|include|reply|is|one|topic|vocabulary|always|only|list>",
    "LEAD": "(?:GLUE|<term|keywords|unit|colon>)*",
    "NO": "<not|stop>",
    "NAMED": "(?:<term|keywords|unit><filler|of>*<colon>?)",
    "QUOTES": "<quote>(?:(?:<comma><quote>)+<comma><and><quote>|(?:<comma|and><filler|term|of>*<quote>)*)",
    "SUBJECT": "<other|document|day>",
    "ANY_VERB": "<filler>*<other>",
    "BARE": "<other|document>{1,3}",
    "BARES": "BARE(?:<comma|and>{1,2}BARE(?=<comma|and|pause|prep|of|filler>|$))*",
    "SAY": "<say|call>|<use|include>(?=LEAD(?:<quote>|<term>))",
    "RIGHT": "(?:LEAD(?=<quote>)|<filler><term>|<always|term|of>*)(?P<right><quote>|BARE)",
    "WRONG": "(?:LEAD(?=<quote>)|<say|call|use|is|term|of>*)(?P<words>QUOTES|BARE(?:<and>BARE)*)",
    "THINGS": "<thing|mark|unit|list>(?:<comma|and|stop|filler|of>*<thing|mark>)*",
    "COUNT": "(?:<number|one><and|prep>)?(?P<count><number|one>)(?P<unit><unit|term>)",
    "RULED_OUT": "GLUE*(?:<banned>|<not>(?=GLUE*(?:BREAK|$)))",
    "BREAK": "<comma|colon|dash|pause|because|then>",
    "HARMLESS": "GLUE|<taken|and|term>",
}
"""In a shape, `<a|b>` is a word that plays one of these parts, and a name in capitals is one of these groups."""


class _Found:
    """A shape's match, read back as the rule's own words."""

    def __init__(self, match: re.Match[str], tokens: list[Token], text: str) -> None:
        self._match, self._tokens, self._text = match, tokens, text

    def tokens(self, group: str | int = 0) -> list[Token]:
        return self._tokens[slice(*self._match.span(group))] if group in (0, *self._match.re.groupindex) else []

    def value(self, group: str) -> str:
        return "".join(token.value for token in self.tokens(group))

    def terms(self, group: str) -> list[str]:
        """What is quoted; or else each run of words between commas and conjunctions."""
        tokens = self.tokens(group)
        if quotes := [token.value for token in tokens if token.part == "quote"]:
            return quotes
        runs = re.finditer(_pattern("(?:(?!<comma|and>).)+"), _parts(tokens))
        return [self._text[tokens[run.start()].start : tokens[run.end() - 1].end] for run in runs]

    def verbatim(self, group: str) -> str:
        first, *_, last = self.tokens(group) * 2
        return first.value if first.part == "quote" else self._text[first.start : last.end]


def _banned(found: _Found) -> Iterator[Check]:
    terms = found.terms("words")
    if marks := [term for term in terms if not any(map(str.isalnum, term))]:
        yield make_check("punctuation", marks)
    if words := [term for term in terms if term not in marks]:
        yield make_check("banned", words, "".join(found.terms("right")))


def _banned_anywhere(found: _Found) -> Iterator[Check]:
    """A formula that must not open or close a reply has no place in it. One word, such as "I", may well have."""
    if all(" " in term for term in found.terms("words")):
        yield from _banned(found)


def _banned_unless_a_name(found: _Found) -> Iterator[Check]:
    """With no quotes, a name is what the rule is about: "é Postgres, não MySQL", "não escreva SQL"."""
    if all(token.value.islower() for token in found.tokens() if token.part == "other"):
        yield from _banned(found)


def _things(found: _Found) -> Iterator[Check]:
    for token in found.tokens("things"):
        if token.part == "thing":
            yield make_check(token.value)
        elif token.part == "mark":
            yield make_check("punctuation", token.value.split())
        elif token.part == "dash":
            yield make_check("punctuation", [token.value])
        elif token.part == "unit" and token.value == "bullets":
            yield make_check("bullets", ["0"])


def _limit(found: _Found) -> Iterator[Check]:
    most = int(found.value("count")) - any(token.part == "under" for token in found.tokens())
    yield make_check(found.value("unit") or "words", [str(most)])


def _required(found: _Found) -> Iterator[Check]:
    """With "or", none of them is."""
    if not any(token.value == "any" for token in found.tokens("words") if token.part == "and"):
        yield make_check("required", _literal(found.terms("words")))


def _ending(found: _Found) -> Iterator[Check]:
    yield make_check("ending", _literal([found.verbatim("words")]))


def _setting(found: _Found) -> Iterator[Check]:
    first, *rest = found.tokens()
    yield make_check(first.part, [first.value, *(token.value for token in rest if token.part == "sample")])


def _nothing(_: _Found) -> Iterator[Check]:
    return iter(())


_SHAPES: tuple[tuple[str, Callable[[_Found], Iterator[Check]]], ...] = (
    # A limit
    ("<may>?GLUE*<most|under>(?:GLUE|<most|colon|comma>)*?COUNT<most>?", _limit),
    ("(?:NO GLUE*<over>|<over><not>)GLUE*?COUNT", _limit),
    ("<over>COUNT GLUE*<not|banned>(?=BREAK|$)", _limit),
    ("COUNT(?:GLUE|<comma>)*<most>", _limit),
    ("<reply|say|always|only>GLUE*?COUNT", _limit),
    ("(?P<unit><unit>)GLUE*<most|under>(?:GLUE|<colon>)*?(?P<count><number>)", _limit),
    # Say this, not that. "Use pnpm, not npm" is about tools, so bare words need a verb of speech.
    ("<instead>WRONG<comma>?<filler>*SAY RIGHT", _banned),
    ("SAY RIGHT<comma>?<instead>WRONG", _banned),
    ("^(?P<words><quote>|BARE)<arrow>(?P<right><quote>|BARE)", _banned),
    ("<swap>(?=LEAD<quote|term>|.*<reply|say>)WRONG<with|prep>RIGHT", _banned),
    ("<not|stop><filler>*(?=<say|call>|LEAD<quote>)WRONG BREAK<filler|always>*<say|call|use|is>RIGHT", _banned),
    ("<not>(?=<is>)WRONG BREAK<filler|always>*<is>RIGHT", _banned_unless_a_name),
    (
        "(?:<call>(?:<filler|other|document>{1,3}<of>|<filler>)?|<say>|(?=<quote>))RIGHT<comma|and|pause>*<not>WRONG",
        _banned,
    ),
    ("<is>RIGHT<comma|and>*<not>WRONG", _banned_unless_a_name),
    # An ending
    ("NO GLUE*<start|end>LEAD(?P<words>QUOTES)", _banned_anywhere),
    ("<end>(?:GLUE*<end>)?LEAD<comma>?(?P<words><quote>)", _ending),
    ("(?<!<not>)<include|say>LEAD(?P<words><quote>)GLUE*<end>", _ending),
    ("<end>(?:GLUE*<end>)?LEAD<colon>(?P<words>(?:(?!<pause>).)+)", _ending),
    ("<end>GLUE*<term><filler>*(?P<words>BARE)", _ending),
    # Banned words and things
    ("NOLEAD(?P<words>QUOTES)", _banned),
    ("NO ANY_VERB GLUE*<term|keywords>LEAD(?P<words>QUOTES)", _banned),
    ("(?:NO|<banned>)GLUE*NAMED(?P<words>BARES)", _banned),
    ("<stop><filler>*(?P<words>BARES)(?=<of|prep><filler>*<vocabulary>)", _banned),
    ("(?:NO|<banned>)<filler|of|reply>*(?:<say>|<call><of>)(?P<words>BARE(?:<and>BARE)*)", _banned_unless_a_name),
    ("NAMED?(?P<words>QUOTES|(?<=<term>)BARE)RULED_OUT", _banned),
    ("(?:NO|<banned>|^<over>)GLUE*?(?P<things>THINGS|<dash>(?=GLUE*(?:BREAK|$)))", _things),
    ("<not>ANY_VERB<filler>*(?P<things><mark>)", _things),
    ("(?P<things>THINGS)RULED_OUT", _things),
    ("<banned>LEAD(?P<words>QUOTES)", _banned),
    # Required words
    ("(?:<include>LEAD|<start>GLUE*<with>LEAD|<use>GLUE*<keywords>LEAD)(?P<words>QUOTES)", _required),
    ("NAMED?(?P<words>QUOTES)<filler>+<include>", _required),
    ("<include>GLUE*NAMED(?P<words>BARES)", _required),
    # A language, a date's format or a currency. The one that is ruled out adds nothing.
    ("(?:NO|<instead>)GLUE*<language|date|currency>(?:<and>GLUE*<language|date|currency>)*", _nothing),
    ("<language>|<date>|<currency>(?:<number>?<sample>)?", _setting),
    # The day on which a rule ends is read elsewhere.
    ("<most>GLUE*<day>", _nothing),
)
"""In order: a word belongs to the first shape that takes it."""
_PLAIN_CLAUSE = "(?:GLUE*<when>(?=GLUE+<taken>+GLUE*$))?HARMLESS*<taken>(?:HARMLESS|NO(?=GLUE*$)|<when>GLUE+$)*"
_NARROWING = (
    "<except|may>",
    "^(?:GLUE|<and|not>)*<when>(?!GLUE*$)",
    "^<and|filler|always|only>*<prep|with>GLUE*SUBJECT(?:<of|filler>*SUBJECT){0,2}$",
    "(?:<only>GLUE*<prep|with>|<applies>)GLUE*SUBJECT",
    "SUBJECT<only>$",
)
"""In a clause beside the check: "unless…", "when…", "for the bank", "only in contracts"."""
_A_SCENE = ("<document>", "<when>(?!GLUE*$)")
"""Anywhere before the check: "That client is formal. No emoji"."""
_A_HEADING = (
    "^<and|filler|always|only|say|reply>*<prep|with>GLUE*SUBJECT",
    "^<filler|one|of|prep|with|and|topic|reply|list>*SUBJECT(?:<filler|of|prep|with|and|reply|manner>|SUBJECT)*$",
)
"""Before the check, in the same sentence: "Emails to the bank: no emoji"."""
_STOP_THAT = "(?:^|BREAK|<and>)(?:GLUE|<term>)*(?:NO(?:GLUE|<term|not>)*|<banned>)(?=BREAK|$)"
_MENTIONED = (("(?P<words>QUOTES)", _banned), ("(?P<things><thing|mark>)", _things))
"""What "stop that" is about, in "all those emoji! stop that"."""


def read_checks(rule: str) -> tuple[Check, ...]:
    """Raises `Refused`, saying why, if the words give no check that holds for every reply."""
    text = unicodedata.normalize("NFC", rule)
    tokens = tokens_of(text) if len(text) <= _LONGEST_RULE else []
    parts, found = _find(tokens, text)
    if not any(found.values()) and (meant := _pointed_at(tokens, text)):
        return meant
    checks: list[Check] = []
    limits: list[str] = []
    doubts: list[str] = []
    for clause in re.finditer(_pattern("<because>?(?:(?!BREAK).)+"), parts):
        words = text[tokens[clause.start()].start : tokens[clause.end() - 1].end]
        own = [check for at in range(*clause.span()) for check in found.get(at, ())]
        if own and _pattern(_PLAIN_CLAUSE).fullmatch(clause[0]):
            checks += own
        elif _narrows(tokens[slice(*clause.span())], [] if checks else tokens[clause.end() : clause.end() + 2]):
            limits.append(words)
        elif own and _pattern("<other|document|day|when>").search(clause[0]):
            doubts.append(words)
    if limit := (limits if checks else limits + doubts if any(found.values()) else []):
        raise Refused("check_narrow", words=excerpt(limit[0], 120))
    return _agreeing(checks)


def _find(tokens: list[Token], text: str) -> tuple[str, dict[int, list[Check]]]:
    """The parts, with each shape's marked as taken; and by where it starts, each shape's checks."""
    parts, found = _parts(tokens), {}
    for shape, make in _SHAPES:
        for match in list(_pattern(shape).finditer(parts)):
            found[match.start()] = list(make(_Found(match, tokens, text)))
            parts = parts[: match.start()] + _letter("taken") * len(match[0]) + parts[match.end() :]
    return parts, found


def _pointed_at(tokens: list[Token], text: str) -> tuple[Check, ...]:
    parts = _parts(tokens)
    if (
        _has_a_name(tokens)
        or _pattern("<document|when|except|may>").search(parts)
        or not _pattern(_STOP_THAT).search(parts)
    ):
        return ()
    mentions = [(match, make) for shape, make in _MENTIONED for match in _pattern(shape).finditer(parts)]
    return tuple(check for match, make in mentions if len(mentions) == 1 for check in make(_Found(match, tokens, text)))


def _narrows(tokens: list[Token], ahead: list[Token]) -> bool:
    """`tokens` are a clause's. `ahead` is what follows it, if it comes before the check."""
    clause = _parts(tokens)
    if clause[0] == _letter("because"):
        return bool(_pattern("<except|may>").search(clause))
    after = "".join(token.value or token.part for token in ahead)
    is_a_call = len(tokens) == 1 and after.startswith(",")  # "Atlas, no emoji"
    stands_alone = is_a_call or not after or after.startswith((".", "!", "?", "then", ",then"))
    shapes = _NARROWING + (_A_SCENE if ahead else ()) + (() if stands_alone else _A_HEADING)
    return any(_pattern(shape).search(clause) for shape in shapes) or bool(ahead and _has_a_name(tokens))


def _has_a_name(tokens: list[Token]) -> bool:
    return any(token.part == "other" and token.value.istitle() for token in tokens[1:])


def _agreeing(checks: list[Check]) -> tuple[Check, ...]:
    """Two languages, or two limits on one thing, mean that the rule was misread."""
    unique = tuple(dict.fromkeys(checks))
    single = [check.type for check in unique if TYPES[check.type].takes not in ("words", "marks")]
    if not 0 < len(unique) <= MOST_CHECKS or len(single) != len(set(single)):
        raise Refused("check_judgement")
    return unique


def _literal(terms: list[str]) -> list[str]:
    """ "Ticket: <number>" is a template, and no reply will hold it as it stands."""
    if any(re.search(r"[<\[{]|\b(?:X+|N)\b", term) for term in terms):
        raise Refused("check_judgement")
    return terms


def _parts(tokens: list[Token]) -> str:
    return "".join(_letter(token.part) for token in tokens)


@cache
def _pattern(shape: str) -> re.Pattern[str]:
    names = re.compile("|".join(sorted(_GROUPS, key=len, reverse=True)))
    while names.search(shape):
        shape = names.sub(lambda name: f"(?:{_GROUPS[name[0]]})", shape)
    classes = re.sub(r"(?<!\?P)<([a-z|]+)>", lambda of: f"[{''.join(map(_letter, of[1].split('|')))}]", shape)
    return re.compile(classes.replace(" ", ""))


def _letter(part: str) -> str:
    return chr(0x100 + PARTS.index(part))
