"""Define `evolve` and `share`, which copy rules to long-term files."""

from typing import Annotated

import typer

from bot.cli.terminal import Terminal, VaultOption, terminal_of
from memory.changes.requests import Share
from memory.errors import Refused
from memory.learning.evolve import PromotionPlan
from memory.models import Promotion


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Upkeep")(evolve)
    app.command(rich_help_panel="Entries")(share)


def evolve(
    context: typer.Context,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only show the changes.")] = False,
    auto_apply: Annotated[
        bool, typer.Option("--auto-apply", help="Write the changes to the private memory now, and propose the rest.")
    ] = False,
    squad: Annotated[str, typer.Option(metavar="NAME", help="Take only this squad's rules.")] = "",
    apply: Annotated[
        str, typer.Option(metavar="ID", help="Write a waiting proposal, if it is for the private memory.")
    ] = "",
    vault: VaultOption = None,
) -> None:
    """Promote the rules that keep being repeated to the long-term files.

    It shows each change and proposes it on a card in Slack. It also suggests lines that recur in the raw logs. With a
    model set, a rule that was said in several ways is proposed in one wording, which only an approval in Slack can
    write.

    It refuses, with status 1, to change an identity file or the people directory, or to make a file longer than
    `evolve.most_lines`. Grants of autonomy, rules with an end date and corrections with no reason are never promoted.
    """
    terminal = terminal_of(context)
    service, source = terminal.workspace.evolve, terminal.request()
    plan = PromotionPlan([service.saved(apply)], [], []) if apply else service.plan(squad)
    refused = list(plan.refused)
    for planned in plan.promotions:
        at_once = bool(apply) or (auto_apply and service.is_private(planned))
        promotion = planned if at_once else service.reworded(planned)
        _print_diff(terminal, promotion)
        if dry_run:
            continue
        if at_once:
            try:
                written = service.apply(promotion, source)
                terminal.say("evolve.applied", path=promotion.path, ids=", ".join(entry.id for entry in written))
            except Refused as error:
                refused.append((promotion, error))
        else:
            for proposal in service.propose(promotion, source):
                terminal.say("evolve.awaits" if promotion.reworded else "evolve.proposed", id=proposal.id)
    for _, refusal in refused:
        terminal.complain(refusal)
    if not (plan.promotions or refused):
        terminal.say("evolve.nothing", repeats=terminal.workspace.settings.evolve.repeats)
    for text, count in plan.suggestions:
        terminal.say("evolve.suggestion", text=text, count=count)
    if not dry_run:
        terminal.workspace.follow_up.run()  # also with nothing to promote, since people run this after editing by hand
    raise typer.Exit(1 if refused else 0)


def share(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The entry's id.")],
    vault: VaultOption = None,
) -> None:
    """Copy an entry to the team memory, which the agents of several vaults load.

    The team memory is the folder that `paths.team` names. Editing the entry edits its copy, and undoing or replacing it
    removes the copy. You cannot share a register's entry, a handoff, an escalation, a grant of autonomy, an entry about
    a person or a correction with no reason.
    """
    terminal = terminal_of(context)
    event = terminal.workspace.changes.apply_now(Share(name), terminal.request())
    shared = terminal.workspace.entries.present(event.related)
    terminal.say("cli.saved", id=shared.id, path=f"{shared.path}:{shared.line}")


def _print_diff(terminal: Terminal, promotion: Promotion) -> None:
    terminal.print(f"→ {promotion.path}")
    for line in promotion.text.splitlines():
        terminal.print(f"  {line}", colour="green" if line.startswith("+") else None)
    if promotion.reworded:
        terminal.print("  " + terminal.words("card.reworded"), dim=True)
