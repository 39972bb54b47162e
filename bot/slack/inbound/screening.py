"""Deciding, with no network call, which events are for the memory. Ordinary chat stops here, off the disk."""

import time
from dataclasses import dataclass
from typing import Literal

from bot.slack.api.directory import SYSTEM_USERS, Directory, is_direct
from bot.slack.api.gateway import Gateway, Json
from bot.slack.api.markup import mentioned_users, message_text, opens_with_a_mention, readable, strip_address
from bot.slack.api.quoting import forwards
from bot.slack.inbound.inbox import Inbox
from bot.slack.inbound.message_tracker import MessageTracker
from bot.slack.outbound.outbox import ATTENTION_SECONDS
from bot.slack.requests import MessageEvent, Place, Reaction, Revised
from bot.slack.topics import SlackTopics, reason_place
from memory.errors import FileProblem
from memory.grammar.asides import is_thanks
from memory.grammar.classifier import Intent
from memory.language.cleaning import clean
from memory.workspace import Workspace

_FROM_PEOPLE = (None, "thread_broadcast", "file_share", "me_message")
_EMOJI_ALIASES = {"thumbsdown": "-1", "thumbsup": "+1", "hand": "raised_hand", "pencil": "memo"}
_EMOJI_ALIASES |= {"heavy_exclamation_mark": "exclamation"}


