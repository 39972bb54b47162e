"""A real vault, a real bot and the sandbox, as the tests drive them."""

import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

from bot.sandbox.cast import DIGEST, OWNER, dm
from bot.sandbox.markup import objects
from bot.slack.runtime import Bot
from memory.changes.requests import Amend, Remove
from memory.clock import Clock
from memory.kinds import Kind
from memory.models import Actor, Amendment, Draft, Role
from memory.scope import Scope
from memory.settings import load_settings
from memory.setup.vault_setup import set_up
from memory.workspace import Workspace
from tests import forked

_AGENTS_OWN = ("CLAUDE", "CODEX_", "CURSOR_", "GEMINI_", "OPENCLAW_")
PROJECT = Path(__file__).parents[1]
LESSONS = "memory/context/lessons.md"
CORRECTIONS = "memory/feedback/corrections.json"
PREFERENCES = "memory/feedback/preferences.json"
ESCALATIONS = "memory/feedback/escalations.json"
DECISIONS = "00-projeto/decisoes.md"
RISKS = "00-projeto/riscos.md"

AN_OWNER = Actor(role=Role.OWNER, id=OWNER, name="Marina")
A_MEMBER = Actor(role=Role.MEMBER, id="U0SOMEONE", name="Caio")
AN_AGENT = Actor(role=Role.AGENT, name="atlas")
THE_TERMINAL = Actor(role=Role.TERMINAL)
ATLAS = Scope("atlas")


def until(condition, seconds=20):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)
    return result


def shown(*messages):
    """All the text of these messages or views."""
    return json.dumps([[m.get("text"), m.get("blocks")] for m in messages], ensure_ascii=False)


def visible(message):
    """Only what a person reads of a message or a view."""
    return "\n".join(node["text"] for node in objects(message["blocks"]) if isinstance(node.get("text"), str))


def context_of(workspace, agent="", topic="", budget=None, **place):
    return workspace.context.load(workspace.scopes.listener(agent, **place), agent, topic, budget)


def recall_for(workspace, task, agent="", **place):
    return workspace.recall.for_task(task, workspace.scopes.listener(agent, **place), agent)


def feedback(reasons):
    """A feedback file as a person would have written it."""
    entries = [{"date": "2026-04-21", "context": "conversa", "decision": "accept", "reason": r} for r in reasons]
    return json.dumps({"entries": entries}, ensure_ascii=False, indent=2)


class Site:
    """A vault on disk, in a zone where it is about noon, with a clock that a test can move."""

    def __init__(self, root):
        self.root = root
        self.ahead = 0.0
        self.variables = {}
        self._opened = []

    def init(self, **settings):
        zone = f"Etc/GMT{time.gmtime().tm_hour - 12:+d}"
        set_up(self.root, {"owners": OWNER, "channel": DIGEST, "timezone": zone, "digest_time": "23:59"} | settings)
        self.workspace = self.open()
        return self

    def copy(self, model):
        """Become a copy of another vault, which is quicker than `init`."""
        shutil.copytree(model.root, self.root, dirs_exist_ok=True)
        self.workspace = self.open()
        return self

    def configure(self, **settings):
        """Change settings in anotado.yml, as a person would before a restart."""
        kept = [line for line in self.read("anotado.yml").splitlines() if line.split(":")[0] not in settings]
        self.write("anotado.yml", "\n".join([*kept, *(f"{k}: {json.dumps(v)}" for k, v in settings.items()), ""]))
        self.workspace = self.open()

    def open(self):
        """A workspace of its own, as another process would have."""
        settings = load_settings(self.root, {})
        clock = Clock(settings.zone, lambda: time.time() + self.ahead)
        self._opened.append(Workspace(self.root, settings, clock, self.variables))
        return self._opened[-1]

    def close(self):
        for workspace in self._opened:
            workspace.vault.close()

    def advance(self, days=0, hours=0):
        self.ahead += days * 86_400 + hours * 3600

    def by(self, actor=AN_OWNER):
        return self.workspace.request_by(actor)

    def record(self, kind, text, actor=AN_OWNER, **fields):
        return self.workspace.intake.record(Draft(kind=Kind(kind), text=text, **fields), self.by(actor))

    def apply(self, request, actor=AN_OWNER):
        return self.workspace.changes.apply(request, self.by(actor))

    def edit(self, key, text, actor=AN_OWNER):
        return self.apply(Amend(key, Amendment(text=text), is_approved=True), actor).entry

    def remove(self, name, actor=AN_OWNER, purge=False):
        """As `anotado undo ID` does."""
        return self.workspace.purge.remove_and_erase(name, self.by(actor)) if purge else self.apply(Remove(name), actor)

    def approved(self, kind, text):
        proposal = self.record(kind, text)
        return self.workspace.approvals.approve(proposal.id, 1, self.by()).change

    def enforced(self, text, kind="preference", **fields):
        return self.workspace.enforcing.turn_on(self.record(kind, text, **fields).entry.key, self.by())

    def entries(self, *kinds):
        return self.workspace.vault.store.in_force(*map(Kind, kinds))

    def texts(self, *kinds):
        return [entry.text for entry in self.entries(*kinds)]

    def findings(self):
        return {finding.code: finding for finding in self.workspace.health.check()}

    def read(self, path):
        file = self.root / path
        return file.read_bytes().decode() if file.exists() else ""

    def write(self, path, content):
        (self.root / path).parent.mkdir(parents=True, exist_ok=True)
        (self.root / path).write_bytes(content.encode() if isinstance(content, str) else content)

    def files_with(self, text):
        # Closing a database's file in this process would drop SQLite's locks on it, so another one looks.
        found = subprocess.run(["grep", "-rlF", text, "."], cwd=self.root, capture_output=True, text=True, check=False)
        return found.stdout.split()

    def environment(self, **extra):
        clean = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
        clean = {k: v for k, v in clean.items() if not k.startswith(("SLACK_", "ANOTADO_", *_AGENTS_OWN))}
        # Nothing listens on the discard port, so a command that should not call Slack cannot.
        ours = {"ANOTADO_VAULT": str(self.root), "SLACK_API_URL": "http://127.0.0.1:9/api/", "PYTHONPATH": str(PROJECT)}
        home = {"HOME": str(self.root.parent / "home"), "XDG_CONFIG_HOME": str(self.root.parent / "config")}
        return {"HF_HOME": str(Path.home() / ".cache/huggingface")} | clean | ours | home | extra

    def cli(self, *arguments, stdin="", status=0, **environment):
        with tempfile.TemporaryDirectory() as folder:
            given, *outputs = (Path(folder, name) for name in ("stdin", "stdout", "stderr"))
            given.write_text(stdin, encoding="utf-8")
            process = forked.start(arguments, self.root.parent, self.environment(**environment), given, *outputs)
            process.join(120)
            process.kill()
            printed = (output.read_text(encoding="utf-8") for output in outputs)
            done = subprocess.CompletedProcess(arguments, process.exitcode, *printed)
        assert "Traceback" not in done.stderr
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments, **options):
        return json.loads(self.cli(*arguments, "--json", **options).stdout)


