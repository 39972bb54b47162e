"""Work out which message a person means by a reaction or by "save this", and ask them if that is unclear."""

from collections.abc import Sequence

from bot.slack.api.gateway import Delayed, Json
from bot.slack.api.markup import readable
from bot.slack.api.quoting import forwards, is_streaming, quoted
from bot.slack.handlers.context import RequestContext
from bot.slack.handlers.saving import Saving
from bot.slack.requests import Click, MessageEvent, Reaction
from bot.slack.topics import WhichMessage
from bot.slack.views import questions
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.grammar.classifier import Classifier, Intent

_MOST_CHOICES = 3
_STREAMING_SECONDS = 600


class StillStreaming(Delayed):
    """An agent is still writing the message, and half a sentence may say the opposite of the whole."""

    def __init__(self) -> None:
        super().__init__("")
        self.key = "still_streaming"


def behind(message: Json, classifier: Classifier) -> list[Json]:
    """List the messages that a person may mean by pointing at `message`.

    They are the messages that it forwards, and `message` itself if it forwards none or says something worth saving.
    """
    own, forwarded = quoted(message), [each for each in forwards(message) if each["text"]]
    if not forwarded:
        return [own] if own["text"] else []
    reading = classifier.read(readable(own["text"]))
    return [*forwarded, own] if reading.intent is Intent.CAPTURE and reading.content else forwarded


def finished(ctx: RequestContext, message: Json) -> Json:
    """Return `message` if it is complete.

    While an agent is still writing it, delay the request, and in the end refuse.
    """
    if not is_streaming(message):
        return message
    if ctx.workspace.clock.seconds() - ctx.job.created > _STREAMING_SECONDS:
        raise Refused("still_streaming")
    raise StillStreaming


def ask_which(
    ctx: RequestContext,
    request: MessageEvent | Reaction,
    choices: Sequence[Json],
    most: int = _MOST_CHOICES,
    form: str = "",
) -> None:
    """Ask which of `choices` the person means. Their answer queues the same request again, with that message in it.

    `form` names the question that lets them type the words instead.
    """
    choices = list(choices[:most])
    ctx.topics.which_message.put(ctx.ref, WhichMessage(user=ctx.actor.id, request=request, choices=choices))
    shown = [(about.author, about.text) for about in map(Saving(ctx).about, choices)]
    ctx.answer("whisper", questions.which_message(ctx.render, ctx.ref, shown, form))


def pick(ctx: RequestContext, click: Click) -> None:
    name = click.target.key
    if not isinstance(question := ctx.topics.questions.get(name), WhichMessage):
        raise Refused("already_answered")
    if ctx.actor.id != question.user:
        raise Refused("not_your_question")
    request = question.request.model_copy(update={"meant": [question.choices[click.target.page]], "picked": True})
    ctx.services.inbox.record(f"picked:{name}", request)
    ctx.answer("redraw", notice(ctx.render("question.picked")))
    ctx.topics.questions.delete(name)
    ctx.topics.questions.delete(f"{name}:form")
