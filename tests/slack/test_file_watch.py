"""An idle bot leaves the files alone, and still notices every kind of edit by hand."""

import errno
import shutil

import pytest

from bot.slack.jobs import file_watch
from bot.slack.jobs.file_watch import FileWatch
from tests.support import LESSONS, until

RULES = "memory/context/rules.md"


@pytest.fixture
def notes(site):
    site.write("notas/obra/frete.md", "- conferir o frete\n")
    site.configure(sources=[{"path": "notas/**/*.md", "kind": "lesson"}])


@pytest.fixture
def never_due(monkeypatch):
    monkeypatch.setattr(file_watch, "_SHORTEST_REST_SECONDS", 3600)


@pytest.mark.usefixtures("notes", "never_due")
def test_files_are_stamped_again_only_after_a_change(site):
    follow_up, rounds = site.workspace.follow_up, []
    files = FileWatch(lambda: rounds.append(1) or follow_up.file_stamps(), follow_up.folders)
    first = files.stamps()
    site.read("notas/obra/frete.md")
    assert [files.stamps() for _ in range(20)] == [first] * 20
    assert len(rounds) == 1
    site.write("notas/obra/frete.md", "- conferir o prazo\n")
    until(lambda: files.stamps() != first)


@pytest.mark.usefixtures("notes", "never_due")
def test_the_system_reports_every_kind_of_edit_to_the_bot(stopped, site):
    stopped.start()
    for path, text in [
        ("notas/obra/frete.md", "pesar a carga"),
        ("notas/obra/nova.md", "citar a fonte"),
        ("notas/loja/caixa/troco.md", "contar o troco"),
        ("notas/loja/caixa/troco.md", "fechar o caixa"),
        (LESSONS, "medir duas vezes"),
    ]:
        site.write(path, f"- {text}\n")
        until(lambda text=text: text in site.read(RULES))
    shutil.rmtree(site.root / "notas/obra")
    until(lambda: "pesar a carga" not in site.read(RULES))


@pytest.mark.usefixtures("notes")
def test_an_edit_that_the_system_cannot_report_is_still_noticed(stopped, site, monkeypatch):
    def no_watch_to_spare(*_, **__):
        raise OSError(errno.ENOSPC, "OS file watch limit reached")
        yield

    monkeypatch.setattr(file_watch, "watch", no_watch_to_spare)
    stopped.start()
    until(lambda: "conferir o frete" in site.read(RULES))
    site.write("notas/obra/frete.md", "- pesar a carga\n")
    until(lambda: "pesar a carga" in site.read(RULES))
