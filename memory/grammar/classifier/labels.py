"""Find commands with no verb: a kind's name used as a heading, and the looser wordings that only suggest one."""

from itertools import takewhile

from memory.grammar.classifier.lexicon import NAME
from memory.grammar.classifier.parts import (
    INTRODUCERS,
    LIFESPANS,
    MOST_PARTS,
    CommandParts,
    Part,
    has_topic,
    is_introduced,
    kind_named,
    opens_an_order,
    read_parts,
    up_to_break,
    up_to_content,
)
from memory.grammar.classifier.scan import Scan
from memory.grammar.classifier.words import CLOSE, COLON, COMMA, DASH, HASH, NEWLINE, OPEN, QUERY
from memory.kinds import CANONICAL, Kind

_LONGEST_HEADING = 9


def find_label(scan: Scan, start: int, *, opens: bool) -> CommandParts | None:
    """Find a label such as "Lição:" at `start`. `opens` says that only other commands come before it."""
    parts = read_parts(scan, start + (scan.word(start) == HASH))
    name = next((part for part in parts if part.role == NAME), None)
    if name is None:
        return None
    if kind := kind_named(scan, up_to_break(scan, parts)):
        return _whole_clause(scan, start, kind, parts, opens=opens)
    return _part_of_clause(scan, start, scan.names[name.start], parts)


def _whole_clause(scan: Scan, start: int, kind: Kind, parts: list[Part], *, opens: bool) -> CommandParts | None:
    end = parts[-1].end
    mark, before = scan.word(end), scan.word(start - 1)
    # "Tom: …" may be calling a colleague.
    sure = scan.end_of(start, "ambiguous") != end
    if mark in (COLON, DASH) or scan.word(start) == HASH or (before, mark) == (OPEN, CLOSE):
        return CommandParts(start, end, kind, sure)
    if mark == QUERY:
        return None
    if (_is_qualified(parts) or (mark == NEWLINE and opens and end < scan.size)) and before != COMMA:
        return CommandParts(start, end, kind, sure)
    closes = before == DASH and start > 1 and all(map(scan.is_break, range(end, min(end + 3, scan.size))))
    return CommandParts(start, end, kind, sure=False) if closes else None


def _part_of_clause(scan: Scan, start: int, kind: Kind, parts: list[Part]) -> CommandParts | None:
    end = max(part.end for part in parts if part.role in (NAME, *LIFESPANS))
    if scan.word(start) == HASH or (start == 0 and scan.is_set_off(end)):
        return CommandParts(start, end, kind)
    end = max(part.end for part in parts if part.role in (NAME, *LIFESPANS, "qualifier"))
    if not has_topic(scan, end):
        return None
    # "Correção do bug: …" is more often news than a correction of the agent, and "lesson 4: …" is homework.
    doubtful = kind is Kind.CORRECTION or (scan.word(end).isdigit() and kind not in CANONICAL)
    return CommandParts(start, scan.end_of(end, "of") or end, kind, sure=not doubtful)


def _is_qualified(parts: list[Part]) -> bool:
    return any(part.role in ("qualifier", *LIFESPANS) for part in parts)


def guess_command(scan: Scan) -> CommandParts | None:
    """Find a wording that fits no shape and still seems to name a kind. It is never sure, so the person is asked."""
    for start in dict.fromkeys([*scan.clauses[:2], *scan.clauses[-2:]]):
        if not scan.asks(start) and start not in scan.quotations and (command := _filed_as(scan, start)):
            return command
    if not scan.clauses:
        return None
    if command := _buried_order(scan):
        return command
    opening = scan.preamble(scan.clauses[0])[-1]
    if scan.is_break(opening) and len(scan.clauses) > 1:
        opening = scan.clauses[1]
    return None if scan.asks(opening) else _heading(scan, opening) or _run_on(scan, opening)


def _filed_as(scan: Scan, start: int) -> CommandParts | None:
    """Find a command with an unknown or passive verb:

    "carimba isso como risco", "quero isso documentado como lição".
    """
    points = False
    for at in range(start, min(scan.clause_end(start), start + _LONGEST_HEADING)):
        if scan.end_of(at, "negation"):
            return None
        if (points and scan.end_of(at, "as")) or (scan.follows(at, "saved") and scan.end_of(at, *INTRODUCERS)):
            whole = up_to_break(scan, read_parts(scan, at))
            if kind := kind_named(scan, whole):
                return CommandParts(start, _past_break(scan, whole[-1].end), kind, sure=False)
        points |= bool(scan.end_of(at, "pointer"))
    return None


def _buried_order(scan: Scan) -> CommandParts | None:
    """Find an order with other words on both sides: "o portal caiu de novo salva como risco e me avisa"."""
    verbs = [at for at in range(scan.size) if scan.end_of(at, "save") and opens_an_order(scan, at)]
    for start in [] if scan.reports() else verbs[:2]:
        for at in range(start + 1, min(scan.clause_end(start), start + MOST_PARTS)):
            parts = up_to_content(scan, read_parts(scan, at)) if scan.end_of(at, *INTRODUCERS) else []
            if is_introduced(scan, parts) and (kind := kind_named(scan, parts)):
                return CommandParts(start, parts[-1].end, kind, sure=False, wraps=(scan.end_of(start, "save"), at))
    return None


def _heading(scan: Scan, start: int) -> CommandParts | None:
    """Find a few words and a colon, with a name among them: "uma lição que me custou caro: …"."""
    end = scan.clause_end(start)
    if scan.word(end) not in (COLON, DASH, NEWLINE) or end + 1 >= scan.size or end - start > _LONGEST_HEADING:
        return None
    if scan.end_of(start, "task") or any(scan.end_of(at, "negation") for at in range(start, end)):
        return None
    names = [at for at in range(start, end) if _is_plain_name(scan, at)]
    if names and (scan.word(end) == COLON or names[0] - start < 2):
        return CommandParts(start, end + 1, scan.names[names[0]], sure=False)
    return None


def _run_on(scan: Scan, start: int) -> CommandParts | None:
    """Find a label with no separator, or a weak one: "novo risco o forno pode parar", "correction! it's May"."""
    label = list(takewhile(lambda part: part.role in (NAME, "qualifier", *LIFESPANS), read_parts(scan, start)))
    name = next((part.start for part in label if _is_plain_name(scan, part.start)), None)
    if name is None or (end := label[-1].end) + 2 >= scan.size:
        return None
    shouted = scan.typed(start, end).isupper() and not scan.text.isupper()
    if shouted or scan.is_break(end) or _is_qualified(label) or scan.end_of(name, NAME) > name + 1:
        return CommandParts(start, _past_break(scan, end), scan.names[name], sure=False)
    return None


def _is_plain_name(scan: Scan, at: int) -> bool:
    return scan.end_of(at, NAME) > scan.end_of(at, "ambiguous")


def _past_break(scan: Scan, at: int) -> int:
    while at < scan.size and scan.is_break(at) and scan.word(at) != OPEN:
        at += 1
    return at
