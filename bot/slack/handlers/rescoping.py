"""Change whom a rule is for: with its receipt's menu, in words, or for all of one agent's rules at once."""

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.handlers.talk import last_change
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Click
from bot.slack.views import scopes
from bot.slack.views.blocks import notice
from memory.asks import EntryReference, ToChange
from memory.changes.requests import Amend, Widen
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.formats.columns import headline
from memory.models import Amendment, Entry, Proposal, Role
from memory.rights import require_owner


def choose(ctx: RequestContext, click: Click) -> None:
    ctx.failure, target = "receipt.unchanged", click.target
    ask = ToChange(meant=EntryReference(target.key), amendment=Amendment(scope=target.scope))
    show(ctx, target, ctx.edit_receipt(ctx.take_now(ask)))


def of_the_last(ctx: RequestContext, incoming: IncomingMessage, ask: ToChange) -> bool:
    """Act on "vale pra todos". Return False if it was said to somebody else, and follows nothing of ours."""
    workspace = ctx.workspace
    if done := workspace.changes.done_by(ctx.source):
        ctx.report(done, "whisper")
        return True
    if incoming.is_overheard and not (ctx.actor.role is Role.OWNER and incoming.thread_context.follows_us()):
        return False
    ctx.failure = "receipt.unchanged"
    if (found := last_change.find(ctx)) is None:
        if incoming.is_overheard:
            return False
        raise Refused("nothing_just_saved")
    if isinstance(waiting := found.outcome, Proposal) and isinstance(waiting.change, Entry):
        asked = ask.amendment.model_copy(update={"text": headline(waiting.change)})
        ctx.services.cards.request(workspace.approvals.edit(waiting.id, waiting.revision, asked, ctx.source))
        ctx.answer("whisper", notice(ctx.render("receipt.card_changed")))
    else:
        # "Vale pra todos" may be about customers, so words alone do not widen what an agent does by itself.
        request, as_card = Amend(found.entry.key, ask.amendment), bool(ask.unread) or is_a_grant(found.entry)
        ctx.report(workspace.changes.apply(request, ctx.source, as_card=as_card), "whisper")
    return True


def widen(ctx: RequestContext, click: Click) -> None:
    ctx.failure, agent = "receipt.unchanged", click.target.query
    ctx.apply_now(Widen(agent))
    ctx.answer("redraw", scopes.widened(ctx.render, agent, ctx.workspace.entries.changed_by(ctx.ref), ctx.ref))


def leave(ctx: RequestContext, _: Click) -> None:
    require_owner(ctx.actor)
    ctx.answer("redraw", notice(ctx.render("receipt.dismissed")))
