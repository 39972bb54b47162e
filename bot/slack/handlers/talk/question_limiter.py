"""Limit how often the bot asks questions. Only those that were ignored or dismissed count towards the limit."""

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
        """Decide whether to ask about `words`, shown beside these rules. If so, count the question."""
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
        # A message to the bot gets an answer in any case, so it does not count towards the limit.
        topics.asked.put(ctx.ref, Asked(user=ctx.actor.id if overheard else "", at=now, wording=wording, rules=keys))
        return True

    def may_remark(self, remark: str, every: float = _HOUR) -> bool:
        """Decide whether `every` seconds have passed since the person was last shown `remark`. If so, record it now."""
        ctx, now = self.ctx, self.ctx.workspace.clock.seconds()
        at, ref = ctx.topics.told.get(name := f"{ctx.actor.id}:{remark}") or (0, "")
        if now - at < every:
            return ref == ctx.ref
        ctx.topics.told.put(name, (now, ctx.ref))
        return True

    def forget_the_message(self) -> None:
        """Drop the open questions about this message. It was edited, so they are about words that are gone."""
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
        """Tell whether a question would nag: its words or rule were just asked about, or the rule was dismissed lately.

        Words that insist override the dismissal.
        """
        now = self.ctx.workspace.clock.seconds()
        if any(each.wording == wording_id(words) for each in today):
            return True
        if keys and any(each.rules[:1] == keys[:1] and now - each.at < _HOUR for each in today):
            return True
        dismissed = self.ctx.topics.dismissed.get(keys[0]) if keys else None
        return dismissed is not None and now - dismissed < _WEEK and stance_of(words) is not Stance.INSISTS
