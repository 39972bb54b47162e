"""A file as lines, each of which keeps its own line end through any edit."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from memory.formats.decoding import Decoded
from memory.formats.markdown.fields import MARKER
from memory.language.text import digest

Padding = tuple[int, int, str]


class SourceLines(NamedTuple):
    lines: list[str]
    """The lines without their line ends."""
    encoded: list[bytes]
    """The lines as bytes, with their line ends."""
    bom: bytes

    @classmethod
    def of(cls, decoded: Decoded) -> Self:
        # Unlike `str.splitlines`, this splits only where Markdown does.
        encoded = decoded.text.encode().splitlines(keepends=True)
        return cls([line.decode().rstrip("\r\n") for line in encoded], encoded, decoded.bom)

    @property
    def data(self) -> bytes:
        return b"".join([self.bom, *self.encoded])

    def spliced(self, start: int, end: int, new: Sequence[str]) -> Self:
        """Return a copy with `new` in place of lines `start` to `end`. A missing final line end stays missing."""
        encoded = list(self.encoded)
        nearby = (_ending(line) for line in reversed(encoded[max(0, start - 2) : max(start, 1)]))
        newline = next(filter(None, nearby), b"\n")
        unfinished = bool(encoded) and not _ending(encoded[-1])
        if unfinished:
            encoded[-1] += newline
        endings = [_ending(line) for line in encoded[start:end]] if end - start == len(new) else [newline] * len(new)
        encoded[start:end] = [line.encode(errors="replace") + ending for line, ending in zip(new, endings, strict=True)]
        if unfinished and encoded:
            encoded[-1] = encoded[-1].rstrip(b"\r\n") or encoded[-1]
        return self._replace(lines=[*self.lines[:start], *new, *self.lines[end:]], encoded=encoded)

    def with_spacing(self, start: int, end: int, padding: Padding | None, *, shared: bool) -> tuple[int, int]:
        """Widen an entry's range of lines to the spacing and headings that were added with it.

        `shared` means that other entries now rely on those lines.
        """
        lines = self.lines
        if padding:
            first, last = start - padding[0], end + padding[1]
            before, after = lines[max(first, 0) : start], lines[end:last]
            spacing_only = set(before + after) <= {"", "---"}
            opens_the_list = bool(before) and MARKER.match("".join(lines[last : last + 1]))
            if _measure(before, after) == padding and (not shared or (spacing_only and not opens_the_list)):
                return first, last
        following = "".join(lines[end : end + 1])
        if start and not lines[start - 1].strip() and not following.strip():
            return start - 1, end
        return start, end


def padding_of(before: Sequence[str], after: Sequence[str], following: Sequence[str]) -> Padding | None:
    """Describe the lines added around an entry, or return None if `with_spacing` would find them anyway.

    `following` holds the next line, if there is one.
    """
    if not after and (not before or (list(before) == [""] and not "".join(following).strip())):
        return None
    return _measure(before, after)


def _measure(before: Sequence[str], after: Sequence[str]) -> Padding:
    return len(before), len(after), digest(*before, *after, length=4)


def _ending(line: bytes) -> bytes:
    return line[len(line.rstrip(b"\r\n")) :]
