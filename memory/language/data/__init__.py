"""Load the words that Anotado recognises. Each language has a folder here, with the same TOML files in it.

The values are in one of three notations, and each file's first lines say which:

    list                  phrases with commas between them: `segunda-feira, terça-feira`
    regular expression    one on each line, for lower-case text without accents: `riscos?|lacunas?`. In phrases.toml
                          and remembering.toml, `{term}` stands for another term, and a space for any run of spaces
    word pattern          the classifier's, which `memory.grammar.classifier.patterns` describes: `(salva|anota) [isso]`

`shared/` has the terms that belong to no one language. `es/` has only enough to tell that a reply is in Spanish.
"""

from functools import cache
from pathlib import Path
from typing import Any, get_args

from memory.kinds import Language

LANGUAGES: tuple[Language, ...] = get_args(Language)


@cache
def load(folder: str, name: str) -> dict[str, Any]:
    """Return the contents of one file, as in `load("pt", "calendar")`. Callers share it, and must not change it."""
    import tomllib  # The reply hook waits for every import, and most checks need no data.

    return tomllib.loads((Path(__file__).parent / folder / f"{name}.toml").read_text(encoding="utf-8"))


def as_list(value: str) -> list[str]:
    """Split a value in the list notation into its phrases."""
    return list(filter(None, map(str.strip, value.split(","))))


def as_regex(*values: str) -> str:
    """Join the lines of values in the regular expression notation into one group, which matches any of them."""
    return f"(?:{'|'.join(line for value in values for line in value.strip().splitlines())})"
