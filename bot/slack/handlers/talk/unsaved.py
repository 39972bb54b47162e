"""Saying that nothing was saved, with buttons to save it. The words stay with Slack until one is pressed."""

from bot.slack.handlers.saving import Saving
from bot.slack.handlers.talk.heard import Heard
from bot.slack.handlers.turn import Turn
from bot.slack.requests import Click
from bot.slack.views import questions
from memory.errors import Refused
from memory.kinds import Kind
from memory.services.entries.drafts import About


def offer(heard: Heard, title: str) -> None:
    turn, unread = heard.turn, heard.said.model_copy(update={"text": "", "meant": [], "opinion": None})
    turn.topics.questions.put(turn.ref, Saving(turn).undecided("", About(), unread=unread))
    turn.answer("whisper", questions.nothing_saved(turn.voice, turn.ref, title, turn.source.link, heard.reading.kind))


def offer_typed(turn: Turn, text: str) -> None:
    """For a slash command, whose words Slack does not keep."""
    turn.topics.questions.put(turn.ref, Saving(turn).undecided(text, About()))
    turn.answer("whisper", questions.nothing_saved(turn.voice, turn.ref, "question.no_request"))


def choose(turn: Turn, click: Click, kind: Kind) -> None:
    saving, name = Saving(turn), click.target.key
    undecided = saving.answered(name)
    if undecided.unread:
        heard = Heard(Turn(turn.parts, turn.job, undecided.place), undecided.unread)
        if not heard.words:
            raise Refused("message_gone")
        undecided = undecided.model_copy(
            update={"text": heard.words, "about": heard.answered, "wording": heard.wording}
        )
    saving.settle(name, undecided, kind)
