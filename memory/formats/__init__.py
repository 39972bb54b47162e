"""Read entries from the memory's files, and splice entries in, without disturbing a hand-written byte."""

from dataclasses import replace

from memory.formats.base import Document
from memory.formats.feedback.document import FeedbackDocument
from memory.formats.status import is_closed, is_pending, is_retired, state_of
from memory.kinds import MAY_BE_ONE_ENTRY, FileShape, Kind
from memory.models import Entry, Language

__all__ = ["Document", "is_closed", "is_pending", "is_retired", "outline", "parse", "state_of"]


def parse(data: bytes, *, path: str, kind: Kind, language: Language, shape: FileShape = "list") -> Document:
    """Parse a file of entries. Words of every language are recognised; `language` is the one that we write in.

    With an empty `shape`, a file that looks like one entry is read as one.
    """
    if path.lower().endswith(".json"):
        return FeedbackDocument.parse(data, path, kind)
    # Imported late, so that a command which reads only JSON does not pay for a Markdown parser.
    from memory.formats.markdown.document import MarkdownDocument

    if shape not in MAY_BE_ONE_ENTRY:
        return MarkdownDocument.parse(data, path, kind, language, shape="" if shape == "list" else shape)
    from memory.formats.records.document import RecordDocument
    from memory.formats.records.parsing import looks_like_a_record

    whole = RecordDocument.parse(data, path, kind, language)
    # Read an empty file as a record, so that a retired record can be restored into it.
    if shape == "file" or not data or looks_like_a_record(whole.record.lines, path):
        return whole
    if shape == "record":
        return whole if whole.belongs_in_a_register else replace(whole, entries=())
    listed = MarkdownDocument.parse(data, path, kind, language)
    return whole if whole.record.says_one_thing and not listed.entries else listed


def outline(data: bytes, *, path: str) -> list[Entry]:
    """Return every list item and paragraph of a note as an entry, with the heading above it as its section."""
    from memory.formats.markdown.document import MarkdownDocument

    return list(MarkdownDocument.parse(data, path, Kind.HANDOFF, "en", everything=True).entries)
