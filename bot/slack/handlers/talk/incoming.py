"""A message, with its words and what the grammar made of them."""

from dataclasses import dataclass, replace
from functools import cached_property

from bot.slack.api.markup import called, opens_with_a_mention
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.talk.thread_context import ThreadContext
from bot.slack.inbound.screening import without_address
from bot.slack.requests import MessageEvent
from memory.changes.drafts import AnsweredMessage
from memory.grammar.classifier import Classification
from memory.grammar.stance import Stance, stance_of
from memory.language.text import digest


@dataclass(frozen=True)
class IncomingMessage:
    ctx: RequestContext
    said: MessageEvent

    @property
    def is_overheard(self) -> bool:
        """Tell whether the message was said to someone other than the bot, which then need not answer."""
        return self.said.audience != "bot"

    @cached_property
    def thread_context(self) -> ThreadContext:
        return ThreadContext(self.ctx, self.said)

    @cached_property
    def wire(self) -> str:
        return self.said.text or self.thread_context.words()

    @property
    def wording(self) -> str:
        """Return a digest of the message's text, by which a later edit is noticed."""
        return digest(self.wire)

    @cached_property
    def words(self) -> str:
        services = self.ctx.services
        return services.directory.readable(
            without_address(self.wire, self.said.audience, services.gateway, services.directory)
        )

    @cached_property
    def is_addressed(self) -> bool:
        """Tell whether the message is addressed to the bot or to an agent, or is a command."""
        return bool(self.said.text or not self.is_overheard or self.thread_context.words_for_an_agent())

    @cached_property
    def answered(self) -> AnsweredMessage:
        return self.thread_context.agents_message(self.wire)

    @cached_property
    def reading(self) -> Classification:
        reading = self.ctx.workspace.intake.read(self.words)
        if reading.explicit or not (reading.sure and reading.kind and self.may_be_for_a_colleague):
            return reading
        return replace(reading, sure=False, candidates=(reading.kind,))

    @property
    def may_be_a_question(self) -> bool:
        """Tell whether the message is a question to the bot, and not a reproach such as "emoji de novo?"."""
        return not self.is_overheard and self.words.endswith("?") and stance_of(self.words) is not Stance.INSISTS

    @property
    def may_be_for_a_colleague(self) -> bool:
        """Tell whether an overheard message addresses someone who is not an agent, and so may be no rule for one."""
        if not self.is_overheard or not ((names := called(self.wire)) or opens_with_a_mention(self.wire)):
            return False
        return not any(map(self.ctx.services.directory.is_agent, names[:3]))
