"""An entry never reads as its opposite, and what only looks like an entry is none."""

import datetime as dt
from dataclasses import replace

import pytest
import yaml

from memory.formats import parse, state_of
from memory.kinds import Kind
from memory.language.text import entry_key
from tests.formats.samples import new, read, texts

TITLE = "# Decisions\n\n### ADR-001: Ferry\n\n"
RISKS = "# Risks\n\n| ID | Risk |\n|---|---|\n| R-1 | Fog |\n| R-2 | Ice |\n\n## Ranked list\n\n"


def record(content, name="0001-ferry.md"):
    return parse(content.encode(), path=f"adr/{name}", kind=Kind.DECISION, language="en", shape="record")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("**Decision:**\n- Sail\n\n**Alternatives:**\n- Row\n", "Decision:\nSail\nAlternatives:\nRow"),
        ("Alternativas:\n- Remar\n\n**Decisão:** Velejar\n", "Alternativas:\nRemar\nDecisão: Velejar"),
        ("**Décision :**\n- Voile\n\n**Écartée :**\n- Rame\n", "Décision:\nVoile\nÉcartée:\nRame"),
        ("#### Decision\nSail\n#### Rejected\n- Row\n", "Decision:\nSail\nRejected:\nRow"),
        ("**Rejected:**\n- **Row**: slow\n", "Rejected:\nRow: slow"),
        ("| Rejected option | Why |\n|---|---|\n| Row | slow |\n", "Rejected option / Why:\nRow: slow"),
        ("**Notes:**\n**Decision:** Sail\n", "Decision: Sail"),
    ],
)
def test_a_label_stays_with_what_stands_under_it(body, said):
    assert texts(read(TITLE + body, Kind.DECISION)) == [f"Ferry\n{said}"]


def test_labels_are_no_part_of_a_key():
    (entry,) = read("## Ferry (2026-01-05)\n\n**Decision:**\n- Sail\n\n### Why\nWind\n", Kind.DECISION).entries
    assert entry.key == entry_key(Kind.DECISION, "notes.md", "Ferry\nSail\nWhy\nWind", "0")


@pytest.mark.parametrize(
    "options",
    [
        "#### Option A: row\n- Status: rejected\n",
        "#### Alternatives\n##### Row\nStatus: rejected\n",
        "**Options:**\n- Row\n  - Status: rejected\n",
    ],
)
def test_an_options_status_is_not_the_records(options):
    body = f"**Decision:** Sail\n\n{options}"
    logged, filed = read(TITLE + body, Kind.DECISION), record(f"# Ferry\n\nStatus: accepted\n\n{body}")
    assert [state_of(entry) for entry in (*logged.entries, *filed.entries)] == ["open", "open"]


@pytest.mark.parametrize(
    "lost",
    [
        "Rejected:\n\n- Row\n",
        "**Opções descartadas:**\n- Remar\n",
        "## Options envisagées\n- Ramer\n",
        "## Pros and cons (short)\n- Rowing is slow\n",
        "| Option | Description | Cost |\n|---|---|---|\n| A | Row | low |\n",
    ],
)
def test_what_was_only_weighed_is_no_decision(lost):
    assert texts(read(f"# Decisions\n\n- Sail\n\n{lost}", Kind.DECISION)) == ["Sail"]


@pytest.mark.parametrize("kind", [Kind.LESSON, Kind.TONE, Kind.RULE])
@pytest.mark.parametrize(
    ("content", "said"),
    [
        ("## Mail\n\n**Don't:**\n- Shout\n\n**Do:**\n- Thank\n", ["Don't: Shout", "Thank"]),
        (
            "## Evitar\n- Gritar\n- Nunca ironizar\n\n## Usar\n- Listas\n",
            ["Evitar: Gritar", "Nunca ironizar", "Listas"],
        ),
        ("## À éviter\n- Crier\n", ["À éviter: Crier"]),
    ],
)
def test_an_item_under_a_warning_carries_it(kind, content, said):
    assert texts(read(content, kind)) == said


def test_such_an_item_is_reworded_in_place_and_a_new_one_beside_it_stands_alone():
    document = read("## Avoid\n- Shouting\n", Kind.TONE)
    (entry,) = document.entries
    assert entry.key == entry_key(Kind.TONE, "notes.md", "Shouting", "0")
    changed = document.replace(entry.key, replace(entry.with_meta(), text="Avoid: Sarcasm"))
    assert b"\n- Sarcasm <!--" in changed.data
    assert texts(changed.add(new("Say thanks", Kind.TONE, section="Avoid"))) == ["Avoid: Sarcasm", "Say thanks"]


