"""What awaits an owner, or was turned down, reaches no agent by any side door."""

import pytest

from memory.changes.requests import Amend, Remove, Share
from memory.models import Amendment
from tests.support import A_MEMBER, AN_AGENT, PREFERENCES, context_of

WITH, WITHOUT = "enviar o relatório com anexos", "enviar o relatório sem anexos"


def close(site, note=None):
    workspace = site.workspace
    if note:
        site.write(workspace.vault.layout.session(workspace.clock.today()), note)
    return workspace.sessions.close("atlas", workspace.classifier).filed


def served(site):
    site.workspace.follow_up.run()
    return context_of(site.workspace, "atlas").text


def answers(site):
    return [hit.text for hit in site.workspace.search.ask("como enviar o relatório?")]


def test_a_sessions_decision_is_no_answer_until_it_is_approved(site):
    [proposal] = close(site, f"## Decisões do projeto\n- {WITH}\n")
    assert answers(site) == []
    site.workspace.approvals.approve(proposal.id, 1, site.by())
    assert answers(site) == [WITH]


@pytest.mark.parametrize("heading", ["Lições", "Decisões do agente", "Tarefas abertas"])
@pytest.mark.parametrize("purge", [False, True])
def test_what_was_undone_is_not_served_answered_or_filed_again(site, heading, purge):
    close(site, f"## {heading}\n- {WITH}\n")
    site.remove(site.entries()[0].key, purge=purge)
    assert "anexos" not in served(site)
    assert (answers(site), close(site), site.texts()) == ([], [], [])


def test_a_purge_names_the_note_that_still_holds_the_words(site):
    close(site, f"## Lições\n- {WITH}\n")
    assert "memory/sessions/" in site.cli("undo", site.entries()[0].key, "--purge").stdout


def test_a_note_does_not_bring_back_what_was_replaced_or_rejected(site):
    old = site.record("preference", WITH).entry
    site.workspace.approvals.reject(site.record("lesson", "pular a revisão", A_MEMBER).id, 1, site.by())
    close(site, f"## Preferências\n- {WITH}\n\n## Lições\n- pular a revisão\n")
    site.apply(Amend(site.record("preference", WITHOUT).entry.key, Amendment(replaces=old.key), is_approved=True))
    assert (close(site), site.texts()) == ([], [WITHOUT])


def test_a_notes_first_wording_is_not_served_beside_the_edit(site):
    close(site, f"## Lições\n- {WITH}\n")
    site.edit(site.entries()[0].key, WITHOUT)
    assert WITH not in served(site)


def test_replacing_a_shared_lesson_takes_the_teams_copy_back(site):
    site.configure(paths={"team": "../equipe"})
    old = site.record("lesson", WITH).entry
    site.apply(Share(old.key))
    site.apply(Amend(site.record("lesson", WITHOUT).entry.key, Amendment(replaces=old.key), is_approved=True))
    assert site.texts() == [WITHOUT]


def test_undoing_yesterdays_task_takes_todays_copy_too(site):
    task = site.record("handoff", "ligar ao cartório").entry
    site.advance(days=1)
    site.workspace.sessions.start("atlas")
    site.apply(Remove(task.key, is_approved=True))
    assert "cartório" not in served(site)


def test_a_promoted_rule_is_answered_once_and_follows_a_hand_edit_of_its_origin(site):
    for _ in range(2):
        site.record("preference", WITH)
    site.cli("evolve", "--auto-apply")
    assert answers(site) == [WITH]
    site.write(PREFERENCES, site.read(PREFERENCES).replace(WITH, WITHOUT))
    assert (WITH in served(site), WITHOUT in served(site)) == (False, True)


def test_an_agents_echo_under_another_kind_does_not_demote_an_owners_rule(site):
    site.record("escalation", "enviar e-mail ao cliente exige meu aval")
    before = served(site)
    site.record("lesson", "enviar e-mail ao cliente exige meu aval", AN_AGENT)
    assert served(site) == before


def test_a_lesson_may_begin_with_the_mark_of_a_gap(site):
    site.record("lesson", "[gap] no relatório quer dizer que falta a fonte")
    assert "falta a fonte" in served(site)
