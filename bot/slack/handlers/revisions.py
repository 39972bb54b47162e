"""A captured message was edited or deleted. The entry changes only if somebody then says so."""

from bot.slack.handlers.context import NeedsTheModel, RequestContext
from bot.slack.handlers.saving import key_of
from bot.slack.inbound.screening import without_address
from bot.slack.requests import Click, Revised
from bot.slack.topics import Captured, Revision
from bot.slack.views import questions, receipts
from bot.slack.views.blocks import Message, notice
from memory.changes.requests import Amend, Remove, TakeBack
from memory.errors import Refused
from memory.language.cleaning import clean, entry_text
from memory.language.text import digest
from memory.models import Amendment, Entry, Proposal


def handle(ctx: RequestContext, revised: Revised) -> None:
    services, workspace = ctx.services, ctx.workspace
    revises = (ctx.place.channel, ctx.place.ts)
    if not ctx.may_wait and any((place.channel, place.ts) == revises for place in ctx.being_read()):
        raise NeedsTheModel  # to follow the message that it revises
    captured = services.tracker.capture_of(*revises)
    if captured is None or captured.wording == digest(revised.text):
        return
    key, ref = ctx.workspace.recent_changes.follow(captured.key, captured.ref)
    captured = captured.model_copy(update={"key": key, "ref": ref})
    proposal = _open_proposal(ctx, captured.key)
    entry = proposal.change if proposal else workspace.entries.get(captured.key)
    text = _content(ctx, revised.text) if revised.text else ""
    if isinstance(entry, Entry) and text is not None and text != entry.text:
        author = captured.place.user
        deciders = [author] if proposal or services.directory.is_owner(author) else workspace.settings.owners
        try:
            offer = _offer(ctx, captured, entry, text and entry_text(text))
        except Refused as refused:
            ctx.tell(author, receipts.refusal(ctx.render, refused))
        else:
            # In a DM, because the offer quotes words that their author has just taken out of the channel.
            for user in deciders:
                ctx.tell(user, offer)
    services.tracker.remember(captured.model_copy(update={"wording": digest(revised.text)}))


def update(ctx: RequestContext, click: Click) -> None:
    workspace, key = ctx.workspace, click.target.key
    if not isinstance(revision := ctx.topics.questions.get(click.target.question), Revision):
        raise Refused("already_answered")
    proposal = workspace.proposals.find(key)
    if proposal and proposal.state != "approved" and isinstance(proposal.change, Entry):
        ctx.services.cards.request(workspace.proposals.cancel(key, ctx.source))
        outcome = workspace.intake.propose_again(proposal, revision.text, ctx.ref)
        ctx.report(outcome, "redraw")
        # Link the message to the new proposal, since it may be edited again.
        if captured := ctx.services.tracker.capture_of(revision.channel, revision.ts):
            ctx.services.tracker.remember(captured.model_copy(update={"key": key_of(outcome), "ref": ctx.ref}))
    else:
        ctx.failure, edit = "receipt.unchanged", Amend(key, Amendment(text=revision.text), is_approved=True)
        ctx.answer("redraw", ctx.edit_receipt(ctx.apply_now(edit)))
    ctx.topics.questions.delete(click.target.question)


def remove(ctx: RequestContext, click: Click) -> None:
    proposals, key = ctx.workspace.proposals, click.target.key
    proposal = ctx.workspace.proposals.find(key)
    if proposal and proposal.state != "approved":
        ctx.services.cards.request(proposals.cancel(key, ctx.source))
        ctx.answer("redraw", notice(ctx.render("receipt.withdrawn")))
    else:
        # If the entry was said more than once, take back only the time that this message said it.
        revision = ctx.topics.questions.get(click.target.question)
        ref = revision.ref if isinstance(revision, Revision) else ""
        outcome = ctx.apply(TakeBack(key, ref) if ref else Remove(key, is_approved=True))
        ctx.answer("redraw", receipts.taken_back(ctx.render, outcome))
    ctx.topics.questions.delete(click.target.question)


def _offer(ctx: RequestContext, captured: Captured, entry: Entry, text: str) -> Message:
    place = captured.place
    revision = Revision(key=entry.key, text=text, user=place.user, channel=place.channel, ts=place.ts, ref=captured.ref)
    ctx.topics.questions.put(ctx.ref, revision)
    if text:
        return questions.message_edited(ctx.render, ctx.ref, entry, text)
    return questions.message_deleted(ctx.render, ctx.ref, entry)


def _open_proposal(ctx: RequestContext, key: str) -> Proposal | None:
    proposal = ctx.workspace.proposals.find(key)
    return proposal if proposal and proposal.state == "open" else None


def _content(ctx: RequestContext, wire: str) -> str | None:
    """Return the words to save, or None if it has none of its own, as when it only points at the message above."""
    services = ctx.services
    words = clean(services.directory.readable(without_address(wire, "bot", services.gateway, services.directory)))
    reading = ctx.workspace.intake.read(words)
    return None if reading.refers_above else reading.content or words or None
