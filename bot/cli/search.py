"""Define `search`, `ask` and `get`, which read the vault."""

from collections.abc import Sequence
from typing import Annotated

import typer

from bot.as_json import hit_json, passage_json
from bot.cli.entries import print_entry
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales.overviews import overview_remark
from memory.language.text import excerpt
from memory.search.query import Hit

Limit = Annotated[int, typer.Option(metavar="N", min=1, help="The most results to print.")]


def register(app: typer.Typer) -> None:
    # A query may start with a dash, and is still a query.
    for command in (search, ask):
        app.command(rich_help_panel="Reading", context_settings={"ignore_unknown_options": True})(command)
    app.command(rich_help_panel="Reading")(get)


def search(
    context: typer.Context,
    query: Annotated[str, typer.Argument(help="The words to look for.")],
    limit: Limit = 10,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Search the entries, the vault's other notes and the archive.

    Case, accents and most inflections make no difference, and a query has no operators. Among equal matches, the
    registers come first, then architecture, work, people, the private memory and meetings. Reports, templates and
    generated blocks are not searched, nor are hidden folders and symbolic links unless the settings name them.
    """
    terminal = _indexed(context)
    _print_hits(terminal, terminal.workspace.search.search(query, limit), as_json=as_json)


def ask(
    context: typer.Context,
    question: Annotated[str, typer.Argument(help="The question, in Portuguese, English or French.")],
    limit: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="The most entries to print. Default: 3, or 50 for a list.")
    ] = None,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Quote the entries that answer a question. If none does, show the nearest, which `--json` leaves out.

    A question such as "which risks are open?" gets a list. Unlike `search`, it never quotes the archive, raw logs,
    entries that are not in force or corrections with no reason.
    """
    terminal = _indexed(context)
    quotes, overview = terminal.workspace.answers.for_a_program(question, limit, by_model=True)
    if quotes.near and not as_json:
        terminal.say("overview.only_near")
    remark = overview_remark(terminal.words, overview, len(quotes.hits)) if overview else ""
    _print_hits(terminal, quotes.hits if as_json else quotes.hits or quotes.near, as_json=as_json, remark=remark)


def get(
    context: typer.Context,
    path: Annotated[str, typer.Argument(help="The note's path, from the vault's root.")],
    start: Annotated[int, typer.Option("--from", metavar="N", min=1, help="The first line to print.")] = 1,
    lines: Annotated[int, typer.Option(metavar="N", min=1, help="How many lines to print.")] = 200,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Print lines of one note.

    Hidden files and files outside the vault are refused.
    """
    terminal = terminal_of(context)
    passage = terminal.workspace.search.get(path, start, lines)
    if as_json:
        terminal.print_json([passage_json(passage)])
    else:
        terminal.print(passage.text)


def _indexed(context: typer.Context) -> Terminal:
    terminal = terminal_of(context)
    with terminal.progress("cli.indexing") as advance:
        terminal.workspace.search.refresh(advance)
    return terminal


def _print_hits(terminal: Terminal, hits: Sequence[Hit], *, as_json: bool, remark: str = "") -> None:
    if warning := terminal.workspace.search.warning:
        terminal.complain(warning)
    terminal.warn(terminal.workspace.search.findings())
    if as_json:
        terminal.print_json([hit_json(hit) for hit in hits])
        return
    if not (hits or remark):
        terminal.say("cli.no_entries")
    for hit in hits:
        if hit.entry:
            print_entry(terminal, hit.entry)
            if hit.withheld:
                terminal.say(f"why.state.{terminal.workspace.entries.story(hit.entry.key).state}")
        else:
            terminal.print(excerpt(hit.text, 400))
            terminal.print(f"  {hit.path}:{hit.line}", dim=True)
    if remark:
        terminal.print(remark)
