"""Compile patterns over the parts that a rule's words play.

`<a|b>` is one word, and a name in capitals a group below.
"""

import re
from functools import cache

from memory.checks.rule_words import PARTS, RuleWord

_GROUPS = {
    # Words that change nothing, and those that may also lead up to a quotation: "in your replies", "the word:"
    "GLUE": "<filler|prep|of|with|say|call|use|include|reply|is|one|topic|vocabulary|always|only|list>",
    "LEAD": "(?:GLUE|<term|keywords|unit|colon>)*",
    "HARMLESS": "GLUE|<taken|and|term>",
    "BREAK": "<comma|colon|dash|pause|because|then>",
    # What a rule may be limited to
    "SUBJECT": "<other|document|day>",
    # Forbidding, before and after: "never", "… is banned"
    "NO": "<not>|<may>?<stop>",
    "RULED_OUT": "GLUE*(?:<banned>|<not>(?=GLUE*(?:BREAK|$)))",
    "ANY_VERB": "<filler>*<other>",
    # The words that a rule is about: after "the words", in quotes, or bare
    "NAMED": "(?:<term|keywords|unit><filler|of>*<colon>?)",
    "QUOTES": "<quote>(?:(?:<comma><quote>)+<comma><and><quote>|(?:<comma|and><filler|term|of>*<quote>)*)",
    "BARE": "<other|document>{1,3}",
    "BARES": "BARE(?:<comma|and>{1,2}BARE(?=<comma|and|pause|prep|of|filler>|$))*",
    # Say RIGHT, not WRONG
    "SAY": "<say|call>|<use|include>(?=LEAD(?:<quote>|<term>))",
    "RIGHT": "(?:LEAD(?=<quote>)|<filler><term>|<always|term|of>*)(?P<right><quote>|BARE(?:<of>BARE)?|<reply|topic>)",
    "WRONG": "(?:LEAD(?=<quote>)|<say|call|use|is|term|of>*)(?P<words>QUOTES|BARE(?:<and>BARE)*)",
    # "emoji or tables"; "2 or 3 lines"
    "THINGS": "<thing|mark|unit|list>(?:<comma|and|stop|filler|of>*<thing|mark>)*",
    "COUNT": "(?:<number|one><and|prep>)?(?P<count><number|one>)(?P<unit><unit|term>)",
}


def parts_of(tokens: list[RuleWord]) -> str:
    """Return a letter for each word's part, so that the span of a match is a slice of the words."""
    return "".join(letter_of(token.part) for token in tokens)


@cache
def pattern(shape: str) -> re.Pattern[str]:
    names = re.compile("|".join(sorted(_GROUPS, key=len, reverse=True)))
    while names.search(shape):
        shape = names.sub(lambda name: f"(?:{_GROUPS[name[0]]})", shape)
    classes = re.sub(r"(?<!\?P)<([a-z|]+)>", lambda of: f"[{''.join(map(letter_of, of[1].split('|')))}]", shape)
    return re.compile(classes.replace(" ", ""))


def letter_of(part: str) -> str:
    return chr(0x100 + PARTS.index(part))
