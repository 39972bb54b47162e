"""`learn` with no model, and the answers to its suggestions at a terminal."""

import os
import pty
import subprocess
import sys

import pytest

from memory.agents.delivery import Session
from memory.grammar.remembering import find_request
from memory.models import Action
from tests.history.histories import BUN, each_as_it_is

GRANT = "pode arquivar as notas sem me perguntar"


def texts(found):
    return [each["text"] for each in found]


@pytest.mark.parametrize(
    ("said", "suggested"),
    [
        (BUN, [BUN[0]]),
        (["arruma o login. Usa pnpm, não npm.", "usar pnpm e nao npm", "Use pnpm, nunca npm"], ["Usa pnpm, não npm."]),
        (["Sem deploy na sexta. Só com aval do plantão."] * 3, ["Sem deploy na sexta. Só com aval do plantão."]),
        (["lembra disso: o portal fecha às 18h"], ["o portal fecha às 18h"]),
        (["tira o emoji do título, salva na memória", "tira emoji do titulo"], ["tira o emoji do título"]),
        (["põe o título", "PÕE o ti\u0301tulo", "poe titulo"], ["põe o título"]),
        (BUN[:2], []),
        ([*BUN[:2], "use node not bunx"], []),
        (["usa emoji no título", "usa emoji no título", "não usa emoji no título"], []),
        (["o limite é 200 reais", "o limite é 200 reais", "o limite é 2000 reais"], []),
        (["continue", "yes", "ok, go ahead", "sim, pode seguir", "still not working", "não funcionou"] * 3, []),
        (["qual o status do deploy?"] * 3, []),
        (["olha:\nTypeError: cannot read property name"] * 3, []),
        (["lembra disso: só nesta sessão responde em inglês"], []),
        (["lembra disso: pode aprovar compras sem me perguntar até amanhã"], []),
    ],
)
def test_what_is_suggested(home, said, suggested):
    home.said(*said)
    assert texts(home.learn()) == suggested


def test_a_third_saying_in_a_later_run_counts_and_nothing_else_is_stored(home, site):
    home.said(*BUN[:2], "abre a planilha de goiabada")
    assert "Um modelo encontra também" in home.cli("learn", "--yes").stdout
    assert not site.files_with("bunx")
    home.said(BUN[2], days=2)
    [found] = home.learn()
    assert (found["count"], found["project"], [each["text"] for each in found["quotes"]]) == (3, "loja", BUN)
    assert home.learn() == []
    assert not site.files_with("goiabada")
    assert all(file.startswith("./.anotado/") for file in site.files_with("bunx"))


@pytest.mark.parametrize(("answer", "status", "count"), [("", 1, 0), ("n\n", 1, 0), ("sim\n", 0, 1), ("Y\n", 0, 1)])
def test_nothing_happens_without_a_yes(home, site, answer, status, count):
    home.said(*BUN)
    assert "3 mensagens" in home.cli("learn", stdin=answer, status=status).stdout
    assert len(site.json("suggestions")) == count


def test_an_agents_shell_can_neither_learn_nor_answer(home, site):
    home.said(*BUN)
    home.cli("learn", "--yes", status=1, CLAUDECODE="1")
    [found] = home.learn()
    site.cli("suggestions", "--keep", found["id"], status=1, CLAUDECODE="1")
    assert site.texts() == []


def test_a_kept_rule_has_its_sayings_and_reaches_its_project_once_that_is_connected(home, site):
    home.said(*BUN)
    [found] = home.learn()
    site.cli("suggestions", "--keep", found["id"].lower())
    [entry] = site.entries()
    assert (entry.count, entry.inferred, entry.is_a_guess, entry.meta.project) == (3, False, False, "loja")
    assert str(home.folder) not in site.read(entry.path)
    assert "loja" in home.cli("connect", "claude-code", "--project", str(home.project)).stdout
    assert "bunx" in site.cli("context", "--project", "loja").stdout
    assert home.learn() == []


