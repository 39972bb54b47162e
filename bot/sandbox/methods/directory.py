"""Who and what is in the workspace: auth.test, users.* and the lists of conversations."""

from bot.sandbox.cast import BOT, TEAM, Channel, dm
from bot.sandbox.grants import FAMILIES
from bot.sandbox.methods.access import page, require_scope, visible_channel
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.world import World

_TYPES = {"public_channel": "channel", "private_channel": "group", "im": "im", "mpim": "mpim"}


def auth_test(world: World, arguments: Json) -> Json:
    bot = world.workspace.users[BOT]
    team = {"url": "https://sandbox.slack.invalid/", "team": "Sandbox", "team_id": TEAM, "is_enterprise_install": False}
    return team | {"user": bot.name, "user_id": bot.id, "bot_id": bot.bot_id}


def user_info(world: World, arguments: Json) -> Json:
    world.grants.require("users:read")
    user = world.workspace.users.get(str(arguments.get("user")))
    if user is None:
        raise Refusal("user_not_found")
    return {
        "user": {
            "id": user.id,
            "team_id": user.team,
            "name": user.name,
            "real_name": user.real_name,
            "profile": {"real_name": user.real_name, "display_name": user.real_name.split()[0]},
            "deleted": False,
            "is_bot": bool(user.bot_id),
            "is_restricted": user.is_guest,
            "is_ultra_restricted": False,
            **({"is_stranger": True} if user.team != TEAM else {}),
        }
    }


def bot_info(world: World, arguments: Json) -> Json:
    world.grants.require("users:read")
    for user in world.workspace.users.values():
        if user.bot_id and user.bot_id == arguments.get("bot"):
            return {"bot": {"id": user.bot_id, "name": user.real_name, "app_id": user.app_id, "user_id": user.id}}
    raise Refusal("bot_not_found")


def conversation_info(world: World, arguments: Json) -> Json:
    channel = visible_channel(world, arguments.get("channel"))
    require_scope(world, channel, "read")
    return {"channel": _described(channel)}


def open_conversation(world: World, arguments: Json) -> Json:
    world.grants.require("im:write")
    user = world.workspace.users.get(str(arguments.get("users")))
    if user is None:
        raise Refusal("user_not_found")
    if user.bot_id:
        raise Refusal("cannot_dm_bot")
    return {"channel": {"id": dm(user.id)}}


def all_conversations(world: World, arguments: Json) -> Json:
    visible = [channel for channel in _of_types(world, arguments) if channel.has_bot or channel.type == "channel"]
    return page("channels", [_described(channel) for channel in visible], "id", arguments)


def own_conversations(world: World, arguments: Json) -> Json:
    joined = [channel for channel in _of_types(world, arguments) if channel.has_bot]
    return page("channels", [_described(channel) for channel in joined], "id", arguments)


def _of_types(world: World, arguments: Json) -> list[Channel]:
    names = str(arguments.get("types") or "public_channel").replace(" ", "").split(",")
    if not set(names) <= set(_TYPES):
        raise Violation("invalid_types")
    types = [_TYPES[name] for name in names]
    for channel_type in types:
        world.grants.require(f"{FAMILIES[channel_type]}:read")
    return [channel for channel in world.workspace.channels.values() if channel.type in types]


def _described(channel: Channel) -> Json:
    if channel.type == "im":
        return {"id": channel.id, "is_im": True, "user": min(channel.members - {BOT})}
    return {
        "id": channel.id,
        "name": channel.name,
        "is_channel": True,
        "is_im": False,
        "is_mpim": channel.type == "mpim",
        "is_archived": channel.is_archived,
        "is_private": channel.type == "group",
        "is_member": channel.has_bot,
        "is_shared": channel.is_shared,
        "is_ext_shared": channel.is_shared,
    }
