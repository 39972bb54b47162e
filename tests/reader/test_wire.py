"""What is sent to a server on loopback in each maker's format, and what is made of the server's replies."""

import json

import pytest

from memory.asks import AnsweredMessage
from memory.errors import Refused
from memory.reader import answers
from memory.reader.requests import Talk
from memory.reader.result import ModelResult
from memory.storage import model as wire
from tests.fake_model import ORDINARY, lasting

SAID = "sem emoji para cliente"


@pytest.fixture(params=["openai", "anthropic"])
def server(request, model, site):
    """The model, on each wire in turn."""
    site.variables = {"ANTHROPIC_BASE_URL": model.url}
    site.configure(reader=model.settings() if request.param == "openai" else {"model": "claude-haiku-5-5"})
    return model


def read(site):
    return site.workspace.reader.read(SAID)


def cause(site):
    assert read(site) == ModelResult()
    return site.findings()["reader_gave_way"].cause.key


def in_turn(*replies):
    left = iter(replies)
    return lambda _: next(left)


@pytest.mark.parametrize(
    "shape", [answers.VerdictAnswer, answers.ChoiceAnswer, answers.WordingAnswer, answers.ChecksAnswer]
)
def test_every_schema_is_sent_as_strict(server, site, shape):
    server.answer = "banana"
    with pytest.raises(Refused, match="reader_nonsense"):
        site.workspace.reader.model.ask("Read.", "{}", shape, 15)
    [(path, _, body)] = server.requests
    if path.endswith("/messages"):
        asked = body["output_config"]["format"]
        assert (asked["type"], body["system"], "tools" in body) == ("json_schema", "Read.", False)
    else:
        asked = body["response_format"]["json_schema"]
        assert (asked["strict"], asked["name"]) == (True, shape.__name__)
    assert set(shape.model_fields) <= set(asked["schema"]["properties"])
    for each in (asked["schema"], *asked["schema"].get("$defs", {}).values()):
        assert (each["required"], each["additionalProperties"]) == (list(each["properties"]), False)
        assert not [field for field in each["properties"].values() if "default" in field or "type" not in field]


@pytest.mark.parametrize("status", [429, 529])
def test_a_busy_server_is_asked_exactly_once_more(server, site, status):
    server.answer = in_turn(status, ORDINARY, status, status, ORDINARY)
    assert read(site).verdict == "ordinary"
    assert server.requests[0][2] == server.requests[1][2]
    assert (cause(site), len(server.requests)) == ("reader_refused", 4)


@pytest.mark.parametrize("status", [400, 408, 500, 503])
def test_no_other_failure_is_retried(server, site, status):
    server.answer = in_turn(status, ORDINARY)
    assert (cause(site), len(server.requests)) == ("reader_refused", 1)


@pytest.mark.parametrize(
    ("retry_after", "seconds", "wait"),
    [("2", 15, 2), ("0.25", 15, 0.25), ("3600", 15, 5), ("5", 8, 4), ("", 15, 1), ("-3", 15, 1), ("nan", 15, 1)],
)
def test_the_wait_is_what_the_server_asks_for_within_bounds(model, site, monkeypatch, retry_after, seconds, wait):
    waits, sleep = [], wire.asyncio.sleep
    monkeypatch.setattr(wire.asyncio, "sleep", lambda delay: waits.append(delay) or sleep(0))
    site.configure(reader=model.settings(seconds=seconds))
    model.retry_after, model.answer = retry_after, in_turn(429, ORDINARY)
    assert read(site).verdict == "ordinary"
    assert waits == [wait]


@pytest.mark.parametrize("answer", [ORDINARY, '{"verdict": "las', "<think>Let me see", ""])
def test_an_answer_that_ran_out_is_not_used_even_if_it_parses(server, site, answer):
    server.answer, server.runs_out = answer, True
    assert cause(site) == "reader_ran_out"


@pytest.mark.parametrize(
    "text",
    [
        '<think>Is it {"verdict": "lasting"}? No {.</think>\n\nANSWER',
        'Perhaps {"verdict": "ordinary"}\n</think>\nANSWER\n',
        "<think></think>\n```json\nANSWER\n```",
    ],
)
def test_thinking_before_the_answer_is_passed_over(server, site, text):
    server.answer = text.replace("ANSWER", json.dumps(lasting(quote=SAID, rule="sem </think> nem {chaves}")))
    assert [point.gloss.rule for point in read(site).asks] == ["sem </think> nem {chaves}"]


def test_a_draft_in_the_thinking_is_no_answer(server, site):
    server.answer = '<think>Perhaps {"verdict": "ordinary"}</think>'
    assert cause(site) == "reader_nonsense"


def test_a_prompt_that_lost_its_start_gives_way(model, site):
    model.tokens_read = 4096
    assert read(site).verdict == "ordinary"
    model.dropped = 100
    assert cause(site) == "reader_prompt_cut"


def test_a_model_that_cannot_repeat_the_number_is_believed_while_any_window_would_do(model, site):
    model.tokens_read, model.dropped = 1000, 100
    assert read(site).verdict == "ordinary"


def test_a_prompt_that_lost_its_middle_gives_way_and_doctor_sends_one_as_long(model, site):
    site.write("memory/context/lessons.md", "".join(f"- {'o mar e o sol ' * 10}{n}\n" for n in range(100)))
    model.tokens_read, model.answer = 2051, lasting(rule=SAID)
    assert cause(site) == "reader_prompt_cut"
    assert "OLLAMA_CONTEXT_LENGTH" in site.cli("doctor", status=1).stdout


@pytest.mark.parametrize("error", ["request exceeds the available context size", "prompt is too long: 9 > 8 maximum"])
def test_a_server_that_refuses_a_long_prompt_gets_the_same_remedy(server, site, error):
    server.answer, server.error = 400, error
    assert cause(site) == "reader_prompt_cut"


def test_a_thread_is_cut_only_if_it_does_not_fit_and_then_in_its_longest_messages(model, site):
    model.answer = {}
    for last in (6000, 9000):
        thread = [AnsweredMessage(text=text) for text in (*["ok então"] * 37, "a" * 5000, "b" * last)]
        site.workspace.reader.interpret(Talk("ok então", thread=thread), bool)
    assert [[len(message["text"]) for message in each["thread"][-3:]] for each in model.prompts] == [
        [8, 5000, 6000],
        [8, 5000, 12_000 - 5000 - 38 * 8],
    ]
