"""Compare an owner's words with the rules in force, and ask whether they repeat one, replace it or are different."""

from collections.abc import Sequence
from dataclasses import replace

from bot.slack.buttons import Button
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from bot.slack.requests import Click
from bot.slack.views import related
from memory.asks import AnsweredMessage, ToSave
from memory.changes.steps import require_as_seen
from memory.grammar.stance import Stance, stance_of
from memory.kinds import NAMEABLE, RULES, Kind, Verdict
from memory.language.cleaning import MOST_CHARACTERS
from memory.models import Action, Entry, Event, Outcome, Role
from memory.rights import require_owner
from memory.search.matcher import Related


def ask(incoming: IncomingMessage) -> bool:
    """Ask about words that were not saved, if the matcher finds a rule for them. Say whether it did ask."""
    ctx, reading = incoming.ctx, incoming.reading
    words = reading.content or incoming.words
    if ctx.actor.role is not Role.OWNER or not 0 < len(words) <= MOST_CHARACTERS or incoming.is_for_a_colleague:
        return False
    about = incoming.answered
    scope = ctx.scope(about.agent)
    found = ctx.workspace.matcher.related(words, about.text, scope=scope, is_a_rule=reading.is_a_capture)
    return ask_about(ctx, incoming, ToSave(by="grammar", kind=reading.kind, words=words, about=about), found)


def ask_about(ctx: RequestContext, incoming: IncomingMessage, ask: ToSave, found: Related) -> bool:
    found = _readable(ctx, found)
    if not found.rules or not QuestionLimiter(ctx).admits(ask.words, found.rules, overheard=incoming.is_overheard):
        return False
    Saving(ctx).remember_the_question(ask, incoming.wording if ctx is incoming.ctx else "")
    grants = Verdict.AUTHORIZE in (ask.verdict, ctx.workspace.intake.read(ask.words, Kind.ESCALATION).verdict)
    # Words that are no rule by any reading, such as "troca Betriz por Beatriz", cannot take a rule's place.
    is_a_rule = ask.kind is not None or stance_of(ask.words) is not Stance.PLAIN
    ctx.answer(
        "whisper", related.beside_words(ctx.render, ctx.ref, ask, found, grants=grants, is_a_rule=is_a_rule), "related"
    )
    return True


def after_saving(ctx: RequestContext, outcome: Outcome | None, rules: Sequence[Entry] = (), *, overheard: bool) -> None:
    """Show a new entry beside the rule that it may repeat or reverse: one of `rules`, or else the matcher's."""
    if not isinstance(outcome, Event) or outcome.action is not Action.SAVED or outcome.entry.kind not in RULES:
        return
    look_alikes, entry = ctx.workspace.look_alikes, outcome.entry
    found = _readable(ctx, Related(rules) if rules else look_alikes.related(outcome))
    if not found.is_a_guess:
        for old in (rule for rule in found.rules[:1] if rule.key != entry.meta.replaces):
            ctx.services.offers.offer_look_alikes(look_alikes.note(entry, old), ctx.place)
    elif found.rules and QuestionLimiter(ctx).admits(entry.text, found.rules, overheard=overheard):
        ctx.topics.questions.put(ctx.ref, Saving(ctx).undecided(entry.text, AnsweredMessage()))
        ctx.answer("whisper", related.beside_entry(ctx.render, ctx.ref, entry, found.rules), "related")


def answer(ctx: RequestContext, click: Click) -> None:
    """Handle a click on Same, Replace or Different in a question that `ask_about` posted."""
    workspace, saving, name = ctx.workspace, Saving(ctx), click.target.question
    undecided, key = saving.answered(name), click.target.older
    # After Replace the rule is gone, so a replay finds its kind in the entry that took its place.
    require_owner(ctx.actor)
    done = workspace.changes.done_by(undecided.source)
    rule = done.entry if done else workspace.entries.present(key)
    require_as_seen(rule, "" if done else click.target.seen)
    kind = rule.kind if rule.kind in NAMEABLE else Kind.PREFERENCE
    if click.button is Button.SAME:
        saving.settle(name, undecided, undecided.as_kind(kind).model_copy(update={"relation": "repeats", "rule": key}))
    elif click.button is Button.REPLACE:
        saving.settle(name, undecided, undecided.as_kind(kind).replacing(key))
    else:
        outcome = saving.settle(name, undecided, undecided.as_kind(undecided.kind or kind))
        if isinstance(outcome, Event):
            workspace.look_alikes.keep_both(outcome.entry.key, key, ctx.source)


def _readable(ctx: RequestContext, found: Related) -> Related:
    return replace(found, rules=list(filter(ctx.may_read, found.rules)))
