"""A rule that was found in what people said before, and that waits for an owner."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel

from memory.check import Check
from memory.kinds import Kind
from memory.models.entries import Source


class Suggestion(BaseModel, frozen=True):
    id: str
    text: str
    kind: Kind
    quotes: tuple[Source, ...]
    """Each time that it was said, oldest first. A quote's `ref` names its message, and `words` are cut from that."""
    project: str = ""
    folder: str = ""
    """Where that project's repository is, since it may not be connected yet."""
    agent: str = ""
    aliases: tuple[str, ...] = ()
    """The other ids that the quoted messages have, so that none is counted twice."""
    by_a_model: bool = False
    is_a_grant: bool = False
    may_grant: bool = False
    """Its words may let an agent do more alone, so it is only kept by itself."""
    repeats: str = ""
    """The key of the rule in force that it says again."""
    beside: str = ""
    """The key of an entry, or the id of a later suggestion, that it may contradict."""
    checks: tuple[Check, ...] = ()
    """What a model proposes to check. They are offered once it is kept."""
    was_offered: bool = False
    state: Literal["waiting", "kept", "dismissed"] = "waiting"
    decided: Source | None = None
    became: str = ""
    """Once it is kept, the key of its entry or the id of its proposal."""

    @property
    def count(self) -> int:
        return len(self.quotes)


def fit_for_bulk(page: Sequence[Suggestion]) -> list[str]:
    """List the ids of those that may be kept together. Words alone miss many grants, so a model must have read them."""
    is_screened = all(each.by_a_model for each in page)
    return [each.id for each in page if is_screened and not (each.may_grant or each.beside)]
