"""A message that screening let through."""

from functools import cached_property

from bot.slack.directory import is_direct
from bot.slack.gateway import Json
from bot.slack.handlers import answers
from bot.slack.handlers.saving import About, Saving
from bot.slack.markup import mentioned_users, message_text
from bot.slack.requests import Said
from bot.slack.screening import without_address
from bot.slack.turn import Turn
from memory.kinds import Kind
from memory.models import Role
from memory.rules.classifier import Intent, Reading
from memory.rules.intake import clean
from memory.rules.text import digest


def handle(turn: Turn, said: Said) -> None:
    turn.at = said.at or turn.at
    if turn.actor.role is Role.STRANGER and (said.audience != "bot" or not said.text):
        return
    turn.require_writer()
    parts, setting = turn.parts, Setting(turn, said)
    wire = said.text or (setting.words() if said.audience == "bot" else setting.words_for_an_agent())
    words = parts.directory.readable(without_address(wire, said.audience, parts.gateway, parts.directory))
    reading = turn.workspace.classifier.read(words)
    if reading.intent in (Intent.CAPTURE, Intent.VAGUE):
        Saving(turn).act_on(reading, setting.about(reading, wire), digest(wire))
    elif said.audience == "bot" and words:
        hits = answers.look_up(turn, words)
        if hits or reading.intent is Intent.QUESTION:
            turn.answer("whisper", answers.message(turn, hits))


class Setting:
    """The conversation around a message, fetched only if it is needed."""

    def __init__(self, turn: Turn, said: Said) -> None:
        self._turn = turn
        self._said = said
        self._directory = turn.parts.directory

    def words(self) -> str:
        message = self._turn.parts.conversations.message(self._said.place.channel, self._said.place.ts)
        return clean(message_text(message)) if message else ""

    def words_for_an_agent(self) -> str:
        """The message itself, if it mentions an agent, or is in an agent's thread, or follows an agent's reply."""
        place, wire = self._said.place, self.words()
        others = [each for each in self._above if each.get("user") != place.user] if place.thread else []
        if any(map(self._directory.is_agents, others[:1] + self._above[-1:] if others else ())):
            return wire
        return wire if any(map(self._directory.is_agent, mentioned_users(wire)[:3])) else ""

    def about(self, reading: Reading, wire: str) -> About:
        place = self._said.place
        # Whatever has no kind yet may become a correction.
        corrects = reading.kind is Kind.CORRECTION or not reading.sure or reading.intent is Intent.VAGUE
        message = None
        if not reading.content:
            message = next(iter(self._above), None)
        elif corrects and not is_direct(place.channel):
            message = self._corrected(guess=reading.kind is Kind.CORRECTION)
        about = Saving(self._turn).about(message) if message else About()
        addressee = self._directory.agent_name(*mentioned_users(wire)[:1], self._said.parent_user)
        return about.model_copy(update={"agent": about.agent or addressee})

    def _corrected(self, *, guess: bool) -> Json | None:
        place = self._said.place
        if not (place.thread or guess):
            return None
        others = [message for message in self._above if message.get("user") != place.user]
        if not place.thread:
            # In a channel, only the message just before can be taken for the one that is meant.
            return next(filter(self._directory.is_agents, others[:1]), None)
        return next(filter(self._directory.is_agents, others), None) or next(iter(others), None)

    @cached_property
    def _above(self) -> list[Json]:
        place = self._said.place
        found = self._turn.parts.conversations.above(place.channel, place.ts, place.thread)
        return [message for message in found if not self._directory.is_ours(message) and message_text(message)]
