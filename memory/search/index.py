"""The tables of the search index, and the questions put to them."""

import itertools
import json
import sqlite3
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import fields
from operator import attrgetter

from memory.language.terms import Term, size
from memory.search.ranking import TIERS, IndexedText

SCHEMA = """
CREATE TABLE files (path TEXT PRIMARY KEY, stamp TEXT, checksum INTEGER) WITHOUT ROWID;
CREATE TABLE left_out (path TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE records (
    id INTEGER PRIMARY KEY, path TEXT, line INTEGER, key TEXT, text TEXT, heading TEXT, tier TEXT,
    archived INTEGER, quotable INTEGER, words TEXT, around TEXT, digest BLOB
);
CREATE INDEX records_of_file ON records (path, digest, line);
CREATE VIRTUAL TABLE postings USING fts5(
    words, around, content=records, content_rowid=id, tokenize=ascii, detail=column
);
CREATE TABLE entries (path TEXT, key TEXT, line INTEGER, checksum INTEGER, fields TEXT, PRIMARY KEY (path, key));
CREATE TABLE vectors (id INTEGER, model TEXT, vector BLOB, PRIMARY KEY (id, model));
CREATE TABLE tally (added INTEGER, present INTEGER, revision INTEGER);
INSERT INTO tally VALUES (0, 0, 0);
"""
_FIELDS = [field.name for field in fields(IndexedText)]
_SELECT = f"SELECT {', '.join(f'records.{name}' for name in _FIELDS)}"
_MATCHING = "FROM postings CROSS JOIN records ON records.id = postings.rowid WHERE postings MATCH ?"
_AMONG = "IN (SELECT value FROM json_each(?))"
_SERIAL_BITS = 40
_COMMON = 1000
_MOST_COMBINED = 5
_START = 5
RANKED = 400
"""How many records `resembling` ranks. A word that more have need not be counted further."""


