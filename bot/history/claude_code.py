"""Read the rows of Claude Code's transcripts, and of its list of prompts, which it keeps for longer."""

import re
from collections.abc import Collection

from bot.history.rows import Row, Typed, seconds_of, texts_in
from memory.language.text import digest

PROMPTS = "history.jsonl"
_NO_PERSONS = ("isMeta", "isSidechain", "isCompactSummary", "isVisibleInTranscriptOnly", "teamName")
_NOTICE = re.compile(
    r"<(?!ide_)[a-z]+[-_][\w-]+[ >]|\[Request interrupted|Caveat: The messages below|This session is being"
)
"""How the client's own notices start, such as `<command-name>`. Older versions mark them in no other way."""
_COMMAND = re.compile(r"/[\w:-]+(?:\s|\Z)|!")
_SAME_PROMPT_SECONDS = 300


class Transcript:
    def __init__(self, session: str) -> None:
        self._session = session
        self._folder = ""
        self._answer = ""

    def read(self, row: Row, number: int) -> Typed | None:
        """Return the prompt that a person typed in this row, if any. Raise if the row is of no known shape."""
        kind = row["type"]
        self._folder = self._folder or str(row.get("cwd") or "")
        if any(map(row.get, _NO_PERSONS)):
            return None
        if kind == "assistant":
            self._answer = "\n".join(texts_in(row["message"]["content"])) or self._answer
        elif kind == "user" and "toolUseResult" not in row and _is_a_persons(row):
            return self._typed(row, row["message"]["content"], number)
        elif kind == "attachment" and (queued := row["attachment"]).get("type") == "queued_command":
            # What somebody types while the agent is at work, which is often a correction.
            is_a_prompt = queued.get("commandMode", "prompt") == "prompt" and not queued.get("isMeta")
            return self._typed(row, queued["prompt"], number) if is_a_prompt and _is_a_persons(queued) else None
        elif "message" in row and "uuid" in row and kind not in ("user", "system"):
            raise ValueError(kind)  # the many kinds of bookkeeping are no messages of the conversation
        return None

    def _typed(self, row: Row, content: str | list[Row], number: int) -> Typed | None:
        if not isinstance(content, str) and any(part.get("type") == "tool_result" for part in content):
            return None
        if not (text := "\n".join(each for each in texts_in(content) if not _NOTICE.match(each))):
            return None
        at, answered, self._answer = seconds_of(row["timestamp"]), self._answer, ""
        # A session that is resumed or forked copies its rows, with their ids and times.
        name = digest(text, str(row.get("uuid") or (self._session, number)), str(at), length=16)
        is_scripted = str(row.get("entrypoint")).startswith("sdk-") or (
            row.get("promptSource") == "sdk" and not row.get("entrypoint")
        )
        return Typed(name, at, text, answered, self._folder, is_scripted, _id_in_the_list(text, at))


class PromptList:
    def __init__(self, transcribed: Collection[str]) -> None:
        """Read the prompts of every session but those that still have a transcript."""
        self._transcribed = transcribed

    def read(self, row: Row, number: int) -> Typed | None:
        text, at = row["display"].strip(), seconds_of(row["timestamp"])
        if row.get("sessionId") in self._transcribed or _COMMAND.match(text):
            return None
        return Typed(_id_in_the_list(text, at), at, text, "", str(row.get("project") or ""))


def _is_a_persons(row: Row) -> bool:
    """Tell a row that the client says a person sent. An editor sends through the SDK, as a script does."""
    origin = row.get("origin") or {"kind": "human"}
    is_human = (origin.get("kind") if isinstance(origin, dict) else origin) == "human"
    return is_human and row.get("promptSource", "typed") in ("typed", "queued", "sdk")


def _id_in_the_list(text: str, at: float) -> str:
    return digest(text, str(at // _SAME_PROMPT_SECONDS), length=16)
