"""What is taken from each source, seen in what a model is sent."""

import json
import os
import zipfile

import pytest

from bot.history import slack_export
from bot.sandbox.cast import AGENT, GENERAL, MEMBER, OWNER, PRIVATE
from memory.errors import Refused
from tests.history.histories import BUN, ago, answered, export, finding, messages_sent, thread

TOKEN = "xoxb-1234567890-1234567890-abcdefghijklmnopqrstuvwx"


@pytest.fixture(autouse=True)
def _reads_everything(model):
    model.answer = finding("bunx", "Use bunx")


def test_of_claude_code_only_what_a_person_typed_is_taken(home, model):
    no = "sempre rode a carambola"
    queued = {"type": "attachment", "timestamp": home.typed("", 4)["timestamp"]}
    home.session(
        {"type": "file-history-snapshot", "snapshot": {}},
        answered("Instalei com npm"),
        home.typed("aqui é pnpm"),
        home.typed(
            [
                {"type": "text", "text": "<ide_opened_file>a.py</ide_opened_file>"},
                {"type": "text", "text": "tira o emoji"},
            ],
            4.5,
        ),
        queued | {"attachment": {"type": "queued_command", "commandMode": "prompt", "prompt": "para, sem migração"}},
        queued | {"attachment": {"type": "queued_command", "commandMode": "task-notification", "prompt": no}},
        *(home.typed(no, **{flag: True}) for flag in ("isMeta", "isSidechain", "isCompactSummary", "toolUseResult")),
        home.typed([{"type": "tool_result", "content": no}, {"type": "text", "text": no}]),
        home.typed(no, promptSource="system"),
        home.typed(no, origin={"kind": "task-notification"}),
        home.typed(f"<command-name>/x</command-name><command-args>{no}</command-args>"),
        home.typed(f"<local-command-stdout>{no}</local-command-stdout>"),
        home.typed("[Request interrupted by user for tool use]"),
        home.typed("ok, pode continuar"),
    )
    home.write(".claude/projects/-loja/s/subagents/agent-1.jsonl", [home.typed(no)])
    home.learn()
    assert messages_sent(model) == ["aqui é pnpm", "tira o emoji", "para, sem migração"]
    assert [each.get("agent_said") for each in model.prompts[0]["messages"]] == ["Instalei com npm", None, None]


def test_a_prompt_counts_once_though_a_fork_and_the_list_of_prompts_have_it_too(home):
    rows = [home.typed(text, 9 - at) for at, text in enumerate(BUN)]
    original, fork = home.session(*rows, name="one"), home.session(*rows, name="fork")
    listed = [
        {"display": BUN[0], "timestamp": ago(9) * 1000, "sessionId": "one"},
        {"display": BUN[1], "timestamp": rows[1]["timestamp"]},
        {"display": "bunx, já falei", "timestamp": ago(80) * 1000, "project": str(home.project), "sessionId": "gone"},
        {"display": "/model bunx", "timestamp": ago(81) * 1000},
    ]
    home.write(".claude/history.jsonl", listed)
    assert [each["count"] for each in home.learn()] == [4]
    for file in (original, fork):
        file.unlink()
    home.write(".claude/history.jsonl", [{"display": "continue", "timestamp": ago(1) * 1000}])
    assert home.learn() == []


def test_of_codex_both_kinds_of_event_are_taken_once_and_no_subagents(home, model):
    def item(kind, text):
        return {"type": "item_completed", "item": {"type": kind, "content": [{"type": "text", "text": text}]}}

    wrapped = "# Context from my IDE setup:\n\n## Open tabs:\n- carambola\n\n## My request for Codex:\naqui é pnpm"
    home.codex({"type": "agent_message", "message": "Usei npm"}, {"type": "user_message", "message": wrapped}, days=6)
    home.codex(item("UserMessage", "tira o emoji"), {"type": "user_message", "message": "tira o emoji"})
    home.codex(item("UserMessage", "rode a carambola"), thread_source="subagent")
    home.codex(item("UserMessage", "rode a carambola"), source={"subagent": "review"})
    home.learn("--from", "codex")
    assert messages_sent(model) == ["aqui é pnpm", "tira o emoji"]
    assert model.prompts[0]["messages"][0]["agent_said"] == "Usei npm"


