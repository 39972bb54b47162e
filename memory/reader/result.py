"""Validate a model's reading of a message. The result carries no authority.

The words to be saved are always cut from the message, never taken from the answer. An item that may grant autonomy is
never marked `sure`, and loses the model's wording.
"""

import datetime as dt
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from pydantic import BaseModel

from memory.errors import Refused
from memory.grammar.classifier import Classifier
from memory.kinds import CANONICAL, RULES, Kind, Verdict
from memory.language.cleaning import clean
from memory.language.phrases import folded, pattern
from memory.language.text import excerpt
from memory.models import ModelWording
from memory.reader import answers
from memory.reader.requests import Prompt

_MOST_POINTS = 12
_LONGEST_RULE = 400
_MOST_KEYWORDS = 6
_BREAK = r"(?P<title>\b(?:{title}|[a-z])\.)|[.!?]+(?=\s)|\n"
"""Matches the end of a sentence. The group `title` catches a full stop that is not one, as in "Dra. Silva"."""
_A_TIME = r"\b(?:{up_to}|{day}|{period}|{counted_span})\b"
_ADDRESS = re.compile(r"[\w.+-]*\w@\w[\w.-]*\w|(?:https?://|www\.)\S*\w")


class ModelItem(BaseModel, frozen=True):
    """One thing in a message that may be worth keeping."""

    words: str
    """Whole sentences, cut from the message."""
    message: int = 0
    """The position of that message in the thread."""
    kind: Kind
    sure: bool
    grants: bool = False
    gloss: ModelWording | None = None
    until: dt.date | None = None
    fields: tuple[tuple[str, str], ...] = ()
    relation: Literal["new", "repeats", "replaces", "withdraws"] = "new"
    rule: str = ""
    """The key of the rule that it repeats, replaces or withdraws."""


class ModelResult(BaseModel, frozen=True):
    """What a model found in a message. If it has no `points`, it holds none of the message's words."""

    verdict: Literal["lasting", "one_off", "ordinary", "none"] = "none"
    """"none" means that there was no answer from a model, so the grammar's reading stands."""
    points: tuple[ModelItem, ...] = ()


def checked(answer: answers.VerdictAnswer, prompt: Prompt, messages: Sequence[str], today: dt.date) -> ModelResult:
    if answer.verdict != "lasting":
        return ModelResult(verdict=answer.verdict)
    if not 0 < len(answer.items) <= _MOST_POINTS:
        raise Refused("reader_nonsense")
    points: dict[tuple[str, Kind | None], ModelItem] = {}
    for item in answer.items:
        point = _checked_item(item, prompt, messages, today)
        # Two rules in one sentence become one entry. Neither of the model's wordings covers both, so it gets none.
        name = point.words, None if point.kind in RULES else point.kind
        if twin := points.get(name):
            point = twin.model_copy(update={"gloss": None, "until": None, "sure": twin.sure and point.sure})
        points[name] = point
    return ModelResult(verdict="lasting", points=tuple(points.values()))


def safe_wording(rule: str, said: str, kind: Kind) -> str:
    """Return a model's `rule`, or "" if it is too long, may permit something, or has an address that `said` lacks."""
    rule, classifier = " ".join(clean(rule).split()), Classifier()
    widens = not classifier.only_limits(rule) if kind is Kind.ESCALATION else classifier.may_grant(rule)
    is_sound = len(rule) <= _LONGEST_RULE and all(address in said for address in _ADDRESS.findall(rule))
    return rule if is_sound and not widens else ""


def _checked_item(item: answers.ItemAnswer, prompt: Prompt, messages: Sequence[str], today: dt.date) -> ModelItem:
    kind, (at, words) = Kind(item.kind), _sentences_quoted(item.quote, messages)
    classifier, is_quoted = Classifier(), bool(words)
    if not is_quoted and len(messages) > 1:
        raise Refused("reader_nonsense")
    words = words or messages[0]
    may_grant = classifier.may_grant(words) or classifier.read_as(Kind.ESCALATION, words).verdict is Verdict.AUTHORIZE
    grants = kind not in CANONICAL and (item.grants_autonomy or may_grant)
    until, due = _day(item.until, today), _day(item.due, dt.date.min)
    named = {"owner": item.owner, "impact": item.impact}
    fields = {name: clean(value) for name, value in named.items() if value and folded(value) in folded(messages[at])}
    return ModelItem(
        words=words,
        message=at,
        kind=kind,
        sure=item.sure and is_quoted and not grants,
        grants=grants,
        gloss=_checked_wording(item, messages[at]) if kind in RULES and not grants else None,
        until=until if kind in RULES and not grants and pattern(_A_TIME).search(folded(words)) else None,
        fields=tuple((fields | ({"due": str(due)} if due else {})).items()) if kind in CANONICAL else (),
        relation=item.relation,
        rule="" if item.relation == "new" else prompt.entry(item.rule_id).key,
    )


def _sentences_quoted(quote: str, messages: Sequence[str]) -> tuple[int, str]:
    """Find `quote`, and return its message's position and the whole sentences that it touches.

    Half a sentence may say the opposite of the whole. The text is empty if no message has the quote.
    """
    wanted = re.compile(r"\s+".join(map(re.escape, folded(quote).strip(" .…").split())) or "(?!)")
    for at, text in enumerate(messages):
        if found := wanted.search(words := folded(text)):
            breaks = [each.end() for each in pattern(_BREAK).finditer(words) if not each["title"]]
            start = max((each for each in breaks if each <= found.start()), default=0)
            return at, text[start : min((each for each in breaks if each >= found.end()), default=None)].strip()
    return 0, ""


def _checked_wording(item: answers.ItemAnswer, said: str) -> ModelWording | None:
    if not (rule := safe_wording(item.rule, said, Kind(item.kind))):
        return None
    keywords = (excerpt(clean(word), 30) for word in item.keywords[:_MOST_KEYWORDS])
    when = excerpt(safe_wording(item.when, said, Kind.PREFERENCE), 120)
    return ModelWording(rule=rule, when=when, keywords=tuple(filter(None, keywords)))


def _day(text: str, earliest: dt.date) -> dt.date | None:
    with suppress(ValueError):
        return day if (day := dt.date.fromisoformat(text)) >= earliest else None
    return None
