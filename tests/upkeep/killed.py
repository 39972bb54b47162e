"""Maintains or restores in copies of a vault: the first is killed after one durable step, the second after two…

Each copy is worked on in a fork, which saves importing the core every time. Its exit status is printed.
"""

import importlib
import itertools
import os
import shutil
import signal
import sys
from pathlib import Path

from memory.settings import load_settings
from memory.storage import editors
from memory.storage.files import Files
from memory.workspace import Workspace


def die_after(steps):
    count = itertools.count()

    def watch(owner, name):
        original = getattr(owner, name)

        def step(*arguments, **options):
            result = original(*arguments, **options)
            if next(count) == steps:
                os.kill(os.getpid(), signal.SIGKILL)
            return result

        setattr(owner, name, step)

    for owner, name in ((os, "fsync"), (editors, "swap"), (Files, "delete")):
        watch(owner, name)


if __name__ == "__main__":
    model, folder, action = sys.argv[1:]
    Workspace(Path(model), load_settings(Path(model), {})).build_all()
    importlib.import_module("memory.formats.markdown.document")
    for steps in itertools.count():
        root = shutil.copytree(model, Path(folder, str(steps)))
        if not (child := os.fork()):
            workspace = Workspace(root, load_settings(root, {}))
            die_after(steps)
            workspace.archive.restore("2020-03-02") if action == "restore" else workspace.maintenance.run()
            os._exit(0)
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.write(1, f"{status}\n".encode())
        if status != -signal.SIGKILL:
            break
