"""`anotado` as a real process, forked from one that has done the importing, which is most of a command's time."""

import multiprocessing
import os
import sys

_PROCESSES = multiprocessing.get_context("forkserver" if hasattr(os, "fork") else "spawn")
multiprocessing.set_forkserver_preload(["tests.preloaded", __name__])


def start(arguments, folder, environment, stdin, stdout, stderr, prepare=None):
    """Start the command, with these files as its streams. `prepare` is called in the new process first."""
    streams = [str(stream) for stream in (stdin, stdout, stderr)]
    process = _PROCESSES.Process(
        target=_run, args=(list(map(str, arguments)), str(folder), environment, streams, prepare)
    )
    process.start()
    return process


def _run(arguments, folder, environment, streams, prepare):
    from bot.__main__ import main

    for number, (path, mode) in enumerate(zip(streams, "raa", strict=True)):
        stream = open(path, mode, buffering=1, encoding="utf-8")  # noqa: PTH123, SIM115
        os.dup2(stream.fileno(), number)
        setattr(sys, ("stdin", "stdout", "stderr")[number], stream)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["anotado", *arguments]
    if prepare:
        prepare()
    main()
