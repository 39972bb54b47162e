"""Killed after any durable step of a request, the bot finishes it exactly once when it is started again."""

import os
from functools import partial

import pytest

from bot.sandbox.cast import BOT, MEMBER, OWNER, dm
from tests import forked
from tests.reliability import doomed
from tests.reliability.harness import counted, holding, proposed, words
from tests.support import THE_TERMINAL, Running, shown, until


class Doomed(Running):
    def __init__(self, site, slack):
        super().__init__(site, slack)
        self.fuse, self.trace = site.root.parent / "fuse", site.root.parent / "trace"
        self.process = None

    def start(self):
        until(lambda: not self.slack.connections)
        environment, watch = (
            self.site.environment(**self.slack.environment()),
            partial(doomed.watch, self.fuse, self.trace),
        )
        self.process = forked.start(["run"], self.site.root.parent, environment, *[os.devnull] * 3, prepare=watch)
        until(lambda: self.slack.connections, 60)
        # It is acknowledged after the greeting was dealt with, so any catching up has been queued by then.
        self.slack.event({"type": "app_rate_limited"})
        self.settle()

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.join()

    def is_done(self, envelopes):
        vault = self.site.workspace.vault
        return all(e.acked.is_set() for e in envelopes) and vault.inbox.is_idle() and vault.outbox.is_idle()

    def has_died(self, within=0):
        self.process.join(within)
        return self.process.exitcode is not None

    def endure(self, act, step):
        """Do `act`, die after `step`, and start again. Says whether that step came."""
        earlier = len(self.slack.envelopes)
        self.fuse.write_text(step)
        act()
        until(lambda: self.has_died() or self.is_done(self.slack.envelopes[earlier:]))
        died = self.has_died(within=0.2)
        self.fuse.rename(self.fuse.with_suffix(".spent"))
        if died:
            assert self.process.exitcode == doomed.KILLED
            # A call that was under way may still cause an event, which goes to the dead socket until that is noticed.
            until(lambda: not self.slack.connections)
            unanswered = [e for e in self.slack.envelopes[earlier:] if not e.acked.is_set()]
            for envelope in unanswered:
                envelope.delivered = False
            self.start()
            for envelope in unanswered:
                if envelope.type == "events_api":
                    self.slack.redeliver(envelope)
        self.settle()
        return died


@pytest.fixture
def bot(site, slack):
    running = Doomed(site, slack)
    yield running
    running.stop()


# Each story prepares, yields the act during which the bot dies, and then checks the outcome.


def command(bot, site, text):
    yield lambda: bot.slack.command("/lesson", text)
    assert (text, 1) in counted(site)
    assert holding(bot.slack, text)


def message(bot, site, text):
    yield lambda: bot.slack.say(f"salva como preferência: {text}", channel=dm(OWNER))
    assert (text, 1) in counted(site)
    assert len(holding(bot.slack, text)) == 1


def proposal(bot, site, text):
    yield lambda: bot.slack.say(f"<@{BOT}> proponha decisão: {text}", user=MEMBER)
    assert proposed(site).count(text) == 1
    assert len(holding(bot.slack, text)) == 1


def approval(bot, site, text):
    bot.command("/decision", text)
    yield lambda: bot.slack.click(bot.button("approve"))
    [entry] = [entry for entry in site.entries("decision") if entry.text == text]
    assert entry.count == 1
    assert not site.workspace.vault.proposals.unclosed()
    until(lambda: not bot.slack.buttons("approve"))
    [card] = holding(bot.slack, text)
    assert f"`{entry.id}`" in shown(card)


def undo_by_button(bot, site, text):
    bot.tell(f"salva como lição: {text}")
    yield lambda: bot.slack.click(bot.button("undo"))
    assert not site.entries()
    assert not bot.slack.buttons("undo")
    assert [event.entry.text for event in site.workspace.vault.history.retirements()].count(text) == 1


def undo_of_the_last(bot, site, text):
    site.record("lesson", f"antes de {text}")
    site.record("lesson", text)
    yield lambda: bot.slack.command("/memory", "undo")
    assert text not in site.texts()
    assert f"antes de {text}" in site.texts()


def choice_of_kind(bot, site, text):
    bot.tell(f"guarda isso: {text}")
    yield lambda: bot.slack.click(bot.button("as_lesson"))
    assert (text, 1) in counted(site)
    assert not bot.slack.buttons("as_lesson")


def removal_of_project_truth(bot, site, text):
    entry = site.approved("decision", text)
    removal = site.remove(entry.key, THE_TERMINAL, purge=True)
    approve = bot.button("approve")
    bot.settle()
    yield lambda: bot.slack.click(approve)
    assert site.workspace.vault.proposals.get(removal.id).state == "approved"
    until(lambda: not bot.slack.buttons("approve"))
    assert not site.files_with(text)


