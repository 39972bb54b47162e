"""Block Kit's limits. The SDK does not check blocks given as dicts, and one breach makes Slack refuse the call."""

import json
from collections.abc import Callable
from typing import Any

from bot.sandbox.markup import objects
from bot.sandbox.wire import Json, Violation

MESSAGE_BLOCKS = 50
VIEW_BLOCKS = 100
VIEW_BYTES = 250_000
# Slack documents no total for a message, but has been seen to refuse one of about 13,200 characters.
MESSAGE_CHARACTERS = 12_000

_OPTION_COUNTS = {
    "static_select": 100,
    "multi_static_select": 100,
    "radio_buttons": 10,
    "checkboxes": 10,
    "overflow": 5,
}
_RICH_TEXT_PARTS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted", "rich_text_list")


class _Breach(Exception):
    """Says where a payload breaks a limit. The caller knows which error code Slack gives for it."""


def check_message_blocks(blocks: Any) -> None:
    try:
        _blocks(blocks, MESSAGE_BLOCKS)
    except _Breach as breach:
        raise Violation("invalid_blocks", str(breach)) from None
    total = sum(len(part["text"]) for part in objects(blocks) if isinstance(part.get("text"), str))
    if total > MESSAGE_CHARACTERS:
        raise Violation("msg_blocks_too_long", f"{total} characters in all, over {MESSAGE_CHARACTERS}")


def check_view(view: Any, expected_type: str) -> None:
    try:
        _view(view, expected_type)
    except _Breach as breach:
        raise Violation("invalid_arguments", str(breach)) from None
    if len(json.dumps(view, ensure_ascii=False).encode()) > VIEW_BYTES:
        raise Violation("view_too_large")


def _view(view: Any, expected_type: str) -> None:
    _need(isinstance(view, dict) and view.get("type") == expected_type, f"view must be of type {expected_type}")
    _blocks(view.get("blocks"), VIEW_BLOCKS)
    types = {block["type"] for block in view["blocks"]}
    _need("markdown" not in types, "a markdown block is for messages only")
    _string(view, "callback_id", 255, "view", least=0)
    _string(view, "private_metadata", 3000, "view", least=0)
    if expected_type == "modal":
        _plain(view, "title", 24, "view", required=True)
        _plain(view, "submit", 24, "view", required="input" in types)
        _plain(view, "close", 24, "view")


def _blocks(blocks: Any, most: int) -> None:
    for at, block in _items({"blocks": blocks}, "blocks", most, "", least=0):
        check = _BLOCKS.get(str(block.get("type")))
        if check is None:
            raise _Breach(f"{at} has the unsupported type {block.get('type')!r}")
        _string(block, "block_id", 255, at)
        check(block, at)
    _unique(blocks, "block_id", "/blocks")


def _section(block: Json, at: str) -> None:
    _need("text" in block or "fields" in block, f"{at} needs text or fields")
    if "text" in block:
        _text(block["text"], 3000, f"{at}/text")
    if "fields" in block:
        for field_at, field in _items(block, "fields", 10, at):
            _text(field, 2000, field_at)
    if "accessory" in block:
        _element(block["accessory"], f"{at}/accessory")


def _context(block: Json, at: str) -> None:
    for element_at, element in _items(block, "elements", 10, at):
        if element.get("type") != "image":
            _text(element, 3000, element_at)


def _actions(block: Json, at: str) -> None:
    for element_at, element in _items(block, "elements", 25, at):
        _element(element, element_at)
    _unique(block["elements"], "action_id", at)


def _input(block: Json, at: str) -> None:
    _plain(block, "label", 2000, at, required=True)
    _plain(block, "hint", 2000, at)
    _element(block.get("element"), f"{at}/element")


def _rich_text(block: Json, at: str) -> None:
    for part_at, part in _items(block, "elements", MESSAGE_CHARACTERS, at):
        _need(part.get("type") in _RICH_TEXT_PARTS, f"{part_at} is not a rich text part")
    _need(all(part.get("text") for part in objects(block) if part.get("type") == "text"), f"{at} has an empty text")


