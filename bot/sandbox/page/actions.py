"""What the page can ask for, carried out as one of the sandbox's people."""

import datetime as dt
import re
import time

from bot.sandbox.bot_process import BotProcess, CommandFailed, Transcript
from bot.sandbox.cast import AGENT, GENERAL
from bot.sandbox.controls import Control, controls_in
from bot.sandbox.markup import escape
from bot.sandbox.page.progress import DemoProgress
from bot.sandbox.page.script import PageAction, play, play_history
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.socket_mode import Envelope
from bot.sandbox.wire import Json
from bot.sandbox.workspace import SlackWorkspace

ACK_SECONDS = 3
BUTTON_SECONDS = 5
RESTART_SECONDS = 60
LONGEST_MOVE = dt.timedelta(days=3653)

_TYPED_TOKEN = re.compile(r"(?P<url>https?://[^\s<>|]*[^\s<>|.,;:!?)])|(?<!\w)(?P<name>[@#]\w+)")


class Notice(Exception):
    """Why an action did not go through, as a key of the page's wording."""

    def __init__(self, key: str, detail: str = "") -> None:
        super().__init__(key)
        self.key = key
        self.detail = detail


class Actions:
    def __init__(self, slack: Sandbox, bot: BotProcess, script: Json, progress: DemoProgress) -> None:
        self._slack = slack
        self._workspace = slack.world.workspace
        self._bot = bot
        self._script = script
        self._progress = progress
        play_history(slack, script["history"])
        self._answer = play(slack, script["opening"])

    def perform(self, action: PageAction) -> dict[str, str]:
        """Carry out an action, and return what there is to show besides the chat and the files."""
        if action.user == AGENT and action.do not in ("type", "move_date"):
            raise Notice("agent_only_writes")
        shown = self._carry_out(action)
        self._progress.note(action, self._answer["ts"])
        return shown

    def now(self) -> dt.datetime:
        """Return the demo's time in this machine's zone, which is the vault's too."""
        return dt.datetime.fromtimestamp(self._slack.clock.now()).astimezone()

    def _carry_out(self, action: PageAction) -> dict[str, str]:
        if action.on_answer:
            action = action.model_copy(update={"ts": self._answer["ts"]})
        try:
            match action.do:
                case "load":
                    return _shown("loaded", self._bot.load_context())
                case "slip" | "run":
                    return self._run(action.text) if action.do == "run" else self._slip(self._script["slip"])
                case "learn":
                    self._bot.file_lessons(**self._script["session"])
                case "digest":
                    self._bot.post_digest()
                case "move_date":
                    self._move_date(action.day)
                case "type" if action.user == AGENT:
                    self._type_as_the_agent(action)
                case _:
                    if (envelope := self._start(action)) and not envelope.acked.wait(ACK_SECONDS):
                        raise Notice("no_answer")
        except CommandFailed as failure:
            raise Notice("command_failed", str(failure)) from failure
        return {}

    def _move_date(self, day: dt.date | None) -> None:
        """Move the sandbox and the bot to this hour of a later day, and wait for the bot to connect again."""
        now = self.now()
        if not day or not now.date() < day <= now.date() + LONGEST_MOVE:
            raise Notice("bad_date")
        seconds = dt.datetime.combine(day, now.time()).timestamp() - now.timestamp()
        self._bot.restart_later_by(seconds)
        self._slack.clock.advance(seconds)
        self._slack.drop_connections()  # so that the old bot's is not taken for the new one's
        deadline = time.monotonic() + RESTART_SECONDS
        while self._bot.is_started and not self._slack.connections and time.monotonic() < deadline:
            time.sleep(0.05)

    def _type_as_the_agent(self, action: PageAction) -> None:
        """Post the words as they are, since an app has no commands. The story's next reply goes under them."""
        self._check_membership(action)
        if text := action.text.strip():
            said = self._say(text, action)
            if action.channel == GENERAL and not action.ts:
                self._answer = said

    def _slip(self, scene: Json) -> dict[str, str]:
        """Check the agent's draft, and post its mended answer if the check stops it, or else the draft itself."""
        transcript = self._bot.check_draft(scene["draft"])
        self._answer = play(self._slack, scene if transcript.status else scene | {"answer": scene["draft"]})
        return _shown("checked", transcript)

    def _run(self, command: str) -> dict[str, str]:
        """Have the agent try a command, and say whether it was stopped. The command itself is never run."""
        transcript, scene = self._bot.try_command(command), self._script["command"]
        self._slack.say(escape(scene["stopped" if transcript.status else "done"].format(command=command)), user=AGENT)
        return _shown("tried", transcript) if transcript.status else {}

    def _start(self, action: PageAction) -> Envelope | None:
        slack = self._slack
        match action.do:
            case "type":
                return self._type(action)
            case "shortcut":
                return slack.shortcut(action.name, self._message(action), action.user)
            case "use":
                return self._use(action)
            case "press":
                return self._press(action)
            case "submit":
                return slack.submit(self._view(action), action.answers, action.user)
            case "react":
                self._toggle_reaction(action)
            case "cancel":
                slack.cancel(self._view(action))
            case "open_home":
                slack.open_home(action.user)
            case "err":
                self._answer = play(slack, self._script["relapse"])
        return None

    def _type(self, action: PageAction) -> Envelope | None:
        self._check_membership(action)
        text = action.text.strip()
        if command := re.fullmatch(r"(/\S+)\s*(.*)", text, re.DOTALL):
            name, rest = command.groups()
            if action.ts:
                raise Notice("command_in_thread")
            if name not in self._slack.world.grants.commands:
                raise Notice("unknown_command", name)
            return self._slack.command(name, to_wire(rest, self._workspace), action.user, action.channel)
        if text:
            self._say(text, action)
        return None

    def _say(self, text: str, action: PageAction) -> Json:
        thread = self._message(action) if action.ts else None
        return self._slack.say(to_wire(text, self._workspace), action.user, action.channel, thread)

    def _toggle_reaction(self, action: PageAction) -> None:
        message = self._message(action)
        has_reacted = any(r["name"] == action.name and action.user in r["users"] for r in message.get("reactions", []))
        (self._slack.unreact if has_reacted else self._slack.react)(message, action.name, action.user)

    def _use(self, action: PageAction) -> Envelope:
        control = self._control(action)
        if control.element["type"] == "button":
            return self._slack.click(control, action.user)
        return self._slack.choose(control, action.value, action.user)

    def _press(self, action: PageAction) -> Envelope:
        """Click the newest button of that name that the person can see, waiting for the bot to post it if need be."""
        self._check_membership(action)
        deadline = time.monotonic() + BUTTON_SECONDS
        while not (button := self._newest_button(action)):
            if time.monotonic() >= deadline:
                raise Notice("no_button")
            time.sleep(0.05)
        return self._slack.click(button, action.user)

    def _newest_button(self, action: PageAction) -> Control | None:
        for button in reversed(self._slack.buttons(action.name)):
            message = button.message or {}
            if message.get("channel") == action.channel and message.get("only_for", action.user) == action.user:
                return button
        return None

    def _control(self, action: PageAction) -> Control:
        controls = controls_in(view=self._view(action)) if action.view else controls_in(message=self._message(action))
        for control in controls:
            if (control.block_id, control.element["action_id"]) == (action.block, action.name):
                return control
        raise Notice("gone")

    def _message(self, action: PageAction) -> Json:
        self._check_membership(action)
        with self._workspace.lock:
            message = self._workspace.find(action.channel, action.ts, ephemeral=True)
            if message is None or message.get("only_for", action.user) != action.user:
                raise Notice("gone")
            return dict(message)

    def _view(self, action: PageAction) -> Json:
        for view in (self._slack.home(action.user), *self._slack.modals):
            if view and view["id"] == action.view and view.get("only_for", action.user) == action.user:
                return view
        raise Notice("gone")

    def _check_membership(self, action: PageAction) -> None:
        channel = self._workspace.channels.get(action.channel)
        if channel is None or action.user not in channel.members:
            raise Notice("gone")


def _shown(title: str, transcript: Transcript) -> dict[str, str]:
    return {"title": title, "command": transcript.command, "printed": transcript.printed}


def to_wire(typed: str, workspace: SlackWorkspace) -> str:
    """Encode typed text as Slack's client does: escaped, with names and links turned into tokens."""
    tokens = {f"@{word}": f"<!{word}>" for word in ("here", "channel", "everyone")}
    tokens |= {f"@{user.name}": f"<@{user.id}>" for user in workspace.users.values()}
    tokens |= {f"#{c.name}": f"<#{c.id}|{c.name}>" for c in workspace.channels.values() if c.type != "im"}
    parts, position = [], 0
    for match in _TYPED_TOKEN.finditer(typed):
        token = f"<{escape(match['url'])}>" if match["url"] else tokens.get(match["name"].lower(), match["name"])
        parts += [escape(typed[position : match.start()]), token]
        position = match.end()
    return "".join(parts) + escape(typed[position:])
