"""An agent's working session: starting it, logging it, and filing what it learned."""

import datetime as dt
from dataclasses import dataclass, field

from memory.agents.active_context import ActiveContext
from memory.agents.raw_logs import RawLogs
from memory.asks import ToSave
from memory.changes.composing import compose
from memory.changes.repeating import twin_of
from memory.errors import AnotadoError, FileProblem, Refused
from memory.formats.marked_block import escape_line
from memory.formats.session_note import SessionPart
from memory.grammar.classifier import Classifier
from memory.intake.intake import Intake
from memory.kinds import CANONICAL, Kind
from memory.language.cleaning import clean, entry_text
from memory.language.text import digest, entry_key, fingerprint, same_words
from memory.models import Actor, Entry, Outcome, Role, Source, recency
from memory.storage.session_notes import SessionNotes
from memory.storage.vault import Vault

_FILED_AS = {
    SessionPart.LESSONS: Kind.LESSON,
    SessionPart.AGENT_DECISIONS: Kind.AGENT_DECISION,
    SessionPart.CORRECTIONS: Kind.CORRECTION,
    SessionPart.FEEDBACK: Kind.CORRECTION,
    SessionPart.PREFERENCES: Kind.PREFERENCE,
    SessionPart.ESCALATIONS: Kind.ESCALATION,
    SessionPart.DECISIONS: Kind.DECISION,
    SessionPart.RISKS: Kind.RISK,
    SessionPart.GAPS: Kind.GAP,
    SessionPart.DEPENDENCIES: Kind.DEPENDENCY,
}


@dataclass
class Closing:
    filed: list[Outcome] = field(default_factory=list)
    refused: list[tuple[Entry, AnotadoError]] = field(default_factory=list)
    open_tasks: int = 0


@dataclass(frozen=True)
class Sessions:
    vault: Vault
    notes: SessionNotes
    active_context: ActiveContext
    intake: Intake
    raw_logs: RawLogs

    def start(self, agent: str) -> str:
        """Open today's note with the tasks that are still open, and return its path."""
        today = self.vault.clock.today()
        with self.vault.lock:
            path = self.notes.open(today)
            self.notes.carry_tasks_to(today)
            self.vault.topics.sessions_started.put(agent, today)
        return path

    def log(self, agent: str, text: str) -> str:
        """Add a line to today's raw log, and return the log's path."""
        now, actor = self.vault.clock.now(), self.agent(agent)
        line = f"[{now:%Y-%m-%d %H:%M}] {escape_line(actor.name)}: {escape_line(entry_text(text))}"
        path = self.raw_logs.append(now.date(), line)
        self.vault.usage.record(actor.name)
        return path

    def close(self, agent: str, classifier: Classifier | None = None, project: str = "") -> Closing:
        """Save or propose the session note's items, with an agent's rights.

        An item is filed once, however often the session is closed. `project` is where all were written, if known.
        """
        vault, closing = self.vault, Closing()
        today = vault.clock.today()
        for day in sorted({vault.topics.sessions_started.get(agent) or today, today}):
            for part, item in self.notes.items(vault.layout.session(day)):
                if part in _FILED_AS and item.text and not self._was_filed_by_fingerprint(day, part, item):
                    kind = _kind(part, item, classifier or vault.classifier)
                    self._file(closing, self._source(agent, day, part, item, project), kind, item)
        self.active_context.refresh()
        closing.open_tasks = len(vault.store.in_force(Kind.HANDOFF))
        return closing

    def close_in(self, agent: str, place: str) -> Closing:
        """Close a session in a repository or a project.

        All sessions share the day's note. So while one is open in another project, what the note lists is for all.
        """
        project = self.vault.scopes.project
        is_shared = place and any(project(each) != project(place) for each in self.vault.deliveries.at_work_in())
        return self.close(agent, project="" if is_shared else project(place))

    def agent(self, name: str) -> Actor:
        known = self.vault.settings.agent(name)
        return Actor(
            role=Role.AGENT,
            name=known.name if known else " ".join(clean(name).split())[:80] or self.vault.layout.default_agent,
        )

    def _source(self, agent: str, day: dt.date, part: SessionPart, item: Entry, project: str) -> Source:
        ref = digest("session item", str(day), part, same_words(item.text), length=16)
        return Source(by=self.agent(agent), at=self.vault.clock.now(), ref=ref, link=item.path, project=project)

    def _was_filed_by_fingerprint(self, day: dt.date, part: SessionPart, item: Entry) -> bool:
        """Look for the item under the `ref` that earlier releases gave it."""
        ref = digest("session", str(day), part, fingerprint(item.text), length=16)
        return bool(self.vault.history.all_of_request(ref))

    def _file(self, closing: Closing, source: Source, kind: Kind, item: Entry) -> None:
        vault = self.vault

        def was_filed() -> bool:
            return bool(vault.history.all_of_request(source.ref) or vault.proposals.get(entry_key(kind, source.ref)))

        if was_filed():
            return
        try:
            draft = self.intake.draft(ToSave(kind=kind, words=item.text), source.by)
            with vault.lock:  # another process may be closing the same session
                if not was_filed() and self._is_news(compose(vault, draft, source)):
                    closing.filed.append(self.intake.record(draft, source))
        except (Refused, FileProblem) as error:
            closing.refused.append((item, error))

    def _is_news(self, entry: Entry) -> bool:
        """Tell whether an item is new, and does not just recall what is saved, waiting for approval or turned down."""
        if twin := twin_of(self.vault, entry):
            return twin.kind not in CANONICAL and recency(twin)[0] < self.vault.clock.today().toordinal()
        return not self.notes.set_aside(archived_too=False)(entry.text)


def _kind(part: SessionPart, item: Entry, classifier: Classifier) -> Kind:
    read = classifier.read(item.text).kind if part is SessionPart.FEEDBACK else None
    return read if read in (Kind.PREFERENCE, Kind.ESCALATION) else _FILED_AS[part]
