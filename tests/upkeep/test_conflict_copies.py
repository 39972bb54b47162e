import pytest

from memory.changes.requests import Remove
from tests.support import LESSONS, PREFERENCES


def strand(site, kind, path, suffix):
    """Leave an entry only in a copy, as a sync tool does when the other machine's version wins."""
    before = site.read(path)
    site.record(kind, "a Yara só entrega às terças")
    stem, extension = path.rsplit(".", 1)
    site.write(copy := f"{stem}{suffix}.{extension}", site.read(path))
    site.write(path, before)
    return copy


@pytest.mark.parametrize(("kind", "path"), [("lesson", LESSONS), ("preference", PREFERENCES)])
@pytest.mark.parametrize(
    "suffix",
    [
        ".sync-conflict-20261225-101500-ABCDEFG",
        " (Ana's conflicted copy 2026-12-25)",
        " (cópia em conflito de Ana 2026-12-25)",
        " (Conflicted copy iPhone 202612251015)",
        " 2",
        " (1)",
        "-LAPTOP-7Q2",
    ],
)
def test_an_entry_left_only_in_a_copy_is_an_error_until_it_is_back(site, kind, path, suffix):
    copy = strand(site, kind, path, suffix)
    finding = site.findings()["conflict_copy"]
    assert (finding.level, finding.values["copy"]) == ("error", copy)
    assert [entry.text for entry in finding.entries] == ["a Yara só entrega às terças"]
    site.write(path, site.read(copy))
    assert "conflict_copy" not in site.findings()


def test_a_hand_written_entry_counts_in_a_conflict_copy_but_not_in_a_file_of_a_persons_own(site):
    site.write("memory/context/lessons-2024.md", "- uma lição antiga\n")
    assert "conflict_copy" not in site.findings()
    site.write("memory/context/lessons 2.md", "- escrita no celular\n")
    assert site.findings()["conflict_copy"].values["count"] == 1


def test_a_copy_that_is_only_out_of_date_is_no_fault(site):
    undone, edited = (site.record("lesson", text).entry for text in ("medir no local", "citar a fonte"))
    site.write("memory/context/lessons 2.md", site.read(LESSONS))
    site.apply(Remove(undone.key, is_approved=True))
    site.edit(edited.key, "citar a fonte e a data")
    assert "conflict_copy" not in site.findings()
