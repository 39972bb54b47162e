"""Keeping questions from nagging. Only those count that were ignored or dismissed: a useful one costs nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.slack.handlers.context import RequestContext
from bot.slack.topics import Asked, Undecided
from bot.slack.views.blocks import notice
from memory.grammar.stance import Stance, stance_of
from memory.language.text import wording_id
from memory.models import Entry

_HOUR = 3600
_DAY = 24 * _HOUR
_WEEK = 7 * _DAY


@dataclass(frozen=True)
class QuestionLimiter:
    ctx: RequestContext

    def admits(self, words: str, rules: Sequence[Entry] = (), *, overheard: bool) -> bool:
        """Whether to ask about `words`, beside these rules. If so, the question is counted."""
        ctx, wording, keys = self.ctx, wording_id(words), [rule.key for rule in rules]
        now, topics, most = ctx.workspace.clock.seconds(), ctx.topics, ctx.workspace.settings.questions_per_day
        if topics.asked.get(ctx.ref):
            return True
        if topics.dismissed.get(wording) is not None:
            return False
        today = [each for each in topics.asked.all().values() if each.user == ctx.actor.id and now - each.at < _DAY]
        if overheard and (len(today) >= most or self._is_tiresome(words, keys, today)):
            if len(today) >= most > 0 and self.may_remark("enough", _DAY):
                ctx.answer("whisper", notice(ctx.render("question.enough", count=most)), "enough")
            return False
        # What is said to the bot gets an answer in any case, so it uses up nothing.
        topics.asked.put(ctx.ref, Asked(user=ctx.actor.id if overheard else "", at=now, wording=wording, rules=keys))
        return True

    def may_remark(self, remark: str, every: float = _HOUR) -> bool:
        """Whether it is long enough since they last heard this. If so, they are taken to hear it now."""
        ctx, now = self.ctx, self.ctx.workspace.clock.seconds()
        at, ref = ctx.topics.told.get(name := f"{ctx.actor.id}:{remark}") or (0, "")
        if now - at < every:
            return ref == ctx.ref
        ctx.topics.told.put(name, (now, ctx.ref))
        return True

    def forget_the_message(self) -> None:
        """It was edited, so a question about its old words can no longer be answered."""
        topics, place = self.ctx.topics, self.ctx.place
        for name, asked in topics.questions.all().items():
            if (
                isinstance(asked, Undecided)
                and (asked.place.channel, asked.place.ts) == (place.channel, place.ts)
                and name != self.ctx.ref
            ):
                topics.questions.delete(name)
                topics.asked.delete(name)

    def dismiss(self, name: str) -> None:
        topics, now = self.ctx.topics, self.ctx.workspace.clock.seconds()
        if asked := topics.asked.get(name):
            for each in (asked.wording, *asked.rules):
                topics.dismissed.put(each, now)

    def _is_tiresome(self, words: str, keys: list[str], today: list[Asked]) -> bool:
        """The same words, or the same rule, were just asked about. Insisting overrides an old dismissal."""
        now = self.ctx.workspace.clock.seconds()
        if any(each.wording == wording_id(words) for each in today):
            return True
        if keys and any(each.rules[:1] == keys[:1] and now - each.at < _HOUR for each in today):
            return True
        dismissed = self.ctx.topics.dismissed.get(keys[0]) if keys else None
        return dismissed is not None and now - dismissed < _WEEK and stance_of(words) is not Stance.INSISTS
