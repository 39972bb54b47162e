"""Record the notes that an agent's own model writes. It saw the whole conversation, and needs no API key of ours."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from memory.asks import ToSave
from memory.changes.apply import Changes
from memory.changes.requests import Repeat
from memory.check import Check
from memory.errors import FileProblem
from memory.grammar.classifier import Classifier
from memory.intake.intake import Intake, require_no_doubt
from memory.kinds import RULES, Kind
from memory.language.cleaning import clean, entry_text
from memory.language.text import excerpt, same_words
from memory.models import MCP_CLIENT, Draft, Entry, Event, ModelWording, Outcome, Source
from memory.search.matcher import Matcher
from memory.storage.vault import Vault

_LONGEST_QUOTATION = 600
_MOST_KEYWORDS = 12


@dataclass(frozen=True)
class AgentNote:
    ask: ToSave
    """The rule as the model puts it."""
    typed: str = ""
    """What the person typed."""
    keywords: tuple[str, ...] = ()
    repeats: str = ""
    """The id of the rule that it says again."""
    checks: tuple[Check, ...] = ()


@dataclass(frozen=True)
class Recorded:
    outcome: Outcome
    similar: Sequence[Entry] = ()
    """The rules that it may repeat or replace."""


@dataclass(frozen=True)
class OwnNotes:
    vault: Vault
    intake: Intake
    changes: Changes
    matcher: Matcher

    def record(self, note: AgentNote, source: Source) -> Recorded:
        require_no_doubt(note.ask)
        draft = self._draft(note, source)
        source = source.model_copy(update={"client": MCP_CLIENT}) if note.typed else source
        if note.repeats:
            return Recorded(self.changes.apply(Repeat(note.repeats, draft), source))
        outcome = self.intake.record(draft, source)
        if note.ask.kind in RULES and not note.ask.rule and isinstance(outcome, Event):
            with suppress(FileProblem):  # it is saved, whatever the index does
                text, key = f"{note.ask.words}\n{note.typed}", outcome.entry.key
                scope = self.vault.scopes.listener(source.by.name, source.project, source.typist)
                return Recorded(outcome, self.matcher.related(text, scope=scope, is_a_rule=True, besides=key).rules)
        return Recorded(outcome)

    def _draft(self, note: AgentNote, source: Source) -> Draft:
        """Draft the person's words as the entry, with the model's wording beside them."""
        draft = self.intake.draft(note.ask, source.by)
        keywords = tuple(excerpt(clean(word), 40) for word in note.keywords[:_MOST_KEYWORDS])
        checks = note.checks if note.ask.kind in RULES else ()
        if (typed := self._quotable(note)) and not self._stands_for_another(typed, draft.text):
            gloss = ModelWording(rule=entry_text(draft.text), keywords=keywords, checks=checks)
            return draft.model_copy(update={"text": typed, "gloss": gloss})
        gloss = ModelWording(keywords=keywords, checks=checks)
        return draft.model_copy(update={"gloss": gloss}) if keywords or checks else draft

    def _quotable(self, note: AgentNote) -> str:
        """Return what the person typed, unless the rule sets or lifts a limit: those words must be the entry's own."""
        is_plain = note.ask.kind in RULES and note.ask.kind is not Kind.ESCALATION
        if not (is_plain and 0 < len(note.typed) <= _LONGEST_QUOTATION) or Classifier().may_grant(note.ask.words):
            return ""
        reading = self.intake.read(note.typed)
        return "" if reading.bare or reading.refers_above else reading.content or note.typed.strip()

    def _stands_for_another(self, typed: str, rule: str) -> bool:
        """Tell whether the typed message is already saved for another rule.

        If so, the caller keeps this rule in the model's words.
        """
        glosses = (each.meta.gloss for each in self._saying(typed) if each.unconfirmed)
        return any(gloss and gloss.rule and same_words(gloss.rule) != same_words(rule) for gloss in glosses)

    def _saying(self, text: str) -> list[Entry]:
        return [each for kind in RULES for each in self.vault.store.with_same_words(text, kind)]
