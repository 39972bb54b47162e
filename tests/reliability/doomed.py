"""Lets a test kill the real `anotado run` just after any one durable step.

A step is a statement that changes a database, an fsync, a rename, or a call that shows something in Slack. While the
fuse file exists, each step's name is added to the trace file, and the process dies at the step that the fuse names.
"""

import os
import threading
from collections import Counter
from pathlib import Path

from bot.slack.api.gateway import Gateway
from memory.storage import editors
from memory.storage.state.database import Database

KILLED = 70
# The threads that record a request, work on it and answer it. Chores come by the clock, so no test could aim at one.
_THREADS = ("ThreadPoolExecutor", "inbox", "outbox")


def watch(fuse, trace, threads=_THREADS):
    seen = Counter()

    def after(owner, attribute, describe):
        original = getattr(owner, attribute)

        def step(*arguments, **options):
            result = original(*arguments, **options)
            thread = threading.current_thread().name.split("-")[0]
            if thread in threads and fuse.exists() and (what := describe(*arguments)):
                seen[fuse.read_text(), thread, what] += 1
                name = f"{thread}: {what} #{seen[fuse.read_text(), thread, what]}"
                with trace.open("a") as stream:
                    stream.write(name + "\n")
                if name == fuse.read_text():
                    os._exit(KILLED)
            return result

        setattr(owner, attribute, step)

    for run in ("run", "run_lightly"):
        after(Database, run, lambda database, sql, *_: f"{database.file.name} {' '.join(sql.split()[:5])}")
    after(os, "fsync", lambda _: "fsync")
    after(os, "replace", lambda _, target: f"rename {Path(target).name}")
    after(editors, "swap", lambda _, target: f"swap {target.name}")
    after(Gateway, "call", lambda _, method: method.startswith("chat.") and method)
    after(Gateway, "respond", lambda *_: "response_url")
