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
_BULLET = re.compile(r"(?P<indent>\s*)(?P<bullet>(?:[-*+•◦▪–]|\d{1,2}[.)])\s+(?:\[[ x]\]\s+)?)?")
_DECORATION = re.compile(r"\A(?:[\W\d_]|:[a-z_]+:)+|(?:[\W_]|:[a-z_]+:)+\Z")
_LOOKS_LIKE_A_HEADING = re.compile(r"#{1,6} .*|[*_]{1,2}[^*_]+[*_]{1,2}:?|[^:]{1,40}:[*_]*|[^a-z]*[A-Z]{4}[^a-z]*")
_LABELLED = re.compile(r"[^\W\d_][\w ]{1,24}: ")


@dataclass
class MinutesItem:
    text: str
    kind: Kind | None
    """The kind that the heading above it names, or None if it has a label of its own."""
    depth: int


@dataclass
class Minutes:
    items: list[MinutesItem] = field(default_factory=list)
    passed_over: int = 0


def read_minutes(text: str, read: Callable[[str], Classification]) -> Minutes:
    """Split `text` into items. `read` classifies one line, to tell whether it has a label of its own."""
    minutes, section = Minutes(), _Section()
    for line in text.splitlines():
        if not line.strip():
            section.last, section.kind = None, None if section.has_plain_items else section.kind
        elif item := _take(line, section, read):
            minutes.items.append(item)
        elif not (section.last or section.just_opened):
            minutes.passed_over += 1
    return minutes


@dataclass
class _Section:
    kind: Kind | None = None
    last: MinutesItem | None = None
    """The item that the next line may go on with."""
    just_opened: bool = False
    has_bullets: bool = False
    has_plain_items: bool = False


def _take(line: str, section: _Section, read: Callable[[str], Classification]) -> MinutesItem | None:
    lead = _BULLET.match(line)
    assert lead is not None
    words, depth, last = line[lead.end() :].strip() or line.strip(), len(lead["indent"]), section.last
    section.last, section.just_opened = None, False
    if kind := _heading_kind(words):
        vars(section).update(vars(_Section(kind, just_opened=True)))
        return None
    reading = read(words)
    if reading.intent in (Intent.CHANGE, Intent.SEVERAL) or (reading.explicit and reading.content):
        section.last = MinutesItem(words, None, depth)
    elif last and _goes_on(words, deeper=depth > last.depth, bulleted=bool(lead["bullet"]) or bool(section.kind)):
        last.text, section.last = f"{last.text}\n{words}", last
        return None
    elif _is_an_item(words, section, bulleted=bool(lead["bullet"])):
        section.has_bullets |= bool(lead["bullet"])
        section.has_plain_items |= not lead["bullet"]
        section.last = MinutesItem(words, section.kind, depth)
    else:
        section.kind = None
    return section.last


def _heading_kind(words: str) -> Kind | None:
    """Return the kind that a heading names. It must be plural, since the lines under "Lição:" are one lesson."""
    name = folded(_DECORATION.sub("", words))
    if pattern("{next_steps}").fullmatch(name):
        return Kind.HANDOFF
    found = pattern(
        r"(?:{new}s? |{severe} |{open} )?(?P<name>\w+s)(?: (?:{filler}|{open}|{new}s?|{found}))?"
    ).fullmatch(name)
    kinds = kinds_named(found["name"]) if found else ()
    return kinds[0] if len(kinds) == 1 and kinds[0] is not Kind.ESCALATION else None


def _goes_on(words: str, *, deeper: bool, bulleted: bool) -> bool:
    named = named_in(words)
    return deeper or (bool(named) and not words[: named[0].start].strip("*_")) or (words[0].islower() and not bulleted)


def _is_an_item(words: str, section: _Section, *, bulleted: bool) -> bool:
    if not section.kind or _LOOKS_LIKE_A_HEADING.fullmatch(words):
        return False
    return bulleted or not (section.has_bullets or _LABELLED.match(words))
