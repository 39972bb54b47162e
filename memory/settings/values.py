"""Field types that accept a value in the ways people type it."""

import datetime as dt
import re
from pathlib import Path
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, BeforeValidator
from pydantic_core import PydanticCustomError

from memory.models import Language

_TIME = re.compile(r"(\d{1,2})(?:[:h.](\d\d)?)?(?::\d\d)?(?:h|hs|min)?(am|pm)?")
_LANGUAGES = {"por": "pt", "eng": "en", "ing": "en", "ang": "en", "fre": "fr", "fra": "fr"}


def _time(value: object) -> object:
    if not isinstance(value, str):
        return value
    if match := _TIME.fullmatch(value.lower().replace(" ", "")):
        hour, minute = int(match[1]), int(match[2] or 0)
        if match[3] and hour <= 12:
            hour = hour % 12 + (12 if match[3] == "pm" else 0)
        if hour < 24 and minute < 60:
            return dt.time(hour, minute)
    raise PydanticCustomError("anotado_time", "not a time of day")


def _language(value: object) -> object:
    name = re.split("[-_ ]", str(value).strip().lower())[0]
    if (code := _LANGUAGES.get(name[:3], name)) not in _LANGUAGES.values():
        raise PydanticCustomError("anotado_language", "not a language that Anotado speaks")
    return code


def _zone(name: str) -> str:
    name = name.strip().replace(" ", "_").replace("ã", "a")
    try:
        return ZoneInfo(name).key
    except (KeyError, ValueError, OSError):
        for known in available_timezones():
            if known.lower() == name.lower():
                return known
    raise PydanticCustomError("anotado_timezone", "not a time zone")


def _user_id(value: str) -> str:
    user = value.strip(" <@>")
    if not re.fullmatch("[UW][A-Z0-9]{2,}", user):
        raise PydanticCustomError("anotado_user", "not a Slack member id")
    return user


def _path(value: str) -> str:
    return Path(value.strip().replace("\\", "/")).expanduser().as_posix()


def _one_or_many(value: object) -> object:
    return [value] if isinstance(value, str | dict) else value


def _comma_separated(value: object) -> object:
    return re.findall(r"[^\s,;]+", value) if isinstance(value, str) else value


OneOrMany = BeforeValidator(_one_or_many)
TimeOfDay = Annotated[dt.time, BeforeValidator(_time)]
LanguageName = Annotated[Language, BeforeValidator(_language)]
ZoneName = Annotated[str, AfterValidator(_zone)]
UserId = Annotated[str, AfterValidator(_user_id)]
UserIds = Annotated[tuple[UserId, ...], BeforeValidator(_comma_separated)]
PathName = Annotated[str, AfterValidator(_path)]
PathNames = Annotated[tuple[PathName, ...], OneOrMany]