@pytest.mark.parametrize(
    ("status", "state"),
    [
        ("Superseded in part by ADR-2", "open"),
        ("Superseded by [2. Oars](0002-oars.md) (partly)", "open"),
        ("Accepted; section 3 superseded by ADR-2", "open"),
        ("Accepted\n\nSubstituída parcialmente pela ADR-2", "open"),
        ("Remplacée en partie par ADR-2", "open"),
        ("Superseded in part by ADR-2\n\nSuperseded by ADR-5", "superseded"),
        ("Superseded in part by ADR-2, then superseded by ADR-5", "superseded"),
        ("Superseded by [2. Partly refunded fares](0002-fares.md)", "superseded"),
        ("Rejected, in part because of the cost", "cancelled"),
    ],
)
def test_a_record_that_is_superseded_only_in_part_holds(status, state):
    (entry,) = record(f"# 1. Ferry\n\n## Status\n\n{status}\n\n## Decision\n\nSail\n").entries
    assert state_of(entry) == state


def test_a_banner_that_supersedes_a_part_is_the_status():
    (entry,) = record(
        "# Ferry\n\n> **Partly superseded by ADR-4**\n\nStatus: accepted\n\n## Decision\n\nSail\n"
    ).entries
    assert (entry.status, state_of(entry)) == ("Partly superseded by ADR-4", "open")


@pytest.mark.parametrize(
    "blank",
    [
        "## [DEC-YYYYMMDD-XXX] some words\n- Status: open\n",
        "## Template\n\n## Some words\n- Decision: what was chosen\n",
        "## Nome curto\n- Data: DD/MM/AAAA\n- Decisão: o que foi escolhido\n",
        "## Some words\n- Status: proposed | accepted\n",
        "## New decision\n- Date:\n- Decision:\n",
    ],
)
def test_an_entry_to_copy_is_none(blank):
    assert texts(read(f"# Log\n\n{blank}\n## Sail\n- Date: 2026-01-05\n", Kind.DECISION)) == ["Sail"]


@pytest.mark.parametrize(
    "real", ["## No pilot\n- Owner:\n- Due:\n", "## HTTP-5XX at the gate\n- Status: open / blocked\n"]
)
def test_an_entry_with_little_filled_in_is_one(real):
    assert len(read(f"# Gaps\n\n{real}", Kind.GAP).entries) == 1


@pytest.mark.parametrize("heading", ["Details (draft)", "Rationale — in short", "Detalhes da implementação no cais"])
def test_a_part_with_a_remark_belongs_to_its_decision(heading):
    log = f"# Log\n\n## Decision\n\n* Sail\n\n## {heading}\n\n* Buy rope\n* Tell the crew\n"
    assert texts(read(log, Kind.DECISION)) == [f"Sail\n{heading}:\nBuy rope\nTell the crew"]


@pytest.mark.parametrize(
    ("table", "more"),
    [
        ("| Tier | Which |\n|---|---|\n| First | R-2, R-1 |\n", []),
        ("| # | Risk | Why |\n|---|---|---|\n| 1 | Ice (R-2) | winter |\n| 2 | R-1 | rare |\n", []),
        ("| Place | Risk |\n|---|---|\n| First | Ice |\n| Second | Fog |\n", []),
        ("| Risk | Follows from |\n|---|---|\n| Delay | R-1 |\n", ["Delay"]),
    ],
)
def test_a_table_that_only_points_at_entries_adds_none(table, more):
    assert texts(read(RISKS + table, Kind.RISK)) == ["Fog", "Ice", *more]


@pytest.mark.parametrize(
    ("opening", "said"),
    [
        ("## Read this first\n\nIt is short.", "Sail"),
        ("---\ntitle: Crossing\n---\n## Read this first\n\nIt is short.", "Crossing\nSail"),
        ("## The ferry\n\nIt is short.", "The ferry\nSail"),
        ("## Crossing\n\nStatus: accepted", "Crossing\nSail"),
    ],
)
def test_a_first_section_is_no_title(opening, said):
    assert texts(record(f"{opening}\n\n## Decision\n\nSail\n", "2026-01-05-ferry.md")) == [said]


@pytest.mark.parametrize(
    "text", ["yes", "No", "null", "OFF", "y", "1.0", "2026-03-02", "a: b", "a #b", "1e3", "a\x85b"]
)
def test_words_in_front_matter_stay_text(text):
    document = record("---\ntitle: Sail\ndate: 2026-01-05\nowner: Ivo\n---\n")
    (entry,) = document.entries
    changed = document.replace(
        entry.key, replace(entry, text=text, date=dt.date(2026, 2, 6), details=(("owner", text),))
    )
    front = yaml.safe_load(changed.data.decode().split("---\n")[1])
    assert front == {"title": text, "date": dt.date(2026, 2, 6), "owner": text}
    assert texts(changed) == [text]


def test_front_matter_is_read_as_a_yaml_tool_wrote_it():
    (entry,) = record('---\ntitle: "Caf\\xE9 \\u00e0 bord"\nsuperseded_by: false\n---\n').entries
    assert (entry.text, state_of(entry)) == ("Café à bord", "open")
