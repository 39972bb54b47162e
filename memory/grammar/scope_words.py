"""Read words that say whom a rule is for: "vale pra todos os agentes", "só nesse projeto"."""

from typing import NamedTuple

from memory.asks import EntryReference, ToChange
from memory.language.phrases import folded, mentions, pattern
from memory.models import ALL, HERE, ME, Amendment, ScopeChange

_LONGEST = 160
_TARGETS = {
    "{every} {an_agent}s?": ScopeChange(agent=ALL),
    "{every} {a_project}": ScopeChange(project=ALL),
    "{every} {an_agent}s? {and} (?:{in_or_for} ?)?(?:{every} )?{a_project}": ScopeChange(agent=ALL, project=ALL),
    "{this_one} {a_project}": ScopeChange(project=HERE),
    "{me}": ScopeChange(person=ME),
}
_EVERYBODY = ScopeChange(agent=ALL, project=ALL, person=ALL)
_CLAUSE = (
    r"(?:{it_or_this_rule} )?(?=(?:{only}|{applies})\b)(?:{only} )?(?P<verb>{applies} )?(?:{only} )?"
    r"(?:{in_or_for} ?)?(?P<target>.+?)"
)
_NAMED = r"(?:{the} )?(?:(?P<project>{a_project}) |(?P<agent>{an_agent}) )?#?(?P<name>[\w.-]+)"


class Scoped(NamedTuple):
    words: str
    scope: ScopeChange
    is_plain: bool = True
    """False for a bare "vale pra todos", which may as well be about customers."""


def read_scope_change(text: str) -> ToChange | None:
    """Read a whole message that only says whom an entry is for: the one that it names, or else the last one."""
    words = folded(text).strip() if len(text) <= _LONGEST else ""
    if "?" in words or not (mentions("applies", words) or mentions("only", words)):
        return None
    opening = r"{preamble}(?:{article}(?:{a_rule} )?{mark}(?P<id>{usual_id}){mark}[\s,:]+)?"
    if not (found := pattern(opening + _CLAUSE + "{polite_end}").fullmatch(words)):
        return None
    typed = text.strip()
    scope = _scope_in(found["target"]) or _named(found["target"], typed[slice(*found.span("target"))])
    if not scope or (scope == _EVERYBODY and not found["verb"]):
        return None
    meant = EntryReference(typed[slice(*found.span("id"))]) if found["id"] else EntryReference(the_last=True)
    # No scope is "this one and that one too", so the nearest is offered, which takes the rule from nobody.
    wider = ScopeChange(**{part: ALL for part, name in scope if name}) if mentions("also", words) else scope
    return ToChange(by="grammar", meant=meant, amendment=Amendment(scope=wider), unread="" if wider == scope else typed)


def split_scope(text: str) -> Scoped:
    """Split a new rule from a closing clause that says whom it is for."""
    start = max(0, len(text) - _LONGEST)
    words = folded(text[start:])
    breaks = pattern(r"(?:[,;.!(—–]|\s-)\s*(?:{and} )?").finditer(words) if mentions("applies", words) else ()
    for gap in breaks:
        found = pattern(_CLAUSE + r"(?:,? {courtesy})*[\s.!)]*").fullmatch(words, gap.end())
        if found and found["verb"] and (scope := _scope_in(found["target"])) and (head := text[: start + gap.start()]):
            if mentions("also", found[0]) and ALL not in dict(scope).values():
                break
            return Scoped(head.rstrip(), scope, is_plain=scope != _EVERYBODY)
    return Scoped(text, ScopeChange())


def _scope_in(target: str) -> ScopeChange | None:
    if pattern("{everybody}").fullmatch(target):
        return _EVERYBODY
    return next((scope for template, scope in _TARGETS.items() if pattern(template).fullmatch(target)), None)


def _named(target: str, typed: str) -> ScopeChange | None:
    """Read "o projeto obra" or "o agente atlas". A name that comes with neither word would be a guess."""
    found = pattern(_NAMED).fullmatch(target)
    if not (found and (found["project"] or found["agent"])):
        return None
    name = typed[slice(*found.span("name"))]
    return ScopeChange(project=name) if found["project"] else ScopeChange(agent=name)
