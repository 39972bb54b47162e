import subprocess
import sys

import pytest

from memory.language import file_words
from memory.language.data import LANGUAGES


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
