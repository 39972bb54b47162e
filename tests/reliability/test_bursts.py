"""Commands that wait behind one another share a write, and still mean what they would have one by one."""

import sys
import threading
import time

from bot.slack.api import ack_priority
from bot.slack.inbound.inbox import Inbox
from memory.storage.files import Files
from tests.reliability.harness import counted, drain, holding, proposed
from tests.support import LESSONS, PREFERENCES, until


def all_at_once(bot, *commands):
    """The vault's lock keeps the first from being worked on until the last has arrived."""
    with bot.site.workspace.vault.lock:
        envelopes = [bot.slack.command(name, text) for name, text in commands]
        until(lambda: all(envelope.acked.is_set() for envelope in envelopes))


def test_each_is_saved_once_in_order_with_its_own_receipt_in_few_writes(bot, site, monkeypatch):
    writes, update = [], Files.update
    monkeypatch.setattr(Files, "update", lambda files, path, *rest: update(files, path, *rest) and writes.append(path))
    texts = [f"lição número {number:02}" for number in range(30)]
    all_at_once(bot, *(("/lesson", text) for text in texts))
    drain(bot)
    assert counted(site) == [(text, 1) for text in texts]
    assert all(len([m for m in holding(bot.slack, text) if "Anotado*" in m["text"]]) == 1 for text in texts)
    assert writes.count(LESSONS) <= 2


def test_repeats_proposals_refusals_and_undo_keep_their_place(bot, site):
    lessons = ("um", "dois", "um", "três", "x" * 8001, "quatro")
    later = (("/memory", "undo"), ("/lesson", "cinco"), ("/decision", "seis"), ("/lesson", "sete"))
    all_at_once(bot, *(("/lesson", text) for text in lessons), *later)
    drain(bot)
    assert counted(site) == [("um", 2), ("dois", 1), ("três", 1), ("cinco", 1), ("sete", 1)]
    assert proposed(site) == ["seis"]


def test_a_broken_file_holds_only_its_own_capture(bot, site):
    site.write(PREFERENCES, "{")
    all_at_once(bot, ("/lesson", "um"), ("/lesson", "dois"), ("/memory", "prefiro tabelas"), ("/lesson", "três"))
    bot.settle()
    assert site.texts() == ["um", "dois", "três"]
    assert site.findings()["held_captures"].values["count"] == 1


def test_no_job_starts_while_a_request_waits_to_be_acknowledged(bot, site, monkeypatch):
    monkeypatch.setattr(ack_priority, "_LONGEST_WAIT_SECONDS", 60)
    record, may_go_on, usual_switch = Inbox.record, threading.Event(), sys.getswitchinterval()

    def slowly(inbox, *arguments, **options):
        record(inbox, *arguments, **options)
        may_go_on.wait(20)

    monkeypatch.setattr(Inbox, "record", slowly)
    envelope = bot.slack.command("/lesson", "citar a fonte")
    until(site.workspace.inbox.waiting_keys)
    time.sleep(0.3)
    assert (site.texts(), envelope.acked.is_set()) == ([], False)
    assert sys.getswitchinterval() < usual_switch
    may_go_on.set()
    drain(bot)
    assert (site.texts(), sys.getswitchinterval()) == (["citar a fonte"], usual_switch)
