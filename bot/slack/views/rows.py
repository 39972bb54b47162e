"""Record in each block's id which row it belongs to, so that the row can be redrawn in place."""

import json
import uuid
from collections.abc import Iterator, Sequence
from itertools import groupby

from bot.slack.topics import Row as Row
from bot.slack.views.blocks import Block, Message
from memory.language.text import digest
from memory.models import Entry

_PREFIX = "row "
_LONGEST_NAME = 230
"""Slack takes 255 characters in a `block_id`."""
WHOLE_MESSAGES = ("receipt", "card")


def row(name: Row, *blocks: Block) -> list[Block]:
    # An entry may stand in a list twice, and Slack refuses a message that repeats an id.
    mark = f"{_PREFIX}{uuid.uuid4().hex[:8]} {json.dumps(name)}"
    if len(mark) > _LONGEST_NAME:
        return list(blocks)
    return [block | {"block_id": f"{mark} {at}"} for at, block in enumerate(blocks)]


def in_place_of(old: Sequence[Block], new: Sequence[Block]) -> list[Block]:
    """Mark the `new` blocks as the row that the `old` ones were."""
    mark = old[0]["block_id"].rpartition(" ")[0]
    return [block | {"block_id": f"{mark} {at}"} for at, block in enumerate(new)]


def rows(blocks: Sequence[Block]) -> Iterator[tuple[Row | None, list[Block]]]:
    """Split `blocks` into runs. Yield each row's blocks with its `Row`, and the blocks between rows with None."""
    for mark, run in groupby(blocks, lambda block: str(block.get("block_id", "")).rpartition(" ")[0]):
        yield Row(*json.loads(mark.split(" ", 2)[2])) if mark.startswith(_PREFIX) else None, list(run)


def following(
    entry: Entry, drawn: Message, saying: str = "", *, is_gone: bool = False, with_words: bool = True
) -> Message:
    """Mark a message as the receipt of `entry`, or of one `saying` of it."""
    look, words = look_of(None if is_gone else entry, saying), digest(entry.text) if with_words else ""
    name = Row("receipt", entry.key, look, saying, words)
    return drawn.model_copy(update={"blocks": row(name, *drawn.blocks)})


def has_these_words(receipt: Row, entry: Entry) -> bool:
    """Tell whether a receipt has shown the entry's present words before."""
    return receipt.words == digest(entry.text)


def look_of(entry: Entry | None, saying: str = "") -> str:
    """Return a digest of what a row shows of an entry. How often it was said is left out."""
    if entry is None:
        return ""
    is_said = saying in (each.ref for each in entry.sayings)
    values = (entry.status, entry.details, entry.until, bool(entry.done), entry.strategic, entry.meta.enforced)
    scope = filter(None, entry.meta.scope_fields().values())
    return digest(entry.text, str((*values, entry.meta.endless, entry.meta.replaces, is_said, *scope)))
