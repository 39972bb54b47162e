"""Messages that somebody points at or forwards, cut down to what the memory needs of them."""

from bot.slack.api.gateway import Json
from bot.slack.api.markup import message_text
from memory.language.cleaning import clean

_AUTHORSHIP = ("user", "bot_id", "username", "is_share")


def quoted(message: Json) -> Json:
    """Reduce a message to its author and its words, with secrets masked.

    The result has a message's shape, and is safe to store.
    """
    author = {"username": (message.get("bot_profile") or {}).get("name")} | message
    return {"text": clean(message_text(message)), **{key: author[key] for key in _AUTHORSHIP if author.get(key)}}


def forwards(message: Json) -> list[Json]:
    """List the messages that this one forwards. `is_share` tells a forward from the preview of a link."""
    return [quoted(_as_message(each)) for each in message.get("attachments") or () if each.get("is_share")]


def is_streaming(message: Json) -> bool:
    return message.get("streaming_state") == "in_progress"


def _as_message(share: Json) -> Json:
    author = str(share.get("author_id") or "")
    blocks = [
        block for each in share.get("message_blocks") or () for block in each.get("message", {}).get("blocks", ())
    ]
    return {
        "text": share.get("text"),
        "blocks": blocks or share.get("blocks"),
        "files": share.get("files"),
        "subtype": share.get("author_subtype"),
        "bot_id" if author.startswith("B") else "user": author,
        "username": share.get("author_name") or share.get("author_subname"),
        "is_share": True,
    }
