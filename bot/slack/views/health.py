"""Health findings, each with the buttons that resolve it."""

from collections.abc import Sequence
from functools import partial

from bot.locales import describe
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Message, Mrkdwn, Sheet, Voice, actions, header, join, message, notice, section
from bot.slack.views.entries import one_line, quotation
from bot.slack.views.forms import fits_a_field
from bot.slack.views.questions import pair
from bot.slack.views.rows import Row, row
from memory.findings import Finding
from memory.models import Entry
from memory.services.learning.evolve import is_promotable

_MOST_NAMED = 3
_ICONS = {"error": ":red_circle:", "warn": ":warning:", "info": ":information_source:"}
_BUTTONS: dict[str, tuple[Button, ...]] = {
    "missing_reasons": (Button.REASON, Button.UNDO),
    "look_alikes": (),
    "relapses_loaded": (Button.EDIT, Button.PROMOTE),
    "relapses_unloaded": (Button.EDIT, Button.PROMOTE),
    "review_inferred": (Button.KEEP, Button.ARCHIVE),
    "review_unread": (Button.KEEP, Button.ARCHIVE),
    "review_recurring": (Button.PROMOTE, Button.PROPOSE_DECISION, Button.KEEP),
    "lessons_due": (Button.RENEW, Button.MAKE_PERMANENT, Button.ARCHIVE),
}
LISTED = Target(listed=True)


def health_message(voice: Voice, findings: Sequence[Finding]) -> Message:
    if not findings:
        return notice(voice("health.fine"))
    sheet = Sheet(voice)
    add_findings(sheet, voice, findings)
    return message(voice("health.title"), *sheet.blocks)


def review_message(voice: Voice, name: str, findings: Sequence[Finding], serial: int = 0) -> Message:
    if not findings:
        return notice(voice("review.done"))
    sheet = Sheet(voice)
    sheet.add(header(voice.words(f"review.{name}")))
    add_findings(sheet, voice, findings, Target(listed=True, review=name, page=serial))
    return message(voice(f"review.{name}"), *sheet.blocks)


def add_findings(sheet: Sheet, voice: Voice, findings: Sequence[Finding], base: Target = LISTED) -> list[Entry]:
    """Return the lessons that got a Renew button. A long list of entries cannot push an error out."""
    with_items = [finding for finding in findings if finding.entries and finding.code in _BUTTONS]
    brief = [finding for finding in findings if finding not in with_items]
    sheet.add_each(brief, lambda finding: [finding_line(voice, finding)], 0.6 if with_items else 1)
    shown: list[Entry] = []
    for position, finding in enumerate(with_items):
        if sheet.add_each([finding], lambda finding: [finding_line(voice, finding)]):
            draw = partial(finding_item, voice, finding, base=base)
            drawn = sheet.add_each(finding.entries, draw, 1 / (len(with_items) - position))
            shown += drawn if Button.RENEW in _BUTTONS[finding.code] else []
    return shown


def finding_item(voice: Voice, finding: Finding, entry: Entry, base: Target = LISTED) -> list[Block]:
    if other := finding.beside.get(entry.key):
        return row(Row("pair", entry.key, other.key), *pair(voice, entry, other, base, 250))
    target = base.model_copy(update={"key": entry.key})
    buttons = [voice.button(action, target) for action in _BUTTONS[finding.code] if is_offered(action, entry)]
    words = section(quotation(voice, entry, 250))
    return row(Row("finding", entry.key), words, actions(*buttons)) if buttons else [words]


def finding_line(voice: Voice, finding: Finding) -> Block:
    lines = [join(_ICONS[finding.level], Mrkdwn(describe(voice, finding)), by=" ")]
    if finding.code not in _BUTTONS:
        lines += [one_line(voice, entry) for entry in finding.entries[:_MOST_NAMED]]
    return section(*lines)


def is_offered(action: str, entry: Entry) -> bool:
    return fits_a_field(entry.text) if action == Button.EDIT else action != Button.PROMOTE or is_promotable(entry)