class Running:
    """The bot on a thread of the test's process, connected to the sandbox over real sockets."""

    def __init__(self, site, slack):
        self.site, self.slack = site, slack
        self._thread, self._stopped_at = None, 0.0

    def start(self):
        until(lambda: not self.slack.connections)
        self._stop = threading.Event()
        bot = Bot(self.site.open(), self.slack.environment())
        self._thread = threading.Thread(target=bot.run, args=[self._stop], daemon=True)
        self._thread.start()
        until(lambda: self.slack.connections and self.site.workspace.bot_host.is_running())
        return self

    def stop(self):
        if self._thread:
            self._stop.set()
            self._thread.join(30)
            assert not self._thread.is_alive()
            self._thread, self._stopped_at = None, time.monotonic()

    def restart(self):
        self.stop()
        self.start()

    def settle(self):
        """Wait until everything delivered was acknowledged, and the bot has nothing left that it could do."""
        vault = self.site.workspace.vault

        def is_idle():
            # What went to a socket that was closing is never acknowledged.
            live = (each for each in self.slack.envelopes if each.delivered and each.sent_at > self._stopped_at)
            delivered = all(envelope.acked.is_set() for envelope in live)
            return delivered and all(queue.is_idle() for queue in (vault.inbox, vault.slow_inbox, vault.outbox))

        until(lambda: is_idle() and (time.sleep(0.05) or is_idle()))

    def tell(self, text, user=OWNER, **extra):
        """Send the bot a DM, and wait for whatever it does."""
        message = self.slack.say(text, user=user, channel=dm(user), **extra)
        self.settle()
        return message

    def command(self, name, text, **options):
        self.slack.command(name, text, **options)
        self.settle()

    def button(self, action):
        """The newest button whose action_id is `action`."""
        return until(lambda: [b for b in self.slack.buttons(action) if b.element["action_id"] == action])[-1]

    def press(self, action, user=OWNER):
        button = self.button(action) if isinstance(action, str) else action
        self.slack.click(button, user)
        self.settle()
        return button

    def pick(self, action, label, user=OWNER):
        """Choose the option with this label in the newest menu whose action_id is `action`."""
        menu = until(lambda: [each for each in self.slack.selects(action) if each.element["action_id"] == action])[-1]
        [value] = [each["value"] for each in menu.element["options"] if each["text"]["text"] == label]
        self.slack.choose(menu, value, user)
        self.settle()

    def fill(self, user=OWNER, **answers):
        self.slack.submit(until(lambda: self.slack.modals)[-1], answers, user)
        self.settle()

    def heard(self, text, channel=None):
        """The bot's newest message that holds `text`, once there is one."""
        return until(lambda: [m for m in self.slack.said(channel) if text in shown(m)])[-1]

    def everything(self, channel=None):
        return shown(*self.slack.said(channel))
