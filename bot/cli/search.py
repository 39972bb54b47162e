"""`search`, `ask` and `get`."""

from collections.abc import Sequence
from typing import Annotated

import typer

from bot.as_json import hit_json, passage_json
from bot.cli.entries import print_entry
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales.overviews import overview_remark
from memory.language.text import excerpt
from memory.search.query import Hit

Limit = Annotated[int, typer.Option(min=1, help="How many at most.")]


def register(app: typer.Typer) -> None:
    # A query may start with a dash, and is still a query.
    for command in (search, ask):
        app.command(rich_help_panel="Reading", context_settings={"ignore_unknown_options": True})(command)
    app.command(rich_help_panel="Reading")(get)


def search(
    context: typer.Context, query: str, limit: Limit = 10, as_json: Json = False, vault: VaultOption = None
) -> None:
    """Search the vault, the memory and the archive."""
    terminal = _indexed(context)
    _print_hits(terminal, terminal.workspace.search.search(query, limit), as_json=as_json)


def ask(
    context: typer.Context,
    question: str,
    limit: Annotated[int | None, typer.Option(min=1, help="How many at most: else 3, or 50 for a list.")] = None,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Quote what the memory holds on a question, or say that nothing is recorded."""
    terminal = _indexed(context)
    hits, overview = terminal.workspace.answers.quote(question, limit, by_model=True)
    remark = overview_remark(terminal.words, overview, len(hits)) if overview else ""
    _print_hits(terminal, hits, as_json=as_json, remark=remark)


def get(
    context: typer.Context,
    path: Annotated[str, typer.Argument(help="From the vault's root.")],
    start: Annotated[int, typer.Option("--from", min=1, help="The first line.")] = 1,
    lines: Annotated[int, typer.Option(min=1, help="How many lines.")] = 200,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Print lines of one note."""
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
                terminal.say("why.state.withheld")
        else:
            terminal.print(excerpt(hit.text, 400))
            terminal.print(f"  {hit.path}:{hit.line}", dim=True)
    if remark:
        terminal.print(remark)