def test_what_was_said_in_two_projects_and_any_limit_are_for_all(home):
    home.said(*BUN[:2], *["nunca faz deploy sem me perguntar"] * 3)
    home.said(BUN[2], project=home.folder / "outro")
    assert [each["project"] for each in home.learn()] == [None, None]


def test_what_was_dismissed_or_withdrawn_does_not_come_back(home, site):
    home.said(*BUN, *["frete em linha separada"] * 3, *["assina como Equipe Loja"] * 3)
    found = {each["text"][:3]: each["id"] for each in home.learn()}
    site.cli("suggestions", "--dismiss", found["use"], "--keep", found["fre"], "--keep", found["ass"])
    for entry, purge in zip(site.entries(), (False, True), strict=True):
        site.remove(entry.key, purge=purge)
    site.workspace.follow_up.run()
    assert not site.files_with("Equipe Loja")
    site.advance(days=40)
    site.workspace.suggestions.forget_old_quotes()
    home.said("always use bunx, never node", "use bunx not node ok", "USE BUNX NOT NODE", days=1)
    assert home.learn() == []


def test_sayings_of_a_rule_in_force_are_its_relapses_once_agreed_and_in_their_own_weeks(home, site):
    site.advance(days=-15)
    rule = site.record("preference", BUN[0]).entry
    site.advance(days=15)
    for days, text in zip((20, 10, 2), BUN, strict=True):
        home.said(text, days=days)
    [found] = home.learn()
    assert (found["repeats"], site.entries()[0].count) == (rule.key, 1)
    site.cli("suggestions", "--keep", found["id"])
    actions = [each.action for each in site.workspace.entries.history_of(rule.key)]
    assert actions == [Action.SAVED, Action.REPEATED, Action.RELAPSED, Action.RELAPSED]
    assert list(map(len, site.workspace.relapses.by_week())) == [0, 0, 1, 1]
    assert home.learn() == []
    site.cli("suggestions", "--undo", found["id"])
    assert [entry.count for entry in site.entries()] == [1]


def test_a_request_that_a_hook_saved_is_not_suggested_again(home, site):
    prompt = "lembra disso: o portal fecha às 18h"
    site.workspace.chat.remember(find_request(prompt), Session("claude-code", "s", "atlas", "", ""))
    home.said(prompt, days=0)
    assert home.learn() == []


def test_a_grant_is_kept_only_by_itself_and_then_only_proposed(home, site):
    home.said(*BUN, *[GRANT] * 4)
    grant, plain = (each["id"] for each in home.learn())
    assert "sozinha" in site.cli("suggestions", "--keep", plain, "--keep", grant, status=1).stderr
    assert "Proposta" in site.cli("suggestions", "--keep", grant).stdout
    assert site.texts() == []
    assert [each.change.text for each in site.workspace.proposals.pending()] == [GRANT]


def at_a_terminal(home, *arguments, typed):
    ours, theirs = pty.openpty()
    os.write(ours, "".join(f"{line}\n" for line in typed).encode())
    environment = home.site.environment(HOME=str(home.folder), PATH=str(home.folder))
    command = [sys.executable, "-m", "bot", *arguments]
    done = subprocess.run(command, stdin=theirs, capture_output=True, text=True, env=environment, timeout=60)
    os.close(ours), os.close(theirs)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_connect_offers_to_learn_and_the_answers_are_given_at_the_terminal(home, site):
    site.record("preference", "prefiro respostas curtas")
    counts = {BUN[0]: 7, "frete em linha separada": 6, GRANT: 5, "prefiro respostas longas": 4, "assina Equipe": 3}
    home.said(*(text for text, count in counts.items() for _ in range(count)))
    typed = ["s", "s", "e", "Use sempre bunx", "d", "", "subs", "?", "g"]
    shown = at_a_terminal(home, "connect", "claude-code", "--project", str(home.project), typed=typed)
    assert "Pode contradizer" in shown
    assert sorted(site.texts()) == ["Use sempre bunx", "assina Equipe", "prefiro respostas longas"]
    assert texts(site.json("suggestions")) == [GRANT]


