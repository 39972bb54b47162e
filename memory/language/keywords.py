"""Look up the plain lists of words in `data/LANGUAGE/keywords.toml`."""

from functools import cache

from memory.language.data import LANGUAGES, as_list, load


@cache
def in_every_language(key: str, most: int | None = None) -> tuple[str, ...]:
    """Return the words under a key such as "section.risks": all of each language's, or only its first `most`."""
    section, name = key.split(".")
    return tuple(word for language in LANGUAGES for word in as_list(load(language, "keywords")[section][name])[:most])
