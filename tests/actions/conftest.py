import json
import shlex

import pytest

from tests.clients.machine import Machine


class Agent:
    """Makes tool calls through the hooks that `connect` gave its client."""

    def __init__(self, machine, client, *flags, **variables):
        self.machine, self.variables, self.told = machine, variables, ""
        self.file = machine.local if client == "claude-code" else machine.home / f".{client}/hooks.json"
        machine.connect(client, *flags, **variables)

    def hook(self, event, **fields):
        [hook] = self.machine.hooks(event, self.file)
        return json.loads(self.machine.run(hook, {"session_id": "s"} | fields, **self.variables) or "{}")

    def call(self, tool, given, **fields):
        answer = self.hook("PreToolUse", tool_name=tool, tool_input=given, **fields).get("hookSpecificOutput", {})
        self.told = answer.get("permissionDecisionReason", "")
        return answer.get("permissionDecision", "")

    def tries(self, command, **fields):
        return self.call("Bash", {"command": command}, **fields)

    def runs(self, command, **fields):
        assert not self.tries(command, **fields), self.told
        assert not self.hook("PostToolUse", tool_name="Bash", tool_input={"command": command}, **fields)

    def writes(self, path, content="a", **fields):
        return self.call("Write", {"file_path": str(self.machine.project / path), "content": content}, **fields)


@pytest.fixture
def machine(site, tmp_path):
    return Machine(site, tmp_path)


@pytest.fixture
def connect(machine):
    return lambda client, *flags, **variables: Agent(machine, client, *flags, **variables)


@pytest.fixture
def claude(connect):
    return connect("claude-code")


@pytest.fixture
def codex(connect):
    return connect("codex")


@pytest.fixture
def enforce(site):
    def enforce(text, flags, kind="preference", **fields):
        return site.json("enforce", site.record(kind, text, **fields).entry.key, *shlex.split(flags))["id"]

    return enforce
