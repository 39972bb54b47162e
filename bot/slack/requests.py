"""What the inbox holds: the part of each Slack input that the worker needs, with its secrets already masked."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter, model_validator

from bot.slack.buttons import Button
from memory.check import Check
from memory.kinds import Kind
from memory.language.text import digest
from memory.models import ScopeChange
from memory.reader.result import ModelResult

SEARCH = "search"
"""The `key` of the Home tab's page of search results."""
LIST = "list"
"""The `key` of a page of `/memory list`."""
LIST_ALL = "all"
"""The `key` of a page that lists a whole kind, for a question whose subject none of it has."""


class Place(BaseModel, frozen=True):
    """Who asked, and where an answer can reach them."""

    user: str = ""
    name: str = ""
    channel: str = ""
    ts: str = ""
    """The message that was written, reacted to or clicked."""
    thread: str = ""
    response_url: str = ""
    ephemeral: bool = False


class Target(BaseModel, frozen=True):
    """What a button or a form is about."""

    key: str = ""
    revision: int = 0
    """Set when `key` is a proposal's."""
    kind: Kind | None = None
    """The kind that was chosen."""
    saying: str = ""
    """The `ref` of one of the times that a repeated entry was said, or of a change to the entry."""
    older: str = ""
    """The key of the entry that `key` resembles."""
    question: str = ""
    """The name under which the question that this button answers is stored."""
    query: str = ""
    """What was typed in the Home tab's search box or after `/memory list`, or a filter's value, or an agent."""
    other: str = ""
    """Buttons posted by version 0.1 put the value of one of the five fields above here."""
    seen: str = ""
    """A digest of the entry's text as it was shown."""
    listed: bool = False
    """The button is one of many in its message, which an answer therefore must not replace."""
    review: str = ""
    """The name of the review that the button is in. That review is redrawn after a click."""
    page: int = 0
    """In a review, a number that tells the message from earlier ones of the same name.

    In an answer, the index of the page's first item.
    """
    checks: tuple[Check, ...] = ()
    """The checks that were shown, so that a click turns on no others."""
    replaces_checks: bool = False
    """They come from a form, which showed all that the rule had."""
    reply: str = ""
    """The name under which an agent's reply was counted."""
    day: str = ""
    """The day that was picked in a date picker."""
    scope: ScopeChange = ScopeChange()
    """The scope that was chosen."""

    def __str__(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    @model_validator(mode="before")
    @classmethod
    def _with_its_query(cls, fields: Any) -> Any:
        is_old_search = isinstance(fields, dict) and fields.get("key") == SEARCH and fields.get("other")
        return fields | {"query": fields["other"], "other": ""} if is_old_search else fields


LISTED = Target(listed=True)
"""The base target for a button in a list."""


class Command(BaseModel):
    type: Literal["command"] = "command"
    place: Place
    name: str
    text: str
    reading: ModelResult | None = None


class MessageEvent(BaseModel):
    type: Literal["said"] = "said"
    place: Place
    text: str = ""
    """Empty when screening could not tell whether the message was meant for the memory."""
    audience: Literal["bot", "agent", "channel"]
    parent_user: str = ""
    at: float = 0
    """When the message was sent, if that was earlier than it was recorded."""
    meant: list[dict[str, Any]] = []
    """The messages that it forwards, or the one that its author chose when asked."""
    has_file: bool = False
    edited: bool = False
    picked: bool = False
    """Its author was asked which message they mean, and chose the one in `meant`."""
    reading: ModelResult | None = None
    """The model's reading of the message, once a model has been asked."""


class Revised(BaseModel):
    type: Literal["revised"] = "revised"
    place: Place
    text: str
    """Empty when the message was deleted."""


class Reaction(BaseModel):
    type: Literal["reaction"] = "reaction"
    place: Place
    kind: Kind
    added: bool
    on_agents_only: bool
    emoji: str = ""
    """The emoji's name, with its skin tone."""
    meant: list[dict[str, Any]] = []
    """The message that its author chose when asked."""
    picked: bool = False


class Click(BaseModel):
    type: Literal["click"] = "click"
    place: Place
    action: str
    target: Target

    @property
    def button(self) -> Button | None:
        return Button.of(self.action)

    @model_validator(mode="after")
    def _with_its_detail(self) -> Self:
        if self.target.other and self.button and (detail := self.button.detail):
            self.target = Target.model_validate(self.target.model_dump() | {detail: self.target.other, "other": ""})
        return self


class Form(BaseModel):
    """A modal's state. It travels in `private_metadata`, and gets its `text` and `kind` when it is submitted."""

    type: Literal["form"] = "form"
    place: Place
    purpose: Literal["new", "message", "edit", "minutes", "suggestion"]
    target: Target = Target()
    kind: Kind | None = None
    text: str = ""
    strategic: bool = False
    columns: dict[str, str] = {}
    """The name of each further field, with a digest of what it held when the form opened."""
    values: dict[str, str] = {}
    """The submitted value of each field in `columns`."""
    replaces: str = ""
    scope: ScopeChange = ScopeChange()
    """What its menus showed when it opened. Once it is submitted, only what was changed in them."""
    lines: list[tuple[Kind, str]] = []
    """The lines of minutes that were given a kind."""

    @property
    def changed(self) -> dict[str, str]:
        return {name: value for name, value in self.values.items() if digest(value) != self.columns.get(name)}


class HomeOpened(BaseModel):
    type: Literal["home"] = "home"
    place: Place


class CatchUp(BaseModel):
    type: Literal["catch_up"] = "catch_up"
    place: Place
    since: str


class Learning(BaseModel):
    type: Literal["learn"] = "learn"
    place: Place
    channels: list[str] = []
    since: float = 0
    until: float
    """When it was asked for. Nothing that was said later is read."""
    question: str = ""
    """The name of the question whether to send the messages to a model, once that has been asked."""
    agreed_to: str = ""
    """The model that the question named."""


class Debrief(BaseModel):
    type: Literal["debrief"] = "debrief"
    place: Place = Place()


Request = Command | MessageEvent | Revised | Reaction | Click | Form | HomeOpened | CatchUp | Learning | Debrief
REQUESTS: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])
