"""A list never moves under a finger."""

import pytest

from bot.sandbox.cast import DIGEST, OWNER
from tests.support import AN_AGENT, THE_TERMINAL, until, visible


def spots(surface):
    """Where each block with buttons stands, and what they act on."""
    blocks = enumerate(surface["blocks"])
    return {at: block["elements"][0]["value"] for at, block in blocks if block["type"] == "actions"}


def digests(bot):
    return [message for message in bot.slack.said(DIGEST) if message["text"].startswith("Memória")]


@pytest.fixture(params=["digest", "an earlier digest", "home"])
def surface(request, bot, site):
    """Gives the list as it is now, with something of each sort to decide."""
    for text in ("congelar o escopo", "contratar um analista"):
        site.record("decision", text)
    for context in ("são 42", "são 43"):
        site.record("correction", "[gap]", context=context)
    for text in ("enviar o relatório com anexos", "enviar o relatório sem anexos"):
        site.record("preference", text)
    until(lambda: "look_alikes" in site.findings())
    if request.param == "home":
        bot.slack.open_home(OWNER)
        until(lambda: bot.slack.home(OWNER))
        return lambda: bot.slack.home(OWNER)
    for _ in range(1 if request.param == "digest" else 2):
        site.cli("digest", "--post", **bot.slack.environment())
    return lambda: digests(bot)[0]


def first(bot, surface, action):
    ids = {block["block_id"] for block in surface["blocks"]}
    return next(b for b in bot.slack.buttons(action) if b.block_id in ids and b.element["action_id"] == action)


def test_each_decided_item_keeps_its_place_and_shows_its_outcome(bot, site, surface):
    for action, outcome in (("approve", "*Aprovada* por"), ("undo", "*Desfeita* por"), ("keep_both", "As duas seguem")):
        before = surface()
        site.record("risk", f"novidade antes de {action}")
        button = bot.press(first(bot, before, action))
        until(lambda outcome=outcome: outcome in visible(surface()))
        at = [block["block_id"] for block in before["blocks"]].index(button.block_id)
        assert outcome in surface()["blocks"][at]["text"]["text"]
        assert len(surface()["blocks"]) == len(before["blocks"])
        assert spots(surface()).items() <= spots(before).items()
    assert "congelar o escopo" in visible(surface())
    assert site.texts("decision") == ["congelar o escopo"]


def test_the_digest_counts_what_still_waits(bot, site):
    for text in ("congelar o escopo", "contratar um analista"):
        site.record("decision", text)
    site.cli("digest", "--post", **bot.slack.environment())
    for heading in ("1 proposta aguarda", "já foram decididas"):
        bot.press(first(bot, digests(bot)[0], "reject"))
        until(lambda heading=heading: heading in visible(digests(bot)[0]))


def test_an_edited_entry_stays_in_home_with_its_new_words_and_its_buttons(bot, site):
    site.record("lesson", "citar a fonte")
    site.record("lesson", "o cache expira cedo", AN_AGENT)
    bot.slack.open_home(OWNER)
    before = until(lambda: bot.slack.home(OWNER))
    bot.press(bot.slack.buttons("edit")[-1])
    bot.fill(text="citar a fonte e a data")
    assert "citar a fonte e a data" in visible(bot.slack.home(OWNER))
    assert spots(bot.slack.home(OWNER)) == spots(before)


def test_after_a_purge_no_list_holds_the_words_and_no_button_takes_the_clicked_ones_place(bot, site):
    site.remove(site.approved("risk", "segredo comercial").key, THE_TERMINAL, purge=True)
    site.record("decision", "contratar um analista")
    bot.slack.open_home(OWNER)
    bot.press(first(bot, until(lambda: bot.slack.home(OWNER)), "approve"))
    assert list(spots(bot.slack.home(OWNER))) == [0]
    until(lambda: site.files_with("segredo comercial") == [])


def test_an_earlier_review_is_not_redrawn_as_a_later_one(bot, site):
    site.record("lesson", "o cache expira cedo", AN_AGENT)
    bot.slack.command("/memory", "review")
    earlier = bot.button("keep")
    site.record("lesson", "o portal cai às sextas", AN_AGENT)
    bot.slack.command("/memory", "review")
    bot.heard("o portal cai")
    bot.press(earlier)
    [redrawn] = until(lambda: [text for text in map(visible, bot.slack.said()) if "*Mantida*" in text])
    assert "o portal cai" not in redrawn
