import itertools
import re

import pytest

from bot.locales import describe, wording
from bot.sandbox.cast import DIGEST
from memory.errors import FileProblem
from tests.notes import INDEX, maintain, note, old_log
from tests.support import CORRECTIONS, PROJECT, context_of, shown, until


def said_twice(site):
    for _ in range(2):
        site.record("preference", "tabelas sem cor")


def proposed(days):
    def arrange(site):
        site.record("decision", "adotar o ERP")
        site.advance(days=days)

    return arrange


def old_lesson(site):
    site.record("lesson", "exportar de manhã")
    site.advance(days=90)


def conflict(site):
    site.record("preference", "enviar o relatório com anexos")
    site.workspace.follow_up.run()
    site.record("preference", "enviar o relatório sem anexos")
    site.workspace.follow_up.run()


def idle(site):
    site.configure(agents=[{"name": "atlas", "squad": "dados"}])
    context_of(site.workspace, "atlas")
    site.advance(days=14)


def script(change):
    def arrange(site):
        site.write("conta.py", "print(1)")
        site.workspace.tools.admit(site.workspace.tools.describe("conta", "Conta", "", "", "conta.py"), site.by())
        change(site.root / "conta.py")

    return arrange


def drifted(site):
    note(site, 1, "## Tópicos\n- um\n")
    maintain(site)
    site.write(INDEX, "")


def job(name, *, failed):
    def arrange(site):
        queue = getattr(site.workspace.vault, name)
        queue.put("one", {})
        problem = FileProblem("disk_full", path=CORRECTIONS)
        queue.fail(queue.next(()), problem) if failed else queue.delay(queue.next(()), 60, problem)

    return arrange


def missed(site):
    maintain(site)
    site.advance(days=2)


def beat(**state):
    return lambda site: site.workspace.bot_host.beat(**state)


ITEMS = [
    ("ready_to_evolve", "info", "anotado evolve", said_twice),
    ("pending_proposals", "info", "Approve", proposed(2)),
    ("pending_proposals", "warn", "the oldest since 20", proposed(3)),
    ("lessons_due", "warn", "Renew", old_lesson),
    ("missing_reasons", "info", "Add reason", lambda site: site.record("correction", "[gap]", context="é quinta")),
    ("look_alikes", "warn", "Keep both", conflict),
    ("idle_agent", "warn", "anotado session start", idle),
    ("idle_squad", "warn", "anotado.yml", idle),
    ("broken_tool", "error", "anotado tool unregister conta", script(lambda file: file.unlink())),
    ("broken_tool", "error", "register it again", script(lambda file: file.write_text("print(2)"))),
    ("drift", "warn", "anotado maintain", drifted),
    ("file_problem", "error", "Mend that line", lambda site: site.write(CORRECTIONS, '{"entries": [{')),
    ("file_problem", "error", "UTF-8", lambda site: site.write("memory/archive/sessions/2020-01-01.md", b"\0")),
    ("oversize", "warn", "Shorten", lambda site: site.write(INDEX, "linha\n" * 301)),
    ("held_captures", "error", "Free some space", job("inbox", failed=False)),
    ("failed_requests", "error", "Free some space", job("inbox", failed=True)),
    ("delayed_replies", "warn", "Free some space", job("outbox", failed=False)),
    ("undelivered_replies", "error", "Free some space", job("outbox", failed=True)),
    ("missed_maintenance", "warn", "anotado maintain", missed),
    ("never_maintained", "warn", "anotado maintain", lambda site: [note(site, day, "x") for day in range(80, 102)]),
    ("not_running", "warn", "anotado run", lambda site: site.workspace.bot_host.stopped()),
    ("disconnected", "error", "SLACK_APP_TOKEN", beat(connected=False, connections=0)),
    ("several_connections", "warn", "Stop the other", beat(connected=True, connections=2)),
]


@pytest.mark.parametrize(("code", "level", "remedy", "arrange"), ITEMS, ids=[item[0] for item in ITEMS])
def test_an_item_has_a_level_and_a_remedy_and_the_digest_has_it_too(site, code, level, remedy, arrange):
    assert code not in site.findings()
    arrange(site)
    finding = site.findings()[code]
    assert finding.level == level
    assert remedy in describe(wording("en"), finding)
    assert all(describe(wording(language), finding) for language in ("pt", "fr"))
    digest = site.workspace.digests.compose((0, 0))
    assert digest.pending if code == "pending_proposals" else code in [each.code for each in digest.findings]


@pytest.mark.parametrize("readings", [1, 2, 3])
def test_a_bot_that_starts_during_the_check_is_either_down_or_well(site, monkeypatch, readings):
    bot_host, notes = site.workspace.bot_host, site.workspace.vault.key_value
    bot_host.stopped()
    get, count = notes.get, itertools.count(1)

    def get_and_start(topic, name):
        found = get(topic, name)
        if name == "heartbeat" and next(count) == readings:
            bot_host.beat(connected=True, connections=1)
        return found

    monkeypatch.setattr(notes, "get", get_and_start)
    assert site.findings().keys() <= {"not_running"}


def test_only_an_error_fails_the_command(site):
    assert [item["code"] for item in site.json("health")["items"]] == ["never_ran"]
    site.write(CORRECTIONS, "{")
    report = site.json("health", status=1)
    assert (report["ok"], report["items"][0]["level"]) == (False, "error")


def test_one_working_agent_keeps_its_squad_from_being_idle(site):
    site.configure(agents=[{"name": name, "squad": "dados"} for name in ("atlas", "bia")])
    context_of(site.workspace, "atlas")
    site.advance(days=14)
    site.workspace.sessions.log("bia", "conferi")
    assert site.findings()["idle_agent"].values["name"] == "atlas"
    assert "idle_squad" not in site.findings()


def test_an_agent_that_is_not_in_the_settings_is_forgotten_in_time(site):
    context_of(site.workspace, "visitante")
    site.advance(days=14)
    assert not site.findings()["idle_agent"].news
    site.advance(days=31)
    assert "idle_agent" not in site.findings()


def test_the_bot_maintains_before_its_digest_and_does_not_call_itself_down(stopped, site):
    site.configure(digest_time="00:00")
    old_log(site)
    site.workspace.vault.table("marks").put("maintenance", {"day": "2020-01-01", "problems": []})
    site.workspace.bot_host.stopped()
    stopped.start()
    [digest] = until(lambda: stopped.slack.said(DIGEST))
    assert "anotado" not in shown(digest)
    assert not site.read("memory/logs/2020-01-01.md")


def test_the_manual_lists_the_items_at_their_levels():
    rows = re.findall(
        r"^\| (`\w+`(?:, `\w+`)*) \| ([\w ,]+) \|", (PROJECT / "docs/reference.md").read_text(), re.MULTILINE
    )
    levels = {code: level for codes, level in rows for code in re.findall(r"\w+", codes)}
    assert [code for code, level, _, _ in ITEMS if level not in levels.get(code, "")] == []


def test_repeating_an_old_rule_does_not_make_its_agent_look_idle(site):
    site.record("preference", "tabelas", agent="atlas")
    site.advance(days=40)
    site.record("preference", "resumos", agent="atlas")
    site.advance(hours=1)
    site.record("preference", "tabelas", agent="atlas")
    assert "idle_agent" not in site.findings()
