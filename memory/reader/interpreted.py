"""Turn a model's interpretation of a message to Anotado into asks. They carry no authority: see `decide`."""

import datetime as dt
import re

from memory.asks import NOBODY, Ask, EntryReference, ToAnswer, ToChange, ToList, ToRefile, ToSave, ToUndo
from memory.errors import Refused
from memory.formats.columns import facts
from memory.grammar.classifier import Classifier
from memory.kinds import CANONICAL, RULES, Kind
from memory.language.cleaning import clean
from memory.language.phrases import folded, mentions, pattern
from memory.language.text import excerpt
from memory.models import Amendment
from memory.reader import answers
from memory.reader.requests import Prompt, Talk
from memory.reader.result import ModelResult, checked_item, day_in, find_quote, whole_sentences

MOST_ASKS = 30
_STEPS = {"close": "close", "reopen": "reopen", "withdraw": "cancel"}
_WORDS_BEFORE = re.compile(r"(?:[\w']+ ){0,3}\Z")
_CHANGES_THE_SENSE = r"\?|\b(?:{not}|n|{without}|{hedge}|{supposing})\b"


def interpreted(answer: answers.RequestsAnswer, prompt: Prompt, talk: Talk, today: dt.date) -> ModelResult:
    asks: list[Ask] = [
        *(_save(item, prompt, talk, today) for item in answer.items),
        *(_change(change, prompt, talk) for change in answer.changes),
        *map(_list, answer.lists),
    ]
    if answer.questions:
        keys = dict.fromkeys(prompt.entry(name).key for question in answer.questions for name in question.ids)
        asks.append(ToAnswer(by="model", question=talk.words, keys=tuple(keys)))
    if len(asks) > MOST_ASKS:
        raise Refused("reader_nonsense")
    return ModelResult(verdict="lasting" if asks else "ordinary", asks=tuple(dict.fromkeys(asks)))


def _save(item: answers.ItemAnswer, prompt: Prompt, talk: Talk, today: dt.date) -> ToSave:
    """Cut the item's words from the message, or else from the thread. If neither has them, leave it to the form."""
    texts = [talk.words, *(each.text for each in talk.thread)]
    known = [talk.speaker, *(value for entry in prompt.shown.values() for value in facts(entry).values())]
    at, span = next(((at, span) for at, text in enumerate(texts) if (span := find_quote(item.quote, text))), (0, None))
    words = texts[at][slice(*span)] if span else talk.words
    save = checked_item(item, prompt, words, talk.words, today)
    if item.owner and save.kind in CANONICAL and folded(item.owner) in folded(" ".join(texts + known)):
        save = save.model_copy(update={"fields": tuple((dict(save.fields) | {"owner": clean(item.owner)}).items())})
    before = _WORDS_BEFORE.search(folded(texts[at]), max(0, span[0] - 60), span[0]) if span else None
    lacks_its_not = before and mentions("not", before[0])
    if not span or lacks_its_not or (item.owner and save.kind in CANONICAL and "owner" not in dict(save.fields)):
        return save.model_copy(update={"words": texts[at], "unread": texts[at], "gloss": None})
    if not at:
        sentence = whole_sentences(talk.words, *span)
        is_qualified = pattern(_CHANGES_THE_SENSE).search(folded(sentence.replace(words, " ", 1)))
        return save.model_copy(update={"may_be_half": bool(is_qualified) or Classifier().may_grant(sentence)})
    # They are somebody else's words, which no model's wording is to strengthen.
    about = talk.thread[at - 1].model_copy(update={"text": words})
    is_an_agents_mistake = save.kind is Kind.CORRECTION and about.by_agent
    own = {"words": words, "about": about} if is_an_agents_mistake else {"words": "", "about": about}
    return save.model_copy(update=own | {"message": at - 1, "gloss": None})


def _change(change: answers.ChangeAnswer, prompt: Prompt, talk: Talk) -> Ask:
    entry = prompt.entry(change.id) if change.id else None
    is_the_last = entry is None or (talk.last is not None and entry.key == talk.last.key)
    if change.do == "undo" and is_the_last:
        return ToUndo(by="model")
    if change.do == "refile":
        if not change.kind:
            raise Refused("reader_nonsense")
        return ToRefile(by="model", now=Kind(change.kind), key=entry.key if entry else "")
    text, step = clean(change.text), "cancel" if change.do == "undo" else _STEPS.get(change.do, "")
    fields = tuple((clean(each.name), clean(each.value)) for each in change.columns)
    amendment = Amendment.model_validate(
        {"text": "" if change.do == "replace" else text, "fields": fields, "step": step}
    )
    successor = text if change.do == "replace" else ""
    kinds = (*RULES, *CANONICAL, Kind.HANDOFF) if change.do == "withdraw" else (*CANONICAL, Kind.HANDOFF)
    return ToChange(
        by="model",
        meant=EntryReference(entry.key) if entry else EntryReference(kinds=kinds, subject=talk.words, hedged=True),
        amendment=amendment,
        successor=successor,
        unread="" if successor or amendment != Amendment() else talk.words,
    )


def _list(asked: answers.ListAnswer) -> ToList:
    owners, not_owners = (
        tuple(NOBODY if name == "nobody" else _short(name) for name in names)
        for names in (asked.owners, asked.not_owners)
    )
    return ToList(
        by="model",
        kinds=tuple(map(Kind, asked.kinds)),
        only=asked.only,
        status=asked.status,
        owners=owners,
        not_owners=not_owners,
        due=_period(asked.due_between) or asked.due or None,
        period=_period(asked.recorded_between),
        levels=tuple(map(_short, asked.impacts)),
        subject=_short(asked.subject),
        unread=_short(asked.not_understood),
    )


def _period(days: answers.DaysAnswer) -> tuple[dt.date, dt.date] | None:
    first, last = day_in(days.first), day_in(days.last)
    return (first or dt.date.min, last or dt.date.max) if first or last else None


def _short(text: str) -> str:
    return excerpt(clean(text), 60)
