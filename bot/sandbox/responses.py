"""Response URLs: how an app answers a command or a click, even in a conversation that it is not in."""

import secrets
from dataclasses import dataclass

from bot.sandbox.cast import BOT
from bot.sandbox.messages import Messages, app_content
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.workspace import SlackWorkspace, TimestampClock

USES = 5
LIFETIME_SECONDS = 30 * 60


@dataclass
class _Address:
    channel: str
    user: str
    issued_at: float
    original_ts: str | None
    from_click: bool
    uses: int = 0


class Responses:
    def __init__(self, workspace: SlackWorkspace, messages: Messages, clock: TimestampClock) -> None:
        self._workspace = workspace
        self._messages = messages
        self._clock = clock
        self._addresses: dict[str, _Address] = {}

    def issue(self, channel: str, user: str, clicked_ts: str | None = None) -> str:
        key = secrets.token_hex(16)
        self._addresses[key] = _Address(channel, user, self._clock.now(), clicked_ts, from_click=bool(clicked_ts))
        return key

    def use(self, key: str, body: Json) -> None:
        address = self._addresses.get(key)
        if address is None:
            raise Refusal("invalid_token")
        if self._clock.now() - address.issued_at > LIFETIME_SECONDS:
            raise Refusal("expired_url")
        if address.uses >= USES:
            raise Violation("used_url")
        self.answer(key, body)
        address.uses += 1

    def answer(self, key: str, body: Json) -> None:
        """Show an answer. One that travels in an acknowledgement comes straight here, and costs no use."""
        address = self._addresses[key]
        original = self._workspace.find(address.channel, address.original_ts, ephemeral=True)
        if body.get("delete_original"):
            if original:
                self._messages.delete(original)
            return
        content = app_content(body)
        # After a click, Slack overwrites the clicked message unless it is told not to.
        if original and body.get("replace_original", address.from_click):
            self._messages.change(original, {"blocks": None, "attachments": None} | content)
            return
        only_for = None if body.get("response_type") == "in_channel" else address.user
        placement = {"only_for": only_for, "thread_ts": body.get("thread_ts")}
        message = self._messages.post(address.channel, BOT, content | placement)
        if not address.from_click:
            address.original_ts = message["ts"]
