"""Everything that the front ends say, a folder per language."""

from collections.abc import Callable
from pathlib import Path

from memory.errors import AnotadoError
from memory.models import Language
from memory.services.health import Finding
from memory.wording import Wording

Say = Callable[..., str]


def wording(language: Language) -> Wording:
    return Wording(Path(__file__).parent, language)


def explain(say: Say, error: AnotadoError) -> str:
    return say(f"error.{error.key}", **error.values)


def describe(say: Say, finding: Finding) -> str:
    """What is wrong, and what resolves it."""
    text = say(f"health.{finding.code}", **finding.values)
    return f"{text} {explain(say, finding.cause)}" if finding.cause else text
