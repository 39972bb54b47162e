"""What a person is told after a write."""

from collections.abc import Sequence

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
from bot.slack.views.checks import check_blocks
from bot.slack.views.entries import background, in_brief, masking, quotation, step_button, traits
from bot.slack.views.forms import fits_a_field
from bot.slack.views.grants import end_blocks
from bot.slack.views.questions import kind_menu
from memory.entries.checks import has_lapsed
from memory.entries.grants import is_a_grant
from memory.entries.wordings import inferred_rule
from memory.errors import AnotadoError
from memory.kinds import NAMEABLE, Kind
from memory.language.text import digest, excerpt, same_words
from memory.learning.evolve import is_promotable
from memory.models import GAP, Action, Entry, Event, Proposal, Update

_QUOTED = 2500


def captured(render: Renderer, event: Event, *, promoted: bool, has_model: bool = False) -> Message:
    if event.action is Action.SAVED:
        return receipt(render, event.entry)
    if event.action in (Action.UPDATED, Action.REVOKED):
        return changed(render, event)
    entry, target = event.entry, Target(key=event.entry.key)
    buttons = [render.button(Button.UNDO, Target(key=entry.key, saying=event.related))]
    if event.action is not Action.RELAPSED:
        return _receipt(render, entry, "receipt.repeated", check_blocks(render, entry), buttons)
    if fits_a_field(entry.text):
        buttons.insert(0, render.button(Button.EDIT, target))
    if is_promotable(entry) and not promoted:
        # Promoting is no remedy for an agent that does not load the memory.
        buttons.insert(0, render.button(Button.PROMOTE, target, "primary" if event.loads else None))
    remarks = [section(join(":warning:", Mrkdwn(relapse_remark(render, event)), by=" "))]
    said = next((each.words for each in entry.meta.repeats if each.ref == event.related), "")
    remarks += check_blocks(render, entry, said, has_model=has_model)
    if not said or said.startswith(GAP) or same_words(said) == same_words(entry.text):
        return _receipt(render, entry, "receipt.repeated", remarks, buttons)
    other_words = _other_wording(
        render, entry, join(render("receipt.this_time"), quoted(said, _QUOTED), by="\n"), event.related
    )
    return _receipt(render, entry, "receipt.repeated", [other_words, *remarks], buttons)


def _other_wording(render: Renderer, entry: Entry, text: str, saying: str = "") -> Block:
    target = Target(key=entry.key, saying=saying, seen=digest(entry.text))
    return section(text) | {"accessory": render.button(Button.USE_WORDING, target)}


def undo_this(render: Renderer, entry: Entry, saying: str) -> Message:
    title, undo = render("question.undo_this"), render.button(Button.UNDO, Target(key=entry.key, saying=saying))
    return message(title, section(title, quotation(render, entry, 300)), actions(undo))


def changed(render: Renderer, event: Event) -> Message:
    entry, before = event.entry, event.before or event.entry
    ticked = entry.done and not before.done
    title = render(
        "receipt.ticked" if ticked else f"receipt.{event.action}", kind=render.kind(entry.kind), path=entry.path
    )
    replaces = entry.meta.replaces != before.meta.replaces and render("receipt.replaces", id=entry.meta.replaces)
    undo = render.button(Button.UNDO_CHANGE, Target(key=entry.key, saying=event.source.ref))
    is_a_standing_grant = event.action is Action.UPDATED and is_a_grant(entry)
    return message(
        join(title, excerpt(entry.text, 120), by=": "),
        section(title),
        *before_and_after(render, before, before if ticked else entry),
        *(check_blocks(render, entry) if has_lapsed(entry) and event.action is Action.UPDATED else []),
        context(is_a_standing_grant and traits(render, entry), code(entry.id), replaces),
        *(end_blocks(render, entry) if is_a_standing_grant else []),
        actions(undo),
    )


def reverted(render: Renderer, entries: Sequence[Entry]) -> Message:
    title = render("receipt.reverted")
    return message(title, section(title), *(section(in_brief(render, entry)) for entry in entries))


def receipt(render: Renderer, entry: Entry, headline: str = "receipt.saved") -> Message:
    target = Target(key=entry.key)
    buttons = [render.button(Button.UNDO, target)]
    if entry.lacks_reason:
        buttons.insert(0, render.button(Button.REASON, target, "primary"))
    elif entry.kind in NAMEABLE and entry.count == 1 and not entry.meta.origin:
        buttons += kind_menu(
            render, Button.CHANGE_KIND, entry.key, [kind for kind in NAMEABLE if kind is not entry.kind]
        )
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
    return _receipt(render, entry, headline, [*remarks, *check_blocks(render, entry)], buttons)


def undone(render: Renderer, entry: Entry, headline: str = "receipt.undone") -> Message:
    title = render(headline, kind=render.kind(entry.kind), path=entry.path)
    return message(title, section(title, quotation(render, entry, 300)), context(code(entry.id)))


def taken_back(render: Renderer, outcome: Event | Proposal) -> Message:
    if isinstance(outcome, Proposal):
        return notice(render("receipt.withdrawn")) if outcome.decided else proposed(render, outcome)
    return undone(render, outcome.entry, f"receipt.{outcome.action}")


def replaced(render: Renderer, event: Event) -> Message:
    """`event` is the older entry's: marked in its register, or taken out of its file."""
    if event.action is Action.UPDATED:
        return changed(render, event)
    shown, target = taken_back(render, event), Target(key=event.related, saying=event.source.ref)
    return shown.model_copy(update={"blocks": [*shown.blocks, actions(render.button(Button.UNDO_CHANGE, target))]})


def proposed(render: Renderer, proposal: Proposal) -> Message:
    title, entry = render("receipt.proposed", path=proposal.change.path), proposal.change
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
        context(traits(render, entry), code(entry.id), len(entry.text) > _QUOTED and render("receipt.whole")),
        *masking(render, entry),
        *end_blocks(render, entry),
        actions(*buttons),
    )
