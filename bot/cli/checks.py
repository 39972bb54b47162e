"""Define `enforce` and `check`, which test an agent's replies against the rules."""

import sys
from typing import Annotated

import typer

from bot.as_json import entry_json, slip_json
from bot.cli.terminal import Json, VaultOption, terminal_of
from bot.locales.checks import in_plain_words
from memory.check import LONGEST_REPLY
from memory.entries.checks import checks_of
from memory.errors import Refused


def register(app: typer.Typer) -> None:
    for command in (enforce, check):
        app.command(rich_help_panel="Agents")(command)


def enforce(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The rule's id.")],
    off: Annotated[bool, typer.Option("--off", help="Stop checking the rule, and keep it in force.")] = False,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Check every reply against a rule from now on, and print what is checked.

    If no check can be made from the rule's words, it says why and exits with status 1.
    """
    terminal = terminal_of(context)
    enforcing = terminal.workspace.enforcing
    entry = (enforcing.turn_off if off else enforcing.turn_on)(name, terminal.request())
    if as_json:
        terminal.print_json(entry_json(entry))
        return
    terminal.say("checks.off" if off else "checks.on", id=entry.id)
    for each in checks_of(entry):
        terminal.print(f"  - {in_plain_words(terminal.words, each)}")
    if not off:
        terminal.print(terminal.words("checks.exempt"), dim=True)


def check(
    context: typer.Context,
    agent: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="Use this agent's rules, and count the result. Default: use all rules, and count nothing.",
        ),
    ] = "",
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Check the draft on standard input against the enforced rules.

    It prints the rules that the draft breaks, and exits with status 1 if there are any.
    """
    terminal = terminal_of(context)
    checks, listener = terminal.workspace.checks, terminal.listener(agent)
    if sys.stdin.isatty():
        terminal.print(terminal.words("checks.type_it"), error=True)
    verdict = checks.of_draft(_draft(), listener, "draft" if agent else None)
    if as_json:
        terminal.print_json([slip_json(entry, slip) for entry, slip in checks.entries(verdict.slips)])
    elif verdict.slips:
        for entry, slip in checks.entries(verdict.slips):
            terminal.print("\n  ".join([f"{entry.id}: {slip.rule}", *slip.faults]))
    else:
        count = len(checks.enforced(listener))
        terminal.say("checks.passed" if count else "checks.none", count=count)
    for problem in verdict.problems:
        terminal.complain(problem)
    raise typer.Exit(1 if verdict.slips else 0)


def _draft() -> str:
    """Read the draft, stopping one character past the limit so that a huge input is never held in memory."""
    try:
        with open(sys.stdin.fileno(), encoding="utf-8-sig", closefd=False) as stream:
            text = stream.read(LONGEST_REPLY + 1)
    except UnicodeDecodeError as error:
        raise Refused("draft_not_utf8") from error
    if "\0" in text:
        raise Refused("draft_not_utf8")
    return text
