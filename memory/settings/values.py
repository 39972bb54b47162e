"""Field types that accept a value in the ways people type it."""

import datetime as dt
import os
import re
import unicodedata
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import PydanticCustomError

from memory.kinds import Kind
from memory.models import Language

OFF = "off"
SLACK_ID = "[UW][A-Z0-9]{2,}"
IDENTITY, LOADED, DAILY, IGNORE = "identity", "loaded", "daily", "ignore"
"""The kinds that a source can have, besides the kinds of entry."""
_SOURCE_KINDS = (*(kind.value for kind in Kind if kind is not Kind.HANDOFF), IDENTITY, LOADED, DAILY, IGNORE)
_TIME = re.compile(r"(\d{1,2})(?:[:h.](\d\d)?)?(?::\d\d)?(?:h|hs|hrs|horas|heures|min)?(?:([ap])\.?m\.?)?")
_OFFSET = re.compile(r"(?:utc|gmt)?_?([+-])_?(\d\d?)(?::?00)?")
_WEEKDAYS = ("mon seg lun", "tue ter mar", "wed qua mer", "thu qui jeu", "fri sex ven", "sat sab sam", "sun dom dim")
_LANGUAGES = {"por": "pt", "eng": "en", "ing": "en", "ang": "en", "fre": "fr", "fra": "fr"}


def _time(value: object) -> object:
    if not isinstance(value, str):
        return value
    if match := _TIME.fullmatch("".join(value.lower().split())):
        hour, minute = int(match[1]), int(match[2] or 0)
        if match[3] and hour <= 12:
            hour = hour % 12 + (12 if match[3] == "p" else 0)
        if hour < 24 and minute < 60:
            return dt.time(hour, minute)
    raise PydanticCustomError("anotado_time", "not a time of day")


def _language(value: object) -> object:
    name = re.split("[-_. ]", str(value).strip().lower())[0]
    if (code := _LANGUAGES.get(name[:3], name)) not in _LANGUAGES.values():
        raise PydanticCustomError("anotado_language", "not a language that Anotado speaks")
    return code


def _weekday(value: object) -> object:
    """Parse a weekday's name into a number from 0 for Monday, or None for "off"."""
    name = _unaccented(str(value)).lower()
    if value is None or _model_or_off(name) == OFF:
        return None
    days = (number for number, names in enumerate(_WEEKDAYS) if name[:3] in names.split())
    if (day := next(days, None)) is None:
        raise PydanticCustomError("anotado_weekday", "not a day of the week, such as friday or sexta")
    return day


def _unaccented(text: str) -> str:
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", text.strip()))


def _zone(name: str) -> str:
    name = _unaccented(name).replace(" ", "_")
    if offset := _OFFSET.fullmatch(name.lower()):
        # The Etc zones count the other way: three hours behind UTC is GMT+3.
        name = f"Etc/GMT{-int(offset[1] + offset[2]):+d}"
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        # Try the name in any letter case, or as a city alone.
        known = [zone for zone in available_timezones() if f"/{zone.lower()}".endswith(f"/{name.lower()}")]
    exact = [zone for zone in known if zone.lower() == name.lower()]
    if len(exact or known) != 1:
        raise PydanticCustomError("anotado_timezone", "not a time zone")
    return (exact or known)[0]


def _user_id(value: str) -> str:
    user = value.strip(" <@>").partition("|")[0]
    if not re.fullmatch(SLACK_ID, user):
        raise PydanticCustomError("anotado_user", "not a Slack member id")
    return user


def _prefix(value: str) -> str:
    """Validate a prefix for the slash commands. Slack allows 32 characters, and "/" and "-decision" leave 22."""
    prefix = value.strip("/- ").lower()
    if not re.fullmatch("[a-z0-9_-]{0,22}", prefix):
        raise PydanticCustomError("anotado_prefix", "not a prefix for a slash command")
    return prefix


def _web_address(value: str) -> str:
    if value and not re.fullmatch(r"https?://[^\s/]+\S*", value):
        raise PydanticCustomError("anotado_url", "not a web address")
    return value


def _source_kind(value: str) -> str:
    names = (value.lower(), value.lower().removesuffix("s"), value.lower().replace("ies", "y"))
    if kind := next((name for name in names if name in _SOURCE_KINDS), None):
        return kind
    raise PydanticCustomError("source_kind", "one of " + ", ".join(_SOURCE_KINDS))


def _model_or_off(value: str) -> str:
    """Turn "no", "false" and the like into `OFF`. Switching off needs a word, as an empty value means the default."""
    return OFF if value.lower() in ("off", "false", "no", "none", "não", "nao", "non", "0") else value


def as_path(value: str) -> str:
    """Normalise a path to forward slashes, and expand `~`.

    A name such as "~notes" is kept, where pathlib would raise.
    """
    return Path(os.path.expanduser(value.strip().replace("\\", "/"))).as_posix()  # noqa: PTH111


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _comma_separated(value: object) -> object:
    return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value


def _names(value: object) -> object:
    """Split at commas alone, since a folder's name may have spaces."""
    return [name.strip() for name in value.split(",")] if isinstance(value, str) else value


def _day(value: object) -> object:
    """Take a day as 2027-02-10, or as 10/02/2027 with the day first."""
    found = re.fullmatch(r"(\d\d?)[/.-](\d\d?)[/.-](\d{4})", str(value).strip())
    return f"{found[3]}-{found[2]:0>2}-{found[1]:0>2}" if found else value or None


def _ids_or_mappings(value: object) -> object:
    items = _one_or_many(_comma_separated(value))
    return [{"id": each} if isinstance(each, str) else each for each in items] if isinstance(items, list) else items


OneOrMany = BeforeValidator(_one_or_many)
IdsOrMappings = BeforeValidator(_ids_or_mappings)
Day = Annotated[dt.date | None, BeforeValidator(_day)]
Channels = Annotated[tuple[str, ...], BeforeValidator(_comma_separated)]
Names = Annotated[tuple[str, ...], BeforeValidator(_names)]
TimeOfDay = Annotated[dt.time, BeforeValidator(_time)]
LanguageName = Annotated[Language, BeforeValidator(_language)]
Weekday = Annotated[int | None, BeforeValidator(_weekday)]
ZoneName = Annotated[str, AfterValidator(_zone)]
CommandPrefix = Annotated[str, AfterValidator(_prefix)]
ModelOrOff = Annotated[str, AfterValidator(_model_or_off)]
SourceKind = Annotated[str, AfterValidator(_source_kind)]
WebAddress = Annotated[str, AfterValidator(_web_address)]
UserId = Annotated[str, AfterValidator(_user_id)]
UserIds = Annotated[tuple[UserId, ...], BeforeValidator(_comma_separated)]
PathName = Annotated[str, AfterValidator(as_path)]
PathNames = Annotated[tuple[PathName, ...], OneOrMany]
