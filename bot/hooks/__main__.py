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

from bot.hooks.calls import EVENTS, ROOM, SECONDS, Answer, Call, as_output, read_call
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
    too_slow = Answer(problems=[AnotadoError("hook_slow", seconds=SECONDS[options.event])])
    threading.Timer(SECONDS[options.event], _finish, [options, too_slow]).start()
    try:
        answer = _run(options, sys.stdin.buffer.read())
    except Exception as error:
        crash = AnotadoError("hook_crash", type=type(error).__name__)
        answer = Answer(problems=[error if isinstance(error, AnotadoError) else crash])
    _finish(options, answer)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m bot.hooks", description="Reads the client's JSON on standard input.")
    parser.add_argument("event", choices=EVENTS)
    parser.add_argument("--client", choices=ROOM, required=True)
    parser.add_argument("--agent", default="")
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--vault", type=Path)
    where.add_argument("--url", help="of `anotado mcp --http`")
    parser.add_argument("--state", default=".anotado", help="the vault's setting paths.state")
    parser.add_argument("--within", type=Path, help="do nothing while the client works in another folder")
    parser.add_argument("--detach", action="store_true", help="leave the work to a process of its own")
    return parser


def _run(options: argparse.Namespace, payload: bytes) -> Answer:
    call = read_call(options.event, options.client, options.agent, payload, options.within)
    if call is None:
        return Answer()
    if options.detach:
        _detach(payload)
        return Answer()
    if options.url:
        from bot.hooks.remote import ask

        return ask(options.url, call, SECONDS[call.event] / 2)
    answer = _from_the_index(options.vault / options.state, call) or _from_the_vault(options.vault, call)
    if call.event in ("start", "prompt"):
        HookMarks(options.vault / options.state).note_load(call.client, call.agent)
    return answer


def _from_the_index(state: Path, call: Call) -> Answer | None:
    if call.event == "reply":
        from memory.services.agents.slips import against_a_fresh_index

        verdict = against_a_fresh_index(state, call.prompt, call.agent, call.stage)
        return verdict and Answer(verdict.text if call.stage == "draft" else "", verdict.problems, language=None)

    from memory.services.agents.task_rules import from_a_fresh_index

    recalled = from_a_fresh_index(state, call.prompt, call.agent) if call.event == "prompt" else None
    return Answer(recalled.text, recalled.problems, language=None) if recalled else None


def _from_the_vault(given: Path, call: Call) -> Answer:
    from bot.hooks.events import answer
    from memory.settings import find_vault, load_settings, read_environment
    from memory.workspace import Workspace

    root = find_vault(given, {}, Path.cwd())
    environment = read_environment(os.environ, root)
    workspace = Workspace(root, load_settings(root, environment), environment=environment)
    if call.event != "end":
        workspace.wait_at_most(_WAIT_FOR_A_WRITER_SECONDS)
    return answer(workspace, call)


def _detach(payload: bytes) -> None:
    """A client may stop its hooks when it exits. The prompt goes by a pipe, and so never to the disk."""
    from subprocess import DEVNULL, PIPE, Popen

    command = [sys.executable, *(word for word in sys.orig_argv[1:] if word != "--detach")]
    worker = Popen(command, stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    assert worker.stdin
    with worker.stdin:
        worker.stdin.write(payload)


def _finish(options: argparse.Namespace, answer: Answer) -> NoReturn:
    try:
        warning = ""
        if answer.problems and options.vault:
            HookMarks(options.vault / options.state).note_failure(options.client, answer.problems[0])
        if answer.problems and answer.language:
            from bot.locales import explain, wording

            warning = f"Anotado: {explain(wording(answer.language), answer.problems[0])}"
        sys.stdout.buffer.write(as_output(options.event, options.client, answer.text, warning).encode(errors="replace"))
        sys.stdout.flush()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
