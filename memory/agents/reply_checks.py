"""Check an agent's replies against the enforced rules: a draft before it is shown, or a message once it is posted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from memory.agents.slips import (
    Enforced,
    ReplyResult,
    Slip,
    commands_run,
    count_draft,
    message_for_agent,
    on_replies,
    rules_for,
    slips_in,
)
from memory.check import Check, Stage, require_checkable
from memory.checks.describing import describe_check
from memory.checks.types import TYPES
from memory.entries.checks import checks_of, has_lapsed, was_enforced
from memory.entries.grants import is_upcoming
from memory.errors import AnotadoError, collecting
from memory.findings import Finding
from memory.kinds import RULES
from memory.language.text import excerpt
from memory.models import Entry
from memory.scope import EVERYWHERE, Scope
from memory.storage.vault import Vault

_LONGEST_RULE = 300


@dataclass(frozen=True)
class ReplyChecks:
    vault: Vault

    def enforced(self, listener: Scope = EVERYWHERE) -> list[Enforced]:
        """Return the rules in force that have a check on replies and reach `listener`."""
        return on_replies(rules_for(self._in_force(), listener))

    def for_the_hooks(self) -> list[Enforced]:
        """Return every rule in force that has a check. Those of a file that is broken now stay as they last were."""
        rules, broken = self._in_force(), tuple(each.path for each in self.vault.store.problems(*RULES))
        readable = {entry.key for entry in self.vault.store.entries(*RULES)} if broken else set()
        before = map(Enforced.from_json, self.vault.rule_index.last_enforced() if broken else ())
        return rules + [rule for rule in before if rule.path.startswith(broken) and rule.key not in readable]

    def are_any(self) -> bool:
        return any(check.is_run_on_replies for entry in self._ever_enforced() for check in checks_of(entry))

    def of_draft(
        self, text: str, listener: Scope = EVERYWHERE, stage: Stage | None = None, session: str = ""
    ) -> ReplyResult:
        """Check a draft reply, and count the result.

        With no `stage`, somebody is only trying it, so it is not counted.
        """
        require_checkable(text)
        rules, problems = self.enforced(listener), list[AnotadoError](self.vault.store.problems(*RULES))
        slips = slips_in(text, rules, commands_run(self.vault.layout.state, session, rules))
        with collecting(problems):
            if rules and stage:
                count_draft(self.vault.state_folder(), text, slips, stage, session, self.vault.clock)
        return ReplyResult(slips, message_for_agent(slips, self.vault.words("check.sending_back")), problems)

    def take_slips(self, session: str) -> str:
        """Return the text that tells the agent which rules its last posted reply broke, and then forget them.

        The text is empty if the reply broke none.
        """
        keys = self.vault.hook_marks.slips_left(session)
        self.vault.hook_marks.leave_slips(session, [])
        slips = [Slip(rule.key, rule.text, [], []) for rule in self.enforced() if rule.key in keys]
        return message_for_agent(slips, self.vault.words("check.sending_back"))

    def of_message(self, name: str, text: str, listener: Scope, at: float, link: str) -> None:
        """Check a posted message and record the result, replacing any from before an edit.

        An empty `text` means that the message was deleted, and it then no longer counts.
        """
        require_checkable(text)
        if not text.strip():
            self.vault.check_results.forget(name)
        elif rules := [rule for rule in self.enforced(listener) if rule.since <= at]:
            self.vault.check_results.record(name, "posted", [slip.key for slip in slips_in(text, rules)], at, link)

    def entries(self, slips: Sequence[Slip]) -> list[tuple[Entry, Slip]]:
        by_key = {entry.key: entry for entry in self._ever_enforced()}
        return [(by_key[slip.key], slip) for slip in slips if slip.key in by_key]

    def findings(self) -> Iterator[Finding]:
        if lapsed := tuple(filter(has_lapsed, self._ever_enforced())):
            yield Finding("info", "checks_lapsed", {"count": len(lapsed)}, entries=lapsed, news=False)

    def _in_force(self) -> list[Enforced]:
        rules, today = [], self.vault.clock.today()
        for entry in self._ever_enforced():
            worded = [(check, self._describe(check)) for check in checks_of(entry)]
            if worded and entry.meta.enforced and not is_upcoming(entry, today):
                text, since = excerpt(entry.text, _LONGEST_RULE), entry.meta.enforced.since.timestamp()
                rules.append(Enforced(entry.key, text, self.vault.scopes.of(entry), since, worded, entry.path))
        return rules

    def _ever_enforced(self) -> list[Entry]:
        """Return the rules that have ever been enforced.

        The team's are left out, as another vault's owner can edit them.
        """
        entries = self.vault.store.active(*RULES).where(was_enforced)
        return [entry for entry in entries if not self.vault.layout.is_teams(entry.path)]

    def _describe(self, check: Check) -> str:
        words = self.vault.words
        frame = "of_an_agent" if check.is_on_actions else TYPES[check.type].they_are
        return words(f"check.{frame}", check=describe_check(words, check))