@dataclass(frozen=True)
class Screening:
    workspace: Workspace
    gateway: Gateway
    directory: Directory
    inbox: Inbox
    tracker: MessageTracker
    topics: SlackTopics

    def message(self, event: Json, *, late: bool = False) -> None:
        """Screen a `message` or an `app_mention` event. A mention arrives as both, and the two are treated alike."""
        channel = event["channel"]
        try:
            match event.get("subtype"):
                case "message_changed":
                    self._changed(channel, event["ts"], event["message"], event.get("previous_message") or {})
                case "message_deleted":
                    self._revised(channel, event["ts"], event["deleted_ts"], "")
                case _:
                    self.directory.learn_bot_id(event)
                    self._screen(channel, event, late=late or time.time() - float(event["ts"]) > ATTENTION_SECONDS)
            self.tracker.saw(channel, event["ts"])
        except FileProblem:
            self.tracker.missed(channel, event["ts"])
            raise

    def reaction(self, event: Json) -> None:
        settings, item, emoji = self.workspace.settings, event["item"], _emoji(event["reaction"])
        anywhere = {_emoji(name): kind for name, kind in settings.reactions.items()}
        kind = anywhere.get(emoji) or {_emoji(name): kind for name, kind in settings.agent_reactions.items()}.get(emoji)
        if kind is None or item.get("type") != "message" or event.get("item_user") == self.gateway.identity.user:
            return
        place = Place(user=event["user"], channel=item["channel"], ts=item["ts"])
        added = event["type"] == "reaction_added"
        key = f"{event['type']}:{place.channel}:{place.ts}:{place.user}:{emoji}:{event['event_ts']}"
        toned = "::".join([emoji, *event["reaction"].split("::")[1:]])
        reaction = Reaction(place=place, kind=kind, added=added, on_agents_only=emoji not in anywhere, emoji=toned)
        self.inbox.record(key, reaction)

    def _screen(self, channel: str, message: Json, *, late: bool = False, change: str = "") -> None:
        """Record a person's message if it is, or may be, for the memory. `change` is the `ts` of an edit to it."""
        user = message.get("user")
        if message.get("subtype") not in _FROM_PEOPLE or message.get("bot_id") or not user or user in SYSTEM_USERS:
            return
        thread = message.get("thread_ts", "") if message.get("thread_ts") != message["ts"] else ""
        wire = clean(message_text(message))
        audience = self._audience(channel, wire, message.get("parent_user_id", ""))
        words = readable(without_address(wire, audience, self.gateway, self.directory))
        place = Place(user=user, channel=channel, ts=message["ts"], thread=thread)
        meant, has_file = forwards(message), bool(message.get("files"))
        if not self._is_surely_ours(words, audience):
            is_a_nod = is_thanks(words) and not (audience == "bot" and (meant or has_file or not words))
            if is_a_nod or not self._may_be_ours(place, wire, words, audience):
                return
            # It may be chat, or about a ticket and no entry of ours, so its words stay with Slack.
            wire, meant = "", meant if audience == "bot" else []
        said = MessageEvent(
            place=place,
            text=wire,
            audience=audience,
            parent_user=message.get("parent_user_id", ""),
            at=float(message["ts"]) if late else 0,
            meant=meant,
            has_file=has_file,
            edited=bool(change),
        )
        key, alias, queue = _key(channel, message["ts"]), message.get("client_msg_id", ""), self.inbox.queue
        if change:
            # Its first wording may have been refused or questioned, and the new one deserves its own answer.
            alias = f"change:{channel}:{change}"
            key = alias if queue.knows(key) and not queue.unfinished(key) else key
        self.inbox.record(key, said, alias=alias)

    def _is_surely_ours(self, words: str, audience: str) -> bool:
        intent = self.workspace.intake.read(words, addressed=audience != "channel").intent
        return intent is not Intent.NONE and (audience != "agent" or intent not in (Intent.QUESTION, Intent.CHANGE))

    def _may_be_ours(self, place: Place, wire: str, words: str, audience: str) -> bool:
        """Return whether a message that makes no clear request still needs a closer look.

        The bot answers whatever it is told, and compares whatever an owner tells an agent with the rules.
        """
        may_be_for_an_agent = place.thread or (wire.startswith("<@") and self.directory.any_bot_is_an_agent())
        if audience == "channel" and not may_be_for_an_agent:
            return False
        if audience == "bot" or self.directory.is_owner(place.user):
            return True
        wanted = self.topics.wanting_a_reason
        is_a_reason = place.thread and wanted.get(reason_place(place.user, place.channel, place.thread))
        return bool(is_a_reason) or self.workspace.intake.read(words).intent not in (Intent.NONE, Intent.QUESTION)

    def _audience(self, channel: str, wire: str, parent_user: str) -> Literal["bot", "agent", "channel"]:
        mentioned = mentioned_users(wire)
        if is_direct(channel) or self.gateway.identity.user in mentioned:
            return "bot"
        spoken_to = {*mentioned, "" if opens_with_a_mention(wire) else parent_user}
        return "agent" if self.directory.known_agents() & spoken_to else "channel"

    def _changed(self, channel: str, change: str, message: Json, previous: Json) -> None:
        if message.get("subtype") == "tombstone":
            self._revised(channel, change, message["ts"], "")
        # Link previews and reply counts arrive as changes too.
        elif (wire := message_text(message)) != message_text(previous):
            was_captured = self._revised(channel, change, message["ts"], clean(wire))
            if previous and not was_captured:
                self._screen(channel, message, change=change)

    def _revised(self, channel: str, change: str, ts: str, wire: str) -> bool:
        """Record an edit or a deletion if the message was saved or waits to be, and return whether it was recorded."""
        key = _key(channel, ts)
        waiting = self.inbox.queue.unfinished(key) or self.workspace.slow_inbox.unfinished(key)
        # New words for a message that may be chat are screened afresh. A deletion has none.
        known = (
            bool(waiting and (waiting.payload.get("text") or not wire))
            or self.tracker.capture_of(channel, ts) is not None
        )
        if known:
            self.inbox.record(
                f"revised:{channel}:{ts}:{change}", Revised(place=Place(channel=channel, ts=ts), text=wire)
            )
        return known


def without_address(wire: str, audience: str, gateway: Gateway, directory: Directory) -> str:
    """Remove the mentions that only call the bot or an agent.

    In words meant for the bot, an opening mention of a person is their subject, and stays. Elsewhere it goes too.
    """
    wire = strip_address(wire, {gateway.identity.user, *directory.known_agents()})
    return wire if audience == "bot" else strip_address(wire)


def _key(channel: str, ts: str) -> str:
    return f"message:{channel}:{ts}"


def _emoji(name: str) -> str:
    base = name.strip(":").split("::")[0].lower()
    return _EMOJI_ALIASES.get(base, base)
