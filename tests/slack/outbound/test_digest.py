from bot.sandbox.cast import BOT, DIGEST, OWNER, PRIVATE, dm
from tests.support import CORRECTIONS, shown, until


def digests(slack):
    return [m for m in slack.said(DIGEST) if m.get("metadata", {}).get("event_type") == "anotado_digest"]


def test_the_bot_says_nothing_at_start_before_the_digests_time(bot):
    bot.settle()
    assert not bot.slack.said()


def test_a_quiet_day_is_one_line_posted_once_across_restarts(stopped, site):
    site.configure(digest_time="00:00")
    stopped.start()
    [digest] = until(lambda: digests(stopped.slack))
    assert len(digest["blocks"]) == 1
    stopped.restart()
    stopped.settle()
    assert len(digests(stopped.slack)) == 1


def test_days_of_downtime_give_one_digest_with_ages_and_working_buttons(stopped, site):
    site.configure(digest_time="00:00")
    site.record("lesson", "conferir a matrícula")
    site.record("decision", "adotar o novo ERP")
    site.write(CORRECTIONS, '{"entries": [{')
    site.advance(days=7)
    stopped.start()
    [digest] = until(lambda: digests(stopped.slack))
    assert all(text in shown(digest) for text in ("conferir a matrícula", "novo ERP", "há 7 dias", "corrections.json"))
    assert not site.entries("decision")
    stopped.press(next(b for b in stopped.slack.buttons("approve") if b.message["ts"] == digest["ts"]))
    assert site.texts("decision") == ["adotar o novo ERP"]
    until(lambda: not stopped.slack.buttons("approve"))


def test_the_next_day_reports_only_what_is_new(stopped, site):
    site.configure(digest_time="00:00")
    site.record("lesson", "conferir a matrícula")
    stopped.start()
    until(lambda: digests(stopped.slack) and not site.workspace.digests.is_due())
    site.record("lesson", "citar sempre a fonte")
    site.advance(days=1)
    second = until(lambda: digests(stopped.slack)[1:])[0]
    assert "citar sempre a fonte" in shown(second)
    assert "conferir a matrícula" not in shown(second)


def test_private_words_are_counted_in_the_channel_and_sent_to_the_owners(bot, site):
    bot.tell("salva como lição: segredo da conversa")
    bot.slack.say(f"<@{BOT}> proponha decisão: fechar a filial Zeta", channel=PRIVATE)
    bot.settle()
    site.record("calibration", "Rui não lê anexos")
    site.cli("digest", "--post", **bot.slack.environment())
    [shared] = digests(bot.slack)
    mine = bot.heard("só para você", dm(OWNER))
    assert "3 itens privados" in shown(shared)
    for words in ("segredo da conversa", "Zeta", "não lê anexos"):
        assert words in shown(mine)
        assert words not in shown(shared)


def test_the_channel_may_be_given_by_name(stopped, site):
    name = stopped.slack.world.workspace.channels[DIGEST].name
    site.configure(digest_time="00:00", channel=f"#{name}")
    stopped.start()
    assert until(lambda: digests(stopped.slack))


def test_relapses_and_rules_that_no_agent_has_loaded_are_named(stopped, site):
    site.record("lesson", "conferir a matrícula")
    site.workspace.digests.mark_posted(site.workspace.clock.today(), site.workspace.digests.unreported())
    site.advance(days=3)
    for _ in range(2):
        site.record("preference", "tabelas em vez de gráficos")
    site.configure(digest_time="00:00")
    stopped.start()
    [digest] = until(lambda: digests(stopped.slack))
    assert "conferir a matrícula" in shown(digest)
    assert "Regras que você precisou repetir nesta semana" in shown(digest)
