"""Reading what Slack sends: from a message to its wire format, and from the wire format to plain words."""

import re
from collections.abc import Collection, Iterable, Mapping
from types import MappingProxyType
from typing import Any

_TOKEN = re.compile(r"<([^<>|]+)(?:\|([^<>]*))?>")
_MENTION = re.compile(r"<@([UW]\w+)(?:\|[^<>]*)?>")
_LEADING_MENTION = re.compile(rf"{_MENTION.pattern}\s*(?:[,:](?![\w+-]+:)|[-–—](?=\s)|(?:e|and|et)(?= <@))?\s*")
_CHANNEL = re.compile(r"<#([CG]\w+)\|?>")
_OPENING_MENTIONS = re.compile(r"\s*(?:<[@!][^<>]+>(?:[\s,/]|&amp;|(?:e|and|et)(?= <))*)+")
_CALLED = re.compile(rf"\A(?:\S+\s+){{1,2}}{_MENTION.pattern}|(?:[,.;!?—-]|\bcc:?)\s*{_MENTION.pattern}\W*\Z")
_MESSAGE_LINK = re.compile(r"https://[\w.-]+/archives/[CDG]\w+/p\d+\S*")
_WEB_SCHEME = re.compile(r"^https?://")
_NO_NAMES: Mapping[str, str] = MappingProxyType({})

# Slack adds these keys to the attachments that it makes from a link or a forward, which are not the author's words.
_UNFURL_KEYS = ("from_url", "original_url", "app_unfurl_url", "is_msg_unfurl", "is_app_unfurl", "is_share")
_PROGRESS = ("plan", "task_card")
_NO_WORDS = ("actions", "input", "button", "image")
# In reading order. Under any other key, a string is words only if it has a space in it, as no id or address does.
_WORDED_KEYS = ("title", "subtitle", "caption", "text", "body")
_UNSHOWN_KEYS = ("block_id", "alt_text", "value")
_STYLES = (("code", "`"), ("strike", "~"), ("italic", "_"), ("bold", "*"))
_REFERENCES = {
    "user": ("<@{}>", "user_id"),
    "channel": ("<#{}>", "channel_id"),
    "usergroup": ("<!subteam^{}>", "usergroup_id"),
    "broadcast": ("<!{}>", "range"),
    "emoji": (":{}:", "name"),
}

Node = Mapping[str, Any]


def mentioned_users(wire: str) -> list[str]:
    """List the ids of the people mentioned, in order, each once."""
    return list(dict.fromkeys(_MENTION.findall(wire)))


def unnamed_channels(wire: str) -> list[str]:
    """List the ids of the channels that are mentioned without their names."""
    return list(dict.fromkeys(_CHANNEL.findall(wire)))


def opens_with_a_mention(wire: str) -> bool:
    """Return whether a message starts by mentioning a person or a group.

    Such a message is for those whom it names, whatever thread it is in.
    """
    return _OPENING_MENTIONS.match(wire) is not None


def called(wire: str) -> list[str]:
    """List the users that a message speaks to, as in "@Caio …", "oi @Caio, …" or "…, @Caio"."""
    if opening := _OPENING_MENTIONS.match(wire):
        return mentioned_users(opening[0])
    return [found[1] or found[2] for found in _CALLED.finditer(wire)]


def is_message_link(text: str) -> bool:
    return _MESSAGE_LINK.fullmatch(text.strip()) is not None


def strip_address(wire: str, user_ids: Collection[str] | None = None) -> str:
    """Drop the mentions of `user_ids` that open or close the message. With no ids, drop any that open it."""
    text = wire.strip()
    start = 0
    while (mention := _LEADING_MENTION.match(text, start)) and (user_ids is None or mention[1] in user_ids):
        start = mention.end()
    text = text[start:]
    return _without_closing_address(text, user_ids) if user_ids else text


def _without_closing_address(text: str, user_ids: Collection[str]) -> str:
    body = text.rstrip(" .!?")
    end = len(body)
    for mention in reversed(list(_MENTION.finditer(body))):
        if mention[1] not in user_ids or body[mention.end() : end].strip(" \t\n,:"):
            break
        end = mention.start()
    if end == len(body):
        return text
    words = body[:end].rstrip(" \t\n,")
    # The mark after the address belongs to the sentence: "o que decidimos, @bot?" is still a question.
    return words + text[len(body) :].strip() if words and words[-1] not in ".!?" else words


def readable(wire: str, names: Mapping[str, str] = _NO_NAMES) -> str:
    """Return `wire` as a person sees it. `names` maps the ids of people, channels and groups to their names."""
    pieces = []
    start = 0
    for token in _TOKEN.finditer(wire):
        pieces += [_decode(wire[start : token.start()]), _spell_out(token, names)]
        start = token.end()
    return "".join([*pieces, _decode(wire[start:])])


def _spell_out(token: re.Match[str], names: Mapping[str, str]) -> str:
    target, label = _decode(token[1]), _decode(token[2] or "")
    sigil, key = target[0], target[1:]
    if sigil in "@#":
        return sigil + (names.get(key) or label.removeprefix(sigil) or key)
    if sigil == "!":
        command, _, argument = key.partition("^")
        if command == "date":
            return label or argument.partition("^")[0]
        return "@" + (names.get(argument) or label.removeprefix("@") or argument or command)
    if ":" not in target or " " in target:
        # Slack escapes a typed "<", but text from a terminal or a careless bot arrives bare.
        return _decode(token[0])
    address = target.removeprefix("mailto:").removeprefix("tel:")
    return address if label in ("", address, _WEB_SCHEME.sub("", address)) else f"{label} ({address})"


