import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from memory.models import Language
from memory.rules.documents import vocabulary

LANGUAGES = get_args(Language)


def names(language):
    words = tomllib.loads((Path(vocabulary.__file__).parent / "words" / f"{language}.toml").read_text("utf-8"))
    return {group: set(members) for group, members in words.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_concepts(language):
    assert names(language) == names("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_we_recognise_what_we_write(language):
    for name in ("strategic", "tactical", "handoff", "own"):
        assert vocabulary.means(vocabulary.word(name, language), f"section.{name}")
    assert vocabulary.means(vocabulary.word("struck", language), "status.retired")


def test_reading_json_does_not_load_the_markdown_parser():
    script = (
        "import sys; from memory.kinds import Kind; from memory.rules.documents import parse;"
        "parse(b'[]', path='a.json', kind=Kind.CORRECTION, language='pt'); print('markdown_it' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
