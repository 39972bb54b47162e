"""What an agent's own model records. It saw the whole conversation, so it is a reader that needs no key."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from memory.changes.duplicate_deliveries import DuplicateDeliveries
from memory.errors import FileProblem, Refused
from memory.grammar.classifier import Classifier
from memory.intake.intake import Intake, Words
from memory.kinds import RULES, Kind
from memory.language.cleaning import clean, entry_text
from memory.language.text import excerpt, same_words
from memory.models import MCP_CLIENT, Action, Draft, Entry, Event, ModelWording, Outcome, Source
from memory.rights import Right, right_to_change
from memory.search.matcher import Matcher
from memory.storage.vault import Vault

_LONGEST_QUOTATION = 600
_MOST_KEYWORDS = 12


@dataclass(frozen=True)
class AgentNote:
    kind: Kind
    words: Words
    """The rule as the model puts it."""
    typed: str = ""
    """What the person typed."""
    keywords: tuple[str, ...] = ()
    repeats: str = ""
    """The id of the rule that it says again."""


@dataclass(frozen=True)
class Recorded:
    outcome: Outcome
    similar: Sequence[Entry] = ()
    """The rules that it may repeat or replace."""


@dataclass(frozen=True)
class OwnNotes:
    vault: Vault
    intake: Intake
    matcher: Matcher

    def record(self, note: AgentNote, source: Source) -> Recorded:
        draft = self._draft(note, source)
        source = source.model_copy(update={"client": MCP_CLIENT}) if note.typed else source
        if note.repeats:
            return Recorded(self._repeat(note.repeats, draft, source))
        outcome = self.intake.record(draft, source)
        if note.kind in RULES and not note.words.replaces and isinstance(outcome, Event):
            with suppress(FileProblem):  # it is saved, whatever the index does
                text, key = f"{note.words.text}\n{note.typed}", outcome.entry.key
                return Recorded(outcome, self.matcher.related(text, is_a_rule=True, besides=key).rules)
        return Recorded(outcome)

    def _draft(self, note: AgentNote, source: Source) -> Draft:
        """The person's words are the entry, and the model's are its gloss, as with the second reader."""
        draft = self.intake.draft(note.kind, note.words, source.by)
        keywords = tuple(excerpt(clean(word), 40) for word in note.keywords[:_MOST_KEYWORDS])
        if (typed := self._quotable(note)) and not self._stands_for_another(typed, draft.text):
            gloss = ModelWording(rule=entry_text(draft.text), keywords=keywords)
            return draft.model_copy(update={"text": typed, "gloss": gloss})
        return draft.model_copy(update={"gloss": ModelWording(keywords=keywords)}) if keywords else draft

    def _quotable(self, note: AgentNote) -> str:
        """Words that set or lift a limit must be the entry's own, where the rules on autonomy see them."""
        is_plain = note.kind in RULES and note.kind is not Kind.ESCALATION
        if not (is_plain and 0 < len(note.typed) <= _LONGEST_QUOTATION) or Classifier().may_grant(note.words.text):
            return ""
        reading = self.intake.read(note.typed)
        return "" if reading.bare or reading.refers_above else reading.content or note.typed.strip()

    def _stands_for_another(self, typed: str, rule: str) -> bool:
        """One message may hold two rules. The second is then kept in the model's words."""
        glosses = (each.meta.gloss for each in self._saying(typed) if each.unconfirmed)
        return any(gloss and gloss.rule and same_words(gloss.rule) != same_words(rule) for gloss in glosses)

    def _saying(self, text: str) -> list[Entry]:
        return [each for kind in RULES for each in self.vault.store.saying(text, kind)]

    def _repeat(self, name: str, draft: Draft, source: Source) -> Event:
        """If the agent has just saved these words as a note of their own, that note is merged away."""
        capture = self.intake.capture
        with self.vault.lock:
            rule, said = self.intake.changes.lookup.by_id(name, ()), capture.compose(draft, source)
            if rule.kind not in RULES:
                raise Refused("not_a_rule", id=rule.id)
            alike = self._saying(said.text)
            is_its_words = rule.key in (each.key for each in alike)
            if is_its_words and (echoed := DuplicateDeliveries(self.vault).settle(said, source)):
                return echoed
            event = capture.repeat(rule, replace(said, until=None), source)
            for own in alike:
                loses_a_limit = own.kind is Kind.ESCALATION and rule.kind is not Kind.ESCALATION
                if own.key != rule.key and right_to_change(source.by, own) is Right.SAVE and not loses_a_limit:
                    self.intake.curation.take_out(own, source, Action.MERGED, related=rule.key)
            return event
