"""What these tests share: the bot as a process that can be killed, and ways to look at what Slack received."""

import json
import os

from bot.locales import wording
from tests import forked
from tests.support import Running, shown, until


class Process(Running):
    """`anotado run` as a process of its own, with its log in a file."""

    def __init__(self, site, slack):
        super().__init__(site, slack)
        self.process = None
        self._log = site.root.parent / "bot.log"

    def start(self):
        until(lambda: not self.slack.connections)
        starts = self.events().count("started")
        environment = self.site.environment(**self.slack.environment())
        self.process = forked.start(["run"], self.site.root.parent, environment, os.devnull, self._log, self._log)
        until(lambda: self.slack.connections and self.events().count("started") > starts, 60)
        return self

    def stop(self):
        if self.process:
            self.process.kill()
            self.process.join()

    def log(self):
        return self._log.read_text() if self._log.exists() else ""

    def events(self):
        return [json.loads(line)["event"] for line in self.log().split("\n")[:-1]]


def counted(site, *kinds):
    return [(entry.text, entry.count) for entry in site.entries(*kinds)]


def proposed(site):
    return [proposal.change.text for proposal in site.workspace.vault.proposals.pending()]


def holding(slack, text, channel=None):
    """The bot's messages that show `text`."""
    return [message for message in slack.said(channel) if text in shown(message)]


def digests(slack):
    return [m for m in slack.said() if m.get("metadata", {}).get("event_type") == "anotado_digest"]


def calls(slack, method):
    return [arguments for name, arguments in list(slack.calls) if name == method]


def drain(bot):
    """Wait until nothing is queued, not even for a later try."""
    vault = bot.site.workspace.vault
    until(lambda: bot.settle() or not (vault.inbox.waiting_keys() or vault.outbox.waiting_keys()))


def words(key, **values):
    """As a vault in the default language has it."""
    return wording("pt")(key, **values)
