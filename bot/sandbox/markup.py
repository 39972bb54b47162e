"""Slack's text format: how it stores an app's text, mirrors a person's, and decides who is notified."""

import re
import secrets
from collections.abc import Iterator
from typing import Any

from bot.sandbox.wire import Json

_BARE_AMPERSAND = re.compile(r"&(?!amp;|lt;|gt;)")
_TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<(@[UW]\w+|!(?:channel|here|everyone|subteam\^\w+))(?:\|[^<>]*)?>")
_BARE_BROADCAST = re.compile(r"(?<![\w<])@(channel|here|everyone)\b")


def escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def unescape(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def objects(value: Any) -> Iterator[Json]:
    """Yield every JSON object inside a value, outermost first."""
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    if isinstance(value, list):
        for item in value:
            yield from objects(item)


def stored_text(text: str) -> str:
    return _BARE_AMPERSAND.sub("&amp;", text)


def store_blocks(blocks: list[Json]) -> list[Json]:
    """Give ids to the blocks and elements that lack one, and finish the escaping, as Slack does.

    A block can thus come back longer than it went in.
    """
    for block in blocks:
        block.setdefault("block_id", secrets.token_hex(3))
        for element in (block.get("element"), block.get("accessory")):
            if element and element["type"] != "image":
                element.setdefault("action_id", secrets.token_hex(3))
    for part in objects(blocks):
        if part.get("type") == "mrkdwn":
            part["text"] = stored_text(part["text"])
    return blocks


def rich_text(text: str) -> Json:
    """Build the block in which Slack repeats what a person typed."""
    elements: list[Json] = []
    position = 0
    for token in _TOKEN.finditer(text):
        elements += [{"type": "text", "text": unescape(text[position : token.start()])}, _inline(*token.groups())]
        position = token.end()
    elements.append({"type": "text", "text": unescape(text[position:])})
    section = {"type": "rich_text_section", "elements": [item for item in elements if item.get("text") != ""]}
    return {"type": "rich_text", "block_id": secrets.token_hex(3), "elements": [section]}


def _inline(target: str, label: str | None) -> Json:
    match target[0]:
        case "@":
            return {"type": "user", "user_id": target[1:]}
        case "#":
            return {"type": "channel", "channel_id": target[1:]}
        case "!":
            return {"type": "broadcast", "range": target[1:]}
    return {"type": "link", "url": unescape(target), **({"text": unescape(label)} if label else {})}


def notified_by(message: Json) -> set[str]:
    """Return whom a message pings, as `@U…`, `!here` and so on."""
    found = set(_MENTION.findall(message.get("text", "")))
    for part in objects(message.get("blocks")):
        match part.get("type"):
            case "mrkdwn":
                found.update(_MENTION.findall(part["text"]))
                if not part.get("verbatim"):
                    found.update(f"!{word}" for word in _BARE_BROADCAST.findall(part["text"]))
            case "user":
                found.add(f"@{part['user_id']}")
            case "broadcast":
                found.add(f"!{part['range']}")
    return found
