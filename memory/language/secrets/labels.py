"""Find secrets that a name announces: "a senha é…", `API_KEY=…`, "login e senha: … / …"."""

import re
from collections.abc import Iterator

from memory.language.secrets.links import ASSIGNS, FROM, SPACE, links, states
from memory.language.secrets.names import IN_EVERY_LABEL, LABEL, LOGIN, PASSWORD
from memory.language.secrets.pairs import after_login, replaced, successors
from memory.language.secrets.values import NOT_A_VALUE, Claim, Span, looks_random, secret_at
from memory.language.secrets.words import is_familiar, is_remark

_NAMED_AFTER = re.compile(
    rf"(?i)(?<![^\s`*\"])([^\s`*\"<>]{{6,200}}+)[`*\"]?[ ](?:é|eh|como|is|as|est|comme)[ ]"
    rf"(?:(?:a|minha|nossa|the|my|our|le|mon)[ ])?(?:(?:nova|new|nouveau)[ ])?(?:{PASSWORD})(?![^\W_])"
)
_NAME_GOES_ON = re.compile(r"(?:_[A-Za-z0-9]{1,20}){1,3}(?=[\"']?[ ]?[=:])")
_LOGIN_BEFORE = re.compile(
    rf"(?i)\b(?:{LOGIN})[*_]?(?:[ ]?[:=][*_]?[ ]?|[ ](?:é[ ]|is[ ])?)(\S{{1,100}})"
    r"(?:[ ](?:e|and|et))?[\s/|-]{1,3}$"
)
_CHANGED = re.compile(
    r"(?i)\b(?:troquei|mudei|alterei|(?:troc|mud|alter)(?:amos|ou|aram)|changed|reset|set)(?:[ ]\S+){1,3}[ ]$"
)
_THEN_THE_NEW = re.compile(
    r"(?i)\S{1,100}+[ ](?:(?:e[ ])?(?:a[ ])?nova|(?:and[ ])?(?:the[ ])?new|(?:et[ ])?(?:le[ ])?nouveau)\b"
)
_HEADING = re.compile(
    r"(?i)\b(?:regras?|pol[ií]tica|dica|requisitos?|sobre|about|r[eè]gles?|politique)(?:[ ]d[eu]s?)?[ ]$"
)
_ONE_NAME = re.compile(r"[ ](\w{1,30})")


def labelled(text: str) -> Iterator[Span]:
    """Yield the values that follow a name such as "senha" or `API_KEY`, and any passwords given with them."""
    done = 0
    for label in LABEL.finditer(text) if IN_EVERY_LABEL.search(text.lower()) else ():
        if label.start() < done:
            continue
        spans = _values_after(text, label)
        if label["password"] or label["pair"] or (spans and label["short"]):
            spans += successors(text, spans[-1][1] if spans else label.end(), given=bool(spans))
        yield from spans
        done = spans[-1][1] if spans else done


def named_after(text: str) -> Iterator[Span]:
    """Yield the X of "X é a senha do banco", if X looks random enough to be a password."""
    for found in _NAMED_AFTER.finditer(text):
        if looks_random(found[1], shortest=6) and not NOT_A_VALUE.fullmatch(found[1]):
            yield found.span(1)


def _values_after(text: str, label: re.Match[str]) -> list[Span]:
    if rest := _NAME_GOES_ON.match(text, label.end()):
        # `PASSWORD_PROD` holds one and `PASSWORD_POLICY` does not, which only the value shows.
        sign = None if label["login"] else ASSIGNS.match(text, rest.end())
        span = sign and secret_at(text, sign.end(), Claim.NEAR if label["password"] else Claim.KEY)
        return [span] if span else []
    for link, plain in links(text, label.end()):
        if label.lastgroup in ("pair", "reversed", "login") and (spans := after_login(text, label, link, plain=plain)):
            return spans
        if label["login"]:
            continue
        if label["password"] and (spans := replaced(text, label, link)):
            return spans
        claim = None if link.re is FROM else _claim(text, label, link, plain=plain)
        if claim and (span := secret_at(text, link.end(), claim)):
            return [span]
    return []


def _claim(text: str, label: re.Match[str], link: re.Match[str], *, plain: bool) -> Claim | None:
    """Return how plainly `label` and `link` announce a secret after them, or None if they announce none."""
    before = text[max(0, label.start() - 120) : label.start()]
    adjacent = link.start() == label.end()
    in_a_name = before.endswith("_") or (label["variable"] or "").isupper()
    if adjacent and link.re is ASSIGNS and (link[1] == "=" or in_a_name):
        return Claim.ASSIGNED
    # In a list such as "login ana senha girassol", or on a command line, nothing but a space links the two.
    login = _LOGIN_BEFORE.search(before)
    listed = adjacent and (before.endswith(("--", "ENV ")) or bool(login and not is_remark(login[1])))
    if label["short"] and not listed:
        # "pass" is an everyday word too, except where it opens the line.
        opens_line = link.re is ASSIGNS and not before.rpartition("\n")[2].strip("*_ ")
        return (Claim.STATED if opens_line else Claim.KEY) if adjacent and states(link) else None
    if not label.lastgroup or (label["pair"] and label[0].isalpha()):
        return Claim.KEY
    if link.re is SPACE:
        stated = listed or bool(_THEN_THE_NEW.match(text, link.end()))
    else:
        # "Troquei a senha para…" gives one, and "mande a senha para…" does not.
        stated = states(link) or (link[0].strip() in ("para", "pra", "to") and bool(_CHANGED.search(before)))
    # "Senha gmail:" is a field, and "a regra de senha:" a heading.
    field = link.re is ASSIGNS and _ONE_NAME.fullmatch(text, label.end(), link.start())
    plain = plain or bool(field and label[0].lower() == "senha" and not is_familiar(field[1]))
    return Claim.STATED if plain and stated and not _HEADING.search(before) else Claim.NEAR
