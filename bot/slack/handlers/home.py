"""Opening the Home tab, and moving around in it."""

from bot.slack.handlers.turn import Turn
from bot.slack.requests import SEARCH, Click, HomeOpened, Target


def opened(turn: Turn, _: HomeOpened) -> None:
    turn.parts.home.request(turn.place.user, turn.ref, Target())


def go(turn: Turn, click: Click) -> None:
    emptied = click.target.key == SEARCH and not click.target.query.strip()
    turn.parts.home.request(turn.place.user, turn.ref, Target() if emptied else click.target)
