"""Forwards, "this", and whom words are for."""

import pytest

from bot.sandbox.cast import AGENT, BOT, MEMBER, OWNER, UNJOINED, dm
from tests.support import context_of, until, visible

WRONG = "reembolsamos em até 90 dias"
LINK = "salva como lição: <https://acme.slack.invalid/archives/C01/p1700000000000100>"


def elsewhere(bot, text=WRONG, user=AGENT):
    """A message that the bot cannot see."""
    return bot.slack.say(text, user=user, channel=UNJOINED)


def forward(bot, message, comment=""):
    sent = bot.slack.forward(message, comment)
    bot.settle()
    return sent


def choose(bot, action, value):
    menu = bot.slack.selects(action)[-1]
    bot.slack.choose(menu, next(o["value"] for o in menu.element["options"] if f'"{value}"' in o["value"]))
    bot.settle()


def test_save_this_means_the_forward_under_its_own_author(bot, site):
    bot.tell("almoço com o dentista")
    forward(bot, elsewhere(bot, "pedidos só até as 15h", MEMBER), "salva isso como lição")
    assert [(entry.text, entry.meta.words_of) for entry in site.entries()] == [("pedidos só até as 15h", "Mateus")]


def test_a_correction_keeps_the_forwarded_answer_and_belongs_to_its_agent(stopped, site):
    site.configure(agents=[{"name": "atlas", "slack_id": AGENT}])
    bot = stopped.start()
    forward(bot, elsewhere(bot), "tá errado, são 14 dias")
    assert [(e.text, e.context, e.meta.agent) for e in site.entries()] == [("tá errado, são 14 dias", WRONG, "atlas")]


@pytest.mark.parametrize(
    ("comment", "other_kind", "saved"),
    [("", "Lição", WRONG), ("", "", "[gap]"), ("são 14", "", "são 14")],
)
def test_a_forward_that_asks_for_nothing_gets_a_question(bot, site, comment, other_kind, saved):
    forward(bot, elsewhere(bot), comment)
    assert not site.entries()
    bot.pick("as_other", other_kind) if other_kind else bot.press("as_correction")
    assert site.texts() == [saved]


@pytest.mark.parametrize("how", ["next message", "reaction", "shortcut"])
def test_pointing_at_a_forward_means_what_it_forwards(bot, site, how):
    sent = forward(bot, elsewhere(bot, "pedidos só até as 15h", MEMBER), "olha")
    if how == "next message":
        bot.tell("salva isso como lição")
    elif how == "reaction":
        bot.slack.react(sent, "brain")
    else:
        bot.slack.shortcut("save_to_memory", sent)
        bot.fill()
    assert until(site.texts) == ["pedidos só até as 15h"]


@pytest.mark.parametrize(
    "comment", ["salva essa mensagem do Mateus como lição", "save Mateus's reply as a lesson", LINK]
)
def test_words_that_only_name_the_forward_are_not_the_lesson(bot, site, comment):
    forward(bot, elsewhere(bot, "pedidos só até as 15h", MEMBER), comment)
    assert site.texts() == ["pedidos só até as 15h"]


@pytest.mark.parametrize("words", ["no reply by Friday", "a resposta de sempre"])
def test_a_short_rule_about_messages_is_still_the_lesson(bot, site, words):
    forward(bot, elsewhere(bot), f"salva como lição: {words}")
    assert site.texts() == [words]


def test_a_message_that_is_named_but_not_forwarded_is_asked_about(bot, site):
    bot.tell("almoço com o dentista")
    bot.tell("salva essa mensagem do Mateus como lição")
    assert bot.button("pick_message")
    bot.tell(LINK)
    assert bot.heard("Encaminhe a própria mensagem")
    assert not site.entries()


@pytest.mark.parametrize(("seconds", "context"), [(30, WRONG), (3600, "[gap]")])
def test_a_correction_typed_just_after_a_forward_keeps_it(bot, site, seconds, context):
    forward(bot, elsewhere(bot))
    bot.slack.clock.advance(seconds)
    bot.tell("tá errado, são 14 dias")
    assert [(entry.text, entry.context) for entry in site.entries()] == [("tá errado, são 14 dias", context)]


def test_a_reaction_on_a_forward_with_a_rule_of_its_own_asks_which(bot, site):
    sent = forward(bot, elsewhere(bot), "tá errado, são 14 dias")
    bot.slack.react(sent, "brain")
    bot.press("pick_message")
    assert until(lambda: site.texts("lesson")) == ["tá errado, são 14 dias"]
    bot.slack.unreact(sent, "brain")
    until(lambda: not site.texts("lesson"))


@pytest.mark.parametrize("between", ["hours", "a picture", "our receipt", "its own file"])
def test_where_this_is_unclear_nothing_is_saved_until_the_person_picks(bot, site, between):
    bot.tell("prefiro ata em PDF" if between == "our receipt" else "pedidos só até as 15h")
    picture = {"subtype": "file_share", "files": [{"id": "F1", "name": "foto.png"}]}
    if between == "hours":
        bot.slack.clock.advance(3 * 3600)
    elif between == "a picture":
        bot.tell("", **picture)
    bot.tell("salva isso como lição", **(picture if between == "its own file" else {}))
    assert "De qual mensagem" in visible(bot.slack.said()[-1])
    assert not site.texts("lesson")
    bot.press("pick_message")
    assert len(until(lambda: site.texts("lesson"))) == 1


