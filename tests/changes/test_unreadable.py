"""A file that cannot be read, or a state that is damaged, is named and takes nothing else with it."""

import pytest

from bot.mcp.caller import Caller
from bot.mcp.server import MemoryTools
from memory.errors import FileProblem
from memory.formats.decoding import MOST_BYTES
from tests.notes import INDEX, note
from tests.operating.machines import git
from tests.support import LESSONS, PREFERENCES, context_of, feedback

LATIN = "validação".encode("cp1252")


def test_a_session_note_in_another_encoding_files_nothing_garbled(site):
    path = note(site, 0, "## Lições\n- ".encode() + LATIN)
    assert f"`{path}` não está em UTF-8" in site.cli("session", "close", status=1).stderr
    assert not site.entries()


@pytest.mark.parametrize("path", [INDEX, "system-prompt.md", LESSONS])
@pytest.mark.parametrize(("content", "cause"), [(LATIN, "not_utf8"), (b"x" * (MOST_BYTES + 1), "too_large")], ids="ab")
def test_the_context_goes_on_without_a_file_and_names_it(site, path, content, cause):
    site.record("preference", "ata em PDF")
    site.write(path, content)
    loaded = context_of(site.workspace)
    assert "ata em PDF" in loaded.text
    assert f"falta aqui: {path}" in loaded.text
    assert [(problem.key, problem.path) for problem in loaded.problems] == [(cause, path)]
    assert [f.cause.path for f in site.workspace.health.check() if f.level == "error"] == [path]


def test_a_note_left_out_of_search_is_named_until_it_is_mended(site):
    site.write("atas/enorme.md", b"x " * MOST_BYTES)
    site.write("atas/antiga.md", LATIN)
    complaints = site.cli("search", "validação").stderr
    assert "`atas/enorme.md` passa de 32 MB" in complaints
    assert "`atas/antiga.md` não está em UTF-8" in complaints
    assert (
        "atas/antiga.md"
        in MemoryTools(site.workspace, Caller(site.workspace, "")).memory_search("validação")["warning"]
    )
    site.write("atas/antiga.md", "validação")
    assert [finding.cause.path for finding in site.workspace.search.findings()] == ["atas/enorme.md"]


def test_a_save_never_takes_a_file_past_the_limit(site):
    content = feedback(["nunca usar jargão"])[:-1] + ', "notes": "' + "x" * (MOST_BYTES - 300) + '"}'
    site.write(PREFERENCES, content)
    with pytest.raises(FileProblem, match="file_full"):
        site.record("preference", "respostas curtas")
    assert site.texts() == ["nunca usar jargão"]


def test_a_damaged_state_does_not_withhold_the_rules(folder):
    site = folder.init()
    site.record("lesson", "sempre citar a fonte")
    note(site, 0, "## Tópicos\n- orçamento\n")
    site.close()
    site.write(".anotado/state.db", b"damaged " * 1000)
    for command in (("context", "--topic", "fonte"), ("session", "start")):
        done = site.cli(*command)
        assert "citar a fonte" in done.stdout
        assert "state.db" in done.stderr
    tools = MemoryTools(reopened := site.open(), Caller(reopened, "atlas"))
    assert "citar a fonte" in tools.session_start()["context"]
    assert tools.memory_ask("citar a fonte?")["entries"]


def test_an_identity_file_among_the_rule_blocks_fails_no_save_and_no_commit(site, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    git(site, "init")
    site.write("system-prompt.md", "Seja breve.\n")
    site.configure(paths={"rule_blocks": ["system-prompt.md", "CLAUDE.md"]})
    assert "paths.rule_blocks" in site.cli("add", "lesson", "citar a fonte").stderr
    assert (
        MemoryTools(site.workspace, Caller(site.workspace, "")).memory_record("lesson", "medir no local")["outcome"]
        == "saved"
    )
    assert "citar a fonte" in git(site, "show", "HEAD:CLAUDE.md")
    assert site.read("system-prompt.md") == "Seja breve.\n"
