"""Sort a recurring entry into a group of rules, which decides the file that it is promoted to."""

from typing import Literal

from memory.kinds import Kind
from memory.language.keywords import in_every_language
from memory.language.text import fingerprint
from memory.models import Entry

RuleGroup = Literal["preference", "person", "process", "domain", "quality"]
_BY_WORDS: tuple[RuleGroup, ...] = ("process", "quality", "preference", "domain")


def group_of(entry: Entry) -> RuleGroup:
    """Choose the group by a tag that names one, or else by the kind, or else by the words. The default is "domain"."""
    cues = {group: in_every_language(f"group.{group}") for group in _BY_WORDS}
    tags = set(map(fingerprint, entry.tags))
    words = f" {fingerprint(entry.text)} "
    scores = {group: sum(f" {cue} " in words for cue in cues[group]) for group in _BY_WORDS}
    # Each language's first cue is the group's own name.
    named = [group for group in _BY_WORDS if tags & set(in_every_language(f"group.{group}", most=1))]
    if named:
        group = named[0]
    elif entry.kind in (Kind.PREFERENCE, Kind.ESCALATION):
        group = "preference" if entry.kind is Kind.PREFERENCE else "process"
    else:
        group = max(_BY_WORDS, key=scores.__getitem__) if any(scores.values()) else "domain"
    return "person" if group == "preference" and entry.meta.person else group
