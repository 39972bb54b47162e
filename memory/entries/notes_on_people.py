"""Decide which owner may read a note on a person. Being an owner is not enough, as the note may be about that owner."""

import re
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from memory.grammar.classifier import Classifier
from memory.kinds import Kind
from memory.language.text import fold
from memory.models import Entry, Role

_NAME = re.compile(r"[^\W_]{2,}")
_SHORTEST_NICKNAME = 3
_PARTICLES = frozenset(("da", "de", "do", "das", "dos", "du", "la", "le", "van", "von"))


def may_read(entry: Entry, reader: str, names: Callable[[], Iterable[str]], *, sole_owner: bool) -> bool:
    """Return whether the owner with the Slack id `reader`, who goes by these `names`, may be shown `entry`.

    Authors can always read their own notes, and an owner's note is for that owner alone. Any other note is shown only
    if it is not about the reader. Matching names is a weak test, since people use nicknames, so it is used only where
    somebody has to see the note: a member's note needs an owner's approval, and a sole owner keeps the vault.
    """
    if entry.kind is not Kind.CALIBRATION:
        return True
    authors = [said.by for said in (entry.meta.source, *entry.meta.repeats) if said]
    if any(author.id == reader for author in authors):
        return True
    roles = {author.role for author in authors}
    if Role.OWNER in roles or not (sole_owner or Role.MEMBER in roles):
        return False
    text = f"{entry.section} {entry.text}"
    own = set(_NAME.findall(fold(" ".join(names())))) - _PARTICLES
    if not own or not (entry.meta.person or Classifier().read_as(entry.kind, text).person):
        return False
    words = set(_NAME.findall(fold(f"{text} {entry.context} {entry.meta.person}")))
    nicknames = [word for word in _NAME.findall(fold(entry.meta.person)) if len(word) >= _SHORTEST_NICKNAME]
    is_shortened = any(name.startswith(nickname) for name in own for nickname in nicknames)
    return not (is_shortened or fold(reader) in words or any(get_close_matches(name, words, 1, 0.8) for name in own))
