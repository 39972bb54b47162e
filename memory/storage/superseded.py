"""Work out which decisions are superseded. It takes all the files, since one may supersede a decision in another."""

import datetime as dt
from collections.abc import Sequence
from dataclasses import replace
from posixpath import basename

from memory.formats import Document
from memory.formats.registers.succession import successions
from memory.formats.status_words import StatusWords
from memory.kinds import Kind
from memory.models import Language
from memory.storage.listing import Listing


class Superseded:
    """Marks as superseded, in memory only, each decision that another one plainly supersedes. No file is changed."""

    def __init__(self, documents: Sequence[Document], today: dt.date, language: Language) -> None:
        self.documents = documents
        self.today = today
        self.successions = successions([(e, _record_lines(each)) for each in documents for e in each.entries])
        words = StatusWords(Kind.DECISION, (), language)
        self.marked = {
            old.key: replace(old, status=words.replaced_by(new.label or basename(new.path).removesuffix(".md")))
            for old, new, is_certain in self.successions
            if is_certain
        }
        """The superseded decisions with their new status, by key."""
        paths = {entry.path for entry in self.marked.values()}
        self._listings = {
            each.entries[0].path: Listing([self.marked.get(entry.key, entry) for entry in each.entries], today)
            for each in documents
            if each.entries and each.entries[0].path in paths
        }

    def in_place_of(self, listing: Listing) -> Listing:
        return self._listings.get(listing.entries[0].path, listing) if listing.entries else listing


def _record_lines(document: Document) -> Sequence[str]:
    """Return all the lines of a record, which may name what it supersedes in any section. A log file gives none."""
    record = getattr(document, "record", None)
    return record.lines if record else ()
