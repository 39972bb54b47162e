"""The daily digest."""

from bot.slack.views.blocks import (
    MESSAGE_BLOCKS,
    Message,
    Renderer,
    Sheet,
    context,
    divider,
    header,
    message,
    section,
)
from bot.slack.views.cards import pending_item
from bot.slack.views.checks import progress_blocks
from bot.slack.views.entries import one_line
from bot.slack.views.health import add_findings, needs_a_tap
from bot.slack.views.rows import Row, row
from memory.models import Entry
from memory.upkeep.digest import Digest


def digest_message(render: Renderer, digest: Digest, *, private: bool, withheld: int) -> tuple[Message, list[Entry]]:
    """The message, and the lessons whose renewal it asks about. What needs a tap comes first."""
    day = render.day(digest.day)
    withheld = 0 if private else withheld
    progress = [] if private else progress_blocks(render, digest.weeks)
    if digest.is_quiet and not withheld:
        quiet = render("digest.quiet", day=day)
        return message(quiet, section(quiet), *progress), []
    title = render.words("digest.private_title" if private else "digest.title", day=day)
    sheet = Sheet(render, MESSAGE_BLOCKS - bool(withheld))
    sheet.add(header(title), *progress)
    tapped = [finding for finding in digest.findings if needs_a_tap(finding)]
    findings = [*tapped, *(finding for finding in digest.findings if not needs_a_tap(finding))]
    if digest.pending:
        count = len(digest.pending)
        sheet.add(*row(Row("waiting", str(count)), section(render("digest.pending", count=count))))
        sheet.add_each(digest.pending, lambda proposal: pending_item(render, proposal), 0.5 if tapped else 0.75)
    if findings and digest.pending:
        sheet.add(divider())
    asked = add_findings(sheet, render, findings, share=0.85 if digest.captured else 1)
    if digest.captured:
        sheet.add(*([divider()] if findings or digest.pending else []))
        sheet.add_each([len(digest.captured)], lambda count: [section(render("digest.captured", count=count))])
        sheet.add_each(digest.captured, lambda e: row(Row("captured", e.key), section(one_line(render, e))))
    footer = [context(render("digest.withheld", count=withheld))] if withheld else []
    return message(title, *sheet.blocks[: MESSAGE_BLOCKS - len(footer)], *footer), asked
