"""Suggestions from a history, and the question that comes before a history is sent to a model."""

from collections.abc import Callable, Sequence

from bot.locales.story import name_of
from bot.locales.suggestions import clash, quoted, traits
from bot.slack.buttons import Button
from bot.slack.requests import LISTED, Form, Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    Sheet,
    actions,
    context,
    divider,
    join,
    link,
    message,
    section,
    verbatim,
)
from bot.slack.views.forms import modal, text_field
from bot.slack.views.rows import Row, row
from memory.language.text import excerpt
from memory.learning.history.suggestions import AT_A_TIME, Standing
from memory.models import Entry, Suggestion
from memory.models.suggestions import fit_for_bulk

_MOST_SEEN = 150
"""How many ids fit in a button."""


def suggestions_page(
    render: Renderer,
    waiting: Sequence[Suggestion],
    standing: Callable[[Suggestion], Standing],
    seen: Sequence[str] = (),
    others: int = 0,
) -> Message:
    """Draw the first ten of `waiting`.

    `seen` has the ids on the pages before, which the next one leaves out too, and `others` counts any more that wait.
    """
    sheet, title = Sheet(render), render("suggestion.title")
    sheet.add(section(title))
    shown = sheet.add_fitting(
        waiting[:AT_A_TIME],
        lambda each: [*row(Row("suggestion", each.id), *suggestion_item(render, each, standing(each))), divider()],
    )
    plain, buttons = fit_for_bulk(shown), []
    if len(plain) > 1:
        name = "button.keep_all" if len(plain) == len(shown) else "suggestion.keep_the_plain"
        target = Target(listed=True, query=" ".join(plain))
        buttons.append(render.button(Button.KEEP_ALL, target, label=render.words(name)))
    if left := len(waiting) - len(shown) + others:
        target = Target(listed=True, query=" ".join([*seen, *(each.id for each in shown)][-_MOST_SEEN:]))
        buttons.append(
            render.button(Button.MORE_SUGGESTIONS, target, label=render.words("suggestion.more", count=left))
        )
    return message(title, *sheet.blocks, *([actions(*buttons)] if buttons else []))


def suggestion_item(render: Renderer, suggestion: Suggestion, standing: Standing) -> list[Block]:
    target, words = LISTED.model_copy(update={"key": suggestion.id}), verbatim(standing.text)
    if suggestion.decided:
        outcome = Mrkdwn(render(f"suggestion.outcome.{standing.outcome}", id=suggestion.became))
        buttons = (
            [render.button(Button.UNDO_SUGGESTION, target)] if standing.outcome not in ("proposed", "gone") else []
        )
        if standing.outcome == "saved":
            buttons.insert(0, render.button(Button.EDIT, LISTED.model_copy(update={"key": suggestion.became})))
        return [
            *words,
            context(outcome, name_of(render, suggestion.decided.by)),
            *([actions(*buttons)] if buttons else []),
        ]
    days = ((each, render.day(each.at.date())) for each in quoted(suggestion))
    lines = [join(*map(Mrkdwn, traits(render, suggestion)))]
    lines += [join(link(each.link, day) or day, each.client, f"“{excerpt(each.words, 130)}”") for each, day in days]
    lines += [Mrkdwn(clash(render, standing.beside))] if standing.beside else []
    label = render.words("suggestion.count_them" if suggestion.repeats else "button.accept")
    buttons = [render.button(Button.ACCEPT, target, "primary", label)]
    if isinstance(standing.beside, Entry):
        buttons = [
            render.button(Button.ACCEPT_INSTEAD, target),
            render.button(Button.ACCEPT, target, label=render.words("button.keep_both")),
        ]
    buttons += [] if suggestion.repeats else [render.button(Button.EDIT_SUGGESTION, target)]
    return [*words, context(join(*lines, by="\n")), actions(*buttons, render.button(Button.DISMISS_SUGGESTION, target))]


def edit_form(render: Renderer, form: Form, suggestion: Suggestion) -> Block:
    blocks = [text_field(render, "form.text", suggestion.text), context(render("suggestion.saving_keeps"))]
    return modal(render, form, render.words("button.edit_suggestion"), blocks)


def may_i_send(render: Renderer, lines: Sequence[str], target: Target) -> Message:
    buttons = render.button(Button.SEND_HISTORY, target, "primary"), render.button(Button.SEND_NOTHING, target)
    return message(lines[0], section(*lines), actions(*buttons))
