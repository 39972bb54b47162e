"""Modals."""

from collections.abc import Mapping, Sequence

from bot.slack.requests import Form
from bot.slack.views.blocks import MOST_OPTIONS, Block, Voice, context, escape, option, plain, quoted, section
from bot.slack.views.entries import entry_label
from memory.kinds import NAMEABLE, Kind
from memory.models import Entry
from memory.rules.documents.columns import purpose_of
from memory.rules.text import digest

CALLBACK = "entry_form"
_FIELD_CHARACTERS = 3000
_MOST_COLUMNS = 20
_OPTIONAL = {"optional": True}


def fits_a_field(text: str) -> bool:
    """A text that does not fit is never offered for editing, because saving would drop the rest."""
    return len(escape(text)) <= _FIELD_CHARACTERS


def new_entry_form(voice: Voice, form: Form, kind: Kind) -> Block:
    blocks = [_text_field(voice, f"form.new_{kind}")]
    if kind is Kind.LESSON:
        spans = [option(voice.words(f"entry.{span}"), span) for span in ("tactical", "strategic")]
        element = {"type": "radio_buttons", "options": spans, "initial_option": spans[0]}
        blocks.append(input_block(voice, "span", "form.span", element))
    else:
        blocks.append(context(voice("form.needs_approval")))
    return modal(voice, form, voice.kind(kind), blocks)


def message_form(voice: Voice, form: Form, text: str, *, by_agent: bool) -> Block:
    kinds = {kind: option(voice.kind(kind), kind) for kind in NAMEABLE}
    likely = kinds[Kind.CORRECTION if by_agent else Kind.LESSON]
    menu = {"type": "static_select", "options": list(kinds.values()), "initial_option": likely}
    words = _text_field(voice, "form.own_words") | {
        "optional": True,
        "hint": plain(voice.words("form.own_words_hint"), 2000),
    }
    blocks = [section(quoted(text, 1500)), input_block(voice, "kind", "form.kind", menu), words]
    return modal(voice, form, voice.words("form.message_title"), blocks)


def edit_form(
    voice: Voice,
    form: Form,
    text: str,
    columns: Mapping[str, str] | None = None,
    replaceable: Sequence[Entry] = (),
    *,
    proposes: bool = False,
) -> Block:
    """Its words, a field for each column, and the entries that it could be marked as replacing."""
    fitting = [(name, value) for name, value in (columns or {}).items() if _fits_a_line(name, value)][:_MOST_COLUMNS]
    blocks = [_text_field(voice, "form.text", text), *(_column(voice, at, *pair) for at, pair in enumerate(fitting))]
    if replaceable:
        options = [option(entry_label(entry), entry.key) for entry in replaceable[:MOST_OPTIONS]]
        blocks.append(
            input_block(voice, "replaces", "form.replaces", {"type": "static_select", "options": options}) | _OPTIONAL
        )
    if form.target.revision or proposes:
        blocks.append(context(voice("form.edit_is_no_approval" if form.target.revision else "form.needs_approval")))
    form = form.model_copy(update={"columns": {name: digest(value) for name, value in fitting}})
    return modal(voice, form, voice.words("button.edit"), blocks)


def field_id(position: int) -> str:
    return f"column_{position}"


def _fits_a_line(name: str, value: str) -> bool:
    """A column that does not is left out, and so stays as it is. The names travel in the form's metadata."""
    return len(name) <= 60 and "\n" not in value and fits_a_field(value)


def _column(voice: Voice, position: int, name: str, value: str) -> Block:
    element = {"type": "plain_text_input", "action_id": field_id(position)} | (
        {"initial_value": value} if value else {}
    )
    block = {
        "type": "input",
        "block_id": field_id(position),
        "label": plain(name, 2000),
        "element": element,
        **_OPTIONAL,
    }
    purpose = purpose_of(name)
    return block | {"hint": plain(voice.words(f"form.{purpose}_hint"), 2000)} if purpose in ("due", "until") else block


def reason_form(voice: Voice, form: Form, about: str) -> Block:
    blocks = [section(quoted(about, 1500)), _text_field(voice, "form.reason")]
    return modal(voice, form, voice.words("button.reason"), blocks)


def _text_field(voice: Voice, label: str, initial: str = "") -> Block:
    element = {"type": "plain_text_input", "multiline": True} | ({"initial_value": initial} if initial else {})
    return input_block(voice, "text", label, element)


def input_block(voice: Voice, name: str, label: str, element: Block) -> Block:
    return {
        "type": "input",
        "block_id": name,
        "label": plain(voice.words(label), 2000),
        "element": element | {"action_id": name},
    }


def modal(voice: Voice, form: Form, title: str, blocks: list[Block], callback: str = CALLBACK) -> Block:
    return {
        "type": "modal",
        "callback_id": callback,
        "private_metadata": form.model_dump_json(exclude_defaults=True),
        "title": plain(title, 24),
        "submit": plain(voice.words("form.save"), 24),
        "close": plain(voice.words("form.cancel"), 24),
        "blocks": blocks,
    }
