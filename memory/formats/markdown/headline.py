"""An entry's first line: its words, and the checkbox, mark, id, date and status around them."""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from memory.formats.markdown.inline import unescape
from memory.kinds import KINDS, Kind
from memory.language.calendar import DATE, find_date
from memory.language.file_words import means, opens_with

PieceRole = Literal["done", "number", "mark", "icon", "label", "date", "status", "aside"]

LOCK, HOURGLASS = "🔒", "⏳"
LABEL = r"[A-Z]{1,8}(?:[-_][A-Z0-9]{1,10}){0,2}[-_]?\d{1,5}"
_MARK = "(?P<value>[🔒⏳⌛])\ufe0f?"
_SEPARATOR = r"(?P<separator> ?[:.)](?:\*\*)?(?=\s|\Z)|\s*[—–·→]|\s+(?:--?|\|)(?=\s))?(?:\*\*(?=\s))?"
_CLOSE = r"(?P<close>(?:\]\]?|\))?(?:\*\*)?)"
TIME = r"[ T]\d\d:\d\d(?::\d\d)?(?:Z|[+-]\d\d:\d\d| UTC)?"
_HEAD: dict[PieceRole, re.Pattern[str]] = {
    "done": re.compile(r"\[(?P<value>[ xX/-])\](?:\s+|\Z)"),
    "number": re.compile(r"(?P<value>\d{1,4})[.)]\s+"),
    "mark": re.compile(rf"{_MARK}\s*"),
    "icon": re.compile(rf"(?P<value>[\u2600-\u2bff\U0001f300-\U0001faff])\ufe0f?\s*(?=[*\[]*{LABEL}\b)"),
    "date": re.compile(rf"(?:\*\*)?(?:\[\[?|\()?(?P<value>{DATE})(?:{TIME})?{_CLOSE}{_SEPARATOR}(?:\s+|\Z)"),
    "status": re.compile(r"[(\[](?P<value>(?P<known>[^\W\d][^()\[\]\\]{2,50}))[)\]]\s+"),
    "label": re.compile(
        rf"(?:\*\*)?\[{{0,2}}(?P<value>{LABEL}|(?P<word>[A-Z][^\s\d]{{2,13}}) #?\d{{1,5}})"
        rf"{_CLOSE}{_SEPARATOR}(?:\s+|\Z)"
    ),
}
_MAY_HAVE_HEAD = re.compile(r"[^A-Za-zÀ-ÿ]|[A-Z][A-Z\d_-]|[A-Z]\S{2,13} #?\d")
_TAIL: tuple[tuple[PieceRole, re.Pattern[str]], ...] = (
    ("date", re.compile(rf"\s[*_]?[(\[]\[?(?P<lead>[^\d()\[\]]{{2,16}} )?(?P<value>{DATE})\]?[)\]][*_]?\.?\Z")),
    ("date", re.compile(rf"(?:\s[—–·|📅-]|(?<=[.!?]))\s[*_]?(?P<value>{DATE})[*_]?\Z")),
    ("status", re.compile(r"\s(?:[—–·|-] |\()\**(?i:status|statut)\** ?:\** (?P<value>[^()—|\\]{1,60}?)\)?\Z")),
    ("status", re.compile(r"\s[*_]{0,2}[(\[](?P<value>(?P<known>[^\W\d][^()\[\]\\]{2,50}))[)\]][*_]{0,2}\Z")),
    ("mark", re.compile(rf"\s{_MARK}\Z")),
    ("aside", re.compile(r"\s(?P<value><!--[^<>]*-->|\^[\w-]+|#+)\Z")),
)
_BACKWARDS_TAIL = re.compile(r"[*_.\ufe0f]{0,4}(?:[)\]>#🔒⏳⌛]|\d\d[-/.]|\d{4}[-/. ])|[\w-]+\^")
"""Matches the possible endings of a tail on the reversed line, so that most lines cost one short match."""
_TAIL_WINDOW = 90
_DATE_WITH_REMARK = re.compile(rf"\(({DATE})(?:[,;]| [|·—–-]) [^()]*\)\Z")
_AFTER_STRIKE = re.compile(r"\**\s*(?:\Z|[—–→(\[:.-]|\*\*[A-Z]{4})")


class HeadlinePiece(NamedTuple):
    """An id, date or other value before or after the words, with the punctuation that the file puts around it."""

    role: PieceRole
    before: str
    value: str
    after: str

    def __str__(self) -> str:
        return self.before + self.value + self.after


