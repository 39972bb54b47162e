"""Give a register's entry new values, in its own file's columns, date style and status words."""

import datetime as dt
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from memory.errors import Refused
from memory.formats.base import Blanks
from memory.formats.columns import (
    NamedValue,
    Purpose,
    column_named,
    facts,
    headline,
    named_in,
    purpose_of,
    statuses_in,
    without,
)
from memory.formats.registers.named_fields import suits
from memory.formats.registers.standing import YEARLESS, due_on
from memory.formats.status import State, is_pending, state_of
from memory.formats.status_words import StatusWords
from memory.kinds import Kind
from memory.language.calendar import DATE, is_a_day, means_no_day, read_day, spell_date
from memory.language.file_words import means, opens_with, plain, word
from memory.models import GAP, Amendment, Entry, Language

_STATES: dict[str, State] = {"close": "closed", "cancel": "cancelled", "reopen": "open"}
_USUAL: tuple[Purpose, ...] = ("owner", "impact", "due", "status")
_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])\s")
_NEAR = dt.timedelta(days=180)
"""A date less than this far ahead may be written without its year."""


@dataclass(frozen=True)
class Register:
    kind: Kind
    entries: Sequence[Entry]
    lines: Sequence[str]
    """The lines of the entry in question, or of its neighbour."""
    blanks: Blanks
    language: Language
    today: dt.date

    def columns(self, entry: Entry) -> list[str]:
        """List the columns that people may fill in: the file's own, and the usual ones if it can take more."""
        names = [*self.blanks.names, *(each.name for each in named_in(headline(entry)))]
        usual = [each for each in _USUAL if each != "impact" or self.kind is Kind.RISK]
        lacking = (each for each in usual if each not in map(purpose_of, names))
        names += [word(each, self.language) for each in lacking if self.blanks.extensible or each == "status"]
        return [name for name in dict.fromkeys(names) if not means(name, "field.approver")]

    def values(self, entry: Entry) -> dict[str, str]:
        """Map each column to the value that `entry` has in it."""
        held = facts(entry)
        day = self._format_date(entry.date, "") if entry.date else ""
        return {
            name: entry.status if purpose_of(name) == "status" else held.get(name, day if _is_the_date(name) else "")
            for name in self.columns(entry)
        }

    def filled(self, entry: Entry, closing: Sequence[NamedValue] = ()) -> Entry:
        """Move values such as "Owner: Bia" from a new entry's text to their columns. Those with no column stay.

        `closing` are values at the end of the text that were found already.
        """
        bare, end = replace(entry, text=""), closing[0].start if closing else len(entry.text)
        found = [*named_in(entry.text[:end], self.columns(bare), suits), *closing]
        named = [(each, column) for each in found if each.value and (column := self._column(each.name, bare))]
        if not (text := without(entry.text, [each for each, _ in named])):
            return entry
        for each, column in named:
            # A deadline such as "before the event" is not a date, but it still goes in its column.
            bare = self._set(bare, column, each.value, wordy=not is_a_day(each.value))
        return replace(bare, text=text)

    def completed(self, entry: Entry, fields: Sequence[tuple[str, str]]) -> Entry:
        """Return a new entry with these values in its columns. One that has no column goes into the text."""
        for name, value in (pair for pair in fields if pair[1]):
            purpose = purpose_of(name)
            label = word(purpose, self.language) if purpose in _USUAL else name
            if column := self._column(label, entry):
                entry = self._set(entry, column, value)
            elif plain(value) not in plain(entry.text):
                entry = replace(entry, text=f"{entry.text.rstrip('.')}. {label}: {value}")
        return entry

    def amended(self, entry: Entry, asked: Amendment) -> Entry:
        fields = [*asked.fields, *([(word("due", self.language), asked.until)] if asked.until is not None else [])]
        held, text = self.values(entry), asked.text
        changes: dict[str, str] = {}
        for name, value in fields:
            if column := self._column(name or self._guess_column(value), entry):
                changes |= {column: value} if value != held.get(column, "") else {}
            elif not name or means(name, "field.subject", "field.text"):
                text = value
            else:
                raise Refused("unknown_column", column=name, id=entry.id, choices=", ".join(self.columns(entry)))
        if text and text != headline(entry):
            entry = replace(entry, text=_reworded(entry, text, self.lines if entry.line else ()))
        for column, value in changes.items():
            entry = self._set(entry, column, value)
        return self.in_state(entry, _STATES[asked.step], asked.step_word) if asked.step else entry

    def in_state(self, entry: Entry, state: State, said: str = "") -> Entry:
        if state_of(entry) == state and not is_pending(entry):
            return entry
        if entry.done is not None and self.kind is not Kind.DECISION and state in ("open", "closed"):
            entry = replace(entry, done=state == "closed")
            if not entry.status:
                return entry
        return _with_status(entry, self._statuses.word_for(state, said))

    def replaced(self, old: Entry, label: str) -> Entry:
        """Return `old`, marked as replaced by the entry with the id `label`."""
        if column := self._own_column("replaced_by"):
            return self._set(self.in_state(old, "superseded"), column, label)
        status = self._statuses.replaced_by(label)
        own = [part.strip() for part in old.status.split(",")[1:] if opens_with(part, "column.replaces")]
        return _with_status(old, ", ".join((status, *own)))  # it goes on naming what it replaced itself

    def replacing(self, new: Entry, label: str) -> Entry:
        """Return `new`, marked as replacing the entry with the id `label`."""
        if not label or re.search(rf"\b{re.escape(label)}\b", new.status):
            return new
        if column := self._own_column("replaces"):
            return self._set(new, column, ", ".join(filter(None, (facts(new).get(column), label))))
        return _with_status(new, self._statuses.replacing(new.status, label))

    def in_project(self, entry: Entry, project: str) -> Entry | None:
        """Return the entry with `project` in the file's own column for that, or None if it has no such column."""
        own = (name for name, _ in entry.details if purpose_of(name) == "project")
        column = next(own, None) or self._own_column("project")
        return self._set(entry, column, project) if column else None

    @cached_property
    def _statuses(self) -> StatusWords:
        return StatusWords(self.kind, self.entries, self.language)

    def _own_column(self, purpose: Purpose) -> str | None:
        return next((name for name in self.blanks.names if purpose_of(name) == purpose), None)

    def _column(self, name: str, entry: Entry) -> str | None:
        columns, purpose = self.columns(entry), purpose_of(name)
        if found := column_named(name, columns):
            return found
        if purpose == "until" or _is_the_date(name):
            dates = (each for each in columns if _is_the_date(name) and _is_the_date(each))
            return next(dates, None) or column_named(word("due", self.language), columns)
        if purpose in ("impact", "weight") and not self.blanks.extensible:
            return next((each for each in columns if purpose_of(each) in ("impact", "weight")), None)
        return name.capitalize() if purpose and self.blanks.extensible else None

    def _guess_column(self, value: str) -> str:
        """Guess the name of the column for a value that came with none.

        Return "" if it can only be the entry's text.
        """
        if suits("impact", value):
            return word("impact", self.language)
        is_a_status = any(plain(value) == plain(each.status) for each in self.entries)
        if is_a_status or means(value, "status.active", "status.ongoing"):
            return word("status", self.language)
        return word("owner", self.language) if suits("owner", value) and len(value.split()) < 3 else ""

    def _set(self, entry: Entry, column: str, value: str, *, wordy: bool = False) -> Entry:
        purpose = purpose_of(column)
        if purpose == "status":
            return _with_status(entry, self._statuses.spelled(value))
        if _is_the_date(column):
            return replace(entry, date=self._parse_date(value))
        if purpose == "due" and not (wordy or means_no_day(value)):
            value = self._format_date(
                self._parse_date(value, due_on(entry, self.today)), column, facts(entry).get(column, "")
            )
        elif purpose in ("impact", "probability", "weight", "owner"):
            own = (cell for each in self.entries if (cell := dict(each.details).get(column)))
            value = next((cell for cell in own if plain(cell) == plain(value) != ""), value)
        if column not in dict(entry.details) and (text := _with_named_value(entry.text, column, value)):
            return replace(entry, text=text)
        at = next((at for at, (name, _) in enumerate(entry.details) if name == column), len(entry.details))
        return replace(entry, details=(*entry.details[:at], (column, value), *entry.details[at + 1 :]))

    def _parse_date(self, value: str, was: dt.date | None = None) -> dt.date:
        if day := read_day(value, self.today, month_first=self.blanks.month_first, was=was):
            return day
        raise Refused("unknown_date", date=value or GAP)

    def _format_date(self, day: dt.date, column: str, before: str = "") -> str:
        """Write `day` in the style of the cell's old value, or else of its column, or else of any date near it."""
        cells = (facts(each).get(column, "") for each in reversed(self.entries))
        for like in (before, *(cells if column else ()), *self.lines):
            if re.search(DATE, like):
                return spell_date(day, like, self.blanks.month_first)
            if YEARLESS.fullmatch(like):
                spelled = spell_date(day, f"{like}/2000", self.blanks.month_first)
                return spelled.rsplit("/", 1)[0] if self.today <= day < self.today + _NEAR else spelled
        return day.isoformat()


def _is_the_date(column: str) -> bool:
    return means(column, "field.date")


def _reworded(entry: Entry, text: str, lines: Sequence[str]) -> str:
    """Return the entry's full text with `text` as its wording. Its detail lines and sub-bullets are kept."""
    first, _, rest = entry.text.partition("\n")
    keeps_bullets = "\n" not in text and any(_BULLET.match(line) for line in lines[1:])
    if not (first and rest) or (headline(entry) == entry.text and not keeps_bullets):
        return text
    prose = headline(entry).partition("\n")[2]
    title = text.removesuffix(f"\n{prose}") if prose else text
    return f"{' '.join(title.splitlines())}\n{rest}"


def _with_status(entry: Entry, status: str) -> Entry:
    named = next(iter(statuses_in(entry.text)), None)
    text = _with_named_value(entry.text, named.name, status) if named and named.value == entry.status else ""
    return replace(entry, status=status, text=text or entry.text)


def _with_named_value(text: str, name: str, value: str) -> str:
    """Return `text` with `value` as the value after `name`, or "" if the text has no such name."""
    named = next((each for each in named_in(text) if each.name == name), None)
    return f"{text[: named.at]}{value or '—'}{text[named.end :]}" if named else ""
