"""The conversation around a message, fetched from Slack only if it is needed."""

from functools import cached_property
from typing import Literal

from bot.slack.api.directory import is_direct
from bot.slack.api.gateway import Json
from bot.slack.api.markup import mentioned_users, message_text, opens_with_a_mention
from bot.slack.api.quoting import forwards, quoted
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.target_message import behind, finished
from bot.slack.requests import MessageEvent
from memory.asks import AnsweredMessage, ToSave
from memory.grammar.asides import is_thanks
from memory.grammar.pointing import needs_context
from memory.kinds import Kind
from memory.language.cleaning import clean

_MOST_READ = 40
_LONGEST_REACTION = 4
_SAME_CONVERSATION_SECONDS = 3600
"""Outside a thread, an older message is not taken for "this" without asking."""


class ThreadContext:
    def __init__(self, ctx: RequestContext, said: MessageEvent) -> None:
        self._ctx = ctx
        self._said = said
        self._directory = ctx.services.directory
        self._meant = said.meant

    def words(self) -> str:
        return self._wire

    @cached_property
    def _wire(self) -> str:
        message = self._ctx.services.conversations.message(self._said.place.channel, self._said.place.ts) or {}
        self._meant = self._meant or forwards(message)
        return clean(message_text(message))

    def words_for_an_agent(self) -> str:
        """Return the message's text if it is meant for an agent, or else "".

        It is if it mentions an agent, is in an agent's thread, or follows an agent's reply. A message that opens with a
        mention is only for those whom it mentions.
        """
        place, wire = self._said.place, self.words()
        is_a_reply = place.thread and not opens_with_a_mention(wire)
        others = self._by_others if is_a_reply else []
        if any(map(self._directory.is_agents, others[:1] + self._above[-1:] if others else ())):
            return wire
        return wire if self._mentions_an_agent(wire) else ""

    def about(self, ask: ToSave, wire: str) -> AnsweredMessage:
        """Return the message that the words to be saved answer. With no words, return the one that is to be saved."""
        message = None
        if not ask.words:
            message = next(iter(self.pointed_at[0]), None)
        elif self._meant:
            message = self._meant[0]
        elif not is_direct(self._said.place.channel):
            message = self._answered(ask)
        elif needs_context(ask.kind, ask.words) and self._said.place.ts:
            return Saving(self._ctx).just_forwarded() or AnsweredMessage(agent=self._addressee(wire))
        about = Saving(self._ctx).about(message) if message else AnsweredMessage()
        return about.model_copy(update={"agent": about.agent or self._addressee(wire)})

    def agents_message(self, wire: str) -> AnsweredMessage:
        """Return the message that this one answers, if that is an agent's or was forwarded, and never a colleague's."""
        about = self.about(ToSave(kind=Kind.CORRECTION, words=wire or "…"), wire)
        return about if about.by_agent or about.forwarded else AnsweredMessage(agent=about.agent)

    def thread(self) -> list[Json]:
        """List what people and agents said before the message, oldest first, without mere thanks."""
        return [each for each in map(quoted, self._above[::-1]) if not is_thanks(each["text"])]

    def for_a_model(self) -> list[AnsweredMessage]:
        """List what a model may be shown: a forward, or the thread. Outside one, the messages may be about anything."""
        messages = self._meant or (self.thread() if self._said.place.thread else [])
        return [Saving(self._ctx).about(each) for each in messages[-_MOST_READ:]]

    def who_is_called(self, name: str) -> Literal["person", "agent", ""]:
        """Tell who has this first name, among the thread's speakers and whoever else the bot has met."""
        for message in self._by_others[:_MOST_READ]:
            if user := message.get("user"):
                self._directory.profile(user)
        profiles = self._directory.profiles_named(name)
        if self._ctx.workspace.settings.agent(name) or any(each.get("is_bot") for each in profiles):
            return "agent"
        return "person" if any(each["id"] != self._said.place.user for each in profiles) else ""

    def follows_an_agent(self) -> bool:
        """Tell whether an agent wrote the message just above or, in a thread, the last one by anybody else."""
        above = self._by_others if self._said.place.thread else self._earlier
        return any(map(self._directory.is_agents, above[:1]))

    def follows_a_colleague(self, wire: str) -> bool:
        """Tell whether the last other speaker in the thread was a person, and the message mentions no agent."""
        others = self._by_others
        if not others or not self._said.place.thread or self._directory.is_agents(others[0]):
            return False
        return not self._mentions_an_agent(wire)

    def follows_us(self) -> bool:
        """Tell whether the message just before is ours, or one that we acted on and answered only in private."""
        if not self._earlier or self._directory.is_ours(self._earlier[0]):
            return bool(self._earlier)
        place, ctx = self._said.place, self._ctx
        link = ctx.services.gateway.identity.link(place.channel, self._earlier[0]["ts"], place.thread)
        return self._earlier[0].get("user") == place.user and ctx.workspace.recent_changes.were_made_at(link)

    def _mentions_an_agent(self, wire: str) -> bool:
        return any(map(self._directory.is_agent, mentioned_users(wire)[:3]))

    def _addressee(self, wire: str) -> str:
        return self._directory.agent_name(*mentioned_users(wire)[:3], self._said.parent_user)

    @cached_property
    def pointed_at(self) -> tuple[list[Json], bool]:
        """Return the messages that "this" may mean, likeliest first, and whether it clearly means the first."""
        if self._meant:
            readable = [each for each in self._meant if each["text"]]
            return readable, len(self._meant) == 1
        classifier = self._ctx.workspace.classifier
        theirs = [each for each in self._earlier if not self._directory.is_ours(each)]
        if not theirs:
            return [], False
        nearest = behind(finished(self._ctx, theirs[0]), classifier)
        own_last = sorted(theirs[1:], key=lambda each: each.get("user") == self._said.place.user)
        choices = [*nearest, *(choice for each in own_last for choice in behind(each, classifier))]
        is_in_doubt = self._said.has_file or (len(choices) > 1 and self._may_be_a_reaction(theirs[0]))
        return choices, len(nearest) == 1 and not is_in_doubt and self._is_just_above(theirs[0])

    def _may_be_a_reaction(self, message: Json) -> bool:
        """Tell whether a person's reply is so short that it may only react to the message before: "faz sentido"."""
        is_short = len(message_text(message).split()) <= _LONGEST_REACTION and not forwards(message)
        return bool(self._said.place.thread) and is_short and not self._directory.is_agents(message)

    def _is_just_above(self, message: Json) -> bool:
        """Tell whether `message` is recent, or in the same thread, and directly above this one.

        It is not if the bot spoke in between, unless `message` is a forward, which the bot will have asked about.
        """
        place = self._said.place
        is_recent = bool(place.thread) or float(place.ts) - float(message["ts"]) < _SAME_CONVERSATION_SECONDS
        return is_recent and (message is self._earlier[0] or bool(forwards(message)))

    def _answered(self, ask: ToSave) -> Json | None:
        # Whatever has no kind yet may become a correction.
        if ask.kind is Kind.CORRECTION or not ask.sure:
            return self._corrected(guess=ask.kind is Kind.CORRECTION)
        if needs_context(ask.kind, ask.words):
            message = self._corrected(guess=self._said.audience != "bot")
            return message if message and self._directory.is_agents(message) else None
        return None

    def _corrected(self, *, guess: bool) -> Json | None:
        place = self._said.place
        if not (place.thread or guess):
            return None
        others = self._by_others
        if not place.thread:
            # In a channel, only the message just before can be taken for the one that is meant.
            return next(filter(self._directory.is_agents, others[:1]), None)
        return next(filter(self._directory.is_agents, others), None) or next(iter(others), None)

    @cached_property
    def _earlier(self) -> list[Json]:
        """List the messages above this one, nearest first, without Slack's notices of who joined or of the topic."""
        place = self._said.place
        found = self._ctx.services.conversations.above(place.channel, place.ts, place.thread) if place.ts else []
        return [message for message in found if not str(message.get("subtype")).startswith(("channel_", "group_"))]

    @cached_property
    def _above(self) -> list[Json]:
        return [message for message in self._earlier if not self._directory.is_ours(message) and message_text(message)]

    @property
    def _by_others(self) -> list[Json]:
        return [message for message in self._above if message.get("user") != self._said.place.user]
