import os
import pty
import subprocess
import sys

import pytest

from memory.settings import load_settings
from tests.support import LESSONS

FLAGS = ("--owner", "U0OWNER001", "--channel", "C0DIGEST01")


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_init_makes_the_whole_tree_with_no_entries(folder, language):
    folder.cli("init", str(folder.root), *FLAGS, "--language", language)
    made = {path.relative_to(folder.root).as_posix() for path in folder.root.rglob("*")}
    assert made >= {
        "anotado.yml",
        "outputs",
        *(f"00-projeto/{name}.md" for name in ("decisoes", "riscos", "gaps", "dependencias")),
        *(f"memory/{name}" for name in ("MEMORY.md", "ACTIVE_CONTEXT.md", "logs", "archive", "sessions/_template.md")),
        *(f"memory/context/{name}.md" for name in ("lessons", "tone-voice", "agent-decisions", "rules")),
        *(f"memory/feedback/{name}.json" for name in ("_template", "corrections", "preferences", "escalations")),
    }
    assert folder.json("list", "--all") == []


def test_init_again_restores_what_is_missing_and_changes_nothing_else(site):
    site.write(LESSONS, "minhas notas")
    (site.root / "00-projeto/gaps.md").unlink()
    settings = site.read("anotado.yml")
    assert "gaps.md" in site.cli("init", str(site.root), "--owner", "U0ANOTHER1").stdout
    assert (site.read(LESSONS), site.read("anotado.yml")) == ("minhas notas", settings)


def test_init_refuses_a_python_package_a_bad_zone_and_missing_flags(folder):
    assert "Mars/Olympus" in folder.cli("init", str(folder.root), *FLAGS, "--timezone", "Mars/Olympus", status=1).stderr
    assert "--owner" in folder.cli("init", str(folder.root), status=2).stderr
    folder.write("memory/__init__.py", "")
    assert "__init__.py" in folder.cli("init", str(folder.root), *FLAGS, status=1).stderr
    assert not (folder.root / "anotado.yml").exists()


def test_the_vault_is_the_flag_else_the_variable_else_the_nearest(site, tmp_path):
    site.record("lesson", "achada")
    assert "achada" in site.cli("--vault", str(site.root), "list", ANOTADO_VAULT=str(tmp_path)).stdout
    assert "achada" in site.cli("list", "--vault", str(site.root), ANOTADO_VAULT="").stdout
    assert "anotado init" in site.cli("list", status=1, ANOTADO_VAULT="").stderr


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"SLACK_BOT_TOKEN": ""}, "SLACK_BOT_TOKEN"),
        ({"SLACK_APP_TOKEN": ""}, "SLACK_APP_TOKEN"),
        ({"SLACK_BOT_TOKEN": "xapp-swapped"}, "xoxb-"),
        ({"SLACK_BOT_TOKEN": "xoxb-revoked"}, "SLACK_BOT_TOKEN"),
        ({"SLACK_APP_TOKEN": "xapp-revoked"}, "SLACK_APP_TOKEN"),
        ({"ANOTADO_OWNERS": "[]"}, "owners"),
        ({"ANOTADO_DIGEST_TIME": "25:00"}, "digest_time"),
    ],
)
def test_run_refuses_a_wrong_token_or_setting_in_one_line(site, slack, changes, named):
    [line] = site.cli("run", status=1, **slack.environment() | changes).stderr.splitlines()
    assert named in line


def test_init_reports_what_it_found_and_what_it_cannot_read(folder):
    folder.write("agentes-core/iara/memory/context/lessons.md", "- Uma\n- Outra\n")
    folder.write("agentes-core/iara/memory/feedback/corrections.json", '{"entries": [\n{"reason" "x"}]}')
    folder.write("agentes-core/iara/system-prompt.md", "Você é a Iara.")
    folder.write("docs/Riscos.md", "- Chuva\n")
    lines = folder.cli("init", str(folder.root), *FLAGS, "--language", "en").stdout.splitlines()
    assert lines[:6] == [
        "Using the memory in agentes-core/iara/memory",
        "  = agentes-core/iara/memory/context/lessons.md: 2 entries",
        "      “Uma”",
        "  = docs/Riscos.md: 1 entry",
        "      “Chuva”",
        "  = agentes-core/iara/system-prompt.md: read, never written",
    ]
    assert any("corrections.json` is not valid JSON at line 2" in line for line in lines)


@pytest.fixture
def two_agents(folder):
    for name in ("iara", "tupa"):
        folder.write(f"agentes-core/{name}/memory/context/lessons.md", f"- Lição de {name}\n")
    return folder


