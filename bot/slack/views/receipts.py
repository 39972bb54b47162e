"""What a person is told after a write."""

from collections.abc import Sequence
from dataclasses import replace

from bot.locales import explain
from bot.locales.story import relapse_remark
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    actions,
    code,
    context,
    join,
    message,
    notice,
    quoted,
    section,
)
from bot.slack.views.changes import before_and_after, update_title
from bot.slack.views.checks import check_blocks, enforce_button
from bot.slack.views.entries import background, in_brief, masking, quotation, step_button, traits
from bot.slack.views.forms import fits_a_field
from bot.slack.views.grants import end_blocks
from bot.slack.views.questions import kind_menu
from bot.slack.views.rows import Row, following, row
from bot.slack.views.scopes import audience, scope_menu, scope_of
from memory.changes.recent import RecentChange
from memory.entries.checks import has_lapsed
from memory.entries.grants import is_a_grant
from memory.entries.wordings import inferred_rule
from memory.errors import AnotadoError
from memory.kinds import CANONICAL, NAMEABLE, RULES, Kind
from memory.language.text import digest, excerpt, same_words
from memory.learning.evolve import is_promotable
from memory.models import GAP, RETIRING, Action, Entry, Event, Proposal, Removal, Update

_QUOTED = 2500
_MOST_LISTED = 10


def captured(render: Renderer, event: Event, *, promoted: bool, undoes: str) -> Message:
    """Draw the receipt for any event. `undoes` is the `ref` of its request, if that did more than save words."""
    if event.action is Action.SAVED:
        saying = "" if undoes else next((said.ref for said in event.entry.sayings), "")
        return receipt(render, event.entry, "receipt.saved", undoes, saying=saying, check_ended=event.check_ended)
    if event.action in (Action.UPDATED, Action.REVOKED):
        return changed(render, event)
    return following(event.entry, _repeated(render, event, promoted, undoes), event.related)


def _repeated(render: Renderer, event: Event, promoted: bool, undoes: str) -> Message:
    entry, target = event.entry, Target(key=event.entry.key)
    buttons = [_undo_button(render, entry, undoes, event.related), *scope_menu(render, entry)]
    if event.action is not Action.RELAPSED:
        return _receipt(render, entry, "receipt.repeated", _checks(render, entry, event.check_ended), buttons)
    if fits_a_field(entry.text):
        buttons.insert(0, render.button(Button.EDIT, target))
    if is_promotable(entry) and not promoted:
        # Promoting is no remedy for an agent that does not load the memory.
        buttons.insert(0, render.button(Button.PROMOTE, target, "primary" if event.loads else None))
    remarks = [section(join(":warning:", Mrkdwn(relapse_remark(render, event)), by=" "))]
    said = next((each.words for each in entry.meta.repeats if each.ref == event.related), "")
    remarks += [context(render("checks.ended"))] if event.check_ended else []
    remarks += check_blocks(render, entry, said)
    if not said or said.startswith(GAP) or same_words(said) == same_words(entry.text):
        return _receipt(render, entry, "receipt.repeated", remarks, buttons)
    other_words = _other_wording(
        render, entry, join(render("receipt.this_time"), quoted(said, _QUOTED), by="\n"), event.related
    )
    return _receipt(render, entry, "receipt.repeated", [other_words, *remarks], buttons)


def _other_wording(render: Renderer, entry: Entry, text: str, saying: str = "") -> Block:
    target = Target(key=entry.key, saying=saying, seen=digest(entry.text))
    return section(text) | {"accessory": render.button(Button.USE_WORDING, target)}


def undo_this(render: Renderer, change: RecentChange) -> Message:
    """Ask whether this is the change that "undo" meant."""
    title, entry, outcome = render("question.undo_this"), change.entry, change.outcome
    before = outcome.before if isinstance(outcome, Event) and outcome.action is Action.UPDATED else None
    # A register's status names what the entry replaced, which would come back.
    shown = in_brief(render, entry) if entry.kind in CANONICAL else quotation(render, entry, 300)
    words = before_and_after(render, before, entry) if before else [section(shown)]
    return message(title, section(title), *words, actions(undo_button_for(render, change)))


