"""An entry, who said it, and a draft of one."""

import datetime as dt
import re
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from memory.check import Check
from memory.kinds import Kind, Verdict

GAP = "[gap]"
"""Marks something missing, such as the reason for a correction."""
HYPOTHESIS = "[hipótese]"
"""Marks something that nobody stated."""
MCP_CLIENT = "mcp"
"""The `client` of words that an agent's model quoted through MCP, and that no hook saw."""
ALL, HERE, ME = "all", "@here", "@me"
"""What a part of a scope can be set to besides a name: every one, the project where it is said, and who says it."""


class Role(StrEnum):
    OWNER = "owner"
    MEMBER = "member"
    AGENT = "agent"
    TERMINAL = "terminal"
    SYSTEM = "system"
    """Anotado's own maintenance."""
    STRANGER = "stranger"
    """A guest, someone from another organisation, another bot, or a person whom Slack cannot identify."""


class Actor(BaseModel, frozen=True):
    role: Role
    id: str = ""
    name: str = ""

    def __str__(self) -> str:
        return self.name or self.id or self.role.value

    @property
    def signature(self) -> str:
        """Format the actor's name and id for a line of an audit trail.

        Only an owner's name keeps its spaces. Anyone else's is joined by underscores, so it cannot pass for a sentence.
        """
        words = re.findall(r"[\w.'’-]+", str(self))
        return f"{(' ' if self.role is Role.OWNER else '_').join(words)} ({self.id or self.role})"


class Source(BaseModel, frozen=True):
    """Who said something, when and where."""

    by: Actor
    at: dt.datetime
    ref: str
    """Identifies the request, so that replaying it changes nothing."""
    link: str = ""
    channel: str = ""
    """The Slack channel's id. Slack is asked whether it is private when that matters, since it can change."""
    thread: str = ""
    words: str = ""
    about: str = ""
    """`words` is how it was worded and `about` is the message that it answered, if they differ from the entry's own."""
    client: str = ""
    """The agent's client in whose chat it was typed."""
    asked: bool = False
    """The person asked that client's hook to remember it. Hooks before 0.3.0 saved on a guess as well."""
    project: str = ""
    """The project whose channel or repository it was said in."""
    typist: str = ""
    """The Slack id of the person who types in that client, if its connection names one. It gives no rights."""


class ScopeChange(BaseModel, frozen=True):
    """Whom somebody wants a rule to be for, as they put it. A part that is empty stays as it is."""

    agent: str = ""
    """An agent or a squad."""
    project: str = ""
    person: str = ""

    def __bool__(self) -> bool:
        return any((self.agent, self.project, self.person))


class ModelWording(BaseModel, frozen=True):
    """What a model took a person's words to mean. Nobody has confirmed it."""

    rule: str = ""
    when: str = ""
    keywords: tuple[str, ...] = ()
    """Words that a task might use when the rule applies."""
    checks: tuple[Check, ...] = ()
    """What it proposes to check. Nothing is checked until an owner enforces the rule."""
    of: str = ""
    """A digest of the text that it explains. Once that is edited, here or by hand, the gloss no longer counts."""


class Enforcement(BaseModel, frozen=True):
    """An owner's decision that replies or tool calls are to be checked against a rule."""

    checks: tuple[Check, ...]
    since: dt.datetime
    of: str
    """A digest of the rule's text. Once that is edited, here or by hand, nothing is checked."""


class Meta(BaseModel):
    """Our own fields: extra keys of a JSON entry, or the trailing HTML comment of a Markdown one."""

    model_config = ConfigDict(frozen=True, extra="allow")

    v: int = 1
    id: str = ""
    """Empty on an entry written by hand."""
    source: Source | None = None
    approved_by: Actor | None = None
    approved_at: dt.datetime | None = None
    approval_link: str = ""
    repeats: tuple[Source, ...] = ()
    agent: str = ""
    squad: str = ""
    """The squad of `agent`. With no agent, the entry is for this squad's agents."""
    project: str = ""
    for_person: str = ""
    """The Slack id of the one person whose agents are given it."""
    starts: dt.date | None = None
    """The first day on which a rule holds."""
    person: str = ""
    """Whom it is about."""
    origin: str = ""
    """On a promoted or shared copy, the key of the entry that it came from."""
    origin_words: str = ""
    """On a promoted copy, a digest of what its origin said then."""
    words_of: str = ""
    """Who wrote the message whose words these are, if not the person who saved it."""
    words_of_agent: bool = False
    """Whether the message that the words were taken from was an agent's."""
    replaces: str = ""
    """The key of the entry whose place it took."""
    stands_beside: tuple[str, ...] = ()
    """On a grant of autonomy, the keys of later limits that an owner said do not end it."""
    grants: str = ""
    """On a grant that cannot be recognised as one from its verdict or its words, a digest of those words."""
    endless: str = ""
    """On a grant that an owner said has no end, a digest of its words then."""
    reviewed: dt.date | None = None
    """When an owner last said to keep it."""
    gloss: ModelWording | None = None
    enforced: Enforcement | None = None

    def scope_fields(self) -> dict[str, Any]:
        """Return the fields that say for whom and from when the entry holds, for a copy to take over."""
        return {name: getattr(self, name) for name in ("agent", "squad", "project", "for_person", "starts")}


NO_META = Meta()


