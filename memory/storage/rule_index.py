"""Store a snapshot of the rules in force, ready to serve. A hook reads it, so this imports almost nothing.

The file is replaced whole and never changed, so a reader waits for nobody. It holds nothing that the vault does not.
"""

import json
import os
import sqlite3
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from typing import Any, NamedTuple

from memory.errors import FileProblem
from memory.scope import Scope
from memory.storage.stamps import SIEVE_FILE, Stamps, are_current

EDITION = 6
"""Raised with any change in how words become keys, in the tables, or in what else is prepared for the hooks."""
_PATIENCE_SECONDS = 30
_ENDED_KEPT_MS = 7 * 24 * 3600 * 1000
# `records` and `postings` have what `search.finding` reads, as in the search index.
_SCHEMA = """
CREATE TABLE header (json TEXT);
CREATE TABLE records (
    id INTEGER PRIMARY KEY, key, text, scope, project, unconfirmed, wording, form, is_eager, digest, words, since,
    details DEFAULT '', around DEFAULT '', standing DEFAULT 1, quotable DEFAULT 1
);
CREATE INDEX by_age ON records (since);
CREATE INDEX by_wording ON records (wording);
CREATE INDEX eager ON records (id) WHERE is_eager;
CREATE VIRTUAL TABLE postings USING fts5(
    words, around, content=records, content_rowid=id, tokenize=ascii, detail=column, columnsize=0
);
CREATE TABLE ended (wording PRIMARY KEY, text, since);
CREATE TABLE enforced (json TEXT);
"""


class Rule(NamedTuple):
    key: str
    text: str
    """The line that an agent is given."""
    scope: int
    """The position of its scope in the header's."""
    project: str
    unconfirmed: bool
    wording: str
    form: str
    """Digests of its words, and of the rest that an agent must hear of if it changes, such as its last day."""
    is_eager: bool
    """It comes with any prompt of a session that has not had it: it is personal, or a fix of a moment ago."""
    digest: str
    """Of the wordings that went into `words`, which need not be stemmed again while they stay the same."""
    words: str
    """The bag of words that it is found by."""


_COLUMNS = ", ".join(Rule._fields)


class IndexHeader(NamedTuple):
    stamps: Stamps
    agents: dict[str, tuple[str, str, str]]
    """By a name or a Slack id in lower case, the agent's name, its slug and its squad's slug."""
    projects: dict[str, str]
    """The project of each connected repository."""
    scopes: list[Scope]
    titles: dict[str, str]
    problems: list[list[object]]
    """Why rules may be missing."""
    word_lists: dict[str, Any]
    """The language data that a prompt needs, since reading it from TOML would take longer than the rest."""
    guarded: list[str]
    """The vault's files that an agent may edit only if a person agrees."""
    size: int = 0
    made: int = 0
    """In milliseconds, and always later than the snapshot before."""


class Snapshot:
    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection
        [(header,)] = connection.execute("SELECT json FROM header")
        self.header = IndexHeader(**json.loads(header))

    def listener(self, agent: str, repository: str, person: str) -> Scope:
        """Return what `Scopes.listener` would."""
        from memory.language.text import slug

        _, name, squad = self.header.agents.get(agent.casefold()) or (agent, agent and slug(agent), "")
        return Scope(name, squad, self.header.projects.get(repository, repository), person)

    def reaching(self, listener: Scope) -> str:
        """Return the SQL condition for the rules that `listener` is given."""
        numbers = (str(number) for number, scope in enumerate(self.header.scopes) if Scope(*scope).reaches(listener))
        return f"scope IN ({', '.join(numbers)})"

    def rules(self, condition: str, *values: object) -> Iterator[Rule]:
        """Yield the rules that meet an SQL condition, in the order in which they are served at start."""
        sql = f"SELECT {_COLUMNS} FROM records WHERE id IN (SELECT id FROM records WHERE {condition}) ORDER BY id"
        return map(Rule._make, self.connection.execute(sql, values))

    def lines_of(self, wordings: Iterable[str]) -> list[str]:
        """Return the line of each rule with one of these wordings, whoever it is for, and even if it ended lately."""
        both = "SELECT wording, text FROM ended UNION ALL SELECT wording, text FROM records"
        sql = f"SELECT text FROM ({both}) WHERE wording IN (SELECT value FROM json_each(?)) GROUP BY wording"
        return [text for (text,) in self.connection.execute(sql, (json.dumps(list(wordings)),))]

    def numbers(self) -> dict[str, int]:
        """Map each rule's key to its number."""
        return dict(self.connection.execute("SELECT key, id FROM records"))

    def enforced(self) -> list[str]:
        """Return each rule that has checks, as JSON."""
        return [rule for (rule,) in self.connection.execute("SELECT json FROM enforced")]


