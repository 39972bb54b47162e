"""What other systems, and git, do differently. Windows and macOS are simulated."""

import os
import socket
import sqlite3
import threading
from pathlib import Path

import psutil
import pytest

from memory.errors import FileProblem
from memory.storage import editors
from memory.storage.git.repository import GitProblem, Repository
from tests.operating.machines import git
from tests.support import LESSONS, until


@pytest.fixture
def like_macos(monkeypatch):
    """No swap of two files, and no leases."""
    monkeypatch.setattr(editors, "sys", type("sys", (), {"platform": "darwin"}))
    monkeypatch.setattr(editors, "_renameat2", lambda: None)


@pytest.fixture
def like_windows(like_macos, monkeypatch):
    """Nor can a file that is open be renamed over."""
    rename = os.replace

    def replace(source, target):
        if os.path.realpath(target) in {file.path for file in psutil.Process().open_files()}:
            raise PermissionError(13, "Access is denied")
        rename(source, target)

    monkeypatch.setattr(os, "replace", replace)


@pytest.mark.parametrize("system", ["like_macos", "like_windows"])
def test_files_are_changed_again_and_again(site, request, system):
    request.getfixturevalue(system)
    for text in ("citar a fonte", "medir no local"):
        site.record("lesson", text)
        site.approved("risk", text)
    site.workspace.follow_up.run()
    assert site.texts() == ["citar a fonte", "medir no local"] * 2
    assert "medir no local" in site.read("memory/context/rules.md")


@pytest.mark.usefixtures("like_windows")
def test_a_file_that_another_program_has_open_is_waited_for_and_then_named(site):
    reader = (site.root / LESSONS).open()
    with pytest.raises(FileProblem, match="unwritable"):
        site.record("lesson", "citar a fonte")
    threading.Timer(0.2, reader.close).start()
    assert site.record("lesson", "medir no local").entry.text == "medir no local"


def test_entries_are_found_whatever_the_error_for_listing_a_file(site, monkeypatch):
    scandir = os.scandir
    monkeypatch.setattr(os, "scandir", lambda path: scandir(path if Path(path).is_dir() else f"{path}.absent"))
    site.record("lesson", "citar a fonte")
    assert [hit.text for hit in site.workspace.search.search("fonte")] == ["citar a fonte"]


def test_the_database_is_opened_as_python_3_15_asks(folder, monkeypatch):
    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda database, **options: connect(database, **options))
    site = folder.init()
    site.record("lesson", "citar a fonte")
    assert site.workspace.search.search("fonte")


def test_a_git_that_times_out_leaves_no_helper_running(site, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "*")
    git(site, "init")
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"http://127.0.0.1:{silent.getsockname()[1]}/cofre.git"
        with pytest.raises(GitProblem, match="no answer"):
            Repository(Path(site.root)).run("ls-remote", url, seconds=1)
        until(lambda: not any(url in (each.info["cmdline"] or ()) for each in psutil.process_iter(["cmdline"])))
