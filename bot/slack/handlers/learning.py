"""Learn from the channels' history: at an owner's request, which a model reads only after their yes, and daily."""

import time
from collections.abc import Callable
from contextlib import suppress

from bot.history.slack_channels import SlackChannels
from bot.history.sources import transcripts_for_the_debrief
from bot.locales.suggestions import outcome, passed_over
from bot.slack.api.directory import is_direct
from bot.slack.api.gateway import Delayed, Denied
from bot.slack.buttons import Button
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.suggestions import next_page
from bot.slack.outbound.sender import PostId
from bot.slack.requests import Click, Debrief, Learning, Place, Target
from bot.slack.views.blocks import Message, Mrkdwn, join, notice
from bot.slack.views.suggestions import may_i_send
from memory.errors import Refused
from memory.grammar.learning import LearnRequest, read_what_to_learn
from memory.learning.history.gathering import Span, Stretch
from memory.learning.history.learner import requests_for
from memory.reader.model_reader import LongReader
from memory.rights import require_owner

_PROGRESS_SECONDS = 10


def start(ctx: RequestContext, words: str) -> Message:
    """Queue the reading of what `words` name: some channels and a first day, or nothing for all of it."""
    asked = read_what_to_learn(words)
    since = ctx.workspace.learner.start_of(asked.since) if asked.since else 0
    here = "" if is_direct(ctx.place.channel) else ctx.place.channel
    channels = [name for each in asked.channels if (name := here if each == LearnRequest.HERE else each)]
    request = Learning(place=Place(user=ctx.place.user), channels=channels, since=since, until=ctx.at)
    ctx.services.inbox.record_slow(f"learn:{ctx.ref}", request)
    return notice(ctx.render("learn.started"))


def answer(ctx: RequestContext, click: Click) -> None:
    """Carry out the answer to "may I send these?". Only the messages that were counted are sent."""
    require_owner(ctx.actor)
    name, is_a_yes = click.target.question, click.button is Button.SEND_HISTORY
    if (request := ctx.topics.learning.get(name)) is None:
        raise Refused("already_answered")
    if is_a_yes:
        ctx.services.inbox.record_slow(f"learn:{name}:agreed", request)
    else:
        ctx.services.gathered.pop(name, None)
    ctx.answer("redraw", notice(ctx.render("learn.sending" if is_a_yes else "learn.nothing_sent")))
    ctx.topics.learning.delete(name)


def handle(ctx: RequestContext, request: Learning) -> None:
    ctx.failure = "receipt.refused"
    require_owner(ctx.actor)
    workspace, render, reader = ctx.workspace, ctx.render, ctx.workspace.reader.for_long_reading()
    progress, lines = _progress(ctx), list[str]()
    if (stretch := ctx.services.gathered.pop(request.question, None)) is None:
        source = SlackChannels(ctx.services.gateway, workspace.settings, request.channels)
        span = Span(request.since, request.until)
        stretch = workspace.learner.gather([source], span, reader, lambda found: progress("learn.looked", found, 0))
        where = render("learn.in_channels", channels=source.channel_names)
        since = request.since and render("learn.since", day=render.day(workspace.clock.at(request.since).date()))
        lines = [join(where, since, by=" "), *map(Mrkdwn, passed_over(render, stretch))]
    if reader and stretch.turns and request.agreed_to != reader.name:
        _ask_first(ctx, request, stretch, reader, lines)
        return
    learned = workspace.learner.read(stretch, reader, lambda done, total: progress("learn.progress", done, total))
    lines += map(Mrkdwn, outcome(render, learned, has_a_model=reader is not None))
    ctx.answer("direct", notice(join(*lines, by="\n")), "outcome")
    if (waiting := workspace.suggestions.waiting()) and all(each.was_offered for each in waiting):
        ctx.answer("direct", next_page(ctx, []), "waiting")  # new ones go to every owner by themselves
    workspace.suggestions.announce()


def debrief(ctx: RequestContext, _: Debrief) -> None:
    workspace = ctx.workspace
    workspace.debrief.run(
        [SlackChannels(ctx.services.gateway, workspace.settings), *transcripts_for_the_debrief(workspace)]
    )


def _ask_first(ctx: RequestContext, request: Learning, stretch: Stretch, reader: LongReader, lines: list[str]) -> None:
    ctx.topics.learning.put(ctx.ref, request.model_copy(update={"question": ctx.ref, "agreed_to": reader.name}))
    ctx.services.gathered.clear()
    ctx.services.gathered[ctx.ref] = stretch
    what = ctx.render("learn.will_send", count=len(stretch.turns), model=reader.name, requests=requests_for(stretch))
    ctx.answer(
        "direct", may_i_send(ctx.render, [*lines, what, ctx.render("learn.owners_see")], Target(question=ctx.ref))
    )


def _progress(ctx: RequestContext) -> Callable[[str, int, int], None]:
    """Return a function that keeps one message in the owner's DM up to date, once the work has taken a while."""
    sender, last, ts = ctx.services.sender, time.monotonic(), ""

    def advance(key: str, done: int, total: int) -> None:
        nonlocal last, ts
        if time.monotonic() - last < _PROGRESS_SECONDS and not (ts and done == total):
            return
        last, message = time.monotonic(), notice(ctx.render(key, done=done, total=total))
        with suppress(Delayed, Denied):
            channel = ctx.services.directory.direct_channel(ctx.place.user)
            if ts:
                sender.overwrite(channel, ts, message)
            else:
                ts = sender.post(PostId(f"progress:{ctx.ref}"), channel, message)

    return advance
