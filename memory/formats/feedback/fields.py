"""Convert between an entry and the keys of its JSON object."""

import datetime as dt
import re
from typing import Any

from memory.errors import FileProblem
from memory.formats.identity import KeyAllocator, dump_meta, ignored_fields_problem, load_meta, unread_fields_problem
from memory.kinds import KINDS, Kind, Verdict
from memory.language.calendar import find_date, spell_date
from memory.language.file_words import means
from memory.models import GAP, NO_META, Entry, Meta

Fields = dict[str, Any]

SCAFFOLD = "scaffold"
"""A key on the first entry of a file that had no list of entries.

Its value, "file" or "list", says what we had to create, so that removing the entry removes that too.
"""
_PUBLIC = frozenset(
    {SCAFFOLD, "date", "context", "decision", "reason", "tags", "confidence", "status", "label", "until"}
)
_NESTED = "anotado"
"""The key that holds our fields when a hand-written entry already uses one of their names, such as "id"."""
_VERDICTS = {verdict.value: verdict for verdict in Verdict} | dict.fromkeys(("approve", "approved"), Verdict.ACCEPT)
_OUR_ID = re.compile(r"[A-Z]{1,3}-[0-9a-f]{10}")
_INFERRED = ("inferido", "inferida", "inferred")


def as_fields(value: object) -> Fields | None:
    """Return the fields of a JSON element, or None if it is not an entry. A bare string is an entry."""
    if isinstance(value, dict):
        return value or None
    return {"reason": value} if isinstance(value, str) and value.strip() else None


def read_meta(fields: Fields, path: str, line: int) -> tuple[Meta | None, FileProblem | None]:
    """Read our own keys, and report any that cannot be read. An "id" or a "v" may also be a person's own key."""
    if isinstance(nested := fields.get(_NESTED), dict):
        return load_meta(nested, path, line)
    has_our_id = _OUR_ID.fullmatch(_string(fields.get("id"))) is not None
    if "v" not in fields and not has_our_id:
        return None, None
    meta, problem = load_meta({name: value for name, value in fields.items() if name not in _PUBLIC}, path, line)
    return (None, ignored_fields_problem(meta, path, line)) if meta and problem and not has_our_id else (meta, problem)


def unread_in(fields: Fields, meta: Meta | None, entry: Entry) -> FileProblem | None:
    """Report what was lost in reading `entry`: an "until" that is not a date, or metadata copied from another."""
    if entry.until is None and fields.get("until") not in (None, "", False, GAP):
        return unread_fields_problem(["until"], entry.path, entry.line)
    return ignored_fields_problem(meta, entry.path, entry.line) if meta and entry.meta is NO_META else None


def written_date(fields: Fields) -> str:
    return _string(fields.get("date") or fields.get(_key_for(fields, "field.date", "date")))


def read_entry(
    fields: Fields, meta: Meta | None, keys: KeyAllocator, kind: Kind, path: str, line: int, date: dt.date | None
) -> Entry:
    get = fields.get
    text = _string(get("reason")) or _string(get(_text_key(fields))) or GAP
    label = _string(get("label") if "v" in fields or (meta and meta.id == get("id")) else get("id", get("label")))
    if meta is None or not keys.claim(meta):
        meta = NO_META
    written_end = _string(get("until"))
    until = find_date(written_end) if written_end else None
    return Entry(
        key=meta.id or keys.derive(label or text),
        kind=kind,
        text=text,
        path=path,
        line=line,
        label=label,
        date=date,
        status=_string(get("status")),
        context=_string(get("context")),
        verdict=_VERDICTS.get(_string(get("decision")).lower(), KINDS[kind].verdict),
        tags=_tags(get("tags")),
        inferred=_string(get("confidence")).lower() in _INFERRED,
        meta=meta,
        until=until,
        # An "until" that is not a date cannot end the rule, so it is shown beside the rule instead.
        details=(("until", written_end),) if written_end and not until else (),
    )


def public_fields(entry: Entry) -> Fields:
    verdict = entry.verdict or KINDS[entry.kind].verdict
    fields = {
        "date": entry.date.isoformat() if entry.date else GAP,
        "context": entry.context,
        "decision": verdict.value if verdict else GAP,
        "reason": entry.text,
        "tags": list(entry.tags),
        "confidence": "inferido" if entry.inferred else "declarado",
    }
    optional = {"status": entry.status, "label": entry.label, "until": entry.until and entry.until.isoformat()}
    return fields | {name: value for name, value in optional.items() if value}


def changed_fields(fields: Fields, old: Entry, new: Entry, *, month_first: bool) -> Fields:
    """Update `fields`, which read as `old`, so that they read as `new`. Keys that we do not know are kept."""
    result = dict(fields)
    before, after = public_fields(old), public_fields(new)
    homes = {
        "reason": _text_key(fields),
        "date": _key_for(fields, "field.date", "date"),
        "label": "id" if "id" in fields and "v" not in fields and old.meta.id != fields["id"] else "label",
    }
    for name in before | after:
        home = homes.get(name, name)
        if name not in after:
            result.pop(home, None)
        elif before.get(name) != after[name]:
            like = _string(fields.get(home))
            result[home] = spell_date(new.date, like, month_first) if name == "date" and new.date else after[name]
    return result if old.meta == new.meta else _with_meta(result, old, new)


def _with_meta(fields: Fields, old: Entry, new: Entry) -> Fields:
    ours = dump_meta(new) if new.meta != NO_META else {}
    known = Meta.model_fields.keys()
    if _NESTED in fields or (not old.meta.id and fields.keys() & (known | ours.keys())):
        return fields | {_NESTED: ours} if ours else {name: fields[name] for name in fields if name != _NESTED}
    before = dump_meta(old) if old.meta.id else {}
    kept = {name: value for name, value in fields.items() if name in ours or name not in known}
    return kept | {name: value for name, value in ours.items() if name not in before or before[name] != value}


def _text_key(fields: Fields) -> str:
    return _key_for(fields, "field.reason", "reason")


def _key_for(fields: Fields, concept: str, usual: str) -> str:
    if _string(fields.get(usual)):
        return usual
    return next((name for name, value in fields.items() if _string(value) and means(name, concept)), usual)


def _string(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    if value is None:
        return ""
    if isinstance(value, list):
        return "\n".join(part for part in value if isinstance(part, str))
    return str(value) if type(value) in (int, float) else ""


def _tags(value: object) -> tuple[str, ...]:
    if isinstance(value, list):
        return tuple([tag for tag in value if isinstance(tag, str)])
    return tuple(filter(None, map(str.strip, _string(value).split(","))))
