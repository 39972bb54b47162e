"""An owner's answers to suggestions. The list that they are in is redrawn afterwards, as any list is."""

from bot.slack.api.directory import is_direct
from bot.slack.buttons import Button
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Click
from bot.slack.views.blocks import Message, notice
from bot.slack.views.grants import end_question
from bot.slack.views.suggestions import suggestions_page
from memory.entries.grants import lacks_its_end
from memory.errors import Refused
from memory.rights import require_owner


def keep(ctx: RequestContext, click: Click) -> None:
    keep_as(ctx, click.target.key, instead=click.button is Button.ACCEPT_INSTEAD)


def keep_as(ctx: RequestContext, name: str, text: str = "", *, instead: bool = False) -> None:
    require_owner(ctx.actor)
    kept = ctx.workspace.suggestions.keep(name, ctx.source, text=text, instead=instead)
    if (entry := ctx.workspace.entries.get(kept.became)) and lacks_its_end(entry):
        ctx.answer("whisper", end_question(ctx.render, entry), "last_day")


def keep_all(ctx: RequestContext, click: Click) -> None:
    require_owner(ctx.actor)
    if not ctx.workspace.suggestions.keep_all(click.target.query.split(), ctx.source):
        raise Refused("already_answered")


def dismiss(ctx: RequestContext, click: Click) -> None:
    require_owner(ctx.actor)
    ctx.workspace.suggestions.dismiss(click.target.key, ctx.source)


def undo(ctx: RequestContext, click: Click) -> None:
    ctx.failure = "receipt.unchanged"
    require_owner(ctx.actor)
    ctx.workspace.suggestions.undo(click.target.key, ctx.source)


def show_more(ctx: RequestContext, click: Click) -> None:
    require_owner(ctx.actor)
    ctx.answer("direct", next_page(ctx, click.target.query.split()))


def show(ctx: RequestContext, _: str) -> Message | None:
    """Send the first page to the owner's DM, where it lasts and can be redrawn."""
    ctx.answer("direct", next_page(ctx, []))
    return None if is_direct(ctx.place.channel) else notice(ctx.render("suggestion.in_your_dm"))


def next_page(ctx: RequestContext, seen: list[str]) -> Message:
    service = ctx.workspace.suggestions
    waiting = [each for each in service.waiting() if each.id not in seen]
    return (
        suggestions_page(ctx.render, waiting, service.standing, seen)
        if waiting
        else notice(ctx.render("suggestion.none"))
    )
