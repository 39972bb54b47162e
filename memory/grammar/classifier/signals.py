"""Implicit signals: what a message is, judging by how it is worded.

The wording of a signal is also the wording of much ordinary talk, so the rest of the message can speak against it:
a `joking` cue, `laughter` or `leisure` with no word about work, a wish for this `once` or one tied to an `occasion`,
`praise`, an `apology`, or a fault that leaves the agent `blameless`. A plain `liking` is at worst asked about. To be
clear, a lesson must also hold in `general` and not be mere `news`, and a handoff must have a `leftover`.
"""

import re
from dataclasses import dataclass

from memory.grammar.classifier.evidence import DOUBT, GRANT, find_evidence, is_negated
from memory.grammar.classifier.lexicon import WORK
from memory.grammar.classifier.patterns import Match
from memory.grammar.classifier.scan import Scan
from memory.grammar.end_dates import is_for_a_time
from memory.kinds import Kind, Verdict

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
# What these say is about the agent's conduct, whatever the subject.
_ABOUT_THE_AGENT = (Kind.CORRECTION, Kind.ESCALATION)
_LONGEST_OBJECT = 5
_LONG_MESSAGE = 36
# Emoji leave no token, so the vocabulary cannot list these.
_LAUGHING_FACE = re.compile(r"[😂🤣😆😹😜]|:(?:joy|joy_cat|rofl|rolling_on_the_floor_laughing|laughing):")


@dataclass(frozen=True, slots=True)
class Signal:
    kind: Kind
    clear: bool


def find_signals(scan: Scan) -> list[Signal]:
    """One for each kind that the wording suggests, likeliest first."""
    if scan.ignored or scan.hints("joking"):
        return []
    clear: dict[Kind, bool] = {}
    at_work = scan.has(WORK)
    for cue in find_evidence(scan):
        kind = Kind.ESCALATION if cue.label == GRANT else Kind(cue.label.removesuffix(DOUBT))
        if at_work or kind is Kind.CORRECTION or cue.label == GRANT or not _is_about_leisure(scan, cue):
            clear[kind] = clear.get(kind, False) or not (cue.label.endswith(DOUBT) or _is_buried(scan, cue))
    signals = filter(None, (_weigh(scan, Signal(kind, is_clear)) for kind, is_clear in clear.items()))
    return sorted(signals, key=lambda signal: (not signal.clear, _PRECEDENCE.index(signal.kind)))


def _weigh(scan: Scan, signal: Signal) -> Signal | None:
    """What is left of `signal` once the rest of the message has been heard."""
    if _is_ruled_out(scan, signal):
        return None
    if scan.has("laughter") or _LAUGHING_FACE.search(scan.text):
        in_earnest = scan.has(WORK) or (signal.clear and signal.kind in _ABOUT_THE_AGENT)
        return Signal(signal.kind, clear=False) if in_earnest else None
    return Signal(signal.kind, signal.clear and not _is_in_doubt(scan, signal.kind))


def _is_ruled_out(scan: Scan, signal: Signal) -> bool:
    if signal.kind is Kind.PREFERENCE:
        return scan.hints("once") and not (scan.hints("liking") or _holds_beyond_now(scan))
    if signal.kind is not Kind.CORRECTION:
        return False
    if scan.hints("praise"):
        return not signal.clear or scan.hints("apology")
    return not signal.clear and scan.hints("apology") and not scan.hints("blame")


def _is_in_doubt(scan: Scan, kind: Kind) -> bool:
    match kind:
        case Kind.CORRECTION:
            return scan.hints("apology", "praise", "blameless")
        case Kind.PREFERENCE | Kind.ESCALATION:
            return scan.hints("once", "occasion") and not _holds_beyond_now(scan)
        case Kind.LESSON:
            return scan.hints("news") or not scan.hints("general", "moral", "mishap", "habit")
        case Kind.HANDOFF:
            return not scan.hints("leftover")
        case _:
            return False


def _is_buried(scan: Scan, cue: Match) -> bool:
    """Far into a long message, it is more often a detail of a task than a reason to keep all of it."""
    return scan.size > _LONG_MESSAGE and cue.start > _LONG_MESSAGE // 2


def _holds_beyond_now(scan: Scan) -> bool:
    return scan.hints("standing", "habit") or is_for_a_time(scan.text)


def _is_about_leisure(scan: Scan, cue: Match) -> bool:
    return any(scan.end_of(at, "leisure") for at in range(cue.start, min(cue.end + _LONGEST_OBJECT, scan.size)))


def find_verdict(scan: Scan) -> Verdict:
    """Any grant makes it an authorization, even beside a limit, so that it gets the care that grants need."""
    grants = scan.cues([GRANT])
    # "Não pode mandar nada sem me avisar" contains a grant's words, inside a limit.
    limited = {at for cue in scan.cues([Kind.ESCALATION]) for at in range(cue.start + 1, cue.end)}
    granted = any(cue.start not in limited and not is_negated(scan, cue) for cue in grants)
    return Verdict.AUTHORIZE if granted else Verdict.REQUIRE_ESCALATION
