"""Define `add`, `list`, `undo` and `why`, and print entries for the other commands."""

import contextlib
from typing import Annotated, get_args

import typer

from bot.as_json import entry_json, outcome_json
from bot.cli.checks import print_offer
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales.scopes import narrowings, who_gets_it
from bot.locales.story import ending, relapse_remark, story_lines
from memory.asks import ToSave, ToUndo
from memory.changes.requests import Remove
from memory.entries.checks import has_lapsed
from memory.errors import AnotadoError, Refused
from memory.kinds import CANONICAL, NAMEABLE, Category, Kind
from memory.language.text import excerpt
from memory.models import RETIRING, Action, Entry, Event, Outcome, Proposal, ScopeChange, Update

_PANEL = "Entries"


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel=_PANEL)(add)
    app.command("list", rich_help_panel=_PANEL)(list_entries)
    app.command(rich_help_panel=_PANEL)(undo)
    app.command(rich_help_panel=_PANEL)(why)


def add(
    context: typer.Context,
    kind: Annotated[Kind, typer.Argument(metavar="KIND", help=f"One of {', '.join(NAMEABLE)}.")],
    text: Annotated[str, typer.Argument(help="The words to save.")],
    agent: Annotated[str, typer.Option(metavar="NAME", help="Give the entry to this agent or squad only.")] = "",
    as_json: Json = False,
    vault: VaultOption = None,
    replaces: Annotated[str, typer.Option(metavar="ID", help="The entry that this one replaces.")] = "",
    project: Annotated[
        str,
        typer.Option(
            metavar="NAME",
            help="Its project, or `all`. Default: the connected repository that you are in, and all for a limit.",
        ),
    ] = "",
    for_person: Annotated[
        str, typer.Option(metavar="ID", help="Give it only to agents that work for this Slack member.")
    ] = "",
) -> None:
    """Save an entry.

    A decision, risk, gap, dependency or grant of autonomy is proposed instead, and waits for an owner's approval in
    Slack.
    """
    terminal = terminal_of(context)
    workspace = terminal.workspace
    # While the settings list no agent, a rule may be saved for one that is yet to connect.
    is_new = bool(agent) and not workspace.settings.agents and workspace.scopes.is_a_new_agent(agent)
    author = agent if is_new or workspace.settings.agent(agent) else ""
    scope = ScopeChange(agent="" if kind in CANONICAL else agent, project=project, person=for_person)
    ask = ToSave(kind=kind, words=text, agent=author, scope=scope)
    outcome = workspace.intake.take(ask.replacing(replaces), terminal.request())
    if as_json:
        terminal.print_json(outcome_json(outcome))
    else:
        print_outcome(terminal, outcome)
    for pair in workspace.follow_up.run():
        parts = {
            "--agent": pair.new.meta.agent != pair.old.meta.agent,
            "--project": pair.new.meta.project != pair.old.meta.project,
            "--for-person": pair.new.meta.for_person != pair.old.meta.for_person,
        }
        options = " ".join(f"{flag} all" for flag, differs in parts.items() if differs)
        remark = "scope.kept_twice" if workspace.scopes.are_apart(pair.new, pair.old) else "cli.look_alike"
        terminal.print(
            terminal.words(remark, id=pair.old.id, text=excerpt(pair.old.text, 120), options=options), error=True
        )
    with contextlib.suppress(AnotadoError):
        terminal.warn(workspace.follow_up.findings())


