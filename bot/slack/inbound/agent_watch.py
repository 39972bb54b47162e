"""Checking what agents post. It posts nothing, and skips the inbox so that their words never reach the disk."""

import logging
from concurrent.futures import ThreadPoolExecutor

from bot.logs import log
from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Gateway, Json
from bot.slack.api.markup import readable, reply_text
from bot.slack.api.quoting import is_streaming
from memory.workspace import Workspace

_REPLIES = (None, "bot_message", "thread_broadcast", "file_share")


class AgentWatch:
    def __init__(self, workspace: Workspace, gateway: Gateway, directory: Directory) -> None:
        self._checks = workspace.checks
        self._scopes = workspace.scopes
        self._gateway = gateway
        self._directory = directory
        self._thread = ThreadPoolExecutor(1, "agent_watch")  # one, so that a message's last edit is checked last

    def message(self, event: Json) -> None:
        """Have an agent's new, edited or deleted reply checked in the background.

        Many agents post a placeholder and then edit it, so each edit's result replaces what was counted before.
        """
        is_deleted = event.get("subtype") == "message_deleted" or event.get("message", {}).get("subtype") == "tombstone"
        message = (event.get("previous_message") or {}) if is_deleted else event.get("message") or event
        may_be_an_agents = message.get("bot_id") or message.get("user") in self._directory.known_agents()
        is_a_reply = message.get("subtype") in _REPLIES and not is_streaming(message)
        if may_be_an_agents and is_a_reply and not self._directory.is_ours(message):
            self._thread.submit(self._check, event["channel"], message, is_deleted)

    def close(self) -> None:
        self._thread.shutdown(cancel_futures=True)

    def _check(self, channel: str, message: Json, is_deleted: bool) -> None:
        try:
            if self._checks.are_any() and self._directory.is_agents(message):
                ts, thread = message["ts"], message.get("thread_ts", "")
                link = self._gateway.identity.link(channel, ts, "" if thread == ts else thread)
                # One that the settings do not name is held only to the rules that are everybody's.
                agent = self._directory.agent_behind(message) or message.get("bot_id", "")
                words = "" if is_deleted else readable(reply_text(message))
                listener = self._scopes.listener(agent, self._directory.project_of(channel))
                self._checks.of_message(f"{channel}:{ts}", words, listener, float(ts), link)
        except Exception as error:
            log("not_checked", logging.WARNING, error=error)
