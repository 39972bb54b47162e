"""A person's machine: an empty home, a project, and the hooks run as a client runs them."""

import json
import subprocess

_CLIENTS_OWN = ("CLAUDE_", "CODEX_", "OPENCLAW_", "ANOTADO_VAULT")


class Machine:
    def __init__(self, site, folder):
        self.site = site
        self.home, self.project = folder / "casa", folder / "projeto d'água"
        self.home.mkdir()
        self.project.mkdir()
        self.local = self.project / ".claude/settings.local.json"

    def connect(self, client="claude-code", *flags, agent="atlas", status=0, **variables):
        where = ["--project", str(self.project)] if client == "claude-code" else []
        unset = {name: "" for name in self.site.environment() if name.startswith(_CLIENTS_OWN[:-1])}
        environment = unset | {"HOME": str(self.home)} | variables
        return self.site.cli("connect", client, *where, "--agent", agent, *flags, status=status, **environment)

    def write(self, file, content):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content.encode() if isinstance(content, str) else content)

    def files(self):
        """Every file of the home and the project, and the vault's settings."""
        found = [*self.home.rglob("*"), *self.project.rglob("*"), self.site.root / "anotado.yml"]
        return {file: file.read_bytes() for file in found if file.is_file()}

    def hooks(self, event, file=None):
        groups = json.loads((file or self.local).read_text())["hooks"][event]
        return [hook for group in groups for hook in group.get("hooks", [group])]

    def run(self, hook, payload, **variables):
        environment = {k: v for k, v in self.site.environment().items() if not k.startswith(_CLIENTS_OWN)}
        done = subprocess.run(
            [hook["command"], *hook["args"]] if "args" in hook else hook["command"],
            shell="args" not in hook,
            input=payload if isinstance(payload, bytes) else json.dumps({"cwd": str(self.project)} | payload).encode(),
            capture_output=True,
            cwd=self.project,
            env=environment | {"HOME": str(self.home)} | variables,
            timeout=100,
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    def start(self, fields=None, event="SessionStart", file=None, **variables):
        """What the hooks at a session's start print, one after the other."""
        return "".join(self.run(hook, fields or {}, **variables) for hook in self.hooks(event, file))

    def rules_for(self, prompt, fields=None, **variables):
        return self.run(self.hooks("UserPromptSubmit")[0], {"prompt": prompt} | (fields or {}), **variables)

    def finish(self, reply, *, again=False, **variables):
        """What the client is told when its agent has written this reply."""
        payload = {"last_assistant_message": reply, "stop_hook_active": again}
        return json.loads(self.run(self.hooks("Stop")[0], payload, **variables) or "{}")

    def type(self, prompt, fields=None, **variables):
        """What the person is shown."""
        [hook] = self.hooks("UserPromptSubmit")
        output = self.run(hook, {"prompt": prompt} | (fields or {}), **variables)
        return json.loads(output)["systemMessage"] if output.startswith("{") else ""

    def as_openclaw(self, event, **payload):
        settings = json.loads((self.home / ".openclaw/openclaw.json").read_text())
        program, *arguments = settings["plugins"]["entries"]["anotado"]["config"]["command"]
        return self.run({"command": program, "args": [*arguments, event]}, payload)

    def as_cursor(self, event, **payload):
        hook, *_ = self.hooks(event, self.home / ".cursor/hooks.json")
        return json.loads(self.run(hook, payload) or "{}")

    def worktree(self):
        git = ["git", "-C", self.project, "-c", "user.name=t", "-c", "user.email=t@example.com"]
        place = self.project.with_name("outro ramo")
        for words in (["init"], ["commit", "--allow-empty", "-m", "um"], ["worktree", "add", "--detach", place]):
            subprocess.run([*git, *words], check=True, capture_output=True)
        return place
