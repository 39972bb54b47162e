"""Enforcing a rule, checking drafts against it, and counting what happens."""

import json

import pytest

from memory.asks import ToRefile
from memory.changes.requests import Amend
from memory.errors import Refused
from memory.kinds import Kind
from memory.learning.progress import Week, direction
from memory.models import Amendment
from tests.support import AN_AGENT, ATLAS, PREFERENCES, feedback
from tests.test_mcp import talk

RULE, SLIP = 'nunca use a palavra "sinergia"', "Vejo muita SINERGIA aqui"


def broken(site, draft=SLIP, agent=""):
    return [slip.rule for slip in site.open().checks.of_draft(draft, site.workspace.scopes.listener(agent)).slips]


@pytest.mark.parametrize("kind", ["preference", "correction", "lesson", "tone"])
def test_nothing_is_checked_until_it_is_enforced_and_the_check_is_kept_in_the_vault(site, kind):
    added = site.cli("add", kind, RULE).stdout
    [entry] = site.entries(kind)
    assert f"anotado enforce {entry.id}" in added
    assert "Nada foi conferido" in site.cli("check", stdin=SLIP).stdout
    assert "evita “sinergia”" in site.cli("enforce", entry.id).stdout
    assert '"banned"' in site.read(entry.path)
    [found] = site.json("check", stdin=SLIP, status=1)
    assert (found["id"], found["found"], found["checks"][0]["values"]) == (entry.id, ["sinergia"], ["sinergia"])
    assert "evita “sinergia”" in site.cli("why", entry.id).stdout
    assert site.json("check", stdin="Vejo ganho") == []
    site.cli("enforce", entry.id, "--off")
    assert (broken(site), site.texts(kind)) == ([], [RULE])
    assert "banned" not in site.read(entry.path)


@pytest.mark.parametrize(
    ("kind", "text", "why"),
    [
        ("preference", "sem emoji nos laudos", "nos laudos"),
        ("preference", "seja mais gentil", "Não achei"),
        ("handoff", "sem emoji", "não é uma regra"),
    ],
)
def test_a_rule_with_no_check_says_why(site, kind, text, why):
    assert why in site.cli("enforce", site.record(kind, text).entry.id, status=1).stderr


def test_an_agent_cannot_enforce_or_stop_a_check(site):
    entry, enforcing = site.enforced(RULE), site.workspace.enforcing
    for act in (enforcing.turn_on, enforcing.turn_off):
        with pytest.raises(Refused, match="owners_only"):
            act(entry.key, site.by(AN_AGENT))


def test_a_rule_written_by_hand_can_be_enforced_and_an_edit_by_hand_stops_that_aloud(site):
    site.write(PREFERENCES, feedback([RULE]))
    site.cli("enforce", site.entries()[0].id)
    assert broken(site) == [RULE]
    site.write(PREFERENCES, site.read(PREFERENCES).replace("nunca use", "pode usar"))
    assert broken(site) == []
    assert site.findings()["checks_lapsed"].values == {"count": 1}
    site.cli("enforce", site.entries()[0].id, "--off")
    assert "checks_lapsed" not in site.findings()


@pytest.mark.parametrize("damage", [{"type": "regex"}, {"type": "lines"}, {"values": []}])
def test_a_check_that_was_damaged_by_hand_is_reported_and_not_run(site, damage):
    site.enforced(RULE)
    stored = json.loads(site.read(PREFERENCES))
    stored["entries"][0]["enforced"]["checks"][0] |= damage
    site.write(PREFERENCES, json.dumps(stored))
    assert broken(site) == []
    assert "checks_lapsed" in site.findings()


def test_the_check_goes_when_its_rule_is_edited_withdrawn_or_ends(site):
    edited, withdrawn, ending = (site.enforced(f'nunca diga "{word}"') for word in ("vejo", "muita", "sinergia"))
    site.apply(Amend(ending.key, Amendment(until=str(site.workspace.clock.today()))))
    assert len(broken(site)) == 3
    assert "desligada" in site.cli("update", edited.id, "--text", 'prefira "vejo"').stdout
    site.cli("update", withdrawn.id, "--close")
    site.advance(days=1)
    assert broken(site) == []


