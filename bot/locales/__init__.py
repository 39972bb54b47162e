"""Everything that the front ends say, a folder per language."""

import datetime as dt
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from bot.manifest import COMMANDS, handle, slash
from memory.errors import AnotadoError
from memory.findings import Finding
from memory.models import Language
from memory.settings import Settings
from memory.wording import Wording

Say = Callable[..., str]
"""Takes a wording's key and its values, and returns the text."""

_FOLDER = Path(__file__).parent
_TERMINAL_COMMAND = re.compile(r"`[a-z]+ [^`]*`| --[a-z]")
"""Matches a program with its arguments, such as `git status`, or an option, such as --vault."""


class SlackWording(Wording):
    """The catalogue for people in Slack, who may have no terminal.

    A key under `in_slack` replaces the key of the same name. An error or a finding that has no such replacement and
    names a terminal command ends by saying whom to ask.
    """

    def __call__(self, key: str, /, **values: object) -> str:
        if f"in_slack.{key}" in self.templates:
            return super().__call__(f"in_slack.{key}", **values)
        text = super().__call__(key, **values)
        if key.startswith(("error.", "health.")) and _TERMINAL_COMMAND.search(self.templates.get(key, "")):
            return f"{text} {self('in_slack.operator')}"
        return text


def wording(language: Language) -> Wording:
    return Wording(_FOLDER, language)


def wording_for(settings: Settings) -> Wording:
    """Return the catalogue in the vault's language, with the workspace's names for the app and its slash commands."""
    return Wording(_FOLDER, settings.language, _renames(settings))


def slack_wording_for(settings: Settings) -> SlackWording:
    """Return what `wording_for` does, adapted to people in Slack."""
    return SlackWording(_FOLDER, settings.language, _renames(settings))


def _renames(settings: Settings) -> dict[str, str]:
    commands = {f"`/{name}": f"`{slash(settings.command_prefix, name)}" for name in COMMANDS}
    return commands | {"@anotado": f"@{handle(settings.app_name)}"}


def explain(say: Say, error: AnotadoError) -> str:
    return say(f"error.{error.key}", **error.values)


def describe(say: Say, finding: Finding, remedies: str = "in_a_terminal") -> str:
    """Say what is wrong and what resolves it. `remedies` names the catalogue's section for that: also "in_slack"."""
    values = {name: _spelled(say, value) for name, value in finding.values.items()}
    text = say(f"health.{finding.code}", **values)
    if finding.cause:
        text += f" {explain(say, finding.cause)}"
    with suppress(KeyError):  # many findings have no remedy of their own
        if (remedy := say(f"{remedies}.{finding.code}", **values)) not in text:
            text += f" {remedy}"
    return text


def day(say: Say, date: dt.date) -> str:
    return date.strftime(say("date_format"))


def day_and_time(say: Say, moment: dt.datetime) -> str:
    return f"{day(say, moment)} {moment:%H:%M}"


def _spelled(say: Say, value: object) -> object:
    """Write a date or a time in the language's style, and leave any other value as it is."""
    if isinstance(value, dt.datetime):
        return day_and_time(say, value)
    return day(say, value) if isinstance(value, dt.date) else value
