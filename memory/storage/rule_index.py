"""The rules in force, ready to serve, by the words that find them. A hook reads it, so it imports almost nothing.

The file is replaced whole and never changed, so a reader waits for nobody. It holds nothing that the vault does not.
"""

import json
import sqlite3
import time
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from memory.check import Check
from memory.errors import FileProblem
from memory.language.text import slug
from memory.storage.stamps import UNSETTLED, stamp_of

_EDITION = 3
"""Raised with any change in how words become keys, or in the tables."""
_PATIENCE_SECONDS = 30
_SCHEMA = """
CREATE TABLE about (json TEXT);
CREATE TABLE rules (number INTEGER PRIMARY KEY, key, line, agent, squad, unconfirmed, is_a_limit, digest, keys);
CREATE TABLE postings (key TEXT PRIMARY KEY, numbers BLOB) WITHOUT ROWID;
CREATE TABLE enforced (key, text, agent, squad, since, checks);
"""


class Rule(NamedTuple):
    key: str
    line: str
    agent: str
    squad: str
    """Its `Audience`."""
    unconfirmed: bool
    is_a_limit: bool
    """It is an owner's escalation rule, and grants nothing."""
    digest: str
    """Of the words that gave `keys`."""
    keys: str
    """What it is found by, with spaces between."""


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
    """Of all that it was made from."""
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
        self._connection = connection
        [(about,)] = connection.execute("SELECT json FROM about")
        self.about = IndexHeader(**json.loads(about))

    def is_fresh(self, now: float) -> bool:
        stamps, (start, end) = self.about.stamps.items(), self.about.day
        return start <= now < end and all(UNSETTLED != stamp == stamp_of(path) for path, stamp in stamps)

    def having(self, key: str) -> Sequence[int]:
        """The numbers of the rules that are found by `key`."""
        rows = self._connection.execute("SELECT numbers FROM postings WHERE key = ?", (key,))
        return next((array("I", numbers) for (numbers,) in rows), ())

    def rule(self, number: int) -> Rule:
        [row] = self._connection.execute("SELECT * FROM rules WHERE number = ?", (number,))
        return Rule(*row[1:])

    def limits(self) -> Iterator[Rule]:
        return (Rule(*row[1:]) for row in self._connection.execute("SELECT * FROM rules WHERE is_a_limit"))

    def enforced(self) -> Iterator[Enforced]:
        for *fields, checks in self._connection.execute("SELECT * FROM enforced"):
            worded = [(Check(name, tuple(values), instead), asks) for name, values, instead, asks in json.loads(checks)]
            yield Enforced._make([*fields, worded])

    def audience(self, agent: str) -> tuple[str, str]:
        """The slugs of an agent and of its squad. Both are empty for no agent."""
        name, squad = self.about.agents.get(agent.casefold(), (agent, ""))
        return name and slug(name), squad

    def keys_by_digest(self) -> dict[str, str]:
        return dict(self._connection.execute("SELECT digest, keys FROM rules"))


class RuleIndex:
    def __init__(self, state: Path) -> None:
        self.file = state / "rules.db"

    @contextmanager
    def opened(self) -> Iterator[Snapshot]:
        """Raises `sqlite3.Error` if there is none, or it is damaged or of another edition."""
        with closing(sqlite3.connect(f"{self.file.absolute().as_uri()}?mode=ro", uri=True)) as connection:
            if connection.execute("PRAGMA user_version").fetchone() != (_EDITION,):
                raise sqlite3.DatabaseError("another edition")
            yield Snapshot(connection)

    def is_fresh(self, now: float | None = None) -> bool:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.is_fresh(now or time.time())
        return False

    def known_keys(self) -> dict[str, str]:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.keys_by_digest()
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


def image_of(about: IndexHeader, rules: Sequence[Rule], enforced: Sequence[Enforced]) -> bytes:
    """The bytes of an index of these rules, which are numbered in this order."""
    postings: defaultdict[str, array[int]] = defaultdict(lambda: array("I"))
    for number, rule in enumerate(rules):
        for key in rule.keys.split():
            postings[key].append(number)
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(f"{_SCHEMA} PRAGMA user_version = {_EDITION};")
        connection.execute("INSERT INTO about VALUES (?)", (json.dumps(about._replace(size=len(rules))._asdict()),))
        connection.executemany(
            "INSERT INTO rules VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            ((number, *rule) for number, rule in enumerate(rules)),
        )
        connection.executemany("INSERT INTO postings VALUES (?, ?)", sorted(postings.items()))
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
