"""An owner's clicks on an entry that is already in the memory."""

from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.showing import show
from bot.slack.requests import Click
from bot.slack.views import receipts
from bot.slack.views.blocks import notice
from memory.asks import ToRefile
from memory.changes.requests import Amend, Archive, Keep, MakePermanent, Merge, Remove, Save, Share, TakeBack, part_of
from memory.changes.steps import require_as_seen
from memory.entries.wordings import model_wording
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import Action, Amendment, Draft, Entry
from memory.rights import require_owner


def undo(ctx: RequestContext, click: Click) -> None:
    """Take back one of the times that an entry was said, or the whole entry if the button names none."""
    key, saying, seen = click.target.key, click.target.saying, click.target.seen
    if (
        saying
        and seen
        and (present := ctx.workspace.entries.get(key))
        and not ctx.workspace.changes.done_by(ctx.source)
    ):
        require_as_seen(present, seen)
    removal = Remove(key, seen, is_approved=True, undoes_its_save=not click.target.listed)
    outcome = ctx.apply(TakeBack(key, saying) if saying else removal)
    show(ctx, click.target, receipts.taken_back(ctx.render, outcome))


def archive(ctx: RequestContext, click: Click) -> None:
    show(ctx, click.target, receipts.taken_back(ctx.render, ctx.apply(Archive(click.target.key))))


def make_permanent(ctx: RequestContext, click: Click) -> None:
    entry = ctx.apply_now(MakePermanent(click.target.key)).entry
    show(ctx, click.target, ctx.services.drawer.receipt(entry, "receipt.updated"))


def keep(ctx: RequestContext, click: Click) -> None:
    entry = ctx.apply_now(Keep(click.target.key)).entry
    show(ctx, click.target, ctx.services.drawer.receipt(entry, "receipt.kept"))


def change_kind(ctx: RequestContext, click: Click) -> None:
    if click.target.kind is None:
        raise Refused("unknown_button")
    ctx.report(ctx.take(ToRefile(key=click.target.key, now=click.target.kind)), "redraw")


def same(ctx: RequestContext, click: Click) -> None:
    first = ctx.apply_now(Merge(click.target.key, click.target.older))
    merged = next(each for each in ctx.workspace.entries.events_of(ctx.ref) if each.action is Action.MERGED)
    if first.action in (Action.RELAPSED, Action.UPDATED):
        show(ctx, click.target, ctx.edit_receipt(first))
    else:
        show(ctx, click.target, receipts.ended(ctx.render, merged, first))
    if merged.entry.meta.source:  # the question, if one was asked about it, has been of use
        ctx.topics.asked.delete(merged.entry.meta.source.ref)


def use_wording(ctx: RequestContext, click: Click) -> None:
    """Reword a rule with the words of one of its repeats, or with the model's wording if the button names no repeat."""
    ctx.failure, target = "receipt.unchanged", click.target
    entry = _present(ctx, target.key)
    said = next((each.words for each in entry.meta.repeats if each.ref == target.saying), "")
    gloss = model_wording(entry)
    words = said if target.saying else gloss.rule if gloss else ""
    if not (words or ctx.workspace.changes.done_by(ctx.source)):
        raise Refused("changed_meanwhile", id=entry.id)
    show(ctx, target, ctx.edit_receipt(ctx.apply_now(Amend(entry.key, Amendment(text=words), target.seen))))


def replace(ctx: RequestContext, click: Click) -> None:
    """Replace the older of two entries with the newer. The owner is looking at both, so a register needs no card."""
    target, changes = click.target, ctx.workspace.changes
    if not changes.done_by(ctx.source):
        require_as_seen(_present(ctx, target.older), target.seen)
    first = ctx.apply_now(Amend(target.key, Amendment(replaces=target.older), is_approved=True))
    older = next(each for each in ctx.workspace.entries.events_of(ctx.ref) if each.related == first.entry.key)
    show(ctx, target, receipts.ended(ctx.render, older, first))


def keep_both(ctx: RequestContext, click: Click) -> None:
    ctx.workspace.look_alikes.keep_both(click.target.key, click.target.older, ctx.source)
    show(ctx, click.target, notice(ctx.render("receipt.kept_both")))


def promote(ctx: RequestContext, click: Click) -> None:
    evolve = ctx.workspace.evolve
    promotion = evolve.promotion_of(_present(ctx, click.target.key))
    if evolve.is_private(promotion):
        show(
            ctx, click.target, receipts.receipt(ctx.render, evolve.apply(promotion, ctx.source)[0], "receipt.promoted")
        )
    else:
        ctx.report(evolve.propose(promotion, ctx.source)[0])


def propose_decision(ctx: RequestContext, click: Click) -> None:
    """Propose a rule's words for the project's register. The rule stays."""
    entry = ctx.workspace.changes.apply_now(Keep(click.target.key), part_of(ctx.source, "keep")).entry
    draft = Draft(kind=Kind.DECISION, text=entry.text, person=entry.meta.person, words_of=entry.meta.words_of)
    said = entry.meta.source and entry.meta.source.model_copy(update={"project": entry.meta.project})
    ctx.report(ctx.apply(Save(draft, said=said)))


def share(ctx: RequestContext, click: Click) -> None:
    shared = _present(ctx, ctx.apply_now(Share(click.target.key)).related)
    ctx.answer("whisper", receipts.receipt(ctx.render, shared, "receipt.promoted"))


def _present(ctx: RequestContext, key: str) -> Entry:
    require_owner(ctx.actor)
    return ctx.workspace.entries.present(key)