def test_only_the_person_asked_can_pick(bot, site):
    bot.slack.say("pedidos só até as 15h", user=MEMBER)
    bot.slack.clock.advance(3 * 3600)
    bot.slack.say(f"<@{BOT}> salva isso como lição")
    bot.press("pick_message", MEMBER)
    assert not site.entries()


@pytest.mark.parametrize("agents", [[], [{"name": "atlas", "slack_id": AGENT}]])
@pytest.mark.parametrize("opening", [f"<@{MEMBER}>", f"<@{MEMBER}>,", "<!here>"])
def test_words_to_a_colleague_in_an_agents_thread_are_no_rule(stopped, site, agents, opening):
    site.configure(agents=agents)
    bot = stopped.start()
    answer = bot.slack.say("A cliente pediu retorno", user=AGENT)
    bot.slack.say(f"{opening} prefiro que você ligue pra ela", thread=answer)
    bot.slack.say(f"<@{MEMBER}> e <@{AGENT}> prefiro respostas curtas", thread=answer)
    bot.settle()
    assert site.texts() == ["prefiro respostas curtas"]


@pytest.mark.parametrize(
    "text",
    [
        "Joana, prefiro que você ligue",
        "prefiro que você ligue pra ela, {}",
        f"{{}} prefiro que o <@{AGENT}> seja breve",
    ],
)
def test_words_that_may_be_to_a_colleague_are_asked_about(bot, site, text):
    bot.slack.say(text.format(f"<@{MEMBER}>"), thread=bot.slack.say("A cliente pediu retorno", user=AGENT))
    assert bot.button("as_preference")
    assert not site.entries()


@pytest.mark.parametrize("text", ["me consulta antes de fazer isso", "prefiro o relatório sempre nesse formato"])
def test_a_rule_that_points_at_the_agents_message_is_served_with_it(bot, site, text):
    bot.slack.say(text, thread=bot.slack.say("Cancelei o pedido da Yara", user=AGENT))
    until(site.entries)
    assert f"{text} (em resposta a “Cancelei o pedido da Yara”" in context_of(site.workspace).text


@pytest.mark.parametrize(("author", "saved"), [(AGENT, ("[gap]", WRONG)), (MEMBER, (WRONG, "[gap]"))])
def test_an_agents_answer_does_not_become_its_own_correction(bot, site, author, saved):
    bot.slack.react(bot.slack.say(WRONG, user=author), "brain")
    bot.button("undo")
    choose(bot, "change_kind", "correction")
    assert [(entry.text, entry.context) for entry in site.entries()] == [saved]


@pytest.mark.parametrize("kinds", [["preference"], ["preference", "tone"], ["decision"]])
def test_removing_a_reaction_works_after_a_change_of_kind(bot, site, kinds):
    message = bot.slack.say("ata em PDF")
    bot.slack.react(message, "brain")
    bot.button("undo")
    for kind in kinds:
        choose(bot, "change_kind", kind)
    bot.slack.unreact(message, "brain")
    bot.settle()
    assert (site.entries(), site.workspace.vault.proposals.pending()) == ([], [])


def test_removing_a_reaction_works_after_a_reason_that_was_a_repeat(bot, site):
    site.record("correction", "são 14 dias")
    message = bot.slack.say(WRONG, user=AGENT)
    bot.slack.react(message, "x")
    bot.press("reason")
    bot.fill(text="são 14 dias")
    assert [entry.count for entry in site.entries()] == [2]
    bot.slack.unreact(message, "x")
    bot.settle()
    assert [entry.count for entry in site.entries()] == [1]


@pytest.mark.parametrize("emojis", [("x", "pencil2"), ("-1::skin-tone-3", "-1")])
def test_an_entry_lasts_until_the_last_of_its_reactions_is_removed(bot, site, emojis):
    message = bot.slack.say(WRONG, user=AGENT)
    for emoji in emojis:
        bot.slack.react(message, emoji)
    left = []
    for emoji in emojis:
        bot.slack.unreact(message, emoji)
        bot.settle()
        left.append(len(site.entries()))
    assert left == [1, 0]


def test_removing_a_reaction_after_approval_says_that_nothing_changed(bot, site):
    message = bot.slack.say("uma fila só")
    bot.slack.react(message, "scales")
    bot.press("approve")
    bot.slack.unreact(message, "scales")
    assert bot.heard("Tirar a reação não mudou nada")
    assert site.texts() == ["uma fila só"]


def test_the_help_tells_of_forwarding(bot):
    bot.command("/memory", "help", channel=dm(OWNER))
    assert bot.heard("*encaminhe* a mensagem")


def test_removing_a_reaction_after_an_approved_move_says_so_too(bot, site):
    message = bot.slack.say("uma fila só")
    bot.slack.react(message, "brain")
    bot.settle()
    choose(bot, "change_kind", "decision")
    bot.press("approve")
    bot.slack.unreact(message, "brain")
    assert bot.heard("Tirar a reação não mudou nada")
    assert site.texts("decision") == ["uma fila só"]
