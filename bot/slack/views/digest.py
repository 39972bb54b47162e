"""The daily digest."""

from functools import partial

from bot.slack.requests import LISTED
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
from bot.slack.views.checks import progress_blocks, stopped_item
from bot.slack.views.entries import one_line
from bot.slack.views.health import needs_a_tap
from bot.slack.views.rows import Row, row
from bot.slack.views.waiting import WaitingList
from memory.models import Entry
from memory.upkeep.digest import Digest


def digest_message(render: Renderer, digest: Digest, *, private: bool, withheld: int) -> tuple[Message, list[Entry]]:
    """Return the message, and the lessons whose renewal it asks about. What needs a tap comes first."""
    day = render.day(digest.day)
    withheld = 0 if private else withheld
    progress = [] if private else progress_blocks(render, digest.weeks)
    if digest.is_quiet and not withheld:
        quiet = render("digest.quiet", day=day)
        return message(quiet, section(quiet), *progress), []
    title = render.words("digest.private_title" if private else "digest.title", day=day)
    sheet = Sheet(render, MESSAGE_BLOCKS - bool(withheld))
    waiting = WaitingList(render, sheet, LISTED)
    sheet.add(header(title), *progress)
    tapped = [finding for finding in digest.findings if needs_a_tap(finding)]
    findings = [*tapped, *(finding for finding in digest.findings if not needs_a_tap(finding))]
    if digest.pending:
        waiting.add_proposals(digest.pending, 0.5 if tapped else 0.75)
    if findings and digest.pending:
        sheet.add(divider())
    asked = waiting.add_findings(findings, share=0.85 if digest.captured else 1)
    sheet.add_each(digest.stopped, partial(stopped_item, render), share=0.5)
    if captured := digest.captured:
        heading = [
            *([divider()] if findings or digest.pending else []),
            section(render("digest.captured", count=len(captured))),
        ]
        shown = sheet.add_fitting(
            captured, lambda e: row(Row("captured", e.key), section(one_line(render, e))), 1, heading
        )
        if left := len(captured) - len(shown):
            sheet.add(context(render("left_out" if shown else "digest.captured", count=left)))
    footer = [context(render("digest.withheld", count=withheld))] if withheld else []
    return waiting.as_message(title, *footer), asked
