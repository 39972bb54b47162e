"""Posting, changing and deleting a message, whoever does it: the store changes and the app is told."""

import copy

from bot.sandbox.events import Events
from bot.sandbox.limits import check_message_blocks
from bot.sandbox.markup import store_blocks, stored_text
from bot.sandbox.wire import Json, Violation
from bot.sandbox.workspace import SlackWorkspace

TEXT_CUT = 40_000


def app_content(arguments: Json) -> Json:
    """Check the part of an app's request that becomes a message, and return it as Slack stores it."""
    if not any(arguments.get(key) for key in ("text", "blocks", "attachments")):
        raise Violation("no_text")
    content: Json = {"text": stored_text(str(arguments.get("text") or ""))[:TEXT_CUT]}
    if arguments.get("blocks") is not None:
        check_message_blocks(arguments["blocks"])
        content["blocks"] = store_blocks(arguments["blocks"]) or None
    if arguments.get("attachments") is not None:
        content["attachments"] = arguments["attachments"] or None
    return content


class Messages:
    def __init__(self, workspace: SlackWorkspace, events: Events) -> None:
        self._workspace = workspace
        self._events = events

    def post(self, channel: str, author: str, content: Json) -> Json:
        message = self._workspace.add(channel, author, content)
        if "only_for" not in message:
            self._events.posted(message)
        return message

    def change(self, message: Json, changes: Json) -> None:
        """Change a message's fields, and tell the app. A value of None removes its key."""
        before = copy.deepcopy(message)
        for key, value in changes.items():
            if value is None:
                message.pop(key, None)
            else:
                message[key] = value
        if "only_for" not in message:
            self._events.changed(message, before)

    def delete(self, message: Json) -> None:
        if message.get("reply_count"):
            kept = ("type", "channel", "ts", "thread_ts", "reply_count", "latest_reply")
            tombstone = {"subtype": "tombstone", "user": "USLACKBOT", "text": "This message was deleted."}
            self.change(message, {key: None for key in message if key not in kept} | tombstone)
            return
        self._workspace.remove(message)
        if "only_for" not in message:
            self._events.deleted(message)
