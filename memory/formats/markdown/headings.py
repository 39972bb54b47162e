"""Tell from its words whether a heading is the title of one entry, or of a section that groups several."""

import re
from collections.abc import Sequence

from memory.formats.markdown.blocks import Block, Shape
from memory.formats.markdown.fields import role_of
from memory.formats.markdown.filler import is_italic, is_template, names_an_aside
from memory.formats.markdown.headline import HOURGLASS, LOCK
from memory.formats.markdown.inline import unescape
from memory.formats.markdown.labels import names_rejected_options
from memory.formats.markdown.parsing import File, ParsedEntry, Section
from memory.formats.markdown.tables import DECISIONS, FREE_FORM
from memory.kinds import KINDS, Kind
from memory.language.calendar import DATE, find_date
from memory.language.file_words import means, mentions, opens_with, plain

_NUMBERING = re.compile(r"\A\d{1,2}(?:\.\d+)*[.)]? +")
_DAYS = re.compile(rf"\d\d?(?: (?:a|e|au|et|to) | ?[–-] ?)({DATE})")
_TAGGED = re.compile(r"\W*(?:[\[(][^\W\d]+[\])]|[^\W\d]+(?<![sS]) ?:)(.*)")
_SENTENCE_WORDS = 5
_PERMANENCE = ("section.strategic", "section.tactical")


def section_for(parsed: ParsedEntry, level: int, parent: Section, file: File, *, top: bool) -> Section:
    kind = file.kind
    title = unescape(parsed.lines[0][len(parsed.marker) :].rstrip().rstrip("#"))
    name = _NUMBERING.sub("", title)
    strategic = permanence(name) if kind is Kind.LESSON else None
    dated = find_date(_day(parsed, top=top), file.month_first) if kind is not Kind.HANDOFF else None
    handoff = kind is Kind.HANDOFF and opens_with(name, "section.handoff") and not mentions(name, "status.closed")
    aside = strategic is None and not top and (names_an_aside(name, kind) or is_template(parsed))
    return Section(
        title=title,
        level=level,
        top=top,
        strategic=parent.strategic if strategic is None else strategic,
        status=("" if top else _status(name, kind)) or parent.status,
        date=dated or parent.date,
        handoff=handoff or parent.handoff,
        skipped=not handoff and (aside or parent.skipped),
        parent=parent,
    )


def _day(parsed: ParsedEntry, *, top: bool) -> str:
    """Return the date that a title is or starts with. For a range such as "2 a 4/03/2026", return its last day."""
    headline = parsed.headline
    if not headline.text or (not top and any(piece.role == "date" for piece in headline.head)):
        return headline.written_date
    days = _DAYS.match(headline.text)
    return days[1] if days and not top else ""


def permanence(title: str) -> bool | None:
    """Return True for a heading over strategic lessons, False for one over tactical lessons, and otherwise None."""
    locked, timed = LOCK in title, HOURGLASS in title or "⌛" in title
    if locked or timed:
        return None if locked and timed else locked
    strategic, tactical = _permanence_words(title)
    both = mentions(title, "section.strategic") and mentions(title, "section.tactical")
    return strategic if (strategic or tactical) and not both else None


def is_named_section(title: str, kind: Kind) -> bool:
    """Return whether `title` is a known name for a section, and so is no entry whatever stands under it."""
    name = _NUMBERING.sub("", title)
    if kind is Kind.LESSON and opens_with(name, *_PERMANENCE) and permanence(name) is not None:
        # "[PERMANENT] Mention the stairs" is one lesson, and "Permanent: these never expire" is not.
        tagged = _TAGGED.match(name)
        return not (tagged and len(tagged[1].split()) > 2 and not mentions(tagged[1], "line.lifetime"))
    known = means(name, "section.register", "section.own", "section.remarks")
    return known or names_an_aside(name, kind) or bool(_status(name, kind))


def is_a_topic(parsed: ParsedEntry) -> bool:
    """Return whether a heading is too short to state anything by itself."""
    return len(parsed.headline.text.split()) < 3 and not _states_something(parsed.headline.text)


def is_register(title: str) -> bool:
    return means(_NUMBERING.sub("", title), "section.register")


