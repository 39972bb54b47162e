"""The demo: a throwaway vault, the sandbox with its page, and the real bot connected to it."""

import contextlib
import errno
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from bot.sandbox.bot_process import BotProcess
from bot.sandbox.page.routes import DemoPage
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Json
from bot.signals import stop_handler
from memory.errors import AnotadoError

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP")


def run_demo(manifest: Json, *, port: int, language: str, on_ready: Callable[[str], None]) -> None:
    """Serve until asked to stop, then clean up. `on_ready` gets the page's URL once the bot is connected."""
    with contextlib.ExitStack() as cleanup:
        stop = cleanup.enter_context(_stop_requests())
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="anotado-demo-")))
        slack = Sandbox(manifest, port)
        bot = BotProcess(folder, slack.environment)
        page = DemoPage(slack, bot, language)
        try:
            slack.start(page.routes())
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            raise AnotadoError("port_in_use", port=port) from error
        cleanup.callback(slack.stop)
        cleanup.callback(bot.stop)
        try:
            bot.start(language)
            while not slack.connections:
                if stop.wait(0.05):
                    return
                bot.check()
            page.open()
            on_ready(slack.url)
            while not stop.wait(0.25):
                bot.check()
        except AnotadoError:
            if not stop.is_set():  # Ctrl-C reaches the bot too, and then its exit is no failure
                raise


@contextlib.contextmanager
def _stop_requests() -> Iterator[threading.Event]:
    stop = threading.Event()
    signals = [getattr(signal, name) for name in _STOP_SIGNALS if hasattr(signal, name)]
    previous = {number: signal.signal(number, stop_handler(stop)) for number in signals}
    try:
        yield stop
    finally:
        for number, handler in previous.items():
            signal.signal(number, handler)
