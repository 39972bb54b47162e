"""The form that sets a rule's checks."""

from bot.locales import explain
from bot.slack.requests import Form
from bot.slack.views.blocks import (
    Block,
    Mrkdwn,
    Renderer,
    context,
    join,
    option,
    plain,
    section,
)
from bot.slack.views.checks import listed, quoted_by
from bot.slack.views.entries import quotation
from bot.slack.views.forms import input_block, modal
from memory.check import ON_ACTIONS
from memory.checks.describing import as_typed
from memory.checks.quoted import likely_check
from memory.checks.types import MOST_CHECKS, TYPES
from memory.entries.checks import (
    NEEDS_JUDGEMENT,
    checks_for,
    checks_of,
)
from memory.errors import Refused
from memory.kinds import Kind
from memory.language.text import digest
from memory.models import Entry

CALLBACK = "check_form"
NO_CHECK = "none"


def check_form(render: Renderer, form: Form, entry: Entry) -> Block:
    """Draw the form that sets a rule's checks: a type and its values for each check that it has or could have."""
    checks, quoted = tuple(dict.fromkeys((*checks_of(entry), *form.target.checks)))[:MOST_CHECKS], list[str]()
    remark = render("checks.excused" if form.target.reply else "checks.form")
    try:
        checks = checks or checks_for(entry)
    except Refused as why:
        quoted = quoted_by(entry, why)
        likely = quoted and likely_check(entry.text, is_a_limit=entry.kind is Kind.ESCALATION)
        checks = (likely,) if likely else ()
        warning = why.key != NEEDS_JUDGEMENT and Mrkdwn(explain(render, why))
        remark = join(render("checks.from_the_quotes") if quoted else warning, remark, by=" ")
    blocks = [section(quotation(render, entry, 600)), context(remark)]
    if on_actions := [check for check in checks if check.is_on_actions]:
        blocks.append(section(listed(render, "offer", on_actions)))
    for at, check in enumerate(checks):
        blocks += _fields(render, at, check.type, as_typed(check), "\n".join(check.applies_to))
    if not checks or (checks_of(entry) and len(checks) < MOST_CHECKS):
        blocks += _fields(render, len(checks), "", "" if checks else "\n".join(quoted)[:1000])
    target = form.target.model_copy(update={"key": entry.key, "seen": digest(entry.text), "checks": checks})
    return modal(render, form.model_copy(update={"target": target}), render.words("checks.title"), blocks, CALLBACK)


def field_ids(position: int) -> tuple[str, str, str]:
    return f"type_{position}", f"values_{position}", f"applies_to_{position}"


def _fields(render: Renderer, position: int, chosen: str, values: str, applies_to: str = "") -> list[Block]:
    """Draw the fields of one check. Those of a spare one, after the first, may be left empty."""
    names = (*ON_ACTIONS, *(name for name in TYPES if name not in ON_ACTIONS), NO_CHECK)
    types = {name: option(_type_label(render, name), name) for name in names}
    menu = {"type": "static_select", "options": list(types.values())} | (
        {"initial_option": types[chosen]} if chosen else {}
    )
    (type_id, values_id, applies_to_id), is_spare = field_ids(position), bool(position and not chosen)
    return [
        input_block(render, type_id, "checks.another" if is_spare else "checks.what", menu) | {"optional": is_spare},
        _lines_field(render, values_id, "checks.values", values, with_a_hint=not position),
        _lines_field(render, applies_to_id, "checks.applies_to", applies_to, with_a_hint=not position),
    ]


def _type_label(render: Renderer, name: str) -> str:
    label = render.words(f"checks.type.{name}")
    return label if name in (*ON_ACTIONS, NO_CHECK) else render.words("checks.every_reply", check=label)


def _lines_field(render: Renderer, name: str, label: str, initial: str, *, with_a_hint: bool) -> Block:
    element = {"type": "plain_text_input", "multiline": True} | ({"initial_value": initial} if initial else {})
    hint = {"hint": plain(render.words(f"{label}_hint"), 2000)} if with_a_hint else {}
    return input_block(render, name, label, element) | {"optional": True} | hint
