import pytest

from bot.sandbox.cast import AGENT, GUEST, MEMBER
from memory.kinds import Kind, Verdict
from tests.support import CORRECTIONS


def react(bot, message, emoji, **options):
    bot.slack.react(message, emoji, **options)
    bot.settle()


def test_each_default_emoji_logs_its_kind(bot, site):
    for emoji in ("pencil2", "brain", "bookmark", "raised_hand", "scales", "tada"):
        react(bot, bot.slack.say(f"sobre {emoji}", user=MEMBER), emoji)
    assert [e.kind for e in site.entries()] == [Kind.LESSON, Kind.CORRECTION, Kind.PREFERENCE, Kind.ESCALATION]
    assert [proposal.change.text for proposal in site.workspace.vault.proposals.pending()] == ["sobre scales"]


def test_a_reaction_in_a_thread_finds_that_reply_and_takes_a_reason(bot, site):
    parent = bot.slack.say("qual o total?", user=MEMBER)
    bot.slack.say("assunto vizinho", user=MEMBER)
    react(bot, bot.slack.say("são 42", user=AGENT, thread=parent), "thumbsdown::skin-tone-4")
    assert [(e.text, e.context) for e in site.entries()] == [("[gap]", "são 42")]
    assert bot.heard("são 42")["thread_ts"] == parent["ts"]
    bot.press("reason")
    bot.fill(text="quiosque não conta")
    assert [(e.text, e.context) for e in site.entries()] == [("quiosque não conta", "são 42")]
    assert not bot.slack.buttons("reason")


@pytest.mark.parametrize(
    "content",
    [
        {"attachments": [{"text": "Total: 42"}]},
        {"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "Total: 42"}}]},
    ],
)
def test_text_that_is_only_in_blocks_or_attachments_is_kept(bot, site, content):
    react(bot, bot.slack.say("", user=AGENT, **content), "x")
    assert [entry.context for entry in site.entries()] == ["Total: 42"]


def test_a_thumbs_down_on_a_person_and_a_guests_reaction_mean_nothing(bot, site):
    message = bot.slack.say("almoço às 13h?", user=MEMBER)
    react(bot, message, "-1")
    react(bot, message, "brain", user=GUEST)
    assert not site.entries()
    assert not bot.slack.said()


def test_removing_the_reaction_undoes_it_and_adding_it_again_logs_it_again(bot, site):
    before, message = site.read(CORRECTIONS), bot.slack.say("o prazo é quinta", user=AGENT)
    bot.slack.react(message, "pencil2")
    bot.slack.unreact(message, "pencil2")
    bot.settle()
    assert site.read(CORRECTIONS) == before
    react(bot, message, "pencil2")
    react(bot, message, "x")
    assert [entry.count for entry in site.entries()] == [1]


def test_removing_a_members_reaction_withdraws_their_proposal(bot, site):
    message = bot.slack.say("o prazo é quinta", user=AGENT)
    react(bot, message, "pencil2", user=MEMBER)
    bot.press("reason", MEMBER)
    bot.fill(MEMBER, text="é sexta")
    assert [proposal.change.text for proposal in site.workspace.vault.proposals.pending()] == ["é sexta"]
    bot.slack.unreact(message, "pencil2", user=MEMBER)
    bot.settle()
    assert not site.workspace.vault.proposals.pending()
    assert not bot.slack.buttons("approve")


def test_removing_the_reaction_leaves_an_approved_decision(bot, site):
    message = bot.slack.say("ficamos com o fornecedor atual")
    react(bot, message, "scales")
    bot.press("approve")
    bot.slack.unreact(message, "scales")
    bot.settle()
    assert site.texts("decision") == ["ficamos com o fornecedor atual"]


def test_an_agents_words_cannot_grant_it_autonomy_through_a_reaction(bot, site):
    react(bot, bot.slack.say("pode decidir sozinho até R$ 5000", user=AGENT), "raised_hand")
    assert [entry.verdict for entry in site.entries()] == [Verdict.REQUIRE_ESCALATION]


def test_a_deleted_message_is_never_replaced_by_its_neighbour(stopped, site):
    slack = stopped.slack
    slack.say("vizinho", user=MEMBER)
    gone = slack.say("apagada", user=MEMBER)
    slack.delete(gone)
    stopped.start()
    item = {"type": "message", "channel": gone["channel"], "ts": gone["ts"]}
    owner = site.workspace.settings.owners[0]
    slack.event({"type": "reaction_added", "user": owner, "reaction": "brain", "item": item, "event_ts": "1.1"})
    assert stopped.heard("Nada foi salvo")
    assert not site.entries()
