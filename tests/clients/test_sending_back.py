"""The hook that checks a reply, run as a client runs it."""

import time

from tests.operating.serving import listening
from tests.support import until

RULE, SLIP = 'nunca use a palavra "sinergia"', "Vejo sinergia nas goiabadas"
TOKEN = "t" * 40


def test_a_slip_goes_back_once_with_its_rule_and_its_words(machine, site):
    entry = site.record("preference", RULE).entry
    machine.connect()
    assert machine.finish(SLIP) == {}
    site.cli("enforce", entry.id)
    for _ in range(2):  # from the files, and then from the index
        answer = machine.finish(SLIP)
        assert answer["decision"] == "block"
        assert RULE in answer["reason"]
        assert "Encontrado: “sinergia”" in answer["reason"]
        assert machine.finish(SLIP, again=True) == machine.finish("Vejo ganho") == {}
        until(lambda: site.workspace.recall.refresh() or site.workspace.vault.rule_index.is_fresh(time.time()))
    assert site.workspace.progress.weeks() == [(4, 2, 2, 0)]
    assert not site.files_with("goiabadas")
    site.cli("undo", entry.id)
    assert machine.finish(SLIP) == {}


def test_what_cannot_be_checked_is_let_through_and_reported(machine, site):
    site.enforced(RULE)
    machine.connect()
    assert "decision" not in machine.finish(SLIP * 10_000)
    assert site.findings()["hook_failed"].cause.key == "draft_too_long"
    site.write("anotado.yml", "owners: [")
    assert list(machine.finish(SLIP)) == ["systemMessage"]


def test_a_long_reply_from_another_machine_is_checked_whole(machine, site):
    site.enforced(RULE)
    with listening(site, "mcp", ANOTADO_MCP_TOKEN=TOKEN) as server:
        machine.connect("claude-code", "--url", f"http://127.0.0.1:{server.port}", ANOTADO_MCP_TOKEN=TOKEN)
        reply = f"{'é ' * 40_000}{SLIP}{' é' * 40_000}"
        assert machine.finish(reply, ANOTADO_MCP_TOKEN=TOKEN)["decision"] == "block"
        assert machine.finish(reply, again=True, ANOTADO_MCP_TOKEN=TOKEN) == {}


def test_cursors_reply_can_only_be_counted(machine, site):
    site.enforced(RULE)
    machine.connect("cursor")
    [hook] = machine.hooks("afterAgentResponse", machine.home / ".cursor/hooks.json")
    assert machine.run(hook, {"text": SLIP}) == ""
    assert until(site.workspace.progress.weeks) == [(1, 0, 1, 0)]
