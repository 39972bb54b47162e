"""Classes that take the arguments of an earlier release. Only `old_names.toml` refers to them."""

from typing import Any

from memory.services.agents import sessions
from memory.services.entries.curation import Curation
from memory.services.intake import Intake
from memory.services.search.query import Search
from memory.services.upkeep import follow_up
from memory.wiring import Services


class Sessions(sessions.Sessions):
    def __init__(self, vault: Any, notes: Any, capture: Any, active_context: Any) -> None:
        intake = Intake(vault, capture, Curation(vault, capture, Search(vault)))
        super().__init__(vault, notes, capture, active_context, intake)


class FollowUp(follow_up.FollowUp):
    def __init__(self, vault: Any, context: Any, look_alikes: Any, active_context: Any, commits: Any) -> None:
        services = Services()
        services.vault = vault
        super().__init__(vault, context, look_alikes, active_context, commits, services.recall, services.chat)
