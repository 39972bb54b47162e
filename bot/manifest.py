"""The Slack app's manifest. `manifest.yml` is this with its defaults, and a test keeps the two equal."""

from typing import Any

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


def build_manifest() -> dict[str, Any]:
    return {
        "display_information": {
            "name": "Anotado",
            "description": "Turns your corrections, preferences and decisions into memory that your AI agents load.",
            "background_color": "#1f4d3a",
        },
        "features": {
            "app_home": {
                "home_tab_enabled": True,
                "messages_tab_enabled": True,
                "messages_tab_read_only_enabled": False,
            },
            "bot_user": {"display_name": "anotado", "always_online": True},
            "shortcuts": [
                {
                    "name": "Save to memory",
                    "type": "message",
                    "callback_id": SHORTCUT,
                    "description": "Save this message as a lesson, a correction, a decision or another kind of entry.",
                }
            ],
            "slash_commands": [
                {"command": f"/{name}", "description": description, "usage_hint": hint, "should_escape": True}
                for name, (description, hint) in COMMANDS.items()
            ],
        },
        "oauth_config": {"scopes": {"bot": list(SCOPES)}},
        "settings": {
            "event_subscriptions": {"bot_events": list(EVENTS)},
            "interactivity": {"is_enabled": True},
            "org_deploy_enabled": False,
            "socket_mode_enabled": True,
            "token_rotation_enabled": False,
        },
    }
