"""Find passwords that come second under one label: after a login, or after the password that they replace."""

import re
from collections.abc import Iterator

from memory.language.secrets.links import FROM, SPACE, links, states
from memory.language.secrets.names import LABEL
from memory.language.secrets.values import VALUE, Claim, Span, looks_random, secret_at
from memory.language.secrets.words import is_familiar, is_remark

_LOGIN_THEN = re.compile(
    r"""(?P<whole>(?P<name>[\w.@+\\-]{1,100}+)|<mailto:[^<>\s]{1,200}>|[`"'*][^\s`"'*]{1,100}[`"'*])
        (?:(?P<mark>[ ]?[/|][ ]?|:(?!//)|[ ][-–—:][ ])|(?P<word>[ ](?:e|and|et)[ ]|[,;][ ]?|[ ]?\n)|[ ])""",
    re.VERBOSE,
)
_LONG_WORD = re.compile(r"[A-Za-z].{5}")
_CHANGE = re.compile(r"(?i)\b(?:mud|tro[cq]|alter|rotat|pass(?:ou|[eé]e?\b)|chang|updat|reset|switch|went|modifi)")
_ONE_WORD_TO = re.compile(r"(?i)([^\W\d]{1,40}|\d{4,40})[ ](?:para|pra|to|à|en)[ ](?!\1\b)")
_TO = re.compile(
    r"(?i)[`\"'”*]?(?:[ ](?P<to>para|pra|por|to|[àa]|en|par|pour|->|-&gt;|=>|=&gt;|→)|,?[ ](?:ou|or|e|and|et|/))[ ]"
)
_FROM_BEFORE = re.compile(r"(?i)\b(?:de|from)[ ]\S+$")
# Words that stand for the password once it has been named: "a *nova* é…", "*now it's*…", "e *a do* banco é…".
_STAND_IN = re.compile(
    r"(?i)\b(?:(?P<new>nov[ao]|atual|certa|correta|(?:new|current|right|correct)(?:[ ]one)?|nouveau|nouvel(?:le)?)"
    r"|antiga|antes|old[ ]one|ancien|agora|now|maintenant|d[eé]sormais|it(?=['’]s|[ ]is)|[ae](?=[ ]d[aeo][ ])|celui"
    r")(?:[ ]it)?\b|(?:,|\be)(?=[ ](?:é|c['’]est|virou|ficou|passou a ser)[ ])"
)
_STAND_IN_REACH = 100
_LAST_WORD = re.compile(r"\S{1,100}+(?:$|(?<=[,.;]))", re.MULTILINE)


def after_login(text: str, label: re.Match[str], link: re.Match[str], *, plain: bool) -> list[Span]:
    """Find the password in "ana / Tr0cad1lho", or both halves where the first may be the password."""
    first = None if link.re is FROM else _LOGIN_THEN.match(text, link.end())
    if not first or (not first["mark"] and (label["login"] or is_remark(first["name"] or ""))):
        return []
    stated = plain and not label["login"] and (first["mark"] or (first["word"] and link.re is not SPACE))
    if not (span := secret_at(text, first.end(), Claim.STATED if stated else Claim.NEAR)):
        return []
    # With no word for a password, as in "login: ana / X", the second half may be anything: "acesso: 24h / 7dias".
    if label["login"] and not (plain and _LONG_WORD.match(text[span[0] : span[1]])):
        return []
    name = first["name"] or ""
    if label["reversed"] or (label["pair"] and looks_random(name, shortest=4) and "@" not in name):
        return [first.span("whole"), span]
    return [span]


def replaced(text: str, label: re.Match[str], link: re.Match[str]) -> list[Span]:
    """Find the old password in "a senha mudou de X para Y"."""
    if link.re is not FROM or not _CHANGE.search(text, max(0, label.start() - 30), link.start()):
        return []
    word = _ONE_WORD_TO.match(text, link.end())
    if word and not is_familiar(word[1]) and secret_at(text, word.end(), Claim.STATED):
        return [word.span(1)]
    value = VALUE.match(text, link.end())
    span = secret_at(text, link.end(), Claim.STATED if value and value.lastgroup != "bare" else Claim.NEAR)
    return [span] if span and _TO.match(text, span[1]) else []


def successors(text: str, at: int, *, given: bool) -> Iterator[Span]:
    """Yield the passwords that follow with no label of their own. `given` says that one has come before."""
    while span := (given and _next_in_line(text, at)) or _stood_for(text, at, given=given):
        yield span
        at, given = span[1], True


def _next_in_line(text: str, at: int) -> Span | None:
    if not (link := _TO.match(text, at)):
        return None
    # "X para Y" gives a new password after "de", and otherwise says whom X is for.
    changed = link["to"] and (not link["to"].isalpha() or _FROM_BEFORE.search(text, max(0, at - 60), at))
    return secret_at(text, link.end(), Claim.STATED if changed else Claim.NEAR)


def _stood_for(text: str, at: int, *, given: bool) -> Span | None:
    for word in _STAND_IN.finditer(text, at, at + _STAND_IN_REACH):
        if "\n\n" in text[at : word.start()] or any(
            not each["login"] for each in LABEL.finditer(text, at, word.start())
        ):
            break
        for link, plain in links(text, word.end()):
            if not plain or link.re is FROM:
                continue
            if states(link):
                stated = given or bool(word["new"])
            elif _LAST_WORD.match(text, link.end()):
                stated = given and bool(word["new"])
            elif given or word["new"]:
                stated = False
            else:
                continue
            if span := secret_at(text, link.end(), Claim.STATED if stated else Claim.NEAR):
                return span
    return None
