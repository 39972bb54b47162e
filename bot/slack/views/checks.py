"""A rule's checks: the offer to enforce it, what is checked, and how the week went."""

from collections.abc import Sequence

from bot.locales import explain
from bot.locales.checks import examples_of, in_plain_words
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    actions,
    code,
    context,
    join,
    link,
    message,
    notice,
    section,
)
from bot.slack.views.entries import quotation
from bot.slack.views.rows import Row, row
from memory.check import Check
from memory.checks.quoted import quoted_in
from memory.entries.checks import (
    NEEDS_JUDGEMENT,
    checks_for,
    checks_of,
    has_lapsed,
    is_enforceable,
    proposed_checks,
    says_no_more,
)
from memory.errors import Refused
from memory.language.text import digest
from memory.learning.progress import RuleSlips, Week, direction
from memory.models import Entry


def check_blocks(render: Renderer, entry: Entry, relapse: str | None = None) -> list[Block]:
    """Draw the part of a receipt that says which checks a rule has, or offers those that it could have.

    `relapse` is the words in which the rule was just said again. With it, also say why no check can be offered.
    """
    if checks := checks_of(entry):
        # A receipt may be in a channel, and a form may have added words that nobody there should read.
        text = listed(render, "checked", checks) if says_no_more(entry, checks) else render("checks.by_a_form")
        return [_with(text, _change(render, Target(key=entry.key)))]
    lapsed = [context(render("checks.lapsed"))] if has_lapsed(entry) else []
    if not says_no_more(entry, proposed_checks(entry)):
        return [_with(render("checks.lapsed"), render.button(Button.SET_CHECK, Target(key=entry.key)))]
    try:
        return [*lapsed, *_offer(render, entry, checks_for(entry, relapse or ""))]
    except Refused as why:
        if not (is_enforceable(entry) and (relapse is not None or lapsed)):
            return []
        return [*lapsed, _with(Mrkdwn(explain(render, why)), _way_to_a_check(render, entry, why))]


def enforce_button(render: Renderer, entry: Entry) -> list[Block]:
    """Return the button by which a rule gets a check, unless `check_blocks` has one or offers one."""
    try:
        if is_enforceable(entry) and not (entry.meta.enforced or entry.about_a_person):
            checks_for(entry)
    except Refused as why:
        return [_way_to_a_check(render, entry, why, render.words("button.set_check"))]
    return []


def models_offer(render: Renderer, entry: Entry, checks: Sequence[Check]) -> Message:
    title = render("checks.by_the_model")
    return message(title, section(title, quotation(render, entry, 300)), *_offer(render, entry, checks))


def what_is_checked(render: Renderer, entry: Entry) -> Message:
    return notice(listed(render, "checked", checks_of(entry)))


def no_offer(render: Renderer, entry: Entry, why: Refused) -> Message:
    text = Mrkdwn(explain(render, why))
    return message(text, _with(text, render.button(Button.SET_CHECK, Target(key=entry.key))))


def rule_item(render: Renderer, rule: RuleSlips) -> list[Block]:
    """Draw a rule with its checks and slips for the Home tab.

    "Not a slip" applies to the linked slip: the latest that got through, or else the latest of all.
    """
    entry, target = rule.entry, Target(key=rule.entry.key, listed=True)
    checks, latest = checks_of(entry), max(rule.slips, key=lambda slip: (slip.got_through, slip.at), default=None)
    state = (
        listed(render, "checked", checks, with_examples=False)
        if checks
        else render("checks.lapsed" if has_lapsed(entry) else "checks.not_checked")
    )
    back, counts = len(rule.slips) - rule.got_through - rule.stopped, []
    if rule.stopped or any(check.is_on_actions for check in checks):
        counts.append(render("checks.stopped_by_a_rule", count=rule.stopped))
    if back or rule.got_through or not counts:
        counts.append(render("checks.of_a_rule", back=back, through=rule.got_through))
    buttons = [_change(render, target) if checks else render.button(Button.SET_CHECK, target)]
    if latest:
        buttons.insert(0, render.button(Button.NOT_A_SLIP, target.model_copy(update={"reply": latest.name})))
    if entry.meta.enforced:
        buttons.append(render.button(Button.STOP_CHECKING, target))
    facts = join(*counts, latest and link(latest.link, render.words("checks.latest")))
    return row(Row("check", entry.key), section(quotation(render, entry, 250), state, facts), actions(*buttons))


