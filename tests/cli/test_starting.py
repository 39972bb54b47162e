"""A command imports only what it uses. These start a new interpreter, which the other tests' processes do not."""

import subprocess
import sys

import pytest
import typer

from bot.cli.app import build_app

EVERY_COMMAND = list(typer.main.get_command(build_app()).commands)
MODULES_AT_EXIT = (
    "import atexit, sys; atexit.register(lambda: print(*sys.modules)); from bot.__main__ import main; main()"
)


def imported_by(site, *arguments):
    command = [sys.executable, "-c", MODULES_AT_EXIT, *arguments]
    output = subprocess.check_output(command, env=site.environment(), cwd=site.root, encoding="utf-8")
    return set(output.splitlines()[-1].split())


@pytest.mark.parametrize("command", EVERY_COMMAND)
def test_each_command_is_loaded_without_most_of_the_others(command):
    loaded = typer.main.get_command(build_app(command)).commands
    assert command in loaded
    assert len(loaded) < 5


def test_the_help_and_a_misspelled_command_know_them_all(site):
    shown = site.cli("--help", "list").stdout
    assert [command for command in EVERY_COMMAND if command not in shown] == []
    assert "search" in site.cli("serach", status=2).stderr


def test_a_vault_may_be_called_as_a_command_is(site):
    site.root.rename(site.root.with_name("search"))
    assert site.json("--vault", "search", "list") == []


def test_listing_loads_neither_slack_nor_the_state_nor_the_classifier(site):
    unused = {"slack_sdk", "mcp", "rich", "sqlite3", "tinydb", "filelock", "Stemmer", "memory.grammar.classifier"}
    assert imported_by(site, "list") & unused == set()


def test_a_search_parses_no_file_that_is_indexed(site):
    site.record("lesson", "conferir o saldo")
    site.record("preference", "saldo em reais")
    assert len(site.json("search", "saldo")) == 2
    assert "memory.formats.markdown.document" not in imported_by(site, "search", "saldo")