class Index:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        self._execute = connection.execute

    def stamps(self) -> dict[str, str]:
        return dict(self._execute("SELECT path, stamp FROM files"))

    def checksum(self, path: str) -> int | None:
        return next((row[0] for row in self._execute("SELECT checksum FROM files WHERE path = ?", (path,))), None)

    def mark(self, path: str, stamp: str, checksum: int | None) -> None:
        self._execute("INSERT OR REPLACE INTO files VALUES (?, ?, ?)", (path, stamp, checksum))

    def forget(self, path: str) -> None:
        self.remove([number for number, _ in self.held(path).values()])
        self._execute("DELETE FROM entries WHERE path = ?", (path,))
        self._execute("DELETE FROM files WHERE path = ?", (path,))
        self.mark_readable(path, readable=True)

    def mark_readable(self, path: str, *, readable: bool) -> None:
        sql = "DELETE FROM left_out WHERE path = ?" if readable else "INSERT OR IGNORE INTO left_out VALUES (?)"
        self._execute(sql, (path,))

    def left_out(self) -> list[str]:
        """The files that could not be read when they were last looked at."""
        return [path for (path,) in self._execute("SELECT path FROM left_out")]

    def held(self, path: str) -> dict[bytes, tuple[int, int]]:
        """The id and line of each record of a file, by its digest."""
        rows = self._execute("SELECT digest, id, line FROM records WHERE path = ?", (path,))
        return {digest: (number, line) for digest, number, line in rows}

    def add(self, records: Mapping[bytes, IndexedText]) -> None:
        """Store records under their digests. They get their ids here."""
        [(added,)] = self._execute("SELECT added FROM tally")
        values = attrgetter(*_FIELDS[1:])
        # In order of id, or FTS5 starts a new segment at every step back.
        rows = sorted(
            (_id(record, serial), *values(record), digest)
            for serial, (digest, record) in enumerate(records.items(), added + 1)
        )
        self._connection.executemany(f"INSERT INTO records VALUES ({'?, ' * len(_FIELDS)}?)", rows)
        self._connection.executemany(
            "INSERT INTO postings (rowid, words, around) VALUES (?, ?, ?)", ((row[0], *row[-3:-1]) for row in rows)
        )
        self._count(len(rows))

    def move(self, lines: Mapping[int, int]) -> None:
        self._connection.executemany("UPDATE records SET line = ?2 WHERE id = ?1", lines.items())

    def remove(self, ids: Collection[int]) -> None:
        for statement in (
            "INSERT INTO postings (postings, rowid, words, around) SELECT 'delete', id, words, around FROM records",
            "DELETE FROM vectors",
            "DELETE FROM records",
        ):
            self._execute(f"{statement} WHERE id {_AMONG}", (json.dumps(sorted(ids)),))
        self._count(-len(ids))

    def entries_held(self, path: str) -> dict[str, tuple[int, int]]:
        """The line and checksum of each entry of a file, by its key."""
        rows = self._execute("SELECT key, line, checksum FROM entries WHERE path = ?", (path,))
        return {key: (line, checksum) for key, line, checksum in rows}

    def entry(self, path: str, key: str) -> tuple[int, str] | None:
        """Its line and its fields."""
        found = self._execute("SELECT line, fields FROM entries WHERE path = ? AND key = ?", (path, key))
        return next(found, None)

    def put_entries(self, rows: Iterable[tuple[str, str, int, int, str]]) -> None:
        """Each row is a path, a key, a line, a checksum and the fields."""
        self._connection.executemany("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?)", rows)

    def move_entries(self, path: str, lines: Mapping[str, int]) -> None:
        rows = ((line, path, key) for key, line in lines.items())
        self._connection.executemany("UPDATE entries SET line = ? WHERE path = ? AND key = ?", rows)

    def remove_entries(self, path: str, keys: Iterable[str]) -> None:
        self._connection.executemany("DELETE FROM entries WHERE path = ? AND key = ?", ((path, key) for key in keys))

    def size(self) -> int:
        return int(self._execute("SELECT present FROM tally").fetchone()[0])

    def revision(self) -> int:
        """Differs after any change to the records, even between an index and the one rebuilt in its place."""
        return int(self._execute("SELECT revision FROM tally").fetchone()[0])

    def frequency(self, term: Term, most: int = _COMMON) -> int:
        """How many records have `term`. Counting stops where a word is too common to tell them apart."""
        sql = "SELECT count(*) FROM (SELECT 1 FROM postings WHERE postings MATCH ? LIMIT ?)"
        return int(self._execute(sql, (_any_of([term]), most)).fetchone()[0])

    def best(self, weights: Mapping[Term, float], count: int, *, quotable: bool) -> list[IndexedText]:
        """About `count` records, those with the weightiest combinations of terms.

        Ranking every match takes too long when the words are common. Ids put the better records first, so asking
        for each combination in turn lets FTS5 stop after a few rows.
        """
        heaviest = sorted(weights, key=lambda term: -weights[term])[:_MOST_COMBINED]
        combinations = [each for n in range(len(heaviest)) for each in itertools.combinations(heaviest, n + 1)]
        combinations.sort(key=lambda each: -sum(weights[term] for term in each))
        if len(weights) > len(heaviest):
            combinations.insert(0, tuple(weights))
        sql = f"{_SELECT} {_MATCHING} AND quotable >= ? ORDER BY postings.rowid LIMIT ?"
        found: dict[int, IndexedText] = {}
        for combination in combinations:
            all_of = _all_of(combination)
            rows = [IndexedText(*row) for row in self._execute(sql, (all_of, quotable, count))]
            if len(rows) == count and not all(term.found_in(row.words) for row in rows for term in combination):
                # Those that have the words only in a heading must not crowd out those that say them.
                rows += [IndexedText(*row) for row in self._execute(sql, (f"words: ({all_of})", quotable, count))]
            found |= {row.id: row for row in rows}
            if len(found) >= count:
                break
        return list(found.values())

    def sharing(self, wanted: Sequence[Term], paths: Collection[str], count: int) -> list[IndexedText]:
        """The quotable records of these files that have the most in common with a text, by BM25.

        Ranking every record that has a common word would take too long. So those words are asked for together: all of
        them, and all but each one.
        """
        common = [term for term in wanted if self.frequency(term) >= _COMMON]
        rare = [term for term in wanted if term not in common]
        together = [common, *itertools.combinations(common, len(common) - 1)] if common else []
        asked = [(_any_of(rare), "bm25(postings, 1, 0)", count)] if rare else []
        asked += [(_all_of(terms), "postings.rowid", count // len(together) + 1) for terms in together if terms]
        found: dict[int, IndexedText] = {}
        for match, order, most in asked:
            sql = f"{_SELECT} {_MATCHING} AND quotable AND path {_AMONG} ORDER BY {order} LIMIT ?"
            found |= {row[0]: IndexedText(*row) for row in self._execute(sql, (match, json.dumps(list(paths)), most))}
        return list(found.values())

    def resembling(self, frequencies: Mapping[Term, int], paths: Collection[str], count: int) -> list[tuple[str, str]]:
        """The path and key of the entries in force that share a text's rarest words, or how those words start.

        Only so many records are ranked, however large the vault. Of the other words, the two rarest are asked for.
        """
        rarest = sorted(frequencies, key=frequencies.__getitem__)
        totals = itertools.accumulate(frequencies[term] for term in rarest)
        rare = [term for term, total in zip(rarest, totals, strict=True) if total < RANKED]
        starts = "".join(f' OR "{term.form[:_START]}"*' for term in rare if len(term.form) >= _START)
        asked = [(_any_of(rare) + starts, "bm25(postings, 1, 0.3)", count)] if rare else []
        if common := rarest[len(rare) :][:2]:
            asked.append((_all_of(common), "postings.rowid", count // 4 if rare else count))
        sql = f"SELECT path, key {_MATCHING} AND quotable AND key != '' AND path {_AMONG} ORDER BY {{}} LIMIT ?"
        among = json.dumps(list(paths))
        return [row for match, order, most in asked for row in self._execute(sql.format(order), (match, among, most))]

    def records(self, ids: Iterable[int]) -> list[IndexedText]:
        rows = self._execute(f"{_SELECT} FROM records WHERE id {_AMONG}", (json.dumps(list(ids)),))
        return [IndexedText(*row) for row in rows]

    def without_vector(self, model: str) -> list[tuple[int, str]]:
        sql = "SELECT id, text FROM records WHERE id NOT IN (SELECT id FROM vectors WHERE model = ?)"
        return self._execute(sql, (model,)).fetchall()

    def keep_vectors(self, model: str, vectors: Iterable[tuple[int, str, bytes]]) -> None:
        """Each with the id and text that it was made from. One whose record has gone meanwhile is dropped."""
        self._connection.executemany(
            "INSERT OR REPLACE INTO vectors SELECT id, ?4, ?3 FROM records WHERE id = ?1 AND text = ?2",
            ((*each, model) for each in vectors),
        )

    def vectors(self, model: str) -> list[tuple[int, str, bool, bytes]]:
        """The id, path, quotability and vector of each record that has one."""
        sql = "SELECT id, path, quotable, vector FROM vectors JOIN records USING (id) WHERE model = ?"
        return self._execute(sql, (model,)).fetchall()

    def _count(self, change: int) -> None:
        if change:
            sql = "UPDATE tally SET added = added + max(?1, 0), present = present + ?1, revision = random()"
            self._execute(sql, (change,))


def _id(record: IndexedText, serial: int) -> int:
    """Sorts as equal matches rank: the quotable first, then by tier, then the shortest, then the newest."""
    standing = (not record.quotable) * len(TIERS) + TIERS.index(record.tier)
    return ((standing << 8 | min(size(record.words), 255)) + 1 << _SERIAL_BITS) - serial


def _all_of(wanted: Iterable[Term]) -> str:
    return " AND ".join(_any_of([term]) for term in wanted)


def _any_of(wanted: Iterable[Term]) -> str:
    # Keys hold only letters and digits, and in quotes none of them is an operator.
    return "(" + " OR ".join(f'"{key}"' for term in wanted for key in term.keys) + ")"
