"""What a file's name says: a record's number, a note's day, or that the file only explains its folder."""

import datetime as dt
import re
from pathlib import PurePosixPath
from typing import NamedTuple

from memory.kinds import KINDS, Kind
from memory.language.calendar import find_date
from memory.language.file_words import means
from memory.language.text import excerpt, fold

_NUMBERED = re.compile(r"(?P<series>(?:[A-Za-z]{1,8}[-_ ]?)?)(?!(?:19|20)\d\d\b)(?P<digits>\d{1,5})(?:[-_ .]|\Z)")
_RUN_TOGETHER = re.compile(r"(?<!\d)(20\d\d)[_. ]?(\d\d)[_. ]?(\d\d)")
_DAY_FIRST = re.compile(r"(?<!\d)(\d\d)[_ ](\d\d)[_ ](20\d\d)")
_OPENING_DATE = re.compile(r"20\d\d[-_.]?\d\d[-_.]?\d\d|\d\d[-_.]\d\d[-_.]20\d\d")
_SEPARATOR = re.compile(r"(?<=\d)(?: [-–—] |[-_ .] ?)(?=\D)")
_LONGEST_SUBJECT = 60


class RecordNumber(NamedTuple):
    series: str
    """The prefix as the file name spells it, such as "adr-". Often empty."""
    digits: str

    def label(self, kind: Kind) -> str:
        usual = "ADR" if kind is Kind.DECISION else KINDS[kind].letter
        return f"{self.series.strip('-_ ').upper() or usual}-{self.digits}"


def number_in(path: str) -> RecordNumber | None:
    stem = PurePosixPath(path).stem
    found = None if opens_with_a_date(path) else _NUMBERED.match(stem)
    return RecordNumber(found["series"], found["digits"]) if found else None


def opens_with_a_date(path: str) -> bool:
    return _OPENING_DATE.match(path.rpartition("/")[2]) is not None


def day_in(path: str) -> dt.date | None:
    """Return the date anywhere in a file's name, or else the one that its folders spell, as in `2026/03/02.md`."""
    *folders, name = path.split("/")
    for text in (name, "-".join([*folders[-2:], name])):
        if day := find_date(_DAY_FIRST.sub(r"\1-\2-\3", _RUN_TOGETHER.sub(r"\1-\2-\3 ", text))):
            return day
    return None


def explains_its_folder(path: str) -> bool:
    """Return whether the file is a README, an index or a template. `0007-template.md` is a record about templates."""
    stem, number = PurePosixPath(path).stem, number_in(path)
    return not (number and int(number.digits)) and means(stem, "file.explains")


def name_like(model: str, digits: str, day: dt.date, text: str) -> str:
    """Return a file name in the style of `model`, with this number or date and the first words of `text`."""
    stem, number, dated = PurePosixPath(model).stem, number_in(model), _OPENING_DATE.match(PurePosixPath(model).name)
    words = re.findall(r"[^\W_]+", excerpt(text, _LONGEST_SUBJECT))
    # If the files have no numbers, drop a leading one from the words: "10 days to pay" would look like record 10.
    while not (number or dated) and any(word[-1].isdigit() or word[0].isdigit() for word in words[:2]):
        del words[0]
    subject = " ".join(words) if " " in stem else "-".join(re.findall("[a-z0-9]+", fold(" ".join(words))))
    subject = subject or "untitled"
    if "_" in stem and "-" not in stem[len(dated[0]) if dated else 0 :]:
        subject = subject.replace("-", "_")
    separator = found[0] if (found := _SEPARATOR.search(stem)) else "-"
    if dated:
        joint = dated[0][4] if dated[0][:4].isdigit() else dated[0][2]
        parts = day.isoformat().split("-")[:: 1 if dated[0][:4].isdigit() else -1]
        return f"{('' if joint.isdigit() else joint).join(parts)}{separator}{subject}.md"
    return f"{number.series}{digits}{separator}{subject}.md" if number else f"{subject}.md"
