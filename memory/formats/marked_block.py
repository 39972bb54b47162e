"""Read and write a generated block inside a person's file. Its opening marker has a digest, which reveals edits."""

import re
from dataclasses import dataclass

from memory.errors import FileProblem
from memory.formats.decoding import decode, line_at, line_end
from memory.formats.markdown.inline import escape
from memory.language.text import digest

_BEGIN = re.compile(r"<!-- anotado:begin (?P<name>[\w-]+)(?: (?P<digest>\w+))? -->")
_END = "<!-- anotado:end -->"
BLOCK = re.compile(rf"{_BEGIN.pattern}(?:(?!<!-- anotado:begin ).)*?{_END}", re.DOTALL)
_OUR_COMMENT = re.compile(r" ?<!-- anotado[ :].*?-->")
MARKER_CHARACTERS = 100
"""An upper bound on the length of the two markers and the blank lines around them."""


@dataclass(frozen=True)
class MarkedBlock:
    """A file's text around and inside the block."""

    before: str
    body: str | None
    after: str
    edited: bool = False

    @property
    def outside(self) -> str:
        return self.before + self.after


def find_block(text: str, name: str, path: str) -> MarkedBlock:
    begin = next((found for found in _BEGIN.finditer(text) if found["name"] == name), None)
    if begin is None:
        return MarkedBlock(text, None, "")
    end, following = text.find(_END, begin.end()), _BEGIN.search(text, begin.end())
    if end < 0 or (following and following.start() < end):
        raise FileProblem("open_block", path=path, line=line_at(text, begin.start()))
    body = "\n".join(re.split("\r\n?|\n", text[begin.end() : end])).strip()
    return MarkedBlock(
        text[: begin.start()], body, text[end + len(_END) :], bool(body) and begin["digest"] != _digest(body)
    )


def put_block(data: bytes, name: str, body: str, path: str) -> tuple[bytes, MarkedBlock]:
    """Set the body of the block `name`, appending the block if needed. Return the new bytes and the old block."""
    decoded = decode(data, path)
    old, newline, body = find_block(decoded.text, name, path), line_end(decoded.text), body.strip()
    if old.body == body and not old.edited:
        return data, old
    block = f"<!-- anotado:begin {name} {_digest(body)} -->\n\n{body}\n\n{_END}"
    if old.body is None:
        return appended(data, block, path), old
    return decoded.bom + (old.before + block.replace("\n", newline) + old.after).encode(), old


def appended(data: bytes, text: str, path: str) -> bytes:
    """Append `text` to `data` as a paragraph of its own, using the file's line ends."""
    decoded = decode(data, path)
    before, newline = decoded.text, line_end(decoded.text)
    gap = "" if not before or before.endswith(newline * 2) else newline * (2 - before.endswith(newline))
    return data + (gap + f"{text}\n".replace("\n", newline)).encode()


def without_markup(text: str) -> str:
    """Return `text` without our comments and markers, which mean nothing to a reader."""
    return _OUR_COMMENT.sub("", text)


def escape_line(text: str) -> str:
    """Put a person's words on one line and escape them, so that they cannot act as markup in a generated list."""
    return escape(" ".join(text.encode(errors="replace").decode().split()))


def _digest(body: str) -> str:
    return digest(*(line.rstrip() for line in body.splitlines()), length=8)
