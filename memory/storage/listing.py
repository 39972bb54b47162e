"""Index parsed entries, so that a question about a few of them need not look at them all.

`runs` and `where` cache their results by the function that they are given. That function must depend on the entry
alone, and be defined once at the top of a module: a lambda would build a new index at every call.
"""

import datetime as dt
import heapq
import threading
from bisect import insort
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import overload

from memory.formats import is_pending, state_of
from memory.language.text import same_words
from memory.models import Entry, recency

Grouping = Callable[[Entry], Hashable]
"""Returns an entry's group, or a false value to leave the entry out."""


class Listing:
    """One file's entries. Each lookup is built at first use, and only extended when entries are added at the end."""

    def __init__(self, entries: Sequence[Entry], today: dt.date) -> None:
        self.entries: Sequence[Entry] = ()
        self.today = today
        self.ending: list[Entry] = []
        """The entries that have an end date, past or not."""
        self.copies: list[Entry] = []
        """The entries that were promoted or shared from another entry, in force or not."""
        self._lock = threading.Lock()
        self._positions: dict[str, int] = {}
        self._in_force: list[Entry] = []
        self._by_words: dict[str, list[Entry]] | None = None
        self._repeated_words: set[str] = set()
        self._runs: dict[Grouping, dict[Hashable, list[Entry]]] = {}
        self.extend_to(entries)

    def extend_to(self, entries: Sequence[Entry]) -> bool:
        """Take in `entries` if they are the current ones plus more at the end, and return whether they were."""
        with self._lock:
            if (new := added_after(self.entries, entries)) is None:
                return False
            self._positions.update((entry.key, at) for at, entry in enumerate(new, len(self.entries)))
            self.entries, in_force = entries, [entry for entry in new if is_in_force(entry, self.today)]
            self._in_force += in_force
            self.copies += [entry for entry in new if entry.meta.origin]
            self.ending += [entry for entry in new if entry.until]
            self._note_words(in_force)
            for by, runs in self._runs.items():
                for entry in in_force:
                    if group := by(entry):
                        insort(runs.setdefault(group, []), entry, key=recency)
            return True

    def holds_on(self, day: dt.date) -> bool:
        """Return whether the entries in force on `day` are the same as on the day that this listing was built for."""
        return day == self.today or all(e.has_expired(day) == e.has_expired(self.today) for e in self.ending)

    def get(self, key: str) -> Entry | None:
        """Return the entry with this key, in force or not."""
        with self._lock:
            return None if (at := self._positions.get(key)) is None else self.entries[at]

    def in_force(self) -> list[Entry]:
        return self._in_force.copy()

    def in_order(self, keys: Iterable[str]) -> list[Entry]:
        """Return the entries in force that have these keys, in the file's order."""
        with self._lock:
            positions = sorted(self._positions[key] for key in self._positions.keys() & keys)
            return [self.entries[at] for at in positions if is_in_force(self.entries[at], self.today)]

    def runs(self, by: Grouping) -> list[list[Entry]]:
        """Group the entries in force with `by`, and return each group sorted oldest first."""
        with self._lock:
            if by not in self._runs:
                runs: dict[Hashable, list[Entry]] = {}
                for entry in self._in_force:
                    if group := by(entry):
                        runs.setdefault(group, []).append(entry)
                self._runs[by] = {group: sorted(run, key=recency) for group, run in runs.items()}
            return [run.copy() for run in self._runs[by].values()]

    def with_same_words(self, wordings: Iterable[str]) -> list[Entry]:
        """Return the entries in force whose text, normalised by `same_words`, is one of `wordings`."""
        with self._lock:
            by_words = self._words()
            return [entry for words in wordings for entry in by_words.get(words, ())]

    def saying_any(self, wordings: set[str]) -> list[Entry]:
        """Return the same entries as `saying`, in no order, looping over the smaller of `wordings` and this file.

        That keeps a vault quick when it has a file for each entry.
        """
        return self.with_same_words(wordings if len(wordings) < len(self.entries) else self.wordings() & wordings)

    def wordings(self, *, repeated: bool = False) -> set[str]:
        """Return the normalised texts of the entries in force. With `repeated`, only those that several share."""
        with self._lock:
            by_words = self._words()
            return set(self._repeated_words if repeated else by_words)

    def _words(self) -> dict[str, list[Entry]]:
        if self._by_words is None:
            self._by_words = {}
            self._note_words(self._in_force)
        return self._by_words

    def _note_words(self, entries: Iterable[Entry]) -> None:
        if self._by_words is not None:
            for entry in entries:
                if (words := same_words(entry.text)) in self._by_words:
                    self._by_words[words].append(entry)
                    self._repeated_words.add(words)
                else:
                    self._by_words[words] = [entry]


