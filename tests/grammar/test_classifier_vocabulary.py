import re
from pathlib import Path

import pytest

from memory.grammar import classifier
from memory.grammar.classifier.lexicon import NAME, NOUN, NUMBER, WORK
from memory.kinds import NAMEABLE, Kind
from memory.language.data import LANGUAGES, load


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_parts(language):
    vocabulary, model = load(language, "classifier"), load("pt", "classifier")
    assert set(vocabulary["names"]) == set(NAMEABLE)
    assert set(vocabulary["terms"]) == set(model["terms"])
    assert set(vocabulary["cues"]) == set(model["cues"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_phrases_are_well_formed(language):
    vocabulary = load(language, "classifier")
    for part, usable in (
        ("terms", set()),
        ("names", set()),
        ("cues", {*vocabulary["terms"], *vocabulary["endings"], *Kind, NAME, NOUN, NUMBER, WORK}),
    ):
        for phrase in re.split(r"[;\n]", "\n".join(vocabulary[part].values())):
            assert set(re.findall(r"<(.*?)>", phrase)) <= usable, phrase
            outside_groups = re.sub(r"\([^()\[\]]+\)|\[[^()\[\]]+\]", "", phrase)
            assert not set(outside_groups) & set("()[]|"), phrase


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_grammar_knows_every_cue(language):
    grammar = "".join(path.read_text(encoding="utf-8") for path in Path(classifier.__file__).parent.glob("*.py"))
    labels = {label.removesuffix("?") for label in load(language, "classifier")["cues"]} - set(Kind)
    assert [label for label in labels if f'"{label}"' not in grammar] == []
