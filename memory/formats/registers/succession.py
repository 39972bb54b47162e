"""Find decisions that claim to supersede another one, whose own status does not say so."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote

from memory.formats.columns import purpose_of
from memory.formats.status import LINK, is_partial, is_pending, state_of, successor_of
from memory.language.file_words import expression, has_stem, mentions, plain
from memory.language.text import fold
from memory.models import Entry

_ID = re.compile(r"(?P<series>[a-z]{0,8}(?:[-_]\w{1,10}(?=[-_]))*)[-_ ]?#?0*(?P<number>\d{1,9})")
_NAME = re.compile(rf"{LINK.pattern}|(?:\badr )?[\w#][\w.#-]*(?<=\w)")
_CLAUSE_END = re.compile(r"[;():|—–\n]|\.(?:\s|\Z)| - ")
_NAMED = "\0"


class Succession(NamedTuple):
    old: Entry
    new: Entry
    is_certain: bool
    """Whether all of `old` is plainly superseded. If not, only a person can tell how much of it still holds."""


def successions(entries: Sequence[tuple[Entry, Sequence[str]]]) -> list[Succession]:
    """Find the successions among a register's entries. An entry that is a whole file comes with all its lines."""
    claims = [(entry, claim) for entry, lines in entries for claim in _claims(entry, lines)]
    if not claims:
        return []
    names, found = _EntriesByName(entries), dict[str, Succession]()
    for new, (before, after) in claims:
        for old, is_whole in names.meant_by(after, new):
            is_certain = is_whole and _is_a_plain_claim(before)
            # One that says "superseded in part" has been dealt with.
            if state_of(old) == "open" and not is_partial(old.status) and (is_certain or old.key not in found):
                found[old.key] = Succession(old, new, is_certain)
    return list(found.values())


def open_despite_successor(entries: Iterable[Entry]) -> list[Entry]:
    """List the entries whose status says that they hold, while another of their fields names a successor."""
    return [entry for entry in entries if entry.details and successor_of(entry) and state_of(entry) == "open"]


def _claims(entry: Entry, lines: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Yield the text before and after each "supersedes" in `entry`.

    An entry that replaced another through Anotado yields nothing, since the old one was marked at the time.
    """
    fields = (f"{name}: {value}" for name, value in entry.details if purpose_of(name) == "replaces")
    said = "\n".join([entry.status, *fields, *(lines or [entry.text])])
    if not has_stem(said, "replaces") or entry.meta.replaces or is_pending(entry) or state_of(entry) == "cancelled":
        return
    for line in fold(said).split("\n"):
        for verb in _verb().finditer(line):
            before = _CLAUSE_END.split(line[: verb.start()])[-1].rpartition(",")[2]
            if not mentions(before, "line.partly") or mentions(before, "line.in_part"):
                yield before, line[verb.end() :].lstrip("*_:| ")


def _is_a_plain_claim(before: str) -> bool:
    """Return whether the words `before` the verb leave the claim whole and the entry's own.

    "Accepted and supersedes" does. "Partly supersedes" and "the next release supersedes" do not.
    """
    return re.fullmatch(rf"(?:{expression('line.successor', 'status.active')} ?)*", plain(before)) is not None


@cache
def _verb() -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])(?!{expression('column.replaced_by')}){expression('column.replaces')}")


class _EntriesByName:
    """Looks up entries by id, ignoring leading zeros, and records by their file names too."""

    def __init__(self, entries: Sequence[tuple[Entry, Sequence[str]]]) -> None:
        self._entries: dict[object, list[Entry]] = {}
        for entry, lines in entries:
            series, number = _id_in(fold(entry.label))
            names = {(series, number), ("", number)} if number else set[object]()
            for name in names | ({_stem(fold(entry.path))} if lines else set()):
                self._entries.setdefault(name, []).append(entry)

    def meant_by(self, words: str, new: Entry) -> list[tuple[Entry, bool]]:
        """List the entries that the first clause of `words` names, each with whether it means the whole of it."""
        named: list[tuple[Entry, bool]] = []

        def take(name: re.Match[str]) -> str:
            entry = self._named(name, new)
            named.extend([(entry, name[0].isdigit() and name[0][0] != "0")] if entry else ())
            return _NAMED if entry else name[0]

        clause, *remarks = _CLAUSE_END.split(_NAME.sub(take, words), maxsplit=1)
        is_whole = re.fullmatch(rf"(?:{expression('line.joining')} ?)*", plain(clause)) is not None
        is_whole = is_whole and not mentions("".join(remarks), "line.in_part", "line.limit")
        # In "replaces 2 vans", the number is not an entry's id.
        return [(entry, is_whole) for entry, is_bare in named[: clause.count(_NAMED)] if is_whole or not is_bare]

    def _named(self, name: re.Match[str], new: Entry) -> Entry | None:
        """Find the one entry that has this name, looking first in the file and the folder of `new`."""
        word = _stem(name["note"] or name["file"] or name[0])
        keys = (word, _id_in(word), _id_in(name["title"] or ""))
        found = [e for e in next((self._entries[key] for key in keys if key in self._entries), ()) if e is not new]
        in_file = [entry for entry in found if entry.path == new.path]
        beside = [entry for entry in found if posixpath.dirname(entry.path) == posixpath.dirname(new.path)]
        nearest = in_file or beside or found
        return nearest[0] if len(nearest) == 1 else None


def _id_in(name: str) -> tuple[str, str]:
    found = _ID.fullmatch(name)
    return (plain(found["series"]), found["number"]) if found else ("", "")


def _stem(path: str) -> str:
    return posixpath.basename(unquote(path).partition(".md")[0])
