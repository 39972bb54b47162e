"""The page's wording, the agent's scripted lines and the things to try, read from one file per language."""

import datetime as dt
from importlib.resources import files
from typing import Literal

import yaml
from pydantic import BaseModel, Field

from bot.sandbox.cast import AGENT, DIGEST, GENERAL, MEMBER, OWNER, PRIVATE, UNJOINED, dm
from bot.sandbox.controls import Answer
from bot.sandbox.markup import escape
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Json

PEOPLE = {"owner": OWNER, "member": MEMBER, "agent": AGENT}
CHANNELS = {"general": GENERAL, "history": PRIVATE, "digest": DIGEST, "unjoined": UNJOINED}


class PageAction(BaseModel):
    """Something that the page asks to have done."""

    do: Literal[
        "type", "react", "shortcut", "use", "press", "submit", "cancel", "open_home", "digest", "load", "err", "learn",
        "slip", "run", "move_date",
    ]  # fmt: skip
    user: str
    channel: str = ""
    ts: str | None = None  # the message acted on; for "type", the thread's parent
    on_answer: bool = False  # instead of `ts`: the agent's latest answer
    view: str | None = None
    block: str = ""
    name: str = ""  # an emoji, a callback_id or an action_id
    text: str = Field("", max_length=40_000)
    day: dt.date | None = None  # for "move_date"
    value: Answer = None
    answers: dict[str, Answer] = {}
    suggestion: str = ""  # the key of the step or suggestion that was clicked, if one was


class Suggestion(BaseModel):
    """A step of the story, or another thing to try."""

    key: str
    title: str
    about: str | None
    action: PageAction


def load_script(language: str) -> Json:
    script: Json = yaml.safe_load((files(__package__) / "languages" / f"{language}.yml").read_text(encoding="utf-8"))
    return script


def play(slack: Sandbox, scene: Json) -> Json:
    """Put a member's question in the general channel, and return the agent's wrong answer to it."""
    slack.say(escape(scene["question"]), user=MEMBER)
    return slack.say(escape(scene["answer"]), user=AGENT)


def play_history(slack: Sandbox, exchanges: list[list[str]]) -> None:
    """Put threads from the past weeks in a channel. Each is a report of the agent's, and the owner's reply to it."""
    for position, (report, reply) in enumerate(exchanges):
        at = int(slack.clock.now()) - 3 * 86_400 * (len(exchanges) - position)
        thread = slack.say(escape(report), user=AGENT, channel=PRIVATE, ts=f"{at}.000100")
        slack.say(escape(reply), thread=thread, ts=f"{at + 300}.000100")


def read_suggestions(listed: list[Json], prefix: str) -> list[Suggestion]:
    """Read a list of things to try. Each is keyed by `prefix` and its position, as a title may come twice.

    A suggestion has a `title`, perhaps an `about`, and one of `say`, `reply` (under the agent's latest answer), `react`
    (to that answer), `press` (a button of the bot's), `run` (a command that the agent tries) and `do` (any other
    action). It is done `as` the owner and `in` the general channel unless it names another person, another channel,
    `dm` or `home`.
    """
    result = []
    for position, suggestion in enumerate(listed):
        user = PEOPLE[suggestion.get("as", "owner")]
        places = CHANNELS | {"dm": dm(user), "home": "home"}
        key, channel = f"{prefix} {position}", places[suggestion.get("in", "general")]
        action = PageAction(user=user, channel=channel, suggestion=key, **_action(suggestion))
        result.append(Suggestion(key=key, title=suggestion["title"], about=suggestion.get("about"), action=action))
    return result


def _action(suggestion: Json) -> Json:
    match suggestion:
        case {"say": text}:
            return {"do": "type", "text": text}
        case {"reply": text}:
            return {"do": "type", "on_answer": True, "text": text}
        case {"react": name}:
            return {"do": "react", "on_answer": True, "name": name}
        case {"run": command}:
            return {"do": "run", "text": command}
        case {"press": name}:
            return {"do": "press", "name": name}
    return {"do": suggestion["do"]}
