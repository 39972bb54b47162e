"""The shapes in which a model must answer. The prompts say what each field means."""

from typing import Literal

from pydantic import BaseModel


class ItemAnswer(BaseModel):
    quote: str
    sure: bool
    kind: Literal[
        "correction", "preference", "lesson", "escalation", "calibration", "handoff", "decision", "risk", "gap",
        "dependency",
    ]  # fmt: skip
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


class VerdictAnswer(BaseModel):
    verdict: Literal["lasting", "one_off", "ordinary"]
    items: list[ItemAnswer] = []


class ChoiceAnswer(BaseModel):
    ids: list[str]


class WordingAnswer(BaseModel):
    rule: str


class CheckAnswer(BaseModel):
    type: Literal[
        "banned", "required", "ending", "emoji", "tables", "punctuation", "words", "sentences", "lines", "bullets",
        "date", "currency", "language",
    ]  # fmt: skip
    values: list[str] = []


class ChecksAnswer(BaseModel):
    holds_for: Literal["every_reply", "some_replies", "needs_judgement"]
    checks: list[CheckAnswer] = []
