"""Remember which rows each message and Home tab shows, so that they can follow the vault."""

from dataclasses import dataclass

from bot.slack.outbound.rows import IsHidden, RowDrawer
from bot.slack.topics import DrawnList, Screen, SlackTopics
from bot.slack.views.blocks import Message
from bot.slack.views.rows import WHOLE_MESSAGES, Row, rows
from bot.slack.views.waiting import hidden_proposals
from memory.language.text import digest
from memory.workspace import Workspace


@dataclass
class Shown:
    workspace: Workspace
    topics: SlackTopics
    drawer: RowDrawer
    kept: int = 0
    """How many screens this process has noted."""

    def keep(self, name: str, message: Message, position: int | None = None) -> None:
        """Note that the screen `name` now shows `message`, drawn when the history ended at `position`."""
        shown = [row for row, _ in rows(message.blocks) if row]
        if not shown:
            self.forget(name)
            return
        if shown[0].style not in WHOLE_MESSAGES:
            # The heading counts the proposals that did not fit, too.
            shown += [Row("proposal", key) for key in hidden_proposals(message)]
            position = self.workspace.entries.position() if position is None else position
            self.topics.lists.put(name, DrawnList(message=message.model_dump(), position=position))
        # A receipt says what it was drawn from, since its entry may have changed while it waited to be sent.
        is_a_receipt = shown[0].style == "receipt"
        version = digest(str([shown[0].other])) if is_a_receipt else self.drawer.versions({name: shown})[name]
        self.topics.screens.put(name, Screen(rows=shown, version=version))
        self.kept += 1

    def forget(self, name: str) -> None:
        if self.topics.screens.get(name):
            self.topics.screens.delete(name)
            self.topics.lists.delete(name)

    def current_list(self, name: str, is_hidden: IsHidden | None = None) -> Message | None:
        """Return the list with its rows as they are now, or None if it is no longer kept."""
        kept = self.topics.lists.get(name)
        return self.drawer.listing(kept, is_hidden) if kept else None


def message_screen(channel: str, ts: str) -> str:
    return f"message:{channel}:{ts}"


def home_screen(user: str) -> str:
    return f"home:{user}"


def private_screen(user: str, review: str, serial: int) -> str:
    """Name a list that only one person sees. Slack gives it no `ts`, so its buttons carry this name."""
    return f"review:{user}:{review}:{serial}"
