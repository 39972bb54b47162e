"""The daily digest."""

from bot.slack.views.blocks import Message, Sheet, Voice, context, divider, header, message, notice, section
from bot.slack.views.cards import pending_item
from bot.slack.views.entries import one_line
from bot.slack.views.health import add_findings
from bot.slack.views.rows import Row, row
from memory.models import Entry
from memory.services.upkeep.digest import Digest


def digest_message(voice: Voice, digest: Digest, *, private: bool, withheld: int) -> tuple[Message, list[Entry]]:
    """The message, and the lessons whose renewal it asks about."""
    day = voice.day(digest.day)
    withheld = 0 if private else withheld
    if digest.is_quiet and not withheld:
        return notice(voice("digest.quiet", day=day)), []
    title = voice.words("digest.private_title" if private else "digest.title", day=day)
    sheet = Sheet(voice)
    sheet.add(header(title))
    if withheld:
        sheet.add(context(voice("digest.withheld", count=withheld)))
    if digest.captured:
        sheet.add(section(voice("digest.captured", count=len(digest.captured))))
        share = 0.25 if digest.pending or digest.findings else 1
        sheet.add_each(digest.captured, lambda e: row(Row("captured", e.key), section(one_line(voice, e))), share)
    if digest.pending:
        count = len(digest.pending)
        sheet.add(divider(), *row(Row("waiting", str(count)), section(voice("digest.pending", count=count))))
        sheet.add_each(digest.pending, lambda proposal: pending_item(voice, proposal), 0.65 if digest.findings else 1)
    if digest.findings:
        sheet.add(divider())
    asked = add_findings(sheet, voice, digest.findings)
    return message(title, *sheet.blocks), asked
