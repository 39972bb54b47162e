"""Write the commands and settings into docs/reference.md, from the help texts and the settings' docstrings."""

import ast
import inspect
from collections.abc import Iterable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, get_args

import typer
from pydantic import BaseModel
from pydantic_core import to_jsonable_python

from bot.cli.app import build_app
from memory.settings import Settings

PAGE = Path(__file__).parent.parent / "docs/reference.md"
START = "<!-- `make docs` writes the rest of this page, from bot/cli/ and memory/settings/schema.py. -->\n"


def up_to_date(page: str) -> str:
    """Return the page with everything after `START` written anew."""
    by_hand = page[: page.index(START)]
    return by_hand + "\n\n".join([START.strip(), *_commands(), *_settings()]) + "\n"


def _commands() -> Iterator[str]:
    app: Any = typer.main.get_command(build_app())
    yield "## Commands"
    yield "These options go before a command's name. `--vault` can also follow it, except with `init` and `demo`."
    yield _options(app.params)
    panels: dict[str, list[str]] = {}
    for name, command in app.commands.items():
        panels.setdefault(command.rich_help_panel, []).extend(_command(f"anotado {name}", command))
    for panel, paragraphs in panels.items():
        yield f"### {panel}"
        yield from paragraphs


def _command(name: str, command: Any) -> Iterator[str]:
    if hasattr(command, "commands"):
        for word, inner in command.commands.items():
            yield from _command(f"{name} {word}", inner)
        return
    params = [param for param in command.params if param.name != "vault"]
    usage = (_spelling(param) if param.required else f"[{_spelling(param)}]" for param in params)
    yield f"#### {name}"
    yield f"`{' '.join([name, *usage])}`"
    yield command.help
    if described := [param for param in params if param.name != "as_json"]:
        yield _options(described)


def _spelling(param: Any) -> str:
    """Return a parameter as it is typed, such as `ID`, `--limit N` or `--open / --no-open`."""
    if param.param_type_name == "argument":
        return str(param.metavar or param.name.upper())
    flags = " / ".join([*param.opts, *param.secondary_opts])
    return flags if param.is_flag else f"{flags} {param.metavar or param.name.upper()}"


def _options(params: Iterable[Any]) -> str:
    rows = []
    for param in params:
        default = param.opts[0] if param.default is True else param.default
        meaning = _described(param.name, param.help) + (f" Default: `{default}`." if default else "")
        rows.append((f"`{_spelling(param)}`", meaning))
    return _table(("Parameter", "Meaning"), rows)


def _settings() -> Iterator[str]:
    yield "## Settings"
    yield inspect.cleandoc(Settings.__doc__ or "")
    yield _fields(Settings)
    for name, field in Settings.model_fields.items():
        if group := _group(field.annotation):
            yield f"### `{name}`"
            yield inspect.cleandoc(group.__doc__ or "")
            yield _fields(group, prefix=f"{name}." if group is field.annotation else "")


def _group(annotation: Any) -> type[BaseModel] | None:
    """Return the group of settings that a field holds, alone or in a list."""
    candidates = (annotation, *get_args(annotation))
    return next((each for each in candidates if isinstance(each, type(BaseModel))), None)


def _fields(group: type[BaseModel], prefix: str = "") -> str:
    # Pydantic can read these docstrings too, but would then parse the source each time that a command starts.
    [declaration] = ast.parse(inspect.getsource(group)).body
    docstrings = {
        ast.unparse(field.target): ast.literal_eval(after.value)
        for field, after in pairwise(ast.iter_child_nodes(declaration))
        if isinstance(field, ast.AnnAssign) and isinstance(after, ast.Expr)
    }
    rows = [
        (
            f"`{prefix}{name}`",
            "required" if field.is_required() else _value(to_jsonable_python(field.default)),
            _described(name, docstrings.get(name)),
        )
        for name, field in group.model_fields.items()
        if name in docstrings or not _group(field.annotation)
    ]
    return _table(("Setting", "Default", "Meaning"), rows)


def _value(value: object) -> str:
    match value:
        case None | "":
            return ""
        case bool():
            return f"`{str(value).lower()}`"
        case list():
            return ", ".join(map(_value, value))
        case dict():
            return ", ".join(f"`{key}: {each}`" for key, each in value.items())
    return f"`{value}`"


def _described(name: str, description: str | None) -> str:
    if not description:
        raise ValueError(f"`{name}` needs a help text or a docstring")
    return " ".join(description.split())


def _table(header: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> str:
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (header, *rows)]
    return "\n".join([lines[0], "|---" * len(header) + "|", *lines[1:]])


if __name__ == "__main__":
    PAGE.write_text(up_to_date(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
