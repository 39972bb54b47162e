"""Store a snapshot of the rules in force, ready to serve. A hook reads it, so this imports almost nothing.

The file is replaced whole and never changed, so a reader waits for nobody. It holds nothing that the vault does not.
"""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from memory.check import Check
from memory.errors import FileProblem
from memory.language.text import slug
from memory.storage.stamps import UNSETTLED, stamp_of

_EDITION = 4
"""Raised with any change in how words become keys, or in the tables."""
_PATIENCE_SECONDS = 30
# `records` and `postings` have what `search.finding` reads, as in the search index.
_SCHEMA = """
CREATE TABLE header (json TEXT);
CREATE TABLE records (
    id INTEGER PRIMARY KEY, key, text, agent, squad, unconfirmed, is_a_limit, digest, words,
    details DEFAULT '', around DEFAULT '', standing DEFAULT 1, quotable DEFAULT 1
);
CREATE VIRTUAL TABLE postings USING fts5(
    words, around, content=records, content_rowid=id, tokenize=ascii, detail=column, columnsize=0
);
CREATE TABLE enforced (key, text, agent, squad, since, checks);
"""


class Rule(NamedTuple):
    key: str
    text: str
    """The line that an agent is given."""
    agent: str
    squad: str
    """Its `Audience`."""
    unconfirmed: bool
    is_a_limit: bool
    """It is an owner's escalation rule, and grants nothing."""
    digest: str
    """Of the wordings that went into `words`, which need not be stemmed again while they stay the same."""
    words: str
    """The bag of words that it is found by."""


_COLUMNS = ", ".join(Rule._fields)


class Enforced(NamedTuple):
    """A rule that replies are checked against."""

    key: str
    text: str
    agent: str
    squad: str
    """Its `Audience`."""
    since: float
    checks: list[tuple[Check, str]]
    """Each with what to say before the words that break it."""


class IndexHeader(NamedTuple):
    stamps: dict[str, str]
    """The stamp of each file and folder that it was made from."""
    day: tuple[float, float]
    """When the day that it was made on starts and ends. Rules end by the day, and a clock may have been wrong."""
    agents: dict[str, tuple[str, str]]
    """By a name or a Slack id in lower case, the agent's name and its squad's slug."""
    titles: tuple[str, str, str]
    """Above the limits, above a task's confirmed rules, and above its others."""
    problems: list[list[object]]
    """Why rules may be missing."""
    sending_back: str
    """Above the rules that a reply breaks."""
    size: int = 0


class Snapshot:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        [(header,)] = connection.execute("SELECT json FROM header")
        self.header = IndexHeader(**json.loads(header))

    def is_fresh(self, now: float) -> bool:
        stamps, (start, end) = self.header.stamps.items(), self.header.day
        return start <= now < end and all(UNSETTLED != stamp == stamp_of(path) for path, stamp in stamps)

    def rule(self, number: int) -> Rule:
        [row] = self.connection.execute(f"SELECT {_COLUMNS} FROM records WHERE id = ?", (number,))
        return Rule(*row)

    def numbers(self) -> dict[str, int]:
        """Map each rule's key to its number."""
        return dict(self.connection.execute("SELECT key, id FROM records"))

    def limits(self) -> Iterator[Rule]:
        return map(Rule._make, self.connection.execute(f"SELECT {_COLUMNS} FROM records WHERE is_a_limit"))

    def enforced(self) -> Iterator[Enforced]:
        for *fields, checks in self.connection.execute("SELECT * FROM enforced"):
            worded = [(Check(name, tuple(values), instead), asks) for name, values, instead, asks in json.loads(checks)]
            yield Enforced._make([*fields, worded])

    def audience(self, agent: str) -> tuple[str, str]:
        """Return the slugs of an agent and of its squad. Both are empty for no agent."""
        name, squad = self.header.agents.get(agent.casefold(), (agent, ""))
        return name and slug(name), squad

    def bags_by_digest(self) -> dict[str, str]:
        return dict(self.connection.execute("SELECT digest, words FROM records"))


class RuleIndex:
    def __init__(self, state: Path) -> None:
        self.file = state / "rules.db"

    @contextmanager
    def opened(self) -> Iterator[Snapshot]:
        """Open the snapshot. Raise `sqlite3.Error` if there is none, or it is damaged or of another edition."""
        with closing(sqlite3.connect(f"{self.file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            if connection.execute("PRAGMA user_version").fetchone() != (_EDITION,):
                raise sqlite3.DatabaseError("another edition")
            yield Snapshot(connection)

    def is_fresh(self, now: float | None = None) -> bool:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.is_fresh(now or time.time())
        return False

    def known_bags(self) -> dict[str, str]:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.bags_by_digest()
        return {}

    def save(self, image: bytes) -> None:
        from memory.storage.replacing import replace_file

        with self._alone():
            replace_file(self.file, image)

    def wipe(self) -> None:
        with self._alone():
            self.file.unlink(missing_ok=True)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            with FileLock(self.file.with_suffix(".lock"), _PATIENCE_SECONDS):
                yield
        except OSError as error:
            raise FileProblem("unwritable", path=str(self.file), detail=error.strerror or str(error)) from error


def image_of(header: IndexHeader, rules: Sequence[Rule], enforced: Sequence[Enforced]) -> bytes:
    """Return the bytes of a snapshot of these rules, which are numbered in this order."""
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(f"{_SCHEMA} PRAGMA user_version = {_EDITION};")
        connection.execute("INSERT INTO header VALUES (?)", (json.dumps(header._replace(size=len(rules))._asdict()),))
        connection.executemany(f"INSERT INTO records ({_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?)", rules)
        connection.execute("INSERT INTO postings (postings) VALUES ('rebuild')")
        for *fields, worded in enforced:
            checks = json.dumps([(check.type, check.values, check.instead, asks) for check, asks in worded])
            connection.execute("INSERT INTO enforced VALUES (?, ?, ?, ?, ?, ?)", (*fields, checks))
        connection.commit()
        return connection.serialize()


@contextmanager
def in_memory(image: bytes) -> Iterator[Snapshot]:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(image)
        yield Snapshot(connection)
