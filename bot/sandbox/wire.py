"""What travels between Slack and an app: JSON objects, and the refusal of a call."""

from typing import Any

Json = dict[str, Any]


class Refusal(Exception):
    """A Web API call that Slack answers with `ok: false`."""

    def __init__(self, code: str, detail: str = "", **extra: object) -> None:
        super().__init__(f"{code}: {detail}" if detail else code)
        self.code = code
        self.detail = detail
        self.extra = extra

    def body(self) -> Json:
        messages = {"response_metadata": {"messages": [f"[ERROR] {self.detail}"]}} if self.detail else {}
        return {"ok": False, "error": self.code, **messages, **self.extra}


class Violation(Refusal):
    """A refusal that the app could have foreseen, such as a missing scope or a text that is too long."""


class Impossible(Exception):
    """Something that Slack's client gives a person no way to do, such as running a command that no app has."""
