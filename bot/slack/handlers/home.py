"""Opening the Home tab, and moving around in it."""

from bot.slack.handlers.context import RequestContext
from bot.slack.requests import SEARCH, Click, HomeOpened, Target


def opened(ctx: RequestContext, _: HomeOpened) -> None:
    ctx.services.home.request(ctx.place.user, ctx.ref, Target())


def go(ctx: RequestContext, click: Click) -> None:
    emptied = click.target.key == SEARCH and not click.target.query.strip()
    ctx.services.home.request(ctx.place.user, ctx.ref, Target() if emptied else click.target)
