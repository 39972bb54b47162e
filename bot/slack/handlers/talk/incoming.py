"""A message, with its words and what the grammar made of them."""

from dataclasses import dataclass
from functools import cached_property

from bot.slack.api.markup import called, opens_with_a_mention
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.talk.thread_context import ThreadContext
from bot.slack.inbound.screening import without_address
from bot.slack.requests import MessageEvent
from memory.asks import AnsweredMessage, Ask, ToSave
from memory.grammar.asides import opening_name
from memory.grammar.classifier import Classification
from memory.grammar.stance import is_a_short_denial
from memory.language.text import digest
from memory.models import Role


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
        """Return a digest of the message's text, by which a later edit is noticed. A command cannot be edited."""
        return digest(self.wire) if self.said.place.ts else ""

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

    @property
    def reading(self) -> Classification:
        return self.ctx.workspace.intake.read(self.words)

    @cached_property
    def asks(self) -> tuple[Ask, ...]:
        """List what the grammar found. If the words may be for a colleague, only an explicit request is sure."""
        asks = self.ctx.workspace.intake.asks_in(self.words, overheard=self.is_overheard)
        if self.reading.explicit or not (asks and self.may_be_for_a_colleague):
            return asks
        saves = (each for each in asks if isinstance(each, ToSave) and not self.is_for_a_colleague)
        return tuple(each.model_copy(update={"sure": False}) for each in saves)

    @property
    def objects_briefly(self) -> bool:
        """Tell whether an owner has answered an agent's message with a short denial, as in "30 dias não, 7"."""
        is_theirs = self.ctx.actor.role is Role.OWNER and is_a_short_denial(self.words)
        return is_theirs and not self.may_be_for_a_colleague and self.thread_context.follows_an_agent()

    @cached_property
    def is_for_a_colleague(self) -> bool:
        """Tell whether an overheard message opens with the name of a person in the workspace."""
        name = self.is_overheard and opening_name(self.words)
        return bool(name) and self.thread_context.who_is_called(str(name)) == "person"

    @cached_property
    def may_be_for_a_colleague(self) -> bool:
        """Tell whether an overheard message addresses someone who is not an agent, and so may be no rule for one."""
        if not self.is_overheard:
            return False
        if (names := called(self.wire)) or opens_with_a_mention(self.wire):
            return not any(map(self.ctx.services.directory.is_agent, names[:3]))
        name = opening_name(self.words)
        is_unknown = name and self.words.startswith(f"{name},") and not self.ctx.workspace.classifier.knows(name)
        return self.is_for_a_colleague or bool(is_unknown and self.thread_context.who_is_called(name) != "agent")
