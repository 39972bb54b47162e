import datetime as dt
import json
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.formats import parse
from memory.formats.merging import merge
from memory.kinds import Kind
from memory.models import Actor, Entry, Meta, Role, Source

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
    return result.data.decode(), result.aside is None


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
    assert result.aside is None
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


STEPS = st.lists(st.tuples(st.sampled_from(["add", "undo", "repeat", "permanent"]), st.integers(0, 3)), max_size=4)


def play(document, side, steps, new):
    for number, (step, which) in enumerate(steps):
        entry = next((each for each in document.entries if each.key == f"L-{which}"), None)
        said = Source(by=Actor(role=Role.OWNER), at=dt.datetime(2026, 1, 1, tzinfo=dt.UTC), ref=f"{side}{number}")
        if step == "add":
            document = document.add(new(f"L-{side}{number}"))
        elif entry and step == "undo":
            document = document.remove(entry.key)
        elif entry and step == "repeat":
            document = document.replace(entry.key, entry.with_meta(repeats=(*entry.meta.repeats, said)))
        elif entry and entry.kind is Kind.LESSON:
            document = document.replace(entry.key, replace(entry, strategic=True))
    return document


def facts(document):
    return {entry.text: (entry.strategic, entry.count) for entry in document.entries}


@given(st.sampled_from(["empty.md", "bullets.md", "windows.md", "none.json"]), st.integers(0, 4), STEPS, STEPS)
def test_what_anotado_did_on_either_side_holds_after_the_merge(path, shared, mine, others):
    kind = Kind.PREFERENCE if path.endswith(".json") else Kind.LESSON

    def read(data):
        return parse(data, path=path, kind=kind, language="pt")

    def new(key):
        return Entry(key, kind, f"texto {key}", path, meta=Meta(id=key))

    base = read(SHAPES[path].encode())
    for number in range(shared):
        base = base.add(new(f"L-{number}"))
    ours, theirs = play(base, "a", mine, new), play(base, "b", others, new)
    result = merge(base.data, ours.data, theirs.data, path=path, kind=kind, language="pt")
    expected, disputed = {}, False
    for text in facts(ours) | facts(theirs):
        left = [facts(side)[text] for side in (ours, theirs) if text in facts(side)]
        undone = text in facts(base) and len(left) == 1
        if not (undone and left == [facts(base)[text]]):
            expected[text] = any(each[0] for each in left), 1 + sum(each[1] - 1 for each in left)
            disputed |= undone
    assert facts(read(result.data)) == expected
    assert len(read(result.data).entries) == len(expected)
    assert (result.aside is not None) == disputed


def test_two_records_with_the_same_subheadings_stay_whole():
    first, second, third = (f"\n## R{n}\n\n### Impacto\n\n{n} dias\n\n### Status\n\naberto\n" for n in (1, 2, 3))
    assert merged(first, first + second, first + third) == (first + second + third, True)


def test_code_that_both_sides_added_keeps_its_fences():
    ours, theirs = (f"## Notas\n\n```sh\n# {word}\n```\n" for word in ("um", "dois"))
    assert merged("", ours, theirs) == ("## Notas\n\n```sh\n# um\n```\n\n```sh\n# dois\n```\n", True)


def test_a_detail_stays_with_its_own_entry():
    assert merged("- a\n", "- a\n- b\n", "- a\n  - salvo em feriado\n") == ("- a\n  - salvo em feriado\n- b\n", True)


def test_an_addition_does_not_fall_under_a_heading_that_the_other_side_put_above_it():
    added = '- nova <!-- anotado {"id":"L-1","v":1} -->\n'
    text, clean = merged("- uma\n- duas\n", "- uma\n- duas\n" + added, "- uma\n\n## 🔒 Permanentes\n\n- duas\n")
    entries = parse(text.encode(), path="note.md", kind=Kind.LESSON, language="pt").entries
    assert ({entry.text: entry.strategic for entry in entries}, clean) == (
        {"uma": False, "duas": True, "nova": False},
        True,
    )


def test_a_conflict_takes_no_neighbouring_addition_with_it():
    ours, theirs = "- prazo na terça\n", "- outra coisa\n- prazo na sexta\n- mais uma\n"
    assert merged("- prazo na segunda\n", ours, theirs) == ("- outra coisa\n- prazo na terça\n- mais uma\n", False)


def test_two_notes_that_only_share_a_name_are_a_conflict():
    ours, theirs = (f"---\ntags: [{tag}]\n---\ntexto\n" for tag in "ab")
    assert merged("", ours, theirs) == (ours, False)
