"""The hooks' one error boundary. Whatever happens, it ends soon and with status 0: any other may block the prompt.

Nothing heavy is imported until what was prepared for the hooks proves to be of no use.
"""

import os
import sys
import time
from _thread import start_new_thread  # as in `threading`, which a prompt would wait for
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import NoReturn

from bot.hooks import giving
from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import SECONDS, HookAnswer, HookCall, HookOptions
from memory.agents.delivery import Prepared, Session, Stale
from memory.errors import AnotadoError
from memory.language.data import LOADED
from memory.storage.hook_marks import HookMarks
from memory.storage.repositories import Repositories

_WAIT_FOR_A_WRITER_SECONDS = 1.5
_WAIT_FOR_ANOTHER_PART_SECONDS = 15
_USAGE = f"""usage: python -m bot.hooks {"|".join(SECONDS)} --client {"|".join(CLIENTS)} (--vault DIR | --url URL)
It reads the client's JSON on standard input. `anotado connect` gives the other options.
"""


def run(given: dict[str, str], payload: bytes | None) -> NoReturn:
    """Run the hook that the command line names. `payload` is its input, if that has been read already."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    if (options := _options(given)) is None:
        sys.stderr.write(_USAGE)
        os._exit(0)
    start_new_thread(_give_up_in_time, (options,))
    try:
        answer = _run(options, sys.stdin.buffer.read() if payload is None else payload)
    except Exception as error:
        crash = AnotadoError("hook_crash", type=type(error).__name__)
        answer = HookAnswer(problems=[error if isinstance(error, AnotadoError) else crash])
    _finish(options, answer)


def _options(given: dict[str, str]) -> HookOptions | None:
    with suppress(TypeError):
        options = HookOptions(**given)
        if options.event in SECONDS and options.client in CLIENTS and bool(options.vault) != bool(options.url):
            return options
    return None


def _run(options: HookOptions, payload: bytes) -> HookAnswer:
    prepared = Prepared(os.path.join(options.vault, options.state))
    if options.event == "prompt" and options.vault:
        with suppress(Stale), prepared.snapshot() as snapshot:
            LOADED.update(snapshot.header.word_lists)
    if (call := CLIENTS[options.client].read(options, payload)) is None:
        return HookAnswer()
    if options.url and not options.detach:
        from bot.hooks.remote import ask

        return ask(options.url, call, SECONDS[call.event] / 2)
    session = call.session_in(Repositories(options.vault, prepared.state).add(call.checkout) if options.vault else "")
    if options.detach:
        if options.vault:  # now, since the session may start again before the other process does
            giving.end(prepared.state, call, session)
        _detach([word for word in sys.orig_argv[1:] if word != "--detach"], payload)
        return HookAnswer()
    answer = _without_the_vault(prepared, call, session) or _from_the_vault(options, prepared, call, session)
    if call.event in ("start", "prompt"):
        HookMarks(prepared.state).note_load(call.client, options.agent)
    if answer.receipt:
        where = ["--vault", options.vault, "--state", options.state]
        _detach(["-P", "-m", "bot.hooks", "follow", "--client", call.client, *where], b"")
    return answer


def _without_the_vault(prepared: Prepared, call: HookCall, session: Session) -> HookAnswer | None:
    """Answer from what was prepared. Return None if the vault itself must be opened."""
    client = CLIENTS[call.client]
    if call.event == "stop":
        return None if HookMarks(prepared.state).slips_left(call.session) else HookAnswer()
    with suppress(Stale):
        if call.tool:
            from bot.hooks import acting

            return acting.answer(prepared, call, session)
        if call.event == "reply":
            from memory.agents.slips import check_with_snapshot

            with prepared.snapshot() as snapshot:
                listener, stage = snapshot.listener(call.agent, session.repository, call.person), client.stage(call)
                verdict = check_with_snapshot(snapshot, prepared.state, call.prompt, listener, stage, call.session)
            return HookAnswer(verdict.text if client.sends_back(call) else "", verdict.problems, language=None)
        if call.event in giving.EVENTS and not (call.unchecked or call.request()):
            given = giving.rules(prepared, call, session)
            return HookAnswer(given.text, given.problems, language=None)
    return None


def _from_the_vault(options: HookOptions, prepared: Prepared, call: HookCall, session: Session) -> HookAnswer:
    with _one_part_at_a_time(prepared.state, call):
        if call.parts > 1 and (answer := _without_the_vault(prepared, call, session)):
            return answer
        from pathlib import Path

        from bot.hooks import events
        from memory.workspace import open_for_agents

        workspace = open_for_agents(Path(options.vault).resolve(), os.environ, state=options.state)
        if call.event not in ("follow", "end"):
            workspace.wait_at_most(_WAIT_FOR_A_WRITER_SECONDS)
        return events.answer(workspace, call, is_remote=False)


@contextmanager
def _one_part_at_a_time(state: str, call: HookCall) -> Iterator[None]:
    """Let one of a start's hooks prepare the opening while the others wait for it, since all run at once."""
    with ExitStack() as stack:
        if call.parts > 1 and os.path.isdir(state):
            from filelock import FileLock

            with suppress(OSError):
                stack.enter_context(FileLock(os.path.join(state, "opening.lock"), _WAIT_FOR_ANOTHER_PART_SECONDS))
        yield


def _detach(arguments: list[str], payload: bytes) -> None:
    """Start a Python that outlives the client, which may stop its hooks when it exits."""
    from subprocess import DEVNULL, PIPE, Popen

    worker = Popen([sys.executable, *arguments], stdin=PIPE, stdout=DEVNULL, stderr=DEVNULL, start_new_session=True)
    assert worker.stdin
    with worker.stdin:
        worker.stdin.write(payload)


def _give_up_in_time(options: HookOptions) -> NoReturn:
    time.sleep(SECONDS[options.event])
    _finish(options, HookAnswer(problems=[AnotadoError("hook_slow", seconds=SECONDS[options.event])]))


def _finish(options: HookOptions, answer: HookAnswer) -> NoReturn:
    """Note the first problem for `health`, print the answer, and end the process at once with status 0."""
    try:
        if answer.problems and options.vault:
            HookMarks(os.path.join(options.vault, options.state)).note_failure(options.client, answer.problems[0])
        told = answer if options.part.partition("/")[0] in ("", "1") else answer._replace(language=None)
        sys.stdout.buffer.write(CLIENTS[options.client].write(options.event, told).encode(errors="replace"))
        sys.stdout.flush()
    finally:
        os._exit(0)
