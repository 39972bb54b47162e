"""The page's wording, opening conversation and things to try, read from one file per language."""

from importlib.resources import files

import yaml

from bot.sandbox.cast import AGENT, DIGEST, GENERAL, MEMBER, OWNER, UNJOINED, dm
from bot.sandbox.markup import escape
from bot.sandbox.sandbox import Sandbox
from bot.sandbox.wire import Json

PEOPLE = {"owner": OWNER, "member": MEMBER}
CHANNELS = {"general": GENERAL, "digest": DIGEST, "unjoined": UNJOINED}


def load_script(language: str) -> Json:
    script: Json = yaml.safe_load((files(__package__) / "languages" / f"{language}.yml").read_text(encoding="utf-8"))
    return script


def play_opening(slack: Sandbox, script: Json) -> Json:
    """Put the opening conversation in the general channel, and return the agent's wrong answer."""
    slack.say(escape(script["opening"]["question"]), user=MEMBER)
    return slack.say(escape(script["opening"]["answer"]), user=AGENT)


def suggestions(script: Json, answer: Json) -> list[Json]:
    """Each thing to try, with the action that the page would send had the person done it by hand.

    A suggestion has a `title` and one of `say`, `reply` (under the agent's answer) and `react` (to that answer).
    It is done `as` the owner and `in` the general channel unless it names another person, another channel or `dm`.
    """
    result = []
    for suggestion in script["suggestions"]:
        user = PEOPLE[suggestion.get("as", "owner")]
        action = {"user": user, "channel": (CHANNELS | {"dm": dm(user)})[suggestion.get("in", "general")]}
        if "react" in suggestion:
            action |= {"do": "react", "ts": answer["ts"], "name": suggestion["react"]}
        elif "reply" in suggestion:
            action |= {"do": "type", "ts": answer["ts"], "text": suggestion["reply"]}
        else:
            action |= {"do": "type", "text": suggestion["say"]}
        result.append({"title": suggestion["title"], "action": action})
    return result
