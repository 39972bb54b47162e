"""The shapes in which a model must answer. The prompts say what each field means."""

from typing import Literal

from pydantic import BaseModel

from memory.check import ActionType

KindAnswer = Literal[
    "correction", "preference", "lesson", "escalation", "calibration", "handoff", "decision", "risk", "gap",
    "dependency",
]  # fmt: skip


class ActionCheckAnswer(BaseModel):
    type: ActionType
    values: list[str]
    applies_to: list[str] = []


class ItemAnswer(BaseModel):
    quote: str
    sure: bool
    kind: KindAnswer
    rule: str
    when: str = ""
    keywords: list[str] = []
    until: str = ""
    owner: str = ""
    due: str = ""
    impact: str = ""
    grants_autonomy: bool = False
    relation: Literal["new", "repeats", "replaces", "withdraws"] = "new"
    rule_id: str = ""
    checks: list[ActionCheckAnswer] = []


class VerdictAnswer(BaseModel):
    verdict: Literal["lasting", "one_off", "ordinary"]
    items: list[ItemAnswer] = []


class ChoiceAnswer(BaseModel):
    ids: list[str]


class ColumnAnswer(BaseModel):
    name: str
    value: str


class ChangeAnswer(BaseModel):
    do: Literal["change", "close", "reopen", "withdraw", "replace", "refile", "undo"]
    id: str = ""
    text: str = ""
    columns: list[ColumnAnswer] = []
    kind: KindAnswer | Literal[""] = ""


class DaysAnswer(BaseModel):
    first: str = ""
    last: str = ""


class ListAnswer(BaseModel):
    kinds: list[KindAnswer] = []
    only: Literal["", "grants", "limits"] = ""
    status: Literal["open", "closed", "any"] = "open"
    owners: list[str] = []
    not_owners: list[str] = []
    due: Literal["", "late", "not_late", "undated"] = ""
    due_between: DaysAnswer = DaysAnswer()
    recorded_between: DaysAnswer = DaysAnswer()
    impacts: list[str] = []
    subject: str = ""
    not_understood: str = ""


class RequestsAnswer(BaseModel):
    items: list[ItemAnswer] = []
    changes: list[ChangeAnswer] = []
    lists: list[ListAnswer] = []
    questions: list[ChoiceAnswer] = []


class WordingAnswer(BaseModel):
    rule: str


class CheckAnswer(BaseModel):
    type: Literal[
        "banned", "required", "ending", "emoji", "tables", "punctuation", "words", "sentences", "lines", "bullets",
        "date", "currency", "language", ActionType,
    ]  # fmt: skip
    values: list[str] = []
    applies_to: list[str] = []


class ChecksAnswer(BaseModel):
    holds_for: Literal["actions", "every_reply", "some_replies", "needs_judgement"]
    checks: list[CheckAnswer] = []


class QuoteAnswer(BaseModel):
    id: str
    words: str


class StandingRuleAnswer(BaseModel):
    quotes: list[QuoteAnswer]
    rule: str
    kind: Literal["correction", "preference", "lesson", "escalation", "decision", "risk"]
    stated: bool = False
    grants_autonomy: bool = False
    same_as: str = ""
    contradicts: str = ""
    checks: list[ActionCheckAnswer] = []


class HistoryAnswer(BaseModel):
    rules: list[StandingRuleAnswer]
    once: list[QuoteAnswer] = []
