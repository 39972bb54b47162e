"""Reading messages back from Slack. One is always picked by its `ts`, so that a neighbour cannot stand in for it."""

import contextlib
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial

from bot.slack.api.gateway import Denied, Gateway, Json

_MOST_REPLIES = 1000
_MOST_ABOVE = 10
_REPLIES_ABOVE = 200
_FIRST_SPAN_SECONDS = 600


@dataclass(frozen=True)
class Conversations:
    gateway: Gateway

    def message(self, channel: str, ts: str) -> Json | None:
        """Fetch one message, or return None if it is gone or the bot cannot read it."""
        # `history` cannot see into threads, and `replies` is documented as closed to some bot tokens.
        lookups = (
            lambda: self.gateway.call("conversations.replies", channel=channel, ts=ts, limit=1)["messages"],
            lambda: [self.gateway.call("reactions.get", channel=channel, timestamp=ts)["message"]],
        )
        for lookup in lookups:
            with contextlib.suppress(Denied):
                found: list[Json] = [m for m in lookup() if m.get("ts") == ts and m.get("subtype") != "tombstone"]
                if found:
                    return found[0]
        return None

    def above(self, channel: str, ts: str, thread: str) -> list[Json]:
        """Fetch the messages before this one, nearest first. In a thread, the last of them is its parent."""
        try:
            if thread:
                found: Iterable[Json] = self.newest_replies(channel, thread, _REPLIES_ABOVE, latest=ts)
            else:
                found = self.gateway.items(
                    "conversations.history", "messages", most=_MOST_ABOVE, channel=channel, latest=ts
                )
            earlier = {m["ts"]: m for m in found if order(m["ts"]) < order(ts) and m.get("subtype") != "tombstone"}
        except Denied:
            return []
        return [earlier[each] for each in sorted(earlier, key=order, reverse=True)]

    def newest_replies(self, channel: str, thread: str, count: int, *, latest: str, oldest: str = "") -> list[Json]:
        """Fetch a thread's parent and its last `count` replies between two times, oldest first.

        Slack pages a thread from its start, and walking a long one would use up the rate limit. So if there are more,
        ever longer spans are read back from `latest`.
        """
        read = partial(self.gateway.items, "conversations.replies", "messages", channel=channel, ts=thread)
        first = list(read(most=count, oldest=oldest, latest=latest))
        if len(first) < count:
            return first
        replies: dict[str, Json] = {}
        seconds, start = _FIRST_SPAN_SECONDS, latest
        while len(replies) < count and start != first[-1]["ts"]:
            start, end = max(f"{max(float(latest) - seconds, 0):.6f}", first[-1]["ts"], key=order), start
            span = read(most=sys.maxsize, oldest=start, latest=end, inclusive=1)
            replies = {each["ts"]: each for each in span if each["ts"] not in (thread, latest)} | replies
            seconds *= 8
        known = {each["ts"]: each for each in first[1:]} | replies
        return [first[0], *list(known.values())[-count:]]

    def our_post(self, channel: str, thread: str, mark: str, since: float) -> str | None:
        """Find the `ts` of the message that we posted with this mark in its metadata, or None if it never arrived."""
        method = "conversations.replies" if thread else "conversations.history"
        found = self.gateway.items(
            method,
            "messages",
            most=_MOST_REPLIES,
            channel=channel,
            ts=thread,
            oldest=f"{since:.6f}",
            include_all_metadata=1,
        )
        with contextlib.suppress(Denied):
            for message in found:
                if message.get("metadata", {}).get("event_payload", {}).get("mark") == mark:
                    return str(message["ts"])
        return None


def order(ts: str) -> tuple[int, ...]:
    """Return a sort key for a `ts`, which has more digits than a float keeps."""
    return tuple(map(int, ts.split(".")))
