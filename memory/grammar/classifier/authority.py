"""Tell whether words only limit an agent, or may give it more autonomy.

No list of phrases can tell every grant, so this errs towards asking an owner, and it is not the only guard: what an
agent recorded is served as its own note whatever it says. Quotation and reported speech excuse nothing here.

    licence     a permission by itself            limit       asking first, with no "me" in it
    may         a modal, beside `unchecked`       unchecked   alone, or with nobody asked
    waiver      no need, beside `oversight`       oversight   asking, approval or review
    leeway      an exception, or any other word that a plain limit has no use for
    scope       opens a clause that only says when a limit holds, or why
    ban         forbids what the rest of its clause says
"""

import re
from collections.abc import Iterable

from memory.grammar.classifier.evidence import GRANT
from memory.grammar.classifier.patterns import PhraseMatch
from memory.grammar.classifier.scan import Scan
from memory.grammar.classifier.signals import find_verdict
from memory.grammar.end_dates import may_name_an_end, sounds_temporary
from memory.kinds import Kind, Verdict
from memory.language.calendar import is_a_day

_PAIRS = (("may", "unchecked"), ("waiver", "oversight"))
_LIMITS = (Kind.ESCALATION, "limit")
_QUOTING = re.compile(r"""["“”«»`>]|(?<!\w)['‘]|['’](?!\w)""")


def unquoted(text: str) -> str:
    return _QUOTING.sub(" ", text)


def grants(scan: Scan) -> bool:
    return _permits(scan) or _makes_an_exception(scan)


def seems_to_grant(scan: Scan) -> bool:
    """Tell whether a person's words, which set no limit, permit something: in so many words, or for a while.

    "Durante a feira pode responder" has no word for autonomy, but is as wrong to serve for ever as if it had.
    """
    if scan.cues(_LIMITS):
        return False
    if any(_is_for_the_hearer(scan, cue) for cue in _affirmed(scan, "may")) and may_name_an_end(scan.text):
        return True
    return _permits(scan) or (bool(_affirmed(scan, "unchecked")) and sounds_temporary(scan.text))


def _is_for_the_hearer(scan: Scan, modal: PhraseMatch) -> bool:
    """Tell "você pode", "pode" and "nas férias pode" from "o cliente pode"."""
    start = max(at for at in scan.clauses if at <= modal.start)
    if modal.start in scan.preamble(start) or scan.follows(modal.start, "you"):
        return True
    return sounds_temporary(before := scan.typed(start, modal.start)) or is_a_day(before)


def _permits(scan: Scan) -> bool:
    return bool(_affirmed(scan, GRANT, "licence")) or any(
        _sentences(scan, _affirmed(scan, first)) & _sentences(scan, scan.cues([second])) for first, second in _PAIRS
    )


def plainly_grants(scan: Scan) -> bool:
    """Tell whether a person's words give a permission, with no denial before it as in "ninguém pode pagar sozinho"."""
    return find_verdict(scan) is Verdict.AUTHORIZE and bool(_affirmed(scan, GRANT))


def closing_limit(scan: Scan) -> str:
    """Return the words from the first clause that forbids something, as in "…, mas nunca assine sem mim"."""
    limits = _positions(scan.cues(_LIMITS))
    for start in scan.clauses[1:]:
        opening = scan.preamble(start)[-1]
        forbids = scan.end_of(opening, "negation") or not limits.isdisjoint(range(start, scan.clause_end(start)))
        if forbids and opening < scan.size:
            return scan.text[scan.tokens[opening].start :]
    return ""


def only_limits(scan: Scan) -> bool:
    """Tell whether each clause sets a limit or says when one holds, with no exception, permission or denial."""
    limits = scan.cues(_LIMITS)
    inside = _positions(limits)
    if not scan.clauses or grants(scan) or {*map(scan.sentence_start, scan.clauses)} - _sentences(scan, limits):
        return False
    scoping = {scan.clause_end(cue.start) for cue in scan.cues(["scope"])}
    if not {*map(scan.clause_end, scan.clauses)} <= scoping | {*map(scan.clause_end, inside)}:
        return False
    hedges = [cue.start for cue in scan.cues(["leeway", "may", "waiver"])]
    hedges += [at for at in range(scan.size) if scan.end_of(at, "negation")]
    return inside.issuperset(hedges)


def _makes_an_exception(scan: Scan) -> bool:
    """Tell whether a limit comes with an exception, as in "ask before restarting, unless it is night"."""
    inside = _positions(scan.cues(_LIMITS))
    return scan.has_cue("oversight", *_LIMITS) and any(cue.start not in inside for cue in scan.cues(["leeway"]))


def _positions(cues: Iterable[PhraseMatch]) -> set[int]:
    return {at for cue in cues for at in range(cue.start, cue.end)}


def _affirmed(scan: Scan, *labels: str) -> list[PhraseMatch]:
    """Return the cues with no negation before them in their clause, and no ban anywhere in it."""
    denied_from: dict[int, int] = {}
    for at in reversed(range(scan.size)):
        if scan.end_of(at, "negation"):
            denied_from[scan.clause_end(at)] = at
    denied_from |= {
        scan.clause_end(ban.start): -1 for ban in scan.cues(["ban"]) if not scan.follows(ban.start, "negation")
    }
    return [cue for cue in scan.cues(labels) if denied_from.get(scan.clause_end(cue.start), cue.start) >= cue.start]


def _sentences(scan: Scan, cues: Iterable[PhraseMatch]) -> set[int]:
    return {scan.sentence_start(cue.start) for cue in cues}
