"""Say how a list was narrowed, and draw the menus that narrow it otherwise."""

import datetime as dt
from typing import get_args

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import Block, Mrkdwn, Renderer, actions, join, option, plain
from memory.asks import NOBODY, Due, NamedPeriod, Period, Status, ToList
from memory.errors import Refused
from memory.intake.lists import Overview
from memory.kinds import RULES, Kind
from memory.models import ME

_MOST_OWNERS = 50
_LONGEST_VALUE = 150
_ALL = "all"
_PAST = tuple(each for each in get_args(NamedPeriod) if each != "next_week")
_CHOICES = {
    "status": get_args(Status),
    "due": (_ALL, *get_args(Due), "this_week", "next_week"),
    "period": (_ALL, *_PAST),
}


def narrowed(asked: ToList, name: str, value: str) -> ToList:
    """Return `asked` with the value that was chosen in one of its menus."""
    if name == "owner":
        return asked.model_copy(update={"owners": () if value == _ALL else (value,), "not_owners": ()})
    if name == "project":
        return asked.model_copy(update={"project": "" if value == _ALL else value})
    if value not in _CHOICES.get(name, ()):
        raise Refused("unknown_button")
    return asked.model_copy(update={name: None if value == _ALL else value})


def in_words(render: Renderer, overview: Overview) -> Mrkdwn:
    """Name each filter that the list has. The title says what its kinds and status are."""
    asked = overview.asked
    owners, others = (", ".join(_owner(render, name) for name in names) for names in (asked.owners, asked.not_owners))
    filters = {
        "project": asked.project,
        "owner": owners,
        "not_owner": others,
        "due": asked.due and _choice(render, asked.due),
        "period": asked.period and _choice(render, asked.period),
        "impact": ", ".join(asked.levels),
        "subject": not overview.unmatched and asked.subject,
    }
    return join(*(render(f"filter.by_{name}", value=value) for name, value in filters.items() if value))


def menus(render: Renderer, overview: Overview, name: str) -> Block:
    """Draw a menu for each filter that suits the list's kinds. `name` is what the list is stored under."""
    asked = overview.asked
    has_columns = not (
        asked.only in ("grants", "limits")
        or (asked.kinds and set(asked.kinds) <= {*RULES, Kind.DECISION, Kind.HANDOFF})
    )
    labels = {each: {value: _choice(render, value) for value in values} for each, values in _CHOICES.items()}
    owners = {_ALL: _choice(render, _ALL)} | {
        each: _owner(render, each) for each in (ME, NOBODY, *overview.owners[:_MOST_OWNERS])
    }
    wanted = (
        {"owner": owners, **labels}
        if has_columns or overview.owners
        else {each: labels[each] for each in ("status", "period")}
    )
    if overview.projects:
        wanted["project"] = {_ALL: _choice(render, _ALL)} | {each: each for each in overview.projects[:_MOST_OWNERS]}
    return actions(*(_menu(render, name, each, choices) for each, choices in wanted.items()))


def _menu(render: Renderer, name: str, which: str, choices: dict[str, str]) -> Block:
    options = (option(label, str(Target(question=name, query=value))) for value, label in choices.items())
    return {
        "type": "static_select",
        "action_id": Button.NARROW + which,
        "placeholder": plain(render.words(f"filter.menu_{which}"), 150),
        "options": [each for each in options if len(each["value"]) <= _LONGEST_VALUE],
    }


def _owner(render: Renderer, name: str) -> str:
    return render.words(f"filter.{name[1:]}") if name in (ME, NOBODY) else name


def _choice(render: Renderer, value: str | Period) -> str:
    if isinstance(value, str):
        return render.words(f"filter.{value}")
    first, last = (render.day(day) if dt.date.min < day < dt.date.max else "…" for day in value)
    return first if first == last else f"{first} – {last}"
