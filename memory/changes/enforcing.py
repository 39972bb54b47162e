"""Turn a rule's checks on and off. Only an owner, or whoever has the terminal, may do so."""

from collections.abc import Iterable
from dataclasses import dataclass

from memory.changes.apply import Changes
from memory.changes.lookup import Lookup
from memory.changes.requests import SetChecks
from memory.check import Check
from memory.checks.types import MOST_CHECKS, make_check
from memory.entries.checks import NEEDS_JUDGEMENT, checks_for, checks_of, is_enforceable
from memory.errors import Refused
from memory.language.text import digest
from memory.models import Entry, Source
from memory.reader.model_reader import ModelReader
from memory.rights import require_curator
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Enforcing:
    vault: Vault
    lookup: Lookup
    changes: Changes
    reader: ModelReader

    def rule(self, name: str) -> Entry:
        """Return the entry that holds the checks. For a promoted copy, that is its origin."""
        return self.lookup.by_id(name)

    def propose(self, entry: Entry) -> tuple[Check, ...]:
        """Return the checks that a rule's words ask for. If they are too vague, ask the model, if one is set."""
        try:
            return checks_for(entry)
        except Refused as why:
            if why.key != NEEDS_JUDGEMENT or not self.reader.is_set:
                raise
        if (checks := self.reader.checks(entry)) is None:
            raise Refused("check_reader_gave_way")
        if not checks:
            raise Refused(NEEDS_JUDGEMENT)
        return checks

    def turn_on(self, name: str, source: Source, checks: Iterable[Check] = (), seen: str = "") -> Entry:
        """Turn on `checks` for a rule, or if none are given, those that it has or could have.

        `seen` is a digest of the text that was shown.
        """
        require_curator(source.by)
        entry = self._in_force(name)
        wanted = tuple(checks) or checks_of(entry) or self.propose(entry)
        sound = tuple(dict.fromkeys(make_check(each.type, each.values, each.instead) for each in wanted[:MOST_CHECKS]))
        return self.changes.apply_now(SetChecks(entry.key, sound, seen or digest(entry.text)), source).entry

    def turn_off(self, name: str, source: Source) -> Entry:
        require_curator(source.by)
        return self.changes.apply_now(SetChecks(self.rule(name).key, ()), source).entry

    def _in_force(self, name: str) -> Entry:
        entry = self.rule(name)
        if self.vault.layout.is_teams(entry.path):
            raise Refused("check_shared", id=entry.id)
        if not is_enforceable(entry):
            raise Refused("check_not_a_rule", id=entry.id)
        if not is_in_force(entry, self.vault.clock.today()):
            raise Refused("check_not_in_force", id=entry.id)
        return entry
