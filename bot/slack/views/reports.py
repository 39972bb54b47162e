"""A report, fit to forward: no Markdown, no file paths, and what is overdue marked."""

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    Block,
    Message,
    Mrkdwn,
    Renderer,
    Sheet,
    actions,
    context,
    escape,
    header,
    join,
    message,
    section,
)
from memory.language.text import excerpt
from memory.models import GAP
from memory.upkeep.report_shape import Line, Report
from memory.upkeep.reports import NAMES

_LINES_IN_A_BLOCK = 3
_MOST_FACTS = 8


def report_view(render: Renderer, report: Report, path: str, *, withheld: int = 0) -> Message:
    sheet = Sheet(render)
    sheet.add(header(report.title), *(context(f"⚠️ {each}") for each in report.missing[:3]))
    sections = [each for each in report.sections if each.lines] or report.sections[:1]
    for position, part in enumerate(sections):
        sheet.add(section(Mrkdwn(f"*{escape(part.heading)}*"), "" if part.lines else report.nothing))
        _add_lines(sheet, part.lines, 1 / (len(sections) - position))
    private = withheld and render("digest.withheld", count=withheld)
    return message(report.title, *sheet.blocks, context(render("report.written", path=path), private))


def report_menu(render: Renderer, title: Mrkdwn) -> Message:
    buttons = (render.button(Button.REPORT + n, Target(key=n), label=render.words(f"report.name.{n}")) for n in NAMES)
    return message(title, section(title), actions(*buttons))


def _add_lines(sheet: Sheet, lines: list[Line], share: float) -> None:
    """Several to a block, since a message has room for only fifty."""
    groups = [lines[start : start + _LINES_IN_A_BLOCK] for start in range(0, len(lines), _LINES_IN_A_BLOCK)]
    sheet.add_each(groups, _block, share, count=len)


def _block(lines: list[Line]) -> list[Block]:
    return [section(*map(_line, lines))]


def _line(line: Line) -> Mrkdwn:
    label = f"*{escape(line.entry.label)}* " if line.entry.label else ""
    facts = (excerpt(fact, 120) for fact in line.facts[:_MOST_FACTS] if not fact.endswith(GAP))
    below = join(line.warning and Mrkdwn(f":warning: *{escape(line.warning)}*"), excerpt(" · ".join(facts), 400))
    return join(Mrkdwn(f"• {label}{escape(excerpt(line.words, 400))}"), below, by="\n\u2003")
