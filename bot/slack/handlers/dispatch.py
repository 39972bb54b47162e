"""Handing each job to its handler. This is the Slack front end's one error boundary."""

from collections.abc import Callable
from functools import partial
from typing import Any

from bot.slack.api.gateway import Delayed
from bot.slack.handlers import catch_up, clicks, commands, forms, home, messages, reactions, revisions
from bot.slack.handlers.turn import NeedsTheModel, Turn
from bot.slack.jobs.worker import surprise
from bot.slack.outbound.outbox import ATTENTION_SECONDS, Reply
from bot.slack.outbound.sender import Errand
from bot.slack.requests import REQUESTS, CatchUp, Click, Command, Form, HomeOpened, Reaction, Revised, Said
from bot.slack.views.receipts import refusal
from bot.slack.wiring import Parts
from memory.errors import AnotadoError, FileProblem, Refused
from memory.storage.state.queue import Job

_HANDLERS: dict[type, Callable[[Turn, Any], None]] = {
    Command: commands.handle,
    Said: messages.handle,
    Revised: revisions.handle,
    Reaction: reactions.handle,
    Click: clicks.handle,
    Form: forms.handle,
    HomeOpened: home.opened,
    CatchUp: catch_up.handle,
}


def work(parts: Parts, job: Job, *, may_wait: bool = False) -> None:
    request = REQUESTS.validate_python(job.payload)
    turn = Turn(parts, job, request.place, may_wait=may_wait)
    try:
        _HANDLERS[type(request)](turn, request)
    except NeedsTheModel:
        place = request.place
        parts.workspace.slow_inbox.put(job.key, job.payload, subject=place.ts and f"{place.channel}:{place.ts}")
    except Delayed:
        raise
    except Refused as refused:
        if not turn.has_answered("redraw"):  # else this is a replay of a click whose work was done
            _say_why(turn, refused, turn.failure)
    except FileProblem as problem:
        _say_why(turn, problem, "receipt.held")
        raise
    except Exception as error:
        # The write may have come before the failure, so this cannot promise that nothing was saved.
        _say_why(turn, error if isinstance(error, AnotadoError) else surprise(job), "receipt.broke")
        raise


def deliver(parts: Parts, job: Job) -> None:
    handlers: dict[str, Callable[[Job], None]] = {
        "reply": partial(_reply, parts),
        "home": parts.home.publish,
        "card": parts.cards.draw,
        "digest": parts.digests.post_scheduled,
        "digest_redraw": parts.digests.redraw,
    }
    handlers[job.payload["type"]](job)


def _reply(parts: Parts, job: Job) -> None:
    reply = Reply.model_validate(job.payload)
    reply.late |= parts.workspace.clock.seconds() - job.created > ATTENTION_SECONDS
    if reply.place.channel not in dict(parts.cards.places(reply.unless_card)):
        parts.sender.deliver(reply, Errand.of(job))


def _say_why(turn: Turn, error: AnotadoError, frame: str) -> None:
    if turn.place.user:
        message = refusal(turn.voice, error, frame)
        turn.answer("whisper", message, frame, optional=not turn.parts.directory.is_owner(turn.place.user))
