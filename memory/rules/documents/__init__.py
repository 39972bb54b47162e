"""Reading entries from the memory's files, and splicing entries in, without disturbing a hand-written byte."""

from memory.kinds import Kind
from memory.models import Entry, Language
from memory.rules.documents.base import Document
from memory.rules.documents.feedback.document import FeedbackDocument
from memory.rules.documents.status import is_closed, is_pending, is_retired, state_of

__all__ = ["Document", "is_closed", "is_pending", "is_retired", "outline", "parse", "state_of"]


def parse(data: bytes, *, path: str, kind: Kind, language: Language) -> Document:
    """Read a file. Words of every language are recognised; `language` is the one that we write in."""
    if path.lower().endswith(".json"):
        return FeedbackDocument.parse(data, path, kind)
    # Imported late, so that a command which reads only JSON does not pay for a Markdown parser.
    from memory.rules.documents.markdown.document import MarkdownDocument

    return MarkdownDocument.parse(data, path, kind, language)


def outline(data: bytes, *, path: str) -> list[Entry]:
    """Every list item and paragraph of a note, each with the heading that it stands under."""
    from memory.rules.documents.markdown.document import MarkdownDocument

    return list(MarkdownDocument.parse(data, path, Kind.HANDOFF, "en", everything=True).entries)
