"""What is timed. Slack is the sandbox on loopback, and the clock runs from the moment that it sends a command."""

import re
import statistics
import subprocess
import time
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from benchmarks.subjects import ANOTADO, Subject, mark, sentence, wait_for
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.socket_mode import Envelope
from memory.settings import load_settings
from memory.workspace import Workspace

BURST = 200
LATENCY_SECONDS = 0.2
ACK_LIMIT_SECONDS = 3
_WARM_UP = 5
_CAPTURES = 40
_RUNS = 5
_FIRST_NEW = 1_000_000


@dataclass(frozen=True)
class Steady:
    ack_seconds: float
    receipt_seconds: float
    peak_megabytes: float | None


@dataclass(frozen=True)
class Burst:
    saved_seconds: float
    late_acks: int


def steady(subject: Subject) -> Steady:
    """Medians of one command at a time."""
    acks, receipts = [], []
    with subject.serving() as (slack, process):
        for number in range(_FIRST_NEW, _FIRST_NEW + _WARM_UP + _CAPTURES):
            earlier = len(slack.calls)
            envelope = _capture(slack, number)
            wait_for(partial(_has_receipt, slack, earlier, number), "a receipt", every=0.001)
            receipts.append(time.monotonic() - envelope.sent_at)
            wait_for(envelope.acked.is_set, "an acknowledgement")
            acks.append(envelope.ack_seconds or 0)
            time.sleep(0.1)
        # What follows a receipt, such as indexing, counts towards the peak too.
        time.sleep(3)
        peak = _peak_megabytes(process.pid)
    return Steady(statistics.median(acks[_WARM_UP:]), statistics.median(receipts[_WARM_UP:]), peak)


def burst(subject: Subject) -> Burst:
    """Many commands at once, while each call to Slack is slow, until all of them are in the file."""
    numbers = range(_FIRST_NEW, _FIRST_NEW + BURST)
    marks = {mark(number).encode() for number in numbers}
    with subject.serving() as (slack, _):
        _capture(slack, _FIRST_NEW - 1)
        wait_for(partial(_has_receipt, slack, 0, _FIRST_NEW - 1), "a receipt")
        time.sleep(1)
        slack.faults.latency = LATENCY_SECONDS
        envelopes = [_capture(slack, number) for number in numbers]
        wait_for(lambda: marks <= set(re.findall(rb"ref\d+x", subject.file.read_bytes())), "the burst", every=0.05)
        saved = time.monotonic() - envelopes[0].sent_at
        time.sleep(max(0, envelopes[-1].sent_at + ACK_LIMIT_SECONDS - time.monotonic()))
        return Burst(saved, sum(each.ack_seconds is None or each.ack_seconds > ACK_LIMIT_SECONDS for each in envelopes))


def command_seconds(subject: Subject, *arguments: str) -> float:
    """The median for a whole process, from its start to its exit."""
    times = []
    for _ in range(_RUNS):
        start = time.monotonic()
        subprocess.run(
            [*ANOTADO, *arguments], cwd=subject.folder, env=subject.environment(), stdout=subprocess.DEVNULL, check=True
        )
        times.append(time.monotonic() - start)
    return statistics.median(times)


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


def _capture(slack: Sandbox, number: int) -> Envelope:
    return slack.command("/memory", f"salva como preferência: {sentence(number)}")


def _has_receipt(slack: Sandbox, earlier: int, number: int) -> bool:
    return any(method == "response_url" and mark(number) in body["text"] for method, body in slack.calls[earlier:])


def _peak_megabytes(pid: int) -> float | None:
    """Only Linux tells this of a running process."""
    status = Path(f"/proc/{pid}/status")
    found = re.search(r"VmHWM:\s+(\d+) kB", status.read_text()) if status.exists() else None
    return int(found[1]) * 1024 / 1e6 if found else None
