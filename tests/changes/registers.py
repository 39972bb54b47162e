"""One small register of risks, in the shapes that people keep."""

from memory.asks import ToChange
from memory.changes.requests import Amend
from memory.formats.marked_block import without_markup
from memory.models import Amendment, Proposal
from tests.support import AN_OWNER, DECISIONS, RISKS

TABLE = """# Riscos

| ID | Risco | Responsável | Impacto | Prazo | Situação |
|---|---|---|---|---|---|
| R-001 | Chuva na montagem | Ana | Baixo | 10/03/2099 | Aberto |
| R-002 | Alvará atrasado   | Rui | Crítico | 02/02/2020 | Aberto |
| R-003 | Greve de ônibus | Ana | Alto | 05/01/2020 | Mitigado |
"""
SHAPES = {
    "table": TABLE,
    "no outer bars": TABLE.replace("\n| ", "\n")
    .replace(" |\n", "\n")
    .replace("\n|---", "\n---")
    .replace("---|\n", "---\n"),
    "crlf and a bom": "\ufeff" + TABLE.replace("\n", "\r\n"),
    "fields under headings": """# Riscos

## R-001: Chuva na montagem
- **Responsável:** Ana
- **Prazo:** 10/03/2099
- **Status:** Aberto

## R-002: Alvará atrasado
A prefeitura não responde.

- **Responsável:** Rui
- **Prazo:** 02/02/2020
- **Status:** Aberto

## R-003: Greve de ônibus
- **Responsável:** Ana
- **Prazo:** 05/01/2020
- **Status:** Mitigado
""",
    "a table under each heading": "# Riscos\n"
    + "".join(
        f"\n### {name}\n\n| Campo | Valor |\n|---|---|\n"
        f"| Responsável | {who} |\n| Prazo | {due} |\n| Status | {status} |\n"
        for name, who, due, status in (
            ("R-001 — Chuva na montagem", "Ana", "10/03/2099", "Aberto"),
            ("R-002 — Alvará atrasado", "Rui", "02/02/2020", "Aberto"),
            ("R-003 — Greve de ônibus", "Ana", "05/01/2020", "Mitigado"),
        )
    ),
    "fields among the words": """# Riscos

- **R-001** — Chuva na montagem. Responsável: Ana. Prazo: 10/03/2099. Status: Aberto
- **R-002** — Alvará atrasado. Responsável: Rui. Prazo: 02/02/2020. Status: Aberto
- **R-003** — Greve de ônibus. Responsável: Ana. Prazo: 05/01/2020. Status: Mitigado
""",
    "nested bullets": """# Riscos

- R-001 — Chuva na montagem
  - Responsável: Ana
  - Prazo: 10/03/2099
  - Status: Aberto
- R-002 — Alvará atrasado
  - Responsável: Rui
  - Prazo: 02/02/2020
  - Status: Aberto
- R-003 — Greve de ônibus
  - Responsável: Ana
  - Prazo: 05/01/2020
  - Status: Mitigado
""",
}
TWO_DECISIONS = """# Decisões

| ID | Decisão | Data | Status |
|---|---|---|---|
| D-001 | Uma fila só | 05/01/2020 | aceita |
| D-002 | Entregas pela Veloz | 06/01/2020 | aceita |
"""


def ask(site, name, actor=AN_OWNER, **asked):
    asked["fields"] = tuple(asked.get("fields", {}).items())
    return site.apply(Amend(name, Amendment(**asked)), actor)


def approve(site, proposal):
    assert isinstance(proposal, Proposal)
    return site.workspace.approvals.approve(proposal.id, proposal.revision, site.by())


def say(site, text, actor=AN_OWNER):
    """As a message to the bot. If it would ask which entry is meant, return the candidates."""
    workspace = site.workspace
    [ask] = workspace.intake.asks_in(text)
    if isinstance(ask, ToChange):
        if not (found := workspace.preparing.candidates(ask)).certain:
            return found
        ask = workspace.preparing.for_entry(ask, found.entries[0])
    return workspace.intake.take(ask, site.by(actor))


def seen(site, path=RISKS):
    """The file as Obsidian's reading view has it."""
    return without_markup(site.read(path))


def with_registers(site):
    site.write(RISKS, TABLE)
    site.write(DECISIONS, TWO_DECISIONS)
    return site
