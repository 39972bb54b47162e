"""Deliver each message once, even if Slack's response is lost."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass

from bot.slack.api.conversations import Conversations
from bot.slack.api.directory import Directory, is_direct
from bot.slack.api.gateway import Denied, Gateway, Unanswered
from bot.slack.outbound.outbox import OutgoingMessage
from bot.slack.outbound.shown import Shown, message_screen
from bot.slack.requests import Place
from bot.slack.views.blocks import Message
from memory.language.text import digest
from memory.storage.state.queue import Job

_CLOCK_SKEW_SECONDS = 300
_GONE = (
    "message_not_found",
    "cant_update_message",
    "channel_not_found",
    "is_archived",
    "is_inactive",
    "not_in_channel",
)


@dataclass(frozen=True)
class PostId:
    """Identifies a post. If it may have been made already, `since` says from when to look for it."""

    key: str
    since: float | None = None
    event_type: str = "anotado_reply"

    @classmethod
    def of(cls, job: Job, event_type: str = "anotado_reply") -> "PostId":
        return cls(job.key, job.created if job.tries else None, event_type)


@dataclass(frozen=True)
class Sender:
    gateway: Gateway
    directory: Directory
    conversations: Conversations
    shown: Shown

    def deliver(self, reply: OutgoingMessage, post_id: PostId) -> None:
        """Send a reply where the request was made, or to the person's DM if Slack refuses or it would go unseen."""
        if reply.manner == "announce":
            self.post(post_id, self.directory.home_channel, reply.message)
            return
        if reply.manner != "direct" and reply.place.channel:
            with contextlib.suppress(Denied):
                if self._in_place(reply, post_id):
                    return
        try:
            self.post(post_id, self.directory.direct_channel(reply.place.user), reply.message)
        except Denied:
            if not reply.optional:
                raise

    def post(self, post_id: PostId, channel: str, message: Message, thread: str = "") -> str:
        """Post a lasting message and return its `ts`. Slack has no idempotency key, so a retry looks first."""
        mark = digest(post_id.key, length=16)
        since = post_id.since
        ts = "" if since is None else self.conversations.our_post(channel, thread, mark, since - _CLOCK_SKEW_SECONDS)
        if not ts:
            posted = self.gateway.call(
                "chat.postMessage",
                channel=channel,
                thread_ts=thread,
                metadata={"event_type": post_id.event_type, "event_payload": {"mark": mark}},
                unfurl_links=False,
                unfurl_media=False,
                **message.for_slack(),
            )
            ts = str(posted["ts"])
        self.shown.keep(message_screen(channel, ts), message)
        return ts

    def update(self, channel: str, ts: str, message: Message) -> bool:
        """Replace a posted message, and return whether it still existed."""
        if is_there := self.overwrite(channel, ts, message):
            self.shown.keep(message_screen(channel, ts), message)
        return is_there

    def overwrite(self, channel: str, ts: str, message: Message) -> bool:
        """Replace a posted message without changing our record of its rows. Return whether it still existed."""
        try:
            self.gateway.call("chat.update", channel=channel, ts=ts, **message.for_slack())
        except Denied as denied:
            if denied.code in _GONE:
                return False
            raise
        return True

    def _in_place(self, reply: OutgoingMessage, post_id: PostId) -> bool:
        place, message, redraws = reply.place, reply.message, reply.manner == "redraw"
        if redraws and not place.ephemeral and place.ts and self.update(place.channel, place.ts, message):
            return True
        if place.response_url and redraws and place.ephemeral:
            self._respond(place, message, replace=True)
        elif not place.response_url and is_direct(place.channel):
            self.post(post_id, place.channel, message, place.thread)
        elif not place.response_url and reply.manner == "reply" and place.ts:
            self.post(post_id, place.channel, message, place.thread or place.ts)
        elif reply.late:
            return False
        else:
            with _sent_twice_at_most(post_id):
                self._whisper(place, message)
        return True

    def _whisper(self, place: Place, message: Message) -> None:
        if place.response_url:
            self._respond(place, message, replace=False)
        else:
            where = {"channel": place.channel, "user": place.user} | _in_thread(place)
            self.gateway.call("chat.postEphemeral", **where, **message.for_slack())

    def _respond(self, place: Place, message: Message, *, replace: bool) -> None:
        body = {"response_type": "ephemeral", "replace_original": replace}
        self.gateway.respond(place.response_url, body | message.for_slack() | _in_thread(place))


@contextlib.contextmanager
def _sent_twice_at_most(post_id: PostId) -> Iterator[None]:
    """Limit the retries of an ephemeral message, since a retry cannot check whether it was already posted.

    A timeout gets no retry. A dropped connection gets one: seeing "nothing was saved" twice does less harm than never
    seeing it.
    """
    try:
        yield
    except Unanswered as unanswered:
        if not unanswered.timed_out and post_id.since is None:
            raise


def _in_thread(place: Place) -> dict[str, str]:
    return {"thread_ts": place.thread} if place.thread else {}
