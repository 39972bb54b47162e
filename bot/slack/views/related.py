"""Draw a person's words beside the rules that they may repeat or reverse."""

from collections.abc import Sequence

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Message, Renderer, actions, context, message, quoted, section
from bot.slack.views.entries import as_shown
from bot.slack.views.questions import kind_menu
from memory.asks import ToSave
from memory.entries.grants import is_a_grant
from memory.entries.wordings import inferred_rule
from memory.kinds import NAMEABLE
from memory.models import Entry
from memory.search.matcher import Related


def beside_words(render: Renderer, name: str, ask: ToSave, found: Related, *, grants: bool, is_a_rule: bool) -> Message:
    """Ask whether unsaved words repeat or replace one of the rules found. A model's view highlights one button."""
    title = render("question.which_rule" if found.is_a_guess else "question.related")
    blocks = [section(title, quoted(ask.words, 1500)), *([context(render("card.may_grant"))] if grants else [])]
    for rule in found.rules:
        target = Target(key=name, question=name, older=rule.key, seen=as_shown(rule))
        # Words about a grant may well take it away, so they never count as saying it again.
        if ask.relation == "withdraws" or is_a_grant(rule):
            buttons = [
                render.button(Button.WITHDRAW, Target(key=rule.key, seen=as_shown(rule)), None if grants else "primary")
            ]
        else:
            buttons = [
                render.button(Button.SAME, target, "primary" if found.is_a_guess or ask.relation == "repeats" else None)
            ]
        if is_a_rule and not found.is_a_guess:
            buttons.append(render.button(Button.REPLACE, target, "primary" if ask.relation == "replaces" else None))
        elif not found.is_a_guess:
            buttons.append(render.button(Button.EDIT, Target(key=rule.key)))
        blocks += [_rule(render, rule), actions(*buttons)]
    first = Target(key=name, question=name, older=found.rules[0].key)
    different = render.button(Button.KEEP_BOTH, first, label=render.words("button.different"))
    others = kind_menu(render, Button.AS_OTHER, name, NAMEABLE)
    return message(title, *blocks, actions(different, *others, render.button(Button.DISMISS, Target(key=name))))


def beside_entry(render: Renderer, name: str, entry: Entry, rules: Sequence[Entry]) -> Message:
    """Ask which rule a newly saved entry repeats, when it insists on some rule but matches none clearly."""
    title = render("question.which_rule_saved")
    offered = [
        _rule(render, rule) | {"accessory": render.button(Button.SAME, Target(key=entry.key, older=rule.key))}
        for rule in rules
        if not is_a_grant(rule)
    ]
    none = render.button(Button.DISMISS, Target(key=name), label=render.words("button.none_of_these"))
    return message(title, section(title), *offered, actions(none))


def _rule(render: Renderer, rule: Entry) -> Block:
    label, gloss = render("question.in_force", kind=render.kind(rule.kind), id=rule.id), inferred_rule(rule)
    return section(label, quoted(rule.text, 700), gloss and render("entry.gloss", text=gloss))
