import subprocess
import sys
import tomllib
from pathlib import Path
from typing import get_args

import pytest

from memory.language import file_words
from memory.models import Language

LANGUAGES = get_args(Language)


def names(language):
    words = tomllib.loads(
        (Path(file_words.__file__).parent / "file_words_data" / f"{language}.toml").read_text("utf-8")
    )
    return {group: set(members) for group, members in words.items()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_concepts(language):
    assert names(language) == names("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_we_recognise_what_we_write(language):
    for name in ("strategic", "tactical", "handoff", "own"):
        assert file_words.means(file_words.word(name, language), f"section.{name}")
    assert file_words.means(file_words.word("struck", language), "status.retired")


def test_reading_json_does_not_load_the_markdown_parser():
    script = (
        "import sys; from memory.kinds import Kind; from memory.formats import parse;"
        "parse(b'[]', path='a.json', kind=Kind.CORRECTION, language='pt'); print('markdown_it' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "False"
