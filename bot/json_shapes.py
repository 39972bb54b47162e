"""The shapes of what programs are given. MCP's output schemas are outlines of them."""

from typing import NotRequired, Required

from typing_extensions import TypedDict  # on Python 3.11, Pydantic can read no other


class CheckJson(TypedDict):
    type: str
    values: list[str]
    instead: str
    applies_to: list[str]


class EntryJson(TypedDict, total=False):
    """An entry of the memory, or with the kind `note`, a passage of an ordinary note."""

    id: Required[str]
    key: str
    kind: str
    text: str
    path: str
    line: int
    count: int
    category: str
    state: str
    date: str | None
    status: str
    section: str
    strategic: bool
    details: dict[str, str]
    context: str
    decision: str | None
    confidence: str
    tags: list[str]
    agent: str
    squad: str
    project: str
    for_person: str
    starts: str | None
    person: str
    author: str
    words_of: str
    link: str
    approver: str
    origin: str
    replaces: str
    until: str | None
    inferred_rule: str
    checks: list[CheckJson]
    faults: list[str]
    found: list[str]
    tier: str
    total_lines: int


class OutcomeJson(EntryJson):
    """What became of a request. If `outcome` is `proposed`, nothing holds until an owner approves."""

    outcome: str
    change: NotRequired[str]
    check_ended: NotRequired[bool]
    similar: NotRequired[list[EntryJson]]
    note: NotRequired[str]
    warning: NotRequired[str]


class FoundJson(TypedDict):
    entries: list[EntryJson]
    near: NotRequired[list[EntryJson]]
    note: NotRequired[str]
    warning: NotRequired[str]


class FindingJson(TypedDict):
    level: str
    code: str
    message: str
    ids: list[str]


class StartedJson(TypedDict):
    """`note` is from the vault's root, and `note_path` is the same file in full."""

    note: str
    note_path: str
    context: str
    health: list[FindingJson]
    warning: NotRequired[str]


class LoggedJson(TypedDict):
    log: str


class RefusalJson(TypedDict):
    text: str
    why: str


class ClosedJson(TypedDict):
    filed: list[OutcomeJson]
    refused: list[RefusalJson]
    open_tasks: int
    health: list[FindingJson]


class ToolJson(TypedDict):
    name: str
    description: str
    squad: str
    command: str
    script: str
    registered_by: str
    date: str | None


class ToolsJson(TypedDict):
    tools: list[ToolJson]


class RanJson(TypedDict):
    status: int
    stdout: str
    stderr: str
    timed_out: bool
    truncated: bool
