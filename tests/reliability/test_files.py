"""Files that cannot be written just now, and files that several write at once."""

import resource
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from bot.sandbox.cast import OWNER, dm
from memory.kinds import Kind
from memory.models import Draft
from tests.reliability.harness import counted, drain, holding, proposed, words
from tests.support import DECISIONS, LESSONS, PREFERENCES, THE_TERMINAL, shown, until

ROUNDS = 15  # fewer saves than make a write give up on a file that keeps changing
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit, leases or renameat2")


def held_notices(slack):
    return holding(slack, words("receipt.held", why="|").split("|")[0])


@pytest.mark.parametrize(
    ("path", "kind", "broken", "said"),
    [
        (PREFERENCES, "preferência", b'{"entries": [\n{"reason": }]}', "linha 2"),
        (PREFERENCES, "preferência", b'"texto"', "entries"),
        (LESSONS, "lição", b"# Li\xe7\xf5es\n", "UTF-8"),
        (LESSONS, "lição", b"<<<<<<< HEAD\n- a\n=======\n- b\n>>>>>>> main\n", "conflito"),
    ],
)
def test_a_broken_file_is_left_alone_and_its_captures_land_after_repair(bot, site, path, kind, broken, said):
    intact = site.read(path)
    site.write(path, broken)
    for text in ("primeira retida", "segunda retida"):
        bot.tell(f"salva como {kind}: {text}")
    bot.tell("salva como correção: vai para outro arquivo")
    bot.restart()
    bot.settle()
    assert (site.root / path).read_bytes() == broken
    assert site.texts("correction") == ["vai para outro arquivo"]
    assert [path in shown(m) and said in shown(m) for m in held_notices(bot.slack)] == [True, True]
    assert not holding(bot.slack, "retida")
    assert site.findings()["held_captures"].values == {"count": 2}
    site.write(path, intact)
    drain(bot)
    assert sorted(counted(site, "lesson", "preference")) == [("primeira retida", 1), ("segunda retida", 1)]
    assert len(holding(bot.slack, "retida")) == 2
    assert "held_captures" not in site.findings()


def test_an_approval_waits_for_a_read_only_register_and_cannot_be_overtaken(bot, site):
    before = site.read(DECISIONS)
    (site.root / DECISIONS).chmod(0o444)
    bot.command("/decision", "aprovada sem poder gravar")
    bot.press("approve")
    bot.press("reject")
    assert DECISIONS in shown(*held_notices(bot.slack))
    assert site.read(DECISIONS) == before
    (site.root / DECISIONS).chmod(0o644)
    drain(bot)
    assert (counted(site), proposed(site)) == ([("aprovada sem poder gravar", 1)], [])


def test_an_undo_waits_for_a_read_only_file(bot, site):
    bot.tell("salva como lição: a desfazer")
    (site.root / LESSONS).chmod(0o444)
    bot.press("undo")
    assert site.texts() == ["a desfazer"]
    (site.root / LESSONS).chmod(0o644)
    drain(bot)
    assert not site.entries()


def test_undo_after_a_held_capture_does_not_take_an_older_entry(bot, site):
    bot.command("/lesson", "antiga e boa")
    (site.root / PREFERENCES).chmod(0o444)
    bot.command("/memory", "salva como preferência: dita por engano")
    bot.command("/memory", "undo")
    assert site.texts() == ["antiga e boa"]


@on_linux
def test_on_a_full_disk_the_file_stays_whole_and_the_capture_lands_once_there_is_room(process, site, slack):
    def leave_room(size):
        resource.prlimit(process.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    site.write(PREFERENCES, '{"entries": []' + " " * 2_000_000 + "}")
    before = site.read(PREFERENCES)
    process.start()
    leave_room(1_500_000)
    process.tell("salva como preferência: coube depois")
    assert holding(slack, words("error.disk_full", path=PREFERENCES))
    assert site.read(PREFERENCES) == before
    assert not list((site.root / PREFERENCES).parent.glob(".*tmp"))

    # With no room even in the inbox, an event goes unacknowledged and a command is refused in its acknowledgement.
    leave_room(1)
    slack.say("salva como lição: reenviada", channel=dm(OWNER))
    event, command = slack.envelopes[-1], slack.command("/lesson", "recusada")
    until(command.acked.is_set)
    assert not event.acked.is_set()
    assert words("receipt.failed", why="").strip() in shown(command.reply)

    leave_room(resource.RLIM_INFINITY)
    slack.redeliver(event)
    until(lambda: len(site.entries()) == 2)
    assert counted(site) == [("reenviada", 1), ("coube depois", 1)]


@on_linux
def test_the_bot_the_command_line_and_an_editor_lose_nothing_of_each_others(process, site, slack):
    def add_from_elsewhere(workspace):
        for number in range(ROUNDS):
            workspace.intake.record(Draft(kind=Kind.LESSON, text=f"de outro {number}"), site.by(THE_TERMINAL))

    process.start()
    with ThreadPoolExecutor(3) as pool:
        writers = [pool.submit(site.cli, "add", "lesson", f"do terminal {number}") for number in range(2)]
        until(lambda: "do terminal" in site.read(LESSONS), 60)
        writers.append(pool.submit(add_from_elsewhere, site.open()))
        for number in range(ROUNDS):
            slack.command("/lesson", f"do slack {number}")
            with (site.root / LESSONS).open("a") as editor:
                time.sleep(0.01)
                editor.write(f"\n- à mão {number}\n")
            time.sleep(0.03)
        for writer in writers:
            writer.result()
    drain(process)
    expected = [f"{who} {number}" for who in ("de outro", "do slack", "à mão") for number in range(ROUNDS)]
    assert sorted(counted(site)) == sorted((text, 1) for text in [*expected, "do terminal 0", "do terminal 1"])
