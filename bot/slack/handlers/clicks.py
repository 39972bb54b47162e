"""Buttons and menus. The services check the clicker's rights, whatever the message offered."""

from collections.abc import Callable

from bot.slack.api.directory import is_direct
from bot.slack.buttons import Button
from bot.slack.handlers import (
    answers,
    changing,
    curating,
    enforcing,
    home,
    learning,
    rescoping,
    revisions,
    subcommands,
    suggestions,
    target_message,
)
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import redrawing_screens, show_proposal, show_the_rest
from bot.slack.handlers.talk import reasons, repeat_questions, unsaved
from bot.slack.handlers.talk.question_limiter import QuestionLimiter
from bot.slack.requests import Click
from bot.slack.views import cards
from bot.slack.views.blocks import notice
from bot.slack.views.grants import end_question
from memory.entries.grants import lacks_its_end
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Entry, Proposal, Role, Update
from memory.rights import require_owner


def handle(ctx: RequestContext, click: Click) -> None:
    ctx.require_writer()
    if click.button not in HANDLERS:
        raise Refused("unknown_button")
    for key in (click.target.key, click.target.older):
        ctx.require_readable(key)
    is_about_unsaved_words = click.target.older and click.target.question
    with redrawing_screens(ctx, click.target):
        (repeat_questions.answer if is_about_unsaved_words else HANDLERS[click.button])(ctx, click)


def _choose_kind(ctx: RequestContext, click: Click) -> None:
    unsaved.choose(ctx, click, click.target.kind or Kind(click.action.removeprefix(Button.AS_KIND)))


def _approve(ctx: RequestContext, click: Click) -> None:
    target = click.target
    _decided(ctx, click, ctx.workspace.approvals.approve(target.key, target.revision, ctx.source))


def _reject(ctx: RequestContext, click: Click) -> None:
    target = click.target
    _decided(ctx, click, ctx.workspace.approvals.reject(target.key, target.revision, ctx.source))


def _decided(ctx: RequestContext, click: Click, proposal: Proposal) -> None:
    """Show the outcome. Tell the author of a rejection, and of an approval if they could not see the card."""
    show_proposal(ctx, click.target, proposal)
    written = proposal.change.after if isinstance(proposal.change, Update) else proposal.change
    if proposal.state == "approved" and isinstance(written, Entry):
        present = ctx.workspace.entries.get(written.key)
        if present and lacks_its_end(present):
            ctx.answer("whisper", end_question(ctx.render, present), "last_day")
    for said in proposal.requests:
        is_news = proposal.state == "rejected" or is_direct(said.channel)
        if is_news and said.by.role in (Role.OWNER, Role.MEMBER) and said.by.id != ctx.actor.id:
            ctx.tell(said.by.id, cards.verdict_for_its_author(ctx.render, proposal.asked_by(said)))


def _show_card(ctx: RequestContext, click: Click) -> None:
    require_owner(ctx.actor)
    ctx.answer("whisper", ctx.services.drawer.card(ctx.workspace.proposals.get(click.target.key)))


def _dismiss(ctx: RequestContext, click: Click) -> None:
    if (question := ctx.topics.questions.get(click.target.key)) is None:
        raise Refused("already_answered")
    if ctx.actor.id != question.user:
        require_owner(ctx.actor)
    QuestionLimiter(ctx).dismiss(click.target.key)
    ctx.answer("redraw", notice(ctx.render("receipt.dismissed")))
    ctx.topics.questions.delete(click.target.key)


HANDLERS: dict[Button, Callable[[RequestContext, Click], None]] = {
    Button.APPROVE: _approve,
    Button.REJECT: _reject,
    Button.SHOW_CARD: _show_card,
    Button.UNDO: curating.undo,
    Button.ARCHIVE: curating.archive,
    Button.KEEP: curating.keep,
    Button.RENEW: curating.keep,
    Button.MAKE_PERMANENT: curating.make_permanent,
    Button.CHANGE_KIND: curating.change_kind,
    Button.CHANGE_SCOPE: rescoping.choose,
    Button.WIDEN: rescoping.widen,
    Button.LEAVE: rescoping.leave,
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
    Button.APPROVE_CALL: enforcing.answer_for_a_call,
    Button.REJECT_CALL: enforcing.answer_for_a_call,
    Button.SAME: curating.same,
    Button.REPLACE: curating.replace,
    Button.KEEP_BOTH: curating.keep_both,
    Button.ACCEPT: suggestions.keep,
    Button.ACCEPT_INSTEAD: suggestions.keep,
    Button.DISMISS_SUGGESTION: suggestions.dismiss,
    Button.UNDO_SUGGESTION: suggestions.undo,
    Button.KEEP_ALL: suggestions.keep_all,
    Button.MORE_SUGGESTIONS: suggestions.show_more,
    Button.SEND_HISTORY: learning.answer,
    Button.SEND_NOTHING: learning.answer,
    Button.AS_KIND: _choose_kind,
    Button.AS_OTHER: _choose_kind,
    Button.PICK_MESSAGE: target_message.pick,
    Button.PICK_ENTRY: changing.pick,
    Button.EDIT_UPDATE: revisions.update,
    Button.UNDO_REMOVE: revisions.remove,
    Button.USE_REASON: reasons.use,
    Button.DISMISS: _dismiss,
    Button.NARROW: answers.narrow,
    Button.PREVIOUS: subcommands.turn_the_page,
    Button.NEXT: subcommands.turn_the_page,
    Button.REPORT: subcommands.show_report,
    Button.SEE_REST: show_the_rest,
    Button.HOME_TAB: home.go,
    Button.HOME_ALL: home.go,
    Button.HOME_PREVIOUS: home.go,
    Button.HOME_NEXT: home.go,
    Button.HOME_SEARCH: home.go,
}
"""The handler of each button, except those that open a form: a form's trigger would expire in the inbox."""
