"""Handing each job to its handler. This is the Slack front end's one error boundary."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.slack.api.gateway import Delayed
from bot.slack.handlers import catch_up, clicks, commands, forms, home, learning, messages, reactions, revisions
from bot.slack.handlers.context import NeedsTheModel, RequestContext
from bot.slack.jobs.worker import surprise
from bot.slack.outbound.outbox import ATTENTION_SECONDS, OutgoingMessage
from bot.slack.outbound.sender import PostId
from bot.slack.requests import (
    REQUESTS,
    CatchUp,
    Click,
    Command,
    Debrief,
    Form,
    HomeOpened,
    Learning,
    MessageEvent,
    Reaction,
    Revised,
)
from bot.slack.views.receipts import refusal
from bot.slack.wiring import SlackServices
from memory.errors import AnotadoError, FileProblem, Refused
from memory.models import CAPTURING
from memory.storage.state.queue import Job

_HANDLERS: dict[type, Callable[[RequestContext, Any], None]] = {
    Command: commands.handle,
    MessageEvent: messages.handle,
    Revised: revisions.handle,
    Reaction: reactions.handle,
    Click: clicks.handle,
    Form: forms.handle,
    HomeOpened: home.opened,
    CatchUp: catch_up.handle,
    Learning: learning.handle,
    Debrief: learning.debrief,
}


def work(services: SlackServices, job: Job, *, may_wait: bool = False) -> None:
    request = REQUESTS.validate_python(job.payload)
    ctx = RequestContext(services, job, request.place, may_wait=may_wait)
    try:
        _HANDLERS[type(request)](ctx, request)
        # Screens are redrawn within a second or two anyway, but the requester is watching, so redraw them now.
        if not isinstance(request, Click | Form) and _changed_an_entry(ctx):
            services.screens.sync()
    except NeedsTheModel:
        place = request.place
        services.workspace.slow_inbox.put(job.key, job.payload, subject=place.ts and f"{place.channel}:{place.ts}")
    except Delayed:
        raise
    except Refused as refused:
        if not ctx.has_answered("redraw"):  # else this is a replay of a click whose work was done
            _say_why(ctx, refused, ctx.failure)
    except FileProblem as problem:
        _say_why(ctx, problem, "receipt.held")
        raise
    except Exception as error:
        # The write may have come before the failure, so this cannot promise that nothing was saved.
        _say_why(ctx, error if isinstance(error, AnotadoError) else surprise(job), "receipt.broke")
        raise


def deliver(services: SlackServices, job: Job) -> None:
    handlers: dict[str, Callable[[Job], None]] = {
        "reply": partial(_reply, services),
        "home": services.home.publish,
        "card": services.cards.draw,
        "call_card": services.call_cards.draw,
        "digest": services.digests.post_scheduled,
        "redraw": services.screens.redraw,
        "digest_redraw": services.screens.redraw,  # as an earlier release may have left it in the queue
    }
    handlers[job.payload["type"]](job)


def _changed_an_entry(ctx: RequestContext) -> bool:
    return any(event.action not in CAPTURING for event in ctx.workspace.entries.events_of(ctx.ref))


def _reply(services: SlackServices, job: Job) -> None:
    reply = OutgoingMessage.model_validate(job.payload)
    reply.late |= services.workspace.clock.seconds() - job.created > ATTENTION_SECONDS
    if reply.place.channel not in dict(services.cards.places(reply.unless_card)):
        services.sender.deliver(reply, PostId.of(job))


def _say_why(ctx: RequestContext, error: AnotadoError, frame: str) -> None:
    if ctx.place.user:
        message = refusal(ctx.render, error, frame)
        ctx.answer("whisper", message, frame, optional=not ctx.services.directory.is_owner(ctx.place.user))
