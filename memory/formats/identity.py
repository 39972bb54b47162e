"""Identify entries: read and write Anotado's own fields, and derive keys for hand-written entries."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter, ValidationError

from memory.errors import FileProblem
from memory.kinds import Kind
from memory.language.text import entry_key
from memory.models import Entry, Meta

FORMAT = 1
UNREAD = ("unread_fields", "unread_comment", "copied_fields")
"""The keys of the problems that affect a single entry, in a file that is otherwise fine."""
_LIMITING = ("agent", "squad", "project", "for_person", "starts", "person", "enforced")
_VERSION = TypeAdapter(float)

Model = TypeVar("Model", bound=BaseModel)


def load_meta(fields: Mapping[str, Any], path: str, line: int) -> tuple[Meta | None, FileProblem | None]:
    """Read an entry's metadata as far as possible, and return it with a problem that names any unreadable field.

    Without an id there is no `Meta`, and the entry counts as hand-written.
    """
    with suppress(ValidationError):
        if _VERSION.validate_python(fields.get("v", FORMAT)) >= FORMAT + 1:
            raise FileProblem("newer_format", path=path, line=line)
    meta, unread = read_fields(Meta, fields)
    return (
        (meta, unread_fields_problem(unread, path, line))
        if meta.id
        else (None, ignored_fields_problem(meta, path, line))
    )


def read_fields(model: type[Model], fields: Mapping[str, Any]) -> tuple[Model, list[str]]:
    """Validate `fields` as `model`, forgiving a name's case and stray lists. Also return the unreadable names."""
    if not all(map(str.islower, fields)):
        known = model.model_fields
        fields = {name.lower() if name.lower() in known else name: value for name, value in fields.items()}
    try:
        return model.model_validate(fields), []
    except ValidationError as error:
        wrong = list(dict.fromkeys(str(each["loc"][0]) for each in error.errors() if each["loc"]))
    sound, unread = {name: value for name, value in fields.items() if name not in wrong}, []
    for name in (name for name in wrong if fields.get(name) not in (None, "", [], {})):
        value = fields[name]
        try:
            # Other tools may wrap a value in a list, or unwrap a list of one value. Try undoing that.
            other = value[0] if isinstance(value, list) and len(value) == 1 else [value]
            sound[name] = getattr(model.model_validate({name: other}), name)
        except ValidationError:
            unread.append(name)
    return model.model_validate(sound), unread


def unread_fields_problem(names: Sequence[str], path: str, line: int) -> FileProblem | None:
    return FileProblem("unread_fields", path=path, line=line, fields=_listed(names)) if names else None


def ignored_fields_problem(meta: Meta, path: str, line: int) -> FileProblem | None:
    """Report the scope and check fields that are ignored because their entry's id is missing or is another entry's."""
    names = [name for name in _LIMITING if getattr(meta, name)]
    return FileProblem("copied_fields", path=path, line=line, fields=_listed(names)) if names else None


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def dump_meta(entry: Entry) -> dict[str, Any]:
    fields = entry.meta.model_dump(mode="json", exclude_defaults=True, exclude={"id", "v"})
    return {"id": stored_key(entry), "v": entry.meta.v, **fields}


def stored_key(entry: Entry) -> str:
    """Return the key that `entry` will have when it is read back from its file."""
    return entry.meta.id or entry.key


class KeyAllocator:
    """Hands out the keys of one file, in file order, never the same one twice."""

    def __init__(self, kind: Kind, path: str, ids: Iterable[str]) -> None:
        self._kind = kind
        self._path = path
        self._ids = frozenset(ids)
        self._claimed: set[str] = set()
        self._occurrences: Counter[str] = Counter()

    def claim(self, meta: Meta) -> bool:
        """Take the id in `meta`. Return False if an earlier entry has it, as when one is copied with our fields."""
        first = meta.id not in self._claimed
        self._claimed.add(meta.id)
        return first

    def derive(self, words: str) -> str:
        # If an entry with the same words has gained metadata, it kept its derived key as its id, so skip that key.
        while True:
            occurrence = self._occurrences.get(words, 0)
            self._occurrences[words] = occurrence + 1
            key = entry_key(self._kind, self._path, words, str(occurrence))
            if key not in self._ids:
                return key
