"""Code that was written against a release goes on importing and calling the same names."""

import importlib
import pkgutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.formats.surface import arguments
from tests.support import PROJECT

RELEASES = sorted(Path(__file__).with_name("names").glob("*.txt"))


def takes_the_same_calls(old, new):
    def positional(names):
        return [name.rstrip("=") for name in (names[: names.index("*")] if "*" in names else names)]

    def required(names):
        return {name for name in names if not name.endswith(("=", "*"))}

    known = {name.rstrip("=") for name in old} - {"*"} <= {name.rstrip("=") for name in new}
    return known and positional(new)[: len(positional(old))] == positional(old) and required(new) <= required(old)


def still_works(name, old):
    try:
        return takes_the_same_calls(old, arguments(pkgutil.resolve_name(name)))
    except (ImportError, AttributeError):
        return False


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
def test_every_name_of_a_release_takes_the_same_calls(release):
    names = [line.split() for line in release.read_text().splitlines()]
    assert len(names) > 1000
    assert [name for name, *old in names if not still_works(name, old)] == []


@pytest.mark.parametrize("old", [["vault"], ["notes", "clock"], ["clock", "database"], ["database", "clock="]])
def test_the_guard_sees_a_changed_argument(old):
    assert still_works("memory.storage.notes:Notes", ["database", "clock"])
    assert not still_works("memory.storage.notes:Notes", old)


def test_every_line_of_the_table_leads_somewhere_and_the_code_uses_none():
    table = tomllib.loads((PROJECT / "memory/old_names.toml").read_text())
    assert all(map(pkgutil.resolve_name, table.values()))
    source = "".join(file.read_text() for package in ("bot", "memory") for file in (PROJECT / package).rglob("*.py"))
    assert [old for old in table if f"from {old} import" in source] == []


@pytest.mark.parametrize(
    "code",
    [
        "import bot.slack.courier; bot.slack.courier.Courier.post",
        "from bot.slack import trail; trail.Trail",
        "from memory.storage.shelves import *; Shelves, is_in_force",
        "from memory.services.search import Search; from memory.services.setup import set_up",
    ],
)
def test_an_old_name_works_as_a_programs_first_import(code):
    assert subprocess.run([sys.executable, "-c", code], cwd=PROJECT, check=False).returncode == 0


def test_old_attributes_are_the_same_objects(site):
    vault = site.workspace.vault
    assert (vault.shelves, vault.notes, site.workspace.checkup) == (vault.store, vault.key_value, site.workspace.doctor)


def test_a_name_that_never_existed_is_still_an_error():
    with pytest.raises(ModuleNotFoundError):
        importlib.import_module("memory.services.nothing")
    assert not hasattr(importlib.import_module("memory.services.capture"), "Nothing")
