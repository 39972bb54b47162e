import asyncio
import json
import sys

import pytest
from mcp import Client, StdioServerParameters

from tests.changes.registers import TABLE, with_registers
from tests.support import AN_AGENT, DECISIONS, PREFERENCES, RISKS, feedback


def talk(site, *calls, flags=("--agent", "atlas")):
    """Run these calls through the SDK's client, against the real command. `None` lists the tools."""

    async def session():
        command = StdioServerParameters(
            command=sys.executable, args=["-m", "bot", "mcp", *flags], env=site.environment()
        )
        async with Client(command) as client:
            return [await (client.call_tool(*call) if call else client.list_tools()) for call in calls]

    return asyncio.run(session())


def test_the_tools_take_little_of_a_models_context(site):
    [listed] = talk(site, None)
    tools = [tool.model_dump(by_alias=True, exclude_none=True) for tool in listed.tools]
    assert (len(tools), len(json.dumps(tools).encode()) <= 12_000) == (14, True), len(json.dumps(tools))
    assert [tool["name"] for tool in tools if "outputSchema" not in tool] == ["memory_context"]


def test_an_agent_reads_records_and_proposes_but_cannot_approve(site):
    site.write(PREFERENCES, feedback(["Me avise de riscos novos por DM"]))
    site.write("notas/ata.md", "um\ndois\ntrês\n")
    listed, asked, unknown, lines, lesson, decision, context = talk(
        site,
        None,
        ("memory_ask", {"question": "como prefiro ser avisado sobre risco novo?"}),
        ("memory_ask", {"question": "como prefiro meu café?"}),
        ("memory_get", {"path": "notas/ata.md", "from": 2, "lines": 1}),
        ("memory_record", {"kind": "lesson", "text": "o cache expira cedo"}),
        ("memory_record", {"kind": "decision", "text": "usar fila gerenciada"}),
        ("memory_context", {}),
    )
    assert all(tool.description and "approve" not in tool.name for tool in listed.tools)
    assert [entry["path"] for entry in asked.structured_content["entries"]] == [PREFERENCES]
    assert unknown.structured_content["entries"] == []
    assert lines.structured_content["text"].strip() == "dois"
    assert (lesson.structured_content["outcome"], lesson.structured_content["confidence"]) == ("saved", "inferido")
    assert decision.structured_content["outcome"] == "proposed"
    assert "cache expira" in context.content[0].text
    assert "cache expira" in site.read("memory/context/rules.md")
    assert "fila" not in context.content[0].text + site.read(DECISIONS)
    assert [use.agent for use in site.workspace.vault.usage.agents()] == ["atlas"]


@pytest.mark.parametrize(
    "calls",
    [
        [("memory_get", {"path": path}) for path in ("../fora.md", ".env", ".anotado/state.db")],
        [
            ("memory_record", {"kind": kind, "text": text})
            for kind, text in (("rule", "x"), ("lesson", " "), ("gap", "x" * 8001))
        ],
    ],
)
def test_a_refusal_is_an_error_that_says_why(site, calls):
    site.write("../fora.md", "texto de fora")
    site.write(".env", "NOTE=texto de fora")
    for result in talk(site, *calls):
        assert result.is_error
        assert ("Nothing was saved. " in result.content[0].text) == (calls[0][0] == "memory_record")
        assert "texto de fora" not in result.content[0].text
    assert not site.entries()


def test_a_session_over_mcp(site):
    site.write(site.workspace.vault.layout.session(site.workspace.clock.today()), "## Lições\n- medir no local\n")
    started, logged, closed = talk(
        site, ("session_start", {}), ("session_log", {"text": "visitei"}), ("session_close", {"health": False})
    )
    assert [item["code"] for item in started.structured_content["health"]] == ["never_ran"]
    assert "atlas: visitei" in site.read(logged.structured_content["log"])
    assert [entry["text"] for entry in closed.structured_content["filed"]] == ["medir no local"]
    assert closed.structured_content["health"] == []


def test_an_agent_ticks_off_a_task_changes_its_own_note_and_only_proposes_the_rest(site):
    with_registers(site)
    task, note = site.record("handoff", "mandar a ata").entry, site.record("lesson", "cache expira", AN_AGENT).entry
    *results, late, unknown = talk(
        site,
        ("memory_update", {"id": task.id, "close": True}),
        ("memory_update", {"id": note.id, "text": "cache expira cedo", "until": "2099-01-05"}),
        ("memory_update", {"id": "R-001", "fields": {"owner": "Bia"}}),
        ("memory_record", {"kind": "decision", "text": "Entregas pela Pontual", "replaces": "D-002"}),
        ("memory_ask", {"question": "what is overdue?"}),
        ("memory_update", {"id": "R-009", "close": True}),
    )
    assert [each.structured_content["outcome"] for each in results] == ["saved", "saved", "proposed", "proposed"]
    assert (site.texts("handoff", "lesson"), site.read(RISKS)) == (["cache expira cedo"], TABLE)
    assert [entry["id"] for entry in late.structured_content["entries"]] == ["R-002"]
    assert unknown.is_error
    assert "R-001, R-002" in unknown.content[0].text


def test_every_tool_says_what_it_returns_and_recall_is_a_load(site):
    rule = site.record("preference", "Propostas para a Tervix levam o frete em linha separada").entry
    listed, recalled, quiet, recorded = talk(
        site,
        None,
        ("memory_recall", {"task": "monta a proposta da Tervix"}),
        ("memory_recall", {"task": "bom dia"}),
        ("memory_record", {"kind": "correction", "text": "Na proposta da Tervix o frete vai em linha separada"}),
    )
    assert [tool.name for tool in listed.tools if not tool.output_schema] == ["memory_context"]
    assert [tool.name for tool in listed.tools if tool.annotations.destructive_hint] == ["memory_update"]
    assert [entry["id"] for entry in recalled.structured_content["entries"]] == [rule.id]
    assert quiet.structured_content["entries"] == []
    assert [entry["id"] for entry in recorded.structured_content["similar"]] == [rule.id]
    assert [use["agent"] for use in site.json("why", rule.id)["uses"]] == ["atlas"]
