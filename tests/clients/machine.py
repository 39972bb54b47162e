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
            hook["command"],
            shell=True,
            input=payload if isinstance(payload, bytes) else json.dumps({"cwd": str(self.project)} | payload).encode(),
            capture_output=True,
            cwd=self.project,
            env=environment | {"HOME": str(self.home)} | variables,
            timeout=100,
        )
        assert (done.returncode, done.stderr) == (0, b"")
        return done.stdout.decode()

    def start(self, **variables):
        return self.run(self.hooks("SessionStart")[0], {}, **variables)

    def rules_for(self, prompt, **variables):
        return self.run(self.hooks("UserPromptSubmit")[0], {"prompt": prompt}, **variables)

    def finish(self, reply, *, again=False, **variables):
        """What the client is told when its agent has written this reply."""
        payload = {"last_assistant_message": reply, "stop_hook_active": again}
        return json.loads(self.run(self.hooks("Stop")[0], payload, **variables) or "{}")

    def type(self, prompt, **variables):
        """Return once it has been heard."""
        hooks = [{"command": hook["command"].replace(" --detach", "")} for hook in self.hooks("UserPromptSubmit")]
        return "".join(self.run(hook, {"prompt": prompt}, **variables) for hook in hooks)
