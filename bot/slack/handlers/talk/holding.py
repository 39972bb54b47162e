"""Holding an owner's words against the rules in force: is it the same, does it replace that, or is it different?"""

from collections.abc import Sequence
from dataclasses import replace

from bot.slack.buttons import Button
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk.heard import Heard
from bot.slack.handlers.talk.restraint import Restraint
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import related
from memory.kinds import NAMEABLE, RULES, Kind, Verdict
from memory.models import Action, Entry, Event, Outcome, Role
from memory.rules.cleaning import MOST_CHARACTERS
from memory.rules.reader.opinion import Point
from memory.services.entries.curation import require_as_seen
from memory.services.entries.drafts import About
from memory.services.intake import Words
from memory.services.search.matcher import Related


def ask(heard: Heard) -> bool:
    """Ask about words that were not saved, if the matcher finds a rule for them. Say whether it did ask."""
    turn, words = heard.turn, heard.reading.content or heard.words
    if turn.actor.role is not Role.OWNER or not 0 < len(words) <= MOST_CHARACTERS:
        return False
    about = heard.answered
    found = turn.workspace.matcher.related(words, about.text, agent=about.agent, is_a_rule=heard.reading.is_a_capture)
    return ask_about(turn, heard, words, found)


def ask_about(turn: Turn, heard: Heard, words: str, found: Related, point: Point | None = None) -> bool:
    found = _readable(turn, found)
    if not found.rules or not Restraint(turn).admits(words, found.rules, overheard=heard.is_overheard):
        return False
    kind = point.kind if point else heard.reading.kind
    wording = heard.wording if turn is heard.turn else ""
    turn.topics.questions.put(turn.ref, Saving(turn).undecided(words, heard.answered, wording, kind=kind, point=point))
    grants = turn.workspace.intake.read(words, Kind.ESCALATION).verdict is Verdict.AUTHORIZE or bool(
        point and point.grants
    )
    relation = point.relation if point else ""
    turn.answer("whisper", related.beside_words(turn.voice, turn.ref, words, found, relation, grants=grants), "related")
    return True


def after_saving(turn: Turn, outcome: Outcome | None, rules: Sequence[Entry] = (), *, overheard: bool) -> None:
    """Show a new entry beside the rule that it may repeat or reverse: one of `rules`, or else the matcher's."""
    if not isinstance(outcome, Event) or outcome.action is not Action.SAVED or outcome.entry.kind not in RULES:
        return
    look_alikes, entry = turn.workspace.look_alikes, outcome.entry
    found = _readable(turn, Related(rules) if rules else look_alikes.related(outcome))
    if not found.is_a_guess:
        for old in (rule for rule in found.rules[:1] if rule.key != entry.meta.replaces):
            turn.parts.offers.offer_look_alikes(look_alikes.note(entry, old), turn.place)
    elif found.rules and Restraint(turn).admits(entry.text, found.rules, overheard=overheard):
        turn.topics.questions.put(turn.ref, Saving(turn).undecided(entry.text, About()))
        turn.answer("whisper", related.beside_entry(turn.voice, turn.ref, entry, found.rules), "related")


def answer(turn: Turn, click: Click) -> None:
    """Same, Replace or Different, pressed on a question that `ask_about` put."""
    workspace, saving, name = turn.workspace, Saving(turn), click.target.question
    undecided, key = saving.answered(name), click.target.older
    # After Replace the rule is gone, so a replay finds its kind in the entry that took its place.
    done = workspace.look_alikes.counted_by(undecided.source)
    rule = done.entry if done else workspace.curation.require(key, turn.source)
    require_as_seen(rule, "" if done else click.target.seen)
    kind = rule.kind if rule.kind in NAMEABLE else Kind.PREFERENCE
    if click.button is Button.SAME:
        draft = workspace.intake.draft(kind, Words(undecided.text, undecided.about), turn.actor)
        saving.conclude(name, undecided, workspace.look_alikes.said_again(key, draft, undecided.source))
    elif click.button is Button.REPLACE:
        # The new rule is for whoever the old one was for, wherever it happened to be said.
        about = undecided.about.model_copy(update={"agent": rule.meta.agent})
        saving.settle(name, undecided.model_copy(update={"about": about}), kind, replaces=key)
    else:
        outcome = saving.settle(name, undecided, undecided.kind or kind)
        if isinstance(outcome, Event):
            workspace.look_alikes.keep_both(outcome.entry.key, key, turn.source)


def _readable(turn: Turn, found: Related) -> Related:
    return replace(found, rules=list(filter(turn.may_read, found.rules)))
