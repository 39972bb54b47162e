"""How an entry is shown, wherever it appears."""

import datetime as dt
from collections.abc import Sequence

from bot.locales.changes import column_value
from bot.locales.scopes import narrowings
from bot.locales.story import name_of
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    MOST_OPTIONS,
    Block,
    Mrkdwn,
    Renderer,
    code,
    context,
    escape,
    join,
    link,
    option,
    plain,
    quoted,
    section,
)
from memory.entries.grants import first_day_of, is_a_grant, is_upcoming, last_day_of
from memory.formats import state_of
from memory.formats.columns import headline
from memory.formats.registers.standing import days_late
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.secrets import MASK, mask
from memory.language.text import digest, excerpt
from memory.models import GAP, Entry

_MOST_COLUMNS = 8


def quotation(render: Renderer, entry: Entry, most: int) -> Mrkdwn:
    """Quote an entry's words, or for a correction with no reason, the message that was marked wrong."""
    if entry.lacks_reason and entry.context not in ("", GAP):
        return join(quoted(entry.context, most), render("entry.no_reason"), by="\n")
    return quoted(headline(entry), most)


def traits(render: Renderer, entry: Entry, *, with_scope: bool = True) -> Mrkdwn:
    starts = first_day_of(entry)
    lesson = entry.kind is Kind.LESSON and render("entry.strategic" if entry.strategic else "entry.tactical")
    return join(
        lesson,
        is_a_grant(entry) and render("entry.grant"),
        is_upcoming(entry, render.clock.today()) and render("entry.starts", day=render.day(starts)),
        _ending(render, entry),
        *(narrowings(render.words, entry, render.person) if with_scope else ()),
        entry.inferred and render("entry.inferred"),
        entry.count > 1 and render("entry.times", count=entry.count),
    )


def _ending(render: Renderer, entry: Entry) -> str:
    """Say when a rule ends. For a grant, also say if it has no end or its end is unknown."""
    day = last_day_of(entry)
    if isinstance(day, dt.date):
        return render("entry.ended" if day < render.clock.today() else "entry.until", day=render.day(day))
    return render("entry.end_unknown" if day else "entry.no_end") if is_a_grant(entry) else ""


def provenance(render: Renderer, entry: Entry) -> Mrkdwn:
    source = entry.meta.source
    return join(
        code(f"{entry.path}:{entry.line}" if entry.line else entry.path),
        render.day(entry.date),
        source and name_of(render, source.by),
        source and link(source.link, render.words("entry.source")),
    )


def listed(render: Renderer, entry: Entry, most: int = 400) -> list[Block]:
    facts = context(render.kind(entry.kind), traits(render, entry), code(entry.id), provenance(render, entry))
    return [section(quotation(render, entry, most), standing(render, entry)), facts]


def standing(render: Renderer, entry: Entry) -> Mrkdwn:
    """Describe an entry's columns and status, and whether it is late."""
    columns = [(name, value) for name, value in entry.details if value not in ("", GAP)][:_MOST_COLUMNS]
    late = days_late(entry, render.clock.today()) if state_of(entry) == "open" else None
    return join(
        late is not None and late >= 0 and (render("entry.late", count=late) if late else render("entry.due_today")),
        *(excerpt(mask(f"{name}: {column_value(render, value, entry.due)}")[0], 120) for name, value in columns),
        excerpt(entry.status, 80),
    )


def in_brief(render: Renderer, entry: Entry, most: int = 300, *, with_kind: bool = False) -> Mrkdwn:
    """Summarise an entry in two lines: its id and words, then its columns, status and traits."""
    name = join(with_kind and render.kind(entry.kind), entry.label, by=" ")
    words = excerpt(mask(headline(entry) if entry.kind in CANONICAL else entry.gist)[0], most)
    decided = entry.kind is Kind.DECISION and render.day(entry.date)
    first = Mrkdwn(f"*{name}* · {escape(words)}" if name else f"• {escape(words)}")
    return join(first, join(standing(render, entry), decided, traits(render, entry)), by="\n")


def as_shown(entry: Entry) -> str:
    """Return the digest of an entry's text for a button's `seen`.

    Return "" if the text was masked for showing, since it then cannot be compared with its file.
    """
    return "" if MASK in entry.text else digest(entry.text)


def entry_label(entry: Entry) -> str:
    """Return an entry's label for a menu."""
    return f"{entry.label} {mask(excerpt(entry.gist, 200))[0]}".strip()


def next_step(entry: Entry) -> Button:
    """Choose the button that withdraws, closes or reopens an entry."""
    if entry.kind in RULES:
        return Button.WITHDRAW
    return Button.CLOSE if state_of(entry) == "open" else Button.REOPEN


def step_button(render: Renderer, entry: Entry, target: Target) -> Block:
    is_a_task = entry.kind is Kind.HANDOFF and next_step(entry) is Button.CLOSE
    return render.button(next_step(entry), target, label=render.words("button.tick") if is_a_task else "")


def entry_menu(render: Renderer, action: Button, entries: Sequence[Entry], base: Target) -> list[Block]:
    """Draw a menu of entries. Choosing one does to it what the button `action` would."""
    options = [option(entry_label(e), str(base.model_copy(update={"key": e.key}))) for e in entries[:MOST_OPTIONS]]
    placeholder = plain(render.words(f"menu.{action}"), 150)
    return (
        [{"type": "static_select", "action_id": action, "placeholder": placeholder, "options": options}]
        if options
        else []
    )


def one_line(render: Renderer, entry: Entry) -> Mrkdwn:
    kind = render.kind(entry.kind)
    if entry.lacks_reason and entry.context not in ("", GAP):
        return render("entry.line_marked_wrong", kind=kind, text=excerpt(entry.context, 140))
    return join(
        render("entry.line", kind=kind, text=excerpt(entry.gist, 140)), entry.inferred and render("entry.inferred")
    )


def careful_undo(render: Renderer, entry: Entry, target: Target) -> Block:
    """Make an Undo button that asks for confirmation.

    The dialog avoids the word "undo", which in French is the same as "cancel".
    """
    button = render.button(Button.UNDO, target.model_copy(update={"seen": digest(entry.text)}))
    return asking_first(
        render, button, render.words("button.undo_remove"), render.words("card.confirm_undo", path=entry.path)
    )


def asking_first(render: Renderer, button: Block, act: str, effect: str) -> Block:
    texts = {"title": plain(act, 100), "text": plain(effect, 300), "confirm": plain(act, 30)}
    return button | {"confirm": {**texts, "deny": plain(render.words("button.keep"), 30), "style": "danger"}}


def masking(render: Renderer, entry: Entry) -> list[Block]:
    return [context(render("receipt.masked"))] if MASK in entry.text + entry.context else []


def background(render: Renderer, entry: Entry) -> list[Block]:
    """Draw the message that an entry is about, unless the entry only repeats it.

    Skip it for an entry that was said more than once, which may be shown where that message was not posted.
    """
    shown = entry.count == 1 and entry.context not in ("", GAP, entry.text)
    return [context(render("entry.about", text=excerpt(entry.context, 200)))] if shown else []
