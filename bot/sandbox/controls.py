"""Finding the buttons, menus and inputs in blocks, and the values that Slack reports for them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from bot.sandbox.markup import objects
from bot.sandbox.wire import Impossible, Json

MENUS = ("static_select", "overflow", "radio_buttons")

Answer = str | list[str] | None


@dataclass(frozen=True)
class Control:
    """An element as somebody saw it. It is a copy, so it can be used again after its message has changed."""

    element: Json
    block_id: str
    message: Json | None = None
    view: Json | None = None


def controls_in(*, message: Json | None = None, view: Json | None = None) -> Iterator[Control]:
    """Yield the elements of a message or a view that send an action as soon as they are used."""
    for block in (message or view or {}).get("blocks", []):
        if block["type"] != "input" or block.get("dispatch_action"):
            for element in objects(block):
                if "action_id" in element:
                    yield Control(element, block["block_id"], message, view)


def element_state(element: Json, answer: Answer) -> Json:
    state = {"type": element["type"]}
    if element["type"] in MENUS:
        return state | {"selected_option": _option(element, answer) if answer else None}
    if element["type"] in ("checkboxes", "multi_static_select"):
        values = [answer] if isinstance(answer, str) else answer or []
        return state | {"selected_options": [_option(element, value) for value in values]}
    if element["type"] == "datepicker":
        return state | {"selected_date": answer or None}
    if answer and len(answer) > element.get("max_length", 3000):
        raise Impossible(f"{element['action_id']} does not hold {len(answer)} characters")
    return state | {"value": answer or None}


def form_state(view: Json, answers: Mapping[str, Answer]) -> Json:
    """Build the `state` of a submitted form. An input that has no answer keeps the value that it opened with."""
    inputs = {block["block_id"]: block["element"] for block in view["blocks"] if block["type"] == "input"}
    if unknown := set(answers) - set(inputs):
        raise Impossible(f"The form has {sorted(inputs)}, not {sorted(unknown)}")
    return {
        "values": {
            block_id: {element["action_id"]: element_state(element, answers.get(block_id, _initial(element)))}
            for block_id, element in inputs.items()
        }
    }


def _initial(element: Json) -> Answer:
    if "initial_options" in element:
        return [option["value"] for option in element["initial_options"]]
    initial: str | None = element.get("initial_option", {}).get("value", element.get("initial_value"))
    return initial


def _option(element: Json, value: object) -> Json:
    for option in objects(element):
        if option.get("value") == value:
            return option
    raise Impossible(f"{element['action_id']} has no option {value!r}")
