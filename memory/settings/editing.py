"""Lines for `anotado.yml`. When an agent is listed there, every other line stays, or there is no edit at all."""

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
    """As an item under `sources`."""
    values = {name: str(value) for name, value in source if value}
    return (
        "- " + yaml.safe_dump(values, default_flow_style=True, allow_unicode=True, sort_keys=False, width=1e9).strip()
    )


def lists_agent(text: str, name: str) -> bool:
    return settings_in(text, {}).agent(name) is not None


def with_agent(text: str, name: str) -> str:
    """Empty if it cannot be done safely."""
    field, tries = _field(name), []
    if found := _FLOW.search(text):
        tries.append(f"{text[: found.end()]}{{{field}}}, {text[found.end() :]}")
    if found := _BLOCK.search(text):
        tries.append(f"{text[: found.end()]}{'  ' if found[1] is None else found[1]}- {field}\n{text[found.end() :]}")
    tries.append(text.removesuffix("\n") + f"\nagents:\n  - {field}\n")
    settings = settings_in(text, {})
    return _first_that_lists(tries, settings, (Agent(name=name), *settings.agents))


def without_agent(text: str, name: str) -> str:
    """Empty unless the agent stands as `with_agent` left it: once a person has added to it, it is theirs."""
    field = re.escape(_field(name))
    shapes = (rf"^agents:\n  - {field}\n\Z", rf"^[ \t]*- {field}\n", rf"\{{{field}\}}, ")
    tries = [re.sub(shape, "", text, count=1, flags=re.MULTILINE) for shape in shapes]
    settings = settings_in(text, {})
    rest = tuple(agent for agent in settings.agents if agent != Agent(name=name))
    return _first_that_lists([each for each in tries if each != text], settings, rest)


def _field(name: str) -> str:
    return f"name: {json.dumps(name, ensure_ascii=False)}"


def _first_that_lists(tries: Iterable[str], settings: Settings, agents: tuple[Agent, ...]) -> str:
    wanted = settings.model_dump() | {"agents": tuple(agent.model_dump() for agent in agents)}
    for each in tries:
        try:
            if settings_in(each, {}).model_dump() == wanted:
                return each
        except SettingsError:
            continue
    return ""
