"""Health findings, each with the buttons that resolve it."""

from bot.locales import describe
from bot.slack.buttons import Button
from bot.slack.requests import LISTED, Target
from bot.slack.views.blocks import (
    Block,
    Mrkdwn,
    Renderer,
    actions,
    join,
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
    "taught_nothing": (Button.ARCHIVE, Button.KEEP),
    "review_inferred": (Button.KEEP, Button.ARCHIVE),
    "review_unread": (Button.KEEP, Button.ARCHIVE),
    "review_recurring": (Button.PROMOTE, Button.PROPOSE_DECISION, Button.KEEP),
    "lessons_due": (Button.RENEW, Button.MAKE_PERMANENT, Button.ARCHIVE),
}


def asks_for_renewal(finding: Finding) -> bool:
    return Button.RENEW in _BUTTONS[finding.code]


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
    lines = [join(_ICONS[finding.level], Mrkdwn(text), by=" ")]
    if finding.code not in _BUTTONS:
        lines += [one_line(render, entry) for entry in finding.entries[:_MOST_NAMED]]
        lines += [render("left_out", count=more)] if (more := len(finding.entries[_MOST_NAMED:])) else []
    return section(*lines)


def is_offered(action: str, entry: Entry) -> bool:
    if action == Button.SET_CHECK:
        return is_enforceable(entry)
    return fits_a_field(entry.text) if action == Button.EDIT else action != Button.PROMOTE or is_promotable(entry)
