"""What the bot shows for a request that was not read whole. Each has a way to finish it."""

from collections.abc import Sequence

from bot.slack.buttons import Button
from bot.slack.requests import LISTED, Target
from bot.slack.views.blocks import Block, Message, Renderer, actions, context, link, message, quoted, section
from bot.slack.views.entries import entry_menu, in_brief, next_step, step_button
from bot.slack.views.forms import fits_a_field
from bot.slack.views.questions import kind_menu
from bot.slack.views.receipts import undo_button_for
from memory.asks import ToChange, ToSave
from memory.changes.lookup import Candidates
from memory.changes.recent import RecentChange
from memory.entries.grants import is_a_grant
from memory.kinds import NAMEABLE, RULES, Kind, Verdict
from memory.language.text import excerpt
from memory.models import Amendment, Entry, Proposal

_MOST_OFFERED = 3


def which_kind(render: Renderer, name: str, ask: ToSave, text: str) -> Message:
    title = render("question.grant" if ask.verdict is Verdict.AUTHORIZE else "question.which_kind")
    usual = Kind.CORRECTION if ask.about.by_agent and not ask.words else Kind.LESSON
    likely = Kind.ESCALATION if ask.verdict is Verdict.AUTHORIZE else ask.kind or usual
    gloss = ask.gloss and ask.gloss.rule and render("entry.gloss", text=ask.gloss.rule)
    return message(title, section(title, quoted(text, 2300), gloss or ""), _kinds(render, name, likely))


def offer_a_form(render: Renderer, name: str, ask: ToSave, lines: int) -> Message:
    """Offer the form for a new entry, and that for minutes if the words have several `lines`."""
    is_minutes, is_empty = ask.kind is None and lines > 1, bool(ask.points) or not (ask.words or ask.about.text)
    title = render(
        "question.minutes" if is_minutes else "question.no_words" if is_empty else "question.not_whole", count=lines
    )
    buttons = [] if is_minutes else [form_button(render, name)]
    if lines > 1:
        buttons.append(render.button(Button.OPEN_MINUTES, Target(question=name), "primary" if is_minutes else None))
    others = kind_menu(render, Button.NEW_ENTRY, "", [kind for kind in NAMEABLE if kind is not ask.kind], name)
    words = "" if is_minutes else quoted(ask.words or ask.about.text, 1500)
    return message(
        title, section(title, words), actions(*buttons, *others, render.button(Button.DISMISS, Target(key=name)))
    )


def form_button(render: Renderer, name: str, key: str = "") -> Block:
    return render.button(Button.OPEN_FORM, Target(key=key, question=name), "primary")


def which_entry(render: Renderer, name: str, ask: ToChange, found: Candidates) -> Message:
    """Show the entry that a change is about, with its form. If that is not certain, show the likeliest few."""
    none = render.button(Button.DISMISS, Target(key=name), label=render.words("button.none_of_these"))
    if found.certain:
        entry, title = found.entries[0], render("question.unread", words=excerpt(ask.unread, 200))
        target, step = Target(key=entry.key, question=name), ask.amendment.step or (ask.successor and "cancel")
        is_all = not (ask.amendment.fields or ask.amendment.text)  # the button would drop those
        is_offered = step and is_all and (step == "reopen") == (next_step(entry) is Button.REOPEN)
        buttons = [form_button(render, name, entry.key), *([step_button(render, entry, target)] if is_offered else [])]
        leave = render.button(Button.DISMISS, Target(key=name), label=render.words("button.leave_it"))
        return message(
            title, section(title), section(in_brief(render, entry, 500, with_kind=True)), actions(*buttons, leave)
        )
    title = render("question.which_entry" if found.matching or not ask.meant.subject else "question.no_such_entry")

    def action(entry: Entry) -> Button:
        if entry.kind in RULES and ask.amendment == Amendment(step="cancel"):
            return Button.WITHDRAW
        return Button.OPEN_FORM if ask.unread else Button.PICK_ENTRY

    offered = [
        section(in_brief(render, entry, 500, with_kind=True))
        | {"accessory": render.button(action(entry), Target(key=entry.key, question=name))}
        for entry in found.entries[:_MOST_OFFERED]
    ]
    as_new = kind_menu(render, Button.NEW_ENTRY, "", NAMEABLE, name) if ask.unread or ask.successor else []
    others = entry_menu(render, Button.PICK_ENTRY, found.entries[_MOST_OFFERED:], Target(question=name))
    return message(title, section(title), *offered, actions(*others, *as_new, none))


def nothing_saved(
    render: Renderer, name: str, why: str, url: str, likely: Kind | None, shown: Sequence[Block]
) -> Message:
    """Say that nothing was saved, with a way to save it. Link to the person's message instead of quoting it."""
    hint = context(link(url, render.words("question.your_message")), render("help.hint"))
    return message(
        render(why),
        section(render(why)),
        *shown,
        _kinds(render, name, likely or Kind.PREFERENCE, label="button.save_as"),
        hint,
    )


def last_entry(render: Renderer, last: RecentChange, other_kind: Kind | None) -> list[Block]:
    """Draw what was just saved, with the buttons that mend it."""
    entry, waiting = last.entry, last.outcome if isinstance(last.outcome, Proposal) else None
    target = Target(key=waiting.id, revision=waiting.revision, listed=True) if waiting else Target(key=entry.key)
    buttons = [render.button(Button.EDIT, target)] if fits_a_field(entry.text) else []
    if not waiting and is_a_grant(entry):
        buttons.append(render.button(Button.WITHDRAW, target))
    if not waiting and other_kind and other_kind is not entry.kind:
        label = render.words("button.make_it", kind=render.kind(other_kind))
        buttons.insert(0, render.button(Button.CHANGE_KIND, Target(key=entry.key, kind=other_kind), "primary", label))
    elif not waiting:
        buttons += kind_menu(
            render, Button.CHANGE_KIND, entry.key, [kind for kind in NAMEABLE if kind is not entry.kind]
        )
    shown = section(render("question.last_saved"), in_brief(render, entry, with_kind=True))
    return [shown, actions(*buttons, undo_button_for(render, last))]


def near_entries(render: Renderer, entries: Sequence[Entry]) -> list[Block]:
    """Draw the entries that some words may be about, each with its Edit, or for a grant its Withdraw."""
    rows = [
        section(in_brief(render, entry, with_kind=True))
        | {
            "accessory": render.button(
                Button.WITHDRAW if is_a_grant(entry) else Button.EDIT, LISTED.model_copy(update={"key": entry.key})
            )
        }
        for entry in entries
    ]
    return [context(render("question.near")), *rows] if rows else []


def is_it_the_reason(render: Renderer, name: str, key: str, url: str) -> Message:
    title = render("question.reason")
    use = render.button(Button.USE_REASON, Target(key=key, question=name), "primary")
    no = render.button(Button.DISMISS, Target(key=name), label=render.words("button.not_the_reason"))
    return message(title, section(title, link(url, render.words("question.your_message"))), actions(use, no))


def _kinds(render: Renderer, name: str, likely: Kind, label: str = "") -> Block:
    target, words = Target(key=name), render.words(label, kind=render.kind(likely)) if label else render.kind(likely)
    first = render.button(Button.AS_KIND + likely, target, None if label else "primary", words)
    others = kind_menu(render, Button.AS_OTHER, name, [kind for kind in NAMEABLE if kind is not likely])
    return actions(first, *others, render.button(Button.DISMISS, target))
