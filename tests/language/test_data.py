"""The languages' folders stay in step with each other."""

from pathlib import Path

import pytest

from memory.language import data
from memory.language.data import LANGUAGES, as_list, load


def files(language):
    return sorted(path.name for path in (Path(data.__file__).parent / language).iterdir())


def keys(language, name):
    return {key: set(value) if isinstance(value, dict) else None for key, value in load(language, name).items()}


@pytest.mark.parametrize("language", ["pt", "fr"])
def test_every_language_has_the_same_files(language):
    assert files(language) == files("en")


@pytest.mark.parametrize("language", ["pt", "fr"])
@pytest.mark.parametrize("name", ["calendar", "common_words", "files", "keywords", "remembering"])
def test_every_language_has_the_same_keys(language, name):
    assert keys(language, name) == keys("en", name)


@pytest.mark.parametrize("language", [*LANGUAGES, "es"])
def test_no_comma_is_missing_between_common_words(language):
    words = [word for listed in load(language, "common_words").values() for word in as_list(listed)]
    assert [word for word in words if not word.isalpha()] == []
