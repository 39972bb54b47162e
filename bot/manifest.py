"""The Slack app's manifest. `manifest.yml` is this with its defaults, and a test keeps the two equal."""

import re
from typing import Any
from urllib.parse import quote, urlsplit

import yaml

from memory.errors import SettingsError
from memory.language.text import fold

EVENTS_PATH = "/slack/events"
SHORTCUT = "save_to_memory"
COMMANDS = {
    "lesson": ("Save a lesson", "[what was learned]"),
    "decision": ("Propose a project decision, for an owner to approve", "[what was decided]"),
    "memory": ("Save to the memory, or look into it", "[anything to save] | help | list | undo | why | health"),
}
SCOPES = (
    "app_mentions:read",
    "channels:history",
    "channels:read",
    "chat:write",
    "commands",
    "groups:history",
    "groups:read",
    "im:history",
    "im:write",
    "reactions:read",
    "users:read",
)
EVENTS = (
    "app_home_opened",
    "app_mention",
    "message.channels",
    "message.groups",
    "message.im",
    "reaction_added",
    "reaction_removed",
)


def build_manifest(app_name: str = "Anotado", prefix: str = "", url: str = "") -> dict[str, Any]:
    """Build the app's manifest: for HTTP mode if there is a `url`, and otherwise for Socket Mode."""
    target = _request_url(url) if url else ""
    request_url = {"request_url": target} if url else {}
    return {
        "display_information": {
            "name": app_name,
            "description": "Turns your corrections, preferences and decisions into memory that your AI agents load.",
            "background_color": "#1f4d3a",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": handle(app_name), "always_online": True},
            "shortcuts": [
                {
                    "name": "Save to memory",
                    "type": "message",
                    "callback_id": SHORTCUT,
                    "description": "Save this message as a lesson, a correction, a decision or another kind of entry.",
                }
            ],
            "slash_commands": [
                {"command": slash(prefix, name), "description": description, "usage_hint": hint, "should_escape": True}
                | ({"url": target} if url else {})
                for name, (description, hint) in COMMANDS.items()
            ],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {**request_url, "bot_events": list(EVENTS)},
            "interactivity": {"is_enabled": True, **request_url},
            "org_deploy_enabled": False,
            "socket_mode_enabled": not url,
            "token_rotation_enabled": False,
        },
    }


def slash(prefix: str, command: str) -> str:
    return f"/{prefix}-{command}" if prefix else f"/{command}"


def handle(app_name: str) -> str:
    """Return the name that follows the @ in a mention of the app, in the only characters that Slack allows there."""
    return re.sub(r"[^a-z0-9_.]+", "-", fold(app_name)).strip("-") or "anotado"


def as_yaml(manifest: dict[str, Any]) -> str:
    return yaml.safe_dump(manifest, allow_unicode=True, sort_keys=False, width=120)


def creation_link(manifest: dict[str, Any]) -> str:
    return f"https://api.slack.com/apps?new_app=1&manifest_yaml={quote(as_yaml(manifest), safe='')}"


def _request_url(url: str) -> str:
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError as error:
        raise SettingsError("bad_request_url", value=url) from error
    if parts.scheme != "https" or not parts.hostname or parts.query or parts.fragment or " " in url:
        raise SettingsError("bad_request_url", value=url)
    return url.rstrip("/").removesuffix(EVENTS_PATH) + EVENTS_PATH