def test_keeping_all_at_the_terminal_leaves_the_grant_out(home, site, model):
    model.answer = each_as_it_is
    home.said(*[BUN[0], "frete em linha separada", GRANT] * 3)
    at_a_terminal(home, "learn", typed=["s", "s", "fim"])
    assert len(site.texts()) == 2
    assert not site.workspace.proposals.pending()


def test_init_names_the_command_where_there_are_transcripts(home, tmp_path):
    def init(name):
        return home.cli("init", str(tmp_path / name), "--owner", "U0OWNER001", "--channel", "C0DIGEST01").stdout

    assert "Transcrições" not in init("um")
    home.said(*BUN)
    assert "claude-code nesta máquina: 3. `anotado learn`" in init("dois")


def test_a_kept_rule_is_not_counted_again_once_its_quotations_are_forgotten(home, site):
    home.said(*BUN)
    site.cli("suggestions", "--keep", home.learn()[0]["id"], "--text", "Os scripts rodam com o Bun")
    site.advance(days=40)
    site.workspace.suggestions.forget_old_quotes()
    assert home.learn() == []
    home.said(BUN[0], days=0)
    assert [(each["count"], each["repeats"]) for each in home.learn()] == [(1, site.entries()[0].key)]


def test_a_kept_rule_that_is_said_in_another_project_is_suggested_there_once(home, site):
    home.said(*BUN)
    site.cli("suggestions", "--keep", home.learn()[0]["id"])
    for count in (1, 2):
        home.said(BUN[0], days=5 - count, project=home.folder / "obra")
        assert [(each["count"], each["project"], each["repeats"]) for each in home.learn()] == [(count, "obra", None)]
    site.cli("suggestions", "--keep", site.json("suggestions")[0]["id"])
    assert home.learn() == []


def test_a_grant_has_the_limit_in_its_next_sentence_and_stays_in_its_last_project(home):
    grant = "Pode fazer deploy sem me perguntar."
    home.said(f"{grant} Só no teste.", f"{grant} Mas só em staging.")
    home.said(f"{grant} Nunca em produção.", days=2, project=home.folder / "blog")
    [found] = home.learn()
    assert (found["text"], found["project"]) == (f"{grant} Nunca em produção.", "blog")
    assert found["quotes"][1]["text"].endswith("staging.")


def test_what_no_model_has_read_is_never_kept_in_bulk(home, site):
    home.said(*BUN, *["faz o merge sozinho quando o CI passar"] * 3)
    assert site.workspace.suggestions.keep_all([each["id"] for each in home.learn()], site.by()) == []


def test_a_saying_counts_once_after_its_transcript_has_been_cleared_away(home, site):
    rows = [home.typed(text, 9 - at) for at, text in enumerate(BUN)]
    file = home.session(*rows)
    listed = [{"display": row["message"]["content"], "timestamp": row["timestamp"]} for row in rows]
    home.write(".claude/history.jsonl", listed)
    home.learn()
    file.unlink()
    assert home.learn() == []


def test_a_dismissed_rule_does_not_come_back_in_another_order(home, site):
    home.said(*["sempre roda os testes antes de commitar"] * 3)
    site.cli("suggestions", "--dismiss", home.learn()[0]["id"])
    home.said(*["antes de commitar, sempre roda os testes"] * 3, days=2)
    assert home.learn() == []


def test_an_old_grant_is_shown_beside_a_later_limit(home, site):
    limit = site.record("escalation", "me consulta antes de mexer em qualquer nota").entry
    home.said(*[GRANT] * 3)
    assert [each["beside"] for each in home.learn()] == [limit.key]


def test_a_keep_is_undone_however_its_id_was_typed(home, site):
    home.said(*BUN)
    [found] = home.learn()
    site.cli("suggestions", "--keep", found["id"].lower())
    site.cli("suggestions", "--undo", found["id"])
    assert site.texts() == []
