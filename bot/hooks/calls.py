"""What a hook is asked and what it answers, whichever the client."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from memory.agents.delivery import Session
from memory.errors import AnotadoError
from memory.step import ToolCall
from memory.storage.git.worktrees import Checkout

if TYPE_CHECKING:
    from memory.grammar.remembering import RememberRequest
    from memory.kinds import Language

SECONDS = {
    "start": 25,  # a session starts
    "subagent": 25,  # so does one of its subagents
    "prompt": 12,  # a prompt waits for its rules, and may ask to have something remembered
    "hear": 60,  # a prompt is read for such a request alone
    "follow": 120,  # what was just saved is indexed and committed
    "tool": 12,  # a tool call waits to be checked
    "ran": 12,  # a command has run, which a check may want done before another
    "enforced": 12,  # OpenClaw asks whether any reply is to be checked
    "reply": 12,  # a reply is checked
    "stop": 12,  # Cursor asks whether its last reply is to be done again
    "end": 120,  # the session's note is filed
}
"""Every event, with the seconds after which its hook gives up."""


class HookOptions(NamedTuple):
    """A hook's command line. Installed hooks are never rewritten, so each of these must go on working."""

    event: str
    client: str
    agent: str = ""
    person: str = ""
    vault: str = ""
    url: str = ""
    """Of `anotado mcp --http`, in place of a vault."""
    state: str = ".anotado"
    within: str = ""
    """Do nothing while the client works in another folder."""
    part: str = ""
    """As in "2/3", where several hooks bring the opening."""
    detach: str = ""
    """Leave the work to a process of its own."""


class HookCall(NamedTuple):
    """One event, in the same shape for every client. A hook whose vault is elsewhere sends these fields over HTTP."""

    event: str
    client: str
    agent: str
    prompt: str = ""
    """The prompt; or, for the event `reply`, the agent's reply."""
    typed: bool = False
    """Whether a person typed the prompt, as far as the client tells."""
    slack_id: str = ""
    """That person's Slack id, if the client knows it."""
    session: str = ""
    again: bool = False
    """Whether the reply has already been sent back once, or the session is being resumed."""
    unchecked: bool = False
    """Whether the client started without a hook on its replies."""
    checkout: Checkout | None = None
    """The repository that the agent works in."""
    person: str = ""
    """The Slack id of the person whom it works for. Unlike `slack_id`, it gives no rights."""
    part: int = 1
    parts: int = 1
    compacting: bool = False
    is_a_brief: bool = False
    """Whether the prompt is for a subagent, which shares its session's id and not its context."""
    tool: ToolCall | None = None

    def session_in(self, repository: str, *, is_remote: bool = False) -> Session:
        name = "" if self.is_a_brief else self.session
        return Session(self.client, name, self.agent, repository, self.person, is_remote, self.client == "openclaw")

    def request(self) -> "RememberRequest | None":
        """Find what the person asks to have remembered."""
        if not self.typed:
            return None
        from memory.grammar.remembering import find_request

        return find_request(self.prompt)


class HookAnswer(NamedTuple):
    text: str = ""
    """What the model is told."""
    problems: Sequence[AnotadoError] = ()
    language: "Language | None" = "en"
    """The language in which to tell the person of a problem. None if they were told at the session's start."""
    receipt: str = ""
    """What the person is told of their request to remember."""
    is_a_question: bool = False
    """Before a tool call, whether `text` is put to the person. Otherwise any text stops the call."""
