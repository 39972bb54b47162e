"""chat.*"""

from bot.sandbox.cast import BOT, Channel, dm
from bot.sandbox.messages import app_content
from bot.sandbox.methods.access import existing_message, joined_channel, visible_channel
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.workspace import as_served, permalink
from bot.sandbox.world import World

UPDATE_TEXT_LIMIT = 4000


def post_message(world: World, arguments: Json) -> Json:
    channel = _destination(world, arguments)
    parent = world.workspace.find(channel.id, arguments.get("thread_ts"))
    content = app_content(arguments) | _metadata(arguments) | {"thread_ts": parent["ts"] if parent else None}
    message = world.messages.post(channel.id, BOT, content)
    return {"channel": channel.id, "ts": message["ts"], "message": as_served(message)}


def post_ephemeral(world: World, arguments: Json) -> Json:
    world.grants.require("chat:write")
    channel = joined_channel(world, arguments.get("channel"))
    if arguments.get("user") not in channel.members:
        raise Refusal("user_not_in_channel")
    content = app_content(arguments) | {"only_for": arguments["user"], "thread_ts": arguments.get("thread_ts")}
    if content["thread_ts"] and not world.workspace.replies(channel.id, content["thread_ts"]):
        # Slack reports success here, and nobody ever sees the message.
        world.violations.append("chat.postEphemeral: never shown, because the thread has no replies")
        return {"message_ts": world.workspace.next_ts()}
    if arguments["user"] in world.faults.away:
        return {"message_ts": world.workspace.next_ts()}  # only somebody who is active gets one
    return {"message_ts": world.messages.post(channel.id, BOT, content)["ts"]}


def update(world: World, arguments: Json) -> Json:
    message = _own_message(world, arguments, "cant_update_message")
    if world.workspace.channels[message["channel"]].is_archived:
        raise Refusal("is_inactive")
    content = app_content(arguments)
    if len(content["text"]) > UPDATE_TEXT_LIMIT:
        raise Violation("msg_too_long", f"text has {len(content['text'])} characters, over {UPDATE_TEXT_LIMIT}")
    if arguments.get("text"):
        content.setdefault("blocks", None)  # new text with no blocks replaces the old blocks too
    edited = {"user": BOT, "ts": world.workspace.next_ts()}
    world.messages.change(message, content | _metadata(arguments) | {"edited": edited})
    return {"channel": message["channel"], "ts": message["ts"], "text": message["text"], "message": as_served(message)}


def delete(world: World, arguments: Json) -> Json:
    message = _own_message(world, arguments, "cant_delete_message")
    world.messages.delete(message)
    return {"channel": message["channel"], "ts": message["ts"]}


def get_permalink(world: World, arguments: Json) -> Json:
    channel = visible_channel(world, arguments.get("channel"))
    return {
        "channel": channel.id,
        "permalink": permalink(existing_message(world, channel, arguments.get("message_ts"))),
    }


def _destination(world: World, arguments: Json) -> Channel:
    world.grants.require("chat:write")
    target = str(arguments.get("channel"))
    reach = visible_channel if "chat:write.public" in world.grants.scopes else joined_channel
    channel = reach(world, dm(target) if target in world.workspace.users else target)
    if channel.is_archived:
        raise Refusal("is_archived")
    if channel.type == "im" and not world.grants.messages_tab:
        raise Violation("messages_tab_disabled")
    return channel


def _own_message(world: World, arguments: Json, error: str) -> Json:
    world.grants.require("chat:write")
    message = existing_message(world, visible_channel(world, arguments.get("channel")), arguments.get("ts"))
    if message.get("user") != BOT:
        raise Refusal(error)
    return message


def _metadata(arguments: Json) -> Json:
    match arguments.get("metadata"):
        case None:
            return {}
        case {"event_type": str(), "event_payload": dict()}:
            return {"metadata": arguments["metadata"]}
    raise Violation("invalid_metadata_format", "metadata needs event_type and event_payload")
