"""Reduce a word to keys that its other spellings and inflections share."""

import re
from _thread import allocate_lock  # `threading.Lock`, without an import that a prompt would wait for
from functools import cache, lru_cache
from typing import TYPE_CHECKING

import Stemmer

from memory.language.text import fold

if TYPE_CHECKING:
    from memory.kinds import Language

_SHORTEST = 3
# Applied to singular and plural alike, so the result need not be a word, and no language has to be guessed.
_NUMBER = tuple(
    (re.compile(ending), common)
    for ending, common in (
        (r"(?<=..)[oa]es?$", "ao"),  # reuniões
        (r"(?<=[ae]u)x$", ""),  # travaux
        (r"(?<=..s)es?$|(?<=...[rzxh])es?$", ""),  # meses, valores, batches
        (r"(?<=...)s+$", ""),
        (r"(?<=..[aeo])i$|(?<=..a)(?:u|il)$", "l"),  # papéis, journaux, travail
        (r"(?<=...i)l$", ""),  # perfis
        (r"(?<=..)m$", "n"),  # itens
        (r"(?<=...)ie$", "y"),  # policies
    )
)
# Snowball knows these endings only with their accents, which people leave out.
_ACCENTED: "dict[Language, dict[str, str]]" = {
    "pt": {
        "cao": "ção",
        "coes": "ção",
        "ao": "ão",
        "oes": "ão",
        "avel": "ável",
        "aveis": "ável",
        "encia": "ência",
        "encias": "ência",
    },
    "en": {},
    "fr": {"ee": "é", "ees": "é", "ite": "ité", "ites": "ité", "iere": "ière", "ieres": "ière"},
}
_ALGORITHMS: "dict[Language, str]" = {"pt": "portuguese", "en": "english", "fr": "french"}
_ONE_AT_A_TIME = allocate_lock()  # A stemmer keeps its word in a buffer of its own.


@lru_cache(maxsize=1 << 15)
def form(word: str) -> str:
    """Return a key that is the same for `word` in any case, with or without accents, singular or plural."""
    key = "".join(filter(str.isalnum, fold(word))) or word
    for ending, common in _NUMBER:
        key = ending.sub(common, key)
    return key


@lru_cache(maxsize=1 << 15)
def stems(word: str, languages: "tuple[Language, ...]") -> tuple[str, ...]:
    """Return the stem of `word` in each of these languages, which related words share: "revisar" and "revisão"."""
    plain = fold(word)
    found = [_stem(plain, language) for language in languages] if plain.isalpha() else []
    return tuple(dict.fromkeys(stem for stem in found if len(stem) >= _SHORTEST))


def _stem(word: str, language: "Language") -> str:
    for plain, accented in _ACCENTED[language].items():
        word = word.removesuffix(plain) + accented if word.endswith(plain) else word
    with _ONE_AT_A_TIME:
        stem = fold(_stemmer(language).stemWord(word))
    # Snowball leaves "revisã" of revisão but "revis" of revisar, and "deploy" but "déploi".
    bare = stem.rstrip("aeiouy")
    return bare if len(bare) > _SHORTEST else stem


@cache
def _stemmer(language: "Language") -> Stemmer.Stemmer:
    return Stemmer.Stemmer(_ALGORITHMS[language], 0)
