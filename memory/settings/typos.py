"""Mend the common mistakes that people make when they type YAML, in a settings file that is otherwise invalid."""

import json
import re

from memory.settings.schema import Agent

_QUOTED = r"""(?<![^\s\[,:])(?:"(?:[^"\\\n]|\\.)*"|'(?:[^'\n]|'')*')"""
# Matches a key with no space after its colon. In a list, "tip:important" is a phrase, so only an agent's fields count
# as keys there.
_NO_SPACE = re.compile(rf"^( *(?:- (?:{'|'.join(Agent.model_fields)})|[a-z_]{{2,}}):)(?=[^\s/])", re.MULTILINE)
# YAML lets no value start with "@", and takes the start of `{memory}/lessons.md` for a mapping.
_BARE_VALUE = re.compile(r"^( *(?:- +|\w+ *: +)+)((?:@|\{\w+\})[^\n]*?)(?= +#| *$)", re.MULTILINE)
_BARE_IN_LIST = re.compile(rf"{_QUOTED}|(?:(?<=[\[,])|(?<=[\[,] ))(@\w+|\{{\w+\}}/[^,\]\n'\"]*)(?= *[,\]])")
_INVISIBLE = re.compile("[\x1a\u200b\ufeff]")


def mend(text: str) -> str:
    text = _NO_SPACE.sub(r"\1 ", without_invisibles(text).expandtabs(2))
    text = _BARE_VALUE.sub(lambda found: found[1] + json.dumps(found[2], ensure_ascii=False), text)
    return _BARE_IN_LIST.sub(lambda found: f"'{found[1]}'" if found[1] else found[0], text)


def without_invisibles(text: str) -> str:
    """Remove the invisible characters that come with a paste from a web page."""
    return _INVISIBLE.sub("", text).replace("\xa0", " ")
