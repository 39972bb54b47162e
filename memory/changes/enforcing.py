"""Turn a rule's checks on and off. Only an owner, or whoever has the terminal, may do so."""

from collections.abc import Iterable
from dataclasses import dataclass

from memory.changes.apply import Changes
from memory.changes.lookup import Lookup
from memory.changes.requests import SetChecks
from memory.check import Check
from memory.checks.types import MOST_CHECKS, remade
from memory.entries.checks import NEEDS_JUDGEMENT, checks_for, checks_of, is_enforceable, proposed_checks
from memory.errors import Refused
from memory.kinds import RULES
from memory.language.text import digest
from memory.models import Entry, Role, Source
from memory.reader.model_reader import ModelReader
from memory.rights import require_curator
from memory.storage.listing import is_in_force
from memory.storage.vault import Vault

_MOST_OFFERS_A_DAY = 10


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
        """Return the checks that a rule's words ask for. If they give none, ask the model, if one is set."""
        try:
            return checks_for(entry)
        except Refused as why:
            if not (self.reader.is_set and is_enforceable(entry)) or entry.about_a_person:
                raise
            refusal = why
        if (checks := self.reader.checks(entry)) is None:
            raise Refused("check_reader_gave_way")
        # Words that hold for only some replies may still be about an action.
        checks = tuple(each for each in checks if each.is_on_actions or refusal.key == NEEDS_JUDGEMENT)
        if not checks:
            raise refusal
        return checks

    def turn_on(self, name: str, source: Source, checks: Iterable[Check] = (), seen: str = "") -> Entry:
        """Turn on `checks` for a rule, or if none are given, those that it has or could have.

        `seen` is a digest of the text that was shown.
        """
        require_curator(source.by)
        entry = self._in_force(name)
        wanted = tuple(checks) or checks_of(entry) or self.propose(entry)
        sound = tuple(dict.fromkeys(map(remade, wanted)))
        if len(sound) > MOST_CHECKS:
            raise Refused("check_too_many", most=MOST_CHECKS, id=entry.id)
        return self.changes.apply_now(SetChecks(entry.key, sound, seen or digest(entry.text)), source).entry

    def add(self, name: str, source: Source, checks: Iterable[Check], seen: str = "") -> Entry:
        """Turn on `checks` beside those that the rule has."""
        return self.turn_on(name, source, (*checks_of(self.rule(name)), *checks), seen)

    def unoffered(self) -> list[Entry]:
        """List a few of the rules whose proposed checks had no receipt to stand on, and that no owner was sent."""
        offered, today = self.vault.topics.checks_offered.all(), self.vault.clock.today()
        rules = [
            each for each in self.vault.store.active(*RULES).where(_has_a_models_checks) if each.key not in offered
        ]
        learned = {each.became for each in self.vault.topics.suggestions.all().values()} if rules else set()
        unseen = [
            each for each in rules if each.key in learned or (each.sayings and each.sayings[0].by.role is Role.AGENT)
        ]
        return unseen[: max(0, _MOST_OFFERS_A_DAY - list(offered.values()).count(today))]

    def mark_offered(self, entry: Entry) -> None:
        self.vault.topics.checks_offered.put(entry.key, self.vault.clock.today())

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


def _has_a_models_checks(entry: Entry) -> bool:
    return bool(entry.meta.gloss and not entry.meta.enforced and proposed_checks(entry))
