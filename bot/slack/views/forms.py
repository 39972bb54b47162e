"""Modals."""

from collections.abc import Mapping, Sequence

from bot.slack.requests import Form
from bot.slack.views.blocks import MOST_OPTIONS, Block, Renderer, context, escape, option, plain, quoted, section
from bot.slack.views.entries import entry_label
from memory.formats.columns import purpose_of
from memory.kinds import NAMEABLE, Kind
from memory.language.text import digest
from memory.models import Entry

CALLBACK = "entry_form"
_FIELD_CHARACTERS = 3000
_MOST_COLUMNS = 20
_OPTIONAL = {"optional": True}


def fits_a_field(text: str) -> bool:
    """Tell whether a text fits in a form field. A longer one is not offered for editing: saving would drop the rest."""
    return len(escape(text)) <= _FIELD_CHARACTERS


def new_entry_form(render: Renderer, form: Form, kind: Kind) -> Block:
    blocks = [_text_field(render, f"form.new_{kind}")]
    if kind is Kind.LESSON:
        spans = [option(render.words(f"entry.{span}"), span) for span in ("tactical", "strategic")]
        element = {"type": "radio_buttons", "options": spans, "initial_option": spans[0]}
        blocks.append(input_block(render, "span", "form.span", element))
    else:
        blocks.append(context(render("form.needs_approval")))
    return modal(render, form, render.kind(kind), blocks)


def message_form(render: Renderer, form: Form, text: str, *, by_agent: bool) -> Block:
    kinds = {kind: option(render.kind(kind), kind) for kind in NAMEABLE}
    likely = kinds[Kind.CORRECTION if by_agent else Kind.LESSON]
    menu = {"type": "static_select", "options": list(kinds.values()), "initial_option": likely}
    words = _text_field(render, "form.own_words") | {
        "optional": True,
        "hint": plain(render.words("form.own_words_hint"), 2000),
    }
    blocks = [section(quoted(text, 1500)), input_block(render, "kind", "form.kind", menu), words]
    return modal(render, form, render.words("form.message_title"), blocks)


def edit_form(
    render: Renderer,
    form: Form,
    text: str,
    columns: Mapping[str, str] | None = None,
    replaceable: Sequence[Entry] = (),
    *,
    proposes: bool = False,
) -> Block:
    """Draw the form that edits an entry: its words, a field for each column, and the entries that it could replace."""
    fitting = [(name, value) for name, value in (columns or {}).items() if _fits_a_line(name, value)][:_MOST_COLUMNS]
    blocks = [_text_field(render, "form.text", text), *(_column(render, at, *pair) for at, pair in enumerate(fitting))]
    if replaceable:
        options = [option(entry_label(entry), entry.key) for entry in replaceable[:MOST_OPTIONS]]
        blocks.append(
            input_block(render, "replaces", "form.replaces", {"type": "static_select", "options": options}) | _OPTIONAL
        )
    if form.target.revision or proposes:
        blocks.append(context(render("form.edit_is_no_approval" if form.target.revision else "form.needs_approval")))
    form = form.model_copy(update={"columns": {name: digest(value) for name, value in fitting}})
    return modal(render, form, render.words("button.edit"), blocks)


def field_id(position: int) -> str:
    return f"column_{position}"


def _fits_a_line(name: str, value: str) -> bool:
    """Tell whether a column fits in a one-line field. One that does not is left out of the form, and stays as it is.

    The name's length is limited because the names travel in the form's metadata.
    """
    return len(name) <= 60 and "\n" not in value and fits_a_field(value)


def _column(render: Renderer, position: int, name: str, value: str) -> Block:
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
    return block | {"hint": plain(render.words(f"form.{purpose}_hint"), 2000)} if purpose in ("due", "until") else block


def reason_form(render: Renderer, form: Form, about: str) -> Block:
    blocks = [section(quoted(about, 1500)), _text_field(render, "form.reason")]
    return modal(render, form, render.words("button.reason"), blocks)


def _text_field(render: Renderer, label: str, initial: str = "") -> Block:
    element = {"type": "plain_text_input", "multiline": True} | ({"initial_value": initial} if initial else {})
    return input_block(render, "text", label, element)


def input_block(render: Renderer, name: str, label: str, element: Block) -> Block:
    return {
        "type": "input",
        "block_id": name,
        "label": plain(render.words(label), 2000),
        "element": element | {"action_id": name},
    }


def modal(render: Renderer, form: Form, title: str, blocks: list[Block], callback: str = CALLBACK) -> Block:
    return {
        "type": "modal",
        "callback_id": callback,
        "private_metadata": form.model_dump_json(exclude_defaults=True),
        "title": plain(title, 24),
        "submit": plain(render.words("form.save"), 24),
        "close": plain(render.words("form.cancel"), 24),
        "blocks": blocks,
    }
