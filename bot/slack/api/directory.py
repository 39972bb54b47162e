"""Who is who, and which conversations are private."""

import contextlib
import re
import time
from collections.abc import Callable
from functools import cached_property, partial

from bot.slack.api.gateway import Delayed, Denied, Gateway, Json
from bot.slack.api.markup import mentioned_users, readable, unnamed_channels
from bot.slack.topics import SlackTopics
from memory.entries.notes_on_people import may_read
from memory.language.file_words import plain
from memory.models import Actor, Entry, Proposal, Role
from memory.settings import Settings

SYSTEM_USERS = ("USLACKBOT", "USLACK")
_FRESH_SECONDS = 300
_MOST_NAMES = 20
_MOST_CHANNELS = 10_000
_BARRED = ("deleted", "is_bot", "is_app_user", "is_restricted", "is_ultra_restricted", "is_stranger")


class Directory:
    def __init__(self, gateway: Gateway, settings: Settings, topics: SlackTopics) -> None:
        self._gateway = gateway
        self._settings = settings
        self._topics = topics
        self._answers: dict[str, tuple[float, Json]] = {}
        self._bots: set[str] = set()

    def actor(self, user: str, name: str = "") -> Actor:
        """Return a Slack user with their role.

        An owner is known without a call to Slack. Anyone else is a stranger unless Slack shows them to be a colleague.
        """
        if self.is_owner(user):
            return Actor(role=Role.OWNER, id=user, name=self._topics.owner_names.get(user) or name)
        profile = self.profile(user)
        return Actor(
            role=Role.MEMBER if self.is_colleague(profile) else Role.STRANGER, id=user, name=display_name(profile)
        )

    def is_owner(self, user: str) -> bool:
        return user in self._settings.owners

    def may_read(self, owner: str, *items: Entry | Proposal) -> bool:
        """Tell whether this owner may be shown all of these. Only a note on a person can be kept from one."""
        entries = (entry for item in items for entry in (item.entries if isinstance(item, Proposal) else [item]))
        names, is_alone = partial(self._names_of, owner), len(self._settings.owners) == 1
        return all(may_read(entry, owner, names, sole_owner=is_alone) for entry in entries)

    def known_name(self, user: str) -> str:
        """Return a person's name if it is known without asking Slack, and otherwise their id."""
        return self._topics.owner_names.get(user) or display_name(self._answers.get(user, (0, {}))[1]) or user

    def _names_of(self, user: str) -> list[str]:
        profile = self.profile(user)
        return [name for name in (display_name(profile), profile.get("real_name"), profile.get("name")) if name]

    def learn_owners(self) -> None:
        for owner in self._settings.owners:
            with contextlib.suppress(Delayed):
                if name := display_name(self.profile(owner)):
                    self._topics.owner_names.put(owner, name)

    def profile(self, user: str) -> Json:
        """Fetch a user's profile, which is empty if Slack cannot say who this is."""
        profile = self._cached(user, lambda: self._gateway.call("users.info", user=user)["user"])
        if profile.get("is_bot") and user != self._gateway.identity.user:
            self._bots.add(user)
        return profile

    def profiles_named(self, name: str) -> list[Json]:
        """List the users seen so far whose first name or handle is `name`."""
        profiles = [each for _, each in list(self._answers.values()) if "profile" in each]
        names = ((each, (display_name(each), each.get("real_name"), each.get("name"))) for each in profiles)
        return [each for each, own in names if any(plain(one or "").split()[:1] == [plain(name)] for one in own)]

    def readable(self, wire: str) -> str:
        """Turn Slack's wire format into plain words, with the names of the people and channels mentioned.

        A name is not worth delaying a write for, so while Slack is out of reach a mention keeps its id.
        """
        people, channels = mentioned_users(wire)[:_MOST_NAMES], unnamed_channels(wire)[:_MOST_NAMES]
        with contextlib.suppress(Delayed):
            for user in people:
                self.profile(user)
            for channel in channels:
                self.conversation(channel)
        names = {each: display_name(self._answers[each][1]) for each in (*people, *channels) if each in self._answers}
        return readable(wire, {each: name for each, name in names.items() if name})

    # Agents

    def learn_bot_id(self, message: Json) -> None:
        """Remember which agent a message's `bot_id` belongs to, if its `user` is a known agent.

        A `bot_id` alone does not show that the `user` is a bot.
        """
        if (bot := message.get("bot_id")) and (user := message.get("user")) in self.known_agents():
            self._answers[bot] = time.monotonic(), {"user_id": user}

    def known_agents(self) -> set[str]:
        """Return the Slack ids of the agents in the settings, or if there are none, of the bots seen so far."""
        return {agent.slack_id for agent in self._settings.agents if agent.slack_id} or set(self._bots)

    def any_bot_is_an_agent(self) -> bool:
        return not any(agent.slack_id for agent in self._settings.agents)

    def is_agent(self, user: str) -> bool:
        if user in self.known_agents():
            return True
        return (
            self.any_bot_is_an_agent()
            and user != self._gateway.identity.user
            and bool(self.profile(user).get("is_bot"))
        )

    def is_agents(self, message: Json) -> bool:
        """Return whether an agent wrote the message."""
        if self.any_bot_is_an_agent():
            return not self.is_ours(message) and self.is_bots(message)
        return bool(self.agent_behind(message))

    def is_bots(self, message: Json) -> bool:
        """Return whether a bot wrote the message.

        Its `bot_id` does not settle that: a post made with a person's own token has one, and a forward from a bot may
        have none.
        """
        user, has_bot_id = message.get("user"), bool(message.get("bot_id"))
        if not user or not (has_bot_id or message.get("is_share")):
            return has_bot_id
        return user in self._bots or bool(self.profile(user).get("is_bot", has_bot_id))

    def agent_behind(self, message: Json) -> str:
        """Return the name in the settings of the agent that wrote a message, or "" if none did.

        A message that an agent posts under a name or icon of its own has no `user`, so its `bot_id` is looked up.
        """
        user, bot = message.get("user", ""), message.get("bot_id", "")
        if bot and not user and not (self.any_bot_is_an_agent() or self.agent_name(bot)):
            user = self._cached(bot, lambda: self._gateway.call("bots.info", bot=bot)["bot"]).get("user_id", "")
        return self.agent_name(user, bot)

    def is_ours(self, message: Json) -> bool:
        me = self._gateway.identity
        return message.get("user") == me.user or message.get("bot_id") == me.bot

    def agent_name(self, *slack_ids: str) -> str:
        """Return the name in the settings of the first of these ids that is an agent's, or "" if none is."""
        return next((agent.name for each in slack_ids if (agent := self._settings.agent(each))), "")

    # Conversations

    def conversation(self, channel: str) -> Json:
        """Fetch a conversation's details, which are empty if the bot cannot see it."""
        return self._cached(channel, lambda: self._gateway.call("conversations.info", channel=channel)["channel"])

    def is_private(self, channel: str) -> bool:
        """Return whether a conversation is private. One that Slack will not describe counts as private."""
        if not channel:
            return False
        found = {} if is_direct(channel) else self.conversation(channel)
        return not found or any(found.get(flag) for flag in ("is_private", "is_im", "is_mpim"))

    def direct_channel(self, user: str) -> str:
        if not (channel := self._topics.direct_channels.get(user)):
            channel = self._gateway.call("conversations.open", users=user)["channel"]["id"]
            self._topics.direct_channels.put(user, channel)
        return str(channel)

    @cached_property
    def home_channel(self) -> str:
        return self.channel_id(self._settings.channel)

    def channel_id(self, given: str) -> str:
        """Find the id of a channel in the settings, which may be given as an id, a link or a name."""
        if found := id_in(given):
            return found
        listed = self._gateway.items(
            "conversations.list", "channels", most=_MOST_CHANNELS, types="public_channel,private_channel"
        )
        for channel in listed if given else ():
            if channel["name"] == given.lstrip("#").lower():
                return str(channel["id"])
        raise Denied("channel_not_found", given)

    def project_of(self, channel: str) -> str:
        """Return the project that a channel belongs to, or ""."""
        return project_of_channel(self._settings, channel, lambda: self.conversation(channel).get("name", ""))

    def _cached(self, about: str, call: Callable[[], Json]) -> Json:
        """Return the result of `call`, cached for a few minutes under the id `about`. It is empty if Slack refuses."""
        asked_at, answer = self._answers.get(about, (0.0, {}))
        if not answer or time.monotonic() - asked_at > _FRESH_SECONDS:
            try:
                answer = call()
            except Denied:
                answer = {}
            self._answers[about] = time.monotonic(), answer
        return answer

    def is_colleague(self, profile: Json) -> bool:
        """Return whether a profile is that of a full, human member of this workspace or its organisation."""
        me = self._gateway.identity
        enterprise = profile.get("enterprise_user", {}).get("enterprise_id")
        ours = profile.get("team_id") == me.team or bool(enterprise and enterprise == me.enterprise)
        return ours and profile.get("id") not in SYSTEM_USERS and not any(profile.get(flag) for flag in _BARRED)


def project_of_channel(settings: Settings, channel: str, name: Callable[[], str]) -> str:
    """Return the project that lists a channel. Its `name` is asked for only if the settings give names."""
    listed = {
        id_in(given) or given.lstrip("#").lower(): project.name
        for project in reversed(settings.projects)
        for given in project.channels
    }
    if channel in listed or not channel or is_direct(channel) or all(map(id_in, listed)):
        return listed.get(channel, "")
    return listed.get(name(), "")


def is_direct(channel: str) -> bool:
    return channel.startswith("D")


def id_in(given: str) -> str:
    found = re.search(r"(?:^|<#|/archives/)([CGD][A-Z0-9]{2,})\b", given)
    return found[1] if found else ""


def display_name(profile: Json) -> str:
    return str(
        (profile.get("profile") or {}).get("display_name") or profile.get("real_name") or profile.get("name") or ""
    )
