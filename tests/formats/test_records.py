"""A file that is one entry is read, changed where it stands, and imitated."""

import datetime as dt
from dataclasses import replace

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from memory.formats import is_pending, parse, state_of
from memory.formats.markdown.parsing import File
from memory.formats.records.folder import RecordFolder
from memory.formats.records.names import day_in, explains_its_folder
from memory.kinds import Kind
from tests.formats.records import ADR_TOOLS, FIELDS, MADR_4, MEMORY, RECORDS
from tests.formats.samples import DAY, KEY, new, texts
from tests.formats.test_properties import any_text

each_record = pytest.mark.parametrize(("name", "content"), RECORDS.values(), ids=RECORDS)


def read(content, name="0002-weekly-count.md", kind=Kind.DECISION, shape="file"):
    return parse(content.encode(), path=f"adr/{name}", kind=kind, language="pt", shape=shape)


def next_after(name, content, text="Deliver by bike", others=()):
    folder = RecordFolder(File("adr", Kind.DECISION, "pt"), [read(content, name)], [name, *others])
    return folder.add(new(text, Kind.DECISION)).records[-1]


@each_record
def test_a_decision_is_its_title_and_what_was_decided(name, content):
    [entry] = read(content, name, shape="").entries
    assert entry.text == "Weekly count\nStock is counted on Sundays."
    assert (entry.date, state_of(entry), is_pending(entry)) == (dt.date(2025, 5, 6), "open", False)
    assert entry.status.lstrip("✅ ").lower() in ("accepted", "aceita")


@pytest.mark.parametrize(
    ("content", "state"),
    [
        (ADR_TOOLS.replace("Accepted", "Superceded by [3. Daily](0003-daily.md)"), "superseded"),
        (ADR_TOOLS.replace("Accepted", "Accepted\n\nSuperseded by [3. Daily](0003-daily.md)"), "superseded"),
        (ADR_TOOLS.replace("Accepted", "Accepted\n\nSupersedes [1. Never](0001-never.md)"), "open"),
        (ADR_TOOLS.replace("## Status\n\nAccepted", "## Status: Rejected"), "cancelled"),
        (ADR_TOOLS.replace("Accepted", "**Proposed**"), "pending"),
        (ADR_TOOLS.replace("## Status\n\nAccepted\n\n", ""), "open"),
        (MADR_4.replace('"accepted"', "'deprecated'"), "cancelled"),
        (MADR_4.replace("consulted: Bia", "superseded_by: ADR-0007"), "superseded"),
        (MADR_4.replace("consulted: Bia", "superseded_by: null"), "open"),
        (FIELDS.replace("Aceita", "~~Aceita~~ Substituída pela ADR-004"), "superseded"),
        (FIELDS.replace("Aceita", "Proposta → Aceita"), "open"),
        (ADR_TOOLS.replace("Accepted", "Accepted (superseded by ADR-9)"), "superseded"),
        (ADR_TOOLS.replace("Accepted", "Accepted, partly superseded by ADR-9"), "open"),
        (ADR_TOOLS.replace("Accepted", "2026-02-01 Proposed"), "pending"),
        (ADR_TOOLS.replace("Accepted", "- 2026-02-01 accepted\n- 2026-03-01 superseded by ADR-9"), "superseded"),
        (ADR_TOOLS.replace("Accepted", "Proposed\n\nAccepted 2026-03-01"), "open"),
        (ADR_TOOLS.replace("Accepted", "Not accepted"), "pending"),
        (ADR_TOOLS.replace("Date:", "> **Superseded by ADR-9**\n\nDate:"), "superseded"),
        ("# Weekly count\n\n*Status: Proposed*\n\nOn Sundays.\n", "pending"),
        ("# Weekly count\n\n**Status**\nRejected\n\n**Decision**\nOn Sundays.\n", "cancelled"),
        ("# Weekly count\n\n| Status | Date |\n|---|---|\n| Rejected | 2026-01-02 |\n\nOn Sundays.\n", "cancelled"),
        ("# Weekly count (superseded)\n\nOn Sundays.\n", "superseded"),
    ],
)
def test_the_status_is_the_latest_that_it_gives(content, state):
    [entry] = read(content).entries
    assert ("pending" if is_pending(entry) else state_of(entry)) == state


@pytest.mark.parametrize(
    "content", ["", "\n", "# {short title}\n\n## Status\n\nproposed\n", "---\nstatus: draft\n---\n"]
)
def test_a_blank_is_no_entry(content):
    assert texts(read(content)) == []


def test_a_memory_is_its_whole_body_even_under_front_matter_that_is_no_yaml():
    [entry] = read(MEMORY, "invoices.md", Kind.CORRECTION, shape="").entries
    assert entry.text.split("\n") == [
        "Show me each invoice before it is mailed.",
        "Why: one went out twice.",
        "When: at the end of the month.",
    ]
    assert (entry.section, entry.tags, entry.line) == ("Invoices", ("Billing: show each one first",), 8)


def test_a_memory_with_no_body_is_its_description():
    assert texts(read("---\ndescription: >-\n  Short replies,\n  no: recap\n---\n", "a.md")) == [
        "Short replies, no: recap"
    ]


