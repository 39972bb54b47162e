"""From what the classifier read to what the memory is asked to keep."""

from dataclasses import replace

from memory.errors import Refused
from memory.kinds import Kind
from memory.models import GAP, Draft, Entry
from memory.rules.classifier import Classifier, Reading
from memory.rules.cleaning import entry_text


def draft_from(reading: Reading) -> Draft:
    if reading.kind is None:
        raise Refused("empty_text")
    return Draft(
        kind=reading.kind,
        text=f"{GAP} {reading.content}" if reading.bare and reading.kind is Kind.CORRECTION else reading.content,
        strategic=reading.strategic,
        verdict=reading.verdict,
        tags=reading.tags,
        agent=reading.agent,
        person=reading.person,
    )


def reworded(entry: Entry, text: str) -> Entry:
    """`entry` in other words. Whether an escalation grants or limits is read from them anew."""
    text = entry_text(text)
    if entry.kind is not Kind.ESCALATION or text == entry.text:
        return replace(entry, text=text)
    return replace(entry, text=text, verdict=Classifier().read_as(entry.kind, text).verdict)
