"""The several ways in which one rule has been put: by its author, in repeats, and by a model."""

from dataclasses import replace

from memory.kinds import RULES
from memory.language.text import same_words, wording_id
from memory.models import Entry, ModelWording


def gloss_of(entry: Entry) -> ModelWording | None:
    """Its gloss, unless its text has changed since."""
    gloss = entry.meta.gloss
    return gloss if gloss and gloss.of == wording_id(entry.text) else None


def inferred_rule(entry: Entry) -> str:
    """A model's wording, if it differs from the entry's own."""
    gloss = gloss_of(entry)
    return gloss.rule if gloss and same_words(gloss.rule) != same_words(entry.text) else ""


def sayings(entry: Entry) -> list[str]:
    """Each wording that people have used for it, its own first."""
    said = (each.words for each in (entry.meta.source, *entry.meta.repeats) if each and each.words)
    others = {same_words(text): text for text in said}
    return [entry.text, *(text for words, text in others.items() if words != same_words(entry.text))]


def other_wordings(entry: Entry) -> list[str]:
    """All else that a rule may be recognised by."""
    if entry.kind not in RULES:
        return []
    gloss = gloss_of(entry)
    return [*sayings(entry)[1:], *([" ".join((gloss.rule, *gloss.keywords))] if gloss else [])]


def keeping_its_words(old: Entry, new: Entry) -> Entry:
    """`new`, a rewording of `old`. If its words are a repeat's or a model's, those first said stay with its source."""
    source, gloss, words = old.meta.source, gloss_of(old), same_words(new.text)
    if not source or not (gloss or words in map(same_words, sayings(old)[1:])):
        return new
    is_adopted = gloss is not None and words == same_words(gloss.rule)
    changes = {
        "source": source.model_copy(update={"words": source.words or old.text}),
        "gloss": gloss.model_copy(update={"of": wording_id(new.text)}) if gloss and is_adopted else None,
    }
    return replace(new, meta=new.meta.model_copy(update=changes))
