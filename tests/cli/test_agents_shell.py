"""In a shell that an agent's client started, the command has an agent's rights."""

import pytest

LIMIT = "Me consulte antes de qualquer deploy"


@pytest.mark.parametrize(
    ("variable", "value", "confidence"),
    [
        ("CLAUDECODE", "1", "inferido"),
        ("CODEX_THREAD_ID", "0199", "inferido"),
        ("CURSOR_AGENT", "1", "inferido"),
        ("OPENCLAW_SHELL", "exec", "inferido"),
        ("OPENCLAW_SHELL", "tui-local", "declarado"),
        ("CLAUDECODE", "", "declarado"),
    ],
)
def test_what_it_adds_is_the_agents_note(site, variable, value, confidence):
    assert site.json("add", "lesson", "o forno leva dez minutos", **{variable: value})["confidence"] == confidence


def test_it_can_only_propose_to_end_a_limit_or_to_add_a_tool(site):
    limit = site.record("escalation", LIMIT).entry
    assert "CLAUDECODE" in site.cli("update", limit.id, "--close", CLAUDECODE="1").stdout
    site.cli("tool", "register", "oi", "--description", "Cumprimenta", "--cmd", "echo oi", CLAUDECODE="1")
    assert (site.texts(), site.json("tool", "list")) == ([LIMIT], [])
    assert len(site.workspace.proposals.pending()) == 2


def test_what_only_an_owner_may_do_is_refused_with_the_cause(site):
    rule, undone = site.enforced('nunca diga "sinergia"'), site.record("lesson", "desfeita").entry
    site.cli("undo", undone.id)
    site.cli("tool", "register", "oi", "--description", "Cumprimenta", "--cmd", "echo oi")
    for command in (
        ("undo", rule.id),
        ("enforce", rule.id, "--off"),
        ("restore", undone.id),
        ("tool", "unregister", "oi"),
    ):
        assert "CLAUDECODE" in site.cli(*command, status=1, CLAUDECODE="1").stderr
    assert (site.texts(), site.workspace.checks.are_any()) == ([rule.text], True)


def test_setting_up_works_there(folder, tmp_path):
    shell = {"CLAUDECODE": "1", "HOME": str(tmp_path)}
    folder.cli("init", str(folder.root), "--owner", "U0123456789", "--channel", "#memoria", **shell)
    assert "conectado" in folder.cli("connect", "codex", **shell).stdout
