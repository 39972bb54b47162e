"""Read a Slack export, as the ZIP that Slack gives or unpacked. Nothing of it is written to the disk."""

import json
import re
import zipfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from bot.history.slack_talk import Channel, People, Post, Talk, conversation_name
from bot.slack.api.directory import display_name
from bot.slack.api.gateway import Json
from memory.errors import Refused
from memory.language.file_words import plain
from memory.language.text import fold
from memory.learning.history.turns import Conversation, PassedOver, Turn
from memory.settings import Settings

MOST_MEGABYTES = 2000
"""Of JSON, once it is unpacked."""
MOST_MEGABYTES_A_FILE = 40
_LISTS = ("channels.json", "groups.json", "mpims.json", "dms.json")
_DAY = re.compile(r"\d{4}-\d\d-\d\d\.json")
_ANY_WORKSPACE = "https://slack.com/"
"""An export does not have its workspace's address. Slack sends a link with this one on to the right place."""
_UNREADABLE = (ValueError, OSError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error)


class _File(NamedTuple):
    path: PurePosixPath
    size: int
    read: Callable[[], bytes]


class SlackExport:
    def __init__(self, path: Path, settings: Settings) -> None:
        """Open the export, or refuse one that is none or is too large."""
        self.name = path.name
        self.passed_over = Counter[PassedOver]()
        self._settings = settings
        files = [each for each in _files_in(path) if "__MACOSX" not in each.path.parts]
        lists = sorted((each.path for each in files if each.path.name in _LISTS), key=lambda each: len(each.parts))
        if not lists:
            raise Refused("no_export", path=str(path))
        if (
            sum(each.size for each in files) > MOST_MEGABYTES * 1e6
            or max(f.size for f in files) > MOST_MEGABYTES_A_FILE * 1e6
        ):
            raise Refused("export_too_large", path=str(path), most=MOST_MEGABYTES, each=MOST_MEGABYTES_A_FILE)
        self._top = {each.path.name: each for each in files if each.path.parent == lists[0].parent}
        self._days: dict[str, list[_File]] = {}
        for file in sorted((each for each in files if _DAY.fullmatch(each.path.name)), key=lambda each: each.path):
            self._days.setdefault(file.path.parent.name, []).append(file)
        try:
            users = {each["id"]: each for each in self._listed("users.json")}
            self._described = {
                fold(each.get("name") or each["id"]): each for name in _LISTS for each in self._listed(name)
            }
        except (*_UNREADABLE, LookupError, TypeError, AttributeError):
            raise Refused("no_export", path=str(path)) from None
        ours = [user for user, each in users.items() if each.get("is_bot") and _is_named(each, settings.app_name)]
        self._people = People(settings, lambda user: users.get(user, {}), tuple(ours))
        for user in users:
            self._people.meet(user)

    def conversations(self, since: float) -> Iterator[Conversation]:
        for folder, days in self._days.items():
            described = self._described.get(fold(folder), {})
            name = str(described.get("id") or folder)
            members = described.get("members") or ()
            agents = [each for each in members if self._people.is_an_agent(each)] if name.startswith("D") else []
            if not (name.startswith("D") and any(each in self._people.ours for each in members)):
                channel = Channel.of(self._settings, name, folder, *agents[:1])
                yield Conversation(conversation_name(name), None, partial(self._turns, channel, days))

    def _turns(self, channel: Channel, days: list[_File]) -> Iterator[Turn]:
        return Talk(self._people, channel, _ANY_WORKSPACE).turns(post for day in days for post in self._posts(day))

    def _posts(self, day: _File) -> list[Post]:
        posts: list[Post] = []
        try:
            messages = list(json.loads(day.read()))
        except (*_UNREADABLE, TypeError):
            messages = [None]
        for message in messages:
            try:
                posts += filter(None, [Post.of(message)])
            except (LookupError, TypeError, ValueError, AttributeError, RecursionError):
                self.passed_over["unreadable"] += 1
        return sorted(posts)

    def _listed(self, name: str) -> list[Json]:
        return list(json.loads(self._top[name].read())) if name in self._top else []


def is_an_export(folder: Path) -> bool:
    return any(file for name in _LISTS for pattern in (name, f"*/{name}") for file in folder.glob(pattern))


def _files_in(path: Path) -> list[_File]:
    """List the JSON files with their sizes. A ZIP gives no more bytes than it declares."""
    try:
        if path.is_dir():
            found = (file for file in path.rglob("*.json") if file.is_file())
            return [_File(PurePosixPath(each.as_posix()), each.stat().st_size, each.read_bytes) for each in found]
        # Slack writes its names in UTF-8 without saying so.
        archive = zipfile.ZipFile(path, metadata_encoding="utf-8")
    except _UNREADABLE:
        raise Refused("no_export", path=str(path)) from None
    listed = (each for each in archive.infolist() if each.filename.endswith(".json"))
    return [
        _File(PurePosixPath(each.filename.replace("\\", "/")), each.file_size, partial(archive.read, each))
        for each in listed
    ]


def _is_named(profile: Json, name: str) -> bool:
    return plain(name) in (plain(display_name(profile)), plain(str(profile.get("name"))))
