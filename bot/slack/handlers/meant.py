"""Which message a person means by a reaction or by "save this". Where that is unclear, they are asked."""

from collections.abc import Sequence

from bot.slack.api.gateway import Delayed, Json
from bot.slack.api.markup import readable
from bot.slack.api.quoting import forwards, is_streaming, quoted
from bot.slack.handlers.saving import Saving
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click, Reaction, Said
from bot.slack.topics import WhichMessage
from bot.slack.views import questions
from bot.slack.views.blocks import notice
from memory.errors import Refused
from memory.rules.classifier import Classifier, Intent

_MOST_CHOICES = 3
_STREAMING_SECONDS = 600


class StillStreaming(Delayed):
    """An agent is still writing the message, and half a sentence may say the opposite of the whole."""

    def __init__(self) -> None:
        super().__init__("")
        self.key = "still_streaming"


def behind(message: Json, classifier: Classifier) -> list[Json]:
    """What pointing at `message` may mean: what it forwards, and itself if it says something worth saving too."""
    own, forwarded = quoted(message), [each for each in forwards(message) if each["text"]]
    if not forwarded:
        return [own] if own["text"] else []
    reading = classifier.read(readable(own["text"]))
    return [*forwarded, own] if reading.intent is Intent.CAPTURE and reading.content else forwarded


def finished(turn: Turn, message: Json) -> Json:
    """`message`, once it is whole. Until then the request waits."""
    if not is_streaming(message):
        return message
    if turn.workspace.clock.seconds() - turn.job.created > _STREAMING_SECONDS:
        raise Refused("still_streaming")
    raise StillStreaming


def ask_which(turn: Turn, request: Said | Reaction, choices: Sequence[Json], most: int = _MOST_CHOICES) -> None:
    """The answer sends the same request again, with the message in it."""
    choices = list(choices[:most])
    turn.topics.which_message.put(turn.ref, WhichMessage(user=turn.actor.id, request=request, choices=choices))
    shown = [(about.author, about.text) for about in map(Saving(turn).about, choices)]
    turn.answer("whisper", questions.which_message(turn.voice, turn.ref, shown))


def pick(turn: Turn, click: Click) -> None:
    name = click.target.key
    if not isinstance(question := turn.topics.questions.get(name), WhichMessage):
        raise Refused("already_answered")
    if turn.actor.id != question.user:
        raise Refused("not_your_question")
    request = question.request.model_copy(update={"meant": [question.choices[click.target.page]]})
    turn.parts.inbox.record(f"picked:{name}", request)
    turn.answer("redraw", notice(turn.voice("question.picked")))
    turn.topics.questions.delete(name)