def undo_button_for(render: Renderer, change: RecentChange) -> Block:
    if isinstance(change.outcome, Proposal):
        return _undo_button(render, replace(change.entry, key=change.outcome.id), saying=change.source.ref)
    return _undo_button(render, change.entry, change.source.ref)


def changed(render: Renderer, event: Event) -> Message:
    entry, before = event.entry, event.before or event.entry
    ticked = entry.done and not before.done
    title = render(
        "receipt.ticked" if ticked else f"receipt.{event.action}", kind=render.kind(entry.kind), path=entry.path
    )
    replaces = entry.meta.replaces != before.meta.replaces and render("receipt.replaces", id=entry.meta.replaces)
    is_a_standing_grant = event.action is Action.UPDATED and is_a_grant(entry)
    drawn = message(
        join(title, excerpt(entry.text, 120), by=": "),
        section(title),
        *before_and_after(render, before, before if ticked else entry),
        *(_checks(render, entry, event.check_ended, only_news=True) if event.action is Action.UPDATED else []),
        context(is_a_standing_grant and traits(render, entry), code(entry.id), replaces),
        *(end_blocks(render, entry) if is_a_standing_grant else []),
        actions(_undo_button(render, entry, event.source.ref)),
    )
    return following(entry, drawn, is_gone=event.action is Action.REVOKED)


def reverted(render: Renderer, entries: Sequence[Entry]) -> Message:
    title = render("receipt.reverted")
    shown, more = entries[:_MOST_LISTED], len(entries[_MOST_LISTED:])
    rest = [context(render("left_out", count=more))] if more else []
    return message(title, section(title), *(section(in_brief(render, entry)) for entry in shown), *rest)


def receipt(
    render: Renderer,
    entry: Entry,
    headline: str,
    undoes: str = "",
    *,
    saying: str = "",
    check_ended: bool = False,
    with_words: bool = True,
) -> Message:
    """Draw an entry with all its buttons. Undo takes back the request `undoes`, or else the entry itself."""
    target = Target(key=entry.key)
    buttons = [_undo_button(render, entry, undoes, saying if entry.count > 1 else "")]
    if not with_words:
        title = render(headline, kind=render.kind(entry.kind), path=entry.path)
        edit = render.button(Button.EDIT, target.model_copy(update={"listed": True}))
        drawn = message(title, section(title), context(render("receipt.other_words"), code(entry.id)), actions(edit))
        return following(entry, drawn, with_words=False)
    if entry.lacks_reason:
        buttons.insert(0, render.button(Button.REASON, target, "primary"))
    elif entry.kind in NAMEABLE and entry.count == 1 and not entry.meta.origin:
        buttons += kind_menu(
            render, Button.CHANGE_KIND, entry.key, [kind for kind in NAMEABLE if kind is not entry.kind]
        )
    if not entry.lacks_reason:
        buttons += [*enforce_button(render, entry), *scope_menu(render, entry)]
    if not entry.lacks_reason and fits_a_field(entry.text):
        buttons.insert(0, render.button(Button.EDIT, target))
    if entry.kind is Kind.HANDOFF and not entry.done:
        buttons.insert(0, step_button(render, entry, target))
    if entry.kind is Kind.LESSON and not (entry.strategic or entry.until):
        buttons.insert(0, render.button(Button.MAKE_PERMANENT, target))
    remarks = [] if entry.lacks_reason else background(render, entry)
    if rule := inferred_rule(entry):
        remarks.insert(0, _other_wording(render, entry, render("entry.gloss", text=rule)))
    # By id alone: a receipt may stand in a channel where the older words do not belong.
    remarks += [context(render("receipt.replaces", id=entry.meta.replaces))] if entry.meta.replaces else []
    remarks += _checks(render, entry, check_ended)
    return following(entry, _receipt(render, entry, headline, remarks, buttons), saying)


def undone(render: Renderer, entry: Entry, headline: str, *, with_words: bool = True) -> Message:
    title = render(headline, kind=render.kind(entry.kind), path=entry.path)
    return message(title, section(title, quotation(render, entry, 300) if with_words else ""), context(code(entry.id)))


