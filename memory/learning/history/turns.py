"""What a source of history gives: the turns that an owner typed to an agent."""

import re
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from memory.clock import Clock
from memory.language.cleaning import clean
from memory.language.secrets import mask_an_answer
from memory.language.text import excerpt
from memory.models import Actor, Source

GAP_IN_A_MESSAGE = " […] "
_CUT = "\0"
_HEAD, _TAIL = 1000, 700
"""The characters that are kept of a long message. Its middle is mostly a paste."""
_MARGIN = 150
"""The characters beside a cut that are masked and then dropped, since they may be half of a secret."""
ANSWERED = 160
"""The characters that are shown of the message that a turn answered."""
_CLEAR_ALONE = 300
"""A longer message is understood without what it answered."""

PassedOver = Literal["go_aheads", "saved", "unreadable", "scripted", "unopened"]


class Origin(NamedTuple):
    """Who spoke, and where. The turns of a conversation share one."""

    by: Actor
    conversation: str
    """A digest that names the thread or the transcript."""
    project: str = ""
    folder: str = ""
    agent: str = ""
    client: str = ""
    channel: str = ""
    thread: str = ""


@dataclass(slots=True)
class Turn:
    """One message. Its text is not masked yet, since most are never shown: read it through `words`."""

    id: str
    """A digest that is the same wherever and whenever the message is read."""
    at: float
    text: str
    answered: str
    link: str
    origin: Origin
    alias: str = ""
    """The id that the message has in another of the client's files."""

    def __post_init__(self) -> None:
        text = mask_an_answer(self.text.replace(_CUT, ""), self.answered)
        if len(text) > _HEAD + _TAIL:
            head, tail = text[:_HEAD].rpartition(" ")[0], text[-_TAIL:].partition(" ")[2]
            text = f"{head}{_CUT}{'' if 'PRIVATE KEY' in text else tail}"
        self.text = text
        self.answered = self.answered[: ANSWERED + _MARGIN // 2] if len(text) <= _CLEAR_ALONE else ""

    def words(self) -> str:
        """Return the message with its secrets masked, and without the middle of a long one."""
        head, cut, tail = self.text.partition(_CUT)
        if not cut:
            return clean(head)
        return f"{clean(head)[:-_MARGIN]}{GAP_IN_A_MESSAGE}{clean(tail)[_MARGIN:]}"

    def quote(self, words: str, clock: Clock) -> Source:
        origin = self.origin
        where = {"channel": origin.channel, "thread": origin.thread, "client": origin.client}
        at = clock.at(self.at)
        return Source(by=origin.by, at=at, ref=self.id, words=words, link=self.link, project=origin.project, **where)


def start_of_an_answer(answered: str) -> str:
    """Return the start of the message that a turn answered, with its secrets masked."""
    is_cut = len(answered) > ANSWERED
    return excerpt(clean(re.sub(r"\s\S+\Z", "", answered) if is_cut else answered), ANSWERED)


class Conversation(NamedTuple):
    """A thread or a transcript, which is opened only if it may hold something new."""

    name: str
    changed: float | None
    """When it last changed, or None if that cannot be told without reading it."""
    turns: Callable[[], Iterable[Turn]]


class HistorySource(Protocol):
    name: str
    passed_over: Counter[PassedOver]

    def conversations(self, since: float) -> Iterable[Conversation]:
        """List at least the conversations that have changed since then."""
