"""Collect the wordings of one rule: its author's, those of its repeats, and a model's (its "gloss")."""

from dataclasses import replace

from memory.kinds import RULES
from memory.language.text import same_words, wording_id
from memory.models import Entry, ModelWording


def model_wording(entry: Entry) -> ModelWording | None:
    """Return the model's wording of `entry`, or None if there is none or the entry's text has changed since."""
    gloss = entry.meta.gloss
    return gloss if gloss and gloss.of == wording_id(entry.text) else None


def inferred_rule(entry: Entry) -> str:
    """Return the rule as a model worded it, or "" if that is missing or the same as the entry's own text."""
    gloss = model_wording(entry)
    return gloss.rule if gloss and same_words(gloss.rule) != same_words(entry.text) else ""


def sayings(entry: Entry) -> list[str]:
    """List each distinct wording that people have used for `entry`, starting with its own text."""
    said = (each.words for each in (entry.meta.source, *entry.meta.repeats) if each and each.words)
    others = {same_words(text): text for text in said}
    return [entry.text, *(text for words, text in others.items() if words != same_words(entry.text))]


def other_wordings(entry: Entry) -> list[str]:
    """List the other texts by which a rule may be recognised: its repeats, and a model's wording and keywords."""
    if entry.kind not in RULES:
        return []
    gloss = model_wording(entry)
    return [*sayings(entry)[1:], *([" ".join((gloss.rule, *gloss.keywords))] if gloss else [])]


def with_original_words(old: Entry, new: Entry) -> Entry:
    """Return `new`, a rewording of `old`, with the original words kept in its source if they could be lost.

    That is when `old` has a model's wording, or `new` takes the words of a repeat. The model's wording is kept only if
    `new` adopts it.
    """
    source, gloss, words = old.meta.source, model_wording(old), same_words(new.text)
    if not source or not (gloss or words in map(same_words, sayings(old)[1:])):
        return new
    is_adopted = gloss is not None and words == same_words(gloss.rule)
    changes = {
        "source": source.model_copy(update={"words": source.words or old.text}),
        "gloss": gloss.model_copy(update={"of": wording_id(new.text)}) if gloss and is_adopted else None,
    }
    return replace(new, meta=new.meta.model_copy(update=changes))
