"""Redraw every receipt, card, list and Home tab that no longer agrees with the vault, whoever changed that."""

import uuid
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.slack.api.directory import is_direct
from bot.slack.outbound.home import Home
from bot.slack.outbound.privacy import Privacy
from bot.slack.outbound.rows import RowDrawer
from bot.slack.outbound.sender import Sender
from bot.slack.outbound.shown import Shown, message_screen
from bot.slack.requests import Place
from bot.slack.topics import Screen, SlackTopics
from bot.slack.views.rows import WHOLE_MESSAGES, Row
from memory.errors import FileProblem
from memory.storage.state.queue import Job
from memory.workspace import Workspace


@dataclass(frozen=True)
class Screens:
    workspace: Workspace
    topics: SlackTopics
    drawer: RowDrawer
    shown: Shown
    sender: Sender
    home: Home
    privacy: Privacy

    def stamp(self) -> object:
        """Return a value that differs after any change but one by hand, and once a delayed message has been posted."""
        workspace = self.workspace
        return workspace.entries.position(), workspace.proposals.stamp(), workspace.suggestions.stamp(), self.shown.kept

    def sync(self, clicked: str = "") -> None:
        """Ask for a redraw of each screen that is out of date, and of the one that was `clicked` in any case."""
        screens = self.topics.screens.all()
        versions = self.drawer.versions({name: screen.rows for name, screen in screens.items()})
        stale = {
            name for name, screen in screens.items() if screen.version != versions[name] and self._is_readable(screen)
        }
        # Slack lets us change a private list only in answer to a click on it.
        for name in (each for each in stale | {clicked} if each.startswith(("message:", "home:"))):
            place = name.partition(":")[2]
            payload = {"type": "redraw", "screen": name, "clicked": name == clicked}
            self.workspace.outbox.put(
                f"redraw:{uuid.uuid4().hex}", payload, lane=place.partition(":")[0], subject=place
            )

    def is_a_card(self, place: Place) -> bool:
        screen = self.topics.screens.get(message_screen(place.channel, place.ts))
        return screen is not None and screen.rows[0].style == "card"

    def redraw(self, job: Job) -> None:
        name = job.payload.get("screen", "")
        screen = self.topics.screens.get(name)
        version = screen and self.drawer.versions({name: screen.rows})[name]
        if not (job.payload.get("clicked") or (screen and screen.version != version)):
            return
        kind, *place = name.split(":")
        with suppress(FileProblem):  # it is drawn once the file is mended
            if kind == "home":
                self.home.publish_again(*place)
            elif screen and screen.rows[0].style in WHOLE_MESSAGES:
                self._redraw_whole(screen.rows[0], *place)
                return
            elif not self._redraw_list(*place):
                self.shown.forget(name)
                return
            if screen and self.topics.screens.get(name) == screen:
                self.topics.screens.put(name, screen.model_copy(update={"version": version}))

    def _redraw_whole(self, row: Row, channel: str, ts: str) -> None:
        message = self.drawer.whole(row, partial(self.privacy.may_quote, channel=channel))
        if not (message and self.sender.update(channel, ts, message)):
            self.shown.forget(message_screen(channel, ts))

    def _redraw_list(self, channel: str, ts: str) -> bool:
        """Return False if the message is gone. The only list that stands in a channel is the digest."""
        is_hidden = None if is_direct(channel) else self.privacy.is_kept_from_the_digest
        message = self.shown.current_list(message_screen(channel, ts), is_hidden)
        return message is None or self.sender.overwrite(channel, ts, message)

    def _is_readable(self, screen: Screen) -> bool:
        """Tell a screen whose entry has changed from one whose file is broken, and says nothing of its entries."""
        try:
            self.workspace.entries.get(screen.rows[0].key)
        except FileProblem:
            return False
        return True
