"""What the bot asks before it writes."""

from collections.abc import Sequence

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Voice,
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
from memory.kinds import CANONICAL, NAMEABLE, Kind
from memory.models import Entry

_MOST_OFFERED = 3
_USUAL = (Kind.LESSON, Kind.CORRECTION, Kind.PREFERENCE, Kind.ESCALATION, Kind.DECISION)


def which_kind(
    voice: Voice, name: str, text: str, likely: Sequence[Kind], *, grant: bool = False, rule: str = ""
) -> Message:
    """`rule` is a model's wording of `text`."""
    title = voice("question.grant" if grant else "question.which_kind")
    return message(
        title, section(title, quoted(text, 2300), rule and voice("entry.gloss", text=rule)), _kinds(voice, name, likely)
    )


def nothing_saved(voice: Voice, name: str, why: str, url: str = "", likely: Kind | None = None) -> Message:
    """It quotes nothing, and only links to the message."""
    hint = context(link(url, voice.words("question.your_message")), voice("help.hint"))
    return message(voice(why), section(voice(why)), _kinds(voice, name, [likely] if likely else []), hint)


def _kinds(voice: Voice, name: str, likely: Sequence[Kind]) -> Block:
    kinds = list(dict.fromkeys((*likely, *_USUAL)))
    target = Target(key=name)
    buttons = [
        voice.button(Button.AS_KIND + kind, target, "primary" if kind in likely[:1] else None, voice.kind(kind))
        for kind in kinds
    ]
    others = kind_menu(voice, Button.AS_OTHER, name, [kind for kind in NAMEABLE if kind not in kinds])
    return actions(*buttons, *others, voice.button(Button.DISMISS, target))


def which_message(voice: Voice, name: str, choices: Sequence[tuple[str, str]]) -> Message:
    """Each choice is an author, or nobody for the person's own message, and its text."""
    title = voice("question.which_message")
    offered = [
        section(quoted(text, 600), author and voice("question.written_by", name=author))
        | {"accessory": voice.button(Button.PICK_MESSAGE, Target(key=name, page=at))}
        for at, (author, text) in enumerate(choices)
    ]
    return message(title, section(title), *offered, actions(voice.button(Button.DISMISS, Target(key=name))))


def which_entry(voice: Voice, name: str, candidates: Sequence[Entry], *, withdraws: bool, matching: bool) -> Message:
    """The likeliest few, and a picker if there are more."""
    title = voice("question.which_entry" if matching else "question.no_such_entry")
    action, base = Button.WITHDRAW if withdraws else Button.PICK_ENTRY, Target(question=name)
    offered = [
        section(in_brief(voice, entry, 500, with_kind=True))
        | {"accessory": voice.button(action, Target(key=entry.key, question=name))}
        for entry in candidates[:_MOST_OFFERED]
    ]
    others = entry_menu(voice, Button.PICK_ENTRY, candidates[_MOST_OFFERED:], base)
    none = voice.button(Button.DISMISS, Target(key=name), label=voice.words("button.none_of_these"))
    return message(title, section(title), *offered, actions(*others, none))


def contested(voice: Voice, limit: Entry, grant: Entry, base: Target, most: int) -> list[Block]:
    target = base.model_copy(update={"key": limit.key, "older": grant.key})
    both = section(
        voice("question.limit"), quoted(limit.text, most), voice("question.held_grant"), quoted(grant.text, most)
    )
    withdraw = voice.button(Button.REPLACE, target, label=voice.words("button.end_grant"))
    return [both, actions(withdraw, voice.button(Button.KEEP_BOTH, target))]


def contested_grant(voice: Voice, limit: Entry, grant: Entry) -> Message:
    title = voice("question.contested")
    return message(title, section(title), *contested(voice, limit, grant, Target(), 1200))


def kind_menu(voice: Voice, action: str, key: str, kinds: Sequence[Kind]) -> list[Block]:
    options = [option(voice.kind(kind), str(Target(key=key, kind=kind))) for kind in kinds]
    placeholder = plain(voice.words(f"button.{action}"), 150)
    return (
        [{"type": "static_select", "action_id": action, "placeholder": placeholder, "options": options}]
        if kinds
        else []
    )


def look_alike(voice: Voice, new: Entry, old: Entry) -> Message:
    return message(voice("question.alike"), section(voice("question.alike")), *pair(voice, new, old, Target(), 1200))


def pair(voice: Voice, new: Entry, old: Entry, base: Target, most: int) -> list[Block]:
    target = base.model_copy(update={"key": new.key, "older": old.key, "seen": as_shown(old)})
    # A private entry cannot replace what the project's register says.
    choices = (
        (Button.SAME, Button.KEEP_BOTH)
        if old.kind in CANONICAL and new.kind not in CANONICAL
        else (Button.SAME, Button.REPLACE, Button.KEEP_BOTH)
    )
    earlier = voice("question.earlier", kind=voice.kind(old.kind), id=old.id, path=old.path)
    both = section(voice("question.newer"), quoted(new.text, most), earlier, quoted(old.text, most))
    return [both, actions(*(voice.button(choice, target) for choice in choices))]


def message_edited(voice: Voice, name: str, entry: Entry, text: str) -> Message:
    title, target = voice("question.edited", path=entry.path), Target(key=entry.key, question=name)
    buttons = [
        voice.button(Button.EDIT_UPDATE, target, "primary"),
        voice.button(Button.UNDO_REMOVE, target),
        _keep(voice, name),
    ]
    before = section(title, quotation(voice, entry, 600), voice("question.now_says"))
    return message(title, before, *verbatim(text), actions(*buttons))


def message_deleted(voice: Voice, name: str, entry: Entry) -> Message:
    title = voice("question.deleted", path=entry.path)
    buttons = [voice.button(Button.UNDO_REMOVE, Target(key=entry.key, question=name), "danger"), _keep(voice, name)]
    return message(title, section(title, quotation(voice, entry, 2500)), actions(*buttons))


def _keep(voice: Voice, name: str) -> Block:
    return voice.button(Button.DISMISS, Target(key=name), label=voice.words("button.keep"))
