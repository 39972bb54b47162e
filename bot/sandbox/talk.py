"""What people and other bots do in a conversation. The app hears of it through events, if at all."""

import copy
import uuid
from dataclasses import replace
from typing import Any

from bot.sandbox.cast import AGENT, GENERAL, OWNER, dm
from bot.sandbox.markup import rich_text
from bot.sandbox.wire import Impossible, Json
from bot.sandbox.workspace import as_served, permalink
from bot.sandbox.world import World


class Talk:
    """People's actions in conversations. The caller gives text in wire format: escaped, with mentions as `<@U…>`."""

    world: World

    def say(
        self, text: str | None, user: str = OWNER, channel: str = GENERAL, thread: Json | None = None, **extra: Any
    ) -> Json:
        """Post a message. `extra` sets any of its fields, such as `subtype`, `blocks` or `ts`; None leaves one out."""
        world = self.world
        channel = thread["channel"] if thread else channel
        if channel == dm(user) and not world.grants.writable_messages_tab:
            raise Impossible("The manifest does not let people write in the Messages tab")
        content: Json = {"text": text, "thread_ts": thread["ts"] if thread else None}
        if not world.workspace.users[user].bot_id:
            content |= {"client_msg_id": str(uuid.uuid4()), "blocks": [rich_text(text)] if text else None}
        with world.lock:
            if thread and extra.get("subtype") == "thread_broadcast":
                content["root"] = as_served(self._current(thread))
            return copy.deepcopy(world.messages.post(channel, user, copy.deepcopy(content | extra)))

    def forward(self, message: Json, text: str = "", user: str = OWNER, channel: str = "") -> Json:
        """Forward `message` with a comment, by default to the app's DM. Its words travel in an attachment."""
        author = self.world.workspace.users[message["user"]]
        share = {
            "is_share": True,
            "is_msg_unfurl": True,
            "text": message["text"],
            "fallback": f"{author.real_name}: {message['text']}",
            "author_id": author.id,
            "author_name": author.real_name,
            "channel_id": message["channel"],
            "ts": message["ts"],
            "from_url": permalink(message),
        }
        if blocks := message.get("blocks"):
            share["message_blocks"] = [
                {"channel": message["channel"], "ts": message["ts"], "message": {"blocks": blocks}}
            ]
        return self.say(text, user, channel or dm(user), attachments=[share])

    def say_under_a_name(self, text: str, name: str, user: str = AGENT, channel: str = GENERAL) -> Json:
        """Post as a bot with a `username` or an icon of its own. The message then has a `bot_id` and no `user`."""
        content = {"text": text, "subtype": "bot_message", "username": name, "user": None, "bot_profile": None}
        with self.world.lock:
            return copy.deepcopy(self.world.messages.post(channel, user, content))

    def say_through_an_app(self, text: str, user: str = OWNER, channel: str = GENERAL) -> Json:
        """Post as an app that uses a person's own token. The message has their `user` and its `bot_id`."""
        return self.say(text, user, channel, bot_id="B0SCHEDULE", app_id="A0SCHEDULE", client_msg_id=None)

    def send_clip(self, transcript: str, user: str = OWNER, *, whole: bool = True) -> Json:
        """Send a voice clip to the app's DM. Slack gives only the start of a long one's transcript."""
        transcription = {"status": "complete", "preview": {"content": transcript, "has_more": not whole}}
        clip = {"id": "F0CLIP0001", "subtype": "slack_audio", "transcription": transcription}
        return self.say("", user, dm(user), subtype="file_share", files=[clip])

    def archive(self, channel: str) -> None:
        with self.world.lock:
            channels = self.world.workspace.channels
            channels[channel] = replace(channels[channel], is_archived=True)

    def edit(self, message: Json, text: str) -> Json:
        with self.world.lock:
            edited = {"user": message["user"], "ts": self.world.workspace.next_ts()}
            blocks = None if "bot_id" in message else [rich_text(text)]
            return self.touch(message, text=text, blocks=blocks, edited=edited)

    def unfurl(self, message: Json) -> Json:
        """Attach a link preview, as Slack does a moment after a link is posted."""
        link = "https://example.com/"
        preview = {"id": 1, "from_url": link, "original_url": link, "title": "A page", "text": "The page's summary."}
        return self.touch(message, attachments=[preview | {"fallback": "A page"}])

    def touch(self, message: Json, **changes: Any) -> Json:
        """Report a change that no person made, as Slack does for its own bookkeeping."""
        with self.world.lock:
            current = self._current(message)
            self.world.messages.change(current, changes)
            return copy.deepcopy(current)

    def delete(self, message: Json) -> None:
        with self.world.lock:
            self.world.messages.delete(self._current(message))

    def react(self, message: Json, emoji: str, user: str = OWNER) -> None:
        self._reaction("reaction_added", message, emoji, user)

    def unreact(self, message: Json, emoji: str, user: str = OWNER) -> None:
        self._reaction("reaction_removed", message, emoji, user)

    def _reaction(self, event_type: str, message: Json, emoji: str, user: str) -> None:
        with self.world.lock:
            # The event goes out even when the message is gone: a deletion can overtake a reaction.
            if current := self.world.workspace.find(message["channel"], message["ts"]):
                users = {reaction["name"]: reaction["users"] for reaction in current.pop("reactions", [])}
                others = [other for other in users.get(emoji, []) if other != user]
                users[emoji] = [*others, user] if event_type == "reaction_added" else others
                if reactions := [{"name": name, "users": who, "count": len(who)} for name, who in users.items() if who]:
                    current["reactions"] = reactions
            item = {"type": "message", "channel": message["channel"], "ts": message["ts"]}
            author = {"item_user": message["user"]} if "user" in message else {}
            self.world.events.publish({"type": event_type, "user": user, "reaction": emoji, "item": item, **author})

    def _current(self, message: Json) -> Json:
        current = self.world.workspace.find(message["channel"], message["ts"])
        if current is None:
            raise Impossible("That message is gone, or was only ever shown to one person")
        return current
