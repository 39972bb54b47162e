"""Health findings, each with the buttons that resolve it."""

from collections.abc import Sequence

from bot.locales import describe
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Message, Mrkdwn, Sheet, Voice, actions, join, message, notice, section
from bot.slack.views.entries import quotation
from memory.models import Entry
from memory.services.health import Finding

_ICONS = {"error": ":red_circle:", "warn": ":warning:", "info": ":information_source:"}
_BUTTONS = {"missing_reasons": ("reason", "undo")}


def health_message(voice: Voice, findings: Sequence[Finding]) -> Message:
    if not findings:
        return notice(voice("health.fine"))
    sheet = Sheet(voice)
    add_findings(sheet, voice, findings)
    return message(voice("health.title"), *sheet.blocks)


def add_findings(sheet: Sheet, voice: Voice, findings: Sequence[Finding]) -> None:
    """Every finding's line comes before any of its entries gets room, so a long list cannot hide an error."""
    with_items = [finding for finding in findings if finding.entries and finding.code in _BUTTONS]
    brief = [finding for finding in findings if finding not in with_items]
    sheet.add_each(brief, lambda finding: [_line(voice, finding)], 0.6 if with_items else 1)
    for position, finding in enumerate(with_items):
        sheet.add(_line(voice, finding))
        items = [(finding.code, entry) for entry in finding.entries]
        sheet.add_each(items, lambda item: finding_item(voice, *item), 1 / (len(with_items) - position))


def finding_item(voice: Voice, code: str, entry: Entry) -> list[Block]:
    buttons = [voice.button(action, Target(key=entry.key, listed=True)) for action in _BUTTONS[code]]
    return [section(quotation(voice, entry, 250)), actions(*buttons)]


def _line(voice: Voice, finding: Finding) -> Block:
    return section(join(_ICONS[finding.level], Mrkdwn(describe(voice, finding)), by=" "))
