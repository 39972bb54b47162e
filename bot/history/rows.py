"""What the readers of a transcript's rows have in common."""

import datetime as dt
from typing import Any, NamedTuple

Row = dict[str, Any]
_LATEST_SECONDS = 1e11


class Typed(NamedTuple):
    """A prompt, as a transcript has it."""

    id: str
    at: float
    text: str
    answered: str
    folder: str
    """Where its session started."""
    is_scripted: bool = False
    alias: str = ""


def seconds_of(timestamp: str | float) -> float:
    """Read an ISO time, which is in UTC unless it says otherwise, or a number of milliseconds."""
    if isinstance(timestamp, str):
        moment = dt.datetime.fromisoformat(timestamp)
        timestamp = moment.replace(tzinfo=moment.tzinfo or dt.UTC).timestamp() * 1000
    if not 0 < timestamp / 1000 < _LATEST_SECONDS:
        raise ValueError(timestamp)
    return timestamp / 1000


def texts_in(content: str | list[Row]) -> list[str]:
    """List the texts of a message's content, without its images, thinking or tool calls."""
    parts = [content] if isinstance(content, str) else [each["text"] for each in content if "text" in each]
    return [text for text in map(str.strip, parts) if text]
