import datetime as dt
import json
from dataclasses import replace

import pytest

from memory.kinds import Kind
from tests.formats.samples import KEY, by_key, new, read, visible

MARCH_2, FEBRUARY_3, MARCH_25 = dt.date(2026, 3, 2), dt.date(2026, 2, 3), dt.date(2026, 3, 25)
SHAPES = {
    "bullets": "- a ({})\n- b ({})\n",
    "rows": "| Gap | Date |\n|-|-|\n| a | {} |\n| b | {} |\n",
    "fields": "## G1: a\n**Date:** {}\n\n## G2: b\n**Date:** {}\n",
    "days": "## {}\n- a\n\n## {}\n- b\n",
}


def dates(document):
    return [entry.date for entry in document.entries]


@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("written", [("03/02/2026", "03/25/2026"), ("3-2-2026", "3-25-2026"), ("03/02/26", "03/25/26")])
def test_one_date_that_can_only_be_month_first_settles_the_others(shape, written):
    document = read(shape.format(*written), Kind.GAP)
    assert dates(document) == [MARCH_2, MARCH_25]
    grown = document.add(new(kind=Kind.GAP, date=dt.date(2026, 5, 4)))
    assert (
        visible(grown)
        .replace("-", "/")
        .count("05/04/26" if len(written[0]) == 8 and "/" in written[0] else "05/04/2026")
    )
    assert dates(read(grown.data, Kind.GAP)) == [MARCH_2, MARCH_25, dt.date(2026, 5, 4)]
    assert grown.remove(KEY).data == document.data


def test_a_file_with_both_orders_stays_day_first_where_a_date_reads_both_ways():
    assert dates(read("- a (03/02/2026)\n- b (03/25/2026)\n- c (25/03/2026)\n")) == [FEBRUARY_3, MARCH_25, MARCH_25]


@pytest.mark.parametrize("words", ["split 10/20/30", "see /reports/03/25/2026", "version 1.15.2026"])
def test_figures_that_are_no_date_settle_nothing(words):
    assert dates(read(f"- a (03/02/2026)\n- {words} now\n"))[0] == FEBRUARY_3


def test_a_date_quoted_in_a_recorded_entry_changes_no_other():
    data = read("- a (03/02/2026)\n").add(new("The invoice says 03/25/2026 on top", date=MARCH_2)).data
    assert dates(read(data)) == [FEBRUARY_3, MARCH_2]


def test_feedback_dates_are_read_and_changed_in_the_files_order():
    content = json.dumps([{"date": "03/02/2026", "reason": "a"}, {"date": "03/25/2026", "reason": "b"}])
    document = read(content, Kind.CORRECTION)
    assert dates(document) == [MARCH_2, MARCH_25]
    first = document.entries[0]
    assert dates(document.replace(first.key, replace(first, date=FEBRUARY_3))) == [FEBRUARY_3, MARCH_25]


def test_a_heading_that_opens_with_its_days_dates_the_table_under_it():
    table = "| Decisão | Motivo | Custo |\n|-|-|-|\n| {} | x | y |\n"
    content = f"# D\n\n## 23 a 25/03/2026 — feira\n{table.format('b')}\n## 02/03/2026 — loja\n{table.format('a')}"
    document = read(content, Kind.DECISION).add(new(kind=Kind.DECISION))
    assert dates(document) == [by_key(document).date, MARCH_25, MARCH_2]
