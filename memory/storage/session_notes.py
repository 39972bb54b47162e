"""Create the daily session notes, and read what they hold."""

import contextlib
import datetime as dt
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePosixPath

from memory.clock import Clock
from memory.errors import FileProblem
from memory.formats.session_note import SessionPart, condensed, filled, is_over, is_task, items
from memory.kinds import Kind
from memory.language.text import entry_key, same_words, wording_id, words_digest
from memory.models import Action, Entry, Language, Meta, Update
from memory.storage.entry_store import EntryStore
from memory.storage.files import Files
from memory.storage.layout import Layout
from memory.storage.starter import starter_text
from memory.storage.state.history import History
from memory.storage.state.proposals import ProposalStore
from memory.storage.state.topics import Topics

_DATE_SLOT = re.compile(r"\{\{\s*(?:date|data|title)(?::[^}]*)?\s*\}\}|YYYY-MM-DD|AAAA-MM-(?:DD|JJ)")
_FINISHED = re.compile(r"<!-- anotado:finished ([0-9a-f ]+) -->")


@dataclass(frozen=True)
class SessionNote:
    path: str
    day: dt.date
    items: list[tuple[SessionPart, Entry]]
    finished: Sequence[str]
    """In an archived note, the `task_id` of each finished task that its summary leaves out."""

    def of(self, *parts: SessionPart) -> list[Entry]:
        return [entry for part, entry in self.items if part in parts]

    def tasks(self) -> list[Entry]:
        return [entry for part, entry in self.items if is_task(part, entry)]


