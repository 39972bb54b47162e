"""Find out where the agent that calls a tool is working, and for whom."""

from collections.abc import Mapping
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path

from pydantic import TypeAdapter

from bot.hooks.remote import PLACE_HEADER
from memory.models import ALL, Source
from memory.scope import Scope
from memory.storage.git.worktrees import Checkout
from memory.workspace import Workspace

HEADERS: ContextVar[Mapping[str, str] | None] = ContextVar("headers", default=None)
"""Those of the HTTP request that is being answered."""
_PLACE = TypeAdapter(tuple[Checkout | None, str])


@dataclass(frozen=True)
class Caller:
    """What the server was started with. Over HTTP, a connection's own header says more."""

    workspace: Workspace
    agent: str
    folder: Path | None = None
    person: str = ""

    def name(self, agent: str = "") -> str:
        """Return the name under which a call is recorded. Whoever calls a tool is an agent, even one with no name."""
        return self.workspace.sessions.agent(agent or self.agent).name

    def listener(self, agent: str, project: str = "") -> Scope:
        scopes, (here, person) = self.workspace.scopes, self._place()
        named = project and project != ALL and scopes.project_named(project)
        return scopes.listener(agent or self.agent, named or ("" if project else here), person)

    def request(self, agent: str) -> Source:
        return self.workspace.request_by(self.workspace.sessions.agent(agent or self.agent), *self._place())

    def project(self) -> str:
        return self._place()[0]

    def _place(self) -> tuple[str, str]:
        scopes = self.workspace.scopes
        with suppress(KeyError, ValueError):
            checkout, person = _PLACE.validate_json((HEADERS.get() or {})[PLACE_HEADER])
            return scopes.project(self.workspace.briefing.add_repository(checkout)), person
        return scopes.project_in(self.folder) if self.folder else "", self.person