def taken_back(render: Renderer, outcome: Event | Proposal) -> Message:
    if isinstance(outcome, Proposal):
        if not outcome.decided and isinstance(outcome.change, Removal):
            return proposed(render, outcome)
        return notice(render("receipt.withdrawn" if outcome.decided else "receipt.still_proposed"))
    return undone(render, outcome.entry, f"receipt.{outcome.action}")


def gone(render: Renderer, key: str, last: Event | None, *, with_words: bool) -> Message:
    """Draw the receipt of an entry that is no longer in its file. `last` is the latest thing that happened to it."""
    if not (last and last.action in RETIRING):
        title = render("outcome.deleted")
        return message(title, *row(Row("receipt", key), section(title), context(code(key))))  # it may be pasted back
    headline = "receipt.refiled" if last.action is Action.UNDONE and last.related else f"receipt.{last.action}"
    drawn = undone(render, last.entry, headline, with_words=with_words)
    return following(last.entry, drawn, is_gone=True, with_words=with_words)


def ended(render: Renderer, older: Event, newer: Event) -> Message:
    """Draw what became of an entry that another replaced or absorbed: marked, given a last day, or taken out."""
    if older.action is Action.UPDATED:
        return changed(render, older)
    shown, said = taken_back(render, older), [context(render("checks.ended"))] if newer.check_ended else []
    if newer.before and scope_of(newer.before) != scope_of(newer.entry):
        said.append(context(audience(render, newer.entry)))
    drawn = message(
        Mrkdwn(shown.text), *shown.blocks, *said, actions(_undo_button(render, older.entry, older.source.ref))
    )
    return following(older.entry, drawn, is_gone=True)


def _undo_button(render: Renderer, entry: Entry, undoes: str = "", saying: str = "") -> Block:
    """Make the button that takes back the request `undoes`, or else one `saying`, or else the whole entry."""
    return render.button(Button.UNDO_CHANGE if undoes else Button.UNDO, Target(key=entry.key, saying=undoes or saying))


def _checks(render: Renderer, entry: Entry, has_ended: bool, *, only_news: bool = False) -> list[Block]:
    """Say what is checked or could be, and that an earlier check has ended. `only_news` leaves out a mere offer."""
    said = [context(render("checks.ended"))] if has_ended and not has_lapsed(entry) else []
    return said + (check_blocks(render, entry) if entry.meta.enforced or not only_news else [])


def proposed(render: Renderer, proposal: Proposal, headline: str = "receipt.proposed") -> Message:
    title, entry = render(headline, path=proposal.change.path), proposal.change
    if isinstance(entry, Update):  # its words are the entry's, which the author may have no right to read
        return message(title, section(title), context(update_title(render, entry)))
    if not isinstance(entry, Entry):
        return message(title, section(title, quoted(entry.text, 300)))
    reason = render.button(Button.REASON, Target(key=proposal.id, revision=proposal.revision, listed=True))
    blocks = [section(title, quotation(render, entry, 300)), *masking(render, entry)]
    blocks += [context(render("card.moves", id=proposal.moves))] if proposal.moves else []
    return message(title, *blocks, *([actions(reason)] if entry.lacks_reason else []))


def refusal(render: Renderer, error: AnotadoError, frame: str = "receipt.failed") -> Message:
    frame = "receipt.refused" if frame == "receipt.failed" and error.key.startswith("already_") else frame
    return notice(render(frame, why=Mrkdwn(explain(render, error))))


def _receipt(render: Renderer, entry: Entry, headline: str, remarks: list[Block], buttons: list[Block]) -> Message:
    title = render(headline, kind=render.kind(entry.kind), path=entry.path)
    return message(
        join(title, excerpt(entry.text, 120), by=": "),
        section(title, quotation(render, entry, _QUOTED)),
        *remarks,
        context(
            audience(render, entry),
            traits(render, entry, with_scope=entry.kind not in RULES),
            code(entry.id),
            len(entry.text) > _QUOTED and render("receipt.whole"),
        ),
        *masking(render, entry),
        *end_blocks(render, entry),
        actions(*buttons),
    )
