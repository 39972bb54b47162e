"""Keeping questions from nagging. Only those count that were ignored or dismissed: a useful one costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.slack.handlers.turn import Turn
from bot.slack.topics import Asked, Undecided
from bot.slack.views.blocks import notice
from memory.models import Entry
from memory.rules.phrases.stance import Stance, stance_of
from memory.rules.text import wording_id

_HOUR = 3600
_DAY = 24 * _HOUR
_WEEK = 7 * _DAY


@dataclass(frozen=True)
class Restraint:
    turn: Turn

    def admits(self, words: str, rules: Sequence[Entry] = (), *, overheard: bool) -> bool:
        """Whether to ask about `words`, beside these rules. If so, the question is counted."""
        turn, wording, keys = self.turn, wording_id(words), [rule.key for rule in rules]
        now, topics, most = turn.workspace.clock.seconds(), turn.topics, turn.workspace.settings.questions_per_day
        if topics.asked.get(turn.ref):
            return True
        if topics.dismissed.get(wording) is not None:
            return False
        today = [each for each in topics.asked.all().values() if each.user == turn.actor.id and now - each.at < _DAY]
        if overheard and (len(today) >= most or self._is_tiresome(words, keys, today)):
            if len(today) >= most > 0 and self.may_remark("enough", _DAY):
                turn.answer("whisper", notice(turn.voice("question.enough", count=most)), "enough")
            return False
        # What is said to the bot gets an answer in any case, so it uses up nothing.
        topics.asked.put(turn.ref, Asked(user=turn.actor.id if overheard else "", at=now, wording=wording, rules=keys))
        return True

    def may_remark(self, remark: str, every: float = _HOUR) -> bool:
        """Whether it is long enough since they last heard this. If so, they are taken to hear it now."""
        turn, now = self.turn, self.turn.workspace.clock.seconds()
        at, ref = turn.topics.told.get(name := f"{turn.actor.id}:{remark}") or (0, "")
        if now - at < every:
            return ref == turn.ref
        turn.topics.told.put(name, (now, turn.ref))
        return True

    def forget_the_message(self) -> None:
        """It was edited, so a question about its old words can no longer be answered."""
        topics, place = self.turn.topics, self.turn.place
        for name, asked in topics.questions.all().items():
            if (
                isinstance(asked, Undecided)
                and (asked.place.channel, asked.place.ts) == (place.channel, place.ts)
                and name != self.turn.ref
            ):
                topics.questions.delete(name)
                topics.asked.delete(name)

    def dismiss(self, name: str) -> None:
        topics, now = self.turn.topics, self.turn.workspace.clock.seconds()
        if asked := topics.asked.get(name):
            for each in (asked.wording, *asked.rules):
                topics.dismissed.put(each, now)

    def _is_tiresome(self, words: str, keys: list[str], today: list[Asked]) -> bool:
        """The same words, or the same rule, were just asked about. Insisting overrides an old dismissal."""
        now = self.turn.workspace.clock.seconds()
        if any(each.wording == wording_id(words) for each in today):
            return True
        if keys and any(each.rules[:1] == keys[:1] and now - each.at < _HOUR for each in today):
            return True
        dismissed = self.turn.topics.dismissed.get(keys[0]) if keys else None
        return dismissed is not None and now - dismissed < _WEEK and stance_of(words) is not Stance.INSISTS
