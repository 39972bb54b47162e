"""Find the cues of a message that the person really means, and what they add up to.

Most ways of saying something are two ideas in any order and at any distance: "o frete é por caixa, você calculou por
quilo" has a `blame` and a `contrast`. The vocabulary lists each idea once, and `_PAIRS` says what two of them make.

    blame       something the agent did          contrast     it is otherwise
    denial      an opening "no"                  fault        a word for wrong
    gate        the owner's say                  condition    when it is needed
    standing    from now on                      habit        always, or every week
    taste       a like or dislike                instruction  an order or a wish
    blocked     work cannot go on                awaited      what it waits for
    mishap      something went badly             moral        what to do instead
    leftover    unfinished work                  later        the day's end, or the next one
    maxim       "always" and an order            manner       a wish that may be lasting
    matter      a word about work                fact         how things are
    output      a word about what agents write   hesitation   an opening "wait"

Some ideas are enough for a question by themselves, in a sentence that is not about `today`:

    norm        how things must always be        duty         who does what
    custom      how things are here              turning      a decision in passing
    ban         something is forbidden
    requirement "invoices must…", where that opens the message; further on it is mostly a detail of a task

After a `reported` cue ("ele disse que", "imagina se"), the words are somebody else's or nobody's. A clause that opens
with a `bystander` ("ela nunca sai sem me avisar") is about that person. A `complaint` ("resposta ruim") is a
correction only when the message says nothing else, since nothing but the last answer can then be meant.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence

from memory.grammar.classifier.content import is_bare
from memory.grammar.classifier.patterns import PhraseMatch
from memory.grammar.classifier.scan import Scan
from memory.grammar.classifier.words import COLON
from memory.kinds import NAMEABLE, Kind

GRANT = "grant"
"""An escalation that authorizes: "pode decidir sozinho"."""
DOUBT = "?"

_PAIRS = (
    ("blame", "fault", "correction"),
    ("blame", "denial", "correction"),
    ("blame", "contrast", "correction?"),
    ("blame", "fact", "correction?"),
    ("denial", "contrast", "correction?"),
    ("denial", "fact", "correction?"),
    ("hesitation", "blame", "correction?"),
    ("hesitation", "contrast", "correction?"),
    ("hesitation", "fact", "correction?"),
    ("gate", "condition", "escalation?"),
    ("taste", "output", "preference"),
    ("taste", "matter", "preference?"),
    ("standing", "taste", "preference"),
    ("standing", "instruction", "preference"),
    ("maxim", "matter", "preference"),
    ("habit", "instruction", "preference?"),
    ("manner", "matter", "preference?"),
    ("standing", "matter", "preference?"),
    ("blocked", "awaited", "dependency?"),
    ("mishap", "moral", "lesson?"),
    ("leftover", "later", "handoff?"),
)
_LASTING = {
    "norm": "preference?",
    "requirement": "preference?",
    "duty": "preference?",
    "ban": "preference?",
    "custom": "correction?",
    "turning": "decision?",
}
_IDEAS = frozenset(idea for *ideas, _ in _PAIRS for idea in ideas).union(_LASTING)
_VERDICTS = frozenset({GRANT, *NAMEABLE, *(kind + DOUBT for kind in NAMEABLE)})
# Other people do decide things, hold work up and get taken for somebody else, so the other kinds are not here.
_ONES_OWN = frozenset({GRANT, "gate", "taste", "standing", "habit", "manner", "norm"}).union(
    *((kind, kind + DOUBT) for kind in (Kind.ESCALATION, Kind.PREFERENCE, Kind.LESSON, Kind.GAP))
)
_FARTHEST_APART = 24
_MOST_NEIGHBOURS = 8


def find_evidence(scan: Scan) -> list[PhraseMatch]:
    """Return the evidence in a message, as matches labelled `<kind>`, `<kind>?` or `grant`."""
    meant: dict[str, list[PhraseMatch]] = {}
    for cue in _meant(scan):
        meant.setdefault(cue.label, []).append(cue)
    found = [cue for label, cues in meant.items() if label in _VERDICTS for cue in cues]
    for first, second, label in _PAIRS:
        found += [cue._replace(label=label) for cue in meant.get(first, ()) if _is_near(cue, meant.get(second, ()))]
    found += _lasting(scan, meant)
    complaints = [cue for cue in scan.cues(["complaint"]) if not is_negated(scan, cue)]
    if complaints and is_bare(scan) and not scan.asks(complaints[0].start):
        found.append(complaints[0]._replace(label=Kind.CORRECTION))
    return found


def is_negated(scan: Scan, cue: PhraseMatch) -> bool:
    return scan.follows(cue.start, "negation")


def _lasting(scan: Scan, meant: Mapping[str, list[PhraseMatch]]) -> Iterator[PhraseMatch]:
    passing = {scan.sentence_start(cue.start) for cue in scan.cues(["today"])}
    for idea, label in _LASTING.items():
        for cue in meant.get(idea, ()):
            is_in_place = idea != "requirement" or cue.start in scan.preamble(0)
            if is_in_place and (idea == "turning" or scan.sentence_start(cue.start) not in passing):
                yield cue._replace(label=label)


def _meant(scan: Scan) -> Iterator[PhraseMatch]:
    reported: dict[int, PhraseMatch] = {}
    for cue in scan.reports():
        reported.setdefault(scan.sentence_start(cue.start), cue)
    about_others = {scan.clause_end(cue.start) for cue in scan.cues(["bystander"])}
    for cue in scan.cues(_VERDICTS | _IDEAS):
        report = reported.get(scan.sentence_start(cue.start))
        if not _is_asserted(scan, cue) or (cue.label in _ONES_OWN and scan.clause_end(cue.start) in about_others):
            continue
        if report is None or cue.start < report.end:
            yield cue
        elif _is_past(scan, report, cue):
            yield cue._replace(label=cue.label + DOUBT) if cue.label + DOUBT in _VERDICTS else cue


def _is_past(scan: Scan, report: PhraseMatch, cue: PhraseMatch) -> bool:
    """Tell whether `cue` comes after reported speech has ended: past a comma, unless a colon opened a quotation."""
    quotes = COLON in (scan.word(report.end - 1), scan.word(report.end))
    return not quotes and cue.start >= scan.clause_end(min(report.end + 1, scan.size))


def _is_asserted(scan: Scan, cue: PhraseMatch) -> bool:
    if scan.is_under(cue.start, "supposing"):
        return False
    if is_negated(scan, cue) and cue.label not in (GRANT, "matter", "output"):
        return False
    if not scan.asks(cue.end - 1) or cue.label == "condition":
        return True
    # "Pode sempre mandar em PDF?" is a polite order, and "de onde você tirou isso?" a reproach.
    opening = scan.preamble(scan.sentence_start(cue.start))[-1]
    return cue.label != GRANT and bool(scan.end_of(opening, "request") or scan.end_of(cue.start, "reproach"))


def _is_near(cue: PhraseMatch, others: Sequence[PhraseMatch]) -> bool:
    """Tell whether one of `others`, which are in order, stands near `cue` and says something of its own."""
    at = bisect_left(others, cue)
    return any(
        abs(other.start - cue.start) <= _FARTHEST_APART and (other.start, other.end) != (cue.start, cue.end)
        for other in others[max(0, at - _MOST_NEIGHBOURS) : at + _MOST_NEIGHBOURS]
    )
