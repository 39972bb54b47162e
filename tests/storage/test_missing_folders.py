"""A folder that held entries and is gone is reported, and never made again."""

import pytest

from memory.errors import FileProblem
from tests.operating.machines import Machines, git, problem_of_sync
from tests.support import LESSONS, RISKS, until


def test_a_renamed_register_folder_is_named_and_not_made_again(site):
    site.write(RISKS, "- Chuva na montagem\n")
    assert "Chuva" in site.cli("list").stdout
    (site.root / "00-projeto").rename(site.root / "projeto")
    for command in ("list", "context"):
        assert "`00-projeto`" in site.cli(command).stderr
    assert site.findings()["file_problem"].cause.key == "folder_missing"
    with pytest.raises(FileProblem, match="folder_missing"):
        site.approved("decision", "uma fila só")
    assert not (site.root / "00-projeto").exists()


def test_nothing_makes_a_renamed_memory_folder_again(site):
    site.record("lesson", "citar a fonte")
    (site.root / "memory").rename(site.root / "memória")
    for command in (("add", "preference", "ata em PDF"), ("session", "log", "oi"), ("maintain",)):
        assert "`memory`" in site.cli(*command, status=1).stderr
    assert not (site.root / "memory").exists()


def test_a_folder_that_never_held_an_entry_is_made(site):
    site.record("lesson", "citar a fonte")
    site.configure(paths={"tone": "notas/novas/tom.md"})
    assert site.record("tone", "sem emoji").entry.path == "notas/novas/tom.md"
    assert "file_problem" not in site.findings()


def test_naming_the_new_place_ends_the_fault(site):
    site.approved("risk", "chuva")
    (site.root / "00-projeto").rename(site.root / "projeto")
    names = {"decisions": "decisoes", "risks": "riscos", "gaps": "gaps", "dependencies": "dependencias"}
    site.configure(paths={setting: f"projeto/{name}.md" for setting, name in names.items()})
    assert (site.texts(), "file_problem" in site.findings()) == (["chuva"], False)


def test_a_capture_is_held_while_the_vault_is_away_and_open_cards_keep_their_buttons(bot, site):
    bot.command("/decision", "uma fila só")
    bot.button("approve")
    away = site.root.rename(site.root.with_name("cofre novo"))
    bot.slack.command("/lesson", "depois da mudança")
    bot.heard("Ainda não foi salvo")
    assert not site.root.exists()
    away.rename(site.root)
    until(lambda: "depois da mudança" in site.read(LESSONS))
    bot.press("approve")
    assert site.texts("decision") == ["uma fila só"]


def test_a_sync_does_not_carry_the_loss_to_other_machines(site, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    site.approved("risk", "chuva")
    machines = Machines(site)
    (site.root / "00-projeto").rename(tmp_path / "longe")
    assert problem_of_sync(site) == "folder_missing"
    assert "chuva" in git(machines.remote, "show", f"main:{RISKS}")
    machines.laptop.close()
