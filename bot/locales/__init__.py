"""Everything that the front ends say, a folder per language."""

from collections.abc import Callable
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


def describe(say: Say, finding: Finding) -> str:
    """What is wrong, and what resolves it."""
    text = say(f"health.{finding.code}", **finding.values)
    return f"{text} {explain(say, finding.cause)}" if finding.cause else text
