"""Match the ways in which people word each type of check."""

import re
from collections.abc import Callable, Iterator

from memory.check import Check
from memory.checks.patterns import letter_of, parts_of, pattern
from memory.checks.rule_words import RuleWord, has_a_name
from memory.checks.types import make_check
from memory.errors import Refused


class _Found:
    """Give the rule's own words for each group of a shape's match."""

    def __init__(self, match: re.Match[str], tokens: list[RuleWord], text: str) -> None:
        self._match, self._tokens, self._text = match, tokens, text

    def tokens(self, group: str | int = 0) -> list[RuleWord]:
        return self._tokens[slice(*self._match.span(group))] if group in (0, *self._match.re.groupindex) else []

    def value(self, group: str) -> str:
        return "".join(token.value for token in self.tokens(group))

    def terms(self, group: str) -> list[str]:
        """Return the group's quotations, or else each run of words between its commas and conjunctions."""
        tokens = self.tokens(group)
        if quotes := [token.value for token in tokens if token.part == "quote"]:
            return quotes
        runs = re.finditer(pattern("(?:(?!<comma|and>).)+"), parts_of(tokens))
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
    """Ban outright a phrase that must not open or close a reply. A single word, such as "I", is left alone."""
    if all(" " in term for term in found.terms("words")):
        yield from _banned(found)


def _banned_unless_a_name(found: _Found) -> Iterator[Check]:
    """Ban unquoted words unless one has a capital, as in "não escreva SQL", which is not about a word."""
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
    """Require each of the words, unless "or" joins them."""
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
    ("<over>COUNT RULED_OUT", _limit),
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
    ("NO LEAD(?P<words>QUOTES)GLUE*<end>", _banned_anywhere),
    ("<end>(?:GLUE*<end>)?LEAD<comma>?(?P<words><quote>)", _ending),
    ("(?<!<not>)<include|say>LEAD(?P<words><quote>)GLUE*<end>", _ending),
    ("<end>(?:GLUE*<end>)?LEAD<colon>(?P<words>(?:(?!<pause>).)+)", _ending),
    ("<end>GLUE*<term><filler>*(?P<words>BARE)", _ending),
    # Banned words and things
    ("NO LEAD(?P<words>QUOTES)", _banned),
    ("NO ANY_VERB GLUE*<term|keywords>LEAD(?P<words>QUOTES)", _banned),
    ("(?:NO|<banned>)GLUE*NAMED(?P<words>BARES)", _banned),
    ("<stop><filler>*(?P<words>BARES)(?=<of|prep><filler>*<vocabulary>)", _banned),
    ("(?:NO|<banned>)<filler|of|reply>*(?:<say>|<call><of>)(?P<words>BARE(?:<and>BARE)*)", _banned_unless_a_name),
    ("NAMED?(?P<words>QUOTES|(?<=<term>)BARE)RULED_OUT", _banned),
    ("(?:NO|<banned>|^<over>)GLUE*?(?P<things>THINGS|<dash>(?=GLUE*(?:BREAK|$)))", _things),
    ("<not>ANY_VERB<filler>*(?P<things><mark>)", _things),
    ("(?P<things>THINGS)RULED_OUT", _things),
    ("<banned>LEAD(?P<words>QUOTES)", _banned),
    ("<term|unit><banned><colon>(?P<words>BARES)", _banned),
    ("<stop><say>(?P<words><stop|with><other>)(?=BREAK|$)", _banned),
    # Required words
    ("(?:<include>LEAD|<start>GLUE*<with>LEAD|<use>GLUE*<keywords>LEAD)(?P<words>QUOTES)", _required),
    ("NAMED?(?P<words>QUOTES)<filler>+<include>", _required),
    ("^<filler|always>*(?P<words>QUOTES)<prep><filler>+<reply>$", _required),
    ("<include>GLUE*NAMED(?P<words>BARES)", _required),
    # A language, a date's format or a currency. The one that is ruled out adds nothing.
    ("(?:NO|<instead>)GLUE*<language|date|currency>(?:<and>GLUE*<language|date|currency>)*", _nothing),
    ("<language>|<date>|<currency>(?:<number>?<sample>)?", _setting),
    # The day on which a rule ends is read elsewhere.
    ("<most>GLUE*<day>", _nothing),
)
"""In order: a word belongs to the first shape that takes it."""
_STOP_THAT = "(?:^|BREAK|<and>)(?:GLUE|<term>)*(?:NO(?:GLUE|<term|not>)*|<banned>)(?=BREAK|$)"
_MENTIONED = (("(?P<words>QUOTES)", _banned), ("(?P<things><thing|mark>)", _things))


def find_shapes(tokens: list[RuleWord], text: str) -> tuple[str, dict[int, list[Check]]]:
    """Return the parts with each shape's marked as taken, and each shape's checks by where it starts."""
    parts, found = parts_of(tokens), {}
    for shape, make in _SHAPES:
        for match in list(pattern(shape).finditer(parts)):
            found[match.start()] = list(make(_Found(match, tokens, text)))
            parts = parts[: match.start()] + letter_of("taken") * len(match[0]) + parts[match.end() :]
    return parts, found


def pointed_at(tokens: list[RuleWord], text: str) -> tuple[Check, ...]:
    """Return a check for the one thing that "stop that" can mean, as in "all those emoji! stop that"."""
    parts = parts_of(tokens)
    if (
        has_a_name(tokens)
        or pattern("<document|when|except|may>").search(parts)
        or not pattern(_STOP_THAT).search(parts)
    ):
        return ()
    mentions = [(match, make) for shape, make in _MENTIONED for match in pattern(shape).finditer(parts)]
    return tuple(check for match, make in mentions if len(mentions) == 1 for check in make(_Found(match, tokens, text)))


def _literal(terms: list[str]) -> list[str]:
    """Return `terms`. Refuse a template such as "Ticket: <number>", which no reply will hold as it stands."""
    if any(re.search(r"[<\[{]|\b(?:X+|N)\b", term) for term in terms):
        raise Refused("check_judgement")
    return terms
