"""Find the amounts of money in a reply."""

import re
from typing import NamedTuple

CURRENCIES = {
    "BRL": r"R\$|BRL|reais",
    "USD": r"US\$|U\$|USD|\$|d[oó]l+are?s?",
    "EUR": r"€|EUR|euros?",
    "GBP": r"£|GBP",
    "CHF": r"CHF",
}
NUMBER_STYLES = ("1.234,56", "1,234.56")

_SIGN = "|".join(f"(?:{signs})" for signs in CURRENCIES.values())
_NUMBER = r"\d++(?:[.,]\d++)*+"
_AMOUNT = rf"(?<![\w$.,])(?:({_SIGN})\s?({_NUMBER})|({_NUMBER})(?: mil| ?k)?\s?({_SIGN})(?!\w|\s?\d))"


class Amount(NamedTuple):
    text: str
    currency: str
    number: str


def currency_code(text: str) -> str:
    return next((code for code, signs in CURRENCIES.items() if re.fullmatch(signs, text, re.IGNORECASE)), "")


def amounts(line: str) -> list[Amount]:
    found = (each for each in re.finditer(_AMOUNT, line) if not re.fullmatch(r"\$\d", each[0]))  # a script's argument
    return [Amount(each[0], currency_code(each[1] or each[4]), each[2] or each[3]) for each in found]


def style_of(number: str) -> str:
    """Return which of `NUMBER_STYLES` a number is in, by the mark before its cents, or "" if it has none."""
    cents = re.search(r"([.,])\d\d\Z", number)
    return NUMBER_STYLES[cents[1] == "."] if cents else ""
