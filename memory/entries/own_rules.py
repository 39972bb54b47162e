"""Find the rules that only one agent is given, and that could be given to all."""

from memory.entries.grants import is_a_grant
from memory.kinds import RULES, Kind
from memory.language.text import slug
from memory.models import Entry
from memory.storage.vault import Vault


def own_rules(vault: Vault, agent: str) -> list[Entry]:
    """List an agent's own rules, but not its decisions or its grants of autonomy, which are never widened in bulk."""
    rules = vault.store.active(*RULES).where(_could_be_for_all)
    return [
        rule for rule in rules if slug(rule.meta.agent) == slug(agent) and not any(vault.layout.owner_of(rule.path))
    ]


def missed_by(vault: Vault, newcomer: str) -> dict[str, int]:
    """Count each other agent's own rules. Return none if `newcomer` has any of its own, and so is not new."""
    counts = {agent: len(own_rules(vault, agent)) for agent in vault.scopes.agents()}
    return {} if own_rules(vault, newcomer) else {agent: count for agent, count in counts.items() if count}


def _could_be_for_all(entry: Entry) -> bool:
    is_unfit = entry.kind is Kind.AGENT_DECISION or entry.lacks_reason or entry.meta.origin
    return bool(entry.meta.agent) and not (is_unfit or is_a_grant(entry))
