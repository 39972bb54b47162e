"""The grammar of explicit commands.

A command is an unbroken run of command words at the start of a clause, in one of these shapes:

    order        [request] verb [pointer] [as|in] name    "pode salvar isso como lição", "log a risk"
    wrapping     verb CONTENT (as|in) name                "add the late permit to the risk register"
    statement    statement [article] name                 "isso é uma decisão", "on a un gap"
    label        [qualifier] name [topic] separator       "RISCO:", "lição sobre prazos —"
    bare order   verb [pointer]                           "guarda isso", which names no kind

The verbs of `save` are about keeping things. Those of `put` ("add", "coloca") have many other uses, so they need
more evidence. Those of `remember` need none, but seldom name a kind.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from memory.kinds import Kind
from memory.rules.classifier.lexicon import NAME
from memory.rules.classifier.scan import AGENT, Scan
from memory.rules.classifier.tokens import BREAKS, CLOSE, COLON, COMMA, DASH, HASH, NEWLINE, OPEN, QUERY, STOP

_VERBS = ("remember", "save", "put")
_LIFESPANS = ("strategic", "tactical")
_INTRODUCERS = ("as", "in")
# "A" and "as" are articles in one language and introducers in another; an article is the weaker evidence.
_GLUE = ("article", *_INTRODUCERS)
_ASIDES = (*_LIFESPANS, "courtesy", "aside", "tag", AGENT)
# Of two parts of the same length, the earlier here wins.
_PARTS = (NAME, "memory", *_LIFESPANS, "pointer", *_GLUE, "qualifier", "filler", "courtesy", "aside", AGENT)
_MOST_PARTS = 14
_LONGEST_TOPIC = 6


@dataclass(frozen=True, slots=True)
class Command:
    start: int
    end: int
    kind: Kind | None = None
    sure: bool = True
    negated: bool = False
    wraps: tuple[int, int] | None = None
    """The content, when it stands inside the command."""


class _Part(NamedTuple):
    role: str
    start: int
    end: int


def find_commands(scan: Scan) -> list[Command]:
    """The commands of a message, in order. What follows one that names its kind is content, whatever it says."""
    commands: list[Command] = []
    done = 0
    for start in scan.clauses:
        command = _command_at(scan, start, follows_command=start == done) if start >= done else None
        if command and not _is_content(scan, command := _widen(scan, command, done), commands):
            commands.append(command)
            done = command.end
    if not any(command.kind for command in commands):
        commands += [_widen(scan, command, done) for command in _unpunctuated(scan, done)][:1]
    return commands


def _is_content(scan: Scan, command: Command, earlier: list[Command]) -> bool:
    named = next((each for each in earlier[:3] if each.kind and not each.negated), None)
    if named is None:
        return False
    if command.start == earlier[-1].end and not command.kind and command.end == scan.size:
        return command.negated
    repeats_it = command.kind == named.kind or (
        not command.kind and scan.sentence_start(command.start) == command.start
    )
    return command.negated or not repeats_it or command.end < scan.size


def _command_at(scan: Scan, start: int, *, follows_command: bool) -> Command | None:
    for at in reversed(scan.preamble(start)):
        command = _order(scan, at) or _statement(scan, at) or _label(scan, at, opens=follows_command)
        if command:
            return replace(command, start=start)
    return None


def _unpunctuated(scan: Scan, done: int) -> Iterator[Command]:
    """A closing command that no punctuation sets off: "o portal cai às sextas salva como lição", "… #risco"."""
    for at in range(max(done, scan.size - 2 * _MOST_PARTS, 1), scan.size):
        if scan.word(at) == HASH and scan.end_of(at + 1, NAME) and set(scan.words[at::2]) == {HASH}:
            yield Command(at, scan.end_of(at + 1, NAME), scan.names[at + 1])
        elif scan.end_of(at, "save") and not any(scan.follows(at, term) for term in ("subject", "negation", *_GLUE)):
            command = _order(scan, at)
            introduced = command and any(scan.end_of(each, *_INTRODUCERS) for each in range(at, command.end))
            if command and command.kind and introduced and not command.wraps and not scan.asks(at):
                yield from [command] if _widen(scan, command, done).end == scan.size else []


def _order(scan: Scan, start: int) -> Command | None:
    at, negated, requested = start, False, False
    for _ in range(_MOST_PARTS):
        lead = scan.end_of(at, "request", "negation", "courtesy")
        verb = max(_VERBS, key=lambda term: scan.end_of(at, term))
        # "Não esquece de" is a verb by itself, and only a request when another verb follows.
        if not lead or (scan.end_of(at, verb) >= lead and not scan.end_of(lead, "save", "put")):
            break
        negated |= lead == scan.end_of(at, "negation")
        requested |= lead == scan.end_of(at, "request")
        at = lead
    if not (after := scan.end_of(at, verb)):
        return None
    negated |= bool(scan.end_of(after, "refusal"))
    parts = _parts(scan, scan.end_of(after, "refusal") or after)
    if negated:
        about_memory = scan.end_of(after, "refusal") or any(part.role in (NAME, "pointer", "memory") for part in parts)
        return Command(start, scan.clause_end(at), negated=True) if about_memory or scan.is_break(after) else None
    command = _named_order(scan, start, verb, parts) or _wrapping(scan, start, verb, after)
    if command:
        return command
    return None if scan.asks(at) and not requested else _bare_order(scan, start, verb, after, parts)


def _named_order(scan: Scan, start: int, verb: str, parts: list[_Part]) -> Command | None:
    whole = _up_to_break(scan, parts)
    if kind := _kind(scan, whole):
        end = whole[-1].end
        # "Manda as decisões" asks for them.
        files_it = _is_introduced(scan, whole) or whole[0].role == "pointer" or scan.word(end) in (COLON, DASH, COMMA)
        return Command(start, end, kind) if verb != "put" or files_it or scan.size > end + 1 else None
    anchors = [count for count, part in enumerate(parts, 1) if part.role in (NAME, *_LIFESPANS)]
    parts = parts[: max(anchors, default=0)]
    if not (kind := _kind(scan, parts)):
        return None
    end = parts[-1].end
    roles = {part.role for part in parts}
    if linked := scan.end_of(end, "that"):
        return Command(start, linked, kind)
    if (
        (_is_introduced(scan, parts) and "in" not in roles)
        or (verb == "save" and not scan.end_of(end, "in"))
        or _has_topic(scan, end)
    ):
        return Command(start, scan.end_of(end, "of") or end, kind)
    if "in" in roles and not scan.end_of(end, "of"):
        return Command(start, end, kind)
    return Command(start, scan.end_of(end, "of"), kind, sure=False) if scan.end_of(end, "of") else None


def _wrapping(scan: Scan, start: int, verb: str, after: int) -> Command | None:
    # Only the opening clauses are tried, since each try reads to the end of the sentence.
    if start > _MOST_PARTS or verb == "remember":
        return None
    for at in range(after + 1, scan.size):
        if scan.word(at) in (STOP, QUERY, NEWLINE, COLON):
            break
        whole = _up_to_break(scan, _parts(scan, at)) if scan.end_of(at, *_INTRODUCERS) else []
        if (kind := _kind(scan, whole)) and (verb == "save" or _is_introduced(scan, whole)):
            # "Coloca o prazo em risco" is no command, but "… no registro de riscos" and "… em riscos.md" are.
            sure = verb == "save" or whole[0].role != "in" or any(_is_place(scan, part) for part in whole)
            return Command(start, whole[-1].end, kind, sure, wraps=(scan.end_of(after, "that") or after, at))
    return None


def _is_introduced(scan: Scan, parts: list[_Part]) -> bool:
    """Whether a name comes after "como" or "em". An ambiguous word counts if an article follows: "as a risk"."""
    return any(
        part.role in _INTRODUCERS or (following.role == "article" and scan.end_of(part.start, *_INTRODUCERS))
        for part, following in pairwise(parts)
    )


def _is_place(scan: Scan, part: _Part) -> bool:
    return part.role == "filler" or (part.role == NAME and bool(scan.end_of(part.start, "place")))


def _bare_order(scan: Scan, start: int, verb: str, after: int, parts: list[_Part]) -> Command | None:
    if verb == "put" and not any(part.role == "memory" for part in parts):
        return None
    whole = _up_to_break(scan, parts)
    if whole or scan.is_break(after):
        return Command(start, whole[-1].end if whole else after)
    for end in (after, *(part.end for part in parts if part.role not in _GLUE)):
        if linked := scan.end_of(end, "that"):
            return Command(start, linked)
    places = [part.end for part in parts if part.role == "memory"]
    return Command(start, max([after, *places])) if verb == "remember" or places else None


def _statement(scan: Scan, start: int) -> Command | None:
    after = scan.end_of(start, "statement")
    parts = _parts(scan, after) if after and not scan.asks(start) else []
    whole = _up_to_break(scan, parts)
    kind = _kind(scan, whole)
    return Command(start, whole[-1].end, kind) if kind else None


def _label(scan: Scan, start: int, *, opens: bool) -> Command | None:
    tagged = scan.word(start) == HASH
    parts = _parts(scan, start + tagged)
    if not any(part.role == NAME for part in parts):
        return None
    whole = _up_to_break(scan, parts)
    if not (kind := _kind(scan, whole)):
        kind = next(scan.names[part.start] for part in parts if part.role == NAME)
        end = max(part.end for part in parts if part.role in (NAME, *_LIFESPANS))
        if tagged or (start == 0 and scan.is_set_off(end)):
            return Command(start, end, kind)
        # "Correção do bug: …" is more often news than a correction of the agent.
        sure = kind is not Kind.CORRECTION
        end = max(part.end for part in parts if part.role in (NAME, *_LIFESPANS, "qualifier"))
        return Command(start, scan.end_of(end, "of") or end, kind, sure) if _has_topic(scan, end) else None
    end = whole[-1].end
    mark, before = scan.word(end), scan.word(start - 1)
    qualified = any(part.role in ("qualifier", *_LIFESPANS) for part in whole)
    if mark in (COLON, DASH) or tagged or (before, mark) == (OPEN, CLOSE):
        return Command(start, end, kind)
    if mark != QUERY and (qualified or (mark == NEWLINE and opens and end < scan.size)) and before != COMMA:
        return Command(start, end, kind)
    closes = before == DASH and start > 1 and all(map(scan.is_break, range(end, min(end + 3, scan.size))))
    return Command(start, end, kind, sure=False) if closes and mark != QUERY else None


def _has_topic(scan: Scan, at: int) -> bool:
    end = scan.clause_end(at)
    opens = bool(scan.end_of(at, "of", "about", "in")) or scan.word(at).isdigit()
    return opens and end - at <= _LONGEST_TOPIC and scan.word(end) == COLON


def _parts(scan: Scan, at: int) -> list[_Part]:
    parts: list[_Part] = []
    name, introduced = None, False
    while len(parts) < _MOST_PARTS and (end := scan.end_of(at, *_PARTS)):
        role = next(role for role in _PARTS if scan.terms[at].get(role) == end)
        if role == NAME:
            # In "salva como risco dependência de um fornecedor", the second name is content.
            if name not in (None, scan.names[at]) and not introduced:
                break
            name, introduced = scan.names[at], False
        introduced |= bool(scan.end_of(at, *_INTRODUCERS))
        parts.append(_Part(role, at, end))
        at = end
    return parts


def _up_to_break(scan: Scan, parts: list[_Part]) -> list[_Part]:
    """`parts` if nothing else is left in their clause, tags and a stated reason aside."""
    if parts and (scan.is_break(end := parts[-1].end) or scan.word(end) == HASH or scan.end_of(end, "reason")):
        return parts
    return []


def _kind(scan: Scan, parts: list[_Part]) -> Kind | None:
    """In "anota essa correção como lição", the kind is the one after "como"."""
    names = [part for part in parts if part.role == NAME]
    kinds = [scan.names[part.start] for part in names]
    if Kind.AGENT_DECISION in kinds:
        return Kind.AGENT_DECISION
    introducer = max((part.start for part in parts if scan.end_of(part.start, "as")), default=scan.size)
    return next((scan.names[part.start] for part in names if part.start > introducer), kinds[-1] if kinds else None)


def _widen(scan: Scan, command: Command, floor: int) -> Command:
    """Take in the punctuation after a command, and the clauses around it that are only courtesy or asides."""
    end = at = command.end
    asides: tuple[str, ...] = _ASIDES
    while at < scan.size:
        if scan.word(at) in BREAKS:
            # After a colon, a polite word is the content's own.
            asides = ("aside",) if scan.word(at) == COLON else asides
            at += 1
            end = end if scan.word(at - 1) == OPEN else at
            if _opens_content(scan, at):
                break
        elif (after := scan.end_of(at, *asides)) and (scan.is_break(after) or scan.end_of(after, *asides)):
            at = after
            end = at if scan.is_break(at) else end
        else:
            break
    opening = [start for start in scan.clauses[:4] if start < command.start]
    greeted = floor == 0 and all(scan.preamble(start)[-1] == scan.clause_end(start) for start in opening)
    return replace(command, start=0 if greeted and len(opening) < 4 else command.start, end=end)


def _opens_content(scan: Scan, at: int) -> bool:
    """A bullet on the line below belongs to the content."""
    return scan.word(at - 1) == NEWLINE and scan.word(at) == DASH
