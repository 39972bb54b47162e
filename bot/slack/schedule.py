"""The running bot's periodic chores, grouped by the thread that runs them."""

import logging
import math
import time
from functools import partial
from typing import Protocol

from bot.logs import log
from bot.slack.jobs.file_watch import FileWatch
from bot.slack.jobs.periodic import Chore, WhenSettled
from bot.slack.requests import Debrief
from bot.slack.wiring import SlackServices
from memory.storage.bot_host import HEARTBEAT_SECONDS, SILENCE_SECONDS

_DEBRIEF_SECONDS = 120


class SlackConnection(Protocol):
    """How Slack's requests reach us."""

    connections: int

    def open(self) -> None: ...
    def is_up(self) -> bool: ...
    def close(self) -> None: ...


class Schedule:
    def __init__(self, services: SlackServices) -> None:
        self._services = services
        self._workspace = services.workspace
        self._held_files: dict[str, object] = {}
        self._last_beat: tuple[float, bool, int] = (time.monotonic(), False, 0)

    def quick(self, connection: SlackConnection) -> list[Chore]:
        services, workspace = self._services, self._workspace
        stores = (workspace.inbox, workspace.slow_inbox, workspace.outbox, workspace.key_value)
        return [
            Chore("heartbeat", 0.5, partial(self._beat, connection)),
            Chore("cards", 1, services.cards.sync),
            Chore("calls", 1, services.call_cards.sync),
            Chore("held", 1, self._release_held),
            Chore("gaps", 1, self._read_gaps),
            Chore("positions", 10, services.tracker.flush),
            *(Chore("prune", 3600, store.prune) for store in stores),
        ]

    def slow(self) -> list[Chore]:
        """List the chores that may take seconds, which cards and the heartbeat must not wait for."""
        follow_up, offers, screens = self._workspace.follow_up, self._services.offers, self._services.screens
        files = FileWatch(follow_up.file_stamps, follow_up.folders)
        return [
            # In this order, so that the digest tells of the day's maintenance.
            Chore("index", math.inf, self._workspace.search.refresh),
            Chore("maintain", 5, self._workspace.maintenance.run_if_due),
            Chore("digest", 5, self._debrief_and_digest),
            Chore("screens", 0.25, WhenSettled(lambda: (screens.stamp(), files.stamps()), screens.sync)),
            Chore("follow_up", 0.25, WhenSettled(lambda: (follow_up.stamp(), files.stamps()), self._follow_up)),
            Chore("look_alikes", 0.5, offers.offer_look_alikes),
            Chore("suggestions", 0.5, offers.offer_suggestions),
            Chore("newcomers", math.inf, offers.offer_rules_to_newcomers),
            Chore("reports", 30, self._services.reports.post_if_due),
            Chore("reviews", 60, offers.send_reviews),
        ]

    def remote(self) -> list[Chore]:
        """List the git sync chore. It gets its own thread, since a silent remote can take minutes to time out."""
        minutes = self._workspace.settings.git.sync_minutes
        return [Chore("sync", minutes * 60, self._sync)] if minutes else []

    def is_beating(self) -> bool:
        """Tell whether a heartbeat was written recently, which shows that chores run and the state is writable."""
        return time.monotonic() - self._last_beat[0] < SILENCE_SECONDS

    def _debrief_and_digest(self) -> None:
        """Start the day's debrief when it is due. If it started late, the digest waits a little for it."""
        workspace = self._workspace
        key = f"debrief:{workspace.clock.today()}"
        if workspace.debrief.is_due() and not workspace.slow_inbox.knows(key):
            self._services.inbox.record_slow(key, Debrief())
        running = workspace.slow_inbox.unfinished(key)
        if not (running and 0 <= workspace.clock.seconds() - running.created < _DEBRIEF_SECONDS):
            self._services.digests.request_if_due()

    def _follow_up(self) -> None:
        self._workspace.changes.finish_interrupted()
        self._workspace.follow_up.run()
        self._services.offers.offer_checks()

    def _beat(self, connection: SlackConnection) -> None:
        state = (connection.is_up(), connection.connections)
        if state != self._last_beat[1:] or time.monotonic() - self._last_beat[0] > HEARTBEAT_SECONDS:
            self._workspace.bot_host.beat(connected=state[0], connections=state[1])
            self._last_beat = (time.monotonic(), *state)

    def _release_held(self) -> None:
        """Retry each capture that waits for a file as soon as that file changes."""
        workspace = self._workspace
        delayed = ((queue, job) for queue in (workspace.inbox, workspace.slow_inbox) for job in queue.delayed())
        held = [(queue, job, str(job.problem.values.get("path", ""))) for queue, job in delayed if job.problem]
        stamps = {path: workspace.entries.stamp(path) for *_, path in held if path}
        for queue, job, path in held:
            if path and stamps[path] != self._held_files.get(path, ...):
                queue.hurry(job)
        self._held_files = dict(stamps)

    def _read_gaps(self) -> None:
        for channel, since in self._services.tracker.gaps().items():
            self._services.inbox.catch_up(channel, since)
            self._services.tracker.close_gap(channel)

    def _sync(self) -> None:
        for result in self._workspace.sync.run():
            if result.problem:
                log("sync_delayed", logging.WARNING, cause=result.problem.key)
            elif result.received or result.sent:
                log("synced", received=len(result.received), sent=result.sent)
