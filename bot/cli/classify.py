"""Define `classify`, which shows how messages are read."""

import json
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from bot.as_json import entry_json
from bot.cli.terminal import Terminal, VaultOption, terminal_of
from bot.json_shapes import EntryJson
from bot.slack.api.markup import readable, strip_address
from memory.asks import Ask
from memory.errors import Refused, SettingsError
from memory.grammar.classifier import Classification, Classifier, Intent
from memory.grammar.reading import asks_in
from memory.intake.decide import Situation, decide
from memory.language.cleaning import clean
from memory.models import Role
from memory.reader.requests import Talk
from memory.rights import Right, right_to_write
from memory.workspace import Workspace

_LONGEST_MESSAGE = 40_000
"""Matches the most characters that Slack delivers in one message."""
_ACTIONS = {
    Intent.VAGUE: "ask",
    Intent.QUESTION: "answer",
    Intent.NONE: "ignore",
    Intent.CHANGE: "change",
    Intent.SEVERAL: "split",
}


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Entries")(classify)


def classify(
    context: typer.Context,
    reader: Annotated[bool, typer.Option("--reader", help="Also send each message to the model that is set.")] = False,
    vault: VaultOption = None,
) -> None:
    """Show what the bot would do with each message, without saving anything.

    It reads JSON Lines on standard input, each with a `text` and optionally `addressed`, and prints one object for
    each. `asks` has what the grammar would make of it as a message to Anotado, and with `--reader`, `reader` has
    what the model does. In a vault it uses that vault's phrases, agents and entries.
    """
    terminal = terminal_of(context)
    workspace, bad_lines = terminal.workspace if reader else _workspace(terminal), 0
    if workspace and reader and not workspace.reader.is_set:
        raise Refused("no_reader")
    classifier = workspace.classifier if workspace else Classifier()
    for number, data in enumerate(sys.stdin.buffer, 1):
        try:
            if not (line := data.decode("utf-8-sig").strip()):
                continue
            row = json.loads(line)
            if len(row["text"]) > _LONGEST_MESSAGE:
                raise Refused("message_too_long", line=number, most=_LONGEST_MESSAGE)
            words = readable(strip_address(clean(row["text"])))
        except (Refused, ValueError, LookupError, TypeError, RecursionError) as error:
            problem = error if isinstance(error, Refused) else Refused("bad_line", line=number)
            # It still gets its line of output, so that the lines after it stay paired with theirs.
            bad_lines += 1
            terminal.complain(problem)
            terminal.print_json(_described(Classification(Intent.NONE)) | {"related": [], "error": problem.key})
        else:
            addressed = row.get("addressed") is not False
            reading = classifier.read(words, addressed=addressed)
            related = _related(workspace, words, reading) if workspace and (addressed or reading.explicit) else []
            asks = asks_in(classifier, words) if addressed else ()
            by_model = _by_the_model(workspace, words) if workspace and reader else {}
            terminal.print_json(_described(reading) | {"related": related, "asks": _as_json(asks)} | by_model)
    raise typer.Exit(1 if bad_lines else 0)


def _workspace(terminal: Terminal) -> Workspace | None:
    try:
        return terminal.workspace
    except SettingsError as error:
        if error.key in ("no_vault", "not_a_vault") and not terminal.given_vault:
            return None
        raise


def _by_the_model(workspace: Workspace, words: str) -> dict[str, object]:
    try:
        return {"reader": _as_json(workspace.reader.interpret_now(Talk(words), lambda _: True).asks)}
    except Refused as problem:
        return {"reader": [], "reader_error": problem.key}


def _as_json(asks: Sequence[Ask]) -> list[dict[str, object]]:
    """Describe each ask, with what would be decided if it named its entry beyond doubt."""
    return [
        {"type": ask.type, "decision": decide(ask, Situation()).name.lower()}
        | ask.model_dump(mode="json", exclude_defaults=True, exclude={"by"})
        for ask in asks
    ]


def _related(workspace: Workspace, words: str, reading: Classification) -> list[EntryJson]:
    scope = workspace.scopes.listener(reading.agent)
    related = workspace.matcher.related(reading.content or words, scope=scope, is_a_rule=reading.is_a_capture)
    return list(map(entry_json, related.rules))


def _described(reading: Classification) -> dict[str, object]:
    if reading.intent is not Intent.CAPTURE or reading.kind is None:
        action = _ACTIONS[reading.intent]
    elif not reading.sure:
        action = "ask"
    else:
        action = "save" if right_to_write(Role.OWNER, reading.kind, reading.verdict) is Right.SAVE else "propose"
    return {
        "kind": reading.kind if reading.intent is Intent.CAPTURE else reading.intent,
        "action": action,
        "content": reading.content,
        "explicit": reading.explicit,
        "candidates": reading.candidates,
        "refers_above": reading.refers_above,
        "reason": reading.reason,
        "strategic": reading.strategic,
        "decision": reading.verdict,
        "tags": reading.tags,
        "person": reading.person,
        "agent": reading.agent,
    } | ({"parts": list(map(_described, reading.parts))} if reading.parts else {})
