"""Everything that the front ends say, a folder per language."""

import datetime as dt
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


def wording(language: Language) -> Wording:
    return Wording(Path(__file__).parent, language)


def wording_for(settings: Settings) -> Wording:
    """In the vault's language, with the app and its slash commands called what the workspace calls them."""
    renames = {f"`/{name}": f"`{slash(settings.command_prefix, name)}" for name in COMMANDS}
    return Wording(Path(__file__).parent, settings.language, renames | {"@anotado": f"@{handle(settings.app_name)}"})


def explain(say: Say, error: AnotadoError) -> str:
    return say(f"error.{error.key}", **error.values)


def describe(say: Say, finding: Finding, remedies: str = "in_a_terminal") -> str:
    """What is wrong, and what resolves it. Where that differs in Slack, `remedies` is "in_slack"."""
    values = {name: day(say, value) if isinstance(value, dt.date) else value for name, value in finding.values.items()}
    parts = [say(f"health.{finding.code}", **values), explain(say, finding.cause) if finding.cause else ""]
    with suppress(KeyError):
        parts.append(say(f"{remedies}.{finding.code}", **values))
    return " ".join(filter(None, parts))


def day(say: Say, date: dt.date) -> str:
    return date.strftime(say("date_format"))
