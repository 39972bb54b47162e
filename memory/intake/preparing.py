"""Hold an ask against the vault before anything is decided: which entry it means, and what its form would show."""

from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

from memory.asks import Ask, EntryReference, ToAnswer, ToChange, ToList, ToSave
from memory.changes.amendments import amended, cleaned
from memory.changes.composing import compose
from memory.changes.fitting import columns_of
from memory.changes.lookup import Candidates, Lookup, MaySee
from memory.entries.wordings import inferred_rule
from memory.errors import Refused
from memory.formats.columns import fact, headline, purpose_of
from memory.formats.registers.standing import due_on
from memory.intake.intake import Intake
from memory.kinds import CANONICAL, OWNED
from memory.language.calendar import likelier_day
from memory.language.file_words import means, plain
from memory.models import GAP, Entry, Source
from memory.storage.vault import Vault


class Filled(NamedTuple):
    """What a form opens with."""

    text: str
    columns: dict[str, str]


@dataclass(frozen=True)
class Preparing:
    vault: Vault
    lookup: Lookup
    intake: Intake

    def is_exact(self, ask: Ask) -> bool:
        """Tell whether the grammar read a command whole, so that a model could add nothing."""
        match ask:
            case ToSave():
                return ask.explicit and ask.sure and not (ask.points or self.checked(ask).unread)
            case ToChange() if ask.meant.id and not ask.unread:
                with suppress(Refused):  # an unknown id is refused later, by name
                    return not self.for_entry(ask, self.lookup.by_id(ask.meant.id, ask.meant.kinds)).unread
            case ToChange():
                return False
            case ToList():
                return not (ask.unread or ask.subject)
            case ToAnswer():
                return ask.column is not None
        return True

    def candidates(self, ask: ToChange, may_see: MaySee | None = None) -> Candidates:
        """Find the entries that a change may be about."""
        if ask.meant.id:
            return Candidates([self.lookup.by_id(ask.meant.id, ask.meant.kinds)], certain=True)
        return self.lookup.by_words(ask.meant, closed=ask.amendment.step == "reopen", may_see=may_see)

    def for_entry(self, ask: ToChange, entry: Entry) -> ToChange:
        """Aim a change at one entry. A name that its register does not know, or an unlikely day, becomes unread."""
        fields, doubts = [], [ask.unread]
        if ask.guessed_owner and not self._owners_named(ask.guessed_owner):
            doubts.append(ask.guessed_owner)
        for name, value in ask.amendment.fields:
            likelier = self._likelier(ask, entry, name, value) if ask.by == "grammar" else ""
            fields.append((name, likelier or value))
            doubts.append(likelier and value)
        amendment = ask.amendment.model_copy(update={"fields": tuple(fields)})
        unread = ", ".join(dict.fromkeys(filter(None, doubts)))
        return ask.model_copy(update={"meant": EntryReference(entry.key), "amendment": amendment, "unread": unread})

    def checked(self, ask: ToSave) -> ToSave:
        """Doubt a register's new entry whose text names somebody who owns other rows, and who may own this one."""
        if ask.by != "grammar" or ask.unread or ask.kind not in OWNED:
            return ask
        _, comma, later = ask.words.replace("(", ",").replace(".", ",").partition(",")
        if comma and not any(purpose_of(word) == "owner" for word in plain(later).split()):
            for owner in self._owners_named(later)[:1]:
                return ask.model_copy(update={"unread": ask.words, "fields": (("owner", owner),)})
        return ask

    def new_entry_form(self, ask: ToSave, source: Source) -> Filled:
        """Return the text and the columns that `ask` would give a new entry."""
        words = "" if ask.points not in ("", "perhaps") else ask.words or ask.about.text
        if ask.kind not in CANONICAL:
            return Filled(words, {})
        entry = compose(self.vault, self.intake.draft(ToSave(kind=ask.kind, words=GAP), source.by), source)
        with suppress(Refused):
            entry = compose(
                self.vault, self.intake.draft(ask.model_copy(update={"words": words or GAP}), source.by), source
            )
            words = words and headline(entry)
        columns = columns_of(self.vault, entry).items()
        return Filled(words, {name: value for name, value in columns if not means(name, "field.status", "field.date")})

    def edit_form(self, entry: Entry, ask: ToChange | None = None, source: Source | None = None) -> Filled:
        """Return an entry's text and columns, with as much of `ask` applied as can be."""
        text = headline(entry) if entry.kind in CANONICAL else inferred_rule(entry) or entry.text
        if ask and source:
            with suppress(Refused):
                entry = amended(self.vault, entry, cleaned(ask.amendment, source.by), source.at.date())
        return Filled(ask.amendment.text or text if ask else text, columns_of(self.vault, entry))

    def _likelier(self, ask: ToChange, entry: Entry, column: str, value: str) -> str:
        """Return what was more likely meant than `value`: the owner that it misspells, or another day, or ""."""
        today = self.vault.clock.today()
        if purpose_of(column) == "owner" and value.islower() and not self._owners_named(value):
            return next(iter(get_close_matches(value.title(), self._owners(), n=1, cutoff=0.8)), "")
        was = (due_on(entry, today) or entry.until) if ask.postpones else None
        day = likelier_day(value, today, after=was) if purpose_of(column) in ("due", "until") else None
        return day.isoformat() if day else ""

    def _owners(self) -> list[str]:
        return list(dict.fromkeys(fact(entry, "owner") for entry in self.vault.store.entries(*CANONICAL)))

    def _owners_named(self, words: str) -> list[str]:
        said = plain(words).split()
        return [owner for owner in self._owners() if any(first in said for first in plain(owner).split()[:1])]
