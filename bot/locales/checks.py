"""A check in the words that its agent is told, for Slack and the terminal alike."""

from typing import cast

from bot.locales import Say
from memory.check import Check
from memory.checks.describing import describe_check
from memory.kinds import Language
from memory.wording import file_wording


def in_plain_words(say: Say, check: Check) -> str:
    """Say what a check requires of a reply. Nothing in the text is escaped."""
    return describe_check(file_wording(cast(Language, say("checks.language"))), check)
