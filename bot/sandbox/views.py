"""Modals and Home tabs, and the short-lived triggers that let an app open a modal."""

import secrets
from dataclasses import dataclass, field

from bot.sandbox.cast import APP, TEAM
from bot.sandbox.limits import check_view
from bot.sandbox.markup import store_blocks
from bot.sandbox.wire import Json, Refusal, Violation
from bot.sandbox.workspace import TimestampClock

TRIGGER_SECONDS = 3
MAX_STACK = 3


@dataclass
class _Trigger:
    user: str
    issued_at: float
    used: bool = False


@dataclass
class Modal:
    user: str
    view: Json
    errors: dict[str, str] = field(default_factory=dict)


class Views:
    def __init__(self, clock: TimestampClock) -> None:
        self.modals: dict[str, Modal] = {}
        self.homes: dict[str, Json] = {}
        self._clock = clock
        self._triggers: dict[str, _Trigger] = {}

    def issue_trigger(self, user: str) -> str:
        trigger_id = f"{int(self._clock.now())}.{secrets.token_hex(12)}"
        self._triggers[trigger_id] = _Trigger(user, self._clock.now())
        return trigger_id

    def open(self, trigger_id: str, view: Json) -> Json:
        trigger = self._triggers.get(trigger_id)
        if trigger is None:
            raise Violation("invalid_trigger_id")
        if trigger.used:
            raise Violation("exchanged_trigger_id")
        if self._clock.now() - trigger.issued_at > TRIGGER_SECONDS:
            raise Refusal("expired_trigger_id")
        opened = _stored(view, "modal")
        trigger.used = True
        self.modals[opened["id"]] = Modal(trigger.user, opened)
        return opened

    def update(self, view_id: str, view: Json, expected_hash: str | None = None) -> Json:
        modal = self.modals.get(view_id)
        if modal is None:
            raise Refusal("not_found")
        _check_hash(modal.view, expected_hash)
        modal.view = _stored(view, "modal") | {"id": view_id, "root_view_id": modal.view["root_view_id"]}
        modal.errors = {}
        return modal.view

    def publish(self, user: str, view: Json, expected_hash: str | None = None) -> Json:
        if user in self.homes:
            _check_hash(self.homes[user], expected_hash)
        self.homes[user] = _stored(view, "home")
        return self.homes[user]

    def answer_submission(self, view_id: str, reply: Json) -> None:
        """Do what the acknowledgement of a submitted form asks for."""
        if not (modal := self.modals.get(view_id)):
            return
        root = modal.view["root_view_id"]
        stack = [key for key, other in self.modals.items() if other.view["root_view_id"] == root]
        match reply.get("response_action"):
            case "errors":
                inputs = {block["block_id"] for block in modal.view["blocks"] if block["type"] == "input"}
                if not reply.get("errors") or not inputs.issuperset(reply["errors"]):
                    raise Violation("invalid_arguments", "errors must name input blocks of the view")
                modal.errors = reply["errors"]
            case "update":
                self.update(view_id, reply.get("view", {}))
            case "push":
                if len(stack) >= MAX_STACK:
                    raise Violation("push_limit_reached")
                pushed = _stored(reply.get("view", {}), "modal") | {"root_view_id": root}
                self.modals[pushed["id"]] = Modal(modal.user, pushed)
            case "clear":
                for key in stack:
                    del self.modals[key]
            case _:
                del self.modals[view_id]


def _check_hash(current: Json, expected_hash: str | None) -> None:
    if expected_hash and expected_hash != current["hash"]:
        raise Refusal("hash_conflict")


def _stored(view: Json, view_type: str) -> Json:
    check_view(view, view_type)
    store_blocks(view["blocks"])
    view_id = f"V{secrets.token_hex(5).upper()}"
    identity = {"id": view_id, "root_view_id": view_id, "hash": secrets.token_hex(8), "team_id": TEAM, "app_id": APP}
    return {"callback_id": "", "private_metadata": "", **view, **identity, "state": {"values": {}}}
