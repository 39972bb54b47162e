"""Starting a day's session note from the vault's template."""

import datetime as dt
import re

from memory.services.starter import starter_text
from memory.storage.vault import Vault

_DATE_SLOT = re.compile(r"\{\{\s*(?:date|data|title)(?::[^}]*)?\s*\}\}|YYYY-MM-DD|AAAA-MM-(?:DD|JJ)")


def open_session_note(vault: Vault, day: dt.date) -> str:
    """Return the note's path, having created it if there was none."""
    path = vault.layout.session(day)
    template = vault.files.text(f"{vault.paths.sessions}/_template.md") or starter_text(
        vault.settings.language, "session"
    )
    vault.files.update(path, lambda old: old or _DATE_SLOT.sub(day.isoformat(), template).encode())
    return path
