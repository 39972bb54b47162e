"""What people do to the app itself: commands, shortcuts, buttons, menus, forms and its Home tab."""

import copy
from collections.abc import Callable, Mapping

from bot.sandbox.cast import APP, GENERAL, OWNER, TEAM, dm
from bot.sandbox.controls import Answer, Control, element_state, form_state
from bot.sandbox.socket_mode import Envelope
from bot.sandbox.wire import Impossible, Json, Refusal
from bot.sandbox.workspace import as_served
from bot.sandbox.world import World


class Interactions:
    """People's actions on the app. Anyone may use any control, even one never shown to them: the app must check."""

    world: World

    def command(self, name: str, text: str = "", user: str = OWNER, channel: str = GENERAL) -> Envelope:
        world = self.world
        if name not in world.grants.commands:
            raise Impossible(f"The manifest has no command {name}")
        with world.lock:
            key = world.responses.issue(channel, user)
            payload = {
                "command": name,
                "text": text,
                "team_id": TEAM,
                "team_domain": "sandbox",
                "api_app_id": APP,
                "is_enterprise_install": "false",
                "channel_id": channel,
                "channel_name": self._channel(channel)["name"],
                "user_id": user,
                "user_name": world.workspace.users[user].name,
                "response_url": self._response_url(key),
                "trigger_id": world.views.issue_trigger(user),
            }

            def show(reply: Json) -> None:
                if reply.get("text") or reply.get("blocks"):
                    world.responses.answer(key, reply)

            return world.sockets.send(Envelope("slash_commands", payload, on_reply=self._checked(name, show)))

    def shortcut(self, callback_id: str, message: Json, user: str = OWNER) -> Envelope:
        world = self.world
        if callback_id not in world.grants.shortcuts:
            raise Impossible(f"The manifest has no shortcut {callback_id}")
        with world.lock:
            fields = {
                "callback_id": callback_id,
                "action_ts": world.workspace.next_ts(),
                "channel": self._channel(message["channel"]),
                "message": as_served(world.workspace.find(message["channel"], message["ts"]) or message),
                "message_ts": message["ts"],
                "response_url": self._response_url(world.responses.issue(message["channel"], user)),
            }
            return self._interact("message_action", user, fields)

    def click(self, button: Control, user: str = OWNER) -> Envelope:
        shown: Json = {key: button.element[key] for key in ("type", "text", "value", "style") if key in button.element}
        return self._act(button, shown, user)

    def choose(self, select: Control, value: Answer, user: str = OWNER) -> Envelope:
        """Pick an option of a menu, or give a text input its text and press Enter."""
        return self._act(select, element_state(select.element, value), user)

    def submit(self, view: Json, answers: Mapping[str, Answer] | None = None, user: str = OWNER) -> Envelope:
        """Submit a form. `answers` maps an input's block_id to its text or its option's value."""
        fields = {"view": _as_sent(view) | {"state": form_state(view, answers or {})}, "response_urls": []}
        answer = self._checked("view_submission", lambda reply: self.world.views.answer_submission(view["id"], reply))
        return self._interact("view_submission", user, fields, answer)

    def cancel(self, view: Json) -> None:
        with self.world.lock:
            modal = self.world.views.modals.pop(view["id"], None)
            if modal and modal.view.get("notify_on_close"):
                self._interact("view_closed", modal.user, {"view": modal.view, "is_cleared": False})

    def open_home(self, user: str = OWNER, tab: str = "home") -> None:
        """Open the app's Home tab, or with tab="messages" its DM, which sends the same event."""
        with self.world.lock:
            view = self.world.views.homes.get(user) if tab == "home" else None
            event = {"type": "app_home_opened", "user": user, "channel": dm(user), "tab": tab}
            self.world.events.publish(event | ({"view": view} if view else {}))

    def _act(self, control: Control, state: Json, user: str) -> Envelope:
        with self.world.lock:
            identity = {"action_id": control.element["action_id"], "block_id": control.block_id}
            fields: Json = {"actions": [identity | state | {"action_ts": self.world.workspace.next_ts()}]}
            if control.message:
                fields |= self._message_origin(control.message, user)
            elif control.view:
                values = {control.block_id: {identity["action_id"]: state}} if state["type"] != "button" else {}
                fields["container"] = {"type": "view", "view_id": control.view["id"]}
                fields["view"] = _as_sent(control.view) | {"state": {"values": values}}
            return self._interact("block_actions", user, fields)

    def _message_origin(self, message: Json, user: str) -> Json:
        channel, ephemeral = message["channel"], "only_for" in message
        container = {"type": "message", "message_ts": message["ts"], "channel_id": channel, "is_ephemeral": ephemeral}
        if "thread_ts" in message:
            container["thread_ts"] = message["thread_ts"]
        return {
            "container": container,
            "channel": self._channel(channel),
            "response_url": self._response_url(self.world.responses.issue(channel, user, message["ts"])),
            "state": {"values": {}},
            # Slack keeps no copy of an ephemeral message, so a click on one cannot include it.
            **({} if ephemeral else {"message": as_served(message)}),
        }

    def _interact(self, kind: str, user: str, fields: Json, on_reply: Callable[[Json], None] | None = None) -> Envelope:
        world = self.world
        if not world.grants.interactive:
            raise Impossible("The manifest does not enable interactivity")
        person = world.workspace.users[user]
        with world.lock:
            payload = {
                "type": kind,
                "api_app_id": APP,
                "team": {"id": TEAM, "domain": "sandbox"},
                "is_enterprise_install": False,
                "user": {"id": user, "username": person.name, "name": person.name, "team_id": person.team},
                "trigger_id": world.views.issue_trigger(user),
            }
            return world.sockets.send(Envelope("interactive", payload | fields, on_reply=on_reply))

    def _checked(self, source: str, apply: Callable[[Json], None]) -> Callable[[Json], None]:
        """Wrap the handler of an acknowledgement's payload, so that a refusal is recorded as a violation.

        An acknowledgement gets no response, so there is no other way to report it.
        """

        def on_reply(reply: Json) -> None:
            try:
                apply(reply)
            except Refusal as refusal:
                self.world.violations.append(f"ack of {source}: {refusal}")

        return on_reply

    def _channel(self, channel_id: str) -> Json:
        channel = self.world.workspace.channels.get(channel_id)
        if channel is None or channel.type == "im":
            return {"id": channel_id, "name": "directmessage"}
        return {"id": channel_id, "name": "privategroup" if channel.type == "group" else channel.name}

    def _response_url(self, key: str) -> str:
        return f"http://{self.world.address}/respond/{key}"


def _as_sent(view: Json) -> Json:
    return {key: copy.deepcopy(value) for key, value in view.items() if key not in ("only_for", "errors")}