@pytest.mark.parametrize(
    ("content", "count"),
    [
        ("# Stock\n\n- Count twice\n- Label the box\n", 2),
        ("# The oven runs hot at the back\n\nTurn the trays.\n", 1),
        ("# Errors\n\nFailed commands go here.\n", 0),
    ],
)
def test_among_several_files_one_may_be_a_list(content, count):
    assert len(read(content, "stock.md", Kind.LESSON, shape="").entries) == count


@each_record
def test_a_new_status_changes_nothing_else_and_can_be_taken_back(name, content):
    document = read(content, name)
    [old] = document.entries
    changed = document.replace(old.key, replace(old, status="Superseded by ADR-0003"))
    pairs = zip(document.data.splitlines(True), changed.data.splitlines(True), strict=True)
    assert [b"Superseded by ADR-0003" in after for before, after in pairs if before != after] == [True]
    back = changed.replace(old.key, replace(old, as_written=document.lines_of(old.key)))
    assert (state_of(changed.entries[0]), back.data) == ("superseded", document.data)


def test_new_words_keep_the_lines_that_they_share_with_the_old():
    document = read(MEMORY, "invoices.md", Kind.CORRECTION)
    [old] = document.entries
    changed = document.replace(old.key, replace(old, text=old.text.replace("each invoice", "big invoices")))
    assert changed.data.decode().startswith(MEMORY.replace("each invoice", "big invoices"))
    assert changed.entries[0].key == old.key


def test_the_next_record_has_its_neighbours_parts_and_none_of_their_words():
    added = next_after("0002-weekly-count.md", ADR_TOOLS, others=["0005-unreadable.md"])
    assert added.file.path == "adr/0006-deliver-by-bike.md"
    assert "\n".join(added.record.lines) == (
        "# 6. Deliver by bike\n\nDate: 2026-05-14\n\n## Status\n\nAccepted\n\n## Context\n\n[gap]\n\n"
        "## Decision\n\nDeliver by bike\n\n## Consequences\n\n[gap]"
    )


@pytest.mark.parametrize(
    ("model", "name", "opening"),
    [
        (
            "madr 4",
            "0003-deliver-by-bike.md",
            "---\nstatus: accepted\ndate: 2026-05-14\ndecision-makers: Lia\n---\n# D",
        ),
        ("by date", "20260514-deliver-by-bike.md", "# Deliver by bike\n\n* Status: accepted\n* Deciders: Lia\n"),
        ("fields", "ADR-003-deliver-by-bike.md", "# ADR-003 — Deliver by bike\n\n**Data:** 14/05/2026 · **Status:** A"),
        ("table", "adr_003_deliver_by_bike.md", "# ADR 003: Deliver by bike\n\n| Campo | Valor |\n|---|---|\n| Status"),
        ("obsidian", "Deliver by bike.md", "---\ntitle: Deliver by bike\nstatus: aceita\ncreated: 2026-05-14\n"),
    ],
)
def test_its_name_and_fields_are_written_as_theirs_are(model, name, opening):
    added = next_after(*RECORDS[model])
    assert (added.file.path, added.data.decode()[: len(opening)]) == (f"adr/{name}", opening)
    assert not any(word in added.data.decode() for word in ("Rui", "Bia", "shelves", "Sunday", "Weekly"))


@pytest.mark.parametrize(
    ("model", "name", "words", "is_ours"),
    [
        ("adr-tools", "0004-copy.md", "Deliver by bike", False),
        ("adr-tools", "0003-renamed.md", "Deliver on foot", True),
        ("obsidian", "Renamed.md", "Deliver by bike", True),
        ("obsidian", "Deliver by bike.md", "Deliver on foot", True),
        ("obsidian", "Copy.md", "Deliver on foot", False),
    ],
)
def test_our_record_stays_ours_when_renamed_or_edited_but_its_copy_is_another_entry(model, name, words, is_ours):
    content = next_after(*RECORDS[model]).data.decode().replace("Deliver by bike", words)
    assert (read(content, name).entries[0].key == KEY) == is_ours


@example(RECORDS["adr-tools"], "Status", "a\n\nb")
@given(st.sampled_from(list(RECORDS.values())), any_text, any_text)
def test_any_text_reads_back_from_a_new_record_and_from_a_reworded_one(model, first, second):
    added = next_after(*model, first)
    [entry] = read(added.data.decode(), added.file.path.removeprefix("adr/")).entries
    assert (entry.key, entry.text, entry.date, state_of(entry)) == (KEY, first, DAY, "open")
    assert added.file.path.count("/") == 1
    assert texts(added.replace(KEY, replace(entry, text=second))) == [second]


@pytest.mark.parametrize(
    "path",
    [
        *("2026-03-02.md", "2026-03-02-kickoff.md", "sessão 2026-03-02.md", "20260302T0900.md", "2026_03_02.md"),
        *("02-03-2026.md", "02.03.2026 obra.md", "2 de março de 2026.md", "daily/2026/03/02.md"),
    ],
)
def test_a_notes_day_is_read_however_it_is_named(path):
    assert day_in(path) == dt.date(2026, 3, 2)


@pytest.mark.parametrize(
    ("name", "explains"),
    [
        *((name, True) for name in ("README.md", "index.md", "adr-template.md", "0000-template.md", "_modelo.md")),
        *((name, False) for name in ("0007-template.md", "0008-email-template.md", "feedback_template.md")),
    ],
)
def test_which_files_only_explain_their_folder(name, explains):
    assert explains_its_folder(name) == explains
