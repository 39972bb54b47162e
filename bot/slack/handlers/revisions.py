"""A captured message was edited or deleted. The entry changes only if somebody then says so."""

from bot.slack.handlers.saving import key_of
from bot.slack.handlers.turn import NeedsTheModel, Turn
from bot.slack.inbound.screening import without_address
from bot.slack.requests import Click, Revised
from bot.slack.topics import Captured, Revision
from bot.slack.views import questions, receipts
from bot.slack.views.blocks import Message, notice
from memory.errors import Refused
from memory.models import Entry, Proposal
from memory.rules.cleaning import clean, entry_text
from memory.rules.text import digest


def handle(turn: Turn, revised: Revised) -> None:
    parts, workspace = turn.parts, turn.workspace
    revises = (turn.place.channel, turn.place.ts)
    if not turn.may_wait and any((place.channel, place.ts) == revises for place in turn.being_read()):
        raise NeedsTheModel  # to follow the message that it revises
    captured = parts.tracker.capture_of(*revises)
    if captured is None or captured.wording == digest(revised.text):
        return
    key, ref = turn.workspace.curation.follow(captured.key, captured.ref)
    captured = captured.model_copy(update={"key": key, "ref": ref})
    proposal = _open_proposal(turn, captured.key)
    entry = proposal.change if proposal else workspace.library.get(captured.key)
    text = _content(turn, revised.text) if revised.text else ""
    if isinstance(entry, Entry) and text is not None and text != entry.text:
        author = captured.place.user
        deciders = [author] if proposal or parts.directory.is_owner(author) else workspace.settings.owners
        try:
            offer = _offer(turn, captured, entry, text and entry_text(text))
        except Refused as refused:
            turn.tell(author, receipts.refusal(turn.voice, refused))
        else:
            # In a DM, because the offer quotes words that their author has just taken out of the channel.
            for user in deciders:
                turn.tell(user, offer)
    parts.tracker.remember(captured.model_copy(update={"wording": digest(revised.text)}))


def update(turn: Turn, click: Click) -> None:
    workspace, key = turn.workspace, click.target.key
    if not isinstance(revision := turn.topics.questions.get(click.target.question), Revision):
        raise Refused("already_answered")
    proposal = workspace.approvals.find(key)
    if proposal and proposal.state != "approved" and isinstance(proposal.change, Entry):
        turn.parts.cards.request(workspace.curation.withdraw(key, turn.source))
        outcome = workspace.intake.propose_again(proposal, revision.text, turn.ref)
        turn.report(outcome, "redraw")
        # The message now stands behind the new proposal, and may be edited again.
        if captured := turn.parts.tracker.capture_of(revision.channel, revision.ts):
            turn.parts.tracker.remember(captured.model_copy(update={"key": key_of(outcome), "ref": turn.ref}))
    else:
        entry = workspace.curation.edit(key, revision.text, turn.source)
        turn.answer("redraw", receipts.receipt(turn.voice, entry, "receipt.updated"))
    turn.topics.questions.delete(click.target.question)


def remove(turn: Turn, click: Click) -> None:
    curation, key = turn.workspace.curation, click.target.key
    proposal = turn.workspace.approvals.find(key)
    if proposal and proposal.state != "approved":
        turn.parts.cards.request(curation.withdraw(key, turn.source))
        turn.answer("redraw", notice(turn.voice("receipt.withdrawn")))
    else:
        # Of an entry that was said more than once, only this message's saying goes.
        revision = turn.topics.questions.get(click.target.question)
        ref = revision.ref if isinstance(revision, Revision) else ""
        outcome = curation.take_back(key, ref, turn.source) if ref else curation.retire(key, turn.source)
        turn.answer("redraw", receipts.taken_back(turn.voice, outcome))
    turn.topics.questions.delete(click.target.question)


def _offer(turn: Turn, captured: Captured, entry: Entry, text: str) -> Message:
    place = captured.place
    revision = Revision(key=entry.key, text=text, user=place.user, channel=place.channel, ts=place.ts, ref=captured.ref)
    turn.topics.questions.put(turn.ref, revision)
    if text:
        return questions.message_edited(turn.voice, turn.ref, entry, text)
    return questions.message_deleted(turn.voice, turn.ref, entry)


def _open_proposal(turn: Turn, key: str) -> Proposal | None:
    proposal = turn.workspace.approvals.find(key)
    return proposal if proposal and proposal.state == "open" else None


def _content(turn: Turn, wire: str) -> str | None:
    """None if it has no words of its own, as when it only points at the message above."""
    parts = turn.parts
    words = clean(parts.directory.readable(without_address(wire, "bot", parts.gateway, parts.directory)))
    reading = turn.workspace.intake.read(words)
    return None if reading.refers_above else reading.content or words or None
