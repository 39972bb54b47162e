"""Health findings, each with the buttons that resolve it."""

from collections.abc import Sequence
from functools import partial

from bot.locales import describe
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    Sheet,
    actions,
    header,
    join,
    message,
    notice,
    section,
)
from bot.slack.views.entries import in_brief, one_line, quotation
from bot.slack.views.forms import fits_a_field
from bot.slack.views.grants import end_controls
from bot.slack.views.questions import contested, pair
from bot.slack.views.rows import Row, row
from memory.entries.checks import is_enforceable
from memory.entries.wordings import inferred_rule
from memory.findings import Finding
from memory.kinds import CANONICAL
from memory.learning.evolve import is_promotable
from memory.models import Entry

_MOST_NAMED = 3
_ICONS = {"error": ":red_circle:", "warn": ":warning:", "info": ":information_source:"}
_BUTTONS: dict[str, tuple[Button, ...]] = {
    "missing_reasons": (Button.REASON, Button.UNDO),
    "look_alikes": (),
    "contested_grants": (),
    "undated_grants": (Button.WITHDRAW,),
    "lapsed_grants": (Button.WITHDRAW, Button.KEEP),
    "overdue": (Button.CLOSE, Button.EDIT),
    "due_soon": (Button.CLOSE, Button.EDIT),
    "rules_ended": (Button.EDIT,),
    "relapses_loaded": (Button.SET_CHECK, Button.EDIT, Button.PROMOTE, Button.KEEP),
    "relapses_unloaded": (Button.SET_CHECK, Button.EDIT, Button.PROMOTE, Button.KEEP),
    "checks_lapsed": (Button.SET_CHECK, Button.STOP_CHECKING),
    "ready_to_evolve": (Button.PROMOTE,),
    "lessons_expired": (Button.RESTORE,),
    "caught_in_chat": (Button.KEEP, Button.EDIT, Button.ARCHIVE),
    "guessed_in_chat": (Button.KEEP, Button.EDIT, Button.ARCHIVE),
    "review_inferred": (Button.KEEP, Button.ARCHIVE),
    "review_unread": (Button.KEEP, Button.ARCHIVE),
    "review_recurring": (Button.PROMOTE, Button.PROPOSE_DECISION, Button.KEEP),
    "lessons_due": (Button.RENEW, Button.MAKE_PERMANENT, Button.ARCHIVE),
}
LISTED = Target(listed=True)


def health_message(render: Renderer, findings: Sequence[Finding]) -> Message:
    if not findings:
        return notice(render("health.fine"))
    sheet = Sheet(render)
    add_findings(sheet, render, findings)
    return message(render("health.title"), *sheet.blocks)


def review_message(render: Renderer, name: str, findings: Sequence[Finding], serial: int = 0) -> Message:
    if not findings:
        return notice(render("review.done"))
    sheet = Sheet(render)
    sheet.add(header(render.words(f"review.{name}")))
    add_findings(sheet, render, findings, Target(listed=True, review=name, page=serial))
    return message(render(f"review.{name}"), *sheet.blocks)


def add_findings(
    sheet: Sheet, render: Renderer, findings: Sequence[Finding], base: Target = LISTED, share: float = 1
) -> list[Entry]:
    """In their order, and return the lessons that got a Renew button. A long list cannot push a later finding out."""
    shown: list[Entry] = []
    for position, finding in enumerate(findings):
        if not sheet.add_each([finding], lambda finding: [finding_line(render, finding)]):
            break
        if needs_a_tap(finding):
            wanted = [min(len(each.entries), 10) if needs_a_tap(each) else 1 for each in findings[position:]]
            draw = partial(finding_item, render, finding, base=base)
            drawn = sheet.add_each(finding.entries, draw, share * wanted[0] / sum(wanted))
            shown += drawn if Button.RENEW in _BUTTONS[finding.code] else []
    return shown


def needs_a_tap(finding: Finding) -> bool:
    return bool(finding.entries) and finding.code in _BUTTONS


def finding_item(render: Renderer, finding: Finding, entry: Entry, base: Target = LISTED) -> list[Block]:
    if (other := finding.beside.get(entry.key)) and finding.code == "contested_grants":
        return row(Row("pair", other.key, entry.key), *contested(render, other, entry, base, 250))
    if other:
        return row(Row("pair", entry.key, other.key), *pair(render, entry, other, base, 250))
    target = base.model_copy(update={"key": entry.key})
    buttons = [render.button(action, target) for action in _BUTTONS[finding.code] if is_offered(action, entry)]
    if finding.code == "undated_grants":
        buttons = [*end_controls(render, entry, base), *buttons]
    words = finding_words(render, entry)
    return row(Row("finding", entry.key), words, actions(*buttons)) if buttons else [words]


def finding_words(render: Renderer, entry: Entry) -> Block:
    words = in_brief(render, entry, 200) if entry.kind in CANONICAL or entry.until else quotation(render, entry, 250)
    rule = inferred_rule(entry)
    return section(words, rule and render("entry.gloss", text=rule))


def finding_line(render: Renderer, finding: Finding) -> Block:
    text = describe(render, finding, "in_slack")
    # Whoever reads this in Slack has no terminal, and a cause may still name a command.
    referral = "`anotado " in text and render("in_slack.operator")
    lines = [join(_ICONS[finding.level], Mrkdwn(text), referral, by=" ")]
    if finding.code not in _BUTTONS:
        lines += [one_line(render, entry) for entry in finding.entries[:_MOST_NAMED]]
        lines += [render("left_out", count=more)] if (more := len(finding.entries[_MOST_NAMED:])) else []
    return section(*lines)


def is_offered(action: str, entry: Entry) -> bool:
    if action == Button.SET_CHECK:
        return is_enforceable(entry)
    return fits_a_field(entry.text) if action == Button.EDIT else action != Button.PROMOTE or is_promotable(entry)
