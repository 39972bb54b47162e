"""The hooks' one error boundary. Whatever happens, it ends soon and with status 0: any other may block the prompt.

Nothing heavy is imported until the index of rules proves to be of no use.
"""

import argparse
import gc
import os
import sys
import threading
from pathlib import Path
from typing import NoReturn

from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import SECONDS, HookAnswer, HookCall
from memory.errors import AnotadoError
from memory.storage.hook_marks import HookMarks

_WAIT_FOR_A_WRITER_SECONDS = 1.5


def main() -> NoReturn:
    gc.disable()
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    try:
        options = _parser().parse_args()
    except SystemExit:
        sys.stdout.flush()
        os._exit(0)
    too_slow = HookAnswer(problems=[AnotadoError("hook_slow", seconds=SECONDS[options.event])])
    threading.Timer(SECONDS[options.event], _finish, [options, too_slow]).start()
    try:
        answer = _run(options, sys.stdin.buffer.read())
    except Exception as error:
        crash = AnotadoError("hook_crash", type=type(error).__name__)
        answer = HookAnswer(problems=[error if isinstance(error, AnotadoError) else crash])
    _finish(options, answer)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m bot.hooks", description="Reads the client's JSON on standard input.")
    parser.add_argument("event", choices=SECONDS)
    parser.add_argument("--client", choices=CLIENTS, required=True)
    parser.add_argument("--agent", default="")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--vault", type=Path)
    where.add_argument("--url", help="of `anotado mcp --http`")
    parser.add_argument("--state", default=".anotado", help="the vault's setting paths.state")
    parser.add_argument("--within", type=Path, help="do nothing while the client works in another folder")
    parser.add_argument("--detach", action="store_true", help="leave the work to a process of its own")
    return parser


def _run(options: argparse.Namespace, payload: bytes) -> HookAnswer:
    call = CLIENTS[options.client].read(options.event, options.agent, payload, options.within)
    if call is None:
        return HookAnswer()
    if options.detach:
        _detach([word for word in sys.orig_argv[1:] if word != "--detach"], payload)
        return HookAnswer()
    if options.url:
        from bot.hooks.remote import ask

        return ask(options.url, call, SECONDS[call.event] / 2)
    state = options.vault / options.state
    answer = _from_the_index(state, call) or _from_the_vault(options.vault, options.state, call)
    if call.event in ("start", "prompt"):
        HookMarks(state).note_load(call.client, options.agent)
    if answer.receipt:
        where = ["--vault", str(options.vault), "--state", options.state]
        _detach(["-P", "-m", "bot.hooks", "follow", "--client", call.client, *where], b"")
    return answer


def _from_the_index(state: Path, call: HookCall) -> HookAnswer | None:
    """Answer from the index of rules alone. Return None if the vault itself must be opened."""
    client = CLIENTS[call.client]
    if call.event == "stop":
        return None if HookMarks(state).slips_left(call.session) else HookAnswer()
    if call.event == "reply":
        from memory.agents.slips import check_with_index

        verdict = check_with_index(state, call.prompt, call.agent, client.stage(call), call.session)
        return verdict and HookAnswer(verdict.text if client.sends_back(call) else "", verdict.problems, language=None)
    if call.event == "prompt" and not call.request():
        from memory.agents.task_rules import from_a_fresh_index

        recalled = from_a_fresh_index(state, call.prompt, call.agent, client.room_for_limits)
        return recalled and HookAnswer(recalled.text, recalled.problems, language=None)
    return None


def _from_the_vault(root: Path, state: str, call: HookCall) -> HookAnswer:
    from bot.hooks.events import answer
    from memory.workspace import open_for_agents

    workspace = open_for_agents(root.resolve(), os.environ, state=state)
    if call.event not in ("follow", "end"):
        workspace.wait_at_most(_WAIT_FOR_A_WRITER_SECONDS)
    return answer(workspace, call, is_remote=False)


def _detach(arguments: list[str], payload: bytes) -> None:
    """Start a Python that outlives the client, which may stop its hooks when it exits."""
    from subprocess import DEVNULL, PIPE, Popen

    worker = Popen([sys.executable, *arguments], stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    assert worker.stdin
    with worker.stdin:
        worker.stdin.write(payload)


def _finish(options: argparse.Namespace, answer: HookAnswer) -> NoReturn:
    """Note the first problem for `health`, print the answer, and end the process at once with status 0."""
    try:
        if answer.problems and options.vault:
            HookMarks(options.vault / options.state).note_failure(options.client, answer.problems[0])
        sys.stdout.buffer.write(CLIENTS[options.client].write(options.event, answer).encode(errors="replace"))
        sys.stdout.flush()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
