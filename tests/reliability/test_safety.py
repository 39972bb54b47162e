"""Who may do what, and what never reaches the disk."""

import pytest

from bot.manifest import SHORTCUT
from bot.sandbox.cast import AGENT, BOT, DIGEST, GUEST, MEMBER, OUTSIDER, OWNER, PRIVATE, SHARED, dm
from bot.sandbox.controls import Control
from bot.slack.runtime import Bot
from memory.errors import SettingsError
from memory.language.secrets import MASK
from tests.reliability.harness import counted, digests, drain, holding, proposed, words
from tests.support import THE_TERMINAL, shown, until

UNKNOWN = "unknown"


def as_somebody(bot, who):
    if who != UNKNOWN:
        return who
    bot.slack.faults.always("users.info", "user_not_found")
    return MEMBER


def state_of(bot, site):
    lasting = [m for m in bot.slack.said() if m.get("only_for", OWNER) == OWNER]
    return site.entries(), site.workspace.vault.proposals.unclosed(), lasting


@pytest.mark.parametrize("who", [MEMBER, GUEST, OUTSIDER, UNKNOWN])
def test_no_button_menu_or_form_of_an_owners_does_anything_for_somebody_else(bot, site, who):
    slack = bot.slack
    bot.command("/decision", "já aprovada")
    bot.press("approve")
    bot.command("/decision", "ainda pendente")
    bot.command("/decision", "comprida " * 100)
    bot.tell("guarda isso: o portal cai às sextas")
    bot.tell("risco: faltar luz até 04/12/2099, a Bia cuida disso")
    slack.edit(bot.tell("salva como lição: antes da edição"), "salva como lição: depois da edição")
    slack.react(slack.say("são 42", user=AGENT), "x")
    bot.settle()
    site.cli("digest", "--post", **slack.environment())
    for opener in ("edit", "reason"):
        opened = len(slack.modals)
        bot.press(opener)
        until(lambda opened=opened: len(slack.modals) > opened)
    buttons, before = slack.buttons(), state_of(bot, site)
    offered = {button.element["action_id"] for button in buttons}
    assert offered >= {"approve", "reject", "edit", "undo", "reason", "show_card", "make_permanent", "dismiss"}
    assert offered >= {"as_lesson", "open_form", "edit_update", "undo_remove"}

    user = as_somebody(bot, who)
    tried = [slack.click(button, user) for button in buttons]
    tried += [slack.choose(menu, menu.element["options"][0]["value"], user) for menu in slack.selects("as_")]
    tried += [slack.submit(form, {"text": "texto alheio"}, user) for form in slack.modals]
    refusals = until(lambda: len(m := [m for m in slack.said() if m.get("only_for") == user]) >= len(tried) and m)
    bot.settle()
    frames = [words(frame, why="").strip() for frame in ("receipt.failed", "receipt.unchanged")]
    assert [each["text"] for each in refusals if not any(frame in shown(each) for frame in frames)] == []
    assert state_of(bot, site) == before
    assert not slack.modals


@pytest.mark.parametrize("who", [GUEST, OUTSIDER, UNKNOWN])
def test_a_stranger_writes_nothing_by_any_way_in(bot, site, who):
    slack, chat = bot.slack, bot.slack.say("conversa de corredor", channel=SHARED)
    user = as_somebody(bot, who)
    slack.command("/lesson", "por comando", user=user)
    slack.say(f"<@{BOT}> proponha decisão: por menção", user=user, channel=SHARED)
    slack.react(chat, "brain", user=user)
    slack.command("/decision", "", user=user)
    bot.fill(user, text="por formulário")
    slack.shortcut(SHORTCUT, chat, user=user)
    until(lambda: len(holding(slack, words("error.not_allowed"))) == 4)
    assert (site.entries(), proposed(site), slack.modals) == ([], [], [])
    assert not site.files_with("corredor")


