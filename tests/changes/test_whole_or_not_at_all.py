"""A change to several entries or files is never left half made, and never leaves two opposites in force."""

import os
from functools import partial

import pytest

from memory.changes.requests import Amend, Remove, Restore, Undo
from memory.errors import FileProblem, Refused
from memory.kinds import Kind
from memory.models import Amendment
from tests import forked
from tests.changes.registers import approve, ask, say, seen, with_registers
from tests.reliability import doomed
from tests.support import A_MEMBER, ATLAS, DECISIONS, LESSONS, PREFERENCES, THE_TERMINAL


@pytest.mark.parametrize("command", ["replace", "undo"])
def test_a_command_that_is_killed_leaves_one_of_the_two_rules(site, command):
    fuse, trace = site.root.parent / "fuse", site.root.parent / "trace"

    def run(number, step):
        old = site.record("preference", f"antes{number}x").entry
        arguments = ["add", "lesson", f"depois{number}x", "--replaces", old.id]
        if command == "undo":
            site.cli(*arguments)
        fuse.write_text(step)
        watch = partial(doomed.watch, fuse, trace, threads=("MainThread",))
        arguments = ["undo"] if command == "undo" else arguments
        process = forked.start(arguments, site.root.parent, site.environment(), *[os.devnull] * 3, prepare=watch)
        process.join(60)
        texts = [entry["text"] for entry in site.json("list") if f"{number}x" in entry["text"]]
        assert texts in ([f"antes{number}x"], [f"depois{number}x"]), step
        return process.exitcode, texts[0][:5]

    run(10, "no step")
    steps = trace.read_text().splitlines()
    steps = steps[: next(at for at, step in enumerate(steps) if "DELETE FROM unfinished" in step) + 1]
    ends = [run(number, step) for number, step in enumerate(steps, 11)]
    assert sum(status == doomed.KILLED for status, _ in ends) >= 6
    assert ends[-1][1] == ("antes" if command == "undo" else "depoi")


def test_if_the_second_file_cannot_be_written_the_first_is_put_back(site):
    old = site.record("preference", "ata em PDF").entry
    site.write(PREFERENCES, site.read(PREFERENCES).replace("\n  ]", ",\n  ] // à mão"))
    lessons = site.read(LESSONS)
    with pytest.raises(FileProblem):
        site.record("lesson", "ata no Docs", replaces=old.id)
    assert (site.read(LESSONS), site.texts(), site.workspace.vault.history.unfinished()) == (lessons, [old.text], [])


@pytest.fixture
def chain(site):
    """D-002 was replaced by D-003, and that by D-004."""
    with_registers(site)
    words = ("Entregas pela Pontual, substitui a D-002", "Entregas pela Ligeira, substitui a D-003")
    return [approve(site, say(site, f"decisão: {each}")) for each in words]


def test_a_replaced_decision_goes_on_naming_the_one_that_it_replaced(site, chain):
    assert "| substituída por D-004, substitui D-002 |" in seen(site, DECISIONS)
    assert site.texts("decision") == ["Uma fila só", "Entregas pela Ligeira"]


def test_a_chain_is_undone_only_from_its_end(site, chain):
    before = site.read(DECISIONS)
    for request in (Undo(chain[0].decided.ref), Remove("D-003", is_approved=True), Remove("D-003")):
        with pytest.raises(Refused, match=r"replaced_since.*D-004"):
            site.apply(request)
    assert site.read(DECISIONS) == before
    for proposal, holds in zip(reversed(chain), ("Pontual", "Veloz"), strict=True):
        site.apply(Undo(proposal.decided.ref))
        assert site.texts("decision") == ["Uma fila só", f"Entregas pela {holds}"]


@pytest.mark.parametrize("asked", [{"step": "reopen"}, {"fields": {"Status": "aceita"}}])
@pytest.mark.parametrize("name", ["D-002", "D-003"])
def test_a_replaced_decision_is_reopened_only_once_its_successor_has_ended(site, chain, name, asked):
    with pytest.raises(Refused, match=r"both_in_force.*D-004"):
        ask(site, name, **asked)
    approve(site, ask(site, "D-004", step="cancel"))
    approve(site, ask(site, name, **asked))
    with pytest.raises(Refused, match="both_in_force"):
        ask(site, "D-004", step="reopen")


