"""What the bot remembers of conversations: how far it has read each, and which messages became entries."""

from bot.slack.api.conversations import order
from bot.slack.topics import Captured, SlackTopics


class MessageTracker:
    def __init__(self, topics: SlackTopics) -> None:
        self._topics = topics
        self._stored: dict[str, str] = self._topics.read_up_to.all()
        self._positions = dict(self._stored)
        self._gaps: dict[str, str] = {}

    def saw(self, channel: str, ts: str) -> None:
        """Note that a conversation has been read up to `ts`.

        Only a new conversation is written to disk at once, since reading a few messages again does no harm.
        """
        if channel not in self._positions:
            self._store(channel, ts)
        self._positions[channel] = max(self._positions.get(channel, ts), ts, key=order)

    def missed(self, channel: str, ts: str) -> None:
        """Note that a message could not be recorded, as on a full disk, so that reading starts again from before it."""
        before = f"{order(ts)[0] - 1}.999999"
        self._gaps[channel] = min(self._gaps.get(channel, before), before, key=order)

    def gaps(self) -> dict[str, str]:
        return dict(self._gaps)

    def close_gap(self, channel: str) -> None:
        """Forget a conversation's missed messages, once a job to read them again has been recorded."""
        self._gaps.pop(channel, None)

    def knows(self, channel: str) -> bool:
        return channel in self._positions

    def positions(self) -> dict[str, str]:
        return self._positions | self._gaps

    def flush(self) -> None:
        for channel, ts in self.positions().items() - self._stored.items():
            self._store(channel, ts)

    def forget(self, channel: str) -> None:
        self._positions.pop(channel, None)
        self._topics.read_up_to.delete(channel)

    def capture_of(self, channel: str, ts: str, reaction: str = "") -> Captured | None:
        return self._topics.captured.get(f"{channel}:{ts}:{reaction}")

    def remember(self, captured: Captured, reaction: str = "") -> None:
        name = f"{captured.place.channel}:{captured.place.ts}:{reaction}"
        self._topics.captured.put(name, captured)

    def release(self, captured: Captured, reaction: str = "") -> None:
        self._topics.captured.delete(f"{captured.place.channel}:{captured.place.ts}:{reaction}")

    def _store(self, channel: str, ts: str) -> None:
        self._topics.read_up_to.put(channel, ts)
        self._stored[channel] = ts
