"""The daily debrief: learn from the new talk, and find the corrections that taught nothing."""

import datetime as dt
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memory.errors import AnotadoError, collecting
from memory.findings import Finding
from memory.kinds import Kind
from memory.language.text import wording_id
from memory.learning.history.gathering import Span
from memory.learning.history.learner import REMEMBERED_SECONDS, Learner
from memory.learning.history.turns import HistorySource
from memory.models import Entry, recency
from memory.reader import requests
from memory.reader.answers import ChoiceAnswer
from memory.reader.model_reader import LongReader, ModelReader
from memory.storage.state.topics import JudgedFix
from memory.storage.vault import Vault

_HEAD_START = dt.timedelta(minutes=30)
"""How long before the digest it starts."""
_DAY_SECONDS = 86_400
_FIXES_A_DAY = 30


@dataclass(frozen=True)
class Debrief:
    vault: Vault
    reader: ModelReader
    learner: Learner

    def is_due(self) -> bool:
        """Tell whether today's may start. Whoever runs it sees to it that it runs once."""
        now, settings = self.vault.clock.now(), self.vault.settings
        digest = dt.datetime.combine(now.date(), settings.digest_time, now.tzinfo)
        return self.reader.is_set and settings.debrief.daily and now >= digest - _HEAD_START

    def run(self, sources: Sequence[HistorySource]) -> None:
        """Read what is new. Talk from before the first debrief's eve is read only when a person asks for that."""
        topics, now = self.vault.topics, self.vault.clock.seconds()
        problems: list[AnotadoError] = []
        if not (reader := self.reader.for_long_reading(capped=True)):
            return
        topics.debriefs_since.set(first := topics.debriefs_since.get() or now - _DAY_SECONDS)
        span = Span(since=max(first, now - REMEMBERED_SECONDS))
        with collecting(problems):
            if problem := self.learner.read(self.learner.gather(sources, span, reader), reader).problem:
                raise problem
            self._judge_fixes(reader)
        topics.debrief_problems.set(problems)
        self.learner.suggestions.announce()

    def findings(self) -> Iterator[Finding]:
        topics, settings = self.vault.topics, self.vault.settings
        if not settings.debrief.daily:
            return
        for problem in (topics.debrief_problems.get() or ()) if self.reader.is_set else ():
            yield Finding("warn", "debrief_failed", cause=problem)
        for name in settings.debrief.transcripts:
            if not self.vault.scopes.is_listed(name):
                yield Finding("warn", "debrief_no_project", {"name": name})
        judged = topics.judged_fixes.all()
        one_offs = self.vault.store.active(Kind.CORRECTION).with_keys([k for k, j in judged.items() if j.is_a_one_off])
        if entries := tuple(e for e in one_offs if _is_unproven(e) and judged[e.key].wording == wording_id(e.text)):
            is_news = any(self.vault.clock.days_since(judged[entry.key].day) == 0 for entry in entries)
            yield Finding("info", "taught_nothing", {"count": len(entries)}, entries=entries, news=is_news)

    def _judge_fixes(self, reader: LongReader) -> None:
        judged, today = self.vault.topics.judged_fixes, self.vault.clock.today()
        known, fixes = judged.all(), self.vault.store.active(Kind.CORRECTION).where(_is_unproven)
        fresh = sorted((each for each in fixes if each.key not in known), key=recency)[-_FIXES_A_DAY:]
        if (prompt := requests.to_judge_fixes(fresh)).shown:
            one_offs = reader.ask(prompt, ChoiceAnswer).ids
            for name, entry in prompt.shown.items():
                judged.put(entry.key, JudgedFix(wording_id(entry.text), name in one_offs, today))


def _is_unproven(fix: Entry) -> bool:
    """Tell a correction that was caught once, and that nobody has repeated, kept or had checked since."""
    meta = fix.meta
    is_settled = meta.repeats or meta.reviewed or meta.approved_by or meta.enforced
    return meta.source is not None and not (is_settled or fix.lacks_reason or fix.about_a_person)