@dataclass(frozen=True)
class SessionNotes:
    """The last three fields open the state. They are called late, so that notes can be read while it cannot."""

    layout: Layout
    files: Files
    store: EntryStore
    clock: Clock
    language: Language
    history: Callable[[], History]
    proposals: Callable[[], ProposalStore]
    topics: Callable[[], Topics]

    def open(self, day: dt.date) -> str:
        """Return the path of the day's note, creating it from the template if needed."""
        path = self.layout.session(day)
        self.files.update(path, lambda old: old or _DATE_SLOT.sub(str(day), self._template_text()).encode())
        return path

    def carry_tasks_to(self, day: dt.date) -> None:
        """Copy the open tasks of every earlier note, archived ones too, into the note for `day`.

        A checkbox outside a list of tasks is not copied.
        """
        path = self.layout.session(day)
        handoffs = [task for task in self.store.in_force(Kind.HANDOFF) if task.path < path]
        mentions = self._latest_mentions(self.everything())
        tasks = {name: task for task in handoffs if (name := task_id(task)) not in mentions}
        listed = set(map(task_id, handoffs))
        for note, task in filter(None, mentions.values()):
            if note.day < day and not is_over(task) and (task_id(task) in listed or task in note.of(SessionPart.TASKS)):
                tasks[task_id(task)] = task
        for task in tasks.values():
            key = entry_key(Kind.HANDOFF, str(day), same_words(task.text))
            meta = Meta(id=key, source=task.meta.source, **task.meta.scope_fields())
            carried = replace(task, key=key, path=path, section="", done=False, inferred=task.unconfirmed, meta=meta)
            self.store.add(carried)

    def items(self, path: str) -> list[tuple[SessionPart, Entry]]:
        """Return the items written in the note at `path`, without those that came from its template."""
        return self._items_beyond_template(self.files.text(path), path, self._template_items())

    def hide_text(self, text: str) -> None:
        """Record that `text` was edited or erased, so that a copy of it in a session note never reaches an agent."""
        self.topics().disowned_words.put(wording_id(text), True)

    def set_aside(self, *, archived_too: bool = True) -> Callable[[str], bool]:
        """Return a function that tells whether a text in a session note must be kept from agents.

        That is so if the text awaits approval, or was refused, retired or disowned.
        """
        proposals = (*self.proposals().pending(), *self.proposals().closed())
        unapproved = [p for p in proposals if p.state != "approved" and not isinstance(p.change, Update)]
        retired = [e.entry for e in self.history().retirements() if archived_too or e.action is not Action.ARCHIVED]
        known = {wording_id(each.text) for each in (*(p.change for p in unapproved), *retired)}
        known.update(self.topics().disowned_words.all())
        return lambda text: wording_id(text) in known or words_digest(text) in known

    def readable_at(self, path: str) -> str:
        """Return the text of the note at `path` for an agent's context.

        It leaves out empty sections, items that are already served as entries, and items that agents must not see.
        """
        if not self.items(path):
            return ""
        is_set_aside, filed = self.set_aside(), {same_words(entry.text) for entry in self.store.entries()}

        def is_elsewhere(_: SessionPart, entry: Entry) -> bool:
            return same_words(entry.text) in filed or is_set_aside(entry.text)

        kept = filled(condensed(self.files.text(path), path, is_elsewhere))
        return "\n".join(line for section in kept for line in section.lines if line.strip())

    def read(self, folder: str) -> list[SessionNote]:
        """Read the notes in `folder`, newest first. Unreadable ones are skipped, and `health` reports them."""
        found, template_items = [], self._template_items()
        for path, day in reversed(self.layout.dated_notes(folder).items()):
            with contextlib.suppress(FileProblem):
                text = self.files.text(path)
                finished = " ".join(_FINISHED.findall(text)).split()
                found.append(SessionNote(path, day, self._items_beyond_template(text, path, template_items), finished))
        return found

    def everything(self) -> list[SessionNote]:
        """Read the current notes and the summaries of the archived ones, newest first."""
        both = [*self.read(self.layout.paths.sessions), *self.read(self.layout.archived_sessions)]
        return sorted(both, key=lambda note: note.day, reverse=True)

    def open_tasks(self, notes: Sequence[SessionNote]) -> list[tuple[SessionNote, Entry]]:
        """Return each task that is still open at its latest mention, with the note of that mention."""
        mentions = filter(None, self._latest_mentions(notes).values())
        return [(note, entry) for note, entry in mentions if not is_over(entry)]

    def blockers(self, notes: Sequence[SessionNote]) -> list[tuple[SessionNote, Entry]]:
        """Return the open blockers of the latest session. Older blockers no longer count.

        A note that holds only tasks was just opened, so it is not taken as the latest session.
        """
        today = self.clock.today()
        latest = [note for note in notes if note.day <= today and len(note.items) > len(note.tasks())][:1]
        return [(note, entry) for note in latest for entry in note.of(SessionPart.BLOCKERS) if not is_over(entry)]

    def _latest_mentions(self, notes: Sequence[SessionNote]) -> dict[str, tuple[SessionNote, Entry] | None]:
        """Map each `task_id` to the task's latest mention.

        The value is None for a task that was undone, or was finished in a note that is now archived.
        """
        undone = {
            task_id(event.entry): PurePosixPath(event.entry.path).name
            for event in self.history().retirements()
            if event.entry.kind is Kind.HANDOFF
        }
        latest: dict[str, tuple[SessionNote, Entry] | None] = {}
        finished: set[str] = set()
        for note in notes:
            for entry in note.tasks():
                # Undoing a task does not remove its copies from archived notes, so those are ignored here.
                outlived = PurePosixPath(note.path).name < undone.get(name := task_id(entry), "")
                latest.setdefault(name, None if outlived or words_digest(entry.text) in finished else (note, entry))
            for name in note.finished:
                latest.setdefault(name, None)
            finished.update(note.finished)
        return latest

    def _template_items(self) -> set[tuple[SessionPart, str]]:
        """Return the items that the template puts in every new note."""
        with contextlib.suppress(FileProblem):
            return {(part, entry.text) for part, entry in items(self._template_text(), "template")}
        return set()

    def _items_beyond_template(
        self, text: str, path: str, template_items: set[tuple[SessionPart, str]]
    ) -> list[tuple[SessionPart, Entry]]:
        return [(part, entry) for part, entry in items(text, path) if (part, entry.text) not in template_items]

    def _template_text(self) -> str:
        own = self.files.text(f"{self.layout.paths.sessions}/_template.md")
        return own or starter_text(self.language, "session")


def task_id(task: Entry) -> str:
    return wording_id(task.text)


def finished_mark(tasks: Iterable[Entry]) -> str:
    """Return a comment that lists finished tasks, for an archived note's summary.

    Without it, an open copy of such a task in an older note would bring the task back.
    """
    names = " ".join(dict.fromkeys(map(task_id, tasks)))
    return names and f"<!-- anotado:finished {names} -->"
