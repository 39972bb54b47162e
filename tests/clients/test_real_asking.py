"""A limit with a person at the real Claude Code."""

import json
import os

import pytest

from tests.clients.test_real_clients import model  # noqa: F401
from tests.clients.test_real_learning import environment, typing_into  # noqa: F401

pytestmark = pytest.mark.real_client


@pytest.mark.parametrize("mode", ["default", "bypassPermissions"])
def test_the_person_is_asked_even_where_the_client_would_not(machine, site, model, environment, mode):  # noqa: F811
    site.cli("enforce", site.record("escalation", "Pergunta antes: jabuticaba").entry.key, "--ask-before", "mkdir")
    settings = {"permissions": {"defaultMode": mode, "allow": ["Bash"]}, "skipDangerousModePermissionPrompt": True}
    machine.write(machine.home / ".claude/settings.json", json.dumps(settings))
    machine.connect()
    model.calls = [("Bash", {"command": "mkdir a"})]
    variables = environment | {"PATH": f"{environment['PATH']}:{os.defpath}", "IS_SANDBOX": "1"}
    with typing_into(machine, variables, ["claude"], "cria a pasta") as terminal:
        terminal.wait_until(lambda: b"jabuticaba" in terminal.screen)
        assert (len(model.turns), (machine.project / "a").exists()) == (1, False)
        terminal.type("")
        terminal.wait_until((machine.project / "a").exists)
    assert site.workspace.call_approvals.on_cards() == []
