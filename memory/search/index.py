"""Read and write the tables of the search index."""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from memory.language.terms import size
from memory.search.finding import Among
from memory.search.searched_files import TIERS, Tier

SCHEMA = """
CREATE TABLE files (path TEXT PRIMARY KEY, stamp TEXT, checksum INTEGER) WITHOUT ROWID;
CREATE TABLE left_out (path TEXT PRIMARY KEY) WITHOUT ROWID;
CREATE TABLE records (
    id INTEGER PRIMARY KEY, path TEXT, line INTEGER, key TEXT, text TEXT, heading TEXT, tier TEXT,
    archived INTEGER, quotable INTEGER, words TEXT, details TEXT, around TEXT, standing REAL, digest BLOB
);
CREATE INDEX records_of_file ON records (path, digest, line);
CREATE VIRTUAL TABLE postings USING fts5(
    words, details, around, content=records, content_rowid=id, tokenize=ascii, detail=column
);
CREATE TABLE entries (path TEXT, key TEXT, line INTEGER, checksum INTEGER, fields TEXT, PRIMARY KEY (path, key));
CREATE TABLE vectors (id INTEGER, model TEXT, vector BLOB, PRIMARY KEY (id, model));
CREATE TABLE tally (added INTEGER, present INTEGER, revision INTEGER);
INSERT INTO tally VALUES (0, 0, 0);
"""
_AMONG = "IN (SELECT value FROM json_each(?))"
_BAGS = "words, details, around"
_SERIAL_BITS = 40
_TIER_STEP = 0.02
_BREVITY = 0.015  # Less than one step, so that length only orders texts of the same tier.
_NOT_QUOTABLE = 0.85

Includes = Callable[[str, str, bool], bool]
"""Picks records by their path, their entry's key and whether they are quotable."""


class IndexRow(NamedTuple):
    """An entry or a passage, as the index holds it. `scoring.Text` explains the fields that are scored."""

    path: str
    line: int
    key: str
    text: str
    heading: str
    tier: Tier
    archived: bool
    quotable: bool
    words: str
    details: str
    around: str


class Index:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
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
        """Return the files that could not be read when they were last looked at."""
        return [path for (path,) in self._execute("SELECT path FROM left_out")]

    def held(self, path: str) -> dict[bytes, tuple[int, int]]:
        """Return the id and line of each record of a file, by its digest."""
        rows = self._execute("SELECT digest, id, line FROM records WHERE path = ?", (path,))
        return {digest: (number, line) for digest, number, line in rows}

    def add(self, records: Mapping[bytes, IndexRow]) -> None:
        """Store records under their digests. They get their ids here."""
        [(added,)] = self._execute("SELECT added FROM tally")
        # In order of id, or FTS5 starts a new segment at every step back.
        rows = sorted(
            (_id(record, serial), *record, _standing(record), digest)
            for serial, (digest, record) in enumerate(records.items(), added + 1)
        )
        self.connection.executemany(f"INSERT INTO records VALUES (?, {'?, ' * len(IndexRow._fields)}?, ?)", rows)
        self.connection.executemany(
            f"INSERT INTO postings (rowid, {_BAGS}) VALUES (?, ?, ?, ?)", ((row[0], *row[-5:-2]) for row in rows)
        )
        self._count(len(rows))

    def move(self, lines: Mapping[int, int]) -> None:
        self.connection.executemany("UPDATE records SET line = ?2 WHERE id = ?1", lines.items())

    def remove(self, ids: Collection[int]) -> None:
        for statement in (
            f"INSERT INTO postings (postings, rowid, {_BAGS}) SELECT 'delete', id, {_BAGS} FROM records",
            "DELETE FROM vectors",
            "DELETE FROM records",
        ):
            self._execute(f"{statement} WHERE id {_AMONG}", (json.dumps(sorted(ids)),))
        self._count(-len(ids))

    def revision(self) -> int:
        """Return a number that differs after any change to the records, and after a rebuild."""
        return int(self._execute("SELECT revision FROM tally").fetchone()[0])

    def among(self, includes: Includes, closeness: Mapping[int, float]) -> Among:
        """Return the records that `includes` picks, for `find` to look among."""
        self.connection.create_function("is_included", 3, includes)
        [(total,)] = self._execute("SELECT present FROM tally")
        return Among(self.connection, total, "is_included(path, key, quotable)", closeness)

    def record(self, number: int) -> IndexRow:
        [row] = self._execute(f"SELECT {', '.join(IndexRow._fields)} FROM records WHERE id = ?", (number,))
        return IndexRow(*row)

    def without_vector(self, model: str) -> list[tuple[int, str]]:
        sql = "SELECT id, text FROM records WHERE id NOT IN (SELECT id FROM vectors WHERE model = ?)"
        return self._execute(sql, (model,)).fetchall()

    def keep_vectors(self, model: str, vectors: Iterable[tuple[int, str, bytes]]) -> None:
        """Store vectors, each with the id and text that it was made from. Drop one whose record has since gone."""
        self.connection.executemany(
            "INSERT OR REPLACE INTO vectors SELECT id, ?4, ?3 FROM records WHERE id = ?1 AND text = ?2",
            ((*each, model) for each in vectors),
        )

    def vectors(self, model: str) -> list[tuple[int, str, str, bool, bytes]]:
        """Return the id, path, key, quotability and vector of each record that has a vector."""
        sql = "SELECT id, path, key, quotable, vector FROM vectors JOIN records USING (id) WHERE model = ?"
        return self._execute(sql, (model,)).fetchall()

    def _count(self, change: int) -> None:
        if change:
            sql = "UPDATE tally SET added = added + max(?1, 0), present = present + ?1, revision = random()"
            self._execute(sql, (change,))


def _standing(record: IndexRow) -> float:
    """Return the factor that puts comparable matches in order: the quotable first, then by tier, then the shortest."""
    standing = 1 - _TIER_STEP * TIERS.index(record.tier) + _BREVITY / (1 + size(record.words + record.details) / 10)
    return standing if record.quotable else standing * _NOT_QUOTABLE


def _id(record: IndexRow, serial: int) -> int:
    """Make an id that sorts as `_standing` does, and then by the newest."""
    group = (not record.quotable) * len(TIERS) + TIERS.index(record.tier)
    return ((group << 8 | min(size(record.words + record.details), 255)) + 1 << _SERIAL_BITS) - serial
