"""What the bot can reach, and paging through it."""

import base64

from bot.sandbox.cast import Channel
from bot.sandbox.grants import FAMILIES
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.world import World

# Slack may return fewer items than were asked for, and a short page is not the last one.
PAGE_SIZE = 100


def visible_channel(world: World, channel_id: object) -> Channel:
    channel = world.workspace.channels.get(str(channel_id))
    if channel is None or not (channel.has_bot or channel.type == "channel"):
        raise Refusal("channel_not_found")
    return channel


def joined_channel(world: World, channel_id: object) -> Channel:
    channel = visible_channel(world, channel_id)
    if not channel.has_bot:
        raise Refusal("not_in_channel")
    return channel


def require_scope(world: World, channel: Channel, use: str) -> None:
    """Refuse a call that lacks the scope for this type of conversation.

    For a group DM that is no violation: its id looks like a channel's, so the app could not have known.
    """
    scope = f"{FAMILIES[channel.type]}:{use}"
    if channel.type == "mpim" and scope not in world.grants.scopes:
        raise Refusal("missing_scope")
    world.grants.require(scope)


def existing_message(world: World, channel: Channel, ts: object, error: str = "message_not_found") -> Json:
    message = world.workspace.find(channel.id, str(ts))
    if message is None:
        raise Refusal(error)
    return message


def flag(arguments: Json, name: str) -> bool:
    return str(arguments.get(name)).lower() in ("1", "true")


def page(name: str, items: list[Json], identity: str, arguments: Json) -> Json:
    """Return one page of `items`. The cursor names the next item, so that paging holds while messages arrive."""
    cursors = [base64.urlsafe_b64encode(f"next:{item[identity]}".encode()).decode() for item in items]
    cursor = arguments.get("cursor")
    if cursor and cursor not in cursors:
        raise Violation("invalid_cursor")
    start = cursors.index(cursor) if cursor else 0
    end = start + min(int(arguments.get("limit") or PAGE_SIZE), PAGE_SIZE)
    more = end < len(items)
    return {
        name: items[start:end],
        "has_more": more,
        "response_metadata": {"next_cursor": cursors[end] if more else ""},
    }
