"""What in a prompt is worth keeping. Tasks and project facts are its daily matter, so only rules, unless asked."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from memory.kinds import RULES, Kind
from memory.rules.classifier import Intent, Reading

_MOST_CHARACTERS = 1500
_LASTING = (Kind.PREFERENCE, Kind.LESSON, Kind.ESCALATION)
_OPENING_MENTIONS = re.compile(r"\A(?:\s*<@\w+(?:\|[^>]*)?>(?: \([^)]*\))?[,:]?)+")
_FROM_A_PROGRAM = re.compile(r"<[a-z][\w-]*[\s>]")
_PASTED = re.compile(r"```|^[ \t]*(?:~~~|>)", re.MULTILINE)
_LEAD_IN = re.compile(r".*?:(?=[ \t\r]*\n)", re.DOTALL)


def worth_keeping(prompt: str, read: Callable[[str], Reading]) -> Iterator[Reading]:
    """Those that Slack would ask about are kept too, if they read as lasting: the digest is where to ask."""
    words = _typed_words(prompt)
    if (lead_in := _LEAD_IN.match(words)) and not read(lead_in[0]).is_a_capture:
        return  # "Summarise this e-mail:" is followed by somebody else's words
    reading = read(words)
    for part in reading.parts or (reading,):
        # "Remember this: …" is meant for the memory, while "remember to …" is mostly part of a task.
        if part.intent is Intent.VAGUE and part.content and words.partition(part.content)[0].rstrip().endswith(":"):
            yield replace(part, intent=Intent.CAPTURE, kind=Kind.LESSON, sure=False)
        is_a_rule = part.kind in (RULES if part.sure else _LASTING)
        if part.intent is Intent.CAPTURE and part.content and not part.bare and (is_a_rule or part.explicit):
            yield part


def _typed_words(prompt: str) -> str:
    """Less what was pasted after them. Empty for what a client wraps in a tag, such as a subagent's report."""
    text = _OPENING_MENTIONS.sub("", prompt).strip()
    if _FROM_A_PROGRAM.match(text):
        return ""
    text = _PASTED.split(text, maxsplit=1)[0].strip()
    text = text if len(text) <= _MOST_CHARACTERS else text.partition("\n")[0]
    return text if len(text) <= _MOST_CHARACTERS else ""
