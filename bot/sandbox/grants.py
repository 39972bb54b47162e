"""What installing a manifest gives an app. Whatever the manifest leaves out is withheld."""

from dataclasses import dataclass

from bot.sandbox.wire import Json, Violation

# The prefix of the `:history` and `:read` scopes, and the suffix of the `message.` event, for each channel type.
FAMILIES = {"channel": "channels", "group": "groups", "im": "im", "mpim": "mpim"}

_EVENT_SCOPES = {
    "app_mention": "app_mentions:read",
    "reaction_added": "reactions:read",
    "reaction_removed": "reactions:read",
    **{f"message.{family}": f"{family}:history" for family in FAMILIES.values()},
}


@dataclass(frozen=True)
class Grants:
    scopes: frozenset[str]
    events: frozenset[str]
    commands: dict[str, Json]
    shortcuts: dict[str, Json]
    interactive: bool
    socket_mode: bool
    home_tab: bool
    messages_tab: bool
    writable_messages_tab: bool

    @classmethod
    def from_manifest(cls, manifest: Json) -> "Grants":
        features, settings = manifest.get("features", {}), manifest.get("settings", {})
        home = features.get("app_home", {})
        scopes = frozenset(manifest.get("oauth_config", {}).get("scopes", {}).get("bot", []))
        events = settings.get("event_subscriptions", {}).get("bot_events", [])
        invocable = features if "commands" in scopes else {}
        messages_tab = bool(home.get("messages_tab_enabled"))
        return cls(
            scopes=scopes,
            events=frozenset(name for name in events if name not in _EVENT_SCOPES or _EVENT_SCOPES[name] in scopes),
            commands={command["command"]: command for command in invocable.get("slash_commands", [])},
            shortcuts={shortcut["callback_id"]: shortcut for shortcut in invocable.get("shortcuts", [])},
            interactive=bool(settings.get("interactivity", {}).get("is_enabled")),
            socket_mode=bool(settings.get("socket_mode_enabled")),
            home_tab=bool(home.get("home_tab_enabled")),
            messages_tab=messages_tab,
            writable_messages_tab=messages_tab and not home.get("messages_tab_read_only_enabled", True),
        )

    def require(self, scope: str) -> None:
        if scope not in self.scopes:
            raise Violation("missing_scope", f"needs {scope}", needed=scope, provided=",".join(sorted(self.scopes)))
