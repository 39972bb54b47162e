"""Run somebody's command with limits on time and output. This is no sandbox: it has all our account's rights."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import IO

_GRACE_SECONDS = 2


@dataclass(frozen=True)
class ProcessResult:
    status: int
    stdout: str
    stderr: str
    timed_out: bool
    truncated: bool


def run_bounded(
    arguments: Sequence[str], folder: Path, environment: Mapping[str, str], seconds: float, most: int
) -> ProcessResult:
    """Run a command for at most `seconds`, keeping at most `most` bytes of each output.

    When it ends or times out, everything in its process group is killed.
    """
    pipe = subprocess.PIPE
    process = subprocess.Popen(
        arguments,
        cwd=folder,
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=pipe,
        stderr=pipe,
        bufsize=0,
        start_new_session=True,
    )
    outputs = bytearray(), bytearray()
    pairs = zip((process.stdout, process.stderr), outputs, strict=True)
    readers = [threading.Thread(target=_drain, args=(*pair, most + 1), daemon=True) for pair in pairs]
    for reader in readers:
        reader.start()
    try:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(seconds)
        timed_out = process.poll() is None
    finally:
        if sys.platform == "win32":
            end_with_children(process)
        else:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
    for reader in readers:
        reader.join(1)  # a child that left the group may hold the pipe for ever
    stdout, stderr = (output[:most].decode(errors="replace") for output in outputs)
    return ProcessResult(
        process.wait(), stdout, stderr, timed_out, truncated=any(len(output) > most for output in outputs)
    )


def end_with_children(process: subprocess.Popen[bytes]) -> None:
    """End a process that has no process group of its own, and its descendants.

    They are asked to terminate before being killed, so that they can remove their lock files.
    """
    import psutil

    family = []
    with contextlib.suppress(psutil.Error):
        parent = psutil.Process(process.pid)
        family = [parent, *parent.children(recursive=True)]
    for end in (psutil.Process.terminate, psutil.Process.kill):
        for member in family:
            with contextlib.suppress(psutil.Error):
                end(member)
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_GRACE_SECONDS)


def _drain(stream: IO[bytes], kept: bytearray, most: int) -> None:
    """Read `stream` to its end, keeping `most` bytes. Stopping early would stall the process on a full pipe."""
    with stream:
        while chunk := stream.read(65_536):
            kept += chunk[: max(0, most - len(kept))]