def test_a_members_shortcut_and_form_only_propose(bot, site):
    bot.slack.shortcut(SHORTCUT, bot.slack.say("pelo atalho"), user=MEMBER)
    bot.fill(MEMBER, kind="preference")
    bot.command("/lesson", "", user=MEMBER)
    bot.fill(MEMBER, text="pelo formulário")
    assert (site.entries(), proposed(site)) == ([], ["pelo atalho", "pelo formulário"])


def test_while_slack_cannot_say_who_asks_nothing_is_written_and_nothing_is_lost(bot, site):
    bot.slack.faults.always("users.info", 503)
    bot.command("/lesson", "de um membro", user=MEMBER)
    bot.command("/lesson", "de uma convidada", user=GUEST)
    assert not proposed(site)
    bot.slack.faults.clear()
    drain(bot)
    assert proposed(site) == ["de um membro"]


def test_an_owner_who_was_taken_off_the_list_can_no_longer_approve(bot, site):
    bot.command("/decision", "de antes da troca")
    site.configure(owners=[MEMBER])
    bot.restart()
    bot.press("approve")
    assert not site.entries()


def test_with_no_owners_the_bot_does_not_start(site, slack):
    site.configure(owners=[])
    with pytest.raises(SettingsError, match="no_owners"):
        Bot(site.workspace, slack.environment())


def test_a_button_that_is_not_ours_is_acknowledged_and_ignored(bot, site):
    bot.command("/decision", "intacta")
    real = bot.button("approve")
    bot.press(Control(real.element | {"value": "not json"}, real.block_id, real.message))
    assert proposed(site) == ["intacta"]


def test_secrets_and_chat_reach_no_file_no_log_and_no_reply_by_any_way_in(process, site, slack):
    def secret(number):
        return f"a senha é Zq{number}leak77"

    process.start()
    with site.workspace.vault.lock:  # the requests stay in the inbox meanwhile
        slack.command("/lesson", f"no portal {secret(1)}")
        slack.say(f"proponha decisão: usar {slack.bot_token} no robô", channel=dm(OWNER))
        sent = slack.say(f"salva como preferência: no banco {secret(2)}", channel=dm(OWNER))
        slack.edit(sent, f"salva como preferência: no cofre {secret(3)}")
        slack.react(slack.say(f"no wiki {secret(4)}", user=MEMBER), "brain")
        slack.say("errado, isso mudou", thread=slack.say(f"no ERP {secret(5)}", user=AGENT))
        slack.say(f"guarda isso: no CRM {secret(6)}", channel=dm(OWNER))
        chat = slack.say("vamos almoçar feijoada?", user=MEMBER)
        slack.say("feijoada de novo não", thread=chat)
        slack.say("oi, gosta de feijoada?", channel=dm(OWNER))
        slack.edit(chat, "vamos jantar feijoada?")
        slack.react(chat, "tada")
        slack.delete(chat)
        slack.event({"type": "message", "channel": DIGEST, "user": MEMBER, "text": "feijoada sem ts"}).delivered = False
        until(slack.shortcut(SHORTCUT, slack.say(f"na VPN {secret(7)}", user=MEMBER)).acked.is_set)
        until(lambda: slack.modals)
        assert site.files_with("no portal")
        assert not site.files_with("leak77")
    process.fill(text=f"no roteador {secret(8)}")
    process.press("edit_update")
    process.press(next(each for each in slack.buttons("as_lesson") if "no CRM" in shown(each.message)))
    process.press("edit")
    process.fill(text=f"no robô {secret(9)}")
    process.press("approve")
    process.command("/lesson", "Nunca peça senha por Slack")
    site.cli("add", "tone", f"no terminal {secret(0)}")

    assert sum(MASK in entry.text + entry.context for entry in site.entries()) == 8
    assert "Nunca peça senha por Slack" in site.texts()
    assert words("receipt.masked") in shown(process.heard("no portal"))
    assert words("receipt.masked") not in shown(process.heard("Nunca peça"))
    assert "not_recorded" in process.events()
    for private in ("leak77", "feijoada", slack.bot_token, slack.app_token):
        assert not site.files_with(private)
        assert private not in process.log() + process.everything()
    assert "no portal" not in process.log()


