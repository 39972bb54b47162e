"""Pick out of a Slack conversation what an owner typed to an agent. It serves an export and Slack itself."""

import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot.slack.api.directory import SYSTEM_USERS, display_name, project_of_channel
from bot.slack.api.gateway import Json, link_to
from bot.slack.api.markup import called, mentioned_users, message_text, opens_with_a_mention, readable, strip_address
from memory.grammar.asides import calls_everybody, opening_name
from memory.language.file_words import plain
from memory.language.text import digest
from memory.learning.history.turns import Origin, Turn
from memory.models import Actor, Role
from memory.settings import Settings

_SPOKEN = (None, "bot_message", "thread_broadcast", "file_share", "me_message")
_SAME_TALK_SECONDS = 600
_LONGEST_ANSWER = 260
_MOST_MENTIONS = 20


class Post(NamedTuple):
    """The part of a message that is needed, since a whole channel is held at once."""

    at: float
    ts: str
    thread: str
    """The `ts` of its thread's parent, or "" if it is in the channel itself."""
    user: str
    bot: str
    wire: str
    last_reply: str = ""
    """On a thread's parent, the `ts` of its last reply."""

    @classmethod
    def of(cls, message: Json) -> "Post | None":
        """Return None for one of Slack's notices. Raise if the message is of no known shape."""
        ts, (user, bot) = message["ts"], (sys.intern(str(message.get(key) or "")) for key in ("user", "bot_id"))
        if message.get("subtype") not in _SPOKEN or user in SYSTEM_USERS:
            return None
        if not 0 < float(ts) < 1e11:
            raise ValueError(ts)
        wire, thread = message_text(message), str(message.get("thread_ts") or ts)
        wire = wire[:_LONGEST_ANSWER] if bot and not user else wire
        return cls(
            float(ts),
            str(ts),
            "" if thread == str(ts) else thread,
            user,
            bot,
            wire,
            str(message.get("latest_reply") or ""),
        )


class Channel(NamedTuple):
    id: str
    project: str
    agent: str
    """For a DM with an agent, that agent's Slack id."""

    @classmethod
    def of(cls, settings: Settings, channel: str, name: str, agent: str = "") -> "Channel":
        return cls(channel, project_of_channel(settings, channel, lambda: name), agent)


@dataclass
class People:
    settings: Settings
    profile: Callable[[str], Json]
    """Gives what Slack knows of a user, or nothing."""
    ours: tuple[str, ...]
    """Anotado's own user and bot ids."""
    first_names: set[str] = field(default_factory=set)
    """Those of the people who have been met."""
    _owners: dict[str, Actor] = field(default_factory=dict)

    def is_an_agent(self, user: str, bot: str = "") -> bool:
        """Go by the settings. While they give no agent's Slack id, any other bot is one."""
        if any(agent.slack_id for agent in self.settings.agents):
            return any(self.settings.agent(each) for each in (user, bot))
        is_ours = user in self.ours or bot in self.ours
        return (
            not is_ours
            and user not in self.settings.owners
            and bool(self.profile(user).get("is_bot", bot) if user else bot)
        )

    def agent_name(self, *slack_ids: str) -> str:
        return next((agent.name for each in slack_ids if (agent := self.settings.agent(each))), "")

    def owner(self, user: str) -> Actor:
        if user not in self._owners:
            self._owners[user] = Actor(role=Role.OWNER, id=user, name=display_name(self.profile(user)))
        return self._owners[user]

    def meet(self, user: str) -> None:
        if user and not (profile := self.profile(user)).get("is_bot"):
            self.first_names.update(plain(display_name(profile)).split()[:1])


