"""With the real model and no reranker. It is downloaded on first use. `make test` leaves these out; they never skip."""

from functools import partial

import pytest

from memory.asks import EntryReference
from memory.kinds import Kind
from memory.search.pretrained import Encoder
from tests.search.sets import assert_floors_by_meaning
from tests.support import recall_for

pytestmark = pytest.mark.semantic

INVOICES = "As faturas são pagas no fim do mês"
WATERING = "Regar as flores do jardim de manhã"
QUESTION = "when do we pay the invoices?"


@pytest.fixture
def configured(configured):
    return partial(configured, semantic_reranker="off")


@pytest.fixture
def search(configured):
    return configured(semantic=True)


def test_labelled_questions():
    assert_floors_by_meaning(0.5, semantic_reranker="off")


def test_a_question_in_another_language_is_answered_in_silence(site, search, prefer, capfd):
    assert search.ask(QUESTION) == []
    prefer(INVOICES, "Prefiro slides a texto")
    site.write("memory/archive/ARCHIVE_2025.md", "- As faturas são pagas na sexta\n")
    assert [hit.text for hit in search.ask(QUESTION)] == [INVOICES]
    assert [hit.archived for hit in search.search(QUESTION)] == [False, True]
    assert search.ask("como prefiro meu café?") == []
    assert search.warning is None
    assert capfd.readouterr().out == ""


def test_capitals_and_the_question_mark_make_no_difference(search, prefer):
    prefer(INVOICES)
    [written], [typed] = search.ask(QUESTION.capitalize()), search.ask(QUESTION.removesuffix("?"))
    assert typed.score == pytest.approx(written.score)


def test_vectors_of_two_sizes_are_made_again(site, search, prefer, monkeypatch):
    prefer("Regar cedo")
    with monkeypatch.context() as patch:
        patch.setattr(Encoder, "encode", lambda self, texts: [bytes(4)] * len(texts))
        search.refresh()
    prefer("Regar cedo", INVOICES)
    search.refresh()
    assert [hit.text for hit in search.ask(QUESTION)] == [INVOICES]


def test_the_cutoff_is_a_setting(configured, prefer):
    prefer(INVOICES)
    assert configured(semantic=True, semantic_cutoff=0.99).ask(QUESTION) == []


def test_vectors_are_kept_until_their_text_changes_or_the_index_is_wiped(site, search, prefer, monkeypatch):
    prefer(INVOICES)
    search.refresh()
    encoded, encode = [], Encoder.encode
    monkeypatch.setattr(Encoder, "encode", lambda self, texts: encoded.extend(texts) or encode(self, texts))
    prefer("Regar cedo", INVOICES)
    site.open().search.refresh()
    assert encoded == ["Regar cedo"]
    search.wipe()
    assert [hit.text for hit in search.ask(QUESTION)] == [INVOICES]
    assert INVOICES in encoded


def test_a_look_alike_may_be_in_another_language(site, search):
    site.record("preference", INVOICES)
    earlier = site.record("preference", "Reuniões só de manhã").entry
    assert search.alike(site.record("preference", "Meetings only in the afternoon").entry, [Kind.PREFERENCE]) == [
        earlier
    ]


def test_the_model_may_be_a_folder(site, configured, prefer):
    from huggingface_hub import snapshot_download

    name = site.workspace.settings.semantic_model
    Encoder(name, site.root).encode(["downloads it"])
    (site.root / "modelo").symlink_to(snapshot_download(name, local_files_only=True, allow_patterns="config.json"))
    prefer(INVOICES)
    assert [hit.text for hit in configured(semantic=True, semantic_model="modelo").ask(QUESTION)] == [INVOICES]


def test_with_no_model_in_the_folder_keywords_go_on_with_a_warning(site, configured, prefer):
    (site.root / "vazia").mkdir()
    prefer(INVOICES)
    search = configured(semantic=True, semantic_model="vazia")
    assert [hit.text for hit in search.ask("faturas")] == [INVOICES]
    assert search.warning.key == "semantic_model"


def test_a_repeat_may_share_no_word_with_its_rule(site, prefer):
    prefer(WATERING, INVOICES, "Prefiro slides a texto")
    message = "bills are settled at the end of the month"
    for semantic, shown in ((False, []), (True, [INVOICES])):
        site.configure(semantic=semantic, semantic_reranker="off")
        assert [rule.text for rule in site.workspace.matcher.related(message, is_a_rule=True).rules] == shown
    assert not site.workspace.matcher.related("the train leaves at noon").rules


def test_a_task_gets_a_rule_that_shares_no_word_with_it(site, prefer):
    prefer(WATERING, INVOICES, "Prefiro slides a texto")
    for semantic in (False, True):
        site.configure(semantic=semantic)
        recalled = recall_for(site.workspace, "water the plants in the garden", "atlas")
        assert (WATERING in recalled.text, len(recalled.keys)) == (semantic, int(semantic))
    assert recall_for(site.workspace, "fix the bicycle", "atlas").text == ""


def test_meaning_suggests_which_entry_is_meant_but_never_makes_it_certain(site, prefer):
    prefer(WATERING, INVOICES, "Prefiro slides a texto")
    meant = EntryReference(kinds=(Kind.PREFERENCE,), subject="watering the garden")
    assert not site.workspace.lookup.by_words(meant).matching
    site.configure(semantic=True)
    found = site.workspace.lookup.by_words(meant)
    assert ([entry.text for entry in found.entries], found.matching, found.certain) == ([WATERING], True, False)
