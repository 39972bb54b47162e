"""Which entry is which: our own fields, and keys for the entries that have none."""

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
"""The problems of one entry, whose file is sound."""
_LIMITING = ("agent", "squad", "person", "enforced")
_VERSION = TypeAdapter(float)

Model = TypeVar("Model", bound=BaseModel)


def load_meta(fields: Mapping[str, Any], path: str, line: int) -> tuple[Meta | None, FileProblem | None]:
    """Read what can be read, and name the rest. With no id there is no `Meta`, and the entry counts as hand-written."""
    with suppress(ValidationError):
        if _VERSION.validate_python(fields.get("v", FORMAT)) >= FORMAT + 1:
            raise FileProblem("newer_format", path=path, line=line)
    meta, unread = read_fields(Meta, fields)
    return (meta, unread_fields(unread, path, line)) if meta.id else (None, lost_with_its_id(meta, path, line))


def read_fields(model: type[Model], fields: Mapping[str, Any]) -> tuple[Model, list[str]]:
    """Read `fields`, each in any spelling that means the same, and list the names of those that cannot be read."""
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
            # Tools turn a value into a list of one, and the reverse.
            other = value[0] if isinstance(value, list) and len(value) == 1 else [value]
            sound[name] = getattr(model.model_validate({name: other}), name)
        except ValidationError:
            unread.append(name)
    return model.model_validate(sound), unread


def unread_fields(names: Sequence[str], path: str, line: int) -> FileProblem | None:
    return FileProblem("unread_fields", path=path, line=line, fields=_listed(names)) if names else None


def lost_with_its_id(meta: Meta, path: str, line: int) -> FileProblem | None:
    """Name the scope and the check of an entry whose id is missing or another's, since they do not count."""
    names = [name for name in _LIMITING if getattr(meta, name)]
    return FileProblem("copied_fields", path=path, line=line, fields=_listed(names)) if names else None


def _listed(names: Sequence[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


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
