"""Which changes in the workspace the app hears about, and in what shape."""

import secrets

from bot.sandbox.cast import APP, BOT, TEAM, Channel
from bot.sandbox.faults import Faults
from bot.sandbox.grants import FAMILIES, Grants
from bot.sandbox.socket_mode import Envelope, SocketModeServer
from bot.sandbox.wire import Json
from bot.sandbox.workspace import SlackWorkspace, as_served


class Events:
    def __init__(self, workspace: SlackWorkspace, grants: Grants, sockets: SocketModeServer, faults: Faults) -> None:
        self._workspace = workspace
        self._grants = grants
        self._sockets = sockets
        self._faults = faults

    def send(self, event: Json) -> Envelope:
        """Deliver an event as it is, whatever the app subscribes to."""
        channel = self._channel_of(event)
        now = self._workspace.next_ts()
        payload = {
            "type": "event_callback",
            "team_id": TEAM,
            "api_app_id": APP,
            "event": {"event_ts": event.get("ts", now), **event},
            "event_id": f"Ev{secrets.token_hex(6).upper()}",
            "event_time": int(float(now)),
            "authorizations": [{"team_id": TEAM, "user_id": BOT, "is_bot": True, "is_enterprise_install": False}],
            "is_ext_shared_channel": bool(channel and channel.is_shared),
        }
        return self._sockets.send(Envelope("events_api", payload))

    def publish(self, event: Json) -> None:
        """Deliver an event if the app subscribes to it and is in the conversation where it happened."""
        channel = self._channel_of(event)
        if not channel or not channel.has_bot:
            return
        subscription = event["type"]
        if subscription == "message":
            subscription = f"message.{FAMILIES[channel.type]}"
            event = event | {"channel_type": channel.type}
        elif subscription == "app_mention" and channel.type == "im":
            return
        if subscription in self._grants.events:
            self.send(event)

    def posted(self, message: Json) -> None:
        events = [message]
        if f"<@{BOT}>" in message.get("text", "") and message.get("user") != BOT:
            events.append(message | {"type": "app_mention"})
        for event in reversed(events) if self._faults.mention_first else events:
            self.publish(event)

    def changed(self, message: Json, before: Json) -> None:
        self._hidden("message_changed", before, message=as_served(message))

    def deleted(self, message: Json) -> None:
        self._hidden("message_deleted", message, deleted_ts=message["ts"])

    def _hidden(self, subtype: str, before: Json, **fields: object) -> None:
        event = {"type": "message", "subtype": subtype, "hidden": True, "channel": before["channel"]}
        self.publish(event | {"ts": self._workspace.next_ts(), "previous_message": as_served(before), **fields})

    def _channel_of(self, event: Json) -> Channel | None:
        return self._workspace.channels.get(str(event.get("channel") or event.get("item", {}).get("channel")))
