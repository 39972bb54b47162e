"""What the bot asks before it writes."""

from collections.abc import Sequence

from bot.locales.scopes import narrowings
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Renderer,
    actions,
    join,
    message,
    option,
    plain,
    quoted,
    section,
    verbatim,
)
from bot.slack.views.entries import as_shown, quotation
from bot.slack.views.rows import Row, row
from memory.entries.grants import is_a_grant
from memory.kinds import CANONICAL, Kind
from memory.models import Entry


def which_message(render: Renderer, name: str, choices: Sequence[tuple[str, str]], form: str = "") -> Message:
    """Ask which message the person means. Each choice is an author ("" for the person themselves) and a text."""
    title = render("question.which_message")
    offered = [
        section(quoted(text, 600), author and render("question.written_by", name=author))
        | {"accessory": render.button(Button.PICK_MESSAGE, Target(key=name, page=at))}
        for at, (author, text) in enumerate(choices)
    ]
    typing = (
        [render.button(Button.OPEN_FORM, Target(question=form), label=render.words("button.type_it"))] if form else []
    )
    return message(title, section(title), *offered, actions(*typing, render.button(Button.DISMISS, Target(key=name))))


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


def kind_menu(render: Renderer, action: str, key: str, kinds: Sequence[Kind], question: str = "") -> list[Block]:
    options = [option(render.kind(kind), str(Target(key=key, kind=kind, question=question))) for kind in kinds]
    placeholder = plain(render.words(f"button.{action}"), 150)
    return (
        [{"type": "static_select", "action_id": action, "placeholder": placeholder, "options": options}]
        if kinds
        else []
    )


def look_alike(render: Renderer, new: Entry, old: Entry) -> Message:
    title = render("scope.two_places" if render.scopes.are_apart(new, old) else "question.alike")
    both = pair(render, new, old, Target(), 1200)
    return message(title, section(title), *row(Row("pair", new.key, old.key), *both))


def pair(render: Renderer, new: Entry, old: Entry, base: Target, most: int) -> list[Block]:
    target = base.model_copy(update={"key": new.key, "older": old.key, "seen": as_shown(old)})
    # A private entry cannot replace what the project's register says.
    may_replace = new.kind in CANONICAL or old.kind not in CANONICAL
    choices = [Button.SAME, *([Button.REPLACE] if may_replace else []), Button.KEEP_BOTH]
    if is_a_grant(old) and not is_a_grant(new):  # words that take a grant away must never count for it
        choices = choices[1:]
    earlier = render("question.earlier", kind=render.kind(old.kind), id=old.id, path=old.path)
    newer = join(render("question.newer"), *narrowings(render.words, new, render.person))
    earlier = join(earlier, *narrowings(render.words, old, render.person))
    both = section(newer, quoted(new.text, most), earlier, quoted(old.text, most))
    if render.scopes.are_apart(new, old):
        widen = render.button(Button.SAME, target, "primary", render.words("scope.one_for_all"))
        return [both, actions(widen, render.button(Button.KEEP_BOTH, target))]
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
