"""Define `health` and `digest`, which show what needs attention."""

from collections.abc import Sequence
from typing import Annotated, NoReturn

import typer

from bot.as_json import finding_json
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales import describe
from memory.findings import Finding
from memory.language.text import excerpt

_MARKS = {"error": ("✗", "red"), "warn": ("!", "yellow")}
_MOST_ENTRIES = 20


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Upkeep")(health)
    app.command(rich_help_panel="Upkeep")(digest)


def health(context: typer.Context, as_json: Json = False, vault: VaultOption = None) -> None:
    """Show what needs attention, and how to resolve it.

    The most serious items come first. It exits with status 1 if any of them is an error.
    """
    terminal = terminal_of(context)
    conclude(terminal, terminal.workspace.health.check(), as_json=as_json)


def digest(
    context: typer.Context,
    post: Annotated[bool, typer.Option("--post", help="Post the digest to Slack now, instead of printing it.")] = False,
    vault: VaultOption = None,
) -> None:
    """Print the digest as it stands now, including the private entries."""
    terminal = terminal_of(context)
    workspace = terminal.workspace
    if post:
        from bot.slack.wiring import SlackServices

        SlackServices(workspace, workspace.environment).digests.post_now()
        terminal.say("cli.digest_posted")
        return
    composed = workspace.digests.compose(workspace.digests.unreported())
    terminal.say("digest.title", day=composed.day)
    terminal.say("cli.pending", count=len(composed.pending))
    for proposal in composed.pending:
        days = workspace.clock.days_since(proposal.source.at)
        age = terminal.words("age.days", count=days) if days > 0 else terminal.words("age.today")
        terminal.print(f"  {proposal.id}  {excerpt(proposal.change.text, 200)} ({age})")
    print_findings(terminal, composed.findings)
    terminal.say("cli.captured", count=len(composed.captured))
    for entry in composed.captured:
        terminal.print(f"  {entry.id}  {entry.kind}: {excerpt(entry.text, 200)}")


def conclude(terminal: Terminal, findings: Sequence[Finding], *, as_json: bool, info: str = "·") -> NoReturn:
    ok = all(finding.level != "error" for finding in findings)
    if as_json:
        terminal.print_json({"ok": ok, "items": [finding_json(terminal.words, finding) for finding in findings]})
    else:
        print_findings(terminal, findings, info=info)
    raise typer.Exit(0 if ok else 1)


def print_findings(terminal: Terminal, findings: Sequence[Finding], *, entries: bool = True, info: str = "·") -> None:
    if not findings:
        terminal.say("health.fine")
    for finding in findings:
        mark, colour = _MARKS.get(finding.level, (info, None))
        terminal.print(f"{mark} {describe(terminal.words, finding)}", colour=colour)
        if not entries:
            continue
        for entry in finding.entries[:_MOST_ENTRIES]:
            terminal.print(f"    {entry.id}  {excerpt(entry.gist, 120)}", dim=True)
        if len(finding.entries) > _MOST_ENTRIES:
            terminal.print("    " + terminal.words("left_out", count=len(finding.entries) - _MOST_ENTRIES), dim=True)
