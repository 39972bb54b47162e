"""Typed views of the state: values are checked as they are read, and turned into JSON as they are written."""

from dataclasses import dataclass
from typing import Any, Generic, Protocol, TypeVar

from pydantic import TypeAdapter

Value = TypeVar("Value")


class JsonByName(Protocol):
    def all(self) -> dict[str, Any]: ...
    def get(self, name: str) -> Any: ...
    def put(self, name: str, value: object) -> None: ...
    def delete(self, name: str) -> None: ...


@dataclass(frozen=True)
class StateTable(Generic[Value]):
    """A table in the state: values of one type, by name."""

    stored: JsonByName
    shape: type[Value]

    def all(self) -> dict[str, Value]:
        return {name: _adapter(self.shape).validate_python(value) for name, value in self.stored.all().items()}

    def get(self, name: str) -> Value | None:
        value = self.stored.get(name)
        return None if value is None else _adapter(self.shape).validate_python(value)

    def put(self, name: str, value: Value) -> None:
        self.stored.put(name, _as_json(self.shape, value))

    def delete(self, name: str) -> None:
        self.stored.delete(name)


@dataclass(frozen=True)
class StateValue(Generic[Value]):
    """A single value in the state."""

    stored: JsonByName
    name: str
    shape: type[Value]

    def get(self) -> Value | None:
        return StateTable(self.stored, self.shape).get(self.name)

    def set(self, value: Value) -> None:
        """Write `value`, unless it is stored already, since every write waits for the disk."""
        if (new := _as_json(self.shape, value)) != self.stored.get(self.name):
            self.stored.put(self.name, new)

    def clear(self) -> None:
        self.stored.delete(self.name)


def _as_json(shape: type[Value], value: Value) -> object:
    return _adapter(shape).dump_python(value, mode="json", exclude_defaults=True)


_ADAPTERS: dict[object, TypeAdapter[Any]] = {}


def _adapter(shape: type[Value]) -> TypeAdapter[Value]:
    if shape not in _ADAPTERS:
        _ADAPTERS[shape] = TypeAdapter(shape)
    return _ADAPTERS[shape]
