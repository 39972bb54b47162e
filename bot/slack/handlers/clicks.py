"""Buttons and menus. The services check the clicker's rights, whatever the message offered."""

from collections.abc import Callable

from bot.slack.api.directory import is_direct
from bot.slack.buttons import Button
from bot.slack.handlers import changing, commands, curating, enforcing, home, meant, revisions
from bot.slack.handlers.showing import redrawing_lists, show_proposal
from bot.slack.handlers.talk import holding, unsaved
from bot.slack.handlers.talk.restraint import Restraint
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import cards
from bot.slack.views.blocks import notice
from bot.slack.views.grants import end_question
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Entry, Proposal, Role, Update
from memory.rules.grants import lacks_its_end
from memory.rules.policy import require_owner


def handle(turn: Turn, click: Click) -> None:
    turn.require_writer()
    if click.button not in HANDLERS:
        raise Refused("unknown_button")
    for key in (click.target.key, click.target.older):
        turn.require_readable(key)
    is_about_unsaved_words = click.target.older and click.target.question
    with redrawing_lists(turn, click.target):
        (holding.answer if is_about_unsaved_words else HANDLERS[click.button])(turn, click)


def _choose_kind(turn: Turn, click: Click) -> None:
    unsaved.choose(turn, click, click.target.kind or Kind(click.action.removeprefix(Button.AS_KIND)))


def _approve(turn: Turn, click: Click) -> None:
    target = click.target
    _decided(turn, click, turn.workspace.approvals.approve(target.key, target.revision, turn.source))


def _reject(turn: Turn, click: Click) -> None:
    target = click.target
    _decided(turn, click, turn.workspace.approvals.reject(target.key, target.revision, turn.source))


def _decided(turn: Turn, click: Click, proposal: Proposal) -> None:
    """Its author is told of a rejection, and of an approval if the card was where they could not see it."""
    show_proposal(turn, click.target, proposal)
    written = proposal.change.after if isinstance(proposal.change, Update) else proposal.change
    if proposal.state == "approved" and isinstance(written, Entry):
        present = turn.workspace.library.get(written.key)
        if present and lacks_its_end(present):
            turn.answer("whisper", end_question(turn.voice, present), "last_day")
    author = proposal.source.by
    is_news = proposal.state == "rejected" or is_direct(proposal.source.channel)
    if is_news and author.role in (Role.OWNER, Role.MEMBER) and author.id != turn.actor.id:
        turn.tell(author.id, cards.verdict_for_its_author(turn.voice, proposal))


def _show_card(turn: Turn, click: Click) -> None:
    require_owner(turn.actor)
    turn.answer("whisper", turn.parts.cards.render(turn.workspace.approvals.get(click.target.key)))


def _dismiss(turn: Turn, click: Click) -> None:
    if (question := turn.topics.questions.get(click.target.key)) is None:
        raise Refused("already_answered")
    if turn.actor.id != question.user:
        require_owner(turn.actor)
    Restraint(turn).dismiss(click.target.key)
    turn.answer("redraw", notice(turn.voice("receipt.dismissed")))
    turn.topics.questions.delete(click.target.key)


HANDLERS: dict[Button, Callable[[Turn, Click], None]] = {
    Button.APPROVE: _approve,
    Button.REJECT: _reject,
    Button.SHOW_CARD: _show_card,
    Button.UNDO: curating.undo,
    Button.ARCHIVE: curating.archive,
    Button.KEEP: curating.keep,
    Button.RENEW: curating.keep,
    Button.MAKE_PERMANENT: curating.make_permanent,
    Button.CHANGE_KIND: curating.change_kind,
    Button.PROMOTE: curating.promote,
    Button.PROPOSE_DECISION: curating.propose_decision,
    Button.SHARE: curating.share,
    Button.CLOSE: changing.step,
    Button.REOPEN: changing.step,
    Button.WITHDRAW: changing.step,
    Button.RESTORE: changing.restore,
    Button.UNDO_CHANGE: changing.undo,
    Button.USE_WORDING: curating.use_wording,
    Button.LAST_DAY: changing.set_end,
    Button.NO_END: changing.set_end,
    Button.ENFORCE: enforcing.enforce,
    Button.STOP_CHECKING: enforcing.stop_checking,
    Button.READ_FOR_A_CHECK: enforcing.ask_the_model,
    Button.NOT_A_SLIP: enforcing.excuse,
    Button.SAME: curating.same,
    Button.REPLACE: curating.replace,
    Button.KEEP_BOTH: curating.keep_both,
    Button.AS_KIND: _choose_kind,
    Button.AS_OTHER: _choose_kind,
    Button.PICK_MESSAGE: meant.pick,
    Button.PICK_ENTRY: changing.pick,
    Button.EDIT_UPDATE: revisions.update,
    Button.UNDO_REMOVE: revisions.remove,
    Button.DISMISS: _dismiss,
    Button.PREVIOUS: commands.turn_the_page,
    Button.NEXT: commands.turn_the_page,
    Button.REPORT: commands.show_report,
    Button.HOME_TAB: home.go,
    Button.HOME_ALL: home.go,
    Button.HOME_PREVIOUS: home.go,
    Button.HOME_NEXT: home.go,
    Button.HOME_SEARCH: home.go,
}
"""Every button but those that open a form, which cannot wait their turn in the inbox."""
