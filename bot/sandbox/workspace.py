"""The conversations of the workspace and everything said in them."""

import threading
import time
from collections import defaultdict

from bot.sandbox import cast
from bot.sandbox.wire import Json


class TimestampClock:
    """Real time, which a test can push forward to let a trigger or a response URL expire."""

    def __init__(self) -> None:
        self._ahead = 0.0

    def now(self) -> float:
        return time.time() + self._ahead

    def advance(self, seconds: float) -> None:
        self._ahead += seconds


class SlackWorkspace:
    """The users, channels and messages. A message is Slack's object plus `channel`, and `only_for` if ephemeral."""

    def __init__(self, clock: TimestampClock) -> None:
        # One lock covers all of the sandbox's state: the server's thread and a test's thread both change it.
        self.lock = threading.RLock()
        self.users = {user.id: user for user in cast.USERS}
        self.channels = {channel.id: channel for channel in cast.channels()}
        self._clock = clock
        self._messages: dict[str, dict[str, Json]] = defaultdict(dict)
        self._last_microsecond = 0

    def next_ts(self) -> str:
        self._last_microsecond = max(self._last_microsecond + 1, int(self._clock.now() * 1_000_000))
        seconds, microseconds = divmod(self._last_microsecond, 1_000_000)
        return f"{seconds}.{microseconds:06d}"

    def add(self, channel: str, author: str, content: Json) -> Json:
        user = self.users[author]
        message: Json = {"type": "message", "channel": channel, "user": author, "team": user.team, "ts": self.next_ts()}
        if user.bot_id:
            profile = {"id": user.bot_id, "app_id": user.app_id, "name": user.real_name}
            message |= {"bot_id": user.bot_id, "app_id": user.app_id, "bot_profile": profile}
        if user.team != cast.TEAM:
            message |= {"user_team": user.team, "source_team": user.team}
        message = {key: value for key, value in (message | content).items() if value is not None}
        self._messages[channel][message["ts"]] = message
        if parent := self.find(channel, message.get("thread_ts")):
            message["thread_ts"] = parent.get("thread_ts", parent["ts"])
            self._recount(channel, message["thread_ts"])
        return message

    def remove(self, message: Json) -> None:
        del self._messages[message["channel"]][message["ts"]]
        if is_reply(message):
            self._recount(message["channel"], message["thread_ts"])

    def find(self, channel: str, ts: str | None, *, ephemeral: bool = False) -> Json | None:
        message = self._messages[channel].get(ts or "")
        return message if message and (ephemeral or "only_for" not in message) else None

    def everything(self, channel: str | None = None) -> list[Json]:
        """List the messages, replies and ephemerals, oldest first."""
        stores = [self._messages[channel]] if channel else self._messages.values()
        return sorted((message for store in stores for message in store.values()), key=lambda m: float(m["ts"]))

    def timeline(self, channel: str) -> list[Json]:
        """List the messages that the channel itself shows to everyone, oldest first."""
        return [
            message
            for message in self.everything(channel)
            if "only_for" not in message and (not is_reply(message) or message.get("subtype") == "thread_broadcast")
        ]

    def replies(self, channel: str, ts: str) -> list[Json]:
        return [m for m in self.everything(channel) if is_reply(m) and m["thread_ts"] == ts and "only_for" not in m]

    def _recount(self, channel: str, ts: str) -> None:
        if not (parent := self.find(channel, ts)):
            return
        if replies := self.replies(channel, ts):
            parent.update(thread_ts=ts, reply_count=len(replies), latest_reply=replies[-1]["ts"])
            if "user" in parent:
                replies[-1].setdefault("parent_user_id", parent["user"])
        else:
            for key in ("thread_ts", "reply_count", "latest_reply"):
                parent.pop(key, None)


def is_reply(message: Json) -> bool:
    return bool(message.get("thread_ts", message["ts"]) != message["ts"])


def as_served(message: Json) -> Json:
    """Return a message as Slack gives it inside a response or a payload, where it does not name its channel."""
    return {key: value for key, value in message.items() if key not in ("channel", "only_for")}


def permalink(message: Json) -> str:
    # `.invalid` never resolves, so a link saved in a demo vault cannot lead to somebody's real workspace.
    link = f"https://sandbox.slack.invalid/archives/{message['channel']}/p{message['ts'].replace('.', '')}"
    return f"{link}?thread_ts={message['thread_ts']}&cid={message['channel']}" if is_reply(message) else link
