"""An undo takes back the last change and no other, and gives a hand-written file back byte for byte."""

import json

import pytest

from memory.asks import ToRefile
from memory.changes.requests import Amend, Keep, Merge, Restore, Share, Undo
from memory.changes.writer import Writer
from memory.kinds import Kind
from memory.models import Amendment
from tests.support import AN_OWNER, DECISIONS, LESSONS, PREFERENCES

_OWN_KEYS = [{"motivo": f"{each} coisa", "observacao": "com a Bia"} for each in ("primeira", "segunda", "terceira")]
BY_HAND = {
    "lesson": (LESSONS, "# Lições\n\n- primeira coisa\n- segunda   coisa *aqui*\n  - detalhe\n- terceira coisa\n"),
    "preference": (PREFERENCES, json.dumps({"entries": _OWN_KEYS}, indent=4)),
    "decision": (
        DECISIONS,
        "| ID | Decisão | Status |\n|-|-|-|\n| D1 | uma | ativa |\n| D2 |  segunda coisa  | ativa |\n",
    ),
    "tone": ("memory/context/tone-voice.md", "# Tom\n\n1. primeira coisa\n2. segunda coisa\n3. terceira coisa\n"),
}
TEAMS = "equipe/lessons.md"


def undo(site):
    return site.apply(Undo(next(site.workspace.recent_changes.by(AN_OWNER)).source.ref))


@pytest.mark.parametrize("kind", BY_HAND)
@pytest.mark.parametrize("change", ["withdraw", "edit", "replace", "repeat", "keep"])
def test_a_hand_written_file_comes_back_as_it_was(site, kind, change):
    path, content = BY_HAND[kind]
    site.write(path, content)
    entry = next(each for each in site.entries(kind) if "segunda" in each.text)
    outcome = {
        "withdraw": lambda: site.apply(Amend(entry.key, Amendment(step="cancel"))),
        "edit": lambda: site.apply(Amend(entry.key, Amendment(text="outra frase"))),
        "replace": lambda: site.record(kind, "outra frase", replaces=entry.key),
        "repeat": lambda: site.record(kind, entry.text),
        "keep": lambda: site.apply(Keep(entry.key)),
    }[change]()
    if site.workspace.proposals.pending():
        site.workspace.approvals.approve(outcome.id, 1, site.by())
    assert site.read(path) != content
    undo(site)
    assert site.read(path) == content


@pytest.mark.parametrize("how", ["same", "edit", "change of kind", "replace"])
def test_two_rules_that_became_one_are_two_again(site, how):
    kept = site.record("preference", "citar a fonte").entry
    other = site.record(*(("lesson", kept.text) if how == "change of kind" else ("preference", "medir no local"))).entry
    {
        "same": lambda: site.apply(Merge(other.key, kept.key)),
        "edit": lambda: site.edit(other.key, kept.text),
        "change of kind": lambda: site.workspace.intake.take(ToRefile(key=other.key, now=Kind.PREFERENCE), site.by()),
        "replace": lambda: site.record("preference", kept.text, replaces=other.key),
    }[how]()
    assert [entry.count for entry in site.entries()] == [2]
    undo(site)
    assert {entry.key: entry.count for entry in site.entries()} == {kept.key: 1, other.key: 1}


def test_removing_and_restoring_are_changes_like_any_other(site):
    site.record("lesson", "medir no local")
    key, states = site.record("preference", "respostas curtas").entry.key, []
    for change in (
        lambda: site.apply(Amend(key, Amendment(step="cancel"))),
        lambda: site.apply(Restore(key)),
        lambda: site.remove(key),
    ):
        states.append(site.texts())
        change()
    for state in reversed(states):
        undo(site)
        assert site.texts() == state


def test_a_line_that_the_team_already_had_is_not_taken_from_it(site):
    site.configure(paths={"team": "equipe"})
    site.write(TEAMS, "- citar a fonte\n")
    site.apply(Share(site.record("lesson", "citar a fonte").entry.key))
    undo(site)
    assert site.read(TEAMS) == "- citar a fonte\n"


def test_a_copy_that_was_reworded_by_hand_is_left_alone(site):
    site.configure(paths={"team": "equipe"})
    key = site.record("lesson", "citar a fonte").entry.key
    site.apply(Share(key))
    site.edit(key, "citar a fonte oficial")
    site.write(TEAMS, site.read(TEAMS).replace("fonte oficial", "fonte oficial, com link"))
    undo(site)
    assert sorted(site.texts()) == ["citar a fonte", "citar a fonte oficial, com link"]


def test_a_half_made_change_gives_way_to_an_edit_by_hand(site, monkeypatch):
    old, make = site.record("lesson", "citar a fonte").entry, Writer._make

    def dying(writer, before, after):
        if after is None:
            raise KeyboardInterrupt
        return make(writer, before, after)

    monkeypatch.setattr(Writer, "_make", dying)
    with pytest.raises(KeyboardInterrupt):
        site.record("lesson", "citar o autor", replaces=old.key)
    site.write(LESSONS, site.read(LESSONS).replace("citar a fonte", "citar a fonte nos laudos"))
    assert [entry["text"] for entry in site.json("list")] == ["citar a fonte nos laudos"]
