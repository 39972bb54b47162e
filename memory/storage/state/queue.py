"""A durable queue of jobs, which ignores a job whose key it has already seen."""

import json
import threading
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from memory.clock import Clock
from memory.errors import AnotadoError
from memory.storage.state.database import Database

KEEP_DAYS = 35
"""How long a finished job's key is remembered. It is longer than Slack resends events, or catching up looks back."""
_SCHEMA = """
CREATE TABLE IF NOT EXISTS jobs (
    id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, alias TEXT UNIQUE, lane TEXT NOT NULL, subject TEXT NOT NULL,
    payload TEXT, created REAL NOT NULL, state TEXT NOT NULL DEFAULT 'waiting',
    tries INTEGER NOT NULL DEFAULT 0, due REAL NOT NULL DEFAULT 0, problem TEXT);
CREATE INDEX IF NOT EXISTS waiting_jobs ON jobs (id) WHERE state = 'waiting';
CREATE INDEX IF NOT EXISTS waiting_subjects ON jobs (subject, id) WHERE state = 'waiting';
CREATE INDEX IF NOT EXISTS failed_jobs ON jobs (id) WHERE state = 'failed';
"""
_DONE = "state = 'done', payload = NULL, problem = NULL"
_LONGEST_WAIT = 3600
_RECENT_FAILURE_DAYS = 7
# A job due further ahead than the longest delay means that the clock was turned back, so it counts as ready.
_READY = f"""
state = 'waiting' AND (due <= ?1 OR due > ?1 + {_LONGEST_WAIT})
AND lane NOT IN (SELECT lane FROM jobs WHERE key IN (SELECT value FROM json_each(?2)))
AND NOT EXISTS (
    SELECT 1 FROM jobs earlier
    WHERE earlier.state = 'waiting' AND earlier.subject = jobs.subject AND earlier.id < jobs.id)
ORDER BY id LIMIT 1
"""


@dataclass(frozen=True)
class Job:
    key: str
    payload: dict[str, Any]
    created: float
    tries: int
    """How many times the job has failed. If it is not 0, the job may be half done."""
    problem: AnotadoError | None


class Queue:
    """Jobs about one `subject` run strictly in order. So do jobs in one `lane`, but later ones pass a delayed one."""

    def __init__(self, database: Database, clock: Clock) -> None:
        self.database = database
        self.changed = threading.Condition()
        self._clock = clock
        database.define(_SCHEMA)

    def put(self, key: str, payload: Mapping[str, Any], *, lane: str = "", subject: str = "", alias: str = "") -> bool:
        """Commit a job, and return whether it is new. An `alias` is a second key that must be new as well."""
        added = self.database.run(
            "INSERT OR IGNORE INTO jobs (key, alias, lane, subject, payload, created) VALUES (?, ?, ?, ?, ?, ?)",
            *(key, alias or None, lane or key, subject or key, json.dumps(payload), self._clock.seconds()),
        )
        if added:
            with self.changed:
                self.changed.notify()
        return bool(added)

    def next(self, running: Collection[str]) -> Job | None:
        """Return the first job that may start while the jobs with the keys in `running` run."""
        return next(iter(self._where(_READY, self._clock.seconds(), json.dumps(list(running)))), None)

    def behind(self, job: Job, most: int) -> list[Job]:
        """Return up to `most` of the jobs that wait after `job` in its lane."""
        after = "(lane, 1) = (SELECT own.lane, jobs.id > own.id FROM jobs own WHERE own.key = ?)"
        return self._where(f"state = 'waiting' AND {after} ORDER BY id LIMIT ?", job.key, most)

    def unfinished(self, key: str) -> Job | None:
        return next(iter(self._where("key = ? AND state = 'waiting'", key)), None)

    def knows(self, key: str) -> bool:
        return bool(self.database.rows("SELECT 1 FROM jobs WHERE key = ?", key))

    def waiting_keys(self) -> set[str]:
        return {key for (key,) in self.database.rows("SELECT key FROM jobs WHERE state = 'waiting'")}

    def amend(self, job: Job, **fields: object) -> None:
        """Add `fields` to an unfinished job's payload, so that they are there if the job is replayed."""
        sql = "UPDATE jobs SET payload = ? WHERE key = ? AND state = 'waiting'"
        self.database.run(sql, json.dumps(job.payload | fields), job.key)

    def waiting(self) -> list[Job]:
        return self._where("state = 'waiting'")

    def finish(self, job: Job) -> None:
        """Mark `job` as done and drop its payload, whose words are saved by now or were never meant to be."""
        # If a power cut loses this write, the job is replayed, and every job is safe to replay.
        self.database.run_lightly(f"UPDATE jobs SET {_DONE} WHERE key = ?", job.key)

    def delay(self, job: Job, seconds: float, problem: AnotadoError) -> None:
        due = self._clock.seconds() + min(seconds, _LONGEST_WAIT)
        self._record_failure(job, problem, "waiting", due)

    def hurry(self, job: Job) -> None:
        self.database.run("UPDATE jobs SET due = 0 WHERE key = ?", job.key)

    def fail(self, job: Job, problem: AnotadoError) -> None:
        self._record_failure(job, problem, "failed", 0)

    def revive(self, prefix: str) -> None:
        """Give failed jobs whose keys start with `prefix` one more chance."""
        self.database.run(
            "UPDATE jobs SET state = 'waiting', due = 0 WHERE state = 'failed' AND key LIKE ?", prefix + "%"
        )

    def delayed(self) -> list[Job]:
        return self._where("state = 'waiting' AND problem IS NOT NULL")

    def failed(self) -> list[Job]:
        """Return the recently failed jobs, except those whose lane has finished a later job."""
        mended = "SELECT 1 FROM jobs later WHERE later.lane = jobs.lane AND later.id > jobs.id AND later.state = 'done'"
        recent = self._clock.seconds() - _RECENT_FAILURE_DAYS * 86_400
        return self._where(f"state = 'failed' AND created > ? AND NOT EXISTS ({mended})", recent)

    def is_idle(self) -> bool:
        """Return whether every unfinished job is delayed, or waits behind a delayed job about the same subject."""
        held = "SELECT subject FROM jobs WHERE state = 'waiting' AND problem IS NOT NULL"
        return not self._where(f"state = 'waiting' AND subject NOT IN ({held}) LIMIT 1")

    def erase(self, key: str) -> None:
        """Drop the unfinished jobs that mention the entry with this key."""
        self.database.run(f"UPDATE jobs SET {_DONE} WHERE instr(payload, ?)", key)

    def prune(self) -> None:
        old = self._clock.seconds() - KEEP_DAYS * 86_400
        self.database.run("DELETE FROM jobs WHERE state != 'waiting' AND created < ?", old)

    def _record_failure(self, job: Job, problem: AnotadoError, state: str, due: float) -> None:
        # A job that was erased while it ran stays erased.
        self.database.run(
            "UPDATE jobs SET state = ?, due = ?, problem = ?, tries = tries + 1 WHERE key = ? AND state = 'waiting'",
            *(state, due, json.dumps(problem.as_json()), job.key),
        )

    def _where(self, condition: str, *values: object) -> list[Job]:
        rows = self.database.rows(f"SELECT key, payload, created, tries, problem FROM jobs WHERE {condition}", *values)
        return [Job(key, json.loads(payload), at, tries, _load(problem)) for key, payload, at, tries, problem in rows]


def _load(text: str | None) -> AnotadoError | None:
    return AnotadoError.from_json(json.loads(text)) if text else None
