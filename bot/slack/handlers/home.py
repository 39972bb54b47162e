"""Opening the Home tab, and moving around in it."""

from bot.slack.requests import Click, HomeOpened, Target
from bot.slack.turn import Turn


def opened(turn: Turn, _: HomeOpened) -> None:
    turn.parts.home.request(turn.place.user, turn.ref, Target())


def go(turn: Turn, click: Click) -> None:
    turn.parts.home.request(turn.place.user, turn.ref, click.target)
