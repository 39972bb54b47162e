"""Lookups give what a pass over every entry would, however the files came to be as they are."""

import datetime as dt
import json
import os
import random
import time

import pytest

from memory.agents.budget import fit
from memory.changes.requests import Remove
from memory.entries.promoted import preferred_copies
from memory.kinds import RULES
from memory.language.text import same_words
from memory.models import recency
from memory.storage import listing
from tests.support import AN_AGENT, AN_OWNER, CORRECTIONS, LESSONS, PREFERENCES, context_of, feedback

WORDS = ("prazo", "tabela", "fonte", "cliente", "resumo", "anexo")


def sentence(chance):
    """Some are said twice, and a few are far too long for the room that is left."""
    return " ".join(chance.choices(WORDS, k=chance.choice([2, 2, 5, 9, 30, 400])))


def fill(site, chance):
    def day():
        return str(dt.date(2026, 1, 1) + dt.timedelta(days=chance.randrange(9)))

    for path in (PREFERENCES, CORRECTIONS):
        entries = [
            {"date": day(), "reason": sentence(chance), "confidence": chance.choice(["declarado"] * 4 + ["inferido"])}
            | ({"status": "revogada"} if chance.random() < 0.1 else {})
            for _ in range(150)
        ]
        site.write(path, json.dumps({"entries": entries}, indent=chance.choice([None, 2])))
    site.write(LESSONS, site.read(LESSONS) + "".join(f"- {sentence(chance)} ({day()})\n" for _ in range(80)))


def change(site, chance):
    site.advance(hours=chance.choice([0, 9]))
    workspace, some = site.workspace, chance.choice(site.entries("preference", "lesson"))
    match chance.randrange(6):
        case 0:
            site.apply(Remove(some.key, is_approved=True))
        case 1 if len(some.text) < 200:
            workspace.evolve.apply(workspace.evolve.promotion_of(some), site.by())
        case _:
            kind, by = chance.choice(["preference", "correction", "lesson"]), chance.choice([AN_OWNER, AN_AGENT])
            site.record(kind, sentence(chance), by, agent=chance.choice(["", "", "atlas", "bia"]))


def served(groups, budget):
    fit(groups, budget)
    return [(group.text(), group.left_out) for group in groups]


@pytest.mark.parametrize("seed", range(4))
def test_every_lookup_agrees_with_a_full_pass(site, seed, monkeypatch):
    chance, workspace = random.Random(seed), site.workspace
    fill(site, chance)
    for _ in range(12):
        change(site, chance)
        agent, budget = chance.choice(["", "atlas"]), chance.choice([1000, 4000])
        quick, full = (
            workspace.in_force.groups(workspace.scopes.listener(agent), budget=each) for each in (budget, None)
        )
        assert sum(group.unlisted for group in quick) > 0
        assert served(quick, budget) == served(full, budget)

    everything = site.open().vault.store.in_force(*RULES)
    catalogue, wordings = workspace.vault.store.active(*RULES), [same_words(entry.text) for entry in everything]
    assert catalogue.all() == everything
    assert catalogue.twins() == {e.key for e in everything if wordings.count(same_words(e.text)) > 1}
    newest, speakers = sorted(everything, key=recency)[::-1], preferred_copies(workspace.vault)
    assert list(catalogue.newest_first()) == newest
    once_each = {(said := speakers.get(entry.key, entry)).key: said for entry in newest}
    assert list(workspace.entries.current()) == list(once_each.values())

    loaded, in_force = context_of(workspace, "atlas", "prazo fonte", 3000), type(workspace.in_force)
    groups = in_force.groups
    monkeypatch.setattr(in_force, "groups", lambda self, agent, wanted, budget: groups(self, agent, wanted=wanted))
    assert context_of(workspace, "atlas", "prazo fonte", 3000) == loaded


def looks_at_entries(site, size, monkeypatch):
    """How many entries a capture, its follow-up and the Home tab's questions look at, in a vault of this size."""
    site.write(PREFERENCES, feedback([f"preferência de número {number} sobre o assunto" for number in range(size)]))
    workspace, looked_at = site.open(), set()

    def work(text):
        site.workspace = workspace
        site.record("preference", text)
        workspace.follow_up.run()
        workspace.health.check()
        workspace.reviews.items()
        return workspace.entries.current()[:10]

    work(f"aquecer {size}")
    with monkeypatch.context() as patch:
        entry = type(site.entries()[0])
        patch.setattr(entry, "meta", Watched(entry.meta, looked_at))
        assert work(f"medir {size}")[0].text == f"medir {size}"
    return len(looked_at)


class Watched:
    def __init__(self, slot, seen):
        self.slot, self.seen = slot, seen

    def __get__(self, entry, _):
        self.seen.add(entry.key)
        return self.slot.__get__(entry)

    def __set__(self, entry, value):
        self.slot.__set__(entry, value)


def test_a_new_entry_is_followed_up_without_looking_at_all_the_others(site, monkeypatch):
    site.configure(context_budget=4000)
    small, large = (looks_at_entries(site, size, monkeypatch) for size in (600, 1800))
    assert large <= small + 5 < 600


def test_an_edit_that_keeps_a_files_size_and_time_is_noticed(site):
    site.write(PREFERENCES, feedback(["tabelas"]))
    time.sleep(0.05)
    assert site.texts() == ["tabelas"]
    before = (site.root / PREFERENCES).stat()
    site.write(PREFERENCES, feedback(["figuras"]))
    os.utime(site.root / PREFERENCES, ns=(before.st_atime_ns, before.st_mtime_ns))
    time.sleep(0.05)
    assert site.texts() == ["figuras"]


def test_a_lazy_list_is_read_only_as_far_as_it_is_asked():
    numbers = iter(range(100))
    lazy = listing.LazyEntries(numbers, 100)
    assert (len(lazy), lazy[3:5], lazy[0], next(numbers)) == (100, [3, 4], 0, 5)
