"""A check in the words that its agent is told, for Slack and the terminal alike."""

from typing import cast

from bot.locales import Say
from memory.check import Check
from memory.checks.describing import describe_check
from memory.checks.examples import examples
from memory.kinds import Language
from memory.wording import Wording, file_wording


def in_plain_words(say: Say, check: Check) -> str:
    """Say what a check requires of a reply or an agent. Nothing in the text is escaped."""
    return describe_check(_core_words(say), check)


def examples_of(say: Say, check: Check) -> tuple[str, str]:
    """Return a tool call that a check on actions stops, and one that it does not. Neither is escaped."""
    return examples(_core_words(say), check)


def _core_words(say: Say) -> Wording:
    return file_wording(cast(Language, say("checks.language")))
