"""A report, fit to forward: no Markdown, no file paths, and what is overdue marked."""

import re

from bot.slack.buttons import Button
from bot.slack.requests import Target
from bot.slack.views.blocks import (
    SECTION_CHARACTERS,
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
    link,
    message,
    section,
)
from memory.language.text import excerpt
from memory.models import GAP
from memory.upkeep.report_shape import Line, Report
from memory.upkeep.reports import NAMES

_LINES_IN_A_BLOCK = 3
_MOST_FACTS = 8
_ADDRESS = re.compile(r"(https?://[^\s<>|]*[^\s<>|.,;:!?)\]])")


def report_view(render: Renderer, report: Report, path: str, *, withheld: int = 0) -> Message:
    sheet = Sheet(render)
    sheet.add(header(report.title), *(context(f"⚠️ {each}") for each in report.missing[:3]))
    sections = [each for each in report.sections if each.lines] or report.sections[:1]
    for position, part in enumerate(sections):
        sheet.add(section(Mrkdwn(f"*{escape(part.heading)}*"), "" if part.lines else report.nothing))
        _add_lines(sheet, render, part.lines, 1 / (len(sections) - position))
    private = withheld and render("digest.withheld", count=withheld)
    return message(report.title, *sheet.blocks, context(render("report.written", path=path), private))


def report_menu(render: Renderer, title: Mrkdwn, project: str) -> Message:
    buttons = (
        render.button(Button.REPORT + n, Target(key=n, query=project), label=render.words(f"report.name.{n}"))
        for n in NAMES
    )
    return message(title, section(title), actions(*buttons))


def _add_lines(sheet: Sheet, render: Renderer, lines: list[Line], share: float) -> None:
    """Add the lines several to a block, since a message has room for only fifty blocks."""
    texts = [_line(render, line) for line in lines]
    groups = [texts[start : start + _LINES_IN_A_BLOCK] for start in range(0, len(texts), _LINES_IN_A_BLOCK)]
    sheet.add_each(groups, _blocks, share, count=len)


def _blocks(texts: list[Mrkdwn]) -> list[Block]:
    """Put the texts in one block, or in a block each if their links make them too long for one."""
    fit = len("\n".join(texts)) <= SECTION_CHARACTERS
    return [section(*texts)] if fit else [section(text) for text in texts]


def _line(render: Renderer, line: Line) -> Mrkdwn:
    label = f"*{escape(line.entry.label)}* " if line.entry.label else ""
    facts = [_excerpt_with_links(fact, 120) for fact in line.facts if not fact.endswith(GAP)][:_MOST_FACTS]
    warning = line.warning and Mrkdwn(f":warning: *{escape(line.warning)}*")
    below = join(warning, *facts, excerpt(line.remark, 200), link(line.link, render.words("entry.source")))
    return join(Mrkdwn(f"• {label}{_excerpt_with_links(line.words, 400)}"), below, by="\n\u2003")


def _excerpt_with_links(text: str, most: int) -> Mrkdwn:
    """Cut a text to about `most` characters. An address that starts within them becomes a link named after its host."""
    parts: list[str] = []
    for position, part in enumerate(_ADDRESS.split(" ".join(text.split()))):
        if position % 2:  # `split` alternates between words and addresses
            host = excerpt(part.split("/")[2].rpartition("@")[2], 60) or part
            parts.append(link(part, host))
            most = max(most - len(host), 0)
        elif len(part) <= most:
            parts.append(part)
            most -= len(part)
        else:
            return join(*parts, part[:most].rstrip() + "…", by="")
    return join(*parts, by="")
