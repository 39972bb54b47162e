"""The card on which an owner lets a stopped tool call through, or does not."""

from collections.abc import Sequence

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Message, Renderer, actions, code, context, message, section, verbatim
from bot.slack.views.entries import quotation
from memory.agents.call_approvals import ANSWER_SECONDS, HeldCall
from memory.models import Entry

_MOST_RULES = 3


def call_card(render: Renderer, call: HeldCall, rules: Sequence[Entry]) -> Message:
    """Draw a call whole, and as plain text, so that what is approved is all that was shown."""
    asked, target = call.request, Target(key=call.id)
    agent = asked.agent or asked.client
    title = render("call.title", agent=agent)
    whose = asked.person and render("call.for", name=render.person(asked.person))
    why = [quotation(render, rule, 300) for rule in rules[:_MOST_RULES]] if asked.keys else [render("call.guarded")]
    blocks = [section(title), *verbatim(asked.shown), context(asked.client, code(asked.folder), whose)]
    blocks += [section(render("call.because"), *why)] if why else []
    if call.state == "waiting":
        buttons = render.button(Button.APPROVE_CALL, target, "primary"), render.button(Button.REJECT_CALL, target)
        return message(title, *blocks, context(render("call.once")), actions(*buttons))
    until = render.clock.at(call.at + ANSWER_SECONDS).strftime("%H:%M")
    return message(
        title, *blocks, section(render(f"call.{call.state}", name=call.answered_by, agent=agent, time=until))
    )
