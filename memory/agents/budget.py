"""Fit groups of lines into a budget of characters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")
_MOST_SKIPPED = 5
_COUNTED_CHARACTERS = 200


@dataclass
class Group(Generic[Item]):
    """A titled list of items, most important first. `taken` holds the lines of those that fit, by position."""

    title: str
    items: Sequence[Item]
    render: Callable[[Item], str]
    share: float
    """The fraction of the budget that the group may take before the later groups have had their turn."""
    heading: Callable[[Item], str] = lambda _: ""
    """Gives the subheading that an item stands under. Those with none come first."""
    unbroken: bool = False
    """Whether to stop at the first line that does not fit, since a gap would garble the text, as in a file."""
    taken: dict[int, str] = field(default_factory=dict)
    most: float | None = None
    """The largest fraction of the budget that the group may ever take.

    A group with this limit gets nothing in the first round if the first group did not fit whole.
    """
    unlisted: int = 0
    """How many further items the group has that are not in `items`, because they could never fit."""
    _headings: set[str] = field(default_factory=set)

    @property
    def left_out(self) -> int:
        return len(self.items) + self.unlisted - len(self.taken)

    def text(self) -> str:
        placed = sorted((self.heading(self.items[at]), at) for at in self.taken)
        parts = [self.title] if self.taken else []
        for heading, run in groupby(placed, itemgetter(0)):
            parts += filter(None, [heading, "\n".join(self.taken[at] for _, at in run)])
        return "\n\n".join(parts)

    def take(self, at: int, room: float) -> int | None:
        """Take the item at position `at` if it fits in `room`. Return the characters spent, or None if it did not."""
        if at in self.taken:
            return 0
        line, heading = self.render(self.items[at]), self.heading(self.items[at])
        cost = len(line) + 1 + (0 if self.taken else len(self.title) + 3)
        cost += len(heading) + 3 if heading and heading not in self._headings else 0
        if cost > room:
            return None
        self.taken[at] = line
        self._headings.add(heading)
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


def fit_whole(groups: Sequence[Group[Any]], room: int) -> int:
    """Take every item of these groups if all fit in `room`, and return what that cost. Otherwise take none."""
    left = room
    for group in groups:
        trial = replace(group, taken=dict(group.taken), _headings=set(group._headings))
        left -= trial.fill(left)
        if trial.left_out:
            return 0
    return sum(group.fill(room) for group in groups)


def fit(groups: Sequence[Group[Any]], budget: int, favoured: Sequence[Group[Any]] = ()) -> None:
    """Fill the groups in two rounds: each takes up to its share, and then they take what is left, in order.

    The `favoured` ones go first in the second round. A group with no share gets nothing unless they fit whole.
    """
    room, spent = budget, {}
    for group in groups:
        gives_way = group.most is not None and groups[0].left_out
        spent[id(group)] = 0 if gives_way else group.fill(min(room, budget * group.share))
        room -= spent[id(group)]
    for group in favoured:
        room -= group.fill(room) if group.share else 0
    is_short = any(group.left_out for group in favoured if group.share)
    for group in (*favoured, *groups):
        if group.share or not is_short:
            room -= group.fill(room if group.most is None else min(room, budget * group.most - spent[id(group)]))


def first_that_could_fit(items: Iterable[Item], least_cost: Callable[[Item], int], budget: int) -> Iterator[Item]:
    """Yield enough of the first `items` that `Group.fill` could never reach a later one within `budget`.

    `fill` skips a few items that do not fit before it gives up. Each item's cost is capped here, so that a few very
    long items, which `fill` would skip, cannot use up the whole allowance.
    """
    room = budget + (_MOST_SKIPPED + 1) * _COUNTED_CHARACTERS
    for item in items:
        yield item
        if (room := room - min(least_cost(item), _COUNTED_CHARACTERS)) < 0:
            return
