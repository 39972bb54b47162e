"""Recognise labels that reverse what stands under them: "Alternatives" over lost options, "Avoid" over a practice."""

import re
from functools import lru_cache

from memory.language.file_words import means, opens_with

_NUMBERING = re.compile(r"\A[\W_]*(?:\d{1,2}(?:\.\d+)*[.)]? +)?")
_REMARK = re.compile(r"[(\[:—–|]| - ")
_LONGEST = 160


@lru_cache(maxsize=1024)
def name_in(title: str) -> str:
    """Return a label without its markup, number and remark: "Details" for "## 3. Details (plan)"."""
    return _REMARK.split(_NUMBERING.sub("", title[:_LONGEST]), maxsplit=1)[0].strip("*_ ")


def is_a_label(line: str) -> bool:
    """Tell whether a line only names what follows, as a heading, "Cons:" and "**Cons**" do."""
    line = line.strip()
    return line.startswith("#") or line.rstrip("*_").endswith(":") or (line.startswith("**") and line.endswith("**"))


def names_options(title: str) -> bool:
    """Tell whether a title stands over what was weighed, as "Options considered" and "Pros and cons" do."""
    return means(name_in(title), "label.options")


def names_an_option(title: str) -> bool:
    """Return whether a title names a single option, as "Option B: a van" does."""
    return means(name_in(title), "label.option")


def names_rejected_options(label: str) -> bool:
    """Return whether a line or a column's name introduces options that may have been rejected.

    A bare "Rejected" counts here. As a heading it would be a status, so do not use this for headings.
    """
    return names_options(label) or names_an_option(label) or means(name_in(label), "status.retired")


@lru_cache(maxsize=1024)
def warning_in(title: str) -> str:
    """Return the name of a label such as "Never do", whose items mean the opposite without it. Otherwise return ""."""
    return name if means(name := name_in(title), "label.against") and not title.partition(":")[2].strip("*_ ") else ""


def with_label(label: str, text: str) -> str:
    """Put `label` before `text`, unless the text already starts with it or is a prohibition by itself."""
    return f"{label}: {text}" if label and not (text.startswith(label) or opens_with(text, "label.negative")) else text
