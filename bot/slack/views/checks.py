"""A rule's checks: the offer to enforce it, the form that sets them, and how the week went."""

from collections.abc import Sequence

from bot.locales import explain
from bot.locales.checks import in_plain_words
from bot.slack.buttons import Button
from bot.slack.requests import Form, Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    actions,
    context,
    join,
    link,
    message,
    option,
    plain,
    section,
)
from bot.slack.views.entries import quotation
from bot.slack.views.forms import input_block, modal
from bot.slack.views.rows import Row, row
from memory.check import Check
from memory.checks.describing import as_typed
from memory.checks.types import TYPES, keeps_to
from memory.entries.checks import NEEDS_JUDGEMENT, checks_for, checks_of, has_lapsed, is_enforceable
from memory.errors import Refused
from memory.language.text import digest
from memory.learning.progress import RuleSlips, Week, direction
from memory.models import Entry

CALLBACK = "check_form"
NO_CHECK = "none"


def check_blocks(render: Renderer, entry: Entry, relapse: str | None = None, *, has_model: bool = False) -> list[Block]:
    """Draw the part of a receipt that says which checks a rule has, or offers those that it could have.

    `relapse` is the words in which the rule was just said again. With it, also say why no check can be offered.
    """
    target = Target(key=entry.key)
    if checks := checks_of(entry):
        # A receipt may be in a channel, and a form may have added words that nobody there should read.
        text = _listed(render, "checks.checked", checks) if keeps_to(entry.text, checks) else render("checks.by_a_form")
        return [_with(text, _change(render, target))]
    lapsed = [context(render("checks.lapsed"))] if has_lapsed(entry) else []
    try:
        return [*lapsed, _offer(render, entry, checks_for(entry, relapse or ""))]
    except Refused as why:
        if not ((relapse is not None or lapsed) and is_enforceable(entry)):
            return []
        may_ask = has_model and why.key == NEEDS_JUDGEMENT
        button = render.button(Button.READ_FOR_A_CHECK if may_ask else Button.SET_CHECK, target)
        return [*lapsed, _with(Mrkdwn(explain(render, why)), button)]


def models_offer(render: Renderer, entry: Entry, checks: Sequence[Check]) -> Message:
    title = render("checks.by_the_model")
    return message(title, section(title, quotation(render, entry, 300)), _offer(render, entry, checks))


def no_offer(render: Renderer, entry: Entry, why: Refused) -> Message:
    text = Mrkdwn(explain(render, why))
    return message(text, _with(text, render.button(Button.SET_CHECK, Target(key=entry.key))))


def check_form(render: Renderer, form: Form, entry: Entry) -> Block:
    """Draw the form that sets a rule's checks: a type and its values for each check that it has or could have."""
    checks, remark = checks_of(entry), render("checks.excused" if form.target.reply else "checks.form")
    try:
        checks = checks or checks_for(entry)
    except Refused as why:
        remark = join(Mrkdwn(explain(render, why)), remark, by=" ")
    blocks = [section(quotation(render, entry, 600)), context(remark)]
    for at, check in enumerate(checks or [None]):
        blocks += _fields(render, at, check)
    target = form.target.model_copy(update={"key": entry.key, "seen": digest(entry.text), "checks": checks})
    return modal(render, form.model_copy(update={"target": target}), render.words("checks.title"), blocks, CALLBACK)


def field_ids(position: int) -> tuple[str, str]:
    return f"type_{position}", f"values_{position}"


def rule_item(render: Renderer, rule: RuleSlips) -> list[Block]:
    """Draw a rule with its checks and slips for the Home tab.

    "Not a slip" applies to the linked slip: the latest that got through, or else the latest of all.
    """
    entry, target = rule.entry, Target(key=rule.entry.key, listed=True)
    checks, latest = checks_of(entry), max(rule.slips, key=lambda slip: (slip.got_through, slip.at), default=None)
    state = (
        _listed(render, "checks.checked", checks)
        if checks
        else render("checks.lapsed" if has_lapsed(entry) else "checks.not_checked")
    )
    counts = render("checks.of_a_rule", back=len(rule.slips) - rule.got_through, through=rule.got_through)
    buttons = [_change(render, target) if checks else render.button(Button.SET_CHECK, target)]
    if latest:
        buttons.insert(0, render.button(Button.NOT_A_SLIP, target.model_copy(update={"reply": latest.name})))
    if entry.meta.enforced:
        buttons.append(render.button(Button.STOP_CHECKING, target))
    facts = join(counts, latest and link(latest.link, render.words("checks.latest")))
    return row(Row("check", entry.key), section(quotation(render, entry, 250), state, facts), actions(*buttons))


def progress_blocks(render: Renderer, weeks: Sequence[Week]) -> list[Block]:
    """Draw the weekly counts that answer "Is it getting better?", or nothing if there are none yet."""
    if not weeks:
        return []
    is_checking = any(week.checked for week in weeks)
    counts = render("progress.week" if is_checking else "progress.unchecked_week", **weeks[-1]._asdict())
    trends = (
        render(f"progress.{name}", trend=" → ".join(str(getattr(week, name)) for week in weeks))
        for name in (Week._fields if is_checking else ["said_again"])
    )
    answer = section(join(render("progress.question"), render(f"progress.{direction(weeks)}"), by=" "), counts)
    return row(Row("progress", ""), answer, *([context(render("progress.by_week"), *trends)] if len(weeks) > 1 else []))


def _offer(render: Renderer, entry: Entry, checks: Sequence[Check]) -> Block:
    target = Target(key=entry.key, seen=digest(entry.text), checks=tuple(checks))
    text = join(_listed(render, "checks.offer", checks), render("checks.exempt"), by="\n")
    return _with(text, render.button(Button.ENFORCE, target))


def _listed(render: Renderer, opening: str, checks: Sequence[Check]) -> Mrkdwn:
    return render(opening, checks="; ".join(in_plain_words(render, each) for each in checks))


def _change(render: Renderer, target: Target) -> Block:
    return render.button(Button.SET_CHECK, target, label=render.words("button.change_check"))


def _with(text: Mrkdwn, button: Block) -> Block:
    return section(text) | {"accessory": button}


def _fields(render: Renderer, position: int, check: Check | None) -> list[Block]:
    types = {name: option(render.words(f"checks.type.{name}"), name) for name in (*TYPES, NO_CHECK)}
    menu = {
        "type": "static_select",
        "options": list(types.values()),
        "initial_option": types[check.type if check else "banned"],
    }
    text = {"type": "plain_text_input"} | ({"initial_value": as_typed(check)} if check and check.values else {})
    type_id, values_id = field_ids(position)
    hint = {"optional": True, "hint": plain(render.words("checks.values_hint"), 2000)}
    return [
        input_block(render, type_id, "checks.every_reply", menu),
        input_block(render, values_id, "checks.values", text) | hint,
    ]
