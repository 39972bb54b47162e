"""With real rerankers: a small English one for the mechanism, and the default for its answers."""

import pytest

from memory.search.pretrained import Reranker
from memory.settings.schema import Settings
from tests.search.sets import assert_floors_by_meaning

pytestmark = pytest.mark.semantic

SMALL = "cross-encoder/ms-marco-MiniLM-L6-v2"
PRICE = "The price of the vehicle is $20,000"
QUESTION = "how much does the car cost?"
UNREACHABLE = 0.99


def test_it_adds_an_answer_that_the_cutoff_left_out(configured, prefer):
    prefer(PRICE, "Slides are better than long texts")
    assert configured(semantic=True, semantic_cutoff=UNREACHABLE, semantic_reranker="off").ask(QUESTION) == []
    search = configured(semantic=True, semantic_cutoff=UNREACHABLE, semantic_reranker=SMALL)
    assert [hit.text for hit in search.ask(QUESTION)] == [PRICE]
    assert search.ask("how do I like my coffee?") == []
    assert search.warning is None


def test_it_keeps_an_answer_that_it_does_not_understand(site, configured, prefer):
    entry, question = "As faturas são pagas no fim do mês", "when do we pay the invoices?"
    assert Reranker(SMALL, site.root).chances(question, [entry]) < [0.5]
    prefer(entry)
    assert [hit.text for hit in configured(semantic=True, semantic_reranker=SMALL).ask(question)] == [entry]


def test_it_adds_nothing_that_lacks_a_name_in_the_question(site, configured, prefer):
    question = "how much does the Acme car cost?"
    assert Reranker(SMALL, site.root).chances(question, [PRICE]) > [0.5]
    prefer(PRICE)
    assert configured(semantic=True, semantic_cutoff=UNREACHABLE, semantic_reranker=SMALL).ask(question) == []


def test_with_no_reranker_in_the_folder_answers_go_on_with_a_warning(site, configured, prefer):
    (site.root / "vazia").mkdir()
    prefer(PRICE)
    search = configured(semantic=True, semantic_reranker="vazia")
    assert [hit.text for hit in search.ask(QUESTION)] == [PRICE]
    assert search.warning.key == "semantic_reranker"


def test_labelled_questions_with_the_default():
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(Settings.model_fields["semantic_reranker"].default, "config.json")
    except OSError as error:
        pytest.skip(f"This hub does not have the default reranker: {error}")
    assert_floors_by_meaning(0.55)