@dataclass
class Talk:
    """One conversation's messages, read in order."""

    people: People
    channel: Channel
    address: str
    """The workspace's, for links."""
    _last: dict[str, Post] = field(default_factory=dict)
    """By thread, the last message of somebody who is no owner."""
    _last_owner: dict[str, Post] = field(default_factory=dict)
    _unanswered: dict[str, Post] = field(default_factory=dict)
    """By thread, an owner's message to nobody in particular. It was for an agent if one is the next to speak."""

    def turns(self, posts: Iterable[Post]) -> Iterator[Turn]:
        last_replies = set[str]()
        for post in posts:
            if not (post.user in self.people.ours or post.bot in self.people.ours):
                yield from self._of_anybody(post)
            last_replies.add(post.last_reply)
            if post.thread and post.ts in last_replies:  # a large export has too many threads to remember them all
                last_replies.remove(post.ts)
                for by_thread in (self._last, self._last_owner, self._unanswered):
                    by_thread.pop(post.thread, None)

    def _of_anybody(self, post: Post) -> Iterator[Turn]:
        people, waiting = self.people, self._unanswered.pop(post.thread, None)
        places = (post.thread,) if post.thread else ("", post.ts)
        if post.user in people.settings.owners:
            yield from self._of_an_owner(post)
            self._last_owner |= dict.fromkeys(places, post._replace(wire=""))
            return
        if not people.is_an_agent(post.user, post.bot):
            people.meet(post.user)
        elif waiting and post.at - waiting.at < _SAME_TALK_SECONDS:
            yield self._turn(waiting, people.agent_name(post.user, post.bot), self._last.get(""), post.thread)
        self._last |= dict.fromkeys(places, post._replace(wire=post.wire[:_LONGEST_ANSWER]))

    def _of_an_owner(self, post: Post) -> Iterator[Turn]:
        people, before, owners = self.people, self._last.get(post.thread), self._last_owner.get(post.thread)
        if owners and owners.user != post.user and (not before or owners.at > before.at):
            before = self._last[post.thread] = owners  # another owner is a colleague too
        follows_an_agent = before is not None and people.is_an_agent(before.user, before.bot)
        mentioned, spoken_to = mentioned_users(post.wire)[:_MOST_MENTIONS], called(post.wire)[:_MOST_MENTIONS]
        agents = [each for each in spoken_to or mentioned if people.is_an_agent(each)]
        name = "" if mentioned else opening_name(post.wire)
        is_for_others = bool(spoken_to) or opens_with_a_mention(post.wire) or plain(name) in people.first_names
        is_for_others = is_for_others or calls_everybody(post.wire)
        if any(each in people.ours for each in mentioned):
            return
        if addressee := next(iter(agents), "") or self.channel.agent or people.agent_name(name):
            if not agents or spoken_to or follows_an_agent or not (before and post.thread):
                yield self._turn(post, people.agent_name(addressee), before)
        elif is_for_others:
            return
        elif post.thread and before and follows_an_agent:
            yield self._turn(post, people.agent_name(before.user, before.bot), before)
        elif not post.thread:
            self._unanswered[post.ts] = post
            # In the channel itself, an agent's next message may be about anything, unless the two were talking.
            if before and people.agent_name(before.user, before.bot) and post.at - before.at < _SAME_TALK_SECONDS:
                self._unanswered[""] = post

    def _turn(self, post: Post, agent: str, before: Post | None, answered_in: str = "") -> Turn:
        people, channel, thread = self.people, self.channel, post.thread or post.ts
        is_an_answer = before is not None and (bool(post.thread) or 0 < post.at - before.at < _SAME_TALK_SECONDS)
        answered = before.wire if before and is_an_answer and people.is_an_agent(before.user, before.bot) else ""
        names = {each: display_name(people.profile(each)) for each in mentioned_users(post.wire)[:_MOST_MENTIONS]}
        text = readable(strip_address(post.wire, [each for each in names if people.is_an_agent(each)]), names)
        name = conversation_name(channel.id, post.thread or answered_in)
        origin = Origin(people.owner(post.user), name, channel.project, agent=agent, channel=channel.id, thread=thread)
        link = link_to(self.address, channel.id, post.ts, post.thread)
        return Turn(digest(channel.id, post.ts, length=16), post.at, text, readable(answered), link, origin)


def conversation_name(channel: str, thread: str = "") -> str:
    return digest(channel, thread, length=16)
