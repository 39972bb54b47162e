"""Match a file against a check's paths, which are written as in .gitignore."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

_MOST_CHOICES = 50
_WILDCARDS = {"/**/": "/(?:[^\0]*/)?", "**": "[^\0]*", "*": "[^/\0]*", "?": "[^/\0]"}
_CHOICE = r"\[(?:a-z|0-9|[^\W_])+\]"
_WILDCARD = rf"(/\*\*/|\*\*|\*|\?|{_CHOICE})"


class Files:
    """Some files, by all their names. One search looks at them all, since a script may write thousands."""

    def __init__(self, names: Iterable[str], removed: Iterable[str] = ()) -> None:
        self._lines = _plain("".join(f"\0{name}" for name in names)) + "\0"
        self._removed = {_plain(name) for name in removed}

    def meet(self, globs: tuple[str, ...]) -> bool:
        """Tell whether one of them is at or under one of `globs`, or is removed from above it."""
        pattern, folders_above = _compiled(globs)
        return bool(pattern.search(self._lines)) or not self._removed.isdisjoint(folders_above)


def without_braces(word: str) -> list[str]:
    """Spell out a list in braces, as in `*.{ts,tsx}`."""
    done, left = list[str](), [word]
    while left and len(done) + len(left) <= _MOST_CHOICES:
        word = left.pop()
        if found := re.search(r"\{([^{},]*,[^{}]*)\}", word):
            left += [word[: found.start()] + each + word[found.end() :] for each in found[1].split(",")[::-1]]
        else:
            done.append(word)
    return done + left[::-1]


def spellings(glob: str) -> list[str]:
    """Return a glob in the ways that a step's paths start: with "./", "~/" or "/". A bare name is at any depth."""
    found = []
    for each in without_braces(glob.replace("\\", "/")):
        bare = each.removesuffix("/**").rstrip("/")
        if each.startswith("/"):
            found += [f".{bare}", bare]
        elif re.match(r"[~.]/|[A-Za-z]:/", each):
            found.append(bare)
        else:
            found.append(f"./{bare}" if "/" in each.rstrip("/") else f"./**/{bare}")
    return found


@cache
def _compiled(globs: tuple[str, ...]) -> tuple[re.Pattern[str], list[str]]:
    whole = [_plain(each) for glob in globs for each in spellings(glob)]
    pieces = [re.split(_WILDCARD, each) for each in whole]
    patterns = ("".join(map(_as_a_pattern, each)) for each in pieces)
    starts = [each[0] + ("/" if each[1:2] == ["/**/"] else "") for each in pieces]
    above = [start[:at] for start in starts for at, letter in enumerate(start) if letter == "/"]
    return re.compile(f"\0(?:{'|'.join(patterns)})[/\0]"), above


def _as_a_pattern(piece: str) -> str:
    """Return the pattern of a piece of a glob. Brackets are a choice of letters, or part of a name as in `app/[id]`."""
    return (
        f"(?:{piece}|{re.escape(piece)})" if re.fullmatch(_CHOICE, piece) else _WILDCARDS.get(piece, re.escape(piece))
    )


def _plain(path: str) -> str:
    """Drop the differences that the disks of macOS and Windows ignore."""
    return unicodedata.normalize("NFC", path).lower()
