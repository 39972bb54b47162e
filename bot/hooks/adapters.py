"""An adapter for each agent client: from the JSON that it sends to a `HookCall`, and from a `HookAnswer` to its output.

`CLIENTS` is the one list of the clients that Anotado knows. Every prompt waits for this module, so it stays light.
"""

import json
import os
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any, ClassVar

from bot.hooks.calls import HookAnswer, HookCall, HookOptions
from memory.agents.delivery import HOOK_ROOM, PART_ROOM
from memory.errors import AnotadoError
from memory.storage.git.worktrees import Checkout, checkout_at, is_within

if TYPE_CHECKING:
    from memory.check import Stage

Fields = dict[str, Any]

_GIVING_CONTEXT = ("start", "subagent", "prompt")
"""The events whose answer is added to the model's context."""
_WRAPPERS = (
    r"\A\s*<ide_\w+>.*</ide_\w+>",  # what an editor has open or selected, in Claude Code
    r"\A\s*# (?:Context from my IDE setup|Files mentioned by the user):.*^## My request(?: for Codex)?:",  # in Codex
    r"\A(?:\s*<@\w+(?:\|[^>]*)?>(?: \([^)]*\))?[,:]?)+",  # the mention that calls an agent in Slack
)
"""What comes before a person's own words. An editor or a bridge may serve any client, so all are always taken off."""
_TRANSCRIPTS_END_BYTES = 1_000_000


