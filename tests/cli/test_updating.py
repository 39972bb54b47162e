import pytest

from tests.changes.registers import TABLE, with_registers
from tests.support import RISKS


def test_a_rule_is_reworded_given_an_end_replaced_and_withdrawn(site):
    name = site.json("add", "preference", "ata em PDF")["id"]
    updated = site.json("update", name, "--text", "ata em PDF/A", "--until", "15/01/2099")
    assert (updated["outcome"], updated["text"], updated["until"]) == ("saved", "ata em PDF/A", "2099-01-15")
    assert "Texto: ata em PDF → ata em PDF/A" in site.cli("why", name).stdout
    newer = site.json("add", "preference", "ata no Docs", "--replaces", name)["id"]
    assert f"{name} voltou" in site.cli("undo", newer).stdout
    assert "anotado restore" in site.cli("update", name, "--close").stdout
    assert not site.entries()


def test_a_change_to_a_register_is_proposed_and_shown(site):
    printed = with_registers(site).cli("update", "r-1", "--set", "dono=Bia", "--close").stdout
    assert all(line in printed for line in ("Proposto", "Responsável: Ana → Bia", "Status: Aberto → Mitigado"))
    assert site.read(RISKS) == TABLE


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (("R-9", "--close"), "R-001, R-002"),
        (("R-1", "--set", "cor=azul"), "Impacto, Prazo"),
        (("R-1", "--until", "logo"), "15/12"),
    ],
)
def test_a_refusal_is_one_line_with_the_choices(site, arguments, said):
    [line] = with_registers(site).cli("update", *arguments, status=1).stderr.splitlines()
    assert said in line


@pytest.mark.parametrize("arguments", [(), ("--set", "Bia"), ("--close", "--reopen")])
def test_wrong_usage(site, arguments):
    assert site.cli("update", "R-1", *arguments, status=2).stderr


def test_ask_lists_what_is_open(site):
    assert [entry["id"] for entry in with_registers(site).json("ask", "quais riscos estão abertos?")] == [
        "R-002",
        "R-001",
    ]
    assert "Responsável: Ana" in site.cli("ask", "quem é o dono do R-003?").stdout
