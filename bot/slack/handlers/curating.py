"""An owner's clicks on an entry that is already in the memory."""

from collections.abc import Callable

from bot.slack.handlers.showing import show
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import receipts
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.kinds import Kind
from memory.models import GAP, Action, Draft, Entry
from memory.rules.policy import require_owner
from memory.services.entries.curation import require_as_seen
from memory.services.entries.drafts import draft_from


def _undo(turn: Turn, click: Click) -> None:
    curation, key, repeat = turn.workspace.curation, click.target.key, click.target.other
    if click.target.seen and (present := turn.workspace.vault.store.get(key)):
        require_as_seen(curation.require(present.key, turn.source), click.target.seen)
    outcome = curation.take_back(key, repeat, turn.source) if repeat else curation.retire(key, turn.source)
    show(turn, click.target, receipts.taken_back(turn.voice, outcome))


def _archive(turn: Turn, click: Click) -> None:
    event = turn.workspace.curation.retire(click.target.key, turn.source, Action.ARCHIVED)
    show(turn, click.target, receipts.taken_back(turn.voice, event))


def _make_permanent(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.make_permanent(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.updated"))


def _keep(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.keep(click.target.key, turn.source)
    show(turn, click.target, receipts.receipt(turn.voice, entry, "receipt.kept"))


def _change_kind(turn: Turn, click: Click) -> None:
    def as_chosen(entry: Entry) -> Draft:
        draft = draft_from(turn.workspace.classifier.read_as(Kind(click.target.other), entry.text))
        # Somebody else's words cannot grant autonomy by the way they are put.
        own = entry.meta.source and entry.meta.source.by.id == turn.actor.id and not entry.meta.words_of
        changes: dict[str, object] = {"kind": draft.kind, "verdict": draft.verdict if own else None}
        if draft.kind is Kind.CORRECTION and (
            entry.meta.words_of_agent or turn.workspace.settings.agent(entry.meta.words_of)
        ):
            # An agent's answer is what is wrong, and never its own correction.
            changes |= {"text": GAP, "context": entry.text, "words_of": "", "words_of_agent": False}
        return Draft.like(entry).model_copy(update=changes)

    turn.report(turn.workspace.curation.refile(click.target.key, as_chosen, turn.source), "redraw")


def _same(turn: Turn, click: Click) -> None:
    event = turn.workspace.look_alikes.same(click.target.key, click.target.other, turn.source)
    show(turn, click.target, receipts.taken_back(turn.voice, event))


def _replace(turn: Turn, click: Click) -> None:
    event = turn.workspace.look_alikes.replace(click.target.key, click.target.other, turn.source)
    show(turn, click.target, receipts.taken_back(turn.voice, event))


def _keep_both(turn: Turn, click: Click) -> None:
    turn.workspace.look_alikes.keep_both(click.target.key, click.target.other, turn.source)
    show(turn, click.target, notice(turn.voice("receipt.kept_both")))


def _promote(turn: Turn, click: Click) -> None:
    workspace = turn.workspace
    entry = workspace.curation.require(click.target.key, turn.source)
    promotion = workspace.evolve.promotion_of(entry)
    if not workspace.vault.layout.is_private(promotion.path):
        turn.report(workspace.evolve.propose(promotion, turn.source)[0])
    elif written := workspace.evolve.apply(promotion, turn.source):
        show(turn, click.target, receipts.receipt(turn.voice, written[0], "receipt.promoted"))
    else:
        raise Refused("already_promoted", id=entry.id)


def _propose_decision(turn: Turn, click: Click) -> None:
    entry = turn.workspace.curation.keep(click.target.key, turn.source)
    draft = Draft(kind=Kind.DECISION, text=entry.text, person=entry.meta.person, words_of=entry.meta.words_of)
    turn.report(turn.workspace.capture.record(draft, turn.source, said=entry.meta.source))


def _share(turn: Turn, click: Click) -> None:
    require_owner(turn.actor)
    shared = turn.workspace.team.share(click.target.key, turn.source)
    turn.answer("whisper", receipts.receipt(turn.voice, shared, "receipt.promoted"))


ACTIONS: dict[str, Callable[[Turn, Click], None]] = {
    "undo": _undo,
    "archive": _archive,
    "make_permanent": _make_permanent,
    "keep": _keep,
    "renew": _keep,
    "change_kind": _change_kind,
    "same": _same,
    "replace": _replace,
    "keep_both": _keep_both,
    "promote": _promote,
    "propose_decision": _propose_decision,
    "share": _share,
}
