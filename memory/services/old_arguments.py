"""Classes that take the arguments of an earlier release. Only `old_names.toml` refers to them."""

from typing import Any

from memory.services.agents import sessions
from memory.services.agents.chat import Chat
from memory.services.agents.checks import Checks
from memory.services.agents.in_force import InForce
from memory.services.agents.recall import Recall
from memory.services.entries.capture import Capture
from memory.services.entries.curation import Curation
from memory.services.intake import Intake
from memory.services.search.query import Search
from memory.services.upkeep import follow_up


class Sessions(sessions.Sessions):
    def __init__(self, vault: Any, notes: Any, capture: Any, active_context: Any) -> None:
        intake = Intake(vault, capture, Curation(vault, capture, Search(vault)))
        super().__init__(vault, notes, capture, active_context, intake)


class FollowUp(follow_up.FollowUp):
    def __init__(self, vault: Any, context: Any, look_alikes: Any, active_context: Any, commits: Any) -> None:
        older = Sessions(vault, vault.session_notes, Capture(vault), active_context)
        in_force = InForce(vault)
        recall, chat = Recall(vault, in_force, Checks(vault, in_force)), Chat(vault, older.intake, older)
        super().__init__(vault, context, look_alikes, active_context, commits, recall, chat)
