"""Split a message that holds several entries: labelled lines, or minutes with headings such as "Decisões"."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field

from memory.formats.columns import named_in
from memory.grammar.classifier.classification import Classification, Intent
from memory.grammar.entry_references import kinds_named
from memory.kinds import Kind
from memory.language.phrases import folded, pattern

MOST_LINES = 300
_LONGEST_TITLE = 8
_BULLET = re.compile(r"(?P<indent>\s*)(?P<bullet>(?:[-*+•◦▪–]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?)?")
_DECORATION = re.compile(r"\A(?:[\W\d_]|:[a-z_]+:)+|(?:[\W_]|:[a-z_]+:)+\Z")
_LOOKS_LIKE_A_HEADING = re.compile(r"#{1,6} .*|[*_]{1,2}[^*_]+[*_]{1,2}:?|[^:]{1,40}:[*_]*|[^a-z]*[A-Z]{4}[^a-z]*")
_LABELLED = re.compile(r"[^\W\d_][\w ]{1,24}: ")


@dataclass
class MinutesItem:
    text: str
    kind: Kind | None
    """The kind that the heading above it names, or None if it has a label of its own or is a stray line."""
    depth: int
    is_stray: bool = False
    """It has no label, and stands under no heading that we know."""


@dataclass
class Minutes:
    lines: list[MinutesItem] = field(default_factory=list)
    """Everything but the title and the headings."""
    headings: int = 0

    @property
    def items(self) -> list[MinutesItem]:
        return [line for line in self.lines if not line.is_stray]

    @property
    def passed_over(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.lines if line.is_stray)


def read_minutes(text: str, read: Callable[[str], Classification]) -> Minutes:
    """Split `text` into items. `read` classifies one line, to tell whether it has a label of its own."""
    minutes, section, lines = Minutes(), _Section(), text.strip().splitlines()[:MOST_LINES]
    # The lines under "Lição:" are one lesson, unless other kinds have headings too.
    singular = sum(_heading_kind(line, singular=True) is not None for line in lines) > 1
    for number, line in enumerate(lines):
        lead = _BULLET.match(line)
        assert lead is not None
        words = line[lead.end() :].strip() or line.strip()
        if not words:
            section.last, section.kind = None, None if section.has_plain_items else section.kind
        elif kind := _heading_kind(words, singular=singular):
            minutes.headings, section = minutes.headings + 1, _Section(kind)
        elif item := _take(words, lead, section, read):
            minutes.lines.append(item)
        elif section.last is None and _LOOKS_LIKE_A_HEADING.fullmatch(words):
            minutes.headings += 1
        elif section.last is None and (number or lead["bullet"] or len(words.split()) > _LONGEST_TITLE):
            minutes.lines.append(MinutesItem(words, None, 0, is_stray=True))
    return minutes


@dataclass
class _Section:
    kind: Kind | None = None
    last: MinutesItem | None = None
    """The item that the next line may go on with."""
    has_bullets: bool = False
    has_plain_items: bool = False


def _take(
    words: str, lead: re.Match[str], section: _Section, read: Callable[[str], Classification]
) -> MinutesItem | None:
    depth, last, section.last = len(lead["indent"]), section.last, None
    reading = read(words)
    if reading.intent in (Intent.CHANGE, Intent.SEVERAL) or (reading.explicit and reading.content):
        section.last = MinutesItem(words, None, depth)
    elif (
        last
        and not words.endswith(":")
        and _goes_on(words, deeper=depth > last.depth, bulleted=bool(lead["bullet"]) or bool(section.kind))
    ):
        last.text, section.last = f"{last.text}\n{words}", last
        return None
    elif _is_an_item(words, section, bulleted=bool(lead["bullet"])):
        section.has_bullets |= bool(lead["bullet"])
        section.has_plain_items |= not lead["bullet"]
        section.last = MinutesItem(words, section.kind, depth)
    else:
        section.kind = None
    return section.last


def _heading_kind(words: str, *, singular: bool) -> Kind | None:
    """Return the kind that a heading names, in the plural or, if that is allowed, in the singular."""
    name = folded(_DECORATION.sub("", words))
    if pattern("{next_steps}").fullmatch(name):
        return Kind.HANDOFF
    found = pattern(r"(?:{new}s? |{severe} |{open} )?(?P<name>\w+)(?: (?:{filler}|{open}|{new}s?|{found}))?").fullmatch(
        name
    )
    kinds = kinds_named(found["name"]) if found and (singular or found["name"].endswith("s")) else ()
    return kinds[0] if len(kinds) == 1 and kinds[0] is not Kind.ESCALATION else None


def _goes_on(words: str, *, deeper: bool, bulleted: bool) -> bool:
    named = named_in(words)
    return deeper or (bool(named) and not words[: named[0].start].strip("*_")) or (words[0].islower() and not bulleted)


def _is_an_item(words: str, section: _Section, *, bulleted: bool) -> bool:
    if not section.kind or _LOOKS_LIKE_A_HEADING.fullmatch(words):
        return False
    return bulleted or not (section.has_bullets or _LABELLED.match(words))
