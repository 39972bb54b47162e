"""Find the folder in which a client keeps its settings and its transcripts."""

from collections.abc import Mapping
from pathlib import Path


def client_folder(environment: Mapping[str, str], variable: str, default: str | Path) -> Path:
    """Return the folder that `variable` names, or else `default` in the person's home folder."""
    return Path(environment[variable]).expanduser().absolute() if environment.get(variable) else Path.home() / default
