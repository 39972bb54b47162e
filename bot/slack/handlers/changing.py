"""Requests to change, close, reopen, replace or withdraw an entry: in words, by a button or with a picker."""

from bot.slack.buttons import Button
from bot.slack.handlers.answers import what_they_may_see
from bot.slack.handlers.showing import show
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click, Target
from bot.slack.topics import WhichEntry
from bot.slack.views import questions, receipts
from bot.slack.views.blocks import message, notice, quoted, section
from memory.errors import Refused
from memory.kinds import CANONICAL, RULES
from memory.models import Amendment, Event, Outcome, Proposal, Role, Source
from memory.rules.phrases.changes import ChangeRequest
from memory.rules.policy import require_owner
from memory.services import intake
from memory.services.entries.lookup import Candidates

_STEPS = {
    Button.CLOSE: Amendment(step="close"),
    Button.REOPEN: Amendment(step="reopen"),
    Button.WITHDRAW: Amendment(step="cancel"),
}


def in_words(turn: Turn, request: ChangeRequest, words: str, *, overheard: bool = False) -> bool:
    """False if words that were `overheard` in a talk with an agent are about a ticket or a layout, and no entry."""
    turn.failure, meant = "receipt.unchanged", request.meant
    if overheard and meant.id and not turn.workspace.changes.lookup.is_an_id(meant.id):
        return False
    turn.require_readable(meant.id)
    may_see = what_they_may_see(turn) or turn.may_read
    if turn.actor.role is not Role.OWNER and not meant.id and meant.kinds[0] not in CANONICAL:
        _pass_to_the_owners(turn, request, words)
    elif not isinstance(result := turn.workspace.intake.change(request, turn.source, may_see), intake.WhichEntry):
        turn.report(result)
    elif result.candidates.matching or not overheard:
        _ask_which(turn, request, result.candidates)
    else:
        return False
    return True


def step(turn: Turn, click: Click) -> None:
    if click.target.question:
        pick(turn, click)
        return
    turn.failure, asked = "receipt.unchanged", _STEPS[Button(click.action)]
    target = click.target
    report(turn, target, turn.workspace.changes.update(target.key, asked, source_of_a_click(turn), target.seen))


def set_end(turn: Turn, click: Click) -> None:
    """Give a grant the last day that was picked, or with the button, no end."""
    require_owner(turn.actor)
    turn.failure, target = "receipt.unchanged", click.target
    if click.button is Button.LAST_DAY and not target.day:
        raise Refused("no_day_picked")
    outcome = turn.workspace.changes.update(target.key, Amendment(until=target.day), turn.source, target.seen)
    assert isinstance(outcome, Event)
    show(turn, target, receipts.receipt(turn.voice, outcome.entry, "receipt.updated"))


def pick(turn: Turn, click: Click) -> None:
    turn.failure, name = "receipt.unchanged", click.target.question
    if not isinstance(question := turn.topics.questions.get(name), WhichEntry):
        raise Refused("already_answered")
    if turn.actor.id != question.user:
        require_owner(turn.actor)
    turn.report(
        turn.workspace.intake.change_entry(click.target.key, question.change, source_of_a_click(turn)), "redraw"
    )
    turn.topics.questions.delete(name)


def undo(turn: Turn, click: Click) -> None:
    turn.failure = "receipt.unchanged"
    entries = turn.workspace.changes.revert(click.target.saying, turn.source)
    show(turn, click.target, receipts.reverted(turn.voice, entries))


def restore(turn: Turn, click: Click) -> None:
    outcome = turn.workspace.curation.restore(click.target.key, turn.source)
    if isinstance(outcome, Event):
        show(turn, click.target, receipts.receipt(turn.voice, outcome.entry, "receipt.restored"))
    else:
        turn.report(outcome)


def report(turn: Turn, target: Target, outcome: Outcome) -> None:
    """What came of a button or a form. A card never takes the place of the list that the button was in."""
    if isinstance(outcome, Event):
        show(turn, target, turn.receipt(outcome))
    else:
        turn.report(outcome)


def source_of_a_click(turn: Turn) -> Source:
    """Its card goes where the person is looking: not under the list, and from an owner's Home tab to their DM."""
    if not turn.place.channel and turn.actor.role is Role.OWNER:
        return turn.source.model_copy(update={"channel": turn.parts.directory.direct_channel(turn.actor.id)})
    return turn.source.model_copy(update={"thread": turn.place.thread})


def _ask_which(turn: Turn, request: ChangeRequest, candidates: Candidates) -> None:
    if not (entries := candidates.entries):
        raise Refused("nothing_like_that")
    turn.topics.questions.put(turn.ref, WhichEntry(user=turn.actor.id, change=request))
    withdraws, matching = request.meant.kinds[0] in RULES, candidates.matching or not request.meant.subject
    turn.answer("whisper", questions.which_entry(turn.voice, turn.ref, entries, withdraws=withdraws, matching=matching))


def _pass_to_the_owners(turn: Turn, request: ChangeRequest, words: str) -> None:
    """A member gets the same answer whether or not a rule was found, since that would tell them what the rules say."""
    result = turn.workspace.intake.change(request, turn.source)
    if isinstance(result, Proposal):
        turn.parts.cards.request(result)
    else:
        title = turn.voice("question.member_withdraws", name=turn.actor)
        for owner in turn.workspace.settings.owners:
            turn.tell(owner, message(title, section(title, quoted(words, 1000))))
    turn.answer("whisper", notice(turn.voice("receipt.passed_on")))
