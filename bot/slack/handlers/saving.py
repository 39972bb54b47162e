"""Save somebody's words, or keep them while a question about them is open."""

from dataclasses import dataclass
from typing import Any

from bot.slack.api.gateway import Json
from bot.slack.api.markup import is_message_link, message_text
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Place
from bot.slack.topics import Captured, Undecided
from bot.slack.views import doubts
from bot.slack.views.forms import MOST_LINES_IN_A_FORM, fits_a_field
from memory.asks import AnsweredMessage, ToSave
from memory.errors import Refused
from memory.grammar.reading import lines_of
from memory.language.cleaning import context_text, entry_text
from memory.models import Outcome, Proposal, Source
from memory.rights import require_owner

_FOLLOWS_A_FORWARD_SECONDS = 600


@dataclass(frozen=True)
class Saving:
    ctx: RequestContext

    def about(self, message: Json) -> AnsweredMessage:
        directory = self.ctx.services.directory
        return AnsweredMessage(
            text=context_text(directory.readable(message_text(message))),
            agent=directory.agent_behind(message),
            by_agent=directory.is_agents(message),
            author=self._author(message),
            forwarded=bool(message.get("is_share")),
        )

    def just_forwarded(self) -> AnsweredMessage | None:
        """Return the message that was just forwarded here with no request, if there is one.

        People often forward a message first and type their correction next.
        """
        ctx = self.ctx
        for asked in reversed(ctx.topics.questions.all().values()):
            if isinstance(asked, Undecided) and asked.place.channel == ctx.place.channel:
                is_recent = 0 <= float(ctx.place.ts) - float(asked.place.ts or 0) < _FOLLOWS_A_FORWARD_SECONDS
                return asked.about if is_recent and asked.about.forwarded and not asked.text else None
        return None

    def save(self, ask: ToSave, wording: str = "") -> Outcome:
        """Save or propose, and answer with a receipt or a card. With `wording`, the message's edits are noticed."""
        ctx = self.ctx
        if is_message_link(ask.words):
            raise Refused("only_a_link")
        outcome = ctx.take(ask)
        self._remember(outcome, ctx.source, ctx.place, wording)
        ctx.report(outcome)
        return outcome

    def ask_about(self, ask: ToSave, wording: str = "", remark: str = "", *, needs_a_form: bool) -> None:
        """Ask which kind the words are, or offer them in a form."""
        ctx, text = self.ctx, ask.words or ask.about.text
        if is_message_link(ask.words):
            raise Refused("only_a_link")
        lines = lines_of(ctx.workspace.classifier, text) if ask.unread else []
        if len(lines) > MOST_LINES_IN_A_FORM:
            raise Refused("too_many_items", count=len(lines), most=MOST_LINES_IN_A_FORM)
        if needs_a_form and (fits_a_field(text) or (len(lines) > 1 and ask.kind is None)):
            question = doubts.offer_a_form(ctx.render, ctx.ref, ask, len(lines))
        else:
            question = doubts.which_kind(ctx.render, ctx.ref, ask, entry_text(text))
        self.remember_the_question(ask, wording, remark)
        # Reply openly if they asked for something to be kept. If we only suspect it, do not interrupt the channel.
        ctx.answer("reply" if ask.explicit and ask.by == "grammar" and not needs_a_form else "whisper", question)

    def remember_the_question(self, ask: ToSave, wording: str = "", remark: str = "", name: str = "") -> None:
        undecided = self.undecided(ask.words, ask.about, wording, remark=remark, point=ask, kind=ask.kind)
        self.ctx.topics.questions.put(name or self.ctx.ref, undecided)

    def undecided(self, text: str, about: AnsweredMessage, wording: str = "", **details: Any) -> Undecided:
        """Build the record that is stored while a question about these words is open."""
        ctx = self.ctx
        return Undecided(
            text=text, about=about, source=ctx.source, place=ctx.place, user=ctx.actor.id, wording=wording, **details
        )

    def answered(self, name: str) -> Undecided:
        """Return the open question that a click answers. Refuse unless the clicker is its author or an owner."""
        ctx = self.ctx
        if not isinstance(undecided := ctx.topics.questions.get(name), Undecided):
            raise Refused("already_answered")
        if ctx.actor.id != undecided.source.by.id:
            require_owner(ctx.actor)
            return undecided
        return undecided.model_copy(update={"source": undecided.source.model_copy(update={"by": ctx.actor})})

    def settle(self, name: str, undecided: Undecided, ask: ToSave) -> Outcome:
        """Save the words that a question was about."""
        outcome = self.ctx.workspace.intake.take(ask, undecided.source)
        self.conclude(name, undecided, outcome)
        return outcome

    def conclude(self, name: str, undecided: Undecided, outcome: Outcome) -> None:
        """Replace a question's message with its outcome, and forget the question."""
        self._remember(outcome, undecided.source, undecided.place, undecided.wording)
        self.ctx.report(outcome, "redraw")
        self.ctx.topics.asked.delete(name)
        self.ctx.topics.questions.delete(name)

    def _author(self, message: Json) -> str:
        directory, user, bot = self.ctx.services.directory, message.get("user", ""), message.get("bot_id", "")
        given = message.get("username") or (message.get("bot_profile") or {}).get("name")
        if directory.is_bots(message) or not user:
            return directory.agent_behind(message) or given or user or bot
        if user == self.ctx.place.user:
            return ""
        name = directory.readable(f"<@{user}>").removeprefix("@")
        return given if given and name == user else name

    def _remember(self, outcome: Outcome, source: Source, place: Place, wording: str) -> None:
        if wording:
            self.ctx.services.tracker.remember(
                Captured(key=key_of(outcome), ref=source.ref, place=place, wording=wording)
            )


def key_of(outcome: Outcome) -> str:
    return outcome.id if isinstance(outcome, Proposal) else outcome.entry.key
