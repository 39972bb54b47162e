"""Write an entry's first line in the style of another entry's."""

import re
from collections.abc import Iterable
from itertools import chain

from memory.formats.markdown.headline import TIME, Headline, HeadlinePiece, PieceRole, read_headline
from memory.formats.markdown.inline import spellings
from memory.formats.markdown.parsing import EntryForm, left_in_words
from memory.kinds import Kind

_HEAD_DEFAULTS = (
    HeadlinePiece("done", "[", "", "] "),
    HeadlinePiece("mark", "", "", " "),
    HeadlinePiece("label", "", "", " — "),
)
_TAIL_DEFAULTS = (HeadlinePiece("status", " (status: ", "", ")"), HeadlinePiece("date", " (", "", ")"))


def compose(
    text: str,
    values: dict[PieceRole, str],
    like: Headline | None,
    form: EntryForm,
    kind: Kind,
    *,
    rewrite: bool = False,
) -> str:
    """Return a line, styled after `like`, that reads back as `text` and `values`.

    With `rewrite`, `like` is the earlier version of this same line.
    """
    head, tail = _pieces(values, like)
    if not rewrite:
        # Do not copy the other entry's time of day.
        head = [piece._replace(after=re.sub(TIME, "", piece.after)) for piece in head]
    ending = "".join(map(str, tail))
    candidates: Iterable[str] = (
        _without_unpaired_bold("".join(map(str, head))) + spelling + ending
        for spelling in spellings(text, cell=bool(form.columns))
    )
    if like and rewrite:
        candidates = chain(["".join(map(str, head)) + like.raw + ending], candidates)
    line = ""
    for line in candidates:
        read = read_headline(line, kind, left_in_words(form))
        if read.text == text and read.values == values and not read.struck:
            return line
    # If an id or a status cannot be told apart from the words, leave it out. Our comment will store it.
    for role in ("status", "label"):
        if role in values:
            rest = {other: value for other, value in values.items() if other != role}
            return compose(text, rest, like, form, kind, rewrite=rewrite)
    return compose(text, values, None, form, kind) if like else line


def _pieces(values: dict[PieceRole, str], like: Headline | None) -> tuple[list[HeadlinePiece], list[HeadlinePiece]]:
    head, tail = (list(like.head), list(like.tail)) if like else ([], [])
    present = like.values if like else {}
    for default in _HEAD_DEFAULTS:
        if default.role not in present:
            head.insert(0 if default.role == "done" else len(head), default)
    tail = [default for default in _TAIL_DEFAULTS if default.role not in present] + tail
    return _filled(head, values), _filled(tail, values)


def _filled(pieces: list[HeadlinePiece], values: dict[PieceRole, str]) -> list[HeadlinePiece]:
    return [piece._replace(value=values[piece.role]) for piece in pieces if piece.role in values]


def _without_unpaired_bold(head: str) -> str:
    """Remove an unpaired "**" from `head`. In the line that it was copied from, the words closed that bold."""
    return head.replace("**", "", 1) if head.count("**") % 2 else head
