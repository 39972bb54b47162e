"""What is timed. Slack is the sandbox on loopback, and the clock runs from the moment that it sends a command."""

import math
import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil

from benchmarks.subjects import Subject, mark, sentence, wait_for
from bot.sandbox.cast import OWNER
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.socket_mode import Envelope
from memory.settings import load_settings
from memory.workspace import Workspace

BURST = 200
LATENCY_SECONDS = 0.2
ACK_LIMIT_SECONDS = 3
_IDLE_SHARE = 0.06
_WARM_UP = 5
_CAPTURES = 30
_FIRST_NEW = 1_000_000


@dataclass(frozen=True)
class Steady:
    ack_seconds: float
    receipt_seconds: float


@dataclass(frozen=True)
class Burst:
    saved_seconds: float
    late_acks: int
    slowest_ack_seconds: float


@dataclass(frozen=True)
class Costs:
    new_entry_seconds: float
    repeat_seconds: float
    peak_megabytes: float | None


def steady(subject: Subject) -> Steady:
    """Medians of one command at a time."""
    acks, receipts = [], []
    with subject.serving() as (slack, _):
        for number in range(_FIRST_NEW, _FIRST_NEW + _WARM_UP + _CAPTURES):
            earlier = len(slack.calls)
            envelope = _capture(slack, number)
            wait_for(partial(_has_receipt, slack, earlier, number), "a receipt", every=0.001)
            receipts.append(time.monotonic() - envelope.sent_at)
            wait_for(envelope.acked.is_set, "an acknowledgement")
            acks.append(envelope.ack_seconds or 0)
            time.sleep(0.1)
    return Steady(statistics.median(acks[_WARM_UP:]), statistics.median(receipts[_WARM_UP:]))


def burst(subject: Subject) -> Burst:
    """Many commands at once, while each call to Slack is slow, until all of them are in the file."""
    with subject.serving() as (slack, process):
        _warm_up(slack, process.pid)
        return _burst(subject, slack)


def burst_on_a_busy_core(subject: Subject, *, edited: bool) -> Burst:
    """The same, with the bot held to one core that an endless loop also wants. Linux only.

    If `edited`, the burst arrives while the bot takes in a hand edit that changed every entry.
    """
    core = {max(os.sched_getaffinity(0))}
    with subject.serving() as (slack, process), subprocess.Popen([sys.executable, "-c", "while True: pass"]) as loop:
        try:
            _warm_up(slack, process.pid)
            for thread in (loop.pid, *(each.id for each in psutil.Process(process.pid).threads())):
                os.sched_setaffinity(thread, core)
            if edited:
                subject.file.write_bytes(subject.file.read_bytes().replace(b"semanal", b"mensal"))
                _capture(slack, _FIRST_NEW - 2)
                time.sleep(2)
            return _burst(subject, slack)
        finally:
            loop.kill()


def running_costs(subject: Subject) -> Costs:
    """The CPU time that the bot spends from a command until it is at rest again, with a visit to Home after each."""
    with subject.serving() as (slack, process):

        def cost(number: int) -> float:
            start, earlier = _cpu_at_rest(process.pid), len(slack.calls)
            _capture(slack, number)
            wait_for(partial(_has_receipt, slack, earlier, number), "a receipt")
            slack.open_home(OWNER)
            wait_for(lambda: any(method == "views.publish" for method, _ in slack.calls[earlier:]), "the Home tab")
            return _cpu_at_rest(process.pid) - start

        numbers = range(_FIRST_NEW, _FIRST_NEW + 7)
        cost(_FIRST_NEW - 1)
        new, repeats = (statistics.median(map(cost, numbers)) for _ in range(2))
        return Costs(new, repeats, peak_megabytes(process.pid))


def timed(work: Callable[[], object], clock: Callable[[], float] = time.monotonic) -> float:
    start = clock()
    work()
    return clock() - start


def childrens_cpu() -> float:
    """The CPU time of this process's children that have ended. A plain prompt or a start detaches no process."""
    import resource  # Windows has none

    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def in_turns(
    works: Sequence[Callable[[], object]], runs: int = 5, clock: Callable[[], float] = time.monotonic
) -> list[float]:
    """The median time of each, after a first run that may build an index. Taking turns spreads the machine's noise."""
    rounds = [[timed(work, clock) for work in works] for _ in range(1 + runs)]
    return [statistics.median(times) for times in zip(*rounds[1:], strict=True)]


def search_seconds(subject: Subject) -> float:
    """The median for a three-word query, once the index is built."""
    workspace = Workspace(subject.folder, load_settings(subject.folder, {}))
    times = []
    for number in range(_WARM_UP + _CAPTURES):
        query = " ".join(sentence(number).split()[2:5])
        start = time.monotonic()
        found = workspace.search.search(query)
        times.append(time.monotonic() - start)
        if not found:
            raise LookupError(f"The search found nothing for {query!r}.")
    workspace.vault.close()
    return statistics.median(times[_WARM_UP:])


def matching_seconds(subject: Subject) -> float:
    """The median for holding a message of a dozen words against the rules, once the index is built."""
    workspace = Workspace(subject.folder, load_settings(subject.folder, {}))
    times = []
    for number in range(_WARM_UP + _CAPTURES):
        message = f"já falei que não era assim, {' '.join(sentence(number).split()[1:7])}"
        start = time.monotonic()
        found = workspace.matcher.related(message)
        times.append(time.monotonic() - start)
        if sentence(number) not in [rule.text for rule in found.rules]:
            raise LookupError(f"The matcher missed the rule for {message!r}.")
    workspace.vault.close()
    return statistics.median(times[_WARM_UP:])


def _warm_up(slack: Sandbox, pid: int) -> None:
    _capture(slack, _FIRST_NEW - 1)
    wait_for(partial(_has_receipt, slack, 0, _FIRST_NEW - 1), "a receipt")
    _cpu_at_rest(pid)


def _burst(subject: Subject, slack: Sandbox) -> Burst:
    numbers = range(_FIRST_NEW, _FIRST_NEW + BURST)
    marks = {mark(number).encode() for number in numbers}
    slack.faults.latency = LATENCY_SECONDS
    envelopes = [_capture(slack, number) for number in numbers]
    wait_for(lambda: marks <= set(re.findall(rb"ref\d+x", subject.file.read_bytes())), "the burst", every=0.05)
    saved = time.monotonic() - envelopes[0].sent_at
    time.sleep(max(0, envelopes[-1].sent_at + ACK_LIMIT_SECONDS - time.monotonic()))
    acks = [math.inf if each.ack_seconds is None else each.ack_seconds for each in envelopes]
    return Burst(saved, sum(seconds > ACK_LIMIT_SECONDS for seconds in acks), max(acks))


def _cpu_at_rest(pid: int) -> float:
    """Wait until a process has been nearly idle for a second, and return the CPU time that it has used."""
    used = -math.inf
    while (now := sum(psutil.Process(pid).cpu_times()[:2])) - used > _IDLE_SHARE:
        used = now
        time.sleep(1)
    return now


def _capture(slack: Sandbox, number: int) -> Envelope:
    return slack.command("/memory", f"salva como preferência: {sentence(number)}")


def _has_receipt(slack: Sandbox, earlier: int, number: int) -> bool:
    return any(method == "response_url" and mark(number) in body["text"] for method, body in slack.calls[earlier:])


def peak_megabytes(pid: int) -> float | None:
    """Only Linux tells this of a running process."""
    status = Path(f"/proc/{pid}/status")
    found = re.search(r"VmHWM:\s+(\d+) kB", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 / 1e6 if found else None
