"""Opening the Home tab, and moving around in it."""

from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click, HomeOpened, Target
from bot.slack.views.home import SEARCH


def opened(turn: Turn, _: HomeOpened) -> None:
    turn.parts.home.request(turn.place.user, turn.ref, Target())


def go(turn: Turn, click: Click) -> None:
    emptied = click.target.key == SEARCH and not click.target.other.strip()
    turn.parts.home.request(turn.place.user, turn.ref, Target() if emptied else click.target)
