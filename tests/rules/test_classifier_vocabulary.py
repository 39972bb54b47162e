import json
import re
from pathlib import Path
from typing import get_args

import pytest

from bot.slack.markup import readable, strip_address
from memory.kinds import NAMEABLE, Kind
from memory.models import Language
from memory.rules.classifier import Classifier
from memory.rules.classifier.lexicon import NAME, read_vocabulary

LANGUAGES = get_args(Language)
# Model-labelled, and seen while the vocabulary was written: they guard against regressions and measure nothing.
EXAMPLES = Path(__file__).parents[1] / "data" / "messages.jsonl"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_parts(language):
    vocabulary, model = read_vocabulary(language), read_vocabulary("pt")
    assert set(vocabulary["names"]) == set(NAMEABLE)
    assert set(vocabulary["terms"]) == set(model["terms"])
    assert set(vocabulary["cues"]) == set(model["cues"])


@pytest.mark.parametrize("language", LANGUAGES)
def test_phrases_are_well_formed(language):
    vocabulary = read_vocabulary(language)
    for part, usable in (
        ("terms", set()),
        ("names", set()),
        ("cues", {*vocabulary["terms"], *vocabulary["endings"], *Kind, NAME}),
    ):
        for phrase in re.split(r"[;\n]", "\n".join(vocabulary[part].values())):
            assert set(re.findall(r"<(.*?)>", phrase)) <= usable, phrase
            outside_groups = re.sub(r"\([^()\[\]]+\)|\[[^()\[\]]+\]", "", phrase)
            assert not set(outside_groups) & set("()[]|"), phrase


def test_the_examples_are_understood():
    classifier = Classifier()
    misread = []
    for example in map(json.loads, EXAMPLES.read_text(encoding="utf-8").splitlines()):
        reading = classifier.read(readable(strip_address(example["text"])))
        if (reading.kind or reading.intent) != example["label"]:
            misread.append(example["text"])
    assert misread == []
