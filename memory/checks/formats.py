"""Dates and amounts in a reply. Only what is plainly one counts: 3/4, 24/7 and version 3.11.2 do not."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from memory.language.text import fold

CURRENCIES = {
    "BRL": r"R\$|BRL|reais",
    "USD": r"US\$|U\$|USD|\$|d[oó]l+are?s?",
    "EUR": r"€|EUR|euros?",
    "GBP": r"£|GBP",
    "CHF": r"CHF",
}
NUMBER_STYLES = ("1.234,56", "1,234.56")

_PARTS = {"dd": "dd|jj|dia|day|jour", "mm": "mm|mes|month|mois", "yyyy": "yyyy|aaaa|ano|year|annee", "yy": "yy|aa"}
_ORDERS = ("dm", "md", "dmy", "mdy", "ymd")
_IN_FIGURES = r"(?<![\w/.#-])(\d{1,4})([/.-])(\d\d?)(?:\2(\d{4}|\d\d?))?(?![\w/%]|[.,-]\d)"
_BEFORE_A_DAY = r"(?i)\b(?:dia|em|até|para|pra|on|by|until|due|le|au) \Z"
_MONTHS = (
    "janeiro|fevereiro|março|abril|maio|junho|julho|agosto|setembro|outubro|novembro|dezembro|"
    "janvier|février|mars|avril|mai|juin|juillet|août|septembre|octobre|novembre|décembre"
)
"""In lower case, since "Rua 25 de Março" is no date."""
_ENGLISH = "January|February|March|April|May|June|July|August|September|October|November|December"
_DAY = r"\d\d?(?:º|er|st|nd|rd|th)?"
_IN_WORDS = rf"\b(?:{_DAY} (?:de |of )?(?:{_MONTHS}|{_ENGLISH})|(?:{_ENGLISH}) {_DAY})\b"
_SIGN = "|".join(f"(?:{signs})" for signs in CURRENCIES.values())
_NUMBER = r"\d++(?:[.,]\d++)*+"
_AMOUNT = rf"(?<![\w$.,])(?:({_SIGN})\s?({_NUMBER})|({_NUMBER})(?: mil| ?k)?\s?({_SIGN})(?!\w|\s?\d))"


class Amount(NamedTuple):
    text: str
    currency: str
    number: str


def date_format(text: str) -> str:
    """As "dd/mm/yyyy", from "DD/MM/AAAA", "dia/mês/ano" or "25/03/2026". Empty if `text` is no format."""
    names = re.split("[/.-]", text := fold(text.strip()))
    if not 2 <= len(names) <= 3:
        return ""
    parts = [next((part for part, words in _PARTS.items() if name in words.split("|")), "") for name in names]
    if all(re.fullmatch(r"\d\d|\d{4}", name) for name in names):
        parts = ["yyyy" if len(name) == 4 else "dd" if int(name) > 12 else "mm" for name in names]
    return text[len(names[0])].join(parts) if all(parts) and "".join(part[0] for part in parts) in _ORDERS else ""


def currency_code(text: str) -> str:
    return next((code for code, signs in CURRENCIES.items() if re.fullmatch(signs, text, re.IGNORECASE)), "")


def dates_unlike(prose: str, wanted: str) -> Iterator[str]:
    """A format with no year allows one. 03/04 fits either order."""
    parts = re.split("[/.-]", wanted)
    for found in re.finditer(_IN_FIGURES, prose):
        numbers = [number for number in found.group(1, 3, 4) if number]
        if _is_a_date(found, numbers) and not (found[2] in wanted and _fits(numbers, parts)):
            yield found[0]
    yield from re.findall(_IN_WORDS, prose)


def amounts(line: str) -> list[Amount]:
    found = (each for each in re.finditer(_AMOUNT, line) if not re.fullmatch(r"\$\d", each[0]))  # a script's argument
    return [Amount(each[0], currency_code(each[1] or each[4]), each[2] or each[3]) for each in found]


def style_of(number: str) -> str:
    """Which of `NUMBER_STYLES` it is plainly in, by the mark before its cents."""
    cents = re.search(r"([.,])\d\d\Z", number)
    return NUMBER_STYLES[cents[1] == "."] if cents else ""


def _is_a_date(found: re.Match[str], numbers: list[str]) -> bool:
    if not any(_fits(numbers, [{"d": "dd", "m": "mm", "y": "y"}[each] for each in order]) for order in _ORDERS):
        return False
    if len(numbers) == 3:
        return found[2] == "/" or len(numbers[2]) == 4 or (found[2] == "-" and len(numbers[0]) == 4)
    is_announced = re.search(_BEFORE_A_DAY, found.string[max(0, found.start() - 8) : found.start()])
    is_a_score = re.match(r" \w{3,}(?:s|ed)\b", found.string[found.end() : found.end() + 20])
    return found[2] == "/" and len(found[0]) == 5 and bool(is_announced or "/0" in f"/{found[0]}") and not is_a_score


def _fits(numbers: list[str], parts: list[str]) -> bool:
    return len(numbers) >= len(parts) and all(map(_may_be, numbers, parts))


def _may_be(number: str, part: str) -> bool:
    if part in ("dd", "mm"):
        return len(number) <= 2 and 1 <= int(number) <= (31 if part == "dd" else 12)
    return len(number) in ((2, 4) if part == "y" else (len(part),)) and (len(number) == 2 or number[:2] in ("19", "20"))
