"""One thing that a connection puts into a settings file, and how it is taken out again. Nothing here touches a file."""

import copy
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from memory.errors import FileProblem

Format = Literal["JSON", "JSON5", "TOML", "lines", "text"]
Data = dict[str, Any]
NAME = "anotado"
HOOKS_MODULE = "bot.hooks"
_OUR_HOOK = re.compile(rf"-m\W+{re.escape(HOOKS_MODULE)}\W.*--client\W")
"""In a command for any shell, or in a list of arguments."""
_OUR_ARGUMENTS = re.compile(r"'-P', '-m', 'bot(?:\.hooks)?'")


class Piece(BaseModel, frozen=True):
    file: Path
    format: Format
    keys: tuple[str, ...]
    value: Any
    how: Literal["set", "set_if_absent", "append", "append_if_listed"] = "set"
    """To append, `value` is a list of items.

    `append_if_listed` leaves an empty or missing list alone, since an empty list of what is allowed may allow all.
    """

    @property
    def is_items(self) -> bool:
        return self.how in ("append", "append_if_listed")

    @property
    def is_surely_ours(self) -> bool:
        return self.keys[-1] == NAME or self.format == "text" or HOOKS_MODULE in str(self.value)


class Placed(BaseModel, frozen=True):
    """A piece in its file, with what it takes to leave the file as it was."""

    piece: Piece
    depth: int = 0
    """How many of the piece's keys were there before."""
    before: Any = None
    """The value that it displaced, or those of its items that were there already."""


def holds(data: Data, piece: Piece) -> bool:
    """Return whether the settings in `data` already have the piece."""
    trail = _trail(data, piece)
    found = trail[-1] if len(trail) > len(piece.keys) else None
    if not piece.is_items:
        return found == piece.value if piece.how == "set" else found is not None
    if not found:
        return piece.how == "append_if_listed"
    is_alone = len(_without(found, piece.value)) == sum(item not in piece.value for item in found)
    return is_alone and all(item in found for item in piece.value)


def is_recognised(data: Data, piece: Piece) -> bool:
    """Return whether what stands in a piece's place can only be ours, for when the ledger has no record of it.

    The name alone does not show that: a person may call a server of their own "anotado".
    """
    if piece.is_items or piece.keys[-1] != NAME:
        return piece.is_surely_ours
    trail = _trail(data, piece)
    return holds(data, piece) or (len(trail) > len(piece.keys) and bool(_OUR_ARGUMENTS.search(str(trail[-1]))))


def place(data: Data, piece: Piece) -> Placed:
    """Put a piece into `data`, and return what it takes to remove it again."""
    trail = _trail(data, piece)
    depth = len(trail) - 1
    before = copy.deepcopy(trail[-1]) if depth == len(piece.keys) else None
    is_there = holds(data, piece)
    if not is_there:
        parent = data
        for key in piece.keys[:-1]:
            parent = parent.setdefault(key, {})
        value = copy.deepcopy(piece.value)
        if piece.is_items:  # in JSON5 they go first, where they come between no item and its comment
            theirs = _without(before or [], value)
            value = [*value, *theirs] if piece.format == "JSON5" else [*theirs, *value]
        parent[piece.keys[-1]] = value
    if piece.is_items:
        before = [] if piece.is_surely_ours else [item for item in piece.value if item in (before or [])]
    elif is_there and piece.is_surely_ours:
        before = None
    return Placed(piece=piece, depth=depth, before=before)


def take_back(data: Data, placed: Placed) -> None:
    """Remove a piece from `data`, and restore what it displaced. Whatever a person has added beside it stays."""
    piece = placed.piece
    trail = _trail(data, piece)
    if len(trail) <= len(piece.keys):
        return
    parent, key = trail[-2], piece.keys[-1]
    if piece.is_items:
        trail[-1][:] = _without(trail[-1], [item for item in piece.value if item not in (placed.before or [])])
    elif trail[-1] == piece.value or piece.is_surely_ours:
        if placed.before is not None:
            parent[key] = placed.before
            return
        del parent[key]
    for depth in reversed(range(placed.depth, len(piece.keys))):
        with suppress(KeyError):
            if trail[depth][piece.keys[depth]] in ({}, []):
                del trail[depth][piece.keys[depth]]


def _trail(data: Data, piece: Piece) -> list[Any]:
    """List `data`, and then the value under each of the piece's keys in turn, as far as they exist."""
    trail: list[Any] = [data]
    for key in piece.keys:
        if not isinstance(trail[-1], dict) or key not in trail[-1]:
            break
        trail.append(trail[-1][key])
    is_whole = len(trail) > len(piece.keys)
    if not isinstance(trail[-1], (list if piece.is_items else object) if is_whole else dict):
        raise FileProblem("client_shape", path=str(piece.file), key=".".join(piece.keys[: len(trail) - 1]))
    return trail


def _without(items: list[Any], unwanted: list[Any]) -> list[Any]:
    """Return `items` without the unwanted ones and without any hook of ours.

    Our hook is found however it was edited, and even in a group with a person's own.
    """
    kept = []
    for item in items:
        fields = item if isinstance(item, dict) else {}
        if item in unwanted or _OUR_HOOK.search(f"{fields.get('command')} {fields.get('args')}"):
            continue
        if isinstance(group := fields.get("hooks"), list) and group:
            kept += [fields | {"hooks": rest}] if (rest := _without(group, [])) else []
        else:
            kept.append(item)
    return kept
