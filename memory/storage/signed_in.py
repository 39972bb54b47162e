"""Ask the model behind a person's own agent client, with its tools off and no transcript kept.

The clients' terms allow this for a person's own requests, so it is for the terminal and never for the bot.
"""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from memory.errors import Refused
from memory.language.cleaning import clean
from memory.language.text import excerpt
from memory.storage.model import Answer, Json, strict_schema

PROGRAMS = {"claude-code": "claude", "codex": "codex"}
_NO_MENTIONS = str.maketrans({"@": r"\u0040", "$": r"\u0024"})
"""A client would attach the file that "@path" names, or the skill that "$name" does. In JSON these read the same."""


class SignedInClient:
    def __init__(self, name: str, environment: Mapping[str, str]) -> None:
        self._name = name
        self._environment = {key: value for key, value in environment.items() if not key.startswith("SLACK_")}
        self._program = shutil.which(PROGRAMS[name], path=environment.get("PATH")) or ""
        if not self._program:
            raise Refused("client_missing", program=PROGRAMS[name])

    def ask(self, instructions: str, prompt: str, shape: type[Answer], seconds: float) -> Answer:
        """Return the model's answer to `prompt`, which is JSON, or raise `Refused`."""
        ask = self._ask_codex if self._name == "codex" else self._ask_claude_code
        try:
            # An empty folder has no project's instructions for the client to load.
            with tempfile.TemporaryDirectory() as folder:
                answer = ask(instructions, prompt.translate(_NO_MENTIONS), strict_schema(shape), folder, seconds)
            return shape.model_validate(answer)
        except subprocess.TimeoutExpired:
            raise Refused("reader_slow", seconds=f"{seconds:g}") from None
        except OSError as error:
            raise self._failure(str(error.strerror)) from None
        except (ValueError, LookupError, AttributeError):
            raise Refused("reader_nonsense") from None

    def _ask_claude_code(self, instructions: str, prompt: str, schema: Json, folder: str, seconds: float) -> object:
        flags = ["--safe-mode", "--tools", "", "--strict-mcp-config", "--disable-slash-commands"]
        flags += ["--no-session-persistence", "--system-prompt", instructions]
        flags += ["--output-format", "json", "--json-schema", json.dumps(schema)]
        done = self._run(["-p", *flags], prompt, folder, seconds)
        if done.returncode and not done.stdout.startswith("{"):
            raise self._failure(done.stderr or done.stdout)
        result = json.loads(done.stdout)
        if result.get("is_error") and result.get("result"):
            raise self._failure(str(result["result"]))
        return result["structured_output"]

    def _ask_codex(self, instructions: str, prompt: str, schema: Json, folder: str, seconds: float) -> object:
        # Each tool has a switch of its own, and they change with the version. So every one that it has is turned off.
        listed = [line.split() for line in self._run(["features", "list"], "", folder, seconds).stdout.splitlines()]
        switches = [f"--disable={row[0]}" for row in listed if len(row) > 2 and row[1] in ("stable", "deprecated")]
        if not switches:
            raise self._failure("`codex features list` gave nothing, so its tools cannot be turned off")
        (file := Path(folder, "schema.json")).write_text(json.dumps(schema), encoding="utf-8")
        flags = ["--ephemeral", "--ignore-user-config", "--ignore-rules", "--skip-git-repo-check"]
        flags += ["--sandbox=read-only", f"--output-schema={file}", *switches]
        flags += ['--config=web_search="disabled"', "--config=agents.enabled=false", '--config=approval_policy="never"']
        done = self._run(["exec", *flags, "-"], f"{instructions}\n\n{prompt}", folder, seconds)
        if done.returncode:
            errors = [line for line in done.stderr.splitlines() if line.lower().startswith("error")]
            raise self._failure("".join(errors[-1:]) or f"exit status {done.returncode}")
        return json.loads(done.stdout)

    def _run(self, arguments: list[str], given: str, folder: str, seconds: float) -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self._program, *arguments],
            input=given,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=folder,
            env=self._environment,
            timeout=seconds,
        )

    def _failure(self, said: str) -> Refused:
        if "prompt is too long" in said.lower() or "context window" in said.lower():
            return Refused("reader_prompt_cut")
        return Refused("client_failed", program=PROGRAMS[self._name], detail=excerpt(clean(said), 200))
