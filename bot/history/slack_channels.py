"""Read the history of the channels that the bot is in, slowly enough to leave it room within Slack's rate limits."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from bot.history.slack_talk import Channel, People, Post, Talk, conversation_name
from bot.slack.api.directory import id_in
from bot.slack.api.gateway import Delayed, Denied, Gateway, Json
from memory.errors import Refused
from memory.language.text import fold
from memory.learning.history.turns import Conversation, PassedOver, Turn
from memory.settings import Settings

CALLS_A_MINUTE = 40
"""Of each method. Slack allows 50."""
_PAGE = 999
_OLDEST_THREAD_SECONDS = 30 * 86_400
"""How much further back parents are looked for, since a channel's history does not show a thread's new replies."""
_MOST_TRIES = 6


class SlackChannels:
    name = "Slack"

    def __init__(self, gateway: Gateway, settings: Settings, wanted: Sequence[str] = ()) -> None:
        """Read the channels in `wanted`, given by name or by id, or else all. Refuse one that the bot is not in."""
        self.passed_over = Counter[PassedOver]()
        self._gateway = gateway
        self._settings = settings
        self._calls: dict[str, deque[float]] = {}
        self._people = People(settings, cache(self._profile), (gateway.identity.user, gateway.identity.bot))
        joined = list(self._items("users.conversations", "channels", types="public_channel,private_channel"))
        named = {name: each for each in joined for name in (each["id"], fold(each["name"]))}
        chosen = []
        for given in wanted:
            if (channel := named.get(id_in(given) or fold(given.lstrip("#")))) is None:
                raise Refused("not_my_channel", name=given, choices=_spelled(joined))
            chosen.append(channel)
        self._channels = {each["id"]: each for each in chosen or joined}

    @property
    def channel_names(self) -> str:
        return _spelled(list(self._channels.values()))

    def conversations(self, since: float) -> Iterator[Conversation]:
        oldest = f"{max(since - _OLDEST_THREAD_SECONDS, 0):.6f}"
        for described in self._channels.values():
            try:
                yield from self._conversations_in(
                    Channel.of(self._settings, described["id"], described["name"]), oldest
                )
            except Denied:
                self.passed_over["unopened"] += 1

    def _conversations_in(self, channel: Channel, oldest: str) -> Iterator[Conversation]:
        posts, threads = [], []
        for message in self._items("conversations.history", "messages", channel=channel.id, oldest=oldest):
            # A reply that was also sent to the channel comes with its thread.
            posts += [post for post in [Post.of(message)] if post and not post.thread]
            if message.get("reply_count") and self._may_have_an_owner(message):
                threads.append((message["ts"], float(message.get("latest_reply") or 0) or None))
        yield Conversation(conversation_name(channel.id), None, partial(self._turns, channel, lambda: sorted(posts)))
        for thread, changed in threads:
            replies = partial(self._replies, channel.id, thread)
            yield Conversation(conversation_name(channel.id, thread), changed, partial(self._turns, channel, replies))

    def _turns(self, channel: Channel, posts: Callable[[], list[Post]]) -> Iterator[Turn]:
        return Talk(self._people, channel, self._gateway.identity.url).turns(posts())

    def _may_have_an_owner(self, parent: Json) -> bool:
        """Tell whether a thread is worth a call. Slack names only the first few who replied."""
        named = parent.get("reply_users") or []
        is_complete = bool(named) and len(named) >= parent.get("reply_users_count", len(named))
        return not is_complete or any(user in self._settings.owners for user in (parent.get("user"), *named))

    def _replies(self, channel: str, thread: str) -> list[Post]:
        try:
            messages = self._items("conversations.replies", "messages", channel=channel, ts=thread)
            return sorted(set(filter(None, map(Post.of, messages))))
        except Denied as denied:
            self.passed_over["unopened"] += denied.code != "thread_not_found"
            return []

    def _profile(self, user: str) -> Json:
        try:
            return dict(self._call("users.info", user=user)["user"])
        except Denied:
            return {}

    def _items(self, method: str, field: str, **arguments: Any) -> Iterator[Json]:
        page = self._call(method, limit=_PAGE, **arguments)
        yield from page[field]
        while cursor := page.get("response_metadata", {}).get("next_cursor"):
            page = self._call(method, limit=_PAGE, cursor=cursor, **arguments)
            yield from page[field]

    def _call(self, method: str, **arguments: Any) -> Json:
        """Call Slack at our own pace. When it says to wait, or is out of reach, try again a few times."""
        times, tries = self._calls.setdefault(method, deque(maxlen=CALLS_A_MINUTE)), 0
        while True:
            if len(times) == CALLS_A_MINUTE:
                time.sleep(max(times[0] + 60 - time.monotonic(), 0))
            times.append(time.monotonic())
            try:
                return self._gateway.call(method, **arguments)
            except Delayed as delayed:
                if (tries := tries + 1) == _MOST_TRIES:
                    raise
                time.sleep(delayed.wait or tries)


def _spelled(channels: list[Json]) -> str:
    return ", ".join(f"#{each['name']}" for each in channels)
