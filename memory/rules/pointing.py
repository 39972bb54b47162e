"""Whether words lean on the message that they answer, as "ask me before you do this" does."""

from functools import cache

from memory.kinds import Kind
from memory.rules.text import fingerprint
from memory.wording import in_every_language


def needs_context(kind: Kind | None, text: str) -> bool:
    return kind in (Kind.CORRECTION, Kind.ESCALATION) or not _pointers().isdisjoint(fingerprint(text).split())


@cache
def _pointers() -> frozenset[str]:
    return frozenset(in_every_language("pointing.words"))
