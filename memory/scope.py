"""Whom a rule is for."""

from typing import NamedTuple


class Audience(NamedTuple):
    """As slugs. Both are empty for a rule that is everybody's."""

    agent: str
    squad: str

    def includes(self, agent: str, squad: str) -> bool:
        return self.squad == squad if self.squad else self.agent in ("", agent)
