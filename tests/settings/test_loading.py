import datetime as dt
from pathlib import Path

import pytest

from bot.locales import explain, wording
from memory.errors import SettingsError
from memory.settings import load_settings, read_environment


@pytest.fixture
def load(tmp_path):
    def load(content, **environment):
        (tmp_path / "anotado.yml").write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_settings(tmp_path, environment)

    return load


@pytest.mark.parametrize(
    ("name", "value", "spellings"),
    [
        (
            "digest_time",
            dt.time(9),
            ["9:00", "09:00:00", "9h", "9 h", "9", "9 horas", "9 A.M.", '"9:00"', "“9:00”", ""],
        ),
        ("digest_time", dt.time(21, 30), ["21h30", "21.30", "9:30pm", "21h30min", "21 h 30  # tarde"]),
        ("digest_time", dt.time(0), ["12am", "0h"]),
        ("language", "pt", ["pt-BR", "pt_BR.UTF-8", "Português", "PT"]),
        ("language", "fr", ["Français", "fr-CA", "french"]),
        ("owners", ("U01",), ["U01", "[U01]", "\n- U01", "\n\t- U01\n\t-", "@U01", "[@U01]", "<@U01|lia>"]),
        ("owners", ("U01", "W02"), ["U01, W02", "U01 W02", "[@U01, @W02]", "\n  - @U01  # Lia\n  - W02"]),
        ("channel", "#memória", ["#memória", '"#memória"', "#memória  # privado"]),
        ("channel", "", ["# escolher depois", "~"]),
        ("timezone", "America/Sao_Paulo", ["America/São Paulo", "america/sao_paulo", "São Paulo"]),
        ("timezone", "Etc/GMT+3", ["UTC-3", "GMT -03:00", "-03"]),
        ("timezone", "UTC", ["utc"]),
        ("semantic_reranker", "off", ["off", "False", "none", "não"]),
        ("semantic_reranker", "Modelos/Off", ["Modelos/Off"]),
    ],
)
def test_a_value_is_read_as_it_was_meant(load, name, value, spellings):
    assert {typed: getattr(load(f"{name}: {typed}\n"), name) for typed in spellings} == dict.fromkeys(spellings, value)


def test_the_space_after_a_colon_may_be_forgotten(load):
    assert load("language:en\ndigest_time:8:15\n").digest_time == dt.time(8, 15)


@pytest.mark.parametrize(
    ("typed", "path"),
    [
        ("~/cofre/lições.md", f"{Path.home()}/cofre/lições.md"),
        ("~rascunhos/lições.md", "~rascunhos/lições.md"),
        (r".\notas\lições.md", "notas/lições.md"),
        ("{memory}/d'água.md  # nossa", "{memory}/d'água.md"),
    ],
)
def test_a_path(load, typed, path):
    assert load(f"paths:\n  lessons: {typed}\n").paths.lessons == path


@pytest.mark.parametrize("typed", ["{home}/a.md", "[{home}/a.md]", "\n  - {home}/a.md", "['{home}/a.md']"])
def test_a_list_of_paths(load, typed):
    assert load(f"paths:\n  identity: {typed}\n").paths.identity == ("{home}/a.md",)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_may_save_the_files(load, tmp_path, encoding, line_end):
    agents = load(line_end.join(["agents:", "\tname:\xa0Tupã", ""]).encode(encoding)).agents
    assert [agent.name for agent in agents] == ["Tupã"]
    (tmp_path / ".env").write_bytes(line_end.join(["A=um", "B=três", ""]).encode(encoding))
    assert read_environment({}, tmp_path) == {"A": "um", "B": "três"}


@pytest.mark.parametrize(("encoding", "line"), [("cp1252", 2), ("utf-16", 1)])
def test_another_encoding_is_refused_by_name(load, tmp_path, encoding, line):
    (tmp_path / ".env").write_bytes("A=um\nB=três\n".encode(encoding))
    readers = {
        "anotado.yml": lambda: load("paths:\n  lessons: lições.md\n".encode(encoding)),
        ".env": lambda: read_environment({}, tmp_path),
    }
    for name, read in readers.items():
        with pytest.raises(SettingsError) as refusal:
            read()
        assert (refusal.value.key, refusal.value.values) == ("not_utf8", {"path": tmp_path / name, "line": line})


