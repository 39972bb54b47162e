"""Expire old tactical lessons. Nothing else is retired without a click, and the owner is always asked first."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import partial

from memory.changes.apply import Changes
from memory.changes.requests import Archive
from memory.findings import Finding
from memory.kinds import Kind
from memory.language.text import digest, excerpt
from memory.maintenance_step import MaintenanceStep
from memory.models import Actor, Entry, Role, Source, confirmed_on
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Expiry:
    vault: Vault
    changes: Changes

    def due(self) -> list[Entry]:
        """List the tactical lessons that have not been said or renewed within the retention period.

        Being read does not renew a lesson. Left out are lessons with no date, whose age is unknown; promoted ones,
        which have become rules; and those in another source's files, which are not ours to prune.
        """
        horizon = self.vault.clock.today().toordinal() - self.vault.settings.retention.lesson_days
        runs = self.vault.store.active(Kind.LESSON).runs(_day_confirmed)
        keys = {entry.key for run in runs if confirmed_on(run[0]) <= horizon for entry in run}
        old = self.vault.store.active(Kind.LESSON).with_keys(keys)
        promoted = {entry.meta.origin for entry in self.vault.store.copies()} if old else set()
        return [entry for entry in old if entry.key not in promoted and not self.vault.layout.sources.of(entry.path)]

    def mark_asked(self, shown: Collection[str]) -> None:
        """Record that Slack accepted a message asking about the lessons with these keys. Their grace starts now."""
        questions, due = self.vault.topics.lessons_asked, {_question(entry): entry.key for entry in self.due()}
        asked = questions.all()
        # An answered question is forgotten, so that a lesson which becomes tactical again is asked about again.
        for question in asked.keys() - due.keys():
            questions.delete(question)
        for question, key in due.items():
            if key in shown and question not in asked:
                questions.put(question, self.vault.clock.today())

    def steps(self) -> Iterator[MaintenanceStep]:
        asked, grace = self.vault.topics.lessons_asked.all(), self.vault.settings.retention.lesson_grace_days
        for entry in self.due():
            day = asked.get(_question(entry))
            if day and self.vault.clock.days_since(day) >= grace:
                yield MaintenanceStep(
                    "expire_lesson", {"id": entry.id, "text": excerpt(entry.text, 80)}, partial(self._expire, entry)
                )

    def findings(self) -> Iterator[Finding]:
        if due := self.due():
            asked, retention = self.vault.topics.lessons_asked.all(), self.vault.settings.retention
            # A digest has room for only so many, so those not asked about yet go first.
            entries = tuple(sorted(due, key=lambda entry: _question(entry) in asked))
            values = {"count": len(due), "days": retention.lesson_days, "grace": retention.lesson_grace_days}
            yield Finding("warn", "lessons_due", values, entries=entries)

    def _expire(self, entry: Entry) -> None:
        present = self.vault.store.get(entry.key)
        if present and not present.strategic and _question(present) == _question(entry):
            now = self.vault.clock.now()
            source = Source(by=Actor(role=Role.SYSTEM), at=now, ref=digest(_question(entry), str(now), length=16))
            self.changes.apply(Archive(entry.key), source)


def _day_confirmed(lesson: Entry) -> int:
    return 0 if lesson.strategic else confirmed_on(lesson)


def _question(entry: Entry) -> str:
    """Name the question about a lesson. A renewal makes it another question, to be asked afresh."""
    return f"{entry.key} {confirmed_on(entry)}"