def reads_as_entry(
    parsed: ParsedEntry, body: Sequence[Block], parent: Section, kind: Kind, *, follows_one: bool
) -> bool:
    """Return whether a heading with no id, date or subheading is an entry, judging by its words and its body.

    `follows_one` means that an earlier sibling heading is an entry.
    """
    shapes = {block.shape for block in body}
    if kind in FREE_FORM or not parsed.body.parts:
        return False
    fields = parsed.body.fields
    if Shape.TABLE in shapes:
        weighs = kind in DECISIONS and any(
            names_rejected_options(line) for line in parsed.lines if line.startswith("|")
        )
        return any(field.role for field in fields) or (weighs and body[0].shape is Shape.PARAGRAPH)
    # A field nested under one of the bullets is that bullet's.
    if any(field.role and not parsed.lines[field.line].startswith(("  ", "\t")) for field in fields):
        return True
    words = len(parsed.headline.text.split())
    if parsed.headline.strategic is not None and parent.strategic is None:
        return Shape.ITEM not in shapes and words >= _SENTENCE_WORDS
    if Shape.ITEM not in shapes:
        return Shape.PARAGRAPH in shapes
    title, numbered = parsed.headline.text, "number" in parsed.headline.values
    long = words >= _SENTENCE_WORDS
    if _states_something(title) or (not parent.top and (long or numbered)):
        return True
    if mentions(title, "section.register"):
        return False
    # Decisions are often numbered and named by their subject alone. Risks and lessons are grouped that way.
    return numbered and (kind in DECISIONS or (KINDS[kind].canonical and (long or follows_one)))


def may_be_one_entry(
    parsed: ParsedEntry, body: Sequence[Block], parent: Section, kind: Kind, *, follows_one: bool
) -> bool:
    """Return whether a heading over a paragraph and bullets may be one entry, not an introduced list of entries."""
    title, shapes = parsed.headline.text, {block.shape for block in body}
    splits_by_permanence = parsed.headline.strategic is not None and parent.strategic is None
    if kind in FREE_FORM or splits_by_permanence or Shape.TABLE in shapes or Shape.ITEM not in shapes:
        return False
    is_likely = len(title.split()) >= _SENTENCE_WORDS or follows_one
    return is_likely and not mentions(title, "section.register") and _opens_with_prose(parsed, body)


def names_a_field(title: str) -> bool:
    """Return whether `title` names a part of a record, as "Context" and "Mitigation" do."""
    return bool(role_of(title.strip("#*: "))) or means(title, "field.part", "field.outcome")


def may_hold_the_register(title: str) -> bool:
    """Return whether a section with this title may be either an explanation or the entries themselves.

    A "Matrix" may be only a grid of scores, and "Rules" may only say how to keep the file.
    """
    return means(_NUMBERING.sub("", title).partition("(")[0], "section.matrix", "section.rules")


def explains_the_file(title: str) -> bool:
    """Return whether `title` is that of a guide, a format or a preface.

    Entries often follow such a section without a heading of their own. After a change log, they do not.
    """
    name = _NUMBERING.sub("", title).partition("(")[0]
    return means(name, "section.guide", "section.format", "section.rules", "section.preface")


def _opens_with_prose(parsed: ParsedEntry, body: Sequence[Block]) -> bool:
    """Return whether the body starts with a real paragraph, and not a lead-in to the bullets or an italic remark."""
    first = next((line for line in parsed.lines[1:] if line.strip()), "")
    return body[0].shape is Shape.PARAGRAPH and not first.rstrip("* ").endswith(":") and not is_italic(first)


def _states_something(title: str) -> bool:
    """Return whether a short title is a statement, as "Never on Friday" and "Lesson: quoting" are.

    "Never say:" is not, since it introduces a list.
    """
    name, colon, rest = title.partition(":")
    if colon:
        return bool(rest.strip("* ")) and role_of(name) in ("subject", "other")
    return opens_with(title, "line.directive") and len(title.split()) > 1 and not means(title, "line.listing")


def _permanence_words(title: str) -> tuple[bool, bool]:
    return opens_with(title, "section.strategic"), opens_with(title, "section.tactical")


def _status(title: str, kind: Kind) -> str:
    """Return the status that a title gives its entries, such as "Revoked" for "Revoked decisions", or ""."""
    states = ["status.retired"]
    if KINDS[kind].canonical:
        states += ["status.closed", "status.pending"] if kind is Kind.DECISION else ["status.closed"]
    name = title.partition("(")[0]
    if not mentions(name, *states):
        return ""
    words = [word for word in name.split() if plain(word) and not means(word, "section.register")]
    # "Rejected or replaced" is a status, but "Rejected invoices" is a topic.
    for candidates in ([" ".join(words)], [word for word in words if len(plain(word)) > 3]):
        if candidates and all(means(each, *states) for each in candidates):
            return candidates[0]
    return ""
