"""Fitting groups of lines into a number of characters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
_MOST_SKIPPED = 5
_COUNTED_CHARACTERS = 200


@dataclass
class Group(Generic[Item]):
    """Items in order of merit. `taken` holds the lines of those that fit, by position."""

    title: str
    items: Sequence[Item]
    render: Callable[[Item], str]
    share: float
    """The part of the budget that it may take before the groups after it have had their turn."""
    unbroken: bool = False
    """Its lines make sense only from the top with none missing, as a file's do."""
    taken: dict[int, str] = field(default_factory=dict)
    most: float | None = None
    """The part of the budget that it may never pass. Such a group has no share while the first one is cut short."""
    unlisted: int = 0
    """How many more it has than `items`, all too far down to fit."""

    @property
    def left_out(self) -> int:
        return len(self.items) + self.unlisted - len(self.taken)

    def text(self) -> str:
        return "\n".join([self.title, "", *(self.taken[at] for at in sorted(self.taken))]) if self.taken else ""

    def take(self, at: int, room: float) -> int | None:
        """Take one item if it fits in `room`, and return what it cost."""
        if at in self.taken:
            return 0
        line = self.render(self.items[at])
        cost = len(line) + 1 + (0 if self.taken else len(self.title) + 3)
        if cost > room:
            return None
        self.taken[at] = line
        return cost

    def fill(self, room: float) -> int:
        """Take items in order while they fit in `room`, and return what they cost."""
        spent = skipped = 0
        for at in range(len(self.items)):
            if (cost := self.take(at, room - spent)) is not None:
                spent += cost
            elif self.unbroken or (skipped := skipped + 1) > _MOST_SKIPPED:
                break
        return spent


def fit(groups: Sequence[Group[Any]], budget: int) -> None:
    """Each group takes its share in turn, and then what remains goes to them in the same order."""
    room, spent = budget, []
    for group in groups:
        gives_way = group.most is not None and groups[0].left_out
        spent.append(0 if gives_way else group.fill(min(room, budget * group.share)))
        room -= spent[-1]
    for group, already in zip(groups, spent, strict=True):
        room -= group.fill(room if group.most is None else min(room, budget * group.most - already))


def within_reach(items: Iterable[Item], least_cost: Callable[[Item], int], budget: int) -> Iterator[Item]:
    """Yield the first items: so many that a group which starts with them can take nothing further down.

    `fill` gives up after a few items that do not fit. A long item counts for little here, so that those few cannot
    account for all that is over the budget.
    """
    room = budget + (_MOST_SKIPPED + 1) * _COUNTED_CHARACTERS
    for item in items:
        yield item
        if (room := room - min(least_cost(item), _COUNTED_CHARACTERS)) < 0:
            return
