"""The items of a list, marked in their blocks' ids so that each can be drawn again in its own place."""

import json
import uuid
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from bot.slack.views.blocks import Block

_PREFIX = "row "
_LONGEST_NAME = 230
"""Slack takes 255 characters in a `block_id`."""


class Row(NamedTuple):
    style: Literal["proposal", "waiting", "captured", "finding", "pair", "recent", "check"]
    key: str
    """Of the proposal or the entry. For the heading `waiting`, how many proposals it counts."""
    other: str = ""


def row(name: Row, *blocks: Block) -> list[Block]:
    # An entry may stand in a list twice, and Slack refuses a message that repeats an id.
    mark = f"{_PREFIX}{uuid.uuid4().hex[:8]} {json.dumps(name)}"
    if len(mark) > _LONGEST_NAME:
        return list(blocks)
    return [block | {"block_id": f"{mark} {at}"} for at, block in enumerate(blocks)]


def rows(blocks: Sequence[Block]) -> Iterator[tuple[Row | None, list[Block]]]:
    """All of `blocks`, in runs: each row with its name, and what stands between rows with none."""
    for mark, run in groupby(blocks, lambda block: str(block.get("block_id", "")).rpartition(" ")[0]):
        yield Row(*json.loads(mark.split(" ", 2)[2])) if mark.startswith(_PREFIX) else None, list(run)