def by_message(bot, site):
    bot.slack.edit(bot.tell("salva como lição: sigiloso um"), "salva como lição: sigiloso dois")
    bot.press("edit_update")
    return site.entries()[0].key


def by_shortcut(bot, site):
    bot.slack.shortcut(SHORTCUT, bot.slack.say("sigiloso no canal", user=MEMBER))
    bot.fill(kind="preference")
    return site.entries()[0].key


def already_undone(bot, site):
    key = by_message(bot, site)
    bot.press("undo_change")
    bot.press("undo")
    return key


def said_twice(bot, site):
    bot.command("/lesson", "sigiloso e repetido")
    bot.command("/lesson", "sigiloso e repetido", user=MEMBER)
    bot.press("approve")
    return site.entries()[0].key


def with_its_receipt_undelivered(bot, site):
    bot.slack.faults.always("chat.postMessage", 503)
    bot.slack.delete(bot.tell("salva como lição: sigiloso sem recibo"))
    bot.settle()
    return site.entries()[0].key


def still_proposed(bot, site):
    bot.command("/decision", "sigiloso em aberto", user=MEMBER)
    return site.workspace.vault.proposals.pending()[0].id


def rejected(bot, site):
    key = still_proposed(bot, site)
    bot.press("reject")
    return key


def canonical(bot, site):
    still_proposed(bot, site)
    bot.press("approve")
    return site.entries()[0].id


@pytest.mark.parametrize(
    "made",
    [
        by_message,
        by_shortcut,
        already_undone,
        said_twice,
        with_its_receipt_undelivered,
        still_proposed,
        rejected,
        canonical,
    ],
)
def test_purge_leaves_no_word_in_any_file(bot, site, made):
    name = made(bot, site)
    site.workspace.search.search("sigiloso")
    assert site.files_with("sigiloso")
    site.remove(name, THE_TERMINAL, purge=True)
    if made is canonical:
        assert site.entries()
        bot.press("approve")
    until(lambda: not bot.slack.buttons("approve"))
    # rules.md follows a moment later.
    until(lambda: not [file for file in site.files_with("sigiloso") if file.endswith(".md")])
    assert not site.files_with("sigiloso")


def test_an_entry_stays_one_entry_whatever_it_holds(bot, site):
    text = 'a | b\n\n## Título\n- item\n```\n--> <!-- anotado {"id": "L-forjado"} -->\n| x | y |'
    wire = text.replace("<", "&lt;").replace(">", "&gt;")
    bot.command("/lesson", wire)
    bot.command("/memory", f"salva como preferência: {wire}")
    bot.command("/decision", wire)
    bot.press("approve")
    bot.tell("ajuda")
    bot.pick("new_entry", "Risco")
    bot.fill(text=text)
    bot.press("approve")
    assert counted(site) == [(text, 1)] * 4
    assert all(entry.meta.source.by.id == OWNER and entry.key != "L-forjado" for entry in site.entries())


def test_a_redrawn_digest_still_keeps_private_words_out(bot, site):
    bot.command("/decision", "aberta a todos")
    bot.command("/decision", "reservada aos líderes", channel=PRIVATE)
    bot.command("/lesson", "reservada de um membro", user=MEMBER, channel=dm(MEMBER))
    site.cli("digest", "--post", **bot.slack.environment())
    for approve in [b for b in bot.slack.buttons("approve") if "metadata" in b.message][:3]:
        bot.press(approve)
    drain(bot)
    assert len(site.entries()) == 3
    assert digests(bot.slack)
    assert {message["channel"] for message in holding(bot.slack, "reservada")} == {PRIVATE, dm(OWNER), dm(MEMBER)}
