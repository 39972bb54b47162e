import os

import pytest

from bot.sandbox.page.vault_watch import VaultWatch


@pytest.fixture
def watch(tmp_path):
    (tmp_path / "lessons.md").write_text("# Lessons\n\n## Later\n")
    watch = VaultWatch(tmp_path)
    watch.reset()
    return watch


def test_new_lines_stay_marked_until_another_action_changes_something(watch, tmp_path):
    watch.expect_change()
    (tmp_path / "lessons.md").write_text("# Lessons\n- new\n\n## Later\n")
    assert watch.snapshot()["files"]["lessons.md"]["fresh"] == [1]
    watch.expect_change()
    assert watch.snapshot()["changed"] == ["lessons.md"]
    (tmp_path / "risks.md").write_text("- one\n")
    snapshot = watch.snapshot()
    assert snapshot["changed"] == ["risks.md"]
    assert snapshot["files"]["lessons.md"]["fresh"] == []


def test_changed_files_come_in_the_order_of_writing(watch, tmp_path):
    for second, name in enumerate(["entry.md", "derived.md"]):
        (tmp_path / name).write_text("text")
        os.utime(tmp_path / name, (second, second))
    assert watch.snapshot()["changed"] == ["entry.md", "derived.md"]


def test_dotfiles_links_and_binary_files_are_never_shown(watch, tmp_path):
    (tmp_path / ".env").write_text("hidden")
    (tmp_path / ".anotado").mkdir()
    (tmp_path / ".anotado" / "state.json").write_text("hidden")
    (tmp_path / "link.md").symlink_to(tmp_path / ".env")
    (tmp_path / "archive.gz").write_bytes(b"\x1f\x8b\xff")
    assert list(watch.snapshot()["files"]) == ["lessons.md"]
