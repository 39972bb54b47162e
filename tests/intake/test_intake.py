"""The one way in: what becomes of somebody's words, whichever front end brings them."""

import threading

import pytest

from memory.asks import AnsweredMessage, ToSave
from memory.errors import Refused
from memory.kinds import Kind, Verdict
from memory.models import GAP, Action, Proposal
from tests.support import A_MEMBER, AN_AGENT, AN_OWNER, PROJECT

ANSWER = AnsweredMessage(text="São 17 obras em andamento.", agent="atlas", by_agent=True, author="atlas")


def take(site, text, actor=AN_OWNER, **more):
    [ask] = site.workspace.intake.asks_in(text)
    return site.workspace.intake.take(ask.model_copy(update=more), site.by(actor))


def test_it_says_what_became_of_the_words(site):
    assert take(site, "salva como lição: citar a fonte").action is Action.SAVED
    assert take(site, "salva como lição: Citar a fonte.").action is Action.RELAPSED
    assert isinstance(take(site, "proponha decisão: uma fila só"), Proposal)
    assert isinstance(take(site, "salva como lição: revisar antes", A_MEMBER), Proposal)
    assert site.workspace.intake.asks_in("bom dia") == ()
    with pytest.raises(Refused):
        take(site, "anota aí: sexta é dia de suporte")
    assert site.texts() == ["citar a fonte"]


def test_what_the_words_answer_is_kept_with_them(site):
    entry = take(site, "salva como correção: são 14, obra cancelada não conta", about=ANSWER).entry
    assert (entry.context, entry.meta.agent) == (ANSWER.text, "atlas")


def test_an_agents_decision_is_its_own_and_its_other_notes_are_everybodys(site):
    intake, words = site.workspace.intake, ToSave(words="usar a planilha de março", context="na revisão")
    decision = intake.take(words.chosen_as(Kind.AGENT_DECISION), site.by(AN_AGENT)).entry
    preference = intake.take(words.chosen_as(Kind.PREFERENCE), site.by(AN_AGENT)).entry
    assert (decision.meta.agent, preference.meta.agent, preference.context) == ("atlas", "", "na revisão")


@pytest.mark.parametrize(("own", "verdict"), [(True, Verdict.AUTHORIZE), (False, Verdict.REQUIRE_ESCALATION)])
def test_marking_a_message_grants_autonomy_only_in_ones_own_words(site, own, verdict):
    message = AnsweredMessage(text="pode aprovar despesas sozinho", author="" if own else "Caio")
    assert site.workspace.intake.take_marked(Kind.ESCALATION, message, site.by(), own=own).entry.verdict is verdict


def test_a_message_marked_wrong_is_never_its_own_correction(site):
    entry = site.workspace.intake.take_marked(Kind.CORRECTION, ANSWER, site.by(), own=False).entry
    assert (entry.text, entry.context) == (GAP, ANSWER.text)


def test_an_enormous_text_is_refused_unread(site, monkeypatch):
    monkeypatch.delattr(type(site.workspace.classifier), "read_as")
    with pytest.raises(Refused, match="too_long"):
        site.workspace.intake.take(ToSave(kind=Kind.LESSON, words="palavra " * 130_000), site.by(AN_AGENT))


def test_words_are_read_while_somebody_else_could_write(site, monkeypatch):
    intake, other, was_free = site.workspace.intake, site.open(), []
    read = type(intake).read

    def reading(*arguments, **options):
        writer = threading.Thread(target=other.sessions.log, args=["atlas", "outro processo"], daemon=True)
        writer.start()
        writer.join(10)
        was_free.append(not writer.is_alive())
        return read(*arguments, **options)

    note = site.workspace.sessions.start("atlas")
    site.write(note, "# Sessão\n\n## Lições\n\n- conferir o saldo\n")
    monkeypatch.setattr(type(intake), "read", reading)
    take(site, "salva como lição: citar a fonte")
    site.workspace.sessions.close("atlas")
    assert set(was_free) == {True}
    assert sorted(site.texts("lesson")) == ["citar a fonte", "conferir o saldo"]


def test_no_front_end_reaches_into_storage():
    front_ends = [file for file in (PROJECT / "bot").rglob("*.py") if "sandbox" not in file.parts]
    assert [f.name for f in front_ends if ".vault." in f.read_text()] == []