class ActiveEntries:
    """The entries in force in several files. Lists come in the order of the files, and then of their lines."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self._listings = listings

    def all(self) -> list[Entry]:
        return [entry for listing in self._listings for entry in listing.in_force()]

    def get(self, key: str) -> Entry | None:
        return next(reversed(self.with_keys([key])), None)

    def with_keys(self, keys: Collection[str]) -> list[Entry]:
        wanted = dict.fromkeys(keys).keys()  # a `&` of two key views loops over the smaller one
        return [entry for listing in self._listings for entry in listing.in_order(wanted)]

    def where(self, test: Callable[[Entry], bool]) -> list[Entry]:
        found = ((each, (e.key for run in each.runs(test) for e in run)) for each in self._listings)
        return [entry for listing, keys in found for entry in listing.in_order(keys)]

    def runs(self, by: Grouping) -> list[list[Entry]]:
        """Group each file's entries with `by`, and return all the groups, each sorted oldest first."""
        return [run for listing in self._listings for run in listing.runs(by)]

    def with_same_words(self, text: str) -> list[Entry]:
        return [entry for listing in self._listings for entry in listing.with_same_words([same_words(text)])]

    def twins(self) -> set[str]:
        """Return the keys of the entries whose text is the same as another entry's."""
        by_size = sorted(self._listings, key=lambda listing: len(listing.entries))
        repeated, seen = set[str](), set[str]()
        for listing in by_size:
            repeated |= listing.wordings(repeated=True)
            repeated.update(same_words(entry.text) for entry in listing.saying_any(seen))
            if listing is not by_size[-1]:  # for speed, never copy the largest file's wordings
                seen |= listing.wordings()
        return {entry.key for listing in self._listings for entry in listing.saying_any(repeated)}

    def newest_first(self) -> "LazyEntries":
        runs = self.runs(_one_group)
        merged = heapq.merge(*map(reversed, reversed(runs)), key=recency, reverse=True)
        return LazyEntries(merged, sum(map(len, runs)))


class LazyEntries(Sequence[Entry]):
    """A sequence of known length that takes items from its iterator only as far as it is read."""

    def __init__(self, entries: Iterator[Entry], length: int) -> None:
        self._read: list[Entry] = []
        self._rest = entries
        self._length = length

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, at: int) -> Entry: ...
    @overload
    def __getitem__(self, at: slice) -> list[Entry]: ...
    def __getitem__(self, at: int | slice) -> Entry | list[Entry]:
        wanted = range(self._length)[at]
        needed = wanted + 1 if isinstance(wanted, int) else max(wanted, default=-1) + 1
        self._read += islice(self._rest, max(0, needed - len(self._read)))
        return self._read[wanted] if isinstance(wanted, int) else [self._read[each] for each in wanted]


def added_after(old: Sequence[Entry], new: Sequence[Entry]) -> Sequence[Entry] | None:
    """Return the entries that `new` adds at the end of `old`, or None if the two differ in any other way."""
    # A document that only grew holds the very same objects, so this comparison is by identity, and quick.
    return new[len(old) :] if not old or new[: len(old)] == old else None


def is_in_force(entry: Entry, today: dt.date = dt.date.min) -> bool:
    """Return whether `entry` is open, approved and not expired. Without `today`, its end date is ignored."""
    return state_of(entry) == "open" and not is_pending(entry) and not entry.has_expired(today)


def _one_group(_: Entry) -> bool:
    return True
