"""Load the words that Anotado recognises. Each language has a folder here, with the same TOML files in it.

The values are in one of three notations, and each file's first lines say which:

    list                  phrases with commas between them: `segunda-feira, terça-feira`
    regular expression    one on each line, for lower-case text without accents: `riscos?|lacunas?`. In phrases.toml
                          and remembering.toml, `{term}` stands for another term, and a space for any run of spaces
    word pattern          the classifier's, which `memory.grammar.classifier.patterns` describes: `(salva|anota) [isso]`

`shared/` has the terms that belong to no one language. `es/` has only enough to tell that a reply is in Spanish.
"""

import os
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from memory.kinds import Language

LANGUAGES: "tuple[Language, ...]" = ("pt", "en", "fr")
FOR_A_PROMPT = (
    *(f"{folder}/remembering" for folder in ("shared", *LANGUAGES)),
    *(f"{language}/common_words" for language in LANGUAGES),
    "shared/tasks",
)
"""The files that the hook on a prompt needs."""
LOADED: dict[str, dict[str, Any]] = {}
"""Each file that has been read, by its name. A hook fills it from the snapshot of the rules, which is quicker."""


def load(folder: str, name: str) -> dict[str, Any]:
    """Return the contents of one file, as in `load("pt", "calendar")`. Callers share it, and must not change it."""
    if (name := f"{folder}/{name}") not in LOADED:
        import tomllib

        with open(file_of(name), "rb") as file:
            LOADED[name] = tomllib.load(file)
    return LOADED[name]


def file_of(name: str) -> str:
    return os.path.join(os.path.dirname(__file__), f"{name}.toml")


def as_list(value: str) -> list[str]:
    """Split a value in the list notation into its phrases."""
    return list(filter(None, map(str.strip, value.split(","))))


def as_regex(*values: str) -> str:
    """Join the lines of values in the regular expression notation into one group, which matches any of them."""
    return f"(?:{'|'.join(line for value in values for line in value.strip().splitlines())})"
