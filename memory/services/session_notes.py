"""The daily session notes: starting one, and reading what they hold."""

import datetime as dt
import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from memory.errors import FileProblem
from memory.kinds import Kind
from memory.models import Entry, Meta
from memory.rules.sessions import Part, items, sections
from memory.rules.text import digest, entry_key, fingerprint
from memory.services.starter import starter_text
from memory.storage.vault import Vault

_DATE_SLOT = re.compile(r"\{\{\s*(?:date|data|title)(?::[^}]*)?\s*\}\}|YYYY-MM-DD|AAAA-MM-(?:DD|JJ)")


@dataclass(frozen=True)
class SessionNotes:
    vault: Vault

    def open(self, day: dt.date) -> str:
        """Return the path of the day's note, having made it from the template if there was none."""
        path = self.vault.layout.session(day)
        self.vault.files.update(path, lambda old: old or self._template(day).encode())
        return path

    def carry_tasks_to(self, day: dt.date) -> None:
        path = self.vault.layout.session(day)
        for task in self.vault.shelves.in_force(Kind.HANDOFF):
            if task.path < path:
                key = entry_key(Kind.HANDOFF, str(day), fingerprint(task.text))
                meta = Meta(id=key, source=task.meta.source, agent=task.meta.agent)
                self.vault.shelves.add(replace(task, key=key, path=path, section="", done=False, meta=meta))

    def items(self, path: str, day: dt.date) -> list[tuple[Part, Entry]]:
        """What was written in a note, as against what its template put there."""
        given = {(part, entry.text) for part, entry in items(self._template(day), path)}
        return [(part, e) for part, e in items(self.vault.files.text(path), path) if (part, e.text) not in given]

    def set_aside(self) -> Callable[[str], bool]:
        """Tells the fingerprint of what a note may still say, but that awaits approval, was refused or was retired."""
        vault = self.vault
        unapproved = [p for p in (*vault.proposals.pending(), *vault.proposals.closed()) if p.state != "approved"]
        texts = [p.change.text for p in unapproved] + [event.entry.text for event in vault.history.retirements()]
        known, reworded = set(map(fingerprint, texts)), vault.notes.all("reworded")
        return lambda words: words in known or digest(words) in reworded

    def readable(self, day: dt.date) -> str:
        """A note for an agent's context: less its empty sections, and what is served elsewhere or must not be."""
        path = self.vault.layout.session(day)
        try:
            text = self.vault.files.text(path)
            found = list(items(text, path)) if text else []
        except FileProblem:
            return ""
        if not found:
            return ""
        is_set_aside, filed = self.set_aside(), {fingerprint(entry.text) for entry in self.vault.shelves.entries()}
        starts = {e.line: (words := fingerprint(e.text)) in filed or is_set_aside(words) for _, e in found}
        guidance, kept = set(self._template(day).splitlines()), []
        for section in sections(text):
            body, dropping = [], False
            for number, line in enumerate(section.lines, section.start):
                dropping = starts.get(number, dropping)
                if (
                    line.strip()
                    and not dropping
                    and line not in guidance
                    and not (section.level and number == section.start)
                ):
                    body.append(line)
            kept += [*(section.lines[:1] if section.level else []), *body] if body else []
        return "\n".join(kept)

    def _template(self, day: dt.date) -> str:
        vault = self.vault
        text = vault.files.text(f"{vault.paths.sessions}/_template.md") or starter_text(
            vault.settings.language, "session"
        )
        return _DATE_SLOT.sub(day.isoformat(), text)
