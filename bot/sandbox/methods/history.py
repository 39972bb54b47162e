"""Reading messages back: conversations.history, conversations.replies and reactions.get."""

from decimal import Decimal

from bot.sandbox.cast import Channel
from bot.sandbox.methods.access import existing_message, flag, joined_channel, page, require_scope
from bot.sandbox.wire import Json
from bot.sandbox.workspace import as_served, permalink
from bot.sandbox.world import World


def history(world: World, arguments: Json) -> Json:
    """List a channel's messages, each page newest first. With `oldest` alone, paging starts at the oldest."""
    oldest_first = _between(world.workspace.timeline(_readable(world, arguments).id), arguments)
    if not arguments.get("oldest") or arguments.get("latest"):
        return _page(oldest_first[::-1], arguments)
    forward = _page(oldest_first, arguments)
    return forward | {"messages": forward["messages"][::-1]}


def replies(world: World, arguments: Json) -> Json:
    """List the message asked for, and then its replies. A reply has none of its own, so it comes alone."""
    channel = _readable(world, arguments)
    first = existing_message(world, channel, arguments.get("ts"), "thread_not_found")
    return _page([first, *_between(world.workspace.replies(channel.id, first["ts"]), arguments)], arguments)


def get_reactions(world: World, arguments: Json) -> Json:
    world.grants.require("reactions:read")
    channel = joined_channel(world, arguments.get("channel"))
    message = existing_message(world, channel, arguments.get("timestamp"))
    served = _served(message, arguments) | {"permalink": permalink(message)}
    return {"type": "message", "channel": channel.id, "message": served}


def _readable(world: World, arguments: Json) -> Channel:
    channel = joined_channel(world, arguments.get("channel"))
    require_scope(world, channel, "history")
    return channel


def _between(messages: list[Json], arguments: Json) -> list[Json]:
    oldest, latest = Decimal(str(arguments.get("oldest") or 0)), Decimal(str(arguments.get("latest") or "inf"))
    if flag(arguments, "inclusive"):
        return [message for message in messages if oldest <= Decimal(message["ts"]) <= latest]
    return [message for message in messages if oldest < Decimal(message["ts"]) < latest]


def _page(messages: list[Json], arguments: Json) -> Json:
    return page("messages", [_served(message, arguments) for message in messages], "ts", arguments)


def _served(message: Json, arguments: Json) -> Json:
    served = as_served(message)
    if "metadata" in served and not flag(arguments, "include_all_metadata"):
        served["metadata"] = {"event_type": served["metadata"]["event_type"]}
    return served