class RuleIndex:
    def __init__(self, state: "str | os.PathLike[str]") -> None:
        self.file = os.path.join(state, "rules.db")
        self._sieve = os.path.join(state, SIEVE_FILE)

    @contextmanager
    def opened(self) -> Iterator[Snapshot]:
        """Open the snapshot. Raise `sqlite3.Error` if there is none, or it is damaged or of another edition."""
        if not os.path.exists(self.file):
            raise sqlite3.DatabaseError("no snapshot")
        with closing(sqlite3.connect(self.file)) as connection:
            if connection.execute("PRAGMA user_version").fetchone() != (EDITION,):
                raise sqlite3.DatabaseError("another edition")
            yield Snapshot(connection)

    def made_if_fresh(self, now: float | None = None) -> int:
        """Return when the snapshot was made, or 0 if there is none that is still true."""
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.header.made if are_current(snapshot.header.stamps, now or time.time()) else 0
        return 0

    def known_bags(self) -> dict[str, str]:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return dict(snapshot.connection.execute("SELECT digest, words FROM records"))
        return {}

    def last_enforced(self) -> list[str]:
        with suppress(sqlite3.Error), self.opened() as snapshot:
            return snapshot.enforced()
        return []

    def image_of(self, header: IndexHeader, rules: Sequence[Rule], enforced: Iterable[str]) -> bytes:
        """Return the bytes of a snapshot of these rules. The one before it tells which are new, and which ended."""
        made, ages, ended = int(time.time() * 1000), {}, []
        with suppress(sqlite3.Error), self.opened() as old:
            made = max(made, old.header.made + 1)
            rows = old.connection.execute("SELECT wording, form, since, text FROM records").fetchall()
            ages = {(wording, form): since for wording, form, since, _ in rows}
            ended = old.connection.execute("SELECT * FROM ended WHERE since > ?", (made - _ENDED_KEPT_MS,)).fetchall()
            ended += [(wording, text, made) for wording, _, _, text in rows]
        header, wordings = header._replace(size=len(rules), made=made), {rule.wording for rule in rules}
        with closing(sqlite3.connect(":memory:")) as connection:
            connection.executescript(f"{_SCHEMA} PRAGMA user_version = {EDITION};")
            connection.execute("INSERT INTO header VALUES (?)", (json.dumps(header._asdict()),))
            connection.executemany(
                f"INSERT INTO records ({_COLUMNS}, since) VALUES ({'?, ' * len(Rule._fields)} ?)",
                ((*rule, ages.get((rule.wording, rule.form), made)) for rule in rules),
            )
            connection.execute("INSERT INTO postings (postings) VALUES ('rebuild')")
            connection.executemany("REPLACE INTO ended VALUES (?, ?, ?)", (e for e in ended if e[0] not in wordings))
            connection.executemany("INSERT INTO enforced VALUES (?)", zip(enforced, strict=True))
            connection.commit()
            return connection.serialize()

    def save(self, image: bytes, sieve: Mapping[str, object]) -> None:
        """Save a snapshot, and beside it what a tool call must have in it to be worth opening the snapshot for."""
        from pathlib import Path

        from memory.storage.replacing import replace_file

        with self._alone():
            replace_file(Path(self.file), image)
            replace_file(Path(self._sieve), json.dumps(sieve).encode())

    def wipe(self) -> None:
        with self._alone():
            for file in filter(os.path.exists, (self._sieve, self.file)):
                os.unlink(file)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        from filelock import FileLock

        try:
            with FileLock(self.file.removesuffix(".db") + ".lock", _PATIENCE_SECONDS):
                yield
        except OSError as error:
            raise FileProblem("unwritable", path=self.file, detail=error.strerror or str(error)) from error


@contextmanager
def in_memory(image: bytes) -> Iterator[Snapshot]:
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(image)
        yield Snapshot(connection)
