"""Validate a model's reading of a message. The result carries no authority.

The words to be saved are always cut from the message, never taken from the answer. An item that may grant autonomy is
never marked `sure`, and loses the model's wording.
"""

import datetime as dt
import re
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from memory.asks import Ask, ToSave
from memory.errors import Refused
from memory.grammar.classifier import Classifier
from memory.kinds import CANONICAL, RULES, Kind, Verdict
from memory.language.cleaning import clean
from memory.language.phrases import folded, pattern
from memory.language.text import excerpt
from memory.models import ModelWording
from memory.reader import answers
from memory.reader.checking import usable_checks
from memory.reader.requests import Prompt

_MOST_ITEMS = 12
_LONGEST_RULE = 400
_MOST_KEYWORDS = 6
_BREAK = r"(?P<title>\b(?:{title}|[a-z])\.)|[.!?]+(?=\s)|\n"
"""Matches the end of a sentence. The group `title` catches a full stop that is not one, as in "Dra. Silva"."""
_A_TIME = r"\b(?:{up_to}|{day}|{period}|{counted_span})\b"
_ADDRESS = re.compile(r"[\w.+-]*\w@\w[\w.-]*\w|(?:https?://|www\.)\S*\w")


class ModelResult(BaseModel, frozen=True):
    """What a model found in a message. If it has no `asks`, it holds none of the message's words."""

    verdict: Literal["lasting", "one_off", "ordinary", "none"] = "none"
    """"none" means that there was no answer from a model, so the grammar's reading stands."""
    asks: tuple[Annotated[Ask, Field(discriminator="type")], ...] = ()


def checked(answer: answers.VerdictAnswer, prompt: Prompt, message: str, today: dt.date) -> ModelResult:
    """Validate the reading of what an owner said to an agent. Each item keeps the whole sentences that it quotes."""
    if answer.verdict != "lasting":
        return ModelResult(verdict=answer.verdict)
    if not 0 < len(answer.items) <= _MOST_ITEMS:
        raise Refused("reader_nonsense")
    saves: dict[tuple[str, Kind | None], ToSave] = {}
    for item in answer.items:
        span = find_quote(item.quote, message)
        save = checked_item(item, prompt, whole_sentences(message, *span) if span else message, message, today)
        save = save.model_copy(update={"explicit": False, "sure": save.sure and span is not None})
        # Two rules in one sentence become one entry. Neither of the model's wordings covers both, so it gets none.
        name = save.words, None if save.kind in RULES else save.kind
        if twin := saves.get(name):
            save = twin.model_copy(update={"gloss": None, "until": None, "sure": twin.sure and save.sure})
        saves[name] = save
    return ModelResult(verdict="lasting", asks=tuple(saves.values()))


def safe_wording(rule: str, said: str, kind: Kind) -> str:
    """Return a model's `rule`, or "" if it is too long, may permit something, or has an address that `said` lacks."""
    rule, classifier = " ".join(clean(rule).split()), Classifier()
    widens = not classifier.only_limits(rule) if kind is Kind.ESCALATION else classifier.may_grant(rule)
    return rule if is_sound(rule, said) and not widens else ""


def is_sound(rule: str, said: str) -> bool:
    """Tell whether a model's `rule` is of a sensible length, and has no address that `said` lacks."""
    return 0 < len(rule) <= _LONGEST_RULE and all(address in said for address in _ADDRESS.findall(rule))


def checked_item(item: answers.ItemAnswer, prompt: Prompt, words: str, said: str, today: dt.date) -> ToSave:
    """Build the ask to save `words`. `said` is all that the model may have taken an owner or an address from."""
    kind, classifier = Kind(item.kind), Classifier()
    may_grant = classifier.may_grant(words) or classifier.read_as(Kind.ESCALATION, words).verdict is Verdict.AUTHORIZE
    grants = kind not in CANONICAL and (item.grants_autonomy or may_grant)
    named = {"owner": item.owner if folded(item.owner) in folded(said) else "", "impact": excerpt(item.impact, 40)}
    fields = named | {"due": str(day_in(item.due) or "")}
    until = day_in(item.until) if kind in RULES and not grants and pattern(_A_TIME).search(folded(said)) else None
    return ToSave(
        by="model",
        kind=kind,
        words=words,
        sure=item.sure and not grants,
        verdict=Verdict.AUTHORIZE if grants else None,
        gloss=_checked_wording(item, said) if kind in RULES and not grants else None,
        until=until if until and until >= today else None,
        fields=tuple((name, clean(value)) for name, value in fields.items() if value and kind in CANONICAL),
        relation=item.relation,
        rule="" if item.relation == "new" else prompt.entry(item.rule_id).key,
    )


def find_quote(quote: str, text: str) -> tuple[int, int] | None:
    """Find where `text` has `quote`, whatever its case, accents and spacing."""
    quote, text = folded(quote).strip(" .…\n"), folded(text)
    if quote and quote in text:
        return text.index(quote), text.index(quote) + len(quote)
    found = re.search(r"\s+".join(map(re.escape, quote.split())) or "(?!)", text)
    return found.span() if found else None


def day_in(text: str) -> dt.date | None:
    with suppress(ValueError):
        return dt.date.fromisoformat(text)
    return None


def whole_sentences(text: str, start: int, end: int) -> str:
    """Return the sentences that a span touches, since half a sentence may say the opposite of the whole."""
    breaks = [each.end() for each in pattern(_BREAK).finditer(folded(text)) if not each["title"]]
    first = max((each for each in breaks if each <= start), default=0)
    return text[first : min((each for each in breaks if each >= end), default=None)].strip()


def _checked_wording(item: answers.ItemAnswer, said: str) -> ModelWording | None:
    checks = usable_checks(item.checks)
    if not (rule := safe_wording(item.rule, said, Kind(item.kind))):
        return ModelWording(checks=checks) if checks else None
    keywords = (excerpt(clean(word), 30) for word in item.keywords[:_MOST_KEYWORDS])
    when = excerpt(safe_wording(item.when, said, Kind.PREFERENCE), 120)
    return ModelWording(rule=rule, when=when, keywords=tuple(filter(None, keywords)), checks=checks)
