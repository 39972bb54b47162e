"""Decide when an entry needs an owner's approval because it may widen what an agent does alone."""

from memory.entries.grants import is_a_grant
from memory.grammar.classifier import Classifier
from memory.kinds import Kind, Verdict
from memory.models import Entry, Role


def may_widen(entry: Entry, role: Role) -> bool:
    """Return whether `entry`, written by somebody in this `role`, may give an agent more autonomy.

    An entry of any kind may. An agent's escalation is assumed to, unless it is plainly a limit.
    """
    classifier = Classifier()  # without a team's own phrases, which could hide a grant
    if role in (Role.TERMINAL, Role.AGENT) and is_a_grant(entry):
        return True
    if role is Role.TERMINAL:
        return classifier.read_as(Kind.ESCALATION, entry.text).verdict is Verdict.AUTHORIZE
    if role is not Role.AGENT:
        return False
    return not classifier.only_limits(entry.text) if entry.kind is Kind.ESCALATION else classifier.may_grant(entry.text)
