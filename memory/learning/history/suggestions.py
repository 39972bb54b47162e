"""List the suggestions that wait, and carry out an owner's answer to one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from memory.changes.apply import Changes
from memory.changes.requests import SaidBefore, Save, TakeBack, Undo, part_of
from memory.errors import Refused
from memory.findings import Finding
from memory.formats.columns import headline
from memory.grammar.classifier import Classifier
from memory.kinds import Kind, Verdict
from memory.language.cleaning import entry_text
from memory.language.secrets import mask
from memory.language.text import digest
from memory.learning.history.suggesting import draft_of
from memory.models import Entry, Proposal, Source, Suggestion
from memory.models.suggestions import fit_for_bulk
from memory.rights import require_curator
from memory.search.shown import without_secrets
from memory.storage.git.worktrees import checkout_at
from memory.storage.vault import Vault

AT_A_TIME = 10
_MOST_SAYINGS = 25
"""The most quotations that go into the vault with a rule: the latest."""
_UNDO_DAYS = 30


class Standing(NamedTuple):
    outcome: Literal["waiting", "dismissed", "counted", "saved", "proposed", "gone"]
    text: str
    """Once it is kept, its entry's as that now stands."""
    beside: Entry | Suggestion | None = None
    """The entry in force, or the later suggestion, that it may contradict."""


