"""Read a note that somebody names, who may not be trusted with the rest of the disk."""

import os
from pathlib import Path

from memory.errors import Refused
from memory.search.searched_files import SearchedFiles
from memory.storage.vault import Vault


def read_note(vault: Vault, files: SearchedFiles, path: str) -> tuple[str, str]:
    """Return the note's path from the vault's root, and its text."""
    root = vault.layout.root
    try:
        named = Path(os.path.normpath(root.absolute() / path))
        real = named.resolve()
        is_memory = files.is_named(real)
        names = (
            []
            if is_memory
            else [named.relative_to(os.path.normpath(root.absolute())), real.relative_to(root.resolve())]
        )
    except (ValueError, OSError, RuntimeError):
        raise Refused("outside_vault", path=path) from None
    hidden = any(part.startswith(".") for name in names for part in name.parts)
    if hidden or real.is_relative_to(vault.layout.state.resolve()):
        raise Refused("hidden_file", path=path)
    name = vault.layout.expand(str(named))
    if real.suffix.lower() != named.suffix.lower() or not (files.is_note(name) or named.suffix.lower() == ".txt"):
        raise Refused("not_a_note", path=path)
    # Path.is_file raises for a name that is too long.
    if not os.path.isfile(real) or (text := note_text(vault, name)) is None:  # noqa: PTH113
        raise Refused("no_such_note", path=path)
    return name, text


def note_text(vault: Vault, path: str) -> str | None:
    """Return a note's text, or None if there is no such file."""
    return vault.files.text(path).replace("\r", "\n") if vault.files.stamp(path) else None