_BLOCKS: dict[str, Callable[[Json, str], None]] = {
    "section": _section,
    "context": _context,
    "actions": _actions,
    "input": _input,
    "rich_text": _rich_text,
    "header": lambda block, at: _plain(block, "text", 150, at, required=True),
    "markdown": lambda block, at: _string(block, "text", MESSAGE_CHARACTERS, at, required=True),
    "image": lambda block, at: _string(block, "alt_text", 2000, at, required=True),
    "divider": lambda block, at: None,
}


def _element(element: Any, at: str) -> None:
    _need(isinstance(element, dict) and "type" in element, f"{at} must be an element")
    _string(element, "action_id", 255, at)
    _plain(element, "placeholder", 150, at)
    if "confirm" in element:
        for key, most in (("title", 100), ("confirm", 30), ("deny", 30)):
            _plain(element["confirm"], key, most, f"{at}/confirm", required=True)
        _text(element["confirm"].get("text"), 300, f"{at}/confirm/text")
    if element["type"] == "button":
        _plain(element, "text", 75, at, required=True)
        _string(element, "value", 2000, at)
        _string(element, "url", 3000, at)
        _need(element.get("style", "primary") in ("primary", "danger"), f"{at}/style must be primary or danger")
    elif element["type"] == "plain_text_input":
        _need(element.get("max_length", 0) <= 3000, f"{at}/max_length is over 3000")
        _string(element, "initial_value", element.get("max_length", 3000), at, least=0)
    elif element["type"] in _OPTION_COUNTS:
        _options(element, at)


def _options(element: Json, at: str) -> None:
    groups = _items(element, "option_groups", 100, at) if "option_groups" in element else [(at, element)]
    offered = []
    for group_at, group in groups:
        for option_at, option in _items(group, "options", _OPTION_COUNTS[element["type"]], group_at):
            _text(option.get("text"), 75, f"{option_at}/text")
            _string(option, "value", 150, option_at, required=True)
            offered.append(option)
    if "initial_option" in element:
        _need(element["initial_option"] in offered, f"{at}/initial_option is not one of the options")


def _items(parent: Json, key: str, most: int, at: str, *, least: int = 1) -> list[tuple[str, Json]]:
    items = parent.get(key)
    if not isinstance(items, list) or not all(isinstance(item, dict) for item in items):
        raise _Breach(f"{at}/{key} must be a list of objects")
    _need(least <= len(items) <= most, f"{at}/{key} has {len(items)} items, outside {least}-{most}")
    return [(f"{at}/{key}/{index}", item) for index, item in enumerate(items)]


def _plain(parent: Json, key: str, most: int, at: str, *, required: bool = False) -> None:
    if required or key in parent:
        _text(parent.get(key), most, f"{at}/{key}", types=("plain_text",))


def _text(text: Any, most: int, at: str, *, types: tuple[str, ...] = ("plain_text", "mrkdwn")) -> None:
    _need(isinstance(text, dict) and text.get("type") in types, f"{at} must be {' or '.join(types)}")
    foreign = "verbatim" if text["type"] == "plain_text" else "emoji"
    _need(foreign not in text, f"{at} is {text['type']}, which has no {foreign}")
    _string(text, "text", most, at, required=True)


def _string(parent: Json, key: str, most: int, at: str, *, required: bool = False, least: int = 1) -> None:
    if required or key in parent:
        value = parent.get(key)
        if not isinstance(value, str):
            raise _Breach(f"{at}/{key} must be a string")
        _need(least <= len(value) <= most, f"{at}/{key} has {len(value)} characters, outside {least}-{most}")


def _unique(items: list[Json], key: str, at: str) -> None:
    values = [item[key] for item in items if key in item]
    _need(len(values) == len(set(values)), f"{at} repeats a {key}")


def _need(condition: object, complaint: str) -> None:
    if not condition:
        raise _Breach(complaint)
