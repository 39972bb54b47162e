"""Implicit signals: what a message is, judging by how it is worded.

Besides a kind's own cues there are `grant` ("pode decidir sozinho"), which is an escalation that authorizes, and
`reported` ("ele disse que"), after which the words are somebody else's.
"""

from dataclasses import dataclass

from memory.kinds import Kind, Verdict
from memory.rules.classifier.patterns import Match
from memory.rules.classifier.scan import Scan

_GRANT = "grant"
_DOUBT = "?"
# When cues of two kinds are equally clear, the narrower kind wins: "a partir de agora me consulta antes" is an
# escalation, although it opens as a preference does.
_PRECEDENCE = (
    Kind.ESCALATION,
    Kind.LESSON,
    Kind.CORRECTION,
    Kind.DECISION,
    Kind.HANDOFF,
    Kind.AGENT_DECISION,
    Kind.CALIBRATION,
    Kind.TONE,
    Kind.PREFERENCE,
    Kind.DEPENDENCY,
    Kind.RISK,
    Kind.GAP,
)
_LABELS = {label: kind for kind in _PRECEDENCE for label in (kind.value, kind.value + _DOUBT)}


@dataclass(frozen=True, slots=True)
class Signal:
    kind: Kind
    clear: bool


def find_signals(scan: Scan) -> list[Signal]:
    """One for each kind that the wording suggests, likeliest first."""
    if scan.ignored or any("laughter" in terms for terms in scan.terms):
        return []
    reported: dict[int, int] = {}
    for cue in scan.cues(["reported"]):
        if not scan.follows(cue.start, "speaker"):
            reported.setdefault(scan.sentence_start(cue.start), cue.end)
    clear: dict[Kind, bool] = {}
    for cue in scan.cues({*_LABELS, _GRANT}):
        if cue.start < reported.get(scan.sentence_start(cue.start), scan.size) and _is_asserted(scan, cue):
            kind = _LABELS.get(cue.label, Kind.ESCALATION)
            clear[kind] = clear.get(kind, False) or not cue.label.endswith(_DOUBT)
    ranked = sorted(clear, key=lambda kind: (not clear[kind], _PRECEDENCE.index(kind)))
    return [Signal(kind, clear[kind]) for kind in ranked]


def _is_asserted(scan: Scan, cue: Match) -> bool:
    if scan.follows(cue.start, "supposing") or (_is_negated(scan, cue) and cue.label != _GRANT):
        return False
    # "Pode sempre mandar em PDF?" is a polite order, not a question.
    opening = scan.preamble(scan.sentence_start(cue.start))[-1]
    return not scan.asks(cue.end - 1) or (cue.label != _GRANT and bool(scan.end_of(opening, "request")))


def _is_negated(scan: Scan, cue: Match) -> bool:
    return scan.follows(cue.start, "negation")


def find_verdict(scan: Scan) -> Verdict:
    """Any grant makes it an authorization, even beside a limit, so that it gets the care that grants need."""
    grants = scan.cues([_GRANT])
    # "Não pode mandar nada sem me avisar" contains a grant's words, inside a limit.
    limited = {at for cue in scan.cues([Kind.ESCALATION]) for at in range(cue.start + 1, cue.end)}
    granted = any(cue.start not in limited and not _is_negated(scan, cue) for cue in grants)
    return Verdict.AUTHORIZE if granted else Verdict.REQUIRE_ESCALATION
