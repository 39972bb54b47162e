import datetime as dt
import json
from dataclasses import replace

import pytest

from memory.kinds import Kind, Verdict
from memory.models import GAP, NO_META, Meta
from tests.formats.samples import DAY, KEY, SOURCE, by_key, new, read, texts

KIND = Kind.CORRECTION


def test_a_new_entry_has_the_public_keys_and_then_ours():
    entry = new("Não é ação", KIND, context="c", tags=("t",), inferred=True, meta=Meta(id=KEY, squad="s", later=1))
    document = read('{"entries": []}', KIND).add(entry)
    assert list(json.loads(document.data)["entries"][0].items()) == [
        ("date", "2026-05-14"),
        ("context", "c"),
        ("decision", "reject"),
        ("reason", "Não é ação"),
        ("tags", ["t"]),
        ("confidence", "inferido"),
        ("id", KEY),
        ("v", 1),
        ("squad", "s"),
        ("later", 1),
    ]
    assert "Não é ação".encode() in document.data
    assert by_key(document) == replace(entry, path="notes.json", line=2, verdict=Verdict.REJECT)


@pytest.mark.parametrize("content", ["", " \n", "{}", "[]", '{"sobre": "x"}', '{"entries": [\n]}', '{"itens": []}'])
def test_a_file_without_entries_takes_the_first(content):
    document = read(content, KIND).add(new(kind=KIND))
    assert texts(document) == ["Algo novo"]
    assert texts(document.remove(KEY)) == []


def test_a_new_entry_is_indented_as_its_neighbours_are():
    document = read('[\r\n\t{\r\n\t\t"reason": "a"\r\n\t}\r\n]', KIND).add(new(kind=KIND))
    assert b'\t},\r\n\t{\r\n\t\t"date": "2026-05-14",\r\n\t\t"context"' in document.data
    assert document.data.endswith(b"\r\n\t}\r\n]")


def test_a_file_that_runs_newest_first_stays_so():
    content = '[{"date": "2026-02-01", "reason": "b"}, {"date": "2026-01-01", "reason": "a"}]'
    assert texts(read(content, KIND).add(new("c", KIND))) == ["c", "b", "a"]


def test_hand_written_entries_are_read_leniently():
    content = """[
        {"id": 7, "data": "02/03/2026", "motivo": "a", "tags": "x, y", "status": "revogada", "decision": "Accept"},
        {"context": "só contexto", "date": "02/03"},
        "uma frase",
        null
    ]"""
    first, second, third = read(content, KIND).entries
    assert (first.label, first.date, first.text, first.tags) == ("7", dt.date(2026, 3, 2), "a", ("x", "y"))
    assert (first.status, first.verdict, first.inferred) == ("revogada", Verdict.ACCEPT, False)
    assert (second.text, second.date, second.line) == (GAP, None, 3)
    assert third.text == "uma frase"


def test_replace_keeps_unknown_keys_their_order_and_the_spelling_of_dates():
    document = read('[{"x":1.50, "reason":"a\\u00e7", "date":"02/03/2026"}]', KIND)
    (entry,) = document.entries
    changed = document.replace(entry.key, replace(entry.with_meta(), date=DAY))
    assert (
        changed.data.decode()
        == f'[{{"x":1.50, "reason":"a\\u00e7", "date":"14/05/2026", "id": "{entry.key}", "v": 1}}]'
    )


@pytest.mark.parametrize("own", [{"id": "C7"}, {"source": "uma reunião"}, {"id": "old", "v": 1, "source": 3}])
def test_a_persons_keys_survive_when_ours_have_the_same_names(own):
    document = read(json.dumps([{"reason": "a", **own}]), KIND)
    (entry,) = document.entries
    assert entry.meta == NO_META
    changed = document.replace(entry.key, entry.with_meta(source=SOURCE))
    assert changed.entries == (entry.with_meta(source=SOURCE),)
    assert json.loads(changed.data)[0].items() >= own.items()


def test_a_copied_entry_gets_a_key_of_its_own():
    first, second = read(json.dumps([{"reason": "a", "id": KEY, "v": 1}] * 2), KIND).entries
    assert (first.key, second.meta) == (KEY, NO_META)
    assert second.key != KEY


def test_the_preview_leaves_out_our_keys():
    assert list(json.loads(read("", KIND).preview(new(kind=KIND))))[-1] == "confidence"


def test_a_repeat_does_not_read_the_other_entries_again():
    document = read(json.dumps([{"reason": "um"}, {"reason": "dois"}, {"reason": "dois"}], indent=2), KIND)
    first, second, _ = document.entries
    changed = document.replace(second.key, replace(second, meta=Meta(id=second.key, repeats=(SOURCE,))))
    assert changed.entries[0] is first
    assert changed == read(changed.data, KIND)
