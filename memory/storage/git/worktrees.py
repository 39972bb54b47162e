"""Find a worktree's main checkout. A hook waits for this, so it reads git's files and does not run git."""

import os
from contextlib import suppress
from pathlib import Path


def in_main_checkout(folder: Path) -> Path:
    """Return the folder that matches `folder` in the main checkout, or `folder` if it is not in a linked worktree."""
    top = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)
    with suppress(OSError):  # only a worktree has both of these files
        own = top / os.fsdecode((top / ".git").read_bytes()).removeprefix("gitdir:").strip()
        common = (own / os.fsdecode((own / "commondir").read_bytes()).strip()).resolve()
        return (common.parent if common.name == ".git" else common) / folder.relative_to(top)
    return folder