def list_entries(
    context: typer.Context,
    kind: Annotated[Kind | None, typer.Option("--kind", metavar="KIND", help="List only this kind.")] = None,
    category: Annotated[
        Category | None,
        typer.Option("--category", metavar="CATEGORY", help=f"List only one of {', '.join(get_args(Category))}."),
    ] = None,
    project: Annotated[
        str, typer.Option(metavar="NAME", help="List only this project's entries, and the rules for every project.")
    ] = "",
    everything: Annotated[
        bool, typer.Option("--all", help="Also list the entries that are no longer in force.")
    ] = False,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """List the entries in force, including those written by hand."""
    terminal, kinds = terminal_of(context), [kind] if kind else []
    queries = terminal.workspace.entries
    is_in_project = queries.in_project(terminal.project(project))
    listing = [
        (e, state)
        for e, state in queries.listing(*kinds, everything=everything)
        if category in (None, queries.category(e)) and is_in_project(e)
    ]
    if as_json:
        terminal.print_json([entry_json(e, state) | {"category": queries.category(e)} for e, state in listing])
    elif listing:
        terminal.print("\n".join(_line(terminal, entry, state) for entry, state in listing))
    else:
        terminal.say("cli.no_entries")
    for problem in queries.problems(*kinds):
        terminal.complain(problem)


def undo(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The id of an entry or a proposal.")] = "",
    last: Annotated[bool, typer.Option("--last", help="Undo only the entry's latest change, whoever made it.")] = False,
    purge: Annotated[
        bool, typer.Option("--purge", help="Also erase it from the archive, the history and the index.")
    ] = False,
    vault: VaultOption = None,
) -> None:
    """Undo the last change made at the terminal. With an id, take that entry out of its file or withdraw that proposal.

    Run again, it undoes the change before. An entry that is taken out stays in the history, and `restore` brings it
    back. Taking one out of a register needs an owner's approval in Slack.
    """
    if purge and (last or not name):
        raise typer.BadParameter("--purge erases a whole entry: give its ID, without --last")
    terminal = terminal_of(context)
    workspace, source = terminal.workspace, terminal.request()
    if last or not name:
        _undo_a_change(terminal, name)
        return
    outcome = workspace.purge.remove_and_erase(name, source) if purge else workspace.changes.apply(Remove(name), source)
    if isinstance(outcome, Proposal) and not outcome.decided:
        print_outcome(terminal, outcome)
    elif purge:
        terminal.say("cli.purged", id=name)
    elif isinstance(outcome, Proposal):
        terminal.say("cli.withdrawn", id=name)
    else:
        terminal.say("cli.undone", id=name, path=outcome.entry.path)
        if old := outcome.entry.meta.replaces and terminal.workspace.entries.get(outcome.entry.meta.replaces):
            terminal.say("cli.restored", id=old.id, path=old.path)
    if purge and not isinstance(outcome, Proposal):
        terminal.workspace.follow_up.run()  # now, so that no generated file is named for words about to leave it
        for path in terminal.workspace.entries.files_with(outcome.entry.text):
            terminal.say("cli.still_in", path=path)


def _undo_a_change(terminal: Terminal, name: str) -> None:
    workspace, source = terminal.workspace, terminal.request()
    if name:
        change: Outcome | None = workspace.recent_changes.to(workspace.entries.story(name).entry.key)
    else:
        change = next((each.outcome for each in workspace.recent_changes.by(source.by)), None)
    if change is None:
        raise Refused("nothing_to_undo")
    if isinstance(change, Proposal):
        workspace.changes.apply(Remove(change.id), source)
        terminal.say("cli.withdrawn", id=change.id)
    elif isinstance(outcome := workspace.intake.take(ToUndo(ref=change.source.ref), source), Proposal):
        print_outcome(terminal, outcome)
    for event in workspace.entries.events_of(source.ref):
        wording = "undone" if event.action in RETIRING else "reverted" if event.before else "restored"
        terminal.say(f"cli.{wording}", id=event.entry.id, path=event.entry.path)
        _print_effects(terminal, event)


def why(
    context: typer.Context,
    name: Annotated[str, typer.Argument(metavar="ID", help="The entry's id.")],
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Show an entry's words, author, link, approver, repeats and loads."""
    terminal = terminal_of(context)
    story = terminal.workspace.entries.story(name)
    if as_json:
        events = [
            {
                "action": event.action,
                "related": event.related,
                "loads": event.loads,
                **event.source.model_dump(mode="json"),
            }
            for event in story.events
        ]
        repeats = [said.model_dump(mode="json") for said in story.entry.meta.repeats]
        uses = [{"agent": use.agent, "count": use.count, "last": use.last.isoformat()} for use in story.uses]
        terminal.print_json(
            {**entry_json(story.entry, story.state), "history": events, "uses": uses, "repeats": repeats}
        )
        return
    print_entry(terminal, story.entry)
    for text, url in story_lines(terminal.words, story):
        terminal.print(f"{text} {url}".strip())


def print_entry(terminal: Terminal, entry: Entry) -> None:
    terminal.print(entry.text)
    if details := [f"{name}: {value}" for name, value in entry.details if f"{name}: {value}" not in entry.text]:
        terminal.print("  " + " · ".join(details))
    source = entry.meta.source
    facts = (
        entry.id,
        entry.kind,
        entry.status,
        f"{entry.path}:{entry.line}",
        entry.date,
        source and source.link,
        *narrowings(terminal.words, entry),
    )
    terminal.print("  " + " · ".join(str(fact) for fact in facts if fact), dim=True)


def print_outcome(terminal: Terminal, outcome: Outcome) -> None:
    from memory.language.secrets import MASK

    if isinstance(outcome, Proposal):
        change = outcome.change
        terminal.say("cli.proposed", id=outcome.id, path=change.path)
        if outcome.may_grant:
            terminal.say("cli.may_grant")
    else:
        change = outcome.entry
        terminal.say(f"cli.{outcome.action}", id=change.id, path=f"{change.path}:{change.line}", count=change.count)
        if outcome.action is Action.RELAPSED:
            terminal.print(relapse_remark(terminal.words, outcome))
        if outcome.check_ended and not has_lapsed(change):
            terminal.say("checks.ended")
        if outcome.action is not Action.REVOKED:
            print_offer(terminal, outcome.entry)
    _print_effects(terminal, outcome)
    if terminal.agents_variable:
        terminal.say("cli.as_an_agent", variable=terminal.agents_variable)
    if MASK in change.text:
        terminal.say("cli.masked")


def _print_effects(terminal: Terminal, outcome: Outcome) -> None:
    """Print what an update changed, or a new entry's columns, end date and the entry that it replaces."""
    from bot.locales.changes import change_lines

    match outcome:
        case (
            Proposal(change=Update(before=before, after=after))
            | Event(action=Action.UPDATED, before=Entry() as before, entry=after)
        ):
            lines, replaces = change_lines(terminal.words, before, after), after.meta.replaces != before.meta.replaces
        case Proposal(change=Entry() as after) | Event(action=Action.SAVED, entry=after):
            lines, replaces = [f"{name}: {value}" for name, value in after.details], bool(after.meta.replaces)
            lines += filter(None, [who_gets_it(terminal.words, after), ending(terminal.words, after)])
        case _:
            return
    old = outcome.replaced.id if isinstance(outcome, Proposal) and outcome.replaced else after.meta.replaces
    for line in (*lines, *([terminal.words("cli.replaces", id=old)] if replaces else [])):
        terminal.print(f"  {line}")


def _line(terminal: Terminal, entry: Entry, state: str) -> str:
    text = " ".join(entry.gist.split())
    count = f" ×{entry.count}" if entry.count > 1 else ""
    note = "" if state == "in_force" else f" [{state}]"
    days = f"{entry.meta.starts or ''} → {entry.until or ''}".strip()
    note += f" [{days}]" if entry.until or entry.meta.starts else ""
    note += "".join(f" [{each}]" for each in narrowings(terminal.words, entry))
    return f"{entry.id:<14} {entry.kind:<14} {entry.date or ''!s:<10}  {text}{count}{note}"
