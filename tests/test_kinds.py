"""What a kind needs besides its line in `KINDS`. A new kind fails here until it has all of it."""

from typing import get_args

import pytest

from bot.locales import wording
from memory.kinds import KINDS, NAMEABLE, Kind
from memory.models import Language, Proposal
from memory.settings import Paths
from tests.support import context_of

WORDS = "conferir o saldo antes do fechamento"


@pytest.mark.parametrize("kind", Kind)
def test_it_has_a_letter_a_file_and_a_place_in_the_context(kind):
    spec = KINDS[kind]
    assert [each for each in Kind if KINDS[each].letter == spec.letter] == [kind], "give it a letter of its own"
    assert spec.place in Paths.model_fields, "add its file to `Paths` in memory/settings/schema.py"
    assert spec.group != "unconfirmed", "name the `group` that agents are served it under"
    assert (spec.group in ("decisions", "risks", "canonical")) == spec.canonical, (
        "only a register is served as the project's truth"
    )


@pytest.mark.parametrize("language", get_args(Language))
def test_each_has_a_name(language):
    unnamed = [kind for kind in Kind if f"kind.{kind}" not in wording(language).templates]
    assert not unnamed, f"add it under `kind` in bot/locales/{language}/slack.yml"


@pytest.mark.parametrize("language", get_args(Language))
def test_each_can_be_asked_for_by_its_name(site, language):
    command = {"pt": "salva como {}: {}", "en": "save as {}: {}", "fr": "enregistre comme {} : {}"}[language]
    labelled = [kind for kind in NAMEABLE if f"kind.{kind}" in wording(language).templates]
    read = {
        kind: site.workspace.intake.read(command.format(wording(language)(f"kind.{kind}"), WORDS)) for kind in labelled
    }
    unknown = [kind for kind, reading in read.items() if (reading.kind, reading.content) != (kind, WORDS)]
    assert not unknown, f"its label must be among its `names` in memory/language/data/{language}/classifier.toml"


@pytest.mark.parametrize("kind", NAMEABLE)
def test_it_is_saved_found_and_served(site, kind):
    if isinstance(outcome := site.record(kind, WORDS), Proposal):
        site.workspace.approvals.approve(outcome.id, 1, site.by())
    assert site.texts(kind) == [WORDS]
    assert site.workspace.search.search("saldo")[0].entry.kind is kind
    assert WORDS in context_of(site.workspace).text
