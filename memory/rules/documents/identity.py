"""Which entry is which: our own fields, and keys for the entries that have none."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from pydantic import ValidationError

from memory.errors import FileProblem
from memory.kinds import Kind
from memory.models import Entry, Meta
from memory.rules.text import entry_key

FORMAT = 1


def load_meta(fields: Mapping[str, Any], path: str, line: int) -> Meta | None:
    """None when the fields are damaged: the entry then counts as hand-written."""
    version = fields.get("v")
    if not isinstance(version, int):
        return None
    if version > FORMAT:
        raise FileProblem("newer_format", path=path, line=line)
    try:
        meta = Meta.model_validate(fields)
    except ValidationError:
        return None
    return meta if meta.id else None


def dump_meta(entry: Entry) -> dict[str, Any]:
    fields = entry.meta.model_dump(mode="json", exclude_defaults=True, exclude={"id", "v"})
    return {"id": stored_key(entry), "v": entry.meta.v, **fields}


def stored_key(entry: Entry) -> str:
    """The key under which `entry` reads back once we have written it."""
    return entry.meta.id or entry.key


class Keys:
    """Hands out the keys of one file, in file order, never the same one twice."""

    def __init__(self, kind: Kind, path: str, ids: Iterable[str]) -> None:
        self._kind = kind
        self._path = path
        self._ids = frozenset(ids)
        self._claimed: set[str] = set()
        self._occurrences: Counter[str] = Counter()

    def claim(self, meta: Meta) -> bool:
        """False for an entry that was copied together with our fields."""
        first = meta.id not in self._claimed
        self._claimed.add(meta.id)
        return first

    def derive(self, words: str) -> str:
        # A twin that gained metadata kept its key as its id, so that number is passed over.
        while True:
            occurrence = self._occurrences.get(words, 0)
            self._occurrences[words] = occurrence + 1
            key = entry_key(self._kind, self._path, words, str(occurrence))
            if key not in self._ids:
                return key
