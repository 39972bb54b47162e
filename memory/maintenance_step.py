"""A step of maintenance: something that can be shown before it is done."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class MaintenanceStep:
    code: str
    values: Mapping[str, object]
    run: Callable[[], object]
    """Carries out the step. It is safe to interrupt, and to run again."""
