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
        until(lambda: site.workspace.recall.refresh() and site.workspace.vault.rule_index.made_if_fresh(time.time()))
    assert site.workspace.progress.weeks() == [(4, 2, 2, 0, 0)]
    assert not site.files_with("goiabadas")
    site.cli("undo", entry.id)
    assert machine.finish(SLIP) == {}


def test_what_cannot_be_checked_is_let_through_and_reported(machine, site):
    site.enforced(RULE)
    machine.connect()
    assert "decision" not in machine.finish(SLIP * 10_000)
    assert site.findings()["hook_failed"].cause.key == "draft_too_long"
    site.write("anotado.yml", "owners: [")
    assert list(machine.finish(SLIP)) == ["decision", "reason", "systemMessage"]


def test_a_long_reply_from_another_machine_is_checked_whole(machine, site):
    site.enforced(RULE)
    with listening(site, "mcp", ANOTADO_MCP_TOKEN=TOKEN) as server:
        machine.connect("claude-code", "--url", f"http://127.0.0.1:{server.port}", ANOTADO_MCP_TOKEN=TOKEN)
        reply = f"{'é ' * 40_000}{SLIP}{' é' * 40_000}"
        assert machine.finish(reply, ANOTADO_MCP_TOKEN=TOKEN)["decision"] == "block"
        assert machine.finish(reply, again=True, ANOTADO_MCP_TOKEN=TOKEN) == {}


def test_cursors_slip_has_got_through_and_is_sent_back_once_when_it_stops(machine, site):
    site.enforced(RULE)
    machine.connect("cursor")
    assert machine.as_cursor("afterAgentResponse", text=SLIP, conversation_id="a") == {}
    assert (site.workspace.progress.weeks(), site.files_with("goiabadas")) == ([(1, 0, 1, 0, 0)], [])
    assert machine.as_cursor("stop", conversation_id="b", status="completed", loop_count=0) == {}
    assert RULE in machine.as_cursor("stop", conversation_id="a", status="completed", loop_count=0)["followup_message"]
    for ending in ({"loop_count": 1}, {"status": "aborted"}):
        machine.as_cursor("afterAgentResponse", text=SLIP, conversation_id="a")
        assert machine.as_cursor("stop", conversation_id="a", **ending) == {}


def test_openclaws_slip_has_got_through_unless_its_redraft_comes(machine, site):
    site.enforced(RULE)
    machine.connect("openclaw")
    for turn in "ab":
        assert RULE in machine.as_openclaw("reply", last_assistant_message=SLIP, session_id=turn)
    assert site.workspace.progress.weeks() == [(2, 0, 2, 0, 0)]
    for _ in range(2):
        assert machine.as_openclaw("reply", last_assistant_message="Vejo", session_id="a", stop_hook_active=True) == ""
    assert site.workspace.progress.weeks() == [(2, 1, 1, 0, 0)]


def test_a_reply_that_openclaw_shows_to_nobody_is_not_checked(machine, site):
    site.enforced('sempre termine com "Algo mais?"')
    machine.connect("openclaw")
    for silence in ("NO_REPLY", " **NO_REPLY**\n", "HEARTBEAT_OK", "Nada de novo. HEARTBEAT_OK"):
        assert machine.as_openclaw("reply", last_assistant_message=silence) == ""
    assert site.workspace.progress.weeks() == []
    assert "Algo mais?" in machine.as_openclaw("reply", last_assistant_message="Use NO_REPLY para calar")


def test_openclaw_learns_whether_to_check_replies_and_is_told_if_it_started_too_soon(machine, site):
    machine.connect("openclaw")
    assert (machine.as_openclaw("enforced"), "restart" in machine.as_openclaw("start", unchecked=True)) == ("", False)
    site.enforced(RULE)
    assert (machine.as_openclaw("enforced"), "restart" in machine.as_openclaw("start", unchecked=True)) == ("yes", True)
    assert site.findings()["hook_failed"].cause.key == "hook_unchecked"
