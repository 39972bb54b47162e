"""Building blocks that escape and cut their own text, so that no message can notify anyone or break a limit."""

import datetime as dt
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from pydantic import BaseModel

from bot.slack.requests import Target
from memory.clock import Clock
from memory.kinds import Kind
from memory.language.text import excerpt
from memory.models import Entry
from memory.wording import Wording

Block = dict[str, Any]
Item = TypeVar("Item")

SECTION_CHARACTERS = 3000
MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
MOST_OPTIONS = 100
MESSAGE_CHARACTERS = 11_500
"""Slack documents no total, but has been seen to refuse about 13,200."""


class Mrkdwn(str):
    """Text that is safe to send as mrkdwn: our own wording, with everything else in it escaped."""


class Hidden(BaseModel):
    """Items that wait for a tap and did not fit in their message."""

    code: str
    heading: Block
    keys: list[tuple[str, str]]
    """Each proposal's id or entry's key, with the key of the entry that it is shown beside, if there is one."""


class Message(BaseModel):
    text: str
    """What a notification or a screen reader gets."""
    blocks: list[Block]
    hidden: list[Hidden] = []

    def for_slack(self) -> dict[str, Any]:
        return {"text": self.text, "blocks": self.blocks}


def escape(value: object) -> Mrkdwn:
    if isinstance(value, Mrkdwn):
        return value
    return Mrkdwn(str(value).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;"))


def join(*parts: object, by: str = " · ") -> Mrkdwn:
    return Mrkdwn(by.join(escape(part) for part in parts if part))


def code(text: str) -> Mrkdwn:
    return Mrkdwn(f"`{escape(text)}`")


def link(url: str, label: str) -> Mrkdwn:
    is_plain_address = url.startswith(("https://", "http://")) and not set(url) & set("<>| \n")
    return Mrkdwn(f"<{escape(url)}|{escape(label)}>" if is_plain_address else "")


def quoted(text: str, most: int) -> Mrkdwn:
    """Format a person's words as a quotation of at most `most` characters."""
    return Mrkdwn(_cut("\n".join(f"> {escape(line)}" for line in text.splitlines()), most))


def mrkdwn(text: str) -> Block:
    # Without `verbatim`, Slack turns a bare @here into a mention.
    return {"type": "mrkdwn", "text": _cut(escape(text), SECTION_CHARACTERS) or " ", "verbatim": True}


def plain(text: str, most: int) -> Block:
    return {"type": "plain_text", "text": excerpt(text, most) or " ", "emoji": True}


def section(*lines: str) -> Block:
    return {"type": "section", "text": mrkdwn(join(*lines, by="\n"))}


def context(*parts: object) -> Block:
    return {"type": "context", "elements": [mrkdwn(join(*parts))]}


def header(text: str) -> Block:
    return {"type": "header", "text": plain(text, 150)}


def divider() -> Block:
    return {"type": "divider"}


def actions(*elements: Block) -> Block:
    return {"type": "actions", "elements": list(elements)}


def option(label: str, value: str) -> Block:
    return {"text": plain(label, 75), "value": value}


def verbatim(text: str) -> list[Block]:
    """Draw all of `text` as plain text, so that no formatting can hide a character of it."""
    return [
        {"type": "section", "text": {"type": "plain_text", "text": piece, "emoji": False}} for piece in _pieces(text)
    ]


def message(summary: str, *blocks: Block) -> Message:
    return Message(text=_cut(escape(summary), 300), blocks=list(blocks))


def notice(text: str) -> Message:
    return message(text, section(text))


class KnownScopes(Protocol):
    def are_apart(self, one: Entry, other: Entry) -> bool: ...
    def listed_agents(self) -> list[str]: ...
    def listed_projects(self) -> list[str]: ...


@dataclass(frozen=True)
class Renderer:
    """Renders the wording catalogue for Slack. Calling it returns mrkdwn in which every value is escaped."""

    words: Wording
    clock: Clock
    scopes: KnownScopes
    person: Callable[[str], str] = str
    """Gives the name for a Slack id, without asking Slack."""
    has_a_model: bool = False

    def __call__(self, key: str, /, **values: object) -> Mrkdwn:
        safe = {name: value if isinstance(value, int) else escape(value) for name, value in values.items()}
        return Mrkdwn(self.words(key, **safe))

    def kind(self, kind: Kind) -> Mrkdwn:
        return self(f"kind.{kind}")

    def day(self, day: dt.date | None) -> str:
        return day.strftime(self.words("date_format")) if day else ""

    def age(self, moment: dt.date | dt.datetime) -> Mrkdwn:
        days = self.clock.days_since(moment)
        return self("age.days", count=days) if days > 0 else self("age.today")

    def button(
        self, action: str, target: Target, style: Literal["primary", "danger"] | None = None, label: str = ""
    ) -> Block:
        text = plain(label or self.words(f"button.{action}"), 75)
        return {"type": "button", "action_id": action, "text": text, "value": str(target)} | (
            {"style": style} if style else {}
        )


class Sheet:
    """A list of blocks that stays within the limits of a message or a view, and says how many items it left out."""

    def __init__(
        self, render: Renderer, most_blocks: int = MESSAGE_BLOCKS, most_characters: int = MESSAGE_CHARACTERS
    ) -> None:
        self.blocks: list[Block] = []
        self._render = render
        self._most_blocks = most_blocks
        self._most_characters = most_characters

    def add(self, *blocks: Block) -> None:
        self.blocks.extend(blocks)

    def add_each(
        self,
        items: Sequence[Item],
        draw: Callable[[Item], Iterable[Block]],
        share: float = 1,
        count: Callable[[Item], int] = lambda _: 1,
    ) -> list[Item]:
        """Draw the first items, as many as fit in this share of the room that is left, and say how many did not.

        `count` says how many things an item stands for.
        """
        shown = self.add_fitting(items, draw, share)
        if len(shown) < len(items) and len(self.blocks) < self._most_blocks:
            self.add(context(self._render("left_out", count=sum(map(count, items[len(shown) :])))))
        return shown

    def add_fitting(
        self,
        items: Sequence[Item],
        draw: Callable[[Item], Iterable[Block]],
        share: float = 1,
        heading: Sequence[Block] = (),
    ) -> list[Item]:
        """Draw the first items, as many as fit, and return them. The first may take more than this share."""
        room = (self._most_blocks - len(self.blocks) - 4, self._most_characters - size(self.blocks) - 400)
        drawn, characters = list(heading), size(list(heading))
        shown: list[Item] = []
        for item in items:
            blocks, allowed = list(draw(item)), share if shown else 1
            characters += size(blocks)
            if len(drawn) + len(blocks) > room[0] * allowed or characters > room[1] * allowed:
                break
            drawn += blocks
            shown.append(item)
        self.add(*(drawn if shown else ()))
        return shown


def size(node: object) -> int:
    """Count the characters of text in a block, or in a list of blocks."""
    if isinstance(node, dict):
        return sum(
            len(value) if key == "text" and isinstance(value, str) else size(value) for key, value in node.items()
        )
    return sum(map(size, node)) if isinstance(node, list) else 0


def _cut(escaped: str, most: int) -> str:
    if len(escaped) <= most:
        return escaped
    kept = escaped[: most - 1]
    for opening, closing in ("&;", "<>"):
        if kept.rfind(opening) > kept.rfind(closing):
            kept = kept[: kept.rfind(opening)]
    return kept + "…"


def _pieces(text: str) -> Iterator[str]:
    """Split between words where possible. Slack measures a text after it has escaped it."""
    while len(escape(text)) > SECTION_CHARACTERS:
        end = used = 0
        while (used := used + len(escape(text[end]))) <= SECTION_CHARACTERS:
            end += 1
        gap = max(text.rfind("\n", 0, end), text.rfind(" ", 0, end))
        end = gap + 1 if gap > end // 2 else end
        yield text[:end]
        text = text[end:]
    yield text