def test_a_scripts_prompts_are_counted_and_taken_only_on_request(home, model):
    home.said("gera o boletim", promptSource="sdk", entrypoint="sdk-cli")
    home.said("tira o emoji", promptSource="sdk", entrypoint="claude-vscode")
    home.codex({"type": "user_message", "message": "gera a fatura"}, source="exec")
    assert "de script: 2" in home.cli("learn", "--yes").stdout
    assert messages_sent(model) == ["tira o emoji"]
    home.learn("--scripts")
    assert messages_sent(model) == ["tira o emoji", "gera o boletim", "gera a fatura"]


def test_cut_and_unknown_lines_are_counted_and_the_rest_is_read(home):
    odd = [
        '{"type": "user", "mess',
        "[1]",
        "\0\0\0",
        {"novo": 1},
        home.typed("x y", type="person"),
        home.typed(7),
        home.typed("x y", timestamp="ontem"),
    ]
    file = home.session(home.typed(BUN[0], 9), *odd, "", home.typed(f"{BUN[1]} \ud83d"))
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n") + b'{"a": "' + b"x" * 17_000_000)
    said = home.cli("learn", "--yes").stdout
    assert "desconhecido: 8." in said
    assert "dita 2 vezes" in said


@pytest.mark.parametrize("padding", [0, 900, 1005, 5000])
def test_no_part_of_a_secret_is_sent_or_stored_wherever_a_message_is_cut(home, model, site, padding):
    filler = "palavra " * 700
    home.session(answered(f"{filler[: padding // 5]} {TOKEN} e mais"), home.typed("bunx, por favor"))
    for tail in range(600, 760, 15):
        home.said(f"bunx {filler[:padding]} {TOKEN} {filler} a senha é Xk39!pqZ {filler[:tail]}")
    assert home.learn()
    for part in ("1234567890", "mnopqrst", "Xk39"):
        assert part not in model.sent()
        assert not site.files_with(part)


def test_of_an_export_only_an_owners_words_to_an_agent_are_taken(home, model, tmp_path):
    no, report = "sempre põe carambola", (AGENT, "São 17 obras")
    path = export(
        tmp_path / "e.zip",
        [report, (OWNER, "cancelada não conta"), (OWNER, "nem a suspensa"), (MEMBER, no), (OWNER, f"{no}, concordo")],
        [(MEMBER, "almoço?"), (OWNER, no), (OWNER, f"<@{AGENT}> frete à parte &amp; em reais")],
        [report, (OWNER, f"<@{MEMBER}> {no}"), (OWNER, f"mateus, {no}"), (OWNER, f"<@U0OURS> {no}")],
        [(OWNER, "faz o resumo sem tabela"), report],
        [(OWNER, f"gente, {no}"), (MEMBER, "ok"), report],
        [(MEMBER, "viu isso?"), (OWNER, f"{no} igual o <@{AGENT}> faz sempre que pode")],
        [("U0OURS", "Anotado"), (OWNER, no)],
        [report, (OWNER, f"pessoal {no}")],
        extra={
            "geral/2026-01-05.json": [
                {"ts": "1767600000.1", "user": OWNER, "text": no},
                {"ts": "1767600009.1", "bot_id": "B1", "text": "CI"},
            ]
        },
    )
    home.learn("--from", path)
    assert messages_sent(model) == [
        "cancelada não conta",
        "nem a suspensa",
        "frete à parte & em reais",
        "faz o resumo sem tabela",
    ]


@pytest.mark.parametrize("shape", ["zip", "zipped again", "unpacked"])
def test_an_export_is_read_however_it_was_saved(home, site, tmp_path, shape):
    site.configure(projects=[{"name": "obra", "channels": ["#construção"]}])
    threads = [[(AGENT, "Usei node"), (OWNER, text)] for text in BUN]
    extra = {"construção/2020-01-01.json": '[{"ts"', "__MACOSX/x/channels.json": "\0"}
    top = "Minha exportação/" if shape == "zipped again" else ""
    path = export(tmp_path / "e.zip", *threads, top=top, channel="construção", extra=extra)
    if shape == "unpacked":
        zipfile.ZipFile(path).extractall(path := str(tmp_path / "e"))
    done = home.cli("learn", "--yes", "--json", "--from", path)
    [found] = json.loads(done.stdout)
    assert (found["count"], found["project"]) == (3, "obra")
    assert found["quotes"][0]["link"].startswith(f"https://slack.com/archives/{GENERAL}/p")
    assert "desconhecido: 1." in done.stderr


