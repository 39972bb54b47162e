"""Whom a rule is for."""

from typing import NamedTuple


class Audience(NamedTuple):
    """The slugs of the agent and the squad that a rule is for. Both are empty if it is for everybody."""

    agent: str
    squad: str

    def includes(self, agent: str, squad: str) -> bool:
        return self.squad == squad if self.squad else self.agent in ("", agent)
