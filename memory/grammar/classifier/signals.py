"""Tell a message's kind from how it is worded, when it has no command.

The wording of a signal is also the wording of much ordinary talk, so the rest of the message can speak against it:
a `joking` cue, `laughter` or `leisure` with no word about work, a wish for this `once` or one tied to an `occasion`,
`praise`, an `apology`, or a fault that leaves the agent `blameless`. A plain `liking` is at worst asked about. To be
clear, a lesson must also hold in `general` and not be mere `news`, and a handoff must have a `leftover`.
"""

import re
from dataclasses import dataclass

from memory.grammar.classifier.evidence import DOUBT, GRANT, find_evidence, is_negated
from memory.grammar.classifier.lexicon import WORK
from memory.grammar.classifier.patterns import PhraseMatch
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
    """Return a signal for each kind that the wording suggests, likeliest first."""
    if scan.ignored or scan.has_cue("joking"):
        return []
    clear: dict[Kind, bool] = {}
    at_work = scan.has_term(WORK)
    for cue in find_evidence(scan):
        kind = Kind.ESCALATION if cue.label == GRANT else Kind(cue.label.removesuffix(DOUBT))
        if at_work or kind is Kind.CORRECTION or cue.label == GRANT or not _is_about_leisure(scan, cue):
            clear[kind] = clear.get(kind, False) or not (cue.label.endswith(DOUBT) or _is_buried(scan, cue))
    signals = filter(None, (_weigh(scan, Signal(kind, is_clear)) for kind, is_clear in clear.items()))
    return sorted(signals, key=lambda signal: (not signal.clear, _PRECEDENCE.index(signal.kind)))


def _weigh(scan: Scan, signal: Signal) -> Signal | None:
    """Return `signal`, made unsure or dropped if the rest of the message speaks against it."""
    if _is_ruled_out(scan, signal):
        return None
    if scan.has_term("laughter") or _LAUGHING_FACE.search(scan.text):
        in_earnest = scan.has_term(WORK) or (signal.clear and signal.kind in _ABOUT_THE_AGENT)
        return Signal(signal.kind, clear=False) if in_earnest else None
    return Signal(signal.kind, signal.clear and not _is_in_doubt(scan, signal.kind))


def _is_ruled_out(scan: Scan, signal: Signal) -> bool:
    if signal.kind is Kind.PREFERENCE:
        return scan.has_cue("once") and not (scan.has_cue("liking") or _holds_beyond_now(scan))
    if signal.kind is not Kind.CORRECTION:
        return False
    if scan.has_cue("praise"):
        return not signal.clear or scan.has_cue("apology")
    return not signal.clear and scan.has_cue("apology") and not scan.has_cue("blame")


def _is_in_doubt(scan: Scan, kind: Kind) -> bool:
    match kind:
        case Kind.CORRECTION:
            return scan.has_cue("apology", "praise", "blameless")
        case Kind.PREFERENCE | Kind.ESCALATION:
            return scan.has_cue("once", "occasion") and not _holds_beyond_now(scan)
        case Kind.LESSON:
            return scan.has_cue("news") or not scan.has_cue("general", "moral", "mishap", "habit")
        case Kind.HANDOFF:
            return not scan.has_cue("leftover")
        case _:
            return False


def _is_buried(scan: Scan, cue: PhraseMatch) -> bool:
    """Tell whether `cue` stands far into a long message, where it is more often a detail of a task."""
    return scan.size > _LONG_MESSAGE and cue.start > _LONG_MESSAGE // 2


def _holds_beyond_now(scan: Scan) -> bool:
    return scan.has_cue("standing", "habit") or is_for_a_time(scan.text)


def _is_about_leisure(scan: Scan, cue: PhraseMatch) -> bool:
    return any(scan.end_of(at, "leisure") for at in range(cue.start, min(cue.end + _LONGEST_OBJECT, scan.size)))


def find_verdict(scan: Scan) -> Verdict:
    """Tell a grant from a limit. Words that have both count as a grant, so that they get a grant's care."""
    grants = scan.cues([GRANT])
    # "Não pode mandar nada sem me avisar" contains a grant's words, inside a limit.
    limited = {at for cue in scan.cues([Kind.ESCALATION]) for at in range(cue.start + 1, cue.end)}
    granted = any(cue.start not in limited and not is_negated(scan, cue) for cue in grants)
    return Verdict.AUTHORIZE if granted else Verdict.REQUIRE_ESCALATION
