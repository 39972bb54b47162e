"""Save somebody's classified words, or ask which kind they are."""

from dataclasses import dataclass
from typing import Any

from bot.slack.api.gateway import Json
from bot.slack.api.markup import is_message_link, message_text
from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Place
from bot.slack.topics import Captured, Undecided
from bot.slack.views import questions
from bot.slack.views.blocks import notice
from memory.changes.drafts import AnsweredMessage
from memory.errors import Refused
from memory.grammar.classifier import Classification, Intent
from memory.intake.intake import NothingToSave, Unclear, Words
from memory.kinds import Kind, Verdict
from memory.language.cleaning import context_text
from memory.models import Outcome, Proposal, Source
from memory.reader.result import ModelItem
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

    def act_on(
        self,
        reading: Classification,
        about: AnsweredMessage,
        wording: str = "",
        *,
        text: str = "",
        remark: str = "",
        point: ModelItem | None = None,
    ) -> Outcome | None:
        """Hand `text`, already read, to the intake, and answer with a receipt or a question.

        `wording` is given for a message, whose later edits are to be noticed. `remark` is as in `Undecided`.
        """
        ctx = self.ctx
        if is_message_link(reading.content):
            raise Refused("only_a_link")
        match ctx.workspace.intake.take(Words(text or reading.content, about, point=point), ctx.source, reading):
            case Unclear() as unclear:
                self._ask_which_kind(
                    unclear, self.undecided(reading.content, about, wording, remark=remark, point=point)
                )
            case NothingToSave():
                ctx.answer("whisper", notice(ctx.render("receipt.not_understood")))
            case outcome:
                self._remember(outcome, ctx.source, ctx.place, wording)
                ctx.report(outcome)
                return outcome
        return None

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

    def settle(self, name: str, undecided: Undecided, kind: Kind, replaces: str = "") -> Outcome:
        """Save the words that a question was about."""
        corrects = kind is Kind.CORRECTION and undecided.about.by_agent
        text = undecided.text or (undecided.remark if corrects else "")
        words = Words(text, undecided.about, replaces=replaces, point=undecided.point)
        outcome = self.ctx.workspace.intake.take_as(kind, words, undecided.source)
        self.conclude(name, undecided, outcome)
        return outcome

    def conclude(self, name: str, undecided: Undecided, outcome: Outcome) -> None:
        """Replace a question's message with its outcome, and forget the question."""
        self._remember(outcome, undecided.source, undecided.place, undecided.wording)
        self.ctx.report(outcome, "redraw")
        self.ctx.topics.asked.delete(name)
        self.ctx.topics.questions.delete(name)

    def _ask_which_kind(self, unclear: Unclear, undecided: Undecided) -> None:
        ctx, reading = self.ctx, unclear.reading
        ctx.topics.questions.put(ctx.ref, undecided)
        gloss = undecided.point and undecided.point.gloss
        grant = reading.verdict is Verdict.AUTHORIZE
        question = questions.which_kind(
            ctx.render, ctx.ref, unclear.text, reading.candidates, grant=grant, rule=gloss.rule if gloss else ""
        )
        # Reply openly if they asked for something to be kept. If we only suspect it, do not interrupt the channel.
        ctx.answer("reply" if reading.intent is Intent.VAGUE else "whisper", question)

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
