"""The small facts that the Slack front end remembers, each with its shape. The quoted names are stored."""

from functools import partial
from typing import Any, Literal, NamedTuple, cast

from pydantic import BaseModel

from bot.slack.requests import Learning, MessageEvent, Place, Reaction
from memory.asks import AnsweredMessage, ToChange, ToList, ToSave
from memory.kinds import Kind
from memory.models import Source
from memory.storage.state.key_value import QUOTING, KeyValue, Rows
from memory.storage.state.typed import StateTable


class Captured(BaseModel):
    """A message or a reaction that became an entry or a proposal."""

    key: str
    ref: str
    place: Place
    wording: str = ""
    """A digest of the message as last seen."""
    emojis: list[str] = []
    """The emoji that are now on the message for this capture. It is undone when the last one is removed."""


class Undecided(BaseModel):
    """Words whose author was asked which kind they are, or was offered a form."""

    text: str
    about: AnsweredMessage
    source: Source
    place: Place
    user: str
    wording: str
    remark: str = ""
    """Text that was typed with a forwarded message and asked for nothing. It may be a correction of that message."""
    point: ToSave | None = None
    """How the words were read."""
    kind: Kind | None = None
    """The likeliest kind."""
    unread: MessageEvent | None = None
    """Set in place of `text` for words that may be mere chat. They are not stored until a kind is chosen."""

    def as_kind(self, kind: Kind) -> ToSave:
        """Return the ask to save these words as `kind`."""
        corrects = kind is Kind.CORRECTION and self.about.by_agent
        said = {"words": self.text or (self.remark if corrects else ""), "about": self.about}
        return (self.point or ToSave(words="")).model_copy(update=said).chosen_as(kind)


class Asked(BaseModel):
    """A question that the bot asked on its own initiative, and that has not led to a save so far."""

    user: str
    at: float
    wording: str
    """A digest of the words that it was about."""
    rules: list[str] = []
    """The keys of the rules that it showed."""


class WantsAReason(BaseModel):
    """A correction with no reason. A later message in its thread is offered as one."""

    key: str
    at: float


class WhichMessage(BaseModel):
    """A request whose author was asked which message they mean."""

    user: str
    request: MessageEvent | Reaction
    choices: list[dict[str, Any]]


class EntryQuestion(BaseModel):
    """A change whose author was asked which entry they mean, or was offered a form."""

    user: str
    change: ToChange
    words: str = ""


class Revision(BaseModel):
    """A captured message was edited or deleted, and somebody was asked whether its entry is to follow."""

    key: str
    text: str
    user: str
    channel: str
    ts: str
    ref: str = ""


class DrawnCard(BaseModel):
    stage: str = ""
    places: list[tuple[str, str]] = []
    """The channel and `ts` of each copy."""


class Row(NamedTuple):
    """A part of a message that shows one thing from the vault."""

    style: Literal[
        "receipt",
        "card",
        "proposal",
        "waiting",
        "progress",
        "captured",
        "finding",
        "pair",
        "recent",
        "check",
        "suggestion",
    ]
    key: str
    """The entry's key or the proposal's id. For the heading `waiting`, how many proposals it counts."""
    other: str = ""
    """For a pair, the older entry's key; for a card, its proposal's id; for a receipt, how its entry looked."""
    saying: str = ""
    """For the receipt of one saying, its `ref`."""
    words: str = ""
    """For a receipt, a digest of the words that it showed."""


class Screen(BaseModel):
    """A message or a Home tab that is redrawn when the vault changes."""

    rows: list[Row]
    version: str
    """A digest of what its rows were drawn from."""


class DrawnList(BaseModel):
    message: dict[str, Any]
    position: int
    """Where the history ended when it was drawn."""


Question = Undecided | WhichMessage | EntryQuestion | Revision


def reason_place(user: str, channel: str, thread: str) -> str:
    return f"{user}:{channel}:{thread}"


class SlackTopics:
    def __init__(self, key_value: KeyValue) -> None:
        rows = partial(Rows, lambda: key_value)

        # People and conversations
        self.owner_names = StateTable(rows("name"), str)
        self.direct_channels = StateTable(rows("direct"), str)
        self.read_up_to = StateTable(rows("read_up_to"), str)
        """By conversation, the `ts` from which to catch up."""
        self.captured = StateTable(rows("captured"), Captured)

        # Waiting for a person
        self.questions = StateTable(rows("question", keep_days=30), cast(type[Question], Question))
        self.which_message = StateTable(rows("question", keep_days=1), WhichMessage)
        """The same rows as `questions`, for writing a `WhichMessage`.

        It holds other people's messages, so it is kept for less time.
        """
        self.shortcut_messages = StateTable(rows("shortcut_message", keep_days=1), dict[str, Any])
        """The message that a shortcut was used on, kept while its form is open."""
        self.learning = StateTable(rows("learning", keep_days=30), Learning)
        """The requests to read a history that wait for a yes."""
        self.undoing = StateTable(rows("undoing", keep_days=30), tuple[str, str])
        """By request, the entry's key and the `ref` of the change that "the last one" turned out to mean."""

        self.wanting_a_reason = StateTable(rows("wants_reason", keep_days=1), WantsAReason)
        """The corrections that wait for a reason, keyed by `reason_place`."""
        self.asked = StateTable(rows("asked", keep_days=30), Asked)
        self.dismissed = StateTable(rows("dismissed", keep_days=365), float)
        """When a question was dismissed: by the digest of its words, and by the key of each rule that it showed."""

        self.told = StateTable(rows("told", keep_days=1), tuple[float, str])
        """By person and remark, when and in which request they were last shown that remark."""

        # What is on show
        self.cards = StateTable(rows("card"), DrawnCard)
        self.call_cards = StateTable(rows("call_card", keep_days=3), dict[str, str])
        """For a tool call that waits, the `ts` of its card in each DM."""
        self.screens = StateTable(rows("screen", keep_days=30), Screen)
        self.lists = StateTable(rows(QUOTING, keep_days=30), DrawnList)
        self.filters = StateTable(rows("filters", keep_days=30), ToList)
        """What each list on show was asked for, under a digest of that."""
        self.home_pages = StateTable(rows("home", keep_days=1), str)
        """By person, the `Target` of the page that they are looking at."""
        self.digest_attempts = StateTable(rows("digest_attempt", keep_days=2), list[str])
        """The keys of the lessons that every attempt to post a digest has asked about."""
