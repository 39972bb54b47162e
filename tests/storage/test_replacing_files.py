"""An editor saves at each of the worst moments of our write."""

import os
import sys
import threading

import pytest

from memory.errors import FileProblem
from memory.storage import editors

NOTE = "nota.md"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="only Linux can tell")


def in_place(file):
    file.write_text("deles\n")


def by_rename(file):
    file.with_suffix(".swp").write_text("deles\n")
    file.with_suffix(".swp").replace(file)


def before_the_first(monkeypatch, owner, name, act):
    original, pending = getattr(owner, name), [act]

    def interrupted(*arguments):
        if pending:
            pending.pop()()
        return original(*arguments)

    monkeypatch.setattr(owner, name, interrupted)


@pytest.fixture
def file(site):
    site.write(NOTE, "antes\n")
    return site.root / NOTE


def append(site):
    return site.workspace.vault.files.update(NOTE, lambda data: data + b"nosso\n")


@pytest.mark.parametrize(
    ("moment", "save"),
    [
        ((os, "fsync"), in_place),
        ((os, "fsync"), by_rename),
        ((editors, "swap"), in_place),
        pytest.param((editors, "swap"), by_rename, marks=on_linux),
    ],
)
def test_a_save_in_the_middle_of_our_write_is_kept(site, file, monkeypatch, moment, save):
    before_the_first(monkeypatch, *moment, lambda: save(file))
    append(site)
    assert file.read_text() == "deles\nnosso\n"
    assert not list(site.root.glob(".*tmp"))


LARGE = b"x" * 200_000


@pytest.mark.parametrize("saved", [LARGE[:-1] + b"y", LARGE + b"y", LARGE[:-1], b""], ids=len)
@pytest.mark.parametrize("moment", [(editors, "wait_for_save"), (os, "fsync"), (editors, "swap")])
def test_a_change_at_the_very_end_of_a_large_file_is_kept(site, file, monkeypatch, moment, saved):
    monkeypatch.setattr(editors, "_PATIENCE_SECONDS", 0.02)
    file.write_bytes(LARGE)
    before_the_first(monkeypatch, *moment, lambda: file.write_bytes(saved))
    site.workspace.vault.files.update(NOTE, lambda data: data + b"nosso", likely=LARGE)
    assert file.read_bytes() == saved + b"nosso"


def test_a_last_moment_save_in_place_is_kept_where_files_cannot_be_swapped(site, file, monkeypatch):
    monkeypatch.setattr(editors, "swap", lambda *_: False)
    before_the_first(monkeypatch, editors, "swap", lambda: in_place(file))
    append(site)
    assert file.read_text() == "deles\nnosso\n"


@pytest.mark.parametrize("written", ["", pytest.param("del", marks=on_linux)])
def test_a_save_that_is_half_done_is_waited_for(site, file, monkeypatch, written):
    monkeypatch.setattr(editors, "_PATIENCE_SECONDS", 60)
    editor = file.open("w")
    editor.write(written)
    editor.flush()

    def finish():
        with editor:
            editor.write("deles\n".removeprefix(written))

    finishing = threading.Timer(0.2, finish)
    finishing.start()
    append(site)
    finishing.join()
    assert file.read_text() == "deles\nnosso\n"


def test_a_program_that_never_closes_the_file_only_slows_us(site, file, monkeypatch):
    monkeypatch.setattr(editors, "_PATIENCE_SECONDS", 0.02)
    with file.open("a"):
        append(site)
    assert file.read_text() == "antes\nnosso\n"


def test_a_file_that_never_holds_still_is_left_to_its_editor(site, file):
    def change(data):
        file.write_bytes(data + b".")
        return b"nosso"

    with pytest.raises(FileProblem, match="keeps_changing"):
        site.workspace.vault.files.update(NOTE, change)
    assert file.read_text().startswith("antes\n.")


def test_a_link_and_the_files_mode_survive(site, file):
    target = file.rename(site.root / "alvo.md")
    target.chmod(0o640)
    file.symlink_to(target)
    append(site)
    assert file.is_symlink()
    assert (target.read_text(), target.stat().st_mode & 0o777) == ("antes\nnosso\n", 0o640)


def test_writers_with_locks_of_their_own_lose_nothing_in_a_table(site):
    def fill(table, name):
        for number in range(15):
            table.put(f"{name}{number}", number)

    writers = [threading.Thread(target=fill, args=[site.open().vault.table("shared"), name]) for name in "abcd"]
    for writer in writers:
        writer.start()
    for writer in writers:
        writer.join()
    assert len(site.workspace.vault.table("shared").all()) == 60
