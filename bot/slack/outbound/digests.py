"""Posting the digest: the shared part to the configured channel, and private words to the owners' DMs."""

import datetime as dt
import uuid
from dataclasses import dataclass, replace
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.outbound.privacy import Privacy
from bot.slack.outbound.sender import PostId, Sender
from bot.slack.topics import SlackTopics
from bot.slack.views.blocks import Message, Renderer
from bot.slack.views.digest import digest_message
from memory.models import Entry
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
    topics: SlackTopics
    privacy: Privacy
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
        """Post a digest on request. It counts as the day's digest only if that one is due and missing."""
        digests = self.workspace.digests
        span, post_id = digests.unreported(), PostId(uuid.uuid4().hex, None, _EVENT_TYPE)
        self._post(post_id, span, "")
        if digests.is_due():
            digests.mark_posted(self.workspace.clock.today(), span)
        for owner in self.workspace.settings.owners:
            self._post(post_id, span, owner)

    def _post(self, post_id: PostId, span: Span, owner: str, *, by_the_bot: bool = False) -> None:
        topics, digest = self.topics, self._compose(span, self.workspace.clock.today(), by_the_bot)
        digest = digest.only(partial(self.directory.may_read, owner)) if owner else digest
        if owner and not digest.split(self.privacy.is_kept_from_the_digest)[1].size:
            return
        channel = self.directory.direct_channel(owner) if owner else self.directory.home_channel
        post_id = replace(post_id, event_type="anotado_private_summary") if owner else post_id
        message, lessons = self._render(digest, owner)
        # A retry may find an earlier attempt's message, so only what every attempt asked is known to be in Slack.
        attempt = f"{post_id.key} {owner}"
        earlier = topics.digest_attempts.get(attempt)
        asked = [lesson.key for lesson in lessons if earlier is None or lesson.key in earlier]
        topics.digest_attempts.put(attempt, asked)
        self.sender.post(post_id, channel, message)
        self.workspace.expiry.mark_asked(asked)
        self.workspace.digests.mark_told(digest.split(self.privacy.is_kept_from_the_digest)[bool(owner)])

    def _compose(self, span: Span, day: dt.date, by_the_bot: bool) -> Digest:
        """Compose the digest for `day`.

        The bot may post before its first heartbeat, so its own digest omits the findings that say it is down.
        """
        digest = self.workspace.digests.compose(span)
        findings = [f for f in digest.findings if not (by_the_bot and f.code in ("not_running", "disconnected"))]
        return replace(digest, day=day, findings=findings)

    def _render(self, digest: Digest, owner: str) -> tuple[Message, list[Entry]]:
        shared, private = digest.split(self.privacy.is_kept_from_the_digest)
        return digest_message(self.render, private if owner else shared, private=bool(owner), withheld=private.size)
