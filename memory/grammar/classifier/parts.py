"""Read the parts that commands are made of: a verb's pointer, articles, qualifiers and the name of a kind."""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from memory.grammar.classifier.lexicon import NAME
from memory.grammar.classifier.scan import AGENT, Scan
from memory.grammar.classifier.words import COLON, HASH
from memory.kinds import Kind

LIFESPANS = ("strategic", "tactical")
INTRODUCERS = ("as", "in")
# "A" and "as" are articles in one language and introducers in another; an article is the weaker evidence.
GLUE = ("article", *INTRODUCERS)
# Of two parts of the same length, the earlier here wins.
_PARTS = (NAME, "memory", *LIFESPANS, "pointer", *GLUE, "qualifier", "filler", "courtesy", "aside", AGENT)
MOST_PARTS = 14
_LONGEST_TOPIC = 8


@dataclass(frozen=True, slots=True)
class CommandParts:
    start: int
    end: int
    kind: Kind | None = None
    sure: bool = True
    negated: bool = False
    wraps: tuple[int, int] | None = None
    """The content, when it stands inside the command."""


class Part(NamedTuple):
    role: str
    start: int
    end: int


def read_parts(scan: Scan, at: int) -> list[Part]:
    """Return the unbroken run of parts that starts at `at`."""
    parts: list[Part] = []
    name, introduced = None, False
    while len(parts) < MOST_PARTS and (end := scan.end_of(at, *_PARTS)):
        role = next(role for role in _PARTS if scan.terms[at].get(role) == end)
        if role == NAME:
            # In "salva como risco dependência de um fornecedor", the second name is content.
            if name not in (None, scan.names[at]) and not introduced:
                break
            name, introduced = scan.names[at], False
        introduced |= bool(scan.end_of(at, *INTRODUCERS))
        parts.append(Part(role, at, end))
        at = end
    return parts


def up_to_break(scan: Scan, parts: list[Part]) -> list[Part]:
    """Return `parts` if only tags or a stated reason follow them in their clause, and otherwise none."""
    if parts and (scan.is_break(end := parts[-1].end) or scan.word(end) == HASH or scan.end_of(end, "reason")):
        return parts
    return []


def up_to_content(scan: Scan, parts: list[Part]) -> list[Part]:
    """Return `parts` without the last few, which may as well be the first words of the content."""
    count = max((count for count, part in enumerate(parts, 1) if part.role in (NAME, *LIFESPANS)), default=0)
    following = parts[count] if 0 < count < len(parts) else None
    if following and following.role in ("qualifier", "filler") and scan.end_of(following.end, "that", "of"):
        count += 1
    return parts[:count]


def kind_named(scan: Scan, parts: list[Part]) -> Kind | None:
    """Return the kind that `parts` name. In "anota essa correção como lição" it is the one after "como"."""
    names = [part for part in parts if part.role == NAME]
    kinds = [scan.names[part.start] for part in names]
    if Kind.AGENT_DECISION in kinds:
        return Kind.AGENT_DECISION
    introducer = max((part.start for part in parts if scan.end_of(part.start, "as")), default=scan.size)
    return next((scan.names[part.start] for part in names if part.start > introducer), kinds[-1] if kinds else None)


def is_introduced(scan: Scan, parts: list[Part]) -> bool:
    """Tell whether a name comes after "como" or "em". An ambiguous word counts if an article follows: "as a risk"."""
    return any(
        part.role in INTRODUCERS or (following.role == "article" and scan.end_of(part.start, *INTRODUCERS))
        for part, following in pairwise(parts)
    )


def is_place(scan: Scan, part: Part) -> bool:
    return part.role == "filler" or (part.role == NAME and bool(scan.end_of(part.start, "place")))


def has_topic(scan: Scan, at: int) -> bool:
    """Tell whether a short subject and a colon follow a name: "lição sobre prazos: …"."""
    end = scan.clause_end(at)
    opens = bool(scan.end_of(at, "of", "about", "in")) or scan.word(at).isdigit()
    return opens and end - at <= _LONGEST_TOPIC and scan.word(end) == COLON


def opens_an_order(scan: Scan, at: int) -> bool:
    """Tell whether a verb in the middle of a clause can be an order, unlike in "o sistema registra" or a question."""
    governed = any(scan.follows(at, term) for term in ("subject", "you", "negation", *GLUE))
    return scan.is_set_off(at) or not (governed or scan.asks(at))
