"""Labels that turn what stands under them: "Alternatives" over the options that lost, and "Avoid" over a practice."""

import re
from functools import lru_cache

from memory.language.file_words import means, opens_with

_NUMBERING = re.compile(r"\A[\W_]*(?:\d{1,2}(?:\.\d+)*[.)]? +)?")
_REMARK = re.compile(r"[(\[:—–|]| - ")
_LONGEST = 160


@lru_cache(maxsize=1024)
def name_in(title: str) -> str:
    """Return a label less its markup, number and remark: "Details" for "## 3. Details (plan)"."""
    return _REMARK.split(_NUMBERING.sub("", title[:_LONGEST]), maxsplit=1)[0].strip("*_ ")


def is_a_label(line: str) -> bool:
    """Tell whether a line only names what follows, as a heading, "Cons:" and "**Cons**" do."""
    line = line.strip()
    return line.startswith("#") or line.rstrip("*_").endswith(":") or (line.startswith("**") and line.endswith("**"))


def names_options(title: str) -> bool:
    """Tell whether a title stands over what was weighed, as "Options considered" and "Pros and cons" do."""
    return means(name_in(title), "label.options")


def names_an_option(title: str) -> bool:
    """Tell whether a title is that of one of them, as "Option B: a van" is."""
    return means(name_in(title), "label.option")


def names_what_lost(label: str) -> bool:
    """Tell the same of a line or a column, where a bare "Rejected" counts too. As a heading, that is a status."""
    return names_options(label) or names_an_option(label) or means(name_in(label), "status.retired")


@lru_cache(maxsize=1024)
def warning_in(title: str) -> str:
    """Return the name of a label such as "Never do", under which an item would say its opposite. Empty for others."""
    return name if means(name := name_in(title), "label.against") and not title.partition(":")[2].strip("*_ ") else ""


def under(label: str, text: str) -> str:
    """Put `label` ahead of `text`, unless that has it already or forbids by itself."""
    return f"{label}: {text}" if label and not (text.startswith(label) or opens_with(text, "label.negative")) else text
