import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.kinds import Kind
from memory.models import Entry, Meta
from memory.rules.documents import parse
from memory.rules.merging import merge

SHAPES = {
    "empty.md": "",
    "placeholder.md": "# Riscos\n\n- (vazio)\n",
    "bullets.md": "# Riscos\n\n- atraso\n- greve\n\n---\nAtualizado em 2026-01-05",
    "windows.md": "\ufeff# Riscos\r\n\r\n- atraso\r\n- greve",
    "table.md": "| ID | Risco | Status |\n|---|---|---|\n| R01 | atraso | aberto |\n\nNotas soltas.\n",
    "headings.md": "# Riscos\n\n## R01 — atraso\n\n- Status: aberto\n\n## R02 — greve\n\n- Status: aberto\n",
    "empty.json": "",
    "none.json": '{\n  "entries": []\n}\n',
    "array.json": '[{"reason": "atraso", "extra": [1]}, {"reason": "greve"}]',
}


def merged(base, ours, theirs, path="note.md"):
    result = merge(base.encode(), ours.encode(), theirs.encode(), path=path, kind=Kind.LESSON, language="pt")
    return result.data.decode(), result.clean


@given(st.sampled_from(sorted(SHAPES)), st.integers(0, 3), st.integers(0, 3), st.integers(0, 2))
def test_what_both_sides_added_is_there_once_beside_what_was_there(path, mine, others, shared):
    kind = Kind.PREFERENCE if path.endswith(".json") else Kind.RISK

    def grown(document, name, count):
        for n in range(count):
            key = f"X-{name}{n}"
            document = document.add(Entry(key, kind, f"texto {name} {n}", path, meta=Meta(id=key)))
        return document

    base = grown(parse(SHAPES[path].encode(), path=path, kind=kind, language="pt"), "comum", shared)
    ours, theirs = grown(base, "aqui", mine), grown(base, "ali", others)
    result = merge(base.data, ours.data, theirs.data, path=path, kind=kind, language="pt")
    after = parse(result.data, path=path, kind=kind, language="pt")
    assert result.clean
    assert sorted(e.text for e in after.entries) == sorted({e.text for e in (*ours.entries, *theirs.entries)})


def test_changes_to_neighbouring_lines_are_no_conflict():
    assert merged("- a\n- b\n", "- A\n- b\n", "- a\n- B\n- c\n") == ("- A\n- B\n- c\n", True)


def test_an_addition_after_a_line_that_the_other_side_removed_is_kept():
    assert merged("- a\n- b\n", "- a\n", "- a\n- b\n- c\n") == ("- a\n- c\n", True)


def test_a_change_made_on_both_sides_is_made_once():
    assert merged("- a\n", "- A\n- b\n", "- A\n- b\n") == ("- A\n- b\n", True)


def test_two_changes_to_one_line_keep_ours_and_the_rest_of_theirs():
    assert merged("- a\n- b\n- c\n", "- x\n- b\n- c\n", "- y\n- b\n- C\n") == ("- x\n- b\n- C\n", False)


def test_other_line_ends_are_no_change():
    assert merged("- a\n", "- a\n- b\n", "- a\r\n- c\r\n") == ("- a\n- b\n- c\n", True)


def test_a_note_that_both_sides_began_has_each_section_once():
    ours, theirs = (f"# Dia\n\n## Tópicos\n\n- {a}\n\n## Tarefas\n\n- [ ] {b}\n" for a, b in ("ab", "cd"))
    assert merged("", ours, theirs) == ("# Dia\n\n## Tópicos\n\n- a\n- c\n\n## Tarefas\n\n- [ ] b\n- [ ] d\n", True)


def test_json_entries_keep_their_own_spelling_and_the_files_other_keys():
    base = '{"nota": "a", "entries": [{"reason": "x"}]}'
    ours = '{"nota": "a", "entries": [{"reason": "x"}, { "reason":"\\u00e9" }]}'
    theirs = '{"nota": "b", "entries": [{"reason": "novo"}, {"reason": "x"}]}'
    expected = '{"nota": "b", "entries": [{"reason": "novo"}, {"reason": "x"}, { "reason":"\\u00e9" }]}'
    assert merged(base, ours, theirs, "f.json") == (expected, True)


@pytest.mark.parametrize("fields", [{}, {"id": "P-1", "v": 1}])
def test_one_json_entry_reworded_on_both_sides_is_a_conflict(fields):
    text, clean = merged(*(json.dumps([{"reason": reason, **fields}]) for reason in ("a", "b", "c")), "f.json")
    assert json.loads(text)[0]["reason"] == "b"
    assert not clean
