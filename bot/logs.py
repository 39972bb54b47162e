"""One JSON object a line on standard error, holding no message text and no token."""

import datetime as dt
import json
import logging
import re
import traceback
from pathlib import Path

from memory.language.secrets import mask

# Libraries quote payloads and addresses in their messages.
_PAYLOAD = re.compile(r"[{\[].*|(?:wss?|https?)://\S+", re.DOTALL)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line: dict[str, object] = {
            "time": dt.datetime.fromtimestamp(record.created, dt.UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "event": record.msg if hasattr(record, "fields") else mask(_PAYLOAD.sub("…", record.getMessage()))[0],
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[1]:
            # An exception's own message may quote its input, so only its type and place are kept.
            frames = traceback.extract_tb(record.exc_info[2])
            line["error"] = type(record.exc_info[1]).__name__
            line["trace"] = [f"{'/'.join(Path(f.filename).parts[-2:])}:{f.lineno} {f.name}" for f in frames]
        return json.dumps(line, ensure_ascii=False, default=str)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("anotado").setLevel(logging.INFO)


def log(event: str, level: int = logging.INFO, *, error: BaseException | None = None, **fields: object) -> None:
    """Write one line to the log. `event` is a fixed name, and `fields` are ids, codes and counts, never words."""
    logging.getLogger("anotado").log(level, event, exc_info=error, extra={"fields": fields})
