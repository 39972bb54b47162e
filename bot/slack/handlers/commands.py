"""Slash commands."""

from bot.slack.handlers import messages, subcommands
from bot.slack.handlers.bursts import write_ahead
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk.incoming import IncomingMessage
from bot.slack.requests import Command, MessageEvent
from memory.asks import ToSave
from memory.grammar.reading import as_asked
from memory.kinds import RULES, Kind


def handle(ctx: RequestContext, command: Command) -> None:
    ctx.require_writer()
    text = ctx.services.directory.readable(command.text)
    if ask := _plain_save(ctx, command):
        write_ahead(ctx, _plain_save)
        Saving(ctx).save(ask)
    elif not (command.name == "memory" and subcommands.run(ctx, text)):
        said = MessageEvent(place=command.place, text=command.text, audience="bot", reading=command.reading)
        incoming = IncomingMessage(ctx, said)
        if not messages.is_about_the_last(incoming):
            messages.respond(incoming)


def _plain_save(ctx: RequestContext, command: Command) -> ToSave | None:
    """Return what the command asks to save, if that is all it asks. Labelled lines are several entries even here."""
    intake, text = ctx.workspace.intake, ctx.services.directory.readable(command.text)
    if command.name != "memory":
        lines = intake.read(text) if "\n" in text else None
        return (
            None if lines and lines.parts and not lines.passed_over else as_asked(intake.read(text, Kind(command.name)))
        )
    match intake.asks_in(text):
        case (ToSave() as ask,) if ask.words and ask.kind in RULES and ctx.workspace.preparing.is_exact(ask):
            return ask
    return None
