"""A run of `learn` and its suggestions in words, for Slack and the terminal alike."""

from bot.locales import Say, explain
from memory.kinds import CANONICAL
from memory.language.text import excerpt
from memory.learning.history.gathering import Stretch
from memory.learning.history.learner import Learned
from memory.models import Entry, Source, Suggestion

_MOST_QUOTED = 3


def traits(say: Say, suggestion: Suggestion) -> list[str]:
    """Say how often it was said, what it is, and whom it would be for."""
    found = [say("suggestion.times", count=suggestion.count)]
    if suggestion.repeats:
        return [*found, say("suggestion.repeats", id=suggestion.repeats)]
    found.append(say(f"kind.{suggestion.kind}"))
    found.append(say("scope.only_in", name=suggestion.project) if suggestion.project else say("scope.in_every_project"))
    found += [say("entry.agent", name=suggestion.agent)] if suggestion.agent else []
    found += [say("entry.grant" if suggestion.is_a_grant else "card.may_grant")] if suggestion.may_grant else []
    return found + ([say("suggestion.for_a_register")] if suggestion.kind in CANONICAL else [])


def quoted(suggestion: Suggestion) -> list[Source]:
    """Choose the quotations to show: the first, and the latest."""
    return [*suggestion.quotes[:1], *suggestion.quotes[1:][1 - _MOST_QUOTED :]]


def clash(say: Say, other: Entry | Suggestion) -> str:
    if isinstance(other, Suggestion):
        return say("suggestion.said_later", text=excerpt(other.text, 200))
    return say("suggestion.beside", id=other.id, text=excerpt(other.text, 200))


def passed_over(say: Say, stretch: Stretch) -> list[str]:
    return [say(f"learn.passed_over.{what}", count=count) for what, count in stretch.passed_over.items() if count]


def outcome(say: Say, learned: Learned, *, has_a_model: bool) -> list[str]:
    """Say what a run has read and found, and what it has left."""
    found = say("learn.found", count=len(learned.suggestions)) if learned.suggestions else say("learn.found_none")
    lines = [
        f"{say('learn.read', count=learned.read)} {found}" if learned.read or learned.left else say("learn.nothing_new")
    ]
    if learned.problem:
        lines.append(f"{say('learn.left', count=learned.left)} {explain(say, learned.problem)}")
    lines += [say("learn.has_more")] if learned.has_more else []
    return lines + ([] if has_a_model or not learned.read else [say("learn.no_model")])
