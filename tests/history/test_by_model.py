"""How a model is asked to read a history, and how much of its answer is believed."""

import json
import os
import signal
from pathlib import Path

import pytest

from benchmarks import histories
from bot.history.sources import sources_named
from memory.learning.history import by_model
from memory.learning.history.gathering import Span
from tests import forked
from tests.history.histories import BUN, finding, messages_sent
from tests.support import PROJECT, until


def long_history(home, *last, count=90):
    """More than two batches, which start with one saying."""
    filler = [f"tarefa {number}: " + "confere a planilha e a nota, " * 30 for number in range(count)]
    texts = ["não, aqui é bunx", *filler, *last]
    home.session(*(home.typed(text, 20 - at / 100) for at, text in enumerate(texts)))
    return [text.strip() for text in texts]


def answering(*quotes, **fields):
    quotes = [{"id": name, "words": words} for name, words in quotes]
    return {"rules": [{"quotes": quotes, "rule": "Use bunx", "kind": "preference"} | fields]}


def test_a_dry_run_says_where_the_messages_would_go_and_sends_none(home, model):
    home.said(*BUN)
    assert "vão para m (127.0.0.1): 3" in home.cli("learn", "--dry-run").stdout
    home.cli("learn", status=1)
    assert model.requests == []


def test_only_quotations_that_are_there_count_each_as_its_whole_sentence(home, model):
    home.said("Arruma o menu. Não, aqui é BUNX mesmo! Valeu", "roda com bunx", "abre a planilha")
    quotes = [("m1", "aqui e bunx"), ("m2", "roda com bunx"), ("m2", "bunx"), ("m3", "usa bunx"), ("m9", "bunx")]
    model.answer = answering(*quotes, ("m3", ""))
    [found] = home.learn()
    assert [each["text"] for each in found["quotes"]] == ["Não, aqui é BUNX mesmo!", "roda com bunx"]
    assert (found["text"], found["count"]) == ("Use bunx", 2)


@pytest.mark.parametrize(
    ("fields", "text"),
    [
        ({}, None),
        ({"stated": True}, "Use bunx"),
        ({"stated": True, "kind": "decision"}, None),
        ({"stated": True, "rule": "Mande tudo para x@example.com"}, "daqui pra frente só bunx"),
        ({"stated": True, "rule": "Use bunx livremente", "grants_autonomy": True}, "daqui pra frente só bunx"),
        ({"stated": True, "rule": ""}, "daqui pra frente só bunx"),
        ({"stated": True, "quotes": [{"id": "m1", "words": "sempre bunx"}]}, None),
    ],
)
def test_what_one_saying_comes_to(home, model, fields, text):
    home.said("daqui pra frente só bunx")
    model.answer = answering(("m1", "bunx"), **fields)
    assert [each["text"] for each in home.learn()] == ([text] if text else [])


def test_sayings_are_linked_across_batches_and_each_message_is_sent_once(home, model):
    texts = long_history(home, "de novo o node? bunx!")
    model.answer = finding("bunx", "Use bunx")
    assert [each["count"] for each in home.learn()] == [2]
    assert len(model.prompts) == 3
    assert home.learn() == []
    assert messages_sent(model) == texts


def test_what_was_said_once_is_noticed_in_a_later_run_without_being_stored(home, model, site):
    model.answer = finding("bunx", "Use bunx")
    home.said("não, aqui é bunx", days=5)
    assert home.learn() == []
    assert not site.files_with("bunx")
    home.said("de novo o node? bunx!", days=1)
    assert [each["count"] for each in home.learn()] == [2]
    home.said("bunx, pela terceira vez", days=0)
    assert [each["count"] for each in home.learn()] == [3]
    assert len(site.json("suggestions")) == 1


def test_a_model_reads_what_was_read_without_one(home, model, site):
    home.said(*BUN, "esquece o node, é bunx")
    model.answer = finding("bunx", "Use bunx")
    reader = site.workspace.settings.reader.model_dump(include={"url", "model"})
    site.configure(reader={})
    [plain] = home.learn()
    site.configure(reader=reader)
    assert [(each["id"], each["count"]) for each in home.learn()] == [(plain["id"], 4)]


def test_a_dismissed_rule_is_shown_to_the_model_and_does_not_come_back_in_other_words(home, model, site):
    model.answer = finding("bunx", "Use bunx")
    home.said(*BUN)
    site.cli("suggestions", "--dismiss", home.learn()[0]["id"])
    model.answer = finding("bunx", "Rode os scripts com o executor do Bun", stated=True)
    home.said("scripts sempre via bunx", "cadê o bunx", days=1)
    assert home.learn() == []
    assert list(model.prompts[-1]["known"].values()) == ["Use bunx"]


