"""Posting the digest: the shared part to the configured channel, and private words to the owners' DMs."""

import datetime as dt
import uuid
from dataclasses import dataclass, replace
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Denied
from bot.slack.outbound.lists import Lists, posted_list
from bot.slack.outbound.sender import PostId, Sender
from bot.slack.topics import Posted, SlackTopics
from bot.slack.views.blocks import Message, Renderer
from bot.slack.views.digest import digest_message
from memory.models import Entry, Proposal
from memory.storage.state.queue import Job
from memory.upkeep.digest import Digest, Span
from memory.workspace import Workspace

_EVENT_TYPE = "anotado_digest"
_DAY_SECONDS = 86_400


@dataclass(frozen=True)
class DigestPoster:
    workspace: Workspace
    directory: Directory
    sender: Sender
    render: Renderer

    def request_if_due(self) -> None:
        if not self.workspace.digests.is_due():
            return
        try:
            # The day may have turned since maintenance last looked, and the digest tells of what it did.
            self.workspace.maintenance.run_if_due()
        finally:
            day, span = str(self.workspace.clock.today()), self.workspace.digests.unreported()
            for owner in ("", *self.workspace.settings.owners):
                payload = {"type": "digest", "day": day, "span": span, "owner": owner}
                lane = owner or self.workspace.settings.channel
                self.workspace.outbox.put(f"digest:{day}:{owner}", payload, lane=lane)

    def post_scheduled(self, job: Job) -> None:
        day, span, owner = dt.date.fromisoformat(job.payload["day"]), tuple(job.payload["span"]), job.payload["owner"]
        if day == self.workspace.clock.today():
            # It is looked for even on the first try, in case the state was restored from a backup.
            self._post(PostId(job.key, job.created - _DAY_SECONDS, _EVENT_TYPE), span, owner, by_the_bot=True)
            if not owner:
                self.workspace.digests.mark_posted(day, span)

    def post_now(self) -> None:
        """On request. It counts as the day's digest only if that one is due and missing."""
        digests = self.workspace.digests
        span, post_id = digests.unreported(), PostId(uuid.uuid4().hex, None, _EVENT_TYPE)
        self._post(post_id, span, "")
        if digests.is_due():
            digests.mark_posted(self.workspace.clock.today(), span)
        for owner in self.workspace.settings.owners:
            self._post(post_id, span, owner)

    def request_redraw(self, cause: str) -> None:
        for owner in self._topics.digests.all():
            payload = {"type": "digest_redraw", "owner": owner}
            self.workspace.outbox.put(f"redraw:{cause}:{owner}", payload, subject=f"digest:{owner}")

    def request_redraw_at(self, channel: str, ts: str, cause: str) -> bool:
        """For a digest that was clicked, which may be an earlier one. False if that message is no digest we keep."""
        if not self._lists.has(posted_list(channel, ts)):
            return False
        if Posted(channel=channel, ts=ts) not in self._topics.digests.all().values():
            payload = {"type": "digest_redraw", "channel": channel, "ts": ts}
            self.workspace.outbox.put(f"redraw:{cause}:{ts}", payload, subject=f"{channel}:{ts}")
        return True

    def redraw(self, job: Job) -> None:
        """Mark what has been decided, so that the digest offers no button whose work is done."""
        digests, owner = self._topics.digests, job.payload.get("owner")
        posted = Posted.model_validate(job.payload) if owner is None else digests.get(owner)
        if not (posted and (message := self._lists.redrawn(posted_list(posted.channel, posted.ts)))):
            return
        if not self.sender.update(posted.channel, posted.ts, message) and owner is not None:
            digests.delete(owner)

    @property
    def _topics(self) -> SlackTopics:
        return SlackTopics(self.workspace.key_value)

    @property
    def _lists(self) -> Lists:
        return Lists(self.workspace, self.render)

    def _post(self, post_id: PostId, span: Span, owner: str, *, by_the_bot: bool = False) -> None:
        topics, digest = self._topics, self._compose(span, self.workspace.clock.today(), by_the_bot)
        digest = digest.only(partial(self.directory.may_read, owner)) if owner else digest
        if owner and not digest.split(self.is_private)[1].size:
            return
        channel = self.directory.direct_channel(owner) if owner else self.directory.home_channel
        post_id = replace(post_id, event_type="anotado_private_summary") if owner else post_id
        message, lessons = self._render(digest, owner)
        # A retry may find an earlier attempt's message, so only what every attempt asked is known to be in Slack.
        attempt = f"{post_id.key} {owner}"
        earlier = topics.digest_attempts.get(attempt)
        asked = [lesson.key for lesson in lessons if earlier is None or lesson.key in earlier]
        topics.digest_attempts.put(attempt, asked)
        ts = self.sender.post(post_id, channel, message)
        self.workspace.expiry.mark_asked(asked)
        self.workspace.digests.mark_told(digest.split(self.is_private)[bool(owner)])
        self._lists.keep(posted_list(channel, ts), message)
        topics.digests.put(owner, Posted(channel=channel, ts=ts))

    def _compose(self, span: Span, day: dt.date, by_the_bot: bool) -> Digest:
        """The bot may post before its first heartbeat, when the record still says that it is down."""
        digest = self.workspace.digests.compose(span)
        findings = [f for f in digest.findings if not (by_the_bot and f.code in ("not_running", "disconnected"))]
        return replace(digest, day=day, findings=findings)

    def _render(self, digest: Digest, owner: str) -> tuple[Message, list[Entry]]:
        shared, private = digest.split(self.is_private)
        return digest_message(self.render, private if owner else shared, private=bool(owner), withheld=private.size)

    def is_private(self, item: Entry | Proposal) -> bool:
        """Whether it must stay out of the digest's channel."""
        always = item.is_for_owners_alone if isinstance(item, Proposal) else item.about_a_person
        return always or any(self.directory.is_private(c) and not self._is_home(c) for c in item.channels)

    def _is_home(self, channel: str) -> bool:
        try:
            return channel == self.directory.home_channel
        except Denied:
            return False
