"""Edit the text of `anotado.yml`. An edit is made only if it leaves every other line and setting as it was."""

import json
import re
from collections.abc import Iterable

import yaml

from memory.errors import SettingsError
from memory.settings.loading import settings_in
from memory.settings.schema import Agent, MemorySource, Settings

_BLOCK = re.compile(r"^agents[ \t]*:.*\n(?:(?:[ \t]*(?:#.*)?\n)*(?=([ \t]*)- ))?", re.MULTILINE)
_FLOW = re.compile(r"^agents[ \t]*:\s*\[", re.MULTILINE)


def source_line(source: MemorySource) -> str:
    """Write `source` as one YAML list item, to go under `sources`."""
    values = {name: str(value) for name, value in source if value}
    return (
        "- " + yaml.safe_dump(values, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9).strip()
    )


def lists_agent(text: str, name: str) -> bool:
    return settings_in(text, {}).agent(name) is not None


def with_agent(text: str, name: str) -> str:
    """Return the settings text with the agent `name` added, or "" if that cannot be done safely."""
    field, tries = _name_field(name), []
    if found := _FLOW.search(text):
        tries.append(f"{text[: found.end()]}{{{field}}}, {text[found.end() :]}")
    if found := _BLOCK.search(text):
        tries.append(f"{text[: found.end()]}{'  ' if found[1] is None else found[1]}- {field}\n{text[found.end() :]}")
    tries.append(text.removesuffix("\n") + f"\nagents:\n  - {field}\n")
    settings = settings_in(text, {})
    return _first_that_lists(tries, settings, (Agent(name=name), *settings.agents))


def without_agent(text: str, name: str) -> str:
    """Return the settings text without the agent `name`, or "" if its line is not as `with_agent` wrote it.

    Once a person has added to that line, it is theirs to remove.
    """
    field = re.escape(_name_field(name))
    shapes = (rf"^agents:\n  - {field}\n\Z", rf"^[ \t]*- {field}\n", rf"\{{{field}\}}, ")
    tries = [re.sub(shape, "", text, count=1, flags=re.MULTILINE) for shape in shapes]
    settings = settings_in(text, {})
    rest = tuple(agent for agent in settings.agents if agent != Agent(name=name))
    return _first_that_lists([each for each in tries if each != text], settings, rest)


def _name_field(name: str) -> str:
    return f"name: {json.dumps(name, ensure_ascii=False)}"


def _first_that_lists(tries: Iterable[str], settings: Settings, agents: tuple[Agent, ...]) -> str:
    """Return the first text that reads as `settings` with exactly these `agents`, or "" if none does."""
    wanted = settings.model_dump() | {"agents": tuple(agent.model_dump() for agent in agents)}
    for each in tries:
        try:
            if settings_in(each, {}).model_dump() == wanted:
                return each
        except SettingsError:
            continue
    return ""
