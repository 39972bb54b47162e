"""What a hook is asked and what it answers, whichever the client."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from memory.errors import AnotadoError

if TYPE_CHECKING:
    from memory.check import Stage
    from memory.grammar.remembering import Request
    from memory.kinds import Language

SECONDS = {
    "start": 25,  # a session starts
    "subagent": 25,  # so does one of its subagents
    "prompt": 12,  # a prompt waits for its rules, and may ask to have something remembered
    "hear": 60,  # a prompt is read for such a request alone
    "follow": 120,  # what was just saved is indexed and committed
    "enforced": 12,  # OpenClaw asks whether any reply is to be checked
    "reply": 12,  # a reply is checked
    "stop": 12,  # Cursor asks whether its last reply is to be done again
    "end": 120,  # the session's note is filed
}
"""Every event, and after how long its hook gives up."""
ROOM = {"claude-code": 9000, "codex": 9000, "cursor": 9000, "openclaw": 16000}
"""Characters of context at start. The first three cut a hook's output at about 10,000."""


class Call(NamedTuple):
    event: str
    client: str
    agent: str
    prompt: str = ""
    """For the event `reply`, the agent's reply."""
    typed: bool = False
    """A person typed the prompt, as far as the client tells."""
    slack_id: str = ""
    """Of that person, if the client knows."""
    session: str = ""
    again: bool = False
    """The reply has already been sent back, or the session is being resumed."""
    unchecked: bool = False
    """The client has no hook on its replies."""

    @property
    def stage(self) -> "Stage":
        """Cursor shows a reply to its hooks only once it is too late, and OpenClaw may not send one back."""
        if self.client == "cursor":
            return "posted"
        if self.again:
            return "redraft"
        return "offered" if self.client == "openclaw" else "draft"

    @property
    def sends_back(self) -> bool:
        return self.stage in ("draft", "offered")

    @property
    def room_for_limits(self) -> int:
        """Cursor does not wait for the hook at a session's start, so there the limits come with each prompt."""
        return ROOM["cursor"] * 3 // 4 if self.client == "cursor" else 0

    def request(self) -> "Request | None":
        """Find what the person asks to have remembered."""
        if not self.typed:
            return None
        from memory.grammar.remembering import find_request

        return find_request(self.prompt)


class Answer(NamedTuple):
    text: str = ""
    """For the model."""
    problems: Sequence[AnotadoError] = ()
    language: "Language | None" = "en"
    """In which to tell the person of a problem. None if they were told at start."""
    receipt: str = ""
    """For the person: what became of their request to remember."""