class Adapter:
    """The hook protocol that Claude Code and Codex share. Each client overrides what it does differently."""

    name: ClassVar[str]
    """As `connect` and `--client` take it."""
    events: ClassVar[dict[str, str]] = {
        "SessionStart": "start",
        "SubagentStart": "subagent",
        "UserPromptSubmit": "prompt",
        "PreToolUse": "tool",
        "PostToolUse": "ran",
        "Stop": "reply",
        "PreCompact": "end",
        "SessionEnd": "end",
    }
    """Our event for each of the client's own that `connect` gives a hook."""
    matchers: ClassVar[dict[str, str]] = {"PostToolUse": "Bash|PowerShell"}
    """The tools that an event's hook is for, where it is not for all."""
    cuts_a_hooks_output = False
    """Whether it does so at a session's start too. The opening then comes in parts, each from a hook of its own."""
    waits_for_the_start = True
    """If it does not, the opening may never arrive, and a session's first prompt brings it as well."""
    shows_what_it_asks_about = True
    """Whether its question about a tool call shows the call. If not, our text must."""
    is_per_project = False
    """Whether it has a project file that stays out of git. The others are connected in the user's own settings."""

    def read(self, options: HookOptions, payload: bytes) -> HookCall | None:
        """Read the client's input. Return None if there is nothing to do, as when it works outside `within`."""
        event, within = options.event, options.within
        try:
            fields = json.loads(payload.decode(errors="replace").removeprefix("\ufeff") or "{}")
            folders = [folder for folder in self._folders(fields) if not within or is_within(folder, within)]
            call = self._call(event, options.agent, fields)
            if not call or not (folders or event == "enforced") or (event == "hear" and not call.request()):
                return None
            if event in ("tool", "ran"):
                from memory.actions.calls import read_call

                project = self._project_folder(folders, within)
                call = call._replace(tool=read_call(fields, project, can_ask=self._can_ask(fields)))
            part, parts = map(int, (options.part or "1/1").split("/"))
            checkout, person = self._checkout(folders, within), call.slack_id or options.person
        except (ValueError, AttributeError, TypeError, RecursionError) as error:
            raise AnotadoError("hook_input") from error
        return call._replace(checkout=checkout, person=person, part=part, parts=parts)

    def parts(self, budget: int) -> int:
        """Return how many hooks it takes to bring an opening of this many characters."""
        return -(-budget // PART_ROOM) if self.cuts_a_hooks_output else 1

    def room(self, parts: int) -> int | None:
        """Return how many characters that many hooks can bring, or None if there is no limit."""
        return max(HOOK_ROOM, parts * PART_ROOM) if self.cuts_a_hooks_output else None

    def write(self, event: str, answer: HookAnswer) -> str:
        """Return what the hook is to print."""
        text, notice = answer.text, _notice(answer)
        if event == "ran":
            return ""
        if event == "tool":  # never "allow", which would skip the client's own question
            decision = {
                "permissionDecision": "ask" if answer.is_a_question else "deny",
                "permissionDecisionReason": text,
            }
            output = text and {"hookEventName": "PreToolUse", **decision}
            return _json({"systemMessage": notice, "hookSpecificOutput": output})
        if event == "reply":
            return _json({"decision": text and "block", "reason": text, "systemMessage": notice})
        # Plain text is taken as context, except at a subagent's start.
        if event not in _GIVING_CONTEXT or not (notice or event == "subagent"):
            return text
        name = next(theirs for theirs, ours in self.events.items() if ours == event)
        context = text and {"hookEventName": name, "additionalContext": text}
        return _json({"systemMessage": notice, "hookSpecificOutput": context})

    def stage(self, call: HookCall) -> "Stage":
        """Return how far the reply in `call` has got, which decides how a broken rule is counted."""
        return "redraft" if call.again else "draft"

    def sends_back(self, call: HookCall) -> bool:
        """Return whether the reply in `call` goes back to the agent now if it breaks a rule."""
        return self.stage(call) in ("draft", "offered")

    def _folders(self, fields: Fields) -> list[str]:
        return [os.fspath(fields.get("cwd", "."))]

    def _checkout(self, folders: list[str], within: str) -> Checkout | None:
        """Find the repository that the agent works in. With several open at once, it works in no one project."""
        found = {checkout_at(folder, within) for folder in folders}
        return found.pop() if len(found) == 1 else None

    def _project_folder(self, folders: list[str], within: str) -> str:
        """Return the folder that a check's paths start from, besides the top of a file's own repository."""
        return within or folders[0]

    def _can_ask(self, fields: Fields) -> bool:
        """Return whether the client would put a question about this tool call to a person."""
        return False

    def _call(self, event: str, agent: str, fields: Fields) -> HookCall | None:
        call = HookCall(event, self.name, agent, session=str(self._session(fields) or ""))
        if event == "ran" and any(map(fields.get("tool_input", {}).get, ("run_in_background", "background"))):
            return None  # it has only been started
        if event == "reply":
            return call._replace(prompt=_printable(self._reply(fields)), again=bool(fields.get("stop_hook_active")))
        if event in ("prompt", "hear"):
            prompt = unwrapped(fields.get("prompt", ""))
            return call._replace(
                prompt=prompt, typed=self._is_typed(event, fields), is_a_brief=bool(fields.get("agent_id"))
            )
        compacting = "compact" in str(fields.get("hook_event_name")).lower()
        return call._replace(again=fields.get("source") == "resume", compacting=compacting)

    def _session(self, fields: Fields) -> object:
        return fields.get("session_id")

    def _reply(self, fields: Fields) -> str:
        return fields.get("last_assistant_message") or ""

    def _is_typed(self, event: str, fields: Fields) -> bool:
        """Return whether a person typed the prompt. One with an `agent_id` is an agent's brief to its subagent."""
        return event == "prompt" and not fields.get("agent_id")


class ClaudeCode(Adapter):
    name = "claude-code"
    is_per_project = True
    cuts_a_hooks_output = True

    def _checkout(self, folders: list[str], within: str) -> Checkout | None:
        folder = self._project_folder(folders, within)
        return checkout_at(folder, folder)

    def _project_folder(self, folders: list[str], within: str) -> str:
        """Go by the folder where the session started, which `cd` does not change."""
        return os.environ.get("CLAUDE_PROJECT_DIR") or folders[0]

    def _can_ask(self, fields: Fields) -> bool:
        """Return False under `claude -p` or an SDK, and in the mode that refuses whatever it would ask about."""
        started_by_a_script = os.environ.get("CLAUDE_CODE_ENTRYPOINT", "").startswith("sdk-")
        is_attended = os.environ.get("CLAUDE_CODE_SESSION_ATTENDED", "0" if started_by_a_script else "1") != "0"
        return is_attended and fields.get("permission_mode") != "dontAsk"

    def _call(self, event: str, agent: str, fields: Fields) -> HookCall | None:
        if "cursor_version" in fields:
            return None  # Cursor runs Claude Code's hooks beside its own
        call = super()._call(event, agent, fields)
        return call._replace(typed=False) if call and call.request() and self._was_scheduled(fields) else call

    def _was_scheduled(self, fields: Fields) -> bool:
        """Return whether Claude Code sent this prompt to itself, which only its transcript shows."""
        spelled = json.dumps(fields["prompt"], ensure_ascii=False).encode(errors="replace")
        with suppress(OSError), open(str(fields.get("transcript_path")), "rb") as transcript:
            transcript.seek(max(0, transcript.seek(0, os.SEEK_END) - _TRANSCRIPTS_END_BYTES))
            return any(self._is_its_own(row, fields["prompt"]) for row in transcript if spelled in row)
        return False

    def _is_its_own(self, line: bytes, prompt: str) -> bool:
        """Return whether a transcript's row is marked as no person's, or is the tool call that scheduled `prompt`."""
        with suppress(ValueError, LookupError, AttributeError, TypeError):
            row = json.loads(line)
            return bool(row.get("isMeta")) or any(
                part.get("input", {}).get("prompt") == prompt for part in row["message"]["content"]
            )
        return False


class Codex(Adapter):
    name = "codex"


class Cursor(Adapter):
    name = "cursor"
    events: ClassVar[dict[str, str]] = {
        "sessionStart": "start",
        "beforeSubmitPrompt": "prompt",
        "beforeShellExecution": "tool",
        "beforeMCPExecution": "tool",
        "preToolUse": "tool",
        "afterShellExecution": "ran",
        "afterAgentResponse": "reply",
        "stop": "stop",
        "preCompact": "end",
        "sessionEnd": "end",
    }
    matchers: ClassVar[dict[str, str]] = {"preToolUse": "^(Write|Edit|StrReplace|MultiEdit|Delete)$"}
    cuts_a_hooks_output = True
    waits_for_the_start = False

    def write(self, event: str, answer: HookAnswer) -> str:
        if event == "tool":
            permission = answer.text and ("ask" if answer.is_a_question else "deny")
            return _json({"permission": permission, "agent_message": answer.text, "user_message": answer.text})
        if event in _GIVING_CONTEXT:
            return _json({"continue": True, "additional_context": _with_notice_to_pass_on(answer)})
        return _json({"followup_message": answer.text}) if event == "stop" else super().write(event, answer)

    def stage(self, call: HookCall) -> "Stage":
        """Return "posted": a hook sees a reply only after the person has. The event `stop` then asks for another."""
        return "posted"

    def _folders(self, fields: Fields) -> list[str]:
        return [os.fspath(each) for each in fields.get("workspace_roots") or ()] or super()._folders(fields)

    def _can_ask(self, fields: Fields) -> bool:
        """Return whether it is about a command or an MCP tool. Cursor asks about no edit."""
        return fields.get("hook_event_name") != "preToolUse"

    def _call(self, event: str, agent: str, fields: Fields) -> HookCall | None:
        call = super()._call(event, agent, fields)
        if call and event == "stop":
            was_interrupted = fields.get("status", "completed") != "completed"  # then the person wants no more
            return call._replace(again=bool(fields.get("loop_count")) or was_interrupted)
        return call

    def _session(self, fields: Fields) -> object:
        return super()._session(fields) or fields.get("conversation_id")

    def _reply(self, fields: Fields) -> str:
        return fields.get("text") or ""


class OpenClaw(Adapter):
    """It has no hook commands. Our own plugin, in `bot/clients/openclaw`, sends the input and takes plain text."""

    name = "openclaw"
    events: ClassVar[dict[str, str]] = {}
    shows_what_it_asks_about = False
    _SILENCE = r"\W*(?:NO_REPLY|REPLY_SKIP|ANNOUNCE_SKIP)\W*|\W*HEARTBEAT_OK\b.{0,300}|.{0,300}\bHEARTBEAT_OK\W*"
    """The replies that it shows to nobody."""

    def write(self, event: str, answer: HookAnswer) -> str:
        if event == "tool":
            return _json({"question" if answer.is_a_question else "reason": answer.text})
        return _with_notice_to_pass_on(answer) if event in _GIVING_CONTEXT else answer.text

    def stage(self, call: HookCall) -> "Stage":
        """Return "offered" for a first draft, since OpenClaw may not send one back when it is asked to."""
        return "redraft" if call.again else "offered"

    def _call(self, event: str, agent: str, fields: Fields) -> HookCall | None:
        call = super()._call(event, str(fields.get("agent") or agent), fields)
        return call and call._replace(slack_id=str(fields.get("slack_id", "")), unchecked=bool(fields.get("unchecked")))

    def _checkout(self, folders: list[str], within: str) -> Checkout | None:
        """Its agent serves every project from one workspace, unless it was connected for one folder."""
        return checkout_at(within, within) if within else None

    def _can_ask(self, fields: Fields) -> bool:
        return bool(fields.get("can_ask"))

    def _reply(self, fields: Fields) -> str:
        reply = super()._reply(fields)
        return "" if re.fullmatch(self._SILENCE, reply, re.DOTALL) else reply

    def _is_typed(self, event: str, fields: Fields) -> bool:
        """Return what the plugin says, since a heartbeat or a job also starts a turn. It sent `hear` only if typed."""
        return event == "hear" or bool(fields.get("typed"))


CLIENTS: dict[str, Adapter] = {each.name: each for each in (ClaudeCode(), Codex(), Cursor(), OpenClaw())}


def _printable(text: str) -> str:
    """Replace each lone surrogate, which JSON allows and UTF-8 does not."""
    return text.encode(errors="replace").decode()


def unwrapped(prompt: str) -> str:
    """Return a prompt in printable form, and without what an editor or a bridge put before it."""
    prompt = _printable(prompt)
    for wrapper in _WRAPPERS if prompt.lstrip().startswith(("<", "#")) else ():
        prompt = re.sub(wrapper, "", prompt, count=1, flags=re.DOTALL | re.MULTILINE)
    return prompt.strip()


def _notice(answer: HookAnswer) -> str:
    """Word what the person is to be told: the receipt, and the first problem."""
    parts = [answer.receipt] if answer.receipt else []
    if answer.problems and answer.language:
        from bot.locales import explain, wording

        parts.append(explain(wording(answer.language), answer.problems[0]))
    return f"Anotado: {' '.join(parts)}" if parts else ""


def _with_notice_to_pass_on(answer: HookAnswer) -> str:
    """Add the notice to the model's text, for a client that shows a person nothing that a hook says."""
    if not (notice := _notice(answer)):
        return answer.text
    from bot.locales import wording

    return f"{answer.text}\n\n{wording(answer.language or 'en')('hook.tell', notice=notice)}".strip()


def _json(fields: dict[str, object]) -> str:
    """Write the fields that are not empty as JSON, or nothing if all are."""
    given = {name: value for name, value in fields.items() if value}
    return json.dumps(given, ensure_ascii=False) if given else ""
