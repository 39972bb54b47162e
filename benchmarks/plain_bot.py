"""The yardstick: the same capture, written as the Bolt and TinyDB quick starts would have it."""

import os
import threading
from pathlib import Path

from slack_bolt import Ack, App, Respond
from slack_bolt.adapter.socket_mode import SocketModeHandler
from slack_sdk import WebClient
from tinydb import TinyDB

FILE = "plain.json"


def main() -> None:
    app = App(client=WebClient(os.environ["SLACK_BOT_TOKEN"], os.environ["SLACK_API_URL"]))
    database = TinyDB(Path(FILE))
    # Without a lock, Bolt's threads would corrupt the file, and there would be nothing to compare.
    lock = threading.Lock()

    @app.command("/memory")
    def keep(ack: Ack, respond: Respond, command: dict[str, str]) -> None:
        ack()
        with lock:
            database.insert({"reason": command["text"], "user": command["user_id"]})
        respond(f"Saved: {command['text']}")

    SocketModeHandler(app, os.environ["SLACK_APP_TOKEN"]).connect()  # type: ignore[no-untyped-call]
    threading.Event().wait()


if __name__ == "__main__":
    main()
