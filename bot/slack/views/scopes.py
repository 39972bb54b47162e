"""Say who gets a rule, and draw the menus that change that."""

from collections.abc import Mapping, Sequence

from bot.locales.scopes import who_gets_it
from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import MOST_OPTIONS, Block, Message, Renderer, actions, message, option, plain, section
from memory.formats.columns import project_of
from memory.kinds import CANONICAL, RULES
from memory.models import ALL, ME, Entry, ScopeChange

_LONGEST_VALUE = 150


def audience(render: Renderer, entry: Entry) -> str:
    return who_gets_it(render.words, entry, render.person) if entry.kind in RULES else ""


def scope_of(entry: Entry) -> ScopeChange:
    """Return each part of an entry's scope as a menu has it."""
    meta = entry.meta
    return ScopeChange(
        agent=meta.agent or meta.squad or ALL, project=project_of(entry) or ALL, person=meta.for_person or ALL
    )


def choices(render: Renderer, entry: Entry) -> dict[str, dict[str, str]]:
    """Map each part of the scope that can be changed to its values, the present one included, and their labels."""
    scopes, words = render.scopes, render.words
    names = {"project": scopes.listed_projects()}
    if entry.kind not in CANONICAL:
        names = {"agent": scopes.listed_agents(), **names, "person": [ME]}
    found = {}
    for part, present in scope_of(entry):
        values = list(dict.fromkeys([ALL, present, *names[part]]))[:MOST_OPTIONS] if part in names else []
        spell = render.person if part == "person" else str
        labels = {ALL: words(f"scope.to_all_{part}"), ME: words("scope.to_me")}
        if len(values) > 1:
            found[part] = {each: labels.get(each) or words(f"scope.to_{part}", name=spell(each)) for each in values}
    return found


def scope_menu(render: Renderer, entry: Entry) -> list[Block]:
    """Draw one menu with each single change to a rule's scope."""
    if entry.kind not in RULES or entry.meta.origin:
        return []
    present, offered = dict(scope_of(entry)), choices(render, entry)
    changes = [
        (label, ScopeChange(**{part: value}))
        for part, labels in offered.items()
        for value, label in labels.items()
        if value != present[part]
    ]
    changes.sort(key=lambda each: ALL not in dict(each[1]).values())
    if len(narrowed := [part for part, value in present.items() if value != ALL]) > 1:
        changes.insert(0, (render.words("scope.to_all"), ScopeChange(**dict.fromkeys(narrowed, ALL))))
    options = (option(label, str(Target(key=entry.key, scope=scope))) for label, scope in changes)
    fitting = [each for each in options if len(each["value"]) <= _LONGEST_VALUE][:MOST_OPTIONS]
    placeholder = plain(render.words(f"button.{Button.CHANGE_SCOPE}"), 150)
    return [{"type": "static_select", "action_id": Button.CHANGE_SCOPE, "placeholder": placeholder, "options": fitting}]


def scope_selects(render: Renderer, entry: Entry) -> Mapping[str, Block]:
    """Draw a form's menu for each part of the scope, set to what it is now."""
    present, menus = dict(scope_of(entry)), {}
    for part, labels in choices(render, entry).items():
        options = {value: option(label, value) for value, label in labels.items() if len(value) <= _LONGEST_VALUE}
        if present[part] in options:
            menu = {"type": "static_select", "options": list(options.values())}
            menus[part] = menu | {"initial_option": options[present[part]]}
    return menus


def newcomers(render: Renderer, agents: Sequence[str], other: str, count: int) -> Message:
    """Offer to give one agent's own rules to all, now that others have joined."""
    title, target = render("scope.newcomer", agent=", ".join(agents)), Target(query=other)
    missed = render("scope.missed", agent=", ".join(agents), other=other, count=count)
    buttons = render.button(Button.WIDEN, target, "primary"), render.button(Button.LEAVE, target)
    return message(title, section(title, missed), actions(*buttons))


def widened(render: Renderer, agent: str, entries: Sequence[Entry], ref: str) -> Message:
    title = render("scope.widened", name=agent, count=len(entries))
    return message(
        title, section(title), actions(render.button(Button.UNDO_CHANGE, Target(key=entries[0].key, saying=ref)))
    )
