import pytest

from bot.sandbox.cast import AGENT, GENERAL, GUEST, MEMBER, OWNER, UNJOINED
from tests.support import DECISIONS, LESSONS, shown, until


def test_a_lesson_is_saved_where_the_bot_is_no_member_and_the_receipt_matches_the_file(bot, site):
    bot.command("/lesson", "CEP &amp; CPF são texto", channel=UNJOINED)
    [entry] = site.entries("lesson")
    receipt = bot.heard(entry.id)
    assert (entry.text, entry.strategic, entry.meta.source.by.id) == ("CEP & CPF são texto", False, OWNER)
    assert receipt["only_for"] == OWNER
    assert LESSONS in shown(receipt)
    assert site.read(LESSONS).index("⏳") < site.read(LESSONS).index("CEP & CPF")


def test_a_lesson_that_says_it_is_permanent_goes_under_the_lock(bot, site):
    bot.command("/lesson", "estratégica: número sem fonte não entra")
    assert [(e.text, e.strategic) for e in site.entries("lesson")] == [("número sem fonte não entra", True)]
    assert not bot.slack.buttons("make_permanent")


def test_the_receipt_makes_a_lesson_permanent_and_undoes_it(bot, site):
    before = site.read(LESSONS)
    bot.command("/lesson", "o portal cai à noite")
    bot.press("make_permanent")
    assert site.entries("lesson")[0].strategic
    bot.press("undo_change")
    assert not site.entries("lesson")[0].strategic
    bot.press("undo")
    assert site.read(LESSONS) == before
    assert [entry.text for entry, _ in site.workspace.entries.listing(everything=True)] == ["o portal cai à noite"]
    assert not bot.slack.buttons()


def test_a_command_with_no_text_opens_a_form_that_refuses_a_blank(bot, site):
    bot.command("/lesson", "", channel=UNJOINED)
    bot.fill(text="   ")
    assert bot.slack.modals[0]["errors"]
    bot.fill(text="medir no local", span="strategic")
    assert [(e.text, e.strategic) for e in site.entries("lesson")] == [("medir no local", True)]
    assert bot.heard("medir no local")


def test_the_decision_form_only_proposes(bot, site):
    bot.command("/decision", "")
    bot.fill(text="carga diária")
    assert "carga diária" in shown(bot.button("approve").message)
    assert "carga diária" not in site.read(DECISIONS)


def test_memory_reads_its_text_as_a_dm_would(bot, site):
    bot.command("/memory", "prefiro relatórios em tópicos")
    bot.command("/memory", "a sala 3 fica no fundo")
    assert site.texts() == ["prefiro relatórios em tópicos"]
    assert bot.heard("Nada foi salvo")


def test_memory_lists_explains_and_undoes(bot, site):
    bot.command("/lesson", "primeira")
    bot.command("/lesson", "segunda")
    bot.command("/memory", "list lições")
    assert bot.heard("2 entradas em vigor")
    bot.command("/memory", f"why {site.entries()[0].id}")
    assert "primeira" in shown(bot.heard("dita por"))
    bot.command("/memory", "desfazer")
    assert site.texts() == ["primeira"]
    bot.command("/memory", "health")
    assert bot.heard("Nada precisa de atenção")


@pytest.mark.parametrize("text", ["list", "health", "why L-1", "undo"])
def test_only_owners_look_into_the_memory(bot, site, text):
    site.record("lesson", "margem do contrato")
    bot.command("/memory", text, user=MEMBER)
    assert bot.heard("Só um responsável")["only_for"] == MEMBER
    assert "margem" not in bot.everything()
    assert site.texts() == ["margem do contrato"]


def test_a_member_gets_help_and_a_guest_writes_nothing(bot, site):
    bot.command("/memory", "", user=MEMBER)
    assert bot.heard("/lesson")["only_for"] == MEMBER
    bot.command("/lesson", "entrada franca", user=GUEST)
    assert bot.heard("Nada foi salvo")["only_for"] == GUEST
    assert not site.workspace.vault.proposals.pending()
    assert not site.entries()


def test_the_shortcut_saves_a_message_of_a_thread(bot, site):
    parent = bot.slack.say("como foi a visita?", user=MEMBER)
    reply = bot.slack.say("portaria exige agendamento", user=MEMBER, thread=parent)
    bot.slack.shortcut("save_to_memory", reply)
    bot.fill(kind="lesson")
    [entry] = site.entries("lesson")
    assert entry.text == "portaria exige agendamento"
    assert f"/archives/{GENERAL}/p{reply['ts'].replace('.', '')}?thread_ts={parent['ts']}" in entry.meta.source.link


def test_the_shortcut_corrects_an_agent_where_the_bot_cannot_read(bot, site):
    bot.slack.shortcut("save_to_memory", bot.slack.say("são 40 lojas", user=AGENT, channel=UNJOINED))
    bot.fill(text="são 38")
    [entry] = until(lambda: site.entries("correction"))
    assert (entry.text, entry.context) == ("são 38", "são 40 lojas")


@pytest.mark.parametrize(("language", "word"), [("en", "Noted"), ("fr", "Noté")])
def test_replies_follow_the_language_setting(stopped, site, language, word):
    site.configure(language=language)
    stopped.start().command("/lesson", "conferir a fonte")
    assert stopped.heard(word)


def test_why_without_an_id_says_when_nothing_is_in_force(bot):
    bot.command("/memory", "why")
    assert bot.heard("nenhuma entrada em vigor")
