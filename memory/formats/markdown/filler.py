"""Recognise lines that look like entries but are not: placeholders, templates, legends, links and footers."""

import re

from memory.formats.markdown.fields import BOOKKEEPING, line_fields
from memory.formats.markdown.labels import names_an_option, names_options
from memory.formats.markdown.parsing import ParsedEntry
from memory.formats.markdown.tables import DECISIONS
from memory.formats.status import is_known_status
from memory.kinds import KINDS, Kind
from memory.language.file_words import means, mentions, opens_with, plain

_SHORT = 80
_BLANK_TO_FILL = re.compile(
    r"(?:[*(]*(?:\[(?!gap\])[^\[\]]*\]|\{\{?[^{}]*\}\}?|<(?!https?:)[^<>]*>|[AY]{4}-MM-[DJ]{2})[\s*):—–-]*+)+"
)
_TEMPLATE_ID = re.compile(
    r"[*\[]*(?:[A-Z]{1,8}(?:(?:[-_][A-Z\d]{1,10}){0,2}[-_])?(?:X{2,}|N{3,}|x{2,}|#{2,}|0X|[AY]{4}-?MM-?[DJ]{2})\b|\{\{)"
)
_TEMPLATE_DATE = re.compile(r"\W*(?:[AY]{4}\W?MM\W?[DJ]{2}|[DJM]{2}\W[DM]{2}\W[AY]{2,4})\b", re.IGNORECASE)
_CHOICES = re.compile(r"\||/(?=.*/)")
"""Matches the separator in a list of choices: "open | closed" or "open / blocked / closed".

A single slash does not count, since "Open / blocked" may be a real status.
"""
_ONLY_LINKS = re.compile(r"(?:(?:!?\[\[[^\]]*\]\]|\[[^\]]*\]\([^)]*\)|#[\w/-]+)[\s,·|]*)+")
_LEGEND = re.compile(r"[*_]*[🔒⏳⌛]\ufe0f?(?P<name>[^=:—–]{0,30})(?P<sign>[=:—–])")
_CLAUSE_END = re.compile(r"[,;:.—–)]| - ")
_ASIDE = re.compile(r"[*_]?\([^()]*\)[*_]?\.?|\*[^*]+\*|_[^_]+_")
_ITALIC = re.compile(r"\*[^*].*\*|_[^_].*_")


def is_placeholder(parsed: ParsedEntry) -> bool:
    """Return whether these lines only hold the place of a first entry, as "(none yet)" or an empty bullet does."""
    if parsed.headline.dated or len(text := parsed.text()) > _SHORT:
        return False
    if not plain(text):
        others = [field for field in parsed.body.fields if field.role != "id" and plain(field.value)]
        return is_empty_or_placeholder(text) and all(means(field.value, "line.placeholder") for field in others)
    return not parsed.dated and means(text, "line.placeholder")


def is_empty_or_placeholder(text: str) -> bool:
    return not text.strip("-—–.…*_() ") or (len(text) <= _SHORT and means(text, "line.placeholder"))


def is_placeholder_with_remark(text: str) -> bool:
    """Return whether `text` is a placeholder with a remark, such as "(empty, to fill in after the fair)".

    Those are somebody's words, so a new entry does not replace them as it does a bare placeholder.
    """
    if len(text) > 2 * _SHORT or not (_CLAUSE_END.search(text.rstrip(".")) or text.startswith(("*", "_"))):
        return False
    first = _CLAUSE_END.split(text.strip("*_( "))[0]
    if _ASIDE.fullmatch(text.strip()):
        return means(first, "line.placeholder") or opens_with(first, "line.awaited")
    return " " in first.strip() and means(first, "line.placeholder") and mentions(first, "line.so_far")


def is_a_remark(line: str) -> bool:
    return "(" in line and _ASIDE.fullmatch(line.strip()) is not None


def is_template(parsed: ParsedEntry) -> bool:
    """Return whether these lines are a blank entry for people to copy.

    Its id or title may show that. If it has no real number or date, so may fields that wait to be filled in.
    """
    title, parts = parsed.headline.text, parsed.body.parts
    if _TEMPLATE_ID.match(parsed.value("id") or title) or is_a_blank(title):
        return True
    if parsed.main or not parsed.body.fields or is_filled_in(parsed):
        return False
    choices = _CHOICES.split(parsed.value("status"))
    if _TEMPLATE_DATE.match(parsed.value("date")) or (len(choices) > 1 and all(map(is_known_status, choices))):
        return True
    is_for_words = parsed.marker.startswith("#") and (parsed.field("subject") or parsed.field("text"))
    return bool(is_for_words) and all(not part.value or is_a_blank(part.value) for part in parts)


def is_filled_in(parsed: ParsedEntry) -> bool:
    """Return whether an entry has a real date, or an id whose number is not zero."""
    return parsed.dated or any(digit in parsed.label for digit in "123456789")


def is_a_blank(title: str) -> bool:
    """Return whether `title` waits to be filled in, as "[short title]" does."""
    return len(title) <= _SHORT and (bool(_BLANK_TO_FILL.fullmatch(title)) or means(title, "line.template"))


def is_about_the_file(parsed: ParsedEntry, *, top: bool) -> bool:
    """Return whether a bullet only explains a mark, links elsewhere, introduces a list or says who keeps the file."""
    line = parsed.lines[0][len(parsed.marker) :]
    if legend := _LEGEND.match(line):
        name = legend["name"]
        # "🔒 Permanent: note the batch on each invoice" is a lesson.
        explains = (
            legend["sign"] == "=" or name.rstrip("* ").endswith("s") or mentions(line[legend.end() :], "line.lifetime")
        )
        if (explains and means(name, "section.strategic", "section.tactical")) or legend.groups() == (" ", "="):
            return True
    if len(parsed.lines) == 1 and (is_only_links(line) or line.rstrip("* ").endswith(":")):
        return True
    if ":" not in line:
        return False
    return opens_with(line, "line.footer") or (top and any(field.role in BOOKKEEPING for field in line_fields(line)))


def is_only_links(line: str) -> bool:
    return _ONLY_LINKS.fullmatch(line.strip()) is not None


def is_italic(line: str) -> bool:
    return _ITALIC.fullmatch(line.strip()) is not None


def names_an_aside(title: str, kind: Kind) -> bool:
    """Return whether the section with this title holds no entries: a legend, a template, a conclusion, options."""
    name = title.partition("(")[0]
    if kind is Kind.RULE:
        # In a file of rules, an overview, conventions or a glossary are the content itself.
        return means(name, "section.guide", "section.format")
    if KINDS[kind].canonical and means(name, "section.rules"):
        return True
    if kind in DECISIONS and (
        names_an_option(title) or (names_options(title) and not title.partition(":")[2].strip("*_ "))
    ):
        return True
    return means(name, "section.guide", "section.format", "section.preface", "section.appendix")
