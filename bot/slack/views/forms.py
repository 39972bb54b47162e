"""Modals."""

from bot.slack.requests import Form
from bot.slack.views.blocks import Block, Voice, context, escape, option, plain, quoted, section
from memory.kinds import NAMEABLE, Kind

CALLBACK = "entry_form"
_FIELD_CHARACTERS = 3000


def fits_a_field(text: str) -> bool:
    """A text that does not fit is never offered for editing, because saving would drop the rest."""
    return len(escape(text)) <= _FIELD_CHARACTERS


def new_entry_form(voice: Voice, form: Form, kind: Kind) -> Block:
    blocks = [_text_field(voice, f"form.new_{kind}")]
    if kind is Kind.LESSON:
        spans = [option(voice.words(f"entry.{span}"), span) for span in ("tactical", "strategic")]
        element = {"type": "radio_buttons", "options": spans, "initial_option": spans[0]}
        blocks.append(_input(voice, "span", "form.span", element))
    else:
        blocks.append(context(voice("form.needs_approval")))
    return _modal(voice, form, voice.kind(kind), blocks)


def message_form(voice: Voice, form: Form, text: str, *, by_agent: bool) -> Block:
    kinds = {kind: option(voice.kind(kind), kind) for kind in NAMEABLE}
    likely = kinds[Kind.CORRECTION if by_agent else Kind.LESSON]
    menu = {"type": "static_select", "options": list(kinds.values()), "initial_option": likely}
    words = _text_field(voice, "form.own_words") | {
        "optional": True,
        "hint": plain(voice.words("form.own_words_hint"), 2000),
    }
    blocks = [section(quoted(text, 1500)), _input(voice, "kind", "form.kind", menu), words]
    return _modal(voice, form, voice.words("form.message_title"), blocks)


def edit_form(voice: Voice, form: Form, text: str) -> Block:
    note = [context(voice("form.edit_is_no_approval"))] if form.target.revision else []
    return _modal(voice, form, voice.words("button.edit"), [_text_field(voice, "form.text", text), *note])


def reason_form(voice: Voice, form: Form, about: str) -> Block:
    blocks = [section(quoted(about, 1500)), _text_field(voice, "form.reason")]
    return _modal(voice, form, voice.words("button.reason"), blocks)


def _text_field(voice: Voice, label: str, initial: str = "") -> Block:
    element = {"type": "plain_text_input", "multiline": True} | ({"initial_value": initial} if initial else {})
    return _input(voice, "text", label, element)


def _input(voice: Voice, name: str, label: str, element: Block) -> Block:
    return {
        "type": "input",
        "block_id": name,
        "label": plain(voice.words(label), 2000),
        "element": element | {"action_id": name},
    }


def _modal(voice: Voice, form: Form, title: str, blocks: list[Block]) -> Block:
    return {
        "type": "modal",
        "callback_id": CALLBACK,
        "private_metadata": form.model_dump_json(exclude_defaults=True),
        "title": plain(title, 24),
        "submit": plain(voice.words("form.save"), 24),
        "close": plain(voice.words("form.cancel"), 24),
        "blocks": blocks,
    }