class Headline(NamedTuple):
    head: list[HeadlinePiece]
    raw: str
    tail: list[HeadlinePiece]
    values: dict[PieceRole, str]
    text: str
    dated: bool
    struck: bool = False

    @property
    def label(self) -> str:
        return self.values.get("label", "")

    @property
    def opener(self) -> str:
        """Which of "date" and "label" comes first before the words. Empty if neither stands there."""
        return next((piece.role for piece in self.head if piece.role in ("date", "label")), "")

    @property
    def written_date(self) -> str:
        return self.values.get("date") or _remarked_date(self.raw)

    @property
    def done(self) -> bool | None:
        return self.values["done"] in "xX" if "done" in self.values else None

    @property
    def strategic(self) -> bool | None:
        return self.values["mark"] == LOCK if "mark" in self.values else None


@lru_cache(maxsize=16)  # a heading is looked at several times in a row
def read_headline(line: str, kind: Kind, leave: frozenset[PieceRole] = frozenset()) -> Headline:
    """Split `line` into its words and the values around them.

    Values whose role is in `leave` stay in the words, as when a table has a column for them.
    """
    line = line.strip()
    if "~~" not in line:
        return _split(line, kind, leave)
    before, opening, rest = line.partition("~~")
    inside, closing, after = rest.partition("~~")
    if opening and closing:
        whole = _split(before + inside + after, kind, leave)
        lead = sum(len(str(piece)) for piece in whole.head)
        if len(before.rstrip("*")) <= lead and (_AFTER_STRIKE.match(after) or len(before + inside) <= lead):
            return whole._replace(struck=True)
    return _split(line, kind, leave)


def _split(raw: str, kind: Kind, leave: frozenset[PieceRole]) -> Headline:
    values: dict[PieceRole, str] = {}
    head: list[HeadlinePiece] = []
    tail: list[HeadlinePiece] = []
    while _BACKWARDS_TAIL.match(raw[:-_TAIL_WINDOW:-1]) or "tatu" in raw or "TATU" in raw:
        for role, pattern in _TAIL:
            if role in values or role in leave:
                continue
            if (found := pattern.search(raw, max(0, len(raw) - _TAIL_WINDOW))) and _fits(role, found, kind):
                words = raw[: found.start()].rstrip()
                tail.insert(0, _piece(role, found, len(words)))
                raw, values[role] = words, found["value"]
                break
        else:
            break
    while _MAY_HAVE_HEAD.match(raw):
        for role, pattern in _HEAD.items():
            if role not in values and role not in leave and (found := pattern.match(raw)) and _fits(role, found, kind):
                head.append(_piece(role, found, 0))
                raw, values[role] = raw[found.end() :], found["value"]
                break
        else:
            break
    # In "**D1: Use one database**" the bold opens in the id.
    opened = "**" in raw and sum(str(piece).count("**") for piece in head) % 2
    text = unescape(raw.replace("**", "", 1) if opened else raw)
    return Headline(head, raw, tail, values, text, bool(find_date(values.get("date") or _remarked_date(raw))))


def _remarked_date(words: str) -> str:
    """Return the date from an ending such as "(2026-03-02, check after the upgrade)", which stays in the words."""
    found = words.endswith(")") and _DATE_WITH_REMARK.search(words, max(0, len(words) - _TAIL_WINDOW))
    return found[1] if found else ""


def _piece(role: PieceRole, found: re.Match[str], start: int) -> HeadlinePiece:
    line = found.string
    return HeadlinePiece(
        role, line[start : found.start("value")], found["value"], line[found.end("value") : found.end()]
    )


def _fits(role: PieceRole, found: re.Match[str], kind: Kind) -> bool:
    """Return whether a match really is a date, id, status or mark, and not part of the sentence."""
    groups = found.groupdict()
    value = found["value"]
    set_off = bool(groups.get("separator") or groups.get("close")) or found.end() == len(found.string)
    if role == "date":
        if groups.get("lead") and not means(groups["lead"], "line.dated"):
            return False
        return bool(find_date(value)) and (set_off or value[:4].isdigit() or found.string[found.end()].isupper())
    if role == "label":
        return _is_label(value, groups["word"], kind, set_off=set_off)
    if groups.get("known"):
        return means(value, "status.active") or _is_final_status(value)
    return role != "mark" or kind is Kind.LESSON


def _is_label(value: str, word: str | None, kind: Kind, *, set_off: bool) -> bool:
    if word:
        return set_off and means(word, "field.subject")
    # "S3", "Q1" and "ISO-9001" start sentences too.
    letters = (KINDS[kind].letter[0], "ADR", "D" if kind is Kind.AGENT_DECISION else "ADR")
    padded = re.search(r"\D0\d+\Z", value) is not None
    likely = padded or value.startswith(letters)
    return (likely or set_off) if KINDS[kind].canonical else (padded or (likely and set_off))


def _is_final_status(value: str) -> bool:
    """Return whether `value` is a status such as "resolved" or "replaced by D4". "Replaced every Monday" is not."""
    words = value.split()
    if means(value, "status.retired", "status.pending", "status.closed"):
        return True
    return len(words) <= 3 and words[-1][-1].isdigit() and opens_with(value, "status.retired")
