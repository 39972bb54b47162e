"""A vault written by any release opens, whole. Unpacking one is also how a backup is restored."""

import json
import sqlite3
import tarfile
import time
from contextlib import closing

import pytest

from bot.sandbox.cast import OWNER
from memory.check import Check
from memory.entries.checks import checks_of
from tests.formats.reading import FIXTURES, stored
from tests.support import LESSONS, Running, until

RELEASES = ("v1", "0.2.0", "0.7.0")


@pytest.fixture(params=RELEASES)
def expected(request, folder):
    with tarfile.open(FIXTURES / f"{request.param}.tar.xz") as archive:
        archive.extractall(folder.root, filter="data")
    recorded = json.loads((FIXTURES / f"{request.param}.json").read_text())
    folder.ahead = recorded["written_at"] + 600 - time.time()
    folder.workspace = folder.open()
    return recorded["stored"]


def test_everything_that_it_stored_reads_the_same(folder, expected):
    assert stored(folder.workspace) == expected
    assert not folder.workspace.vault.store.problems()


@pytest.mark.usefixtures("expected")
def test_its_archive_index_and_tools_work(folder):
    workspace = folder.workspace
    assert "fila" in workspace.search.search("fila")[0].text
    assert "12 chamadas" in folder.read(workspace.archive.restore("2025-01-10").path)
    assert workspace.tools.call("hello", "{}").stdout == "olá\n"


@pytest.mark.usefixtures("expected")
def test_the_bot_finishes_what_it_left_unfinished(folder, slack):
    bot = Running(folder, slack).start()
    try:
        bot.heard("com recibo por entregar")
        until(lambda: "retida na caixa de entrada" in folder.texts("escalation"))
        slack.open_home(OWNER)
        bot.press("approve")
    finally:
        bot.stop()
    assert "pendente com cartão" in folder.texts("decision")


@pytest.mark.parametrize("expected", RELEASES[1:], indirect=True)
def test_its_checks_and_their_counts_hold(folder, expected):
    slips = folder.workspace.checks.of_draft("sinergia\num\ndois\ntrês").slips
    assert sorted(slip.found for slip in slips) == [["4"], ["sinergia"]]
    assert folder.workspace.progress.weeks()[-1][1:3] == (1, 1)


@pytest.mark.parametrize("expected", RELEASES[2:], indirect=True)
def test_its_checks_on_actions_and_its_waiting_call_hold(folder, expected):
    workspace = folder.workspace
    [call] = workspace.call_approvals.on_cards()
    [rule] = workspace.call_approvals.rules_of(call)
    assert (call.request.shown, call.state, workspace.progress.weeks()[-1].stopped) == ("git push", "waiting", 1)
    assert checks_of(rule) == (Check("ask_before", ("git push",)), Check("run_first", ("pytest",), "", ("git commit",)))


def _newer_database(site):
    with closing(sqlite3.connect(site.root / ".anotado/state.db")) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("path", "make_newer"),
    [
        ("anotado.yml", lambda site: site.write("anotado.yml", "version: 99\nunheard_of: true\n")),
        (LESSONS, lambda site: site.write(LESSONS, '- do futuro <!-- anotado {"id":"L-1","v":99} -->\n')),
        (".anotado/state.db", _newer_database),
        (".anotado/marks.json", lambda site: site.write(".anotado/marks.json", '{"format": {"version": 99}}')),
    ],
)
def test_a_newer_format_is_refused_by_name_and_left_as_it_is(site, path, make_newer):
    make_newer(site)
    before = (site.root / path).read_bytes()
    command = ("maintain",) if path.endswith(".json") else ("add", "lesson", "citar a fonte")
    [line] = site.cli(*command, status=1, ANOTADO_LANGUAGE="en").stderr.splitlines()
    assert path in line
    assert "newer Anotado" in line
    assert (site.root / path).read_bytes() == before