@dataclass(frozen=True, slots=True)
class Entry:
    """One item of the memory, whether we wrote it or a person did."""

    key: str
    """Unique in the vault: `meta.id`, or for a hand-written entry a digest of its file and words."""
    kind: Kind
    text: str
    path: str = ""
    line: int = 0
    label: str = ""
    """The id that its file gives it, such as R02 or ADR-003."""
    date: dt.date | None = None
    status: str = ""
    """The status in its file's own words, such as "aceita" or "aberto"."""
    done: bool | None = None
    """The state of its checkbox, if it has one."""
    section: str = ""
    """The heading that it stands under."""
    strategic: bool = False
    details: tuple[tuple[str, str], ...] = ()
    """The other columns of a table row, or the Field/Value pairs under a heading."""
    context: str = ""
    verdict: Verdict | None = None
    tags: tuple[str, ...] = ()
    inferred: bool = False
    meta: Meta = NO_META
    as_written: tuple[str, ...] = ()
    """On a retired entry, its lines of Markdown as they stood, so that it comes back as its author wrote it."""
    until: dt.date | None = None
    """The last day on which a rule holds."""
    due: dt.date | None = None
    """The due date, parsed from `details` in its file's order of day and month. Changes to it are not written."""

    @property
    def id(self) -> str:
        """Return the id that people use for the entry: its label if it has one, or else its key."""
        return self.label or self.key

    @property
    def count(self) -> int:
        return 1 + len(self.meta.repeats)

    @property
    def its_person(self) -> str:
        """Name whom it is for, if it is for one person: by their Slack id, after their name if they ever said it."""
        name = next((said.by.name for said in self.sayings if said.by.id and said.by.id == self.meta.for_person), "")
        return ", ".join(filter(None, [name, self.meta.for_person]))

    @property
    def sayings(self) -> tuple[Source, ...]:
        """List each time that the entry was said, oldest first. Writing it by hand is not among them."""
        return tuple(filter(None, (self.meta.source, *self.meta.repeats)))

    @property
    def unconfirmed(self) -> bool:
        """Return whether an agent recorded the entry and no owner has approved, kept, edited or repeated it."""
        return self.inferred and not (self.meta.reviewed or self.meta.approved_by)

    @property
    def is_a_guess(self) -> bool:
        """Return whether a hook saved the entry unasked, and no owner or model has confirmed it since."""
        meta = self.meta
        if not (meta.source and meta.source.client):
            return False
        sayings = (meta.source, *meta.repeats)
        is_overheard = all(said and said.client not in ("", MCP_CLIENT) and not said.asked for said in sayings)
        is_an_owners_limit = self.kind is Kind.ESCALATION and not self.inferred
        return is_overheard and not (meta.reviewed or meta.approved_by or meta.gloss or is_an_owners_limit)

    def has_expired(self, today: dt.date) -> bool:
        return self.until is not None and self.until < today

    @property
    def lacks_reason(self) -> bool:
        return self.text == GAP or (self.kind is Kind.CORRECTION and self.text.startswith(GAP))

    @property
    def gist(self) -> str:
        """Return the text that identifies the entry in a list.

        For a correction with no reason, that includes the message that it marks as wrong.
        """
        return f"{self.text} {self.context}" if self.lacks_reason and self.context != GAP else self.text

    @property
    def channels(self) -> set[str]:
        """Return the channel where the entry was first said. If its text is not those words, add its repeats'."""
        source = self.meta.source
        return {each.channel for each in (self.sayings if source.words else [source])} if source else set()

    @property
    def about_a_person(self) -> bool:
        return self.kind is Kind.CALIBRATION or bool(self.meta.person)

    def with_meta(self, **changes: object) -> Self:
        """Return a copy with these `Meta` fields changed. A hand-written entry keeps its key."""
        return replace(self, meta=self.meta.model_copy(update={"id": self.key, **changes}))

    def approved(self, approval: Source) -> Self:
        return self.with_meta(approved_by=approval.by, approved_at=approval.at, approval_link=approval.link)


def recency(entry: Entry) -> tuple[int, float]:
    """Return a key that sorts entries by when they were last said. One with no date counts as the oldest."""
    said = entry.meta.repeats[-1] if entry.meta.repeats else entry.meta.source
    # A repeat that was found in a history may be older than its entry.
    day = max(said.at.date(), entry.date or dt.date.min) if said and entry.meta.repeats else entry.date
    return day.toordinal() if day else 0, said.at.timestamp() if said else 0.0


def confirmed_on(entry: Entry) -> int:
    """Return the ordinal of the day when an entry was last said or renewed, or 0 if that is not known."""
    return max(recency(entry)[0], entry.meta.reviewed.toordinal() if entry.meta.reviewed else 0)


class Draft(BaseModel, frozen=True):
    """What somebody wants remembered, before anything has been checked."""

    kind: Kind
    text: str
    context: str = ""
    strategic: bool = False
    verdict: Verdict | None = None
    tags: tuple[str, ...] = ()
    agent: str = ""
    """The agent that it was said to."""
    scope: ScopeChange = ScopeChange()
    """What was asked for, in place of the scope that comes from where it was said."""
    person: str = ""
    words_of: str = ""
    words_of_agent: bool = False
    replaces: str = ""
    """The id of the entry whose place it is to take."""
    gloss: ModelWording | None = None
    until: dt.date | None = None
    fields: tuple[tuple[str, str], ...] = ()
    """A rule's last day, and a register's columns, for where the text does not give them."""

    @classmethod
    def like(cls, entry: Entry) -> Self:
        meta = entry.meta
        return cls(
            kind=entry.kind,
            text=entry.text,
            context="" if entry.context == GAP else entry.context,
            strategic=entry.strategic,
            verdict=entry.verdict,
            tags=entry.tags,
            agent=meta.agent,
            scope=ScopeChange(agent="" if meta.agent else meta.squad, project=meta.project, person=meta.for_person),
            person=entry.meta.person,
            words_of=entry.meta.words_of,
            words_of_agent=entry.meta.words_of_agent,
            gloss=entry.meta.gloss,
        )
