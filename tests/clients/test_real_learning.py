"""`learn` with the makers' own clients: they write the transcripts, and then one of them is the model."""

import json
import os
import pty
import select
import shlex
import subprocess
import time
from contextlib import contextmanager

import pytest

from tests.clients.test_real_clients import installed, model  # noqa: F401
from tests.support import until

pytestmark = pytest.mark.real_client

SAID = ["aqui a gente roda com bunx", "de novo node? bunx"]
ANSWER = {
    "rules": [
        {
            "quotes": [{"id": "m1", "words": SAID[0]}, {"id": "m2", "words": SAID[1]}],
            "rule": "Rode os scripts com bunx",
            "kind": "preference",
            "stated": False,
            "grants_autonomy": False,
            "same_as": "",
            "contradicts": "",
            "checks": [],
        }
    ],
    "once": [],
}
KEY = "sk-ant-dummy-0123456789012345678901234567890123456789"


@pytest.fixture
def environment(machine, model):  # noqa: F811
    """A home in which both clients are set up and trust the project, and a PATH with nothing but them."""
    project = str(machine.project)
    claude = {"hasCompletedOnboarding": True, "customApiKeyResponses": {"approved": [KEY[-20:]]}}
    machine.write(
        machine.home / ".claude.json", json.dumps(claude | {"projects": {project: {"hasTrustDialogAccepted": True}}})
    )
    machine.write(machine.home / ".claude/settings.json", json.dumps({"permissions": {"defaultMode": "default"}}))
    provider = f'{{name="mock", base_url="{model.url}/v1", wire_api="responses", env_key="KEY"}}'
    settings = ['model="m"', 'model_provider="mock"', f"model_providers.mock={provider}"]
    trust = f'check_for_update_on_startup = false\n[projects.{json.dumps(project)}]\ntrust_level = "trusted"\n'
    machine.write(machine.home / ".codex/config.toml", "\n".join([*settings, trust]))
    (programs := machine.home / "bin").mkdir()
    (programs / "claude").symlink_to(installed("@anthropic-ai/claude-code-linux-x64/claude"))
    # `learn` has Codex ignore its settings, so the way to the scripted model goes on its command line.
    codex, flags = installed("@openai/codex-linux-x64/vendor/*/bin/codex"), [f"--config={each}" for each in settings]
    script = (
        f'#!/bin/sh\n[ "$1" = exec ] && shift && set -- exec {shlex.join(flags)} "$@"\nexec {shlex.quote(codex)} "$@"\n'
    )
    machine.write(programs / "codex", script)
    (programs / "codex").chmod(0o755)
    quiet = dict.fromkeys(("CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC", "DISABLE_TELEMETRY", "DISABLE_AUTOUPDATER"), "1")
    keys = {"ANTHROPIC_BASE_URL": model.url, "ANTHROPIC_API_KEY": KEY, "KEY": "dummy"}
    return {"HOME": str(machine.home), "PATH": str(programs), "TERM": "xterm-256color"} | quiet | keys


def transcripts(machine):
    files = [*machine.home.glob(".claude/projects/*/*.jsonl"), *machine.home.glob(".codex/sessions/**/*.jsonl")]
    return "".join(file.read_text() for file in files)


class Terminal:
    def __init__(self, ours):
        self.ours, self.screen = ours, b""

    def is_quiet(self, seconds):
        if has_more := select.select([self.ours], [], [], seconds)[0]:
            self.screen += (shown := os.read(self.ours, 65536))
            if b"\x1b[6n" in shown:  # it asks where the cursor is
                os.write(self.ours, b"\x1b[1;1R")
        return not has_more

    def wait_until(self, condition):
        until(lambda: self.is_quiet(0.05) and condition(), 60)

    def type(self, text):
        for keys in (text.encode(), b"\r"):
            os.write(self.ours, keys)
            time.sleep(1)


@contextmanager
def typing_into(machine, environment, command, text):
    """Start a client in a terminal, and type as a person would."""
    ours, theirs = pty.openpty()
    terminal, streams = Terminal(ours), dict.fromkeys(("stdin", "stdout", "stderr"), theirs)
    with subprocess.Popen(command, cwd=machine.project, env=environment, start_new_session=True, **streams) as client:
        try:
            ready = time.monotonic() + 8
            terminal.wait_until(lambda: terminal.screen and time.monotonic() > ready)
            terminal.type(text)
            yield terminal
        except AssertionError:
            pytest.fail(terminal.screen[-4000:].decode(errors="replace"))
        finally:
            client.kill()
            os.close(ours), os.close(theirs)


def type_into(machine, environment, command, text):
    answers = transcripts(machine).count("feito")
    with typing_into(machine, environment, command, text) as terminal:
        terminal.wait_until(lambda: transcripts(machine).count("feito") > answers)


@pytest.mark.parametrize("reader", ["claude-code", "codex"])
def test_what_was_typed_to_both_is_learnt_through_either(machine, site, model, environment, reader):  # noqa: F811
    machine.write(secret := machine.home / "segredo.txt", "jabuticaba")
    type_into(machine, environment, ["claude"], SAID[0])
    type_into(machine, environment, ["codex", "--disable=daemon_auto_start"], SAID[1])
    for script in (["claude", "-p"], ["codex", "exec", "--skip-git-repo-check"]):
        subprocess.run([*script, "rode a carambola"], cwd=machine.project, env=environment, input=b"", check=True)
    listed = {"display": f"olha o @{secret} aqui", "timestamp": time.time() * 1000, "project": str(machine.project)}
    with (machine.home / ".claude/history.jsonl").open("a") as prompts:
        prompts.write(f"{json.dumps(listed)}\n")
    before, requests = transcripts(machine), []
    model.calls = [("StructuredOutput", ANSWER)] if reader == "claude-code" else []
    model.says = lambda request: requests.append(request) or json.dumps(ANSWER)

    done = site.cli("learn", "--with", reader, "--yes", "--json", **environment)

    [found] = json.loads(done.stdout)
    assert (found["text"], found["project"]) == ("Rode os scripts com bunx", machine.project.name)
    assert [(each["source"], each["text"]) for each in found["quotes"]] == list(
        zip(("claude-code", "codex"), SAID, strict=True)
    )
    assert "de script: 2" in done.stderr
    assert "desconhecido" not in done.stderr
    sent = json.dumps(requests, ensure_ascii=False)
    assert (sent.count(SAID[0]), "segredo.txt" in sent) == (1, True)
    assert not [word for word in ("carambola", "jabuticaba") if word in sent]
    tools = {tool.get("name", tool.get("type")) for request in requests for tool in request.get("tools", [])}
    assert tools <= {"StructuredOutput", "DeferredToolPlaceholder", "message_user"}
    assert transcripts(machine) == before
