"""Write a run of commands from one person to disk at once, instead of waiting for one write per command."""

import contextlib
from collections.abc import Callable, Iterator

from bot.slack.handlers.context import RequestContext
from bot.slack.requests import Command
from memory.asks import ToSave
from memory.errors import AnotadoError
from memory.models import Source
from memory.storage.state.queue import Job

_MOST_AT_ONCE = 50

Read = Callable[[RequestContext, Command], ToSave | None]


def write_ahead(ctx: RequestContext, read: Read) -> None:
    """Save this command and those queued behind it in one write.

    Each command is still handled in order. It finds its entry already saved, as it would after a crash, and reports any
    problem itself.
    """
    inbox, furthest = ctx.workspace.inbox, ctx.services.written_ahead
    lane = ctx.place.user, ctx.place.channel
    last = furthest.pop(lane, None)
    if last and inbox.unfinished(last.key):
        furthest[lane] = last
        jobs = inbox.behind(last, _MOST_AT_ONCE)
    else:
        later = inbox.behind(ctx.job, _MOST_AT_ONCE)
        jobs = [ctx.job, *later] if later else []
    with contextlib.suppress(AnotadoError):
        if jobs and (count := ctx.workspace.intake.write_ahead(_readings(ctx, jobs, read))):
            furthest[lane] = jobs[count - 1]


def _readings(ctx: RequestContext, jobs: list[Job], read: Read) -> Iterator[tuple[ToSave, Source]]:
    for job in jobs:
        command = Command.model_validate(job.payload)
        command_ctx = RequestContext(ctx.services, job, command.place)
        # Reading a mention asks Slack for a name, and this write is not to wait for that.
        reading = None if "<@" in command.text or "<#" in command.text else read(command_ctx, command)
        if reading is None:
            return
        yield reading, command_ctx.source
