"""Reading entries from the memory's files, and splicing entries in, without disturbing a hand-written byte."""

from memory.kinds import FileShape, Kind
from memory.models import Entry, Language
from memory.rules.documents.base import Document
from memory.rules.documents.decoding import to_text
from memory.rules.documents.feedback.document import FeedbackDocument
from memory.rules.documents.status import is_closed, is_pending, is_retired, state_of

__all__ = ["Document", "is_a_record", "is_closed", "is_pending", "is_retired", "outline", "parse", "state_of"]


def parse(data: bytes, *, path: str, kind: Kind, language: Language, shape: FileShape = "list") -> Document:
    """Read a file. Words of every language are recognised; `language` is the one that we write in.

    With an empty `shape`, a file that looks like one entry is read as one.
    """
    if path.lower().endswith(".json"):
        return FeedbackDocument.parse(data, path, kind)
    # Imported late, so that a command which reads only JSON does not pay for a Markdown parser.
    from memory.rules.documents.markdown.document import MarkdownDocument

    if shape == "file" or (not shape and is_a_record(data, path)):
        from memory.rules.documents.records.document import RecordDocument

        return RecordDocument.parse(data, path, kind, language)
    return MarkdownDocument.parse(data, path, kind, language, shape="" if shape == "list" else shape)


def is_a_record(data: bytes, path: str) -> bool:
    """Whether a file looks like one entry. An empty one does, so that a retired record can come back."""
    from memory.rules.documents.records.reading import looks_like_a_record

    return not data or looks_like_a_record(to_text(data, path).splitlines(), path)


def outline(data: bytes, *, path: str) -> list[Entry]:
    """Every list item and paragraph of a note, each with the heading that it stands under."""
    from memory.rules.documents.markdown.document import MarkdownDocument

    return list(MarkdownDocument.parse(data, path, Kind.HANDOFF, "en", everything=True).entries)
