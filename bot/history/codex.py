"""Read the rows of Codex's transcripts. Its events hold what was typed, without what Codex adds for its model."""

from bot.history.rows import Row, Typed, seconds_of, texts_in
from memory.language.text import digest

_ID_LENGTH = 36


class Transcript:
    def __init__(self, session: str) -> None:
        self._session = session
        self._about: Row = {}
        self._answer = ""
        self._prompts = 0
        self._last = ("", "")
        """The last prompt's kind of event and its text. Some versions write a prompt in both kinds."""

    def read(self, row: Row, number: int) -> Typed | None:
        """Return the prompt that a person typed in this row, if any. Raise if the row is of no known shape."""
        if row["type"] == "session_meta":
            self._about = self._about or dict(row["payload"])
        if row["type"] != "event_msg" or self._is_a_subagents():
            return None
        event = row["payload"]
        item = event["item"] if event["type"] == "item_completed" else {"type": event["type"]}
        if item["type"] not in ("user_message", "UserMessage", "agent_message", "AgentMessage"):
            return None
        text = "\n".join(texts_in(item["content"] if "content" in item else event["message"]))
        if item["type"] in ("agent_message", "AgentMessage"):
            self._answer = text
            return None
        if self._last[1] == text and self._last[0] != item["type"]:
            return None
        self._last, answered, self._answer = (item["type"], text), self._answer, ""
        # A fork copies its session's events under new times. A file's name ends with its session's id.
        self._prompts += 1
        place = self._about.get("forked_from_id") or self._session[-_ID_LENGTH:], self._prompts
        name = digest(text, str(event.get("started_at_ms") or place), length=16)
        folder, is_scripted = str(self._about.get("cwd") or ""), self._about.get("source") in ("exec", "mcp")
        return Typed(name, seconds_of(row["timestamp"]), text, answered, folder, is_scripted)

    def _is_a_subagents(self) -> bool:
        source = self._about.get("source")
        return self._about.get("thread_source") == "subagent" or (isinstance(source, dict) and "subagent" in source)