@dataclass(frozen=True)
class Suggestions:
    vault: Vault
    changes: Changes

    def waiting(self) -> list[Suggestion]:
        """List them, most repeated first. One whose rule is no longer in force has nothing left to count for."""
        waiting = [each for each in self.vault.topics.suggestions.all().values() if each.state == "waiting"]
        in_force = {entry.key for entry in self.vault.store.active().with_keys([each.repeats for each in waiting])}
        waiting = [each for each in waiting if not each.repeats or each.repeats in in_force]
        return sorted(waiting, key=lambda each: (-each.count, -each.quotes[-1].at.timestamp(), each.id))

    def find(self, name: str) -> Suggestion | None:
        return self.vault.topics.suggestions.get(f"S-{name.lower().removeprefix('s-')}")

    def get(self, name: str) -> Suggestion:
        if (suggestion := self.find(name)) is None:
            raise Refused("unknown_suggestion", id=name[:40])
        return suggestion

    def standing(self, suggestion: Suggestion) -> Standing:
        if suggestion.state != "kept":
            return Standing(suggestion.state, suggestion.text, self._beside(suggestion))
        if entry := self.vault.store.get(suggestion.became):
            return Standing("counted" if suggestion.repeats else "saved", mask(headline(entry))[0])
        proposal = self.vault.proposals.get(suggestion.became)
        return Standing("proposed" if proposal and proposal.state == "open" else "gone", suggestion.text)

    def stamp(self) -> object:
        """Return a value that differs once any process has answered a suggestion, or ended a run."""
        return self.vault.topics.last_answer.get(), self.vault.topics.has_news.get()

    def keep(self, name: str, source: Source, *, text: str = "", instead: bool = False) -> Suggestion:
        """Save it, or count it for its rule. `text` is in place of its own, and `instead` replaces the one beside it.

        Whoever asks has their usual rights, so a register's entry, or a grant at the terminal, is only proposed.
        """
        with self.vault.lock:
            if (suggestion := self._undecided(name, source)).decided:
                return suggestion
            if suggestion.repeats:
                for said in self._sayings(suggestion, source):
                    self.changes.apply(SaidBefore(suggestion.repeats), said)
                return self._decide(suggestion, source, state="kept", became=suggestion.repeats)
            suggestion = _in_other_words(suggestion, text) if text else suggestion
            old = self._beside(suggestion) if instead else None
            draft = draft_of(suggestion).model_copy(update={"replaces": old.key if isinstance(old, Entry) else ""})
            *earlier, last = self._sayings(suggestion, source)
            last = last.model_copy(update={"project": self._project(suggestion)})
            outcome = self.changes.apply(
                Save(draft, said=last, said_before=tuple(earlier)), part_of(source, suggestion.id)
            )
            became = outcome.id if isinstance(outcome, Proposal) else outcome.entry.key
            return self._decide(suggestion, source, state="kept", became=became)

    def keep_all(self, names: list[str], source: Source) -> list[Suggestion]:
        """Keep those that still wait, except any that may be a grant or may contradict a rule."""
        require_curator(source.by)
        return [self.keep(name, source) for name in fit_for_bulk([each for each in self.waiting() if each.id in names])]

    def dismiss(self, name: str, source: Source) -> Suggestion:
        with self.vault.lock:
            return self._decide(self._undecided(name, source), source, state="dismissed")

    def undo(self, name: str, source: Source) -> Suggestion:
        """Take an answer back, so that the suggestion waits again."""
        require_curator(source.by)
        with self.vault.lock:
            suggestion = self.get(name)
            if not suggestion.decided:
                return suggestion
            if not suggestion.quotes[0].words:
                raise Refused("list_expired")
            if suggestion.state == "kept" and suggestion.repeats:
                for said in self._sayings(suggestion, suggestion.decided):
                    self.changes.apply(TakeBack(suggestion.repeats, said.ref), part_of(source, said.ref))
            elif suggestion.state == "kept":
                self.changes.apply(Undo(part_of(suggestion.decided, suggestion.id).ref), source)
            return self._decide(suggestion, source, state="waiting", became="", decided=None)

    def announce(self) -> None:
        """Let the bot send the owners what is new. It waits for this, so that a run's most repeated come first."""
        self.vault.topics.has_news.set(True)

    def news(self) -> list[Suggestion] | None:
        """List those that the owners have not been sent, or return None if nothing has been announced."""
        return [each for each in self.waiting() if not each.was_offered] if self.vault.topics.has_news.get() else None

    def mark_offered(self, suggestions: list[Suggestion]) -> None:
        with self.vault.lock:
            for each in filter(None, (self.find(offered.id) for offered in suggestions)):
                self.vault.topics.suggestions.put(each.id, each.model_copy(update={"was_offered": True}))
            self.vault.topics.has_news.set(False)

    def forget_old_quotes(self) -> None:
        """Drop the quoted words of those that were answered long ago. Their own text keeps them from coming back."""
        for each in self.vault.topics.suggestions.all().values():
            if each.decided and each.quotes[0].words and self.vault.clock.days_since(each.decided.at) > _UNDO_DAYS:
                quotes = tuple(quote.model_copy(update={"words": "", "link": ""}) for quote in each.quotes)
                self.vault.topics.suggestions.put(each.id, each.model_copy(update={"quotes": quotes}))

    def findings(self) -> Iterator[Finding]:
        if count := len(self.waiting()):
            yield Finding("info", "suggestions_waiting", {"count": count})

    def _beside(self, suggestion: Suggestion) -> Entry | Suggestion | None:
        later = self.find(suggestion.beside) if suggestion.beside else None
        if later and later.state != "kept":
            return later if later.state == "waiting" else None
        key = later.became if later else suggestion.beside
        return next(map(without_secrets, self.vault.store.active().with_keys([key])), None) if key else None

    def _undecided(self, name: str, source: Source) -> Suggestion:
        """Return the suggestion, unless somebody has answered it. The same request may come twice."""
        require_curator(source.by)
        suggestion = self.get(name)
        if suggestion.decided and suggestion.decided.ref != source.ref:
            raise Refused("already_answered")
        return suggestion

    def _decide(self, suggestion: Suggestion, source: Source, **changes: object) -> Suggestion:
        suggestion = suggestion.model_copy(update={"decided": source} | changes)
        self.vault.topics.suggestions.put(suggestion.id, suggestion)
        self.vault.topics.last_answer.set(digest(source.ref, suggestion.id))
        return suggestion

    def _sayings(self, suggestion: Suggestion, answer: Source) -> list[Source]:
        """Return the quotations as an entry keeps them. A transcript's path means nothing on another machine."""
        return [
            quote.model_copy(
                update={
                    "ref": digest(answer.ref, suggestion.id, quote.ref, length=16),
                    "words": "" if quote.words == suggestion.text else quote.words,
                    "link": "" if quote.client else quote.link,
                }
            )
            for quote in suggestion.quotes[-_MOST_SAYINGS:]
        ]

    def _project(self, suggestion: Suggestion) -> str:
        """Return its project. A repository that is not connected is noted now, so that it has this name once it is."""
        scopes, folder = self.vault.scopes, suggestion.folder
        if suggestion.project and folder and suggestion.project == scopes.project_at(folder):
            scopes.repositories.add(checkout_at(folder, folder))
        return suggestion.project


def _in_other_words(suggestion: Suggestion, text: str) -> Suggestion:
    """Reword it. Words that an owner has changed are a grant only if they read as one."""
    if (text := entry_text(text)) == suggestion.text:
        return suggestion
    grants = Classifier().read_as(Kind.ESCALATION, text).verdict is Verdict.AUTHORIZE
    still_may = suggestion.is_a_grant and not Classifier().only_limits(text)
    return suggestion.model_copy(update={"text": text, "is_a_grant": grants or still_may})
