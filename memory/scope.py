"""Where a rule holds: for which agent or squad, in which project, and for which person."""

from typing import NamedTuple


class Scope(NamedTuple):
    """Where a rule holds, or where an agent is working. A part that is empty stands for all.

    With an `agent`, `squad` only says which squad that agent is in. Without one, it stands for the squad's agents.
    """

    agent: str = ""
    squad: str = ""
    project: str = ""
    person: str = ""

    def covers(self, other: "Scope") -> bool:
        """Return whether a rule with this scope holds everywhere that one with `other` does."""
        return all(self._covers_each_part(other))

    def overlaps(self, other: "Scope") -> bool:
        """Return whether some agent, somewhere, may be given both a rule with this scope and one with `other`."""
        return all(map(max, self._covers_each_part(other), other._covers_each_part(self)))

    def reaches(self, listener: "Scope") -> bool:
        """Return whether a rule with this scope is given to `listener`.

        An agent that works in no one project gets every project's rules, but one that cannot tell who is typing gets
        nobody's personal ones. With no agent named, somebody is looking at the whole memory.
        """
        return self.overlaps(listener) and not (self.person and listener.agent and not listener.person)

    def joined(self, other: "Scope") -> "Scope":
        """Return the narrowest scope that covers both."""
        return Scope(*(ours if ours == theirs else "" for ours, theirs in zip(self, other, strict=True)))

    def _covers_each_part(self, other: "Scope") -> tuple[bool, bool, bool]:
        agents = self.agent == other.agent if self.agent else self.squad in ("", other.squad)
        return agents, self.project in ("", other.project), self.person in ("", other.person)


EVERYWHERE = Scope()
