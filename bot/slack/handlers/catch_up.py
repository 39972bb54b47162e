"""Reading what was said in a conversation while no connection was up."""

import logging
import time

from bot.logs import log
from bot.manifest import SCOPES
from bot.slack.api.conversations import order
from bot.slack.api.gateway import Denied, Json
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import CatchUp, Place
from memory.errors import AnotadoError

MOST_MESSAGES = 2000
MOST_THREADS = 50
_DAY_SECONDS = 86_400
_OUT_OF_REACH = ("channel_not_found", "not_in_channel", "is_archived")


def handle(ctx: RequestContext, request: CatchUp) -> None:
    """Read and screen the messages that a channel or a thread got since `request.since`.

    Each thread becomes a job of its own, so that a rate limit or a deleted thread does not affect the others.
    """
    place = request.place
    horizon = f"{time.time() - ctx.workspace.settings.catch_up_days * _DAY_SECONDS:.6f}"
    since = max(request.since, horizon, key=order)
    try:
        # History holds no replies, so it is read back to the horizon for older threads that have new ones.
        found = _read(ctx, place, since if place.thread else horizon)
    except Denied as denied:
        if denied.code in _OUT_OF_REACH or _is_a_group_dm(ctx, denied):
            ctx.services.tracker.forget(place.channel)
        elif denied.code != "thread_not_found":
            raise
        return
    for message in sorted(found, key=lambda message: order(message["ts"])):
        if order(message["ts"]) > order(since):
            _screen(ctx, message | {"channel": place.channel})
    threads = [] if place.thread else [parent["ts"] for parent in found if _has_replies_after(parent, since)]
    for thread in threads[:MOST_THREADS]:
        replies = CatchUp(place=Place(channel=place.channel, thread=thread), since=since)
        ctx.services.inbox.record(f"catch_up:{ctx.ref}:{thread}", replies)
    if len(found) >= MOST_MESSAGES or len(threads) > MOST_THREADS:
        log("catch_up_cut_short", logging.WARNING, channel=place.channel)


def _is_a_group_dm(ctx: RequestContext, denied: Denied) -> bool:
    """Tell whether Slack refused because the conversation is a group DM.

    A command can make one known to us, but reading it takes a scope that the app does not ask for.
    """
    granted = ctx.services.gateway.identity.scopes or SCOPES
    return denied.code == "missing_scope" and all(scope in granted for scope in SCOPES if scope.endswith(":history"))


def _read(ctx: RequestContext, place: Place, oldest: str) -> list[Json]:
    # With `oldest` alone, history is paged from there forward, and a busy channel's newest would be cut off.
    latest = f"{time.time() + _DAY_SECONDS:.6f}"
    if place.thread:
        conversations = ctx.services.conversations
        return conversations.newest_replies(place.channel, place.thread, MOST_MESSAGES, oldest=oldest, latest=latest)
    arguments = {"channel": place.channel, "oldest": oldest, "latest": latest}
    return list(ctx.services.gateway.items("conversations.history", "messages", most=MOST_MESSAGES, **arguments))


def _screen(ctx: RequestContext, message: Json) -> None:
    try:
        ctx.services.screening.message(message, late=True)
        ctx.services.agent_watch.message(message)
    except AnotadoError:
        raise
    except Exception as error:  # one message of a shape that nobody foresaw must not hide those after it
        log("not_recorded", logging.ERROR, error=error)


def _has_replies_after(parent: Json, since: str) -> bool:
    latest = parent.get("latest_reply")
    return bool(parent.get("reply_count")) and (not latest or order(latest) > order(since))