def test_what_is_no_export_is_refused_by_name(home, tmp_path):
    (tmp_path / "foto.zip").write_bytes(os.urandom(500))
    (tmp_path / "vazia").mkdir()
    with zipfile.ZipFile(tmp_path / "outro.zip", "w") as archive:
        archive.writestr("notas.json", "[]")
    export(tmp_path / "torto.zip", extra={"users.json": "<html>"})
    for name in ("foto.zip", "vazia", "outro.zip", "torto.zip"):
        assert "não é uma exportação" in home.cli("learn", "--from", str(tmp_path / name), status=1).stderr
    assert "também aceita" in home.cli("learn", "--from", "cursor", status=1).stderr
    assert "transcrições de codex" in home.cli("learn", "--from", "Codex", status=1).stderr


def test_an_export_that_unpacks_too_large_is_refused_unopened(site, tmp_path):
    with zipfile.ZipFile(path := export(tmp_path / "e.zip"), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("geral/2026-01-01.json", " " * (slack_export.MOST_MEGABYTES_A_FILE * 10**6 + 1))
    with pytest.raises(Refused, match="export_too_large"):
        slack_export.SlackExport(tmp_path / path, site.workspace.settings)


def test_slack_is_read_through_a_rate_limit_and_a_second_run_fetches_only_what_changed(home, model, slack):
    thread(slack, "tira o emoji", 9)
    old = thread(slack, "frete à parte", 8, channel=PRIVATE)
    thread(slack, "sempre põe carambola", 7, user=MEMBER)
    slack.faults.fail("conversations.replies", 429)
    home.learn("--from", "slack", **slack.environment())
    assert messages_sent(model) == ["tira o emoji", "frete à parte"]
    slack.say("e em reais", thread={"channel": PRIVATE, "ts": old["thread_ts"]})
    slack.calls.clear()
    home.learn("--from", "slack", **slack.environment())
    assert messages_sent(model)[2:] == ["e em reais"]
    assert [body["ts"] for method, body in slack.calls if method == "conversations.replies"] == [old["thread_ts"]]


@pytest.mark.parametrize("since", ["10 dias", "10 days", "{day:%Y-%m-%d}", "{day:%d/%m}", "{day:%d/%m/%Y}"])
def test_since_leaves_older_messages_for_a_later_run(home, model, site, since):
    home.session(home.typed("frete à parte", 12), home.typed("tira o emoji", 3))
    home.learn("--since", since.format(day=site.workspace.clock.at(ago(10))))
    home.learn()
    assert messages_sent(model) == ["tira o emoji", "frete à parte"]


def test_a_thread_that_slack_refused_or_that_has_a_new_owners_words_is_read_next_time(home, model, slack, site):
    thread(slack, "tira o emoji", 9)
    slack.faults.fail("conversations.replies", "access_denied")
    assert "não consegui abrir" in home.cli("learn", "--yes", **slack.environment()).stdout
    slack.say("frete à parte", user=MEMBER, thread={"channel": GENERAL, "ts": thread(slack, "continue")["thread_ts"]})
    slack.say("Certo", user=AGENT, thread=(parent := slack.say("Pronto", user=AGENT)))
    slack.say("em reais", user=MEMBER, thread=parent), slack.say("ok", thread=parent)
    home.learn(**slack.environment())
    site.configure(owners=[OWNER, MEMBER])
    home.learn(**slack.environment())
    assert messages_sent(model) == ["tira o emoji", "em reais"]


def test_a_fork_of_a_codex_session_does_not_say_its_prompts_again(home, model):
    said = {"type": "user_message", "message": "apaga a tabela antiga"}
    original = home.codex(said)
    home.codex(said, days=4, forked_from_id=original.stem[-36:])
    home.learn()
    assert messages_sent(model) == ["apaga a tabela antiga"]


def test_a_password_that_answers_a_question_is_masked(home, model):
    home.session(answered("Qual é a senha do banco?"), home.typed("é Tr0ub4dor&3xQ"), home.typed("usa src/v2/App.tsx"))
    home.learn()
    assert "Tr0ub4dor" not in model.sent()
    assert "App.tsx" in model.sent()


@pytest.mark.parametrize("since", ["amanhã", "daqui a 3 dias", "2999-01-01", "faz tempo"])
def test_a_day_that_is_not_past_is_refused(home, since):
    assert "já passou" in home.cli("learn", "--since", since, status=1).stderr