def stopped_item(render: Renderer, rule: RuleSlips) -> list[Block]:
    """Draw a rule that stopped tool calls, for the digest. Its checks are left out, as a channel may not read them."""
    button = render.button(Button.NOT_A_SLIP, Target(key=rule.entry.key, listed=True, reply=rule.slips[-1].name))
    count = _with(render("checks.stopped_by_a_rule", count=rule.stopped), button)
    return row(Row("finding", rule.entry.key), section(quotation(render, rule.entry, 250)), count)


def progress_blocks(render: Renderer, weeks: Sequence[Week]) -> list[Block]:
    """Draw the weekly counts that answer "Is it getting better?", or nothing if there are none yet."""
    if not weeks:
        return []
    is_checking = any(week.checked for week in weeks)
    counts = render("progress.week" if is_checking else "progress.unchecked_week", **weeks[-1]._asdict())
    stopped = ["stopped"] if any(week.stopped for week in weeks) else []
    counts = join(counts, bool(stopped) and render("progress.stopped_this_week", count=weeks[-1].stopped), by=" ")
    trends = (
        render(f"progress.{name}", trend=" → ".join(str(getattr(week, name)) for week in weeks))
        for name in (*(("checked", "sent_back", "got_through") if is_checking else ()), "said_again", *stopped)
    )
    answer = section(join(render("progress.question"), render(f"progress.{direction(weeks)}"), by=" "), counts)
    return row(Row("progress", ""), answer, *([context(render("progress.by_week"), *trends)] if len(weeks) > 1 else []))


def _offer(render: Renderer, entry: Entry, checks: Sequence[Check]) -> list[Block]:
    target = Target(key=entry.key, seen=digest(entry.text), checks=tuple(checks))
    exempt = not all(check.is_on_actions for check in checks) and render("checks.exempt")
    buttons = render.button(Button.ENFORCE, target), _change(render, target)
    return [section(listed(render, "offer", checks), exempt or ""), actions(*buttons)]


def _way_to_a_check(render: Renderer, entry: Entry, why: Refused, label: str = "") -> Block:
    """Return the button that asks the model, if one is set, or else the one that opens the form."""
    with_the_form = Button.ENFORCE_QUOTED if quoted_by(entry, why) else Button.SET_CHECK
    may_ask = render.has_a_model and not entry.about_a_person
    return render.button(Button.READ_FOR_A_CHECK if may_ask else with_the_form, Target(key=entry.key), label=label)


def quoted_by(entry: Entry, why: Refused) -> list[str]:
    """Return what a rule quotes, unless that is a word which it bans from some replies."""
    is_on_replies = why.key != NEEDS_JUDGEMENT and "`" not in entry.text
    return [] if is_on_replies else quoted_in(entry.text)


def listed(render: Renderer, opening: str, checks: Sequence[Check], *, with_examples: bool = True) -> Mrkdwn:
    on_replies = "; ".join(in_plain_words(render, each) for each in checks if not each.is_on_actions)
    lines = [on_replies and render(f"checks.{opening}", checks=on_replies)]
    for check in (each for each in checks if each.is_on_actions):
        lines.append(render(f"checks.{opening}_on_actions", check=in_plain_words(render, check)))
        stopped, passed = map(code, examples_of(render, check))
        examples = render("checks.stops", example=stopped), render("checks.passes", example=passed)
        lines += examples if with_examples else ()
    return join(*lines, by="\n")


def _change(render: Renderer, target: Target) -> Block:
    return render.button(Button.SET_CHECK, target, label=render.words("button.change_check"))


def _with(text: Mrkdwn, button: Block) -> Block:
    return section(text) | {"accessory": button}
