"""Read the values in a note's front matter, each with its position.

They are read line by line, since agents write `description: Tone: dry`, which no YAML parser accepts.
"""

import json
import re
from collections.abc import Sequence
from contextlib import suppress

import yaml

from memory.formats.columns import purpose_of
from memory.formats.markdown.fields import Field, role_of

_NAME = re.compile(r"(?P<indent>[ \t]*)(?P<name>[^\W\d][\w -]{0,40}?)[ \t]*:(?:[ \t]+|\Z)")
_ITEM = re.compile(r"\s*(?:- +)?")
_BLOCK = re.compile(r"[|>][+-]?")
_COMMENT = re.compile(r"""\A((?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')|[^"'].*?)\s+# .*\Z""")
_PLAIN = re.compile(r"(?!(?i:y|n|yes|no|on|off|true|false|null)\Z)[^\W\d_][\w ,.-]*(?<! )|")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")
_UNPRINTABLE = re.compile(r"[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")


def front_fields(lines: Sequence[str], end: int) -> list[Field]:
    """Return the fields, nested or not, of the front matter in the first `end` lines."""
    fields: list[Field] = []
    indent, in_block = 0, False
    for number in range(1, end - 1):
        line = lines[number].rstrip()
        named = _NAME.match(line)
        if named and not (in_block and len(named["indent"]) > indent):
            indent, in_block = len(named["indent"]), bool(_BLOCK.fullmatch(line[named.end() :]))
            field = _field(named["name"], line, number, named.end())
            fields.append(field._replace(value="") if in_block else field)
        elif fields and line.strip() and not line.startswith("#"):
            marker, last = _ITEM.findall(line)[0], fields[-1]
            more = _field(last.name, line, number, len(marker))
            joined = f"{last.value}{',' if '-' in marker else ''} {more.value}"
            fields[-1] = last._replace(value=joined) if last.value else more
    return fields


def as_yaml(value: str, name: str = "") -> str:
    """Quote `value` if needed so that YAML reads it as this text. A date is left bare only if `name` is for a date."""
    is_for_a_date = role_of(name) == "date" or purpose_of(name) in ("due", "until")
    if _PLAIN.fullmatch(value) or (is_for_a_date and _DAY.fullmatch(value)):
        return value
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(value, ensure_ascii=False))


def _field(name: str, line: str, number: int, start: int) -> Field:
    raw = _COMMENT.sub(r"\1", line[start:])
    return Field(name, role_of(name), number, start, start + len(raw), raw, _unquoted(raw))


def _unquoted(raw: str) -> str:
    if len(raw) > 1 and raw[0] == raw[-1] == '"':
        with suppress(ValueError):
            return str(json.loads(raw))
        with suppress(yaml.YAMLError):  # it has escapes that JSON lacks, such as \xE9
            return str(yaml.load(raw, yaml.BaseLoader))
        return raw[1:-1]
    if len(raw) > 1 and raw[0] == raw[-1] == "'":
        return raw[1:-1].replace("''", "'")
    return raw[1:-1].strip() if raw.startswith("[") and raw.endswith("]") and raw.count("[") == 1 else raw
