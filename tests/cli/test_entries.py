import json

from tests.support import CORRECTIONS, DECISIONS, LESSONS


def test_add_list_why_and_undo(site):
    before = site.read(LESSONS)
    added = site.json("add", "lesson", "[b]medir[/b] no local")
    [listed] = site.json("list", "--kind", "lesson")
    assert listed.items() >= {"id": added["id"], "text": "[b]medir[/b] no local", "path": LESSONS, "count": 1}.items()
    assert "medir" in site.read(LESSONS).splitlines()[listed["line"] - 1]
    assert "[b]medir[/b] no local" in site.cli("list").stdout
    assert "linha de comando" in site.cli("why", added["id"]).stdout
    site.cli("undo", added["id"].lower())
    assert site.read(LESSONS) == before
    assert site.json("list") == []
    assert [entry["state"] for entry in site.json("list", "--all")] == ["undone"]


def test_a_decision_and_a_grant_are_only_proposed(site):
    assert site.json("add", "decision", "trocar de nuvem")["outcome"] == "proposed"
    assert site.json("add", "escalation", "pode decidir sozinho até R$ 500")["outcome"] == "proposed"
    assert "nuvem" not in site.read(DECISIONS)
    assert "trocar de nuvem" in site.cli("digest").stdout


def test_failures_exit_with_1_and_wrong_usage_with_2(site):
    assert "L-nada" in site.cli("undo", "L-nada", status=1).stderr
    assert "texto" in site.cli("add", "lesson", " ", status=1).stderr
    site.cli("add", "recipe", "bolo", status=2)


def test_health_is_ok_before_the_first_run_and_names_a_broken_file(site):
    assert site.json("health")["ok"]
    site.write(CORRECTIONS, '{"entries": [\n{')
    report = site.json("health", status=1)
    assert [item["code"] for item in report["items"] if item["level"] == "error"] == ["file_problem"]
    assert CORRECTIONS in report["items"][0]["message"]


def test_classify_needs_no_vault_and_answers_line_for_line(folder):
    rows = [
        {"text": "<@U0BOT> salva como lição: A &amp; B"},
        {"text": "proponha decisão: adiar"},
        {"text": "prefiro tabelas", "addressed": False},
        {"words": "?"},
        {"text": "lembra disso"},
    ]
    done = folder.cli("classify", stdin="".join(json.dumps(row) + "\n" for row in rows), status=1)
    printed = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(row["kind"], row["action"]) for row in printed] == [
        ("lesson", "save"),
        ("decision", "propose"),
        ("none", "ignore"),
        ("none", "ignore"),
        ("vague", "ask"),
    ]
    assert printed[0]["content"] == "A & B"
    assert "Line 4" in done.stderr


def test_classify_refuses_a_text_longer_than_slack_delivers_and_goes_on(folder):
    texts = ["prefiro tabelas. " * 300_000, "a" * 40_001, "a" * 40_000, "proponha decisão: adiar"]
    done = folder.cli("classify", stdin="".join(json.dumps({"text": text}) + "\n" for text in texts), status=1)
    printed = [json.loads(line) for line in done.stdout.splitlines()]
    assert [row.get("error") for row in printed] == ["message_too_long", "message_too_long", None, None]
    assert printed[-1]["action"] == "propose"
    assert "line 2 has more than 40000 characters" in done.stderr


def test_whatever_changes_an_entry_or_a_proposal_brings_the_rules_file_up_to_date(site):
    proposal, lesson = site.record("decision", "uma fila só"), site.record("lesson", "citar a fonte").entry
    for number, command in enumerate(
        (("undo", proposal.id), ("undo", lesson.key), ("restore", lesson.key), ("evolve",))
    ):
        site.write("memory/feedback/preferences.json", f'["à mão {number}"]')
        site.cli(*command)
        assert f"à mão {number}" in site.read("memory/context/rules.md")
