"""From a reading of somebody's words to a write, or to a question about their kind."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.slack.api.gateway import Json
from bot.slack.api.markup import is_message_link, message_text
from bot.slack.handlers.turn import Turn
from bot.slack.inbound.message_tracker import Captured
from bot.slack.requests import Click, Place
from bot.slack.views import questions
from memory.errors import Refused
from memory.kinds import Kind, Verdict
from memory.models import GAP, Draft, Proposal, Source
from memory.rules.classifier import Intent, Reading
from memory.rules.cleaning import context_text, entry_text
from memory.rules.policy import require_owner
from memory.services.entries.capture import Outcome
from memory.services.entries.drafts import draft_from

QUESTION = "question"
"""The topic of the notes that hold what a question's buttons stand for."""
QUESTION_DAYS = 30
_FOLLOWS_A_FORWARD_SECONDS = 600


class About(BaseModel, frozen=True):
    """The message that somebody's words are about."""

    text: str = ""
    agent: str = ""
    by_agent: bool = False
    author: str = ""
    """Empty if it is the person who asks."""
    forwarded: bool = False


class Undecided(BaseModel):
    text: str
    about: About
    source: Source
    place: Place
    user: str
    wording: str
    remark: str = ""
    """What was typed with a forward, and asked for nothing. It may be what corrects it."""


@dataclass(frozen=True)
class Saving:
    turn: Turn

    def about(self, message: Json) -> About:
        directory = self.turn.parts.directory
        return About(
            text=context_text(directory.readable(message_text(message))),
            agent=directory.agent_behind(message),
            by_agent=directory.is_agents(message),
            author=self._author(message),
            forwarded=bool(message.get("is_share")),
        )

    def just_forwarded(self) -> About | None:
        """What was forwarded here a moment ago with nothing asked. People often type their correction next."""
        turn = self.turn
        for question in reversed(turn.workspace.vault.key_value.all(QUESTION).values()):
            if (
                "about" in question
                and (asked := Undecided.model_validate(question)).place.channel == turn.place.channel
            ):
                is_recent = 0 <= float(turn.place.ts) - float(asked.place.ts or 0) < _FOLLOWS_A_FORWARD_SECONDS
                return asked.about if is_recent and asked.about.forwarded and not asked.text else None
        return None

    def act_on(self, reading: Reading, about: About, wording: str = "", *, remark: str = "") -> None:
        """Save, propose or ask. `wording` is given for a message, whose later edits are to be noticed."""
        turn = self.turn
        if is_message_link(reading.content):
            raise Refused("only_a_link")
        if reading.intent is Intent.CAPTURE and reading.sure:
            outcome = turn.workspace.capture.record(draft_about(reading, about), turn.source)
            self._remember(outcome, turn.source, turn.place, wording)
            turn.report(outcome)
            return
        text = entry_text(reading.content or about.text)
        undecided = Undecided(
            text=reading.content,
            about=about,
            source=turn.source,
            place=turn.place,
            user=turn.actor.id,
            wording=wording,
            remark=remark,
        )
        turn.workspace.vault.key_value.put(
            QUESTION, turn.ref, undecided.model_dump(mode="json"), keep_days=QUESTION_DAYS
        )
        grant = reading.verdict is Verdict.AUTHORIZE
        question = questions.which_kind(turn.voice, turn.ref, text, reading.candidates, grant=grant)
        # They asked for something to be kept, or we only suspect it; a suspicion need not interrupt a channel.
        turn.answer("reply" if reading.intent is Intent.VAGUE else "whisper", question)

    def choose(self, click: Click, kind: Kind) -> None:
        turn, notes = self.turn, self.turn.workspace.vault.key_value
        if (found := notes.get(QUESTION, click.target.key)) is None:
            raise Refused("already_answered")
        undecided = Undecided.model_validate(found)
        source = undecided.source
        if turn.actor.id == source.by.id:
            source = source.model_copy(update={"by": turn.actor})
        else:
            require_owner(turn.actor)
        corrects = kind is Kind.CORRECTION and undecided.about.by_agent
        reading = turn.workspace.classifier.read_as(kind, undecided.text or (undecided.remark if corrects else ""))
        outcome = turn.workspace.capture.record(draft_about(reading, undecided.about), source)
        self._remember(outcome, source, undecided.place, undecided.wording)
        turn.report(outcome, "redraw")
        notes.delete(QUESTION, click.target.key)

    def _author(self, message: Json) -> str:
        directory, user, bot = self.turn.parts.directory, message.get("user", ""), message.get("bot_id", "")
        given = message.get("username") or (message.get("bot_profile") or {}).get("name")
        if directory.is_bots(message) or not user:
            return directory.agent_behind(message) or given or user or bot
        if user == self.turn.place.user:
            return ""
        name = directory.readable(f"<@{user}>").removeprefix("@")
        return given if given and name == user else name

    def _remember(self, outcome: Outcome, source: Source, place: Place, wording: str) -> None:
        if wording:
            self.turn.parts.tracker.remember(
                Captured(key=key_of(outcome), ref=source.ref, place=place, wording=wording)
            )


def draft_about(reading: Reading, about: About) -> Draft:
    """With no words of its own, a reading takes those of the message that it is about."""
    draft = draft_from(reading)
    if reading.content:
        text = draft.text
    elif reading.kind is Kind.CORRECTION and about.by_agent:
        text = GAP
    else:
        text = about.text
    keeps_context = about.text != text and (about.by_agent or about.forwarded or reading.kind is Kind.CORRECTION)
    changes = {"text": text, "context": about.text if keeps_context else "", "agent": about.agent or reading.agent}
    authorship = {"words_of": about.author, "words_of_agent": about.by_agent} if text == about.text else {}
    return draft.model_copy(update=changes | authorship)


def key_of(outcome: Outcome) -> str:
    return outcome.id if isinstance(outcome, Proposal) else outcome.entry.key
