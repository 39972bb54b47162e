"""Turn what the classifier read into a draft of the entry to save."""

import datetime as dt
from contextlib import suppress
from dataclasses import replace

from memory.asks import AnsweredMessage
from memory.entries.grants import is_a_grant, marked_if_a_grant
from memory.entries.wordings import with_original_words
from memory.errors import Refused
from memory.grammar.classifier import Classification, Classifier
from memory.grammar.end_dates import end_of, start_of
from memory.grammar.scope_words import split_scope
from memory.kinds import RULES, Kind, Verdict
from memory.language.cleaning import entry_text
from memory.models import GAP, Actor, Draft, Entry


def draft_from(reading: Classification) -> Draft:
    if reading.kind is None:
        raise Refused("empty_text")
    return Draft(
        kind=Kind.CALIBRATION if _describes_a_person(reading) else reading.kind,
        text=f"{GAP} {reading.content}" if reading.bare and reading.kind is Kind.CORRECTION else reading.content,
        strategic=reading.strategic,
        verdict=reading.verdict,
        tags=reading.tags,
        agent=reading.agent,
        person=reading.person,
    )


def draft_about(reading: Classification, about: AnsweredMessage) -> Draft:
    """Draft a reading together with the message that it is about. With no words of its own, it takes the message's."""
    draft = draft_from(reading)
    if reading.content:
        text = draft.text
    elif reading.kind is Kind.CORRECTION and about.by_agent:
        text = GAP
    else:
        text = about.text
    keeps_context = about.text != text and (about.by_agent or about.forwarded or reading.kind is Kind.CORRECTION)
    changes = {"text": text, "context": about.text if keeps_context else "", "agent": about.agent or reading.agent}
    authorship = {"words_of": about.author, "words_of_agent": about.by_agent} if text == about.text else {}
    return draft.model_copy(update=changes | authorship)


def with_its_scope(draft: Draft) -> Draft:
    """Take a closing "vale pra todos os projetos" as a rule's scope. Words that may mean more stay in its text."""
    words, scope, is_plain = split_scope(draft.text)
    if not scope or draft.kind not in RULES or draft.words_of or (not is_plain and Classifier().may_grant(words)):
        return draft
    return draft.model_copy(update={"text": words if is_plain else draft.text, "scope": scope})


def marked_draft(reading: Classification, about: AnsweredMessage, *, own: bool) -> Draft:
    """Draft a message that somebody marked, adding no words. `reading` is of that message; `own` says they wrote it."""
    draft = draft_about(reading, about)
    if draft.kind is Kind.CORRECTION:
        return _marked_wrong(draft, about.text)
    if own:
        return draft
    # Somebody else's words cannot grant autonomy, or make themselves permanent, by the way they are put.
    theirs = {"text": about.text, "context": "", "words_of": about.author, "words_of_agent": about.by_agent}
    return draft.model_copy(update=theirs | {"verdict": None, "strategic": False})


def refiled_draft(reading: Classification, entry: Entry, by: Actor, *, agents_words: bool) -> Draft:
    """Draft `entry` again, as the kind that it was read as."""
    # Somebody else's words cannot grant autonomy by the way they are put.
    own = entry.meta.source and entry.meta.source.by.id == by.id and not entry.meta.words_of
    verdict = Verdict.AUTHORIZE if is_a_grant(entry) else reading.verdict
    draft = Draft.like(entry).model_copy(update={"kind": reading.kind, "verdict": verdict if own else None})
    return _marked_wrong(draft, entry.text) if draft.kind is Kind.CORRECTION and agents_words else draft


def own_draft(draft: Draft, agent: Actor) -> Draft:
    """Scope an agent's decision to that agent. Whatever else an agent records is for every agent."""
    return draft.model_copy(update={"agent": agent.name}) if draft.kind is Kind.AGENT_DECISION else draft


def reworded(entry: Entry, text: str, today: dt.date | None = None) -> Entry:
    """Return `entry` with a new text. Whether an escalation grants or limits is read again from that text.

    With `today`, so are its first and last day, if the words that set them have changed.
    """
    new = replace(entry, text=entry_text(text))
    if new.text == entry.text:
        return new
    if entry.kind in RULES:
        new = with_original_words(entry, new)
    if entry.kind is Kind.ESCALATION:
        new = replace(new, verdict=Classifier().read_as(entry.kind, new.text).verdict)
    new = marked_if_a_grant(new)
    if today is None:
        return new
    starts, started = (start_of(each.text, today, grant=is_a_grant(each)) for each in (new, entry))
    new = new.with_meta(starts=starts) if entry.kind in RULES and starts != started else new
    until, was = end_of(new.text, new.kind, today, grant=is_a_grant(new)), None
    with suppress(Refused):
        was = end_of(entry.text, entry.kind, today, grant=is_a_grant(entry))
    return new if until == was else replace(new, until=until)


def _describes_a_person(reading: Classification) -> bool:
    """Tell whether a rule's subject is a mentioned person, as in "o @Caio se irrita com atraso".

    Such a preference, lesson or tone rule is saved as a note on that person.
    """
    before, mentioned, _ = reading.content.partition(f"@{reading.person}")
    is_its_subject = bool(reading.person and mentioned) and before.strip().lower() in ("", "o", "a")
    return is_its_subject and reading.kind in (Kind.PREFERENCE, Kind.LESSON, Kind.TONE)


def _marked_wrong(draft: Draft, message: str) -> Draft:
    """Make `message` the context of a correction with no reason: it is what was wrong, and not the fix."""
    return draft.model_copy(update={"text": GAP, "context": message, "words_of": "", "words_of_agent": False})
