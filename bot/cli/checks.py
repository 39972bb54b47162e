"""Define `enforce` and `check`, which test an agent's replies and tool calls against the rules."""

import contextlib
import sys
from typing import Annotated

import typer

from bot.as_json import entry_json, slip_json
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales.checks import examples_of, in_plain_words
from memory.check import LONGEST_REPLY, Check
from memory.checks.types import make_check
from memory.entries.checks import checks_for, checks_of, has_lapsed
from memory.errors import Refused
from memory.language.cleaning import clean
from memory.models import Entry

Values = list[str] | None


def register(app: typer.Typer) -> None:
    for command in (enforce, check):
        app.command(rich_help_panel="Agents")(command)


def enforce(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The rule's id.")],
    never_run: Annotated[Values, typer.Option(metavar="CMD", help="Stop a program that has these words.")] = None,
    ask_before: Annotated[Values, typer.Option(metavar="CMD|TOOL", help="Ask a person before this.")] = None,
    never_edit: Annotated[Values, typer.Option(metavar="GLOB", help="Stop any change to these paths.")] = None,
    never_write: Annotated[Values, typer.Option(metavar="TEXT", help="Stop this text from being written.")] = None,
    paths: Annotated[Values, typer.Option("--in", metavar="GLOB", help="Where. Default: in the whole project.")] = None,
    run_first: Annotated[Values, typer.Option(metavar="CMD", help="Require this, after the last edit.")] = None,
    before: Annotated[Values, typer.Option(metavar="CMD|done", help="What it must come before.")] = None,
    off: Annotated[bool, typer.Option("--off", help="Stop checking the rule, and keep it in force.")] = False,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Check a rule from now on, on every reply or every tool call, and print what is checked.

    Each option can be repeated, and adds to the rule's checks. With none, the check comes from the rule's words or from
    the model. If there is none to be had, it says why and exits with status 1.
    """
    given = {
        "never_run": (never_run, None),
        "ask_before": (ask_before, None),
        "never_edit": (never_edit, None),
        "never_write": (never_write, paths),
        "run_first": (run_first, before),
    }
    checks = [
        make_check(kind, map(clean, values or ()), applies_to=map(clean, to or ()))
        for kind, (values, to) in given.items()
        if values or to
    ]
    if off and checks:
        raise typer.BadParameter("it takes no check", param_hint="--off")
    terminal = terminal_of(context)
    enforcing, request = terminal.workspace.enforcing, terminal.request()
    entry = enforcing.turn_off(name, request) if off else enforcing.add(name, request, checks)
    if as_json:
        terminal.print_json(entry_json(entry))
    elif off:
        terminal.say("checks.off", id=entry.id)
    else:
        _print_what_is_checked(terminal, entry)


def _print_what_is_checked(terminal: Terminal, entry: Entry) -> None:
    if on_replies := [each for each in checks_of(entry) if not each.is_on_actions]:
        terminal.say("checks.on", id=entry.id)
        for each in on_replies:
            terminal.print(f"  - {in_plain_words(terminal.words, each)}")
        terminal.print(terminal.words("checks.exempt"), dim=True)
    if on_actions := [each for each in checks_of(entry) if each.is_on_actions]:
        terminal.say("checks.on_actions", id=entry.id)
        for each in on_actions:
            terminal.print(f"  - {in_plain_words(terminal.words, each)}\n    {_examples(terminal, each)}")


def print_offer(terminal: Terminal, entry: Entry) -> None:
    """Say what could be checked of a rule that was just saved or changed."""
    if has_lapsed(entry):
        terminal.say("checks.lapsed")
    with contextlib.suppress(Refused):
        for each in () if checks_of(entry) else checks_for(entry):
            offer = "checks.could_on_actions" if each.is_on_actions else "checks.could"
            terminal.say(offer, check=in_plain_words(terminal.words, each), id=entry.id)
            if each.is_on_actions:
                terminal.print(f"    {_examples(terminal, each)}")


def _examples(terminal: Terminal, check: Check) -> str:
    stopped, passed = examples_of(terminal.words, check)
    lines = terminal.words("checks.stops", example=stopped), terminal.words("checks.passes", example=passed)
    return "\n    ".join(lines)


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
