"""The Slack checks of `doctor`. They only read, and open a socket only if that takes no event from a running bot."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from bot.manifest import SCOPES
from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Denied, Gateway, required
from bot.slack.api.socket_mode import try_socket
from bot.slack.topics import SlackTopics
from memory.errors import AnotadoError, SettingsError
from memory.findings import Finding
from memory.storage.bot_host import BotHost
from memory.workspace import Workspace


def check_slack(workspace: Workspace, environment: Mapping[str, str], *, http: bool) -> Iterator[Finding]:
    settings = workspace.settings
    if not settings.owners:
        yield Finding("error", "check_failed", {"what": "owners"}, SettingsError("no_owners"))
    try:
        gateway = Gateway(environment)
        yield Finding("info", "bot_token_fine", {"url": gateway.identity.url})
    except AnotadoError as problem:
        yield Finding("error", "check_failed", {"what": "SLACK_BOT_TOKEN"}, problem)
        yield Finding("warn", "slack_unchecked")
        return
    directory = Directory(gateway, settings, SlackTopics(workspace.key_value))
    checks = _Checks(gateway, directory, environment, workspace.bot_host)
    receiving = {"SLACK_SIGNING_SECRET": checks.signing_secret} if http else {"SLACK_APP_TOKEN": checks.app_token}
    named: dict[str, Callable[[], Finding]] = {
        **receiving,
        "scopes": checks.scopes,
        **{f"owners: {owner}": partial(checks.member, owner, "owner_fine") for owner in settings.owners},
        **{
            f"approvers: {each.id}": partial(checks.member, each.id, "approver_fine")
            for each in settings.every_approver
        },
        "channel": checks.channel,
        **{
            f"projects: {given}": partial(checks.projects_channel, project.name, given)
            for project in settings.projects
            for given in project.channels
        },
    }
    for what, check in named.items():
        try:
            yield check()
        except AnotadoError as problem:
            yield Finding("error", "check_failed", {"what": what}, problem)


@dataclass(frozen=True)
class _Checks:
    gateway: Gateway
    directory: Directory
    environment: Mapping[str, str]
    bot_host: BotHost

    def app_token(self) -> Finding:
        url = self.gateway.socket_url(required(self.environment, "SLACK_APP_TOKEN", "xapp-"))
        beat = self.bot_host.last_beat()
        if beat and beat.recent and not beat.connected:
            return Finding("error", "disconnected")
        if self.bot_host.is_running() or self.bot_host.is_elsewhere():
            return Finding("info", "app_token_fine")
        try_socket(url)
        return Finding("info", "socket_fine")

    def signing_secret(self) -> Finding:
        required(self.environment, "SLACK_SIGNING_SECRET")
        return Finding("info", "signing_secret_set")

    def scopes(self) -> Finding:
        if not self.gateway.identity.scopes:
            return Finding("warn", "scopes_unknown")
        if missing := sorted(set(SCOPES) - self.gateway.identity.scopes):
            raise SettingsError("slack_scope", code=", ".join(missing))
        return Finding("info", "scopes_fine", {"count": len(SCOPES)})

    def member(self, user: str, code: str) -> Finding:
        try:
            profile = self.gateway.call("users.info", user=user)["user"]
        except Denied as denied:
            if denied.code == "user_not_found":
                raise SettingsError("unknown_owner", id=user) from denied
            raise
        if not self.directory.is_colleague(profile):
            raise SettingsError("unfit_owner", id=user)
        return Finding("info", code, {"id": user, "name": profile.get("real_name") or profile.get("name", "")})

    def projects_channel(self, project: str, given: str) -> Finding:
        found = self.gateway.call("conversations.info", channel=self.directory.channel_id(given))["channel"]
        return Finding("info", "project_channel_fine", {"name": f"#{found.get('name', given)}", "project": project})

    def channel(self) -> Finding:
        found = self.gateway.call("conversations.info", channel=self.directory.home_channel)["channel"]
        name = f"#{found['name']}" if found.get("name") else found["id"]
        if found.get("is_archived") or not (found.get("is_member") or found.get("is_im")):
            raise Denied("is_archived" if found.get("is_archived") else "not_in_channel", name)
        if (found.get("is_private") or found.get("is_im")) and not found.get("is_ext_shared"):
            return Finding("info", "channel_fine", {"name": name})
        return Finding("warn", "channel_open", {"name": name})