def test_the_check_stays_through_a_repeat_a_promotion_and_a_change_of_kind(site):
    entry, workspace = site.enforced(RULE), site.workspace
    entry = workspace.intake.take(ToRefile(key=entry.key, now=Kind.CORRECTION), site.by()).entry
    site.advance(hours=2)
    site.record("correction", RULE)
    [copy] = workspace.evolve.apply(workspace.evolve.promotion_of(workspace.entries.get(entry.key)), site.by())
    assert broken(site) == [RULE]
    workspace.enforcing.turn_off(copy.key, site.by())
    assert broken(site) == []


def test_one_agents_rule_does_not_bind_another(site):
    site.enforced(RULE, agent="atlas")
    assert [broken(site, agent=name) for name in ("Atlas", "iris", "")] == [[RULE], [], [RULE]]


def test_a_draft_that_is_too_long_or_no_text_is_refused(site):
    site.enforced(RULE)
    assert "200 000" in site.cli("check", stdin="a" * 200_001, status=1).stderr
    assert "UTF-8" in site.cli("check", stdin="s\0i\0", status=1).stderr
    assert site.json("check", stdin="\ufeff" + "a " * 100_000) == []


def test_an_agent_checks_its_draft_over_mcp_and_only_its_drafts_are_counted(site):
    entry = site.enforced(RULE)
    drafts = (SLIP, "Vejo ganho", "a" * 200_001)
    bad, good, long = talk(site, *(("memory_check", {"draft": draft}) for draft in drafts))
    assert [each["id"] for each in bad.structured_content["entries"]] == [entry.id]
    assert (good.structured_content, long.is_error) == ({"entries": []}, True)
    site.cli("check", stdin=SLIP, status=1)
    assert site.workspace.progress.weeks() == [Week(checked=2, sent_back=1, got_through=0, said_again=0)]
    assert not site.files_with("SINERGIA")


def test_the_weeks_are_counted_apart_and_old_counts_are_dropped(site):
    site.enforced(RULE)
    checks, clock = site.workspace.checks, site.workspace.clock
    for week, texts in enumerate([(SLIP, SLIP), (), (SLIP, "ok", "ok")]):
        site.advance(days=7.1)
        for number, text in enumerate(texts):
            checks.of_message(f"C1:{week}.{number}", text, ATLAS, clock.seconds(), "")
    assert site.workspace.progress.weeks() == [(2, 0, 2, 0, 0), (0, 0, 0, 0, 0), (3, 0, 1, 0, 0)]
    assert site.findings()["slips"].news
    site.advance(days=2)
    assert not site.findings()["slips"].news
    site.advance(days=40)
    site.workspace.maintenance.run()
    assert site.workspace.vault.check_results.slips(0) == site.workspace.progress.weeks() == []


@pytest.mark.parametrize(
    ("before", "now", "answer"),
    [
        ((10, 0, 4, 2), (10, 5, 1, 0), "better"),
        ((10, 0, 2, 0), (100, 0, 5, 0), "mixed"),
        ((10, 0, 3, 0), (0, 0, 0, 0), "first"),
        ((0, 0, 0, 3), (50, 0, 5, 1), "better"),
        ((10, 0, 1, 0), (10, 0, 3, 0), "worse"),
        ((10, 0, 4, 0), (10, 0, 1, 2), "mixed"),
        ((10, 0, 1, 1), (10, 0, 1, 1), "same"),
        ((10, 3, 0, 0), (10, 9, 0, 0), "clean"),
    ],
)
def test_better_means_that_less_reached_the_owner(before, now, answer):
    assert direction([Week(*before), Week(*now)]) == answer


def test_a_repeat_from_before_an_edit_gives_no_check(site):
    entry = site.record("preference", RULE).entry
    repeat = site.by().model_copy(update={"words": 'chega de "sinergia"'})
    site.workspace.vault.store.replace(entry.with_meta(repeats=(repeat,)))
    site.cli("update", entry.id, "--text", "pode falar como quiser")
    assert "Não achei" in site.cli("enforce", entry.id, status=1).stderr
