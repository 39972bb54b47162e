"""What an entry's status means, however its file words it."""

import re
from functools import cache, lru_cache
from typing import Literal

from memory.formats.columns import purpose_of
from memory.kinds import CANONICAL, Kind
from memory.language.calendar import DATE, month_named
from memory.language.file_words import expression, means, mentions, opens_with, plain
from memory.models import GAP, Entry

State = Literal["open", "closed", "cancelled", "superseded"]

STATUSES = ("status.active", "status.retired", "status.pending", "status.closed")
_OUTDATED = re.compile(rf"\A(?:~~.+?~~(?=.*\w)|.*(?:→|->)|\W*{DATE})")
"""Matches what precedes the status in "~~accepted~~ replaced", "proposed → accepted" or "2026-03-02: accepted"."""
_REMARK = re.compile(r"[,;(]")
LINK = re.compile(r"\[\[(?P<note>[^\[\]|#]+)[^\[\]]*\]\]|\[(?P<title>[^\[\]]*)\]\((?P<file>[^()]*)\)")
_LONGEST = 400
_TICKS = ("✅", "✔", "☑")


def is_retired(entry: Entry) -> bool:
    """Return whether `entry` is rejected, superseded, revoked, obsolete, archived or struck through."""
    return _status_means(entry, "status.retired")


def is_pending(entry: Entry) -> bool:
    """Return whether `entry` is a project decision that is written down but not yet taken."""
    return entry.kind is Kind.DECISION and _status_means(entry, "status.pending")


def is_closed(entry: Entry) -> bool:
    """Return whether `entry` is done, resolved, mitigated or ticked."""
    return bool(entry.done) or entry.status.rstrip("\ufe0f") in _TICKS or _status_means(entry, "status.closed")


def state_of(entry: Entry) -> State:
    """Return the state that an entry's status means.

    A decision that is "done" or ticked was taken and still holds, so it is open. Only "closed" and the like end one.
    """
    if is_retired(entry):
        return "superseded" if _status_means(entry, "status.replaced") else "cancelled"
    if entry.kind is Kind.DECISION:
        return "closed" if _status_means(entry, "status.shut") else "open"
    return "closed" if (entry.kind in CANONICAL or entry.kind is Kind.HANDOFF) and is_closed(entry) else "open"


def is_partial(status: str) -> bool:
    """Tell whether a status ends only some of its entry, as "superseded in part by D-4" does."""
    return bool(status) and _partial_pattern().search(_unlinked(status)) is not None


def successor_of(entry: Entry) -> str:
    """Return the entry's "Superseded by" field, or "" if that is blank or replaces only a part of the entry."""
    named = ((name, value) for name, value in entry.details if purpose_of(name) == "replaced_by")
    real = (pair for pair in named if plain(pair[1]) and not means(pair[1], "line.placeholder", "line.unset"))
    return next((value for name, value in real if value != GAP and not is_partial(f"{name} {value}")), "")


def is_known_status(status: str) -> bool:
    return opens_with(_current_status(status), *STATUSES, "status.ongoing", "line.taken")


def is_only_a_status(phrase: str) -> bool:
    """Return whether `phrase` is a status and no more, as "rejected, too dear" and "cancelled in May" are.

    "Pending until paid" is not: it speaks of something else.
    """
    clause = _REMARK.split(phrase)[0]
    if not opens_with(clause, *STATUSES, "status.ongoing"):
        return False
    *words, last = clause.split()
    is_dated = len(words) < 3 and (last[-1].isdigit() or month_named(last) > 0)
    return is_dated or means(clause, *STATUSES, "status.ongoing") or opens_with(clause, "column.replaced_by")


def _status_means(entry: Entry, concept: str) -> bool:
    # Only the first words count: "accepted, replaces the rejected D2" is not rejected, nor "not resolved" resolved.
    return bool(entry.status) and opens_with(_current_status(entry.status), concept)


@lru_cache(maxsize=1024)
def _current_status(status: str) -> str:
    """Return the current status from one that tells its history, such as "accepted" from "proposed → accepted"."""
    if is_partial(status):
        rest = _partial_pattern().sub("", _unlinked(status))
        if mentions(rest, "column.replaced_by"):
            return "superseded"
        return rest if opens_with(rest, *STATUSES) else "accepted"
    if mentions(status, "column.replaced_by") and not mentions(status, "line.partly"):
        return "superseded"
    latest = _OUTDATED.sub("", status)
    return latest if latest != status and opens_with(latest, *STATUSES) else status


def _unlinked(status: str) -> str:
    """Return the plain words of `status` with a number in place of each link, since a link's title may say anything."""
    return plain(LINK.sub("0", status[:_LONGEST]))


@cache
def _partial_pattern() -> re.Pattern[str]:
    """Return the pattern for a partial ending, such as "partly superseded" or "replaced by D-4 in part".

    "Partly" must stand next to the status or the successor: "rejected, it only partly works" is wholly rejected.
    """
    ended, partly = expression("status.retired", "status.closed"), expression("line.in_part")
    by, piece = expression("column.replaced_by"), expression("line.piece")
    return re.compile(rf"\b(?:{partly} {ended}|{ended} {partly}|{by} (?:\w+ )?\d{{1,5}} {partly}|{piece}{by})")
