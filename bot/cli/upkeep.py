"""Define `maintain`, `restore` and `report`."""

from typing import Annotated

import typer

from bot.cli.entries import print_outcome
from bot.cli.terminal import VaultOption, terminal_of
from memory.changes.requests import Restore
from memory.upkeep.reports import NAMES


def register(app: typer.Typer) -> None:
    for command in (maintain, restore, report):
        app.command(rich_help_panel="Upkeep")(command)


def maintain(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the plan.")] = False,
    vault: VaultOption = None,
) -> None:
    """Archive old session notes and expired lessons, delete old raw logs, and refresh the generated files.

    The bot does this once a day, by the settings under `retention`. An archived session note leaves a summary, which is
    searched, and its whole original is kept compressed. The only files deleted for good are the raw logs that `session
    log` wrote on this machine and that nobody has edited.

    It is safe to interrupt, or to run twice. If one step fails the others still run, and it exits with status 1.
    """
    terminal = terminal_of(context)
    with terminal.progress("maintain.working") as advance:
        result = terminal.workspace.maintenance.run(dry=dry_run, on_progress=advance)
    for step in result.steps:
        terminal.say(f"maintain.{step.code}", **step.values)
    if spared := result.spared_logs:
        terminal.say("maintain.spared_logs", count=len(spared), path=spared[0])
    for problem in result.problems:
        terminal.complain(problem)
    if result.problems:
        terminal.say("maintain.incomplete", count=len(result.problems))
    elif result.steps:
        terminal.say("maintain.planned" if dry_run else "maintain.done", count=len(result.steps))
    else:
        terminal.say("maintain.nothing")
    raise typer.Exit(1 if result.problems else 0)


def restore(
    context: typer.Context,
    name: Annotated[
        str, typer.Argument(metavar="DATE|ID", help="An archived session's date, or a retired entry's id.")
    ],
    vault: VaultOption = None,
) -> None:
    """Bring back an archived session note or a retired entry.

    `list --all` shows the ids of retired entries. Restoring to a register needs an owner's approval in Slack. Restore a
    session note on the machine that runs maintenance, so that it is not archived again at once.
    """
    terminal = terminal_of(context)
    workspace = terminal.workspace
    if workspace.archive.named(name):
        restored = workspace.archive.restore(name)
        terminal.say("maintain.restored", path=restored.path, days=workspace.settings.retention.restored_days)
        if restored.edited_summary:
            terminal.say("maintain.summary_kept", path=restored.edited_summary)
        workspace.follow_up.run()
    else:
        print_outcome(terminal, workspace.changes.apply(Restore(name), terminal.request()))


def report(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="NAME", help=f"One of {', '.join(NAMES)}.")],
    project: Annotated[str, typer.Option(metavar="NAME", help="Report only on this project's entries.")] = "",
    vault: VaultOption = None,
) -> None:
    """Print a report, and write it to the outputs folder.

    If a file there has the report's name and Anotado did not write it, it is first moved to the archive.
    """
    if name not in NAMES:
        raise typer.BadParameter(f"choose one of {', '.join(NAMES)}", param_hint="NAME")
    terminal = terminal_of(context)
    path, text = terminal.workspace.reports.write(name, terminal.project(project))
    terminal.print(text.rstrip())
    terminal.print(f"→ {path}", dim=True, error=True)
