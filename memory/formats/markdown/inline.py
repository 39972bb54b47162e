"""Escape any text as one line of Markdown that displays as that text, and unescape it again.

Line breaks become `<br>`. On one line, nothing in a text can open a heading, a fence or another entry, and the same
spelling works in a bullet, a heading and a table cell. Every Markdown file that we write goes through `escape`.
"""

import re
import string
import sys
from collections.abc import Iterator
from html.entities import html5

_PUNCTUATION = r"[!-/:-@\[-`{-~]"
_ENTITY = r"#?[A-Za-z0-9]{1,32};"
# Code is left as it is, unless something acts on it even there: Templater's `<%`, Dataview's `= …` and `$= …`.
_CODE = r"(?<![`\\])`(?!\s*\$?=)(?:(?!<!--|<%|%%)[^`\n|])++`(?!`)"
# Claude Code loads the file that `@path` names.
_IMPORT = r"(?<![^\W_])(?<!/)@(?=[\w./~-])"
_UNSAFE = re.compile(
    rf"(?P<code>{_CODE})|{_IMPORT}"
    rf"|\\(?={_PUNCTUATION}|\n|\Z)|[`\n|]|(?<=%)%|!(?=\[)|&(?={_ENTITY})"
    r"|<(?!https?://)(?=[A-Za-z/!?%])"
)
_SPELLED = {"\n": "<br>", "<": "&lt;", "&": "&amp;"}
_OPENS_A_BLOCK = re.compile(r"#{1,6}(?!\S)|[>|]|[-*+](?!\S)|~~~|([-*_=])(?:\s*\1){2}|\[.\](?!\S)|\[[^\]]*\]:")
_OPENS_A_LIST = re.compile(r"\d{1,9}(?=[.)](?!\S))")
_MARKUP = re.compile(
    rf"\\(?P<escaped>{_PUNCTUATION})|(?P<code>`[^`]+`)|&(?P<entity>{_ENTITY})|(?P<br><br ?/?>)"
    r"|<!--(?:(?!<!--).)*?-->|%%.*?%%"
)
_MAY_HOLD_MARKUP = re.compile(r"[\\&<%]")
_EARLY_PUNCTUATION = re.compile(rf"[^\\&<`]{{0,24}}?(?={_PUNCTUATION})")


def escape(text: str, *, cell: bool = False) -> str:
    def spell(found: re.Match[str]) -> str:
        if found["code"] or (found[0] == "|" and not cell):
            return found[0]
        return _SPELLED.get(found[0], "\\" + found[0])

    line = _UNSAFE.sub(spell, text)
    if cell:
        return line
    if number := _OPENS_A_LIST.match(line):
        return f"{number[0]}\\{line[number.end() :]}"
    return "\\" + line if _OPENS_A_BLOCK.match(line) else line


def spellings(text: str, *, cell: bool = False) -> Iterator[str]:
    """Yield ways to escape `text`, plainest first, for when its start or end would be read as an id, date or mark."""
    line = escape(text, cell=cell)
    yield line
    starts = [line]
    if early := _EARLY_PUNCTUATION.match(line):
        starts.append(f"{early[0]}\\{line[early.end() :]}")
        yield starts[-1]
    if text and text[-1] in string.punctuation:
        yield from (f"{start[:-1]}\\{start[-1]}" for start in starts)
    first, last = (f"&#{ord(character)};" for character in (text[:1] or " ", text[-1:] or " "))
    yield first + escape(text[1:], cell=cell)
    yield escape(text[:-1], cell=cell) + last
    yield first + escape(text[1:-1], cell=cell) + last


def unescape(raw: str) -> str:
    """Return the text that the Markdown `raw` displays. Wrapped lines are joined, and comments are dropped."""
    if "\n" in raw:
        raw = " ".join(line.strip() for line in raw.split("\n"))
    return (_MARKUP.sub(_shown, raw) if _MAY_HOLD_MARKUP.search(raw) else raw).strip()


def _shown(found: re.Match[str]) -> str:
    if name := found["entity"]:
        return _character(name) or found[0]
    return "\n" if found["br"] else found["escaped"] or found["code"] or ""


def _character(entity: str) -> str | None:
    if not entity.startswith("#"):
        return html5.get(entity)
    try:
        code = int(entity[2:-1], 16) if entity[1] in "xX" else int(entity[1:-1])
    except ValueError:
        return None
    return chr(code) if 0 < code <= sys.maxunicode and not 0xD800 <= code <= 0xDFFF else None