@pytest.mark.parametrize("choice", [("--agent", "Tupã"), ("--memory", "agentes-core/tupa/memory")])
def test_among_several_memories_init_needs_a_flag(two_agents, choice):
    refusal = two_agents.cli("init", str(two_agents.root), *FLAGS, status=1).stderr
    assert all(word in refusal for word in ("iara", "tupa", "--agent"))
    two_agents.cli("init", str(two_agents.root), *FLAGS, *choice)
    assert [entry["text"] for entry in two_agents.json("list")] == ["Lição de tupa"]


def init_at_a_terminal(site, typed, *flags):
    keyboard, terminal = pty.openpty()
    os.write(keyboard, typed.encode())
    command = [sys.executable, "-m", "bot", "init", str(site.root), *flags]
    try:
        return subprocess.run(
            command, stdin=terminal, env=site.environment(), capture_output=True, text=True, timeout=120, check=True
        )
    finally:
        os.close(keyboard)
        os.close(terminal)


def reader_of(site):
    return load_settings(site.root, {}).reader.model_dump(exclude_defaults=True)


def test_among_several_memories_init_asks_at_a_terminal(two_agents):
    init_at_a_terminal(two_agents, "7\n2\n1\n\n", *FLAGS)
    assert "memory: agentes-core/tupa/memory" in two_agents.read("anotado.yml")
    assert reader_of(two_agents) == {"model": "claude-haiku-5-5"}


@pytest.mark.parametrize(
    ("typed", "reader"),
    [
        ("1\nclaude-other\n", {"model": "claude-other"}),
        ("9\n2\n\n", {"model": "gpt-6-luna", "url": "https://api.openai.com/v1"}),
        ("3\n\n\n", {"model": "qwen3:4b-instruct", "url": "http://localhost:11434/v1", "seconds": 60}),
        ("4\n", {}),
        ("\n", {}),
    ],
)
def test_at_a_terminal_init_says_what_a_model_is_sent_and_asks_for_one(folder, typed, reader):
    printed = init_at_a_terminal(folder, typed, *FLAGS, "--language", "en").stdout
    assert reader_of(folder) == reader
    assert printed.index("The model is sent") < printed.index("1. Anthropic")
    assert (f"{folder.root}/.env as ANOTADO_READER_KEY" in printed) == bool(reader)


def test_init_asks_in_the_vaults_language_and_again_after_a_bad_address(folder):
    done = init_at_a_terminal(folder, "U0OWNER001\n#memoria\n3\nlocalhost\nm\n3\nhttp://127.0.0.1:9/v1\nm\n")
    assert all(words in done.stdout for words in ("Seu id de membro", "Nenhum por enquanto"))
    assert "`localhost`" in done.stderr
    assert reader_of(folder) == {"model": "m", "url": "http://127.0.0.1:9/v1", "seconds": 60}


@pytest.mark.parametrize("flags", [("--model", "none"), ("--model", "claude-x"), ("--dry-run",)])
def test_init_asks_for_no_model_after_a_flag_or_on_a_dry_run(folder, flags):
    assert "1. Anthropic" not in init_at_a_terminal(folder, "\n", *FLAGS, *flags).stdout


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_a_model_given_by_flags_takes_the_place_of_the_example_and_its_key_is_not_written(folder, language):
    flags = (*FLAGS, "--language", language, "--model", "a: b #1", "--model-url", "http://127.0.0.1:9/v1")
    printed = folder.cli("init", str(folder.root), *flags, ANOTADO_READER_KEY="a-secret").stdout
    assert reader_of(folder) == {"model": "a: b #1", "url": "http://127.0.0.1:9/v1", "seconds": 60}
    assert "ANOTADO_READER_KEY" in printed
    assert folder.read("anotado.yml").count("reader:\n") == 1
    assert "a-secret" not in printed + folder.read("anotado.yml")


@pytest.mark.parametrize("flags", [("--model", "gpt-6-luna"), ("--model-url", "http://127.0.0.1:9/v1")])
def test_init_refuses_half_a_model_and_writes_nothing(folder, flags):
    assert "together" in folder.cli("init", str(folder.root), *FLAGS, *flags, status=1).stderr
    assert list(folder.root.iterdir()) == []


def test_init_sets_no_model_unasked_nor_in_a_vault_that_exists(folder):
    assert "1. Anthropic" not in folder.cli("init", str(folder.root), *FLAGS, "--language", "en").stdout
    assert "was not changed" in folder.cli("init", str(folder.root), "--model", "claude-x").stdout
    assert "1. Anthropic" not in init_at_a_terminal(folder, "1\n\n").stdout
    assert reader_of(folder) == {}
