"""Read the checks that a rule's words ask for.

Each word becomes the part that it plays, and shapes are looked for among the parts. A shape counts only if nothing
else in its clause could narrow it: "no emoji in your replies" is a check, and "no emoji in contracts" is not.
"""

import re
import unicodedata

from memory.check import Check
from memory.checks.patterns import letter_of, parts_of, pattern
from memory.checks.rule_words import RuleWord, has_a_name, read_rule_words
from memory.checks.shapes import find_shapes, pointed_at
from memory.checks.types import MOST_CHECKS, TYPES
from memory.errors import Refused
from memory.language.text import excerpt

_LONGEST_RULE = 600
_PLAIN_CLAUSE = "(?:GLUE*<when>(?=GLUE+<taken>+GLUE*$))?HARMLESS*<taken>(?:HARMLESS|NO(?=GLUE*$)|<when>GLUE+$)*"
_NARROWING = (
    "<except|may>",
    "^(?:GLUE|<and|not>)*<when>(?!GLUE*$)",
    "^<and|filler|always|only>*<prep|with>GLUE*SUBJECT(?:<of|filler>*SUBJECT){0,2}$",
    "(?:<only>GLUE*<prep|with>|<applies>)GLUE*SUBJECT",
    "SUBJECT<only>$",
)
"""What narrows a check from a clause beside it: "unless…", "when…", "for the bank", "only in contracts"."""
_A_PART = ("^GLUE*<start|end|use|include|reply>.*SUBJECT", "^SUBJECT+<reply>", "^<unit>$")
"""What asks for one part of a reply, which a check after it may be about: "End with a summary. 3 lines at most"."""
_A_SCENE = ("<document>", "<when>(?!GLUE*$)", *_A_PART)
"""What narrows a check from anywhere before it: "That client is formal. No emoji"."""
_A_HEADING = (
    "^<and|filler|always|only|say|reply>*<prep|with>GLUE*SUBJECT",
    "^<filler|one|of|prep|with|and|topic|reply|list>*SUBJECT(?:<filler|of|prep|with|and|reply|manner>|SUBJECT)*$",
)
"""What narrows a check from earlier in its sentence: "Emails to the bank: no emoji"."""


def read_checks(rule: str) -> tuple[Check, ...]:
    """Return the checks of `rule`. Raise `Refused`, saying why, if it has none that holds for every reply."""
    text = unicodedata.normalize("NFC", rule)
    tokens = read_rule_words(text) if len(text) <= _LONGEST_RULE else []
    parts, found = find_shapes(tokens, text)
    if not any(found.values()) and (meant := pointed_at(tokens, text)):
        return meant
    checks: list[Check] = []
    limits: list[str] = []
    doubts: list[str] = []
    for clause in re.finditer(pattern("<because>?(?:(?!BREAK).)+"), parts):
        words = text[tokens[clause.start()].start : tokens[clause.end() - 1].end]
        own = [check for at in range(*clause.span()) for check in found.get(at, ())]
        if own and pattern(_PLAIN_CLAUSE).fullmatch(clause[0]):
            checks += own
        elif _narrows(tokens[slice(*clause.span())], [] if checks else tokens[clause.end() : clause.end() + 2]):
            limits.append(words)
        elif own and pattern("<other|document|day|when>").search(clause[0]):
            doubts.append(words)
    if limit := (limits if checks else limits + doubts if any(found.values()) else []):
        raise Refused("check_narrow", words=excerpt(limit[0], 120))
    return _agreeing(checks)


def _narrows(tokens: list[RuleWord], ahead: list[RuleWord]) -> bool:
    """Tell whether a clause limits the check to some replies. `ahead` is what follows it, if it precedes the check."""
    clause = parts_of(tokens)
    if clause[0] == letter_of("because"):
        return bool(pattern("<except>").search(clause))
    after = "".join(token.value or token.part for token in ahead)
    stands_alone = not after or after.startswith((".", "!", "then", ",then"))
    shapes = _NARROWING + (_A_SCENE if ahead else ()) + (() if stands_alone else _A_HEADING)
    return any(pattern(shape).search(clause) for shape in shapes) or bool(ahead and has_a_name(tokens))


def _agreeing(checks: list[Check]) -> tuple[Check, ...]:
    """Return the checks, each once. Refuse none, too many, or two limits on one thing, which show a misreading."""
    unique = tuple(dict.fromkeys(checks))
    single = [check.type for check in unique if TYPES[check.type].takes not in ("words", "marks")]
    if not 0 < len(unique) <= MOST_CHECKS or len(single) != len(set(single)):
        raise Refused("check_judgement")
    return unique