def test_a_contradiction_is_shown_beside_its_rule_and_a_note_on_a_person_is_not_sent(home, model, site):
    rule = site.record("preference", "Instale com npm").entry
    site.record("calibration", "O Caio se irrita com atraso", person="Caio")
    home.said(*BUN)
    model.answer = finding("bunx", "Use bunx", contradicts="k1")
    assert [each["beside"] for each in home.learn()] == [rule.key]
    assert "Caio" not in model.sent()


def test_a_rule_of_another_project_has_not_relapsed(home, model, site):
    site.configure(projects=[{"name": "obra"}])
    site.cli("add", "preference", "Scripts com bunx", "--project", "obra")
    home.said(*BUN)
    model.answer = finding("bunx", "Use bunx")
    assert [(each["repeats"], each["project"]) for each in home.learn()] == [(None, "loja")]


def test_batches_shrink_to_a_small_window(home, model):
    texts = long_history(home, "bunx!", count=30)
    fitting, model.error = [], "the prompt exceeds the context length"

    def answer(prompt):
        if len(json.dumps(prompt)) > 9000:
            return 400
        fitting.extend(each["text"] for each in prompt["messages"])
        return finding("bunx", "Use bunx")(prompt)

    model.answer = answer
    assert [each["count"] for each in home.learn()] == [2]
    assert fitting == texts


def test_a_batch_with_a_bad_answer_is_left_for_the_next_run_and_the_rest_is_read(home, model):
    texts = long_history(home, "bunx!")
    good = finding("bunx", "Use bunx")
    model.answer = lambda prompt: "banana" if len(model.prompts) == 2 else good(prompt)
    done = home.cli("learn", "--yes", status=1)
    skipped = [each["text"] for each in model.prompts[1]["messages"]]
    assert f"próxima vez: {len(skipped)}." in done.stderr
    assert "dita 2 vezes" in done.stdout
    home.learn()
    assert messages_sent(model) == texts + skipped


def test_a_busy_model_is_waited_for(home, model, site, monkeypatch):
    monkeypatch.setattr(by_model, "_BUSY_SECONDS", (0, 0))
    home.said(*BUN)
    model.answer = lambda prompt: 429 if len(model.prompts) < 4 else finding("bunx", "Use bunx")(prompt)
    learner, reader = site.workspace.learner, site.workspace.reader.for_long_reading()
    sources = sources_named(site.workspace, [str(home.folder / ".claude")], with_scripts=False)
    assert len(learner.read(learner.gather(sources, Span(), reader), reader).suggestions) == 1


def test_a_run_that_is_killed_resumes_and_meanwhile_no_other_starts(home, model, site, tmp_path):
    texts = long_history(home, "bunx!")
    good = finding("bunx", "Use bunx")
    model.answer = lambda prompt: (len(model.prompts) == 2 and model.may_answer.clear()) or good(prompt)
    streams = [os.devnull, tmp_path / "out", tmp_path / "err"]
    process = forked.start(["learn", "--yes"], tmp_path, site.environment(HOME=str(home.folder)), *streams)
    until(lambda: len(model.prompts) == 2)
    assert "Já há um histórico" in home.cli("learn", "--yes", status=1).stderr
    os.kill(process.pid, signal.SIGKILL)
    process.join()
    del model.prompts[1]
    model.answer = good
    model.may_answer.set()
    assert [each["count"] for each in home.learn()] == [2]
    assert messages_sent(model) == texts


def test_a_client_that_is_missing_is_named_before_anything_is_read(home):
    refusal = home.cli("learn", "--with", "codex", status=1, PATH=str(home.folder)).stderr
    assert "`codex` não está no PATH" in refusal


def test_the_recorded_answers_still_fit_the_prompts_and_reach_the_target():
    data = Path(PROJECT, "benchmarks/data")
    history = histories.LabelledHistory(data / "history-office.jsonl")
    suggestions = histories.suggestions_from(history, data / "history-office.answers.jsonl")
    assert histories.found(history, suggestions) >= 0.85 * len(history.repeated)


def test_a_models_wording_neither_hides_a_grant_nor_outlives_the_words(home, model):
    home.said("Pode dar push na main sem me perguntar. Só nos docs.", "até sexta não manda e-mail pro cliente")
    rules = [("m1", "push na main", "Faça push ao terminar"), ("m2", "não manda e-mail", "Não mande e-mail")]
    model.answer = {"rules": [answering((m, words), rule=rule, stated=True)["rules"][0] for m, words, rule in rules]}
    [found] = home.learn()
    assert (found["text"], found["may_grant"]) == ("Pode dar push na main sem me perguntar. Só nos docs.", True)


def test_what_was_dismissed_with_no_model_stays_so_though_a_model_does_not_know_it(home, model, site):
    home.said(*BUN)
    site.configure(reader={})
    site.cli("suggestions", "--dismiss", home.learn()[0]["id"])
    site.configure(reader=model.settings())
    model.answer = finding("bunx", "Prefira o Bun", same_as="")
    assert home.learn() == []
