"""Reading what was said in a conversation while no connection was up."""

import time

from bot.slack.conversations import order
from bot.slack.gateway import Denied, Json
from bot.slack.requests import CatchUp
from bot.slack.turn import Turn

MOST_MESSAGES = 2000
MOST_THREADS = 50
_DAY_SECONDS = 86_400


def handle(turn: Turn, request: CatchUp) -> None:
    channel = request.place.channel
    horizon = f"{time.time() - turn.workspace.settings.catch_up_days * _DAY_SECONDS:.6f}"
    since = max(request.since, horizon, key=order)
    try:
        missed = _missed(turn, channel, since, horizon)
    except Denied:
        turn.parts.trail.forget(channel)
        return
    for message in sorted(missed, key=lambda message: order(message["ts"])):
        turn.parts.screening.message(message | {"channel": channel}, late=True)


def _missed(turn: Turn, channel: str, since: str, horizon: str) -> list[Json]:
    # History holds no replies, so it is read back to the horizon for older threads that have new ones.
    items = turn.parts.gateway.items
    found = list(items("conversations.history", "messages", most=MOST_MESSAGES, channel=channel, oldest=horizon))
    threads = [
        parent["ts"]
        for parent in found
        if parent.get("reply_count") and ("latest_reply" not in parent or order(parent["latest_reply"]) > order(since))
    ]
    for thread in threads[:MOST_THREADS]:
        found += items(
            "conversations.replies", "messages", most=MOST_MESSAGES, channel=channel, ts=thread, oldest=since
        )
    return [message for message in found if order(message["ts"]) > order(since)]
