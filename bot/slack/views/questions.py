"""What the bot asks before it writes."""

from collections.abc import Sequence

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Renderer,
    actions,
    context,
    link,
    message,
    option,
    plain,
    quoted,
    section,
    verbatim,
)
from bot.slack.views.entries import as_shown, entry_menu, in_brief, quotation
from bot.slack.views.rows import Row, row
from memory.kinds import CANONICAL, NAMEABLE, Kind
from memory.models import Entry

_MOST_OFFERED = 3
_USUAL = (Kind.LESSON, Kind.CORRECTION, Kind.PREFERENCE, Kind.ESCALATION, Kind.DECISION)


def which_kind(
    render: Renderer, name: str, text: str, likely: Sequence[Kind], *, grant: bool = False, rule: str = ""
) -> Message:
    """Ask which kind of entry `text` is. `rule` is a model's wording of it."""
    title = render("question.grant" if grant else "question.which_kind")
    return message(
        title,
        section(title, quoted(text, 2300), rule and render("entry.gloss", text=rule)),
        _kinds(render, name, likely),
    )


def nothing_saved(render: Renderer, name: str, why: str, url: str = "", likely: Kind | None = None) -> Message:
    """Say that nothing was saved, with buttons to save it. Link to the person's message instead of quoting it."""
    hint = context(link(url, render.words("question.your_message")), render("help.hint"))
    return message(render(why), section(render(why)), _kinds(render, name, [likely] if likely else []), hint)


def _kinds(render: Renderer, name: str, likely: Sequence[Kind]) -> Block:
    kinds = list(dict.fromkeys((*likely, *_USUAL)))
    target = Target(key=name)
    buttons = [
        render.button(Button.AS_KIND + kind, target, "primary" if kind in likely[:1] else None, render.kind(kind))
        for kind in kinds
    ]
    others = kind_menu(render, Button.AS_OTHER, name, [kind for kind in NAMEABLE if kind not in kinds])
    return actions(*buttons, *others, render.button(Button.DISMISS, target))


def which_message(render: Renderer, name: str, choices: Sequence[tuple[str, str]]) -> Message:
    """Ask which message the person means. Each choice is an author ("" for the person themselves) and a text."""
    title = render("question.which_message")
    offered = [
        section(quoted(text, 600), author and render("question.written_by", name=author))
        | {"accessory": render.button(Button.PICK_MESSAGE, Target(key=name, page=at))}
        for at, (author, text) in enumerate(choices)
    ]
    return message(title, section(title), *offered, actions(render.button(Button.DISMISS, Target(key=name))))


def which_entry(
    render: Renderer, name: str, candidates: Sequence[Entry], *, withdraws: bool, matching: bool
) -> Message:
    """Ask which entry the person means, showing the likeliest few and a menu of the rest."""
    title = render("question.which_entry" if matching else "question.no_such_entry")
    action, base = Button.WITHDRAW if withdraws else Button.PICK_ENTRY, Target(question=name)
    offered = [
        section(in_brief(render, entry, 500, with_kind=True))
        | {"accessory": render.button(action, Target(key=entry.key, question=name))}
        for entry in candidates[:_MOST_OFFERED]
    ]
    others = entry_menu(render, Button.PICK_ENTRY, candidates[_MOST_OFFERED:], base)
    none = render.button(Button.DISMISS, Target(key=name), label=render.words("button.none_of_these"))
    return message(title, section(title), *offered, actions(*others, none))


def contested(render: Renderer, limit: Entry, grant: Entry, base: Target, most: int) -> list[Block]:
    target = base.model_copy(update={"key": limit.key, "older": grant.key})
    both = section(
        render("question.limit"), quoted(limit.text, most), render("question.held_grant"), quoted(grant.text, most)
    )
    withdraw = render.button(Button.REPLACE, target, label=render.words("button.end_grant"))
    return [both, actions(withdraw, render.button(Button.KEEP_BOTH, target))]


def contested_grant(render: Renderer, limit: Entry, grant: Entry) -> Message:
    title = render("question.contested")
    both = contested(render, limit, grant, Target(), 1200)
    return message(title, section(title), *row(Row("pair", limit.key, grant.key), *both))


def kind_menu(render: Renderer, action: str, key: str, kinds: Sequence[Kind]) -> list[Block]:
    options = [option(render.kind(kind), str(Target(key=key, kind=kind))) for kind in kinds]
    placeholder = plain(render.words(f"button.{action}"), 150)
    return (
        [{"type": "static_select", "action_id": action, "placeholder": placeholder, "options": options}]
        if kinds
        else []
    )


def look_alike(render: Renderer, new: Entry, old: Entry) -> Message:
    title, both = render("question.alike"), pair(render, new, old, Target(), 1200)
    return message(title, section(title), *row(Row("pair", new.key, old.key), *both))


def pair(render: Renderer, new: Entry, old: Entry, base: Target, most: int) -> list[Block]:
    target = base.model_copy(update={"key": new.key, "older": old.key, "seen": as_shown(old)})
    # A private entry cannot replace what the project's register says.
    choices = (
        (Button.SAME, Button.KEEP_BOTH)
        if old.kind in CANONICAL and new.kind not in CANONICAL
        else (Button.SAME, Button.REPLACE, Button.KEEP_BOTH)
    )
    earlier = render("question.earlier", kind=render.kind(old.kind), id=old.id, path=old.path)
    both = section(render("question.newer"), quoted(new.text, most), earlier, quoted(old.text, most))
    return [both, actions(*(render.button(choice, target) for choice in choices))]


def message_edited(render: Renderer, name: str, entry: Entry, text: str) -> Message:
    title, target = render("question.edited", path=entry.path), Target(key=entry.key, question=name)
    buttons = [
        render.button(Button.EDIT_UPDATE, target, "primary"),
        render.button(Button.UNDO_REMOVE, target),
        _keep(render, name),
    ]
    before = section(title, quotation(render, entry, 600), render("question.now_says"))
    return message(title, before, *verbatim(text), actions(*buttons))


def message_deleted(render: Renderer, name: str, entry: Entry) -> Message:
    title = render("question.deleted", path=entry.path)
    buttons = [render.button(Button.UNDO_REMOVE, Target(key=entry.key, question=name), "danger"), _keep(render, name)]
    return message(title, section(title, quotation(render, entry, 2500)), actions(*buttons))


def _keep(render: Renderer, name: str) -> Block:
    return render.button(Button.DISMISS, Target(key=name), label=render.words("button.keep"))