def change_of_a_row(bot, site, text):
    entry = site.approved("risk", text)
    bot.tell(f"fecha o {entry.id}")
    yield lambda: bot.slack.click(bot.button("approve"))
    assert site.workspace.entries.get(entry.key).status == "fechado"
    assert not site.workspace.vault.proposals.unclosed()
    until(lambda: not bot.slack.buttons("approve"))


def replacement_of_a_decision(bot, site, text):
    old = site.approved("decision", f"antes{text[5:]}")
    bot.command("/decision", f"{text}, substitui a {old.id}")
    yield lambda: bot.slack.click(bot.button("approve"))
    [new] = [entry for entry in site.entries("decision") if entry.text in (text, old.text)]
    assert (new.count, site.workspace.entries.get(old.key).status) == (1, f"substituída por {new.id}")


def replacement_of_a_rule(bot, site, text):
    old = site.record("preference", f"antes{text[5:]}").entry
    yield lambda: bot.slack.say(f"substitui a {old.id} por: {text}", channel=dm(OWNER))
    assert [each for each in counted(site) if each[0] in (text, old.text)] == [(text, 1)]


def undo_of_a_replacement(bot, site, text):
    old = site.record("preference", f"antes{text[5:]}").entry
    bot.tell(f"substitui a {old.id} por: {text}")
    yield lambda: bot.slack.click(bot.button("undo"))
    assert [each for each in site.texts() if each in (text, old.text)] == [old.text]


def withdrawal(bot, site, text):
    kept = site.texts()
    site.record("preference", text)
    yield lambda: bot.slack.say(f"esquece a regra do {text}", channel=dm(OWNER))
    assert site.texts() == kept
    assert site.read("memory/archive/preferences.json").count(text) == 1
    assert len(holding(bot.slack, text)) == 1


def undo_of_a_withdrawal(bot, site, text):
    site.record("preference", text)
    bot.tell(f"esquece a regra do {text}")
    yield lambda: bot.slack.click(bot.button("undo_change"))
    assert site.texts().count(text) == 1
    assert text not in site.read("memory/archive/preferences.json")


def change_of_kind(bot, site, text):
    bot.tell(f"salva como lição: {text}")
    yield lambda: bot.slack.say("não é lição, é preferência", channel=dm(OWNER))
    assert (site.texts("preference").count(text), site.texts("lesson")) == (1, [])


def undo_of_an_edit(bot, site, text):
    site.edit(site.record("lesson", f"antes{text[5:]}").entry.key, text)
    yield lambda: bot.slack.say("desfaz", channel=dm(OWNER))
    assert [each for each in site.texts() if text[5:] in each] == [f"antes{text[5:]}"]


def task_ticked_off(bot, site, text):
    task = site.record("handoff", text).entry
    yield lambda: bot.slack.say(f"{task.id} feito", channel=dm(OWNER))
    assert f"[x] {text}" in site.read(task.path)
    assert len(holding(bot.slack, text)) == 1


def several_lines(bot, site, text):
    yield lambda: bot.slack.say(f"lição: {text} um\nrisco: {text} dois", channel=dm(OWNER))
    assert (counted(site).count((f"{text} um", 1)), proposed(site).count(f"{text} dois")) == (1, 1)
    assert len(holding(bot.slack, f"{text} um")) == 1


STORIES = [
    *(command, message, proposal, approval, undo_by_button, undo_of_the_last, choice_of_kind, removal_of_project_truth),
    *(change_of_a_row, replacement_of_a_decision, replacement_of_a_rule, undo_of_a_replacement),
    *(withdrawal, undo_of_a_withdrawal, change_of_kind, undo_of_an_edit, task_ticked_off, several_lines),
]


@pytest.mark.parametrize("story", STORIES)
def test_a_request_takes_effect_once_wherever_the_bot_is_killed(bot, site, story):
    site.configure(pending_per_member=100)
    bot.start()

    def play(number, step):
        telling = story(bot, site, f"caso {number:02d}x")
        died = bot.endure(next(telling), step)
        next(telling, None)
        for frame in ("receipt.failed", "receipt.unchanged"):
            assert not holding(bot.slack, words(frame, why="").strip()), "it said that nothing was done"
        assert not [finding for finding in site.findings().values() if finding.level == "error"]
        return died

    # The first time round does some things only once, such as noting a new conversation.
    play(0, "no step")
    bot.trace.unlink()
    play(1, "none again")
    steps = bot.trace.read_text().splitlines()
    deaths = []
    for number, step in enumerate(steps, 2):
        try:
            deaths.append(play(number, step))
        except AssertionError as failure:
            failure.add_note(f"Killed after {step}")
            raise
    # A chore may do a step first, such as asking for a card, and then the worker skips it.
    assert sum(deaths) >= max(len(steps) - 2, 6), list(zip(steps, deaths, strict=True))
