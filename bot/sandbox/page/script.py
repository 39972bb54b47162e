"""The page's wording, the agent's scripted lines and the things to try, read from one file per language."""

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


def play(slack: Sandbox, scene: Json) -> Json:
    """Put a member's question in the general channel, and return the agent's wrong answer to it."""
    slack.say(escape(scene["question"]), user=MEMBER)
    return slack.say(escape(scene["answer"]), user=AGENT)


def suggestions(listed: list[Json]) -> list[Json]:
    """Each thing to try, with the action that the page sends for it.

    A suggestion has a `title`, perhaps an `about`, and one of `say`, `reply` (under the agent's latest answer), `react`
    (to that answer), `press` (a button of the bot's) and `do` (any other action). It is done `as` the owner and `in`
    the general channel unless it names another person, another channel, `dm` or `home`.
    """
    result = []
    for suggestion in listed:
        user = PEOPLE[suggestion.get("as", "owner")]
        places = CHANNELS | {"dm": dm(user), "home": "home"}
        action = {"user": user, "channel": places[suggestion.get("in", "general")]} | _action(suggestion)
        result.append({"title": suggestion["title"], "about": suggestion.get("about"), "action": action})
    return result


def _action(suggestion: Json) -> Json:
    match suggestion:
        case {"say": text}:
            return {"do": "type", "text": text}
        case {"reply": text}:
            return {"do": "type", "on_answer": True, "text": text}
        case {"react": name}:
            return {"do": "react", "on_answer": True, "name": name}
        case {"press": name}:
            return {"do": "press", "name": name}
    return {"do": suggestion["do"]}