def test_a_succession_written_by_hand_counts_too(site):
    site.write(
        DECISIONS,
        "| ID | Decisão | Status |\n|-|-|-|\n| D1 | Veloz | substituída por D2 |\n| D2 | Ligeira | aceita |\n",
    )
    with pytest.raises(Refused, match=r"both_in_force.*D2"):
        ask(site, "D1", step="reopen")


def test_a_replaced_rule_is_not_restored_beside_its_successor(site):
    old = site.record("preference", "ata em PDF").entry
    middle = site.record("preference", "ata no Docs", replaces=old.id).entry
    site.record("preference", "ata no Notion", replaces=middle.id)
    with pytest.raises(Refused, match="both_in_force"):
        site.apply(Restore(old.id), THE_TERMINAL)
    assert site.texts() == ["ata no Notion"]


def test_the_second_card_to_replace_a_decision_comes_to_replace_the_first(site):
    with_registers(site)
    first, second = (say(site, f"decisão: Entregas pela {name}, substitui a D-002") for name in ("Pontual", "Ligeira"))
    approve(site, first)
    with pytest.raises(Refused, match="stale_card"):
        approve(site, second)
    redrawn = site.workspace.proposals.get(second.id)
    assert redrawn.replaced.id == "D-003"
    approve(site, redrawn)
    assert site.texts("decision") == ["Uma fila só", "Entregas pela Ligeira"]


def test_the_same_proposal_waits_once(site):
    with_registers(site)
    for words in ("decisão: abrir aos sábados", "fecha o R-001"):
        assert say(site, words).id == say(site, words).id
    assert say(site, "fecha o R-001", A_MEMBER).source.by.name == "Marina"
    assert say(site, "risco: chuva. Dono: Bia").id != say(site, "risco: chuva. Dono: Rui").id
    assert len(site.workspace.proposals.pending()) == 4


def test_undoing_an_edit_keeps_a_later_repeat_and_reaches_a_later_copy(site):
    key = site.record("preference", "ata em PDF").entry.key
    edit = site.apply(Amend(key, Amendment(text="ata no Docs")))
    site.record("preference", "ata no Docs")
    site.cli("evolve", "--auto-apply")
    site.apply(Undo(edit.source.ref))
    assert sorted((entry.text, entry.count) for entry in site.entries()) == [("ata em PDF", 1), ("ata em PDF", 2)]


@pytest.mark.parametrize(
    ("words", "follows"),
    [
        ('evite "sinergia"', True),
        ('nunca diga "sinergia" nem "alavancar"', True),
        ("evite jargão corporativo como sinergia", True),
        ("avoid buzzwords like sinergia", True),
        ('sempre diga "sinergia"', False),
        ("pode dizer sinergia", False),
        ("não precisa mais evitar sinergia", False),
        ("não tem problema dizer sinergia", False),
        ('nunca diga "sinergia" em contratos', False),
        ("evite jargão corporativo", False),
    ],
)
@pytest.mark.parametrize("how", ["edit", "replace"])
def test_a_check_follows_its_rule_while_the_words_still_ask_for_it(site, how, words, follows):
    old = site.enforced('nunca diga "sinergia"')
    if how == "edit":
        event = site.apply(Amend(old.key, Amendment(text=words)))
    else:
        event = site.record(Kind.LESSON, words, replaces=old.key)
    slips = site.workspace.checks.of_draft("Muita sinergia", ATLAS).slips
    assert (bool(slips), event.check_ended) == (follows, not follows)
    site.apply(Undo(event.source.ref))
    assert site.workspace.checks.of_draft("Muita sinergia", ATLAS).slips


def test_each_front_end_says_that_a_check_ended(bot, site):
    def enforced(word):
        return site.enforced(f'nunca diga "{word}"').id

    assert site.json("add", "preference", "seja breve", "--replaces", enforced("um"))["check_ended"]
    assert "anterior terminou" in site.cli("add", "preference", "seja claro", "--replaces", enforced("dois")).stdout
    bot.tell(f"substitui a {enforced('três')} por: seja gentil")
    assert bot.everything().count("anterior terminou") == 1
    site.record("preference", "seja direto", A_MEMBER, replaces=enforced("quatro"))
    bot.press("approve")
    assert bot.everything().count("anterior terminou") == 2
    bot.tell(f"salva como preferência: seja breve, substitui a {enforced('cinco')}")
    assert bot.everything().count("anterior terminou") == 3
