"""Word a new status the way that its register already does."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from memory.formats.status import State, is_pending, state_of
from memory.kinds import Kind
from memory.language.file_words import language_of_status, opens_with, plain, status_word, word
from memory.models import Entry, Language


@dataclass(frozen=True)
class StatusWords:
    kind: Kind
    entries: Sequence[Entry]
    usual_language: Language

    def word_for(self, state: State, said: str = "") -> str:
        """Return the word for `state`: the file's closest to what was `said`, or its commonest, or else a default."""
        own = [status for status in self._plain_statuses if self._is(status, state)]
        if state == "open":
            own.sort(key=lambda status: not opens_with(status, "status.active"))
        alike = (status for status in own if said and plain(status)[:5] == plain(said)[:5])
        if found := next(alike, None) or next(iter(own), None):
            return found
        fits = said and self._is(said, state) and language_of_status(said, self._language) == self._language
        return in_the_case_of(self._sample, said.lower() if fits else status_word(state, self.kind, self._language))

    def spelled(self, status: str) -> str:
        """Return a status that somebody typed, spelled as the file already spells it."""
        same = (each for each in self._plain_statuses if plain(each) == plain(status))
        return next(same, None) or in_the_case_of(self._sample, status)

    def replaced_by(self, label: str) -> str:
        status = self.word_for("superseded")
        return word("replaced_by", self._language).format(status=status, id=label) if label else status

    def replacing(self, status: str, label: str) -> str:
        return f"{status or self.word_for('open')}, {word('replaces', self._language).format(id=label)}"

    @cached_property
    def _plain_statuses(self) -> list[str]:
        """The file's statuses, commonest first, without those that say more than a state ("mitigated on 3 May")."""
        written = Counter(entry.status for entry in self.entries if entry.status)
        struck = word("struck", self.usual_language)
        return [status for status, _ in written.most_common() if status != struck and _is_bare(status)]

    @property
    def _sample(self) -> str:
        return next(iter(self._plain_statuses), "")

    @property
    def _language(self) -> Language:
        return language_of_status(self._sample, self.usual_language)

    def _is(self, status: str, state: State) -> bool:
        entry = Entry("", self.kind, "", status=status)
        return state_of(entry) == state and not is_pending(entry)


def in_the_case_of(like: str, status: str) -> str:
    letters = "".join(filter(str.isalpha, like))
    return status.upper() if letters.isupper() else status[:1].upper() + status[1:] if letters[:1].isupper() else status


def _is_bare(status: str) -> bool:
    return len(plain(status).split()) <= 2 and not any(mark.isdigit() or mark in ",;(" for mark in status)