def _decode(text: str) -> str:
    return text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&")


def _encode(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")


def message_text(message: Node) -> str:
    """Collect the words of a message's text, blocks and attachments, each once, in wire format."""
    text = _string(message, "text").strip()
    blocks = _nodes(message, "blocks")
    # A person's rich text repeats `text`, which is exact. A bot's `text` may be only what its notification says.
    from_bot = bool(message.get("bot_id")) or message.get("subtype") == "bot_message"
    if from_bot or not text:
        # Blocks that give only a footer may have their answer in a shape that has no text of its own.
        has_body = any(_block(block) for block in blocks if block.get("type") != "context")
        body = _lines(map(_block, blocks)) if has_body else _distinct([text, *map(_block, blocks)])
    else:
        body = _distinct([text, *(_block(block) for block in blocks if block.get("type") != "rich_text")])
    attachments = [each for each in _nodes(message, "attachments") if not any(map(each.get, _UNFURL_KEYS))]
    parts = [part for each in attachments for part in _attachment(each)]
    return _distinct([body, *parts]) or _lines(map(_transcript, _nodes(message, "files")))


def reply_text(message: Node) -> str:
    """Return what an agent says in `message`, less its app's footers and the cards that show its progress."""
    return message_text(_without_asides(message))


def _without_asides(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_without_asides, value))
    if not isinstance(value, Mapping):
        return value
    if value.get("type") == "context" or _is_progress(value):
        return {}
    # What stands in for such cards in a notification may repeat them.
    unshown = ("text", "fallback") if any(map(_is_progress, _nodes(value, "blocks"))) else ()
    return {key: _without_asides(each) for key, each in value.items() if key not in unshown}


def _is_progress(block: Node) -> bool:
    """Return whether a block is a plan or a task's card, or a container of nothing else."""
    children = _nodes(block, "child_blocks")
    return all(map(_is_progress, children)) if children else block.get("type") in _PROGRESS


def _transcript(file: Node) -> str:
    """Return a voice clip's words, or "" unless Slack gives them whole."""
    previews = [preview for each in _nodes(file, "transcription") for preview in _nodes(each, "preview")]
    return _lines(_encode(_string(preview, "content")) for preview in previews if not preview.get("has_more"))


def _attachment(attachment: Node) -> list[str]:
    parts = [_string(attachment, key) for key in ("pretext", "title", "text")]
    for field in _nodes(attachment, "fields"):
        parts.append(": ".join(filter(None, (_string(field, "title"), _string(field, "value")))))
    parts += map(_block, _nodes(attachment, "blocks"))
    return parts if any(parts) else [_string(attachment, "fallback")]


def _block(block: Node) -> str:
    """Return a block's words. A type that is not named here is walked, so one that Slack adds later is read too."""
    match block.get("type"):
        case "mrkdwn":
            return _string(block, "text")
        case "rich_text":
            return _lines(map(_paragraph, _nodes(block, "elements")))
        case "context":
            return " ".join(filter(None, map(_block, _nodes(block, "elements"))))
        case "raw_number":
            return _encode(_string(block, "text") or _string(block, "value"))
        case kind if kind in _NO_WORDS or "action_id" in block:
            return ""
    keys = [*(key for key in _WORDED_KEYS if key in block), *(key for key in block if key not in _WORDED_KEYS)]
    return _lines(_walk(key, block[key]) for key in keys if key not in _UNSHOWN_KEYS)


def _walk(key: str, value: object) -> str:
    if isinstance(value, str):
        return _encode(value) if key in _WORDED_KEYS or " " in value else ""
    if isinstance(value, list):
        return _lines(
            " | ".join(map(_block, _mappings(each))) if isinstance(each, list) else _walk(key, each) for each in value
        )
    return _block(value) if isinstance(value, Mapping) else ""


def _paragraph(paragraph: Node) -> str:
    elements = _nodes(paragraph, "elements")
    if paragraph.get("type") == "rich_text_list":
        ordered = paragraph.get("style") == "ordered"
        return _lines(f"{f'{n}.' if ordered else '•'} {_paragraph(item)}" for n, item in enumerate(elements, 1))
    words = "".join(map(_inline, elements))
    match paragraph.get("type"):
        case "rich_text_preformatted":
            return f"```{words}```"
        case "rich_text_quote":
            return _lines(f"&gt; {line}" for line in words.splitlines())
        case _:
            return words


def _inline(element: Node) -> str:
    kind = _string(element, "type")
    if kind in _REFERENCES:
        template, key = _REFERENCES[kind]
        return template.format(_string(element, key))
    words = _encode(_string(element, "text") or _string(element, "fallback"))
    if kind == "link":
        url = _encode(_string(element, "url"))
        return f"<{url}|{words}>" if words else f"<{url}>"
    core = styled = words.strip()
    for style in _nodes(element, "style"):
        for name, mark in _STYLES:
            styled = f"{mark}{styled}{mark}" if style.get(name) else styled
    return words.replace(core, styled, 1) if core else words


def _string(node: Node, key: str) -> str:
    value = node.get(key)
    return str(value) if isinstance(value, str | int | float) else ""


def _nodes(node: Node, key: str) -> list[Node]:
    return _mappings(node.get(key))


def _mappings(value: object) -> list[Node]:
    return [each for each in (value if isinstance(value, list) else [value]) if isinstance(each, Mapping)]


def _lines(parts: Iterable[str]) -> str:
    return "\n".join(filter(None, (part.strip() for part in parts)))


def _distinct(parts: Iterable[str]) -> str:
    return _lines(dict.fromkeys(part.strip() for part in parts))
