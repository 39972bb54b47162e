"""Define `suggestions`, which shows what `learn` has found and takes the answers to it."""

import sys
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.checks import print_offer
from bot.cli.terminal import Json, Terminal, VaultOption, terminal_of
from bot.locales import day
from memory.errors import Refused
from memory.language.text import excerpt
from memory.models import Entry, Suggestion
from memory.models.suggestions import fit_for_bulk
from memory.rights import require_curator

if TYPE_CHECKING:
    from collections.abc import Callable

Ids = list[str] | None


def register(app: typer.Typer) -> None:
    app.command(rich_help_panel="Entries")(suggestions)


def suggestions(
    context: typer.Context,
    keep: Annotated[Ids, typer.Option(metavar="ID", help="Keep this one. Repeat it for more.")] = None,
    text: Annotated[str, typer.Option(metavar="WORDS", help="Keep the one suggestion in these words.")] = "",
    dismiss: Annotated[Ids, typer.Option(metavar="ID", help="Dismiss this one for good. Repeat it for more.")] = None,
    undo: Annotated[Ids, typer.Option(metavar="ID", help="Take back the answer to this one.")] = None,
    as_json: Json = False,
    vault: VaultOption = None,
) -> None:
    """Go through the suggestions that wait, most repeated first.

    At a terminal it asks about each, ten at a time. A grant of autonomy, a decision or a risk that you keep here is
    only proposed, and waits for an owner in Slack. A grant is never kept together with others.
    """
    from bot.as_json import suggestion_json

    terminal = terminal_of(context)
    service = terminal.workspace.suggestions
    require_curator(terminal.request().by)
    if text and len(keep or ()) != 1:
        raise typer.BadParameter("it goes with exactly one --keep", param_hint="--text")
    chosen = [service.get(name) for name in (*(keep or ()), *(dismiss or ()), *(undo or ()))]
    if grant := next((each for each in chosen[: len(keep or ())] if each.may_grant and len(keep or ()) > 1), None):
        raise Refused("grant_in_bulk", id=grant.id)
    answered = [service.keep(name, terminal.request(), text=text) for name in keep or ()]
    answered += [service.dismiss(name, terminal.request()) for name in dismiss or ()]
    answered += [service.undo(name, terminal.request()) for name in undo or ()]
    if as_json:
        terminal.print_json([suggestion_json(each) for each in answered or service.waiting()])
    elif answered:
        for each in answered:
            _say_what_became_of(terminal, each)
    elif waiting := service.waiting():
        show_or_review(terminal, waiting, most=len(waiting))
    else:
        terminal.say("suggestion.none_at_a_terminal")


def show_or_review(
    terminal: Terminal, found: list[Suggestion], most: int = 0, *, leave_to_the_bot: bool = False
) -> None:
    """Ask about each suggestion if somebody is there to answer, and otherwise list the first and say how to answer."""
    from memory.learning.history.suggestions import AT_A_TIME

    if sys.stdin.isatty() and not leave_to_the_bot:
        for start in range(0, len(found), AT_A_TIME):
            if start and not terminal.confirm("suggestion.next_ten", count=len(found) - start):
                break
            if not _review(terminal, found[start : start + AT_A_TIME]):
                break
    else:
        for each in found[: most or AT_A_TIME]:
            _show(terminal, each)
    if waiting := len(terminal.workspace.suggestions.waiting()):
        terminal.print()
        terminal.say("learn.went_to_slack" if leave_to_the_bot else "learn.still_waiting", count=waiting)


def _review(terminal: Terminal, page: list[Suggestion]) -> bool:
    """Show a page, and ask about each of its suggestions. Return False if the person wants to stop."""
    service, words = terminal.workspace.suggestions, terminal.words
    for each in page:
        _show(terminal, each)
    terminal.print()
    plain = fit_for_bulk(page)
    if len(plain) > 1 and terminal.confirm("suggestion.keep_all_at_a_terminal", count=len(plain)):
        for kept in service.keep_all(plain, terminal.request()):
            _say_what_became_of(terminal, kept)
    for each in (each for each in page if service.get(each.id).state == "waiting"):
        answers = _answers_to(terminal, each)
        labels = {words(f"suggestion.answer.{name}"): name for name in (*answers, "skip", "quit")}
        terminal.print(f"\n{each.id}  {each.text}", colour="cyan")
        typed = ""
        while not (chosen := [name for label, name in labels.items() if typed and label.startswith(typed)]):
            typed = (
                str(typer.prompt("  " + " / ".join(labels), default=words("suggestion.answer.skip"))).lower().strip()
            )
        if chosen[0] == "quit":
            return False
        try:
            if chosen[0] in answers:
                _say_what_became_of(terminal, answers[chosen[0]]())
        except Refused as refused:
            terminal.complain(refused)
    return True


def _answers_to(terminal: Terminal, suggestion: Suggestion) -> "dict[str, Callable[[], Suggestion]]":
    service, name, request = terminal.workspace.suggestions, suggestion.id, terminal.request

    def edit() -> Suggestion:
        return service.keep(name, request(), text=typer.prompt(terminal.words("form.text"), default=suggestion.text))

    answers = {"keep": lambda: service.keep(name, request())}
    if isinstance(service.standing(suggestion).beside, Entry):
        answers["replace"] = lambda: service.keep(name, request(), instead=True)
    return (
        answers | ({} if suggestion.repeats else {"edit": edit}) | {"dismiss": lambda: service.dismiss(name, request())}
    )


def _show(terminal: Terminal, suggestion: Suggestion) -> None:
    from bot.locales.suggestions import clash, quoted, traits

    words = terminal.words
    terminal.print(f"\n{suggestion.id}  {suggestion.text}", colour="cyan")
    terminal.print("  " + " · ".join(traits(words, suggestion)))
    for quote in quoted(suggestion):
        terminal.print(f"  {day(words, quote.at)}  “{excerpt(quote.words, 200)}”  {quote.link}", dim=True)
    if other := terminal.workspace.suggestions.standing(suggestion).beside:
        terminal.print("  " + clash(words, other), colour="yellow")


def _say_what_became_of(terminal: Terminal, suggestion: Suggestion) -> None:
    outcome = terminal.workspace.suggestions.standing(suggestion).outcome
    terminal.print(f"{suggestion.id}: {terminal.words(f'suggestion.outcome.{outcome}', id=suggestion.became)}")
    if suggestion.checks and (entry := terminal.workspace.entries.get(suggestion.became)):
        print_offer(terminal, entry)
