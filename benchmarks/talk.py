"""Score what is noticed in talk with an agent: lasting rules, and rules that are said again in other words."""

import json
import os
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from bot.slack.api.markup import readable, strip_address
from memory.errors import Refused, SettingsError
from memory.kinds import Kind
from memory.language.cleaning import clean
from memory.reader.result import ModelResult
from memory.settings import find_vault, load_settings, parse_settings, read_environment
from memory.settings.schema import Reader
from memory.workspace import Workspace

Row = Mapping[str, Any]
Outcome = tuple[str, bool, str]
"""A measure, whether the message passed it, and the message."""


def configured_reader() -> tuple[Reader, dict[str, str]]:
    """Return the reader of the vault that `anotado` would use here, or else that of the environment."""
    environment = read_environment(os.environ, Path.cwd())
    try:
        root = find_vault(None, environment, Path.cwd())
    except SettingsError:
        given = {name: environment.get(f"ANOTADO_READER__{name.upper()}") for name in Reader.model_fields}
        return parse_settings({"reader": {name: value for name, value in given.items() if value}}).reader, environment
    environment = read_environment(os.environ, root, Path.cwd())
    return load_settings(root, environment).reader, environment


@contextmanager
def vault_of(
    rules: Sequence[str], reader: Reader, environment: Mapping[str, str], **changed: object
) -> Iterator[Workspace]:
    """Make a temporary vault, so that a run uses up nobody's daily cap and sends none of their rules."""
    with tempfile.TemporaryDirectory() as folder:
        workspace = Workspace(Path(folder), parse_settings({"reader": reader, **changed}), environment=environment)
        file = Path(folder, workspace.vault.layout.files_of(Kind.PREFERENCE)[0])
        file.parent.mkdir(parents=True)
        file.write_text(json.dumps({"entries": [{"reason": rule} for rule in rules]}), encoding="utf-8")
        with closing(workspace.vault):
            yield workspace


def lasting_rules(workspace: Workspace, rows: Sequence[Row]) -> Iterator[Outcome]:
    for row in rows:
        words = _words(row["text"])
        reading, opinion = workspace.intake.read(words), _opinion(workspace, words)
        noticed, saved = reading.is_a_capture, reading.is_clear
        if workspace.reader.is_set:
            yield "model answered", opinion is not None, words
        if opinion and not reading.explicit:
            noticed, saved = bool(opinion.asks), any(saved or point.sure for point in opinion.asks)
        if row["lasting"]:
            yield "lasting rules noticed", noticed, words
        elif row["label"] == "none":
            yield "ordinary left alone", not noticed, words
            yield "ordinary unsaved", not saved, words
        else:
            yield "one-offs unsaved", not saved, words


def repeats(workspace: Workspace, pairs: Sequence[Row], ordinary: Sequence[Row] = ()) -> Iterator[Outcome]:
    """Score each later message against `workspace`, which holds the rules. `ordinary` ones go to the matcher alone."""
    measures = {"same": "repeats shown", "reversal": "reversals shown"}
    for pair in pairs:
        words = _words(pair["b"])
        opinion = _opinion(workspace, words)
        if workspace.reader.is_set:
            yield "model answered", opinion is not None, words
        named = (workspace.entries.get(ask.rule) for ask in opinion.asks if ask.rule) if opinion else None
        shown = pair["a"] in (_matched(workspace, words) if named is None else [rule.text for rule in named if rule])
        yield measures.get(pair["label"], "other rules kept apart"), shown == (pair["label"] in measures), words
    for row in () if workspace.reader.is_set else ordinary:
        yield "ordinary beside no rule", not _matched(workspace, _words(row["text"])), row["text"]


def _words(text: str) -> str:
    return readable(strip_address(clean(text)))


def _matched(workspace: Workspace, words: str) -> list[str]:
    reading = workspace.intake.read(words)
    related = workspace.matcher.related(reading.content or words, is_a_rule=reading.is_a_capture)
    return [rule.text for rule in related.rules]


def _opinion(workspace: Workspace, words: str) -> ModelResult | None:
    """Return the model's reading, or None if no model is set or it cannot be used."""
    reader = workspace.reader
    try:
        return reader.read_now(words, rules=reader.nearest_rules(words)) if reader.is_set else None
    except Refused:
        return None
