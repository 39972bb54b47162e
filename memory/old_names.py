"""Keeps the names of earlier releases working, from the table in `old_names.toml`.

The table is read only when an import finds nothing, so today's names pay nothing for it.
"""

import importlib
import sys
from collections.abc import Callable
from functools import cache
from importlib.machinery import ModuleSpec
from operator import attrgetter
from types import ModuleType
from typing import Any


def install() -> None:
    sys.meta_path.append(_OldModules())


def forwarding(module: str) -> Callable[[str], Any]:
    """Make a module's `__getattr__`, which finds the names that it used to hold."""

    def find(name: str) -> Any:
        home, _, new_name = (_table().get(f"{module}:{name}") or _table().get(module, "")).partition(":")
        if home and name == "__all__":
            renamed = [old.partition(":")[2] for old in _table() if old.startswith(f"{module}:")]
            return [*renamed, *(each for each in vars(importlib.import_module(home)) if each[0] != "_")]
        if not home or name.startswith("__"):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        return getattr(importlib.import_module(home), new_name or name)

    return find


def formerly(attribute: str) -> Any:
    """Make the old name of a class's attribute: `shelves = formerly("store")`."""
    return property(attrgetter(attribute))


class _OldModules:
    """The last of Python's import finders, and its loader."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        is_old = name.startswith(("bot.", "memory.")) and name in _table()
        return ModuleSpec(name, self) if is_old else None  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module)["__getattr__"] = forwarding(module.__name__)


@cache
def _table() -> dict[str, str]:
    import tomllib
    from pathlib import Path

    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
