"""From what the classifier read to what the memory is asked to keep."""

from memory.errors import Refused
from memory.kinds import Kind
from memory.models import GAP, Draft
from memory.rules.classifier import Reading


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