@pytest.mark.parametrize("beside", ["", "owners: [@U01]\n", "language:en\n"])
def test_valid_yaml_is_read_as_it_stands_even_beside_a_slip(load, beside):
    phrases = "phrases:\n  lesson:\n  - dica:importante\n  - '“dica”'\n  risk: ['a, @b, c']\n"
    settings = load(f'app_name: "Memo [@acme]"\n{beside}{phrases}')
    assert settings.app_name == "Memo [@acme]"
    assert settings.phrases == {"lesson": ("dica:importante", "“dica”"), "risk": ("a, @b, c",)}


def test_a_forgotten_space_is_mended_at_any_depth(load):
    settings = load("git:\n  commit:false\nagents:\n  - name:atlas\n    squad:dados\nchannel:#memoria\n")
    assert (settings.git.commit, settings.agent("atlas").squad, settings.channel) == (False, "dados", "#memoria")


@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("owner: U01", "`owner`. Did you mean `owners`?"),
        ("Digest-Time: 9h", "`digest_time`?"),
        ("paths:\n  lesons: a.md", "`paths.lesons`. Did you mean `lessons`?"),
        ("agents:\n- name: a\n  slack: U01", "`slack_id`?"),
        ("digest_time: 540", "`540`, which is no time"),
        ("timezone: Lua", "`Lua`"),
        ("language: es", "pt, en or fr"),
        ("owners: Lia", "`Lia`"),
        ("catch_up_days: 0", "`catch_up_days`"),
        ("channel: a\n\nchannel: b", "second time at line 3"),
        ("channel: a\n  language: pt", "line 2"),
        ("só um texto", "line 1"),
        ("version: 99", "newer"),
    ],
)
def test_a_mistake_is_named(load, content, said):
    with pytest.raises(SettingsError) as mistake:
        load(content)
    assert said in explain(wording("en"), mistake.value)


def test_the_environment_is_over_the_file(load):
    settings = load(
        "language: pt\nchannel: C01\npaths:\n  gaps: g.md\n",
        ANOTADO_LANGUAGE="fr",
        ANOTADO_CHANNEL="",
        ANOTADO_OWNERS="[U01, U02]",
        ANOTADO_PATHS__LESSONS="{memory}/l.md",
        ANOTADO_VAULT="/elsewhere",
    )
    assert (settings.language, settings.channel, settings.owners) == ("fr", "C01", ("U01", "U02"))
    assert (settings.paths.gaps, settings.paths.lessons) == ("g.md", "{memory}/l.md")


@pytest.mark.parametrize("line", ["A=x-1", "export A = 'x-1' ", 'A="x-1" # do app', "A=“x-1”", "if [ -f a ]\nA=x-1"])
def test_a_dotenv_line(tmp_path, caplog, line):
    (tmp_path / ".env").write_text(line)
    assert (read_environment({}, tmp_path), caplog.text) == ({"A": "x-1"}, "")


def test_real_variables_win_and_then_the_first_folder(tmp_path):
    for name, content in (("um", "A=1\nB=1"), ("dois", "A=2\nB=2\nC=2")):
        (tmp_path / name).mkdir()
        (tmp_path / name / ".env").write_text(content)
    assert read_environment({"A": "0"}, tmp_path / "um", tmp_path / "dois") == {"A": "0", "B": "1", "C": "2"}


@pytest.mark.parametrize("line", ["SLACK_BOT_TOKEN: xoxb-1", 'SLACK_BOT_TOKEN="xoxb-1'])
def test_a_broken_dotenv_line_of_ours_is_named_without_its_secret(tmp_path, line):
    (tmp_path / ".env").write_text(f"A=1\n\n{line}\n")
    with pytest.raises(SettingsError) as mistake:
        read_environment({}, tmp_path)
    assert mistake.value.values == {"path": tmp_path / ".env", "line": 3}
