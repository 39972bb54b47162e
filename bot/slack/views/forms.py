"""Modals."""

from collections.abc import Mapping, Sequence

from bot.slack.requests import Form
from bot.slack.views.blocks import MOST_OPTIONS, Block, Renderer, context, escape, option, plain, quoted, section
from bot.slack.views.entries import entry_label
from bot.slack.views.scopes import scope_of, scope_selects
from memory.errors import Refused
from memory.formats.columns import DAYS, purpose_of
from memory.intake.preparing import Filled
from memory.kinds import CANONICAL, NAMEABLE, Kind
from memory.language.secrets import mask
from memory.language.text import digest
from memory.models import Entry, ScopeChange

CALLBACK = "entry_form"
MOST_LINES_IN_A_FORM = 50
"""Each takes two of a modal's 100 blocks."""
_FIELD_CHARACTERS = 3000
_MOST_COLUMNS = 20
_OPTIONAL = {"optional": True}


def fits_a_field(text: str) -> bool:
    """Tell whether a text fits in a form field. A longer one is not offered for editing: saving would drop the rest."""
    return len(escape(text)) <= _FIELD_CHARACTERS


def new_entry_form(render: Renderer, form: Form, filled: Filled, replaced: Entry | None = None) -> Block:
    """Draw the form for a new entry of `form.kind`: its words, a field for each column, and what it replaces."""
    kind, columns = form.kind or Kind.LESSON, _fitting(filled.columns)
    label = f"form.new_{kind}" if kind in (Kind.LESSON, Kind.DECISION) else "form.text"
    blocks = [text_field(render, label, filled.text), *(_column(render, at, *pair) for at, pair in enumerate(columns))]
    if kind is Kind.LESSON:
        spans = [option(render.words(f"entry.{span}"), span) for span in ("tactical", "strategic")]
        element = {"type": "radio_buttons", "options": spans, "initial_option": spans[0]}
        blocks.append(input_block(render, "span", "form.span", element))
    if replaced:
        blocks.append(_replaces(render, [replaced], chosen=True))
    if kind in CANONICAL:
        blocks.append(context(render("form.needs_approval")))
    form = form.model_copy(update={"columns": {name: digest("") for name, _ in columns}})
    return modal(render, form, render.kind(kind), blocks)


def minutes_form(render: Renderer, form: Form, lines: Sequence[tuple[Kind | None, str]]) -> Block:
    """Draw each line of minutes with a menu of kinds, set to the likeliest or to leaving the line out."""
    options = {None: option(render.words("form.leave_out"), "none")} | {k: option(render.kind(k), k) for k in NAMEABLE}
    blocks = []
    for at, (kind, text) in enumerate(lines[:MOST_LINES_IN_A_FORM]):
        text_id, kind_id = line_ids(at)
        field = {"type": "plain_text_input", "multiline": len(text) > 60 or "\n" in text, "initial_value": _held(text)}
        menu = {"type": "static_select", "options": list(options.values()), "initial_option": options[kind]}
        label = {"label": plain(render.words("form.line", number=at + 1), 2000)}
        blocks += [
            input_block(render, text_id, "form.text", field) | label | _OPTIONAL,
            input_block(render, kind_id, "form.kind", menu),
        ]
    return modal(render, form, render.words("form.minutes_title"), blocks)


def message_form(render: Renderer, form: Form, text: str, *, by_agent: bool) -> Block:
    kinds = {kind: option(render.kind(kind), kind) for kind in NAMEABLE}
    likely = kinds[Kind.CORRECTION if by_agent else Kind.LESSON]
    menu = {"type": "static_select", "options": list(kinds.values()), "initial_option": likely}
    words = text_field(render, "form.own_words") | {
        "optional": True,
        "hint": plain(render.words("form.own_words_hint"), 2000),
    }
    blocks = [section(quoted(text, 1500)), input_block(render, "kind", "form.kind", menu), words]
    return modal(render, form, render.words("form.message_title"), blocks)


def edit_form(
    render: Renderer,
    form: Form,
    entry: Entry,
    filled: Filled,
    was: Mapping[str, str],
    replaceable: Sequence[Entry] = (),
    *,
    proposes: bool = False,
    asked: str = "",
) -> Block:
    """Draw the form that edits an entry: its words, columns and scope, and the entries that it could replace.

    `was` has the columns as they stand, and `asked` the words that the form is to finish.
    """
    columns = _fitting(filled.columns)
    blocks = [section(quoted(asked, 1500))] if asked else []
    blocks += [
        text_field(render, "form.text", filled.text),
        *(_column(render, at, *pair) for at, pair in enumerate(columns)),
    ]
    has_a_column = "project" in map(purpose_of, filled.columns)
    menus = {} if has_a_column or entry.meta.origin else scope_selects(render, entry)
    blocks += [input_block(render, part, f"change.{part}", menu) for part, menu in menus.items()]
    if replaceable:
        blocks.append(_replaces(render, replaceable))
    if form.target.revision or proposes:
        blocks.append(context(render("form.edit_is_no_approval" if form.target.revision else "form.needs_approval")))
    opened_with = {name: digest(was.get(name, "")) for name, _ in columns}
    scope = ScopeChange(**{part: value for part, value in scope_of(entry) if part in menus})
    form = form.model_copy(update={"columns": opened_with, "scope": scope})
    return modal(render, form, render.words("button.edit"), blocks)


def field_id(position: int) -> str:
    return f"column_{position}"


def line_ids(position: int) -> tuple[str, str]:
    return f"line_{position}", f"kind_{position}"


def _fitting(columns: Mapping[str, str]) -> list[tuple[str, str]]:
    return [(name, value) for name, value in columns.items() if _fits_a_line(name, value)][:_MOST_COLUMNS]


def _replaces(render: Renderer, entries: Sequence[Entry], *, chosen: bool = False) -> Block:
    options = [option(entry_label(entry), entry.key) for entry in entries[:MOST_OPTIONS]]
    menu = {"type": "static_select", "options": options} | ({"initial_option": options[0]} if chosen else {})
    return input_block(render, "replaces", "form.replaces", menu) | _OPTIONAL


def _fits_a_line(name: str, value: str) -> bool:
    """Tell whether a column fits in a one-line field. One that does not is left out of the form, and stays as it is.

    So is one that holds a secret. The name's length is limited because the names travel in the form's metadata.
    """
    named = f"{name}: {value}"
    return len(name) <= 60 and "\n" not in value and fits_a_field(value) and mask(named)[0] == named


def _held(text: str) -> str:
    """Return what a field opens with. Refuse a text that Slack would not show whole."""
    if not fits_a_field(text := mask(text)[0]):
        raise Refused("too_long_for_a_form", length=len(text), most=_FIELD_CHARACTERS)
    return text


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
    return block | {"hint": plain(render.words(f"form.{purpose}_hint"), 2000)} if purpose in DAYS else block


def reason_form(render: Renderer, form: Form, about: str) -> Block:
    blocks = [section(quoted(about, 1500)), text_field(render, "form.reason")]
    return modal(render, form, render.words("button.reason"), blocks)


def text_field(render: Renderer, label: str, initial: str = "") -> Block:
    element = {"type": "plain_text_input", "multiline": True} | ({"initial_value": _held(initial)} if initial else {})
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
