import json

import pytest

from tests.support import CORRECTIONS, LESSONS, RISKS

KEY = "-----BEGIN PRIVATE KEY-----\nQUJDREVGR0hJSktMTU5PUFFS\n\nU1RVVldYWVphYmNkZWZnaGlq\n-----END PRIVATE KEY-----"


@pytest.mark.parametrize(
    "path",
    ["outputs/a.md", ".obsidian/a.md", "a/.b.md", "a/_template.md", "memory/context/rules.md", "a.json", "a.txt"],
)
def test_what_is_not_memory_is_not_searched(site, search, path):
    site.write(path, "- girassol\n")
    assert search.search("girassol") == []


def test_a_new_vault_has_nothing_to_find(search):
    assert search.search("Slack projeto decisões riscos memória") == []


def test_a_link_out_of_the_vault_is_followed_only_where_the_settings_name_it(site, search, tmp_path):
    (tmp_path / "fora").mkdir()
    (tmp_path / "fora/a.md").write_text("- girassol\n")
    (site.root / "pasta").symlink_to(tmp_path / "fora")
    (site.root / "volta").symlink_to(site.root)
    (site.root / "memory/nota.md").symlink_to(tmp_path / "fora/a.md")
    assert search.search("girassol") == []
    (site.root / LESSONS).unlink()
    (site.root / LESSONS).symlink_to(tmp_path / "fora/a.md")
    assert [(hit.path, hit.tier) for hit in search.search("girassol")] == [(LESSONS, "private")]


def test_a_memory_folder_that_is_a_link_inside_the_vault_is_found_once_and_stays_private(site, search):
    site.record("lesson", "Regar o girassol")
    (site.root / "memory").rename(site.root / "real")
    (site.root / "memory").symlink_to("real")
    assert [(hit.path, hit.tier) for hit in search.search("girassol")] == [(LESSONS, "private")]


def test_the_team_folder_may_be_outside_the_vault(configured, tmp_path):
    (tmp_path / "equipe").mkdir()
    (tmp_path / "equipe/a.md").write_text("girassol\n")
    [hit] = configured(paths={"team": "../equipe"}).search("girassol")
    assert (hit.path, hit.tier) == ((tmp_path / "equipe/a.md").as_posix(), "work")


@pytest.mark.parametrize("path", ["memory/MEMORY.md", LESSONS])
def test_generated_copies_and_comments_are_left_out(site, search, path):
    block = "<!-- anotado:begin rules -->\n\n- girassol\n\n<!-- anotado:end -->"
    site.write(path, f"{block}\n\n<!-- tulipa -->\n\n- margarida\n")
    assert [(hit.line, hit.text) for hit in search.search("girassol tulipa margarida")] == [(9, "margarida")]


@pytest.mark.parametrize("kind", ["lesson", "preference", "handoff"])
def test_our_own_fields_are_not_searchable(site, search, kind):
    entry = site.record(kind, "Regar o girassol").entry
    assert search.search("Marina owner anotado") == []
    assert [hit.entry for hit in search.search("girassol")] == [entry]


def test_details_and_tags_are_searchable(site, search):
    site.write(RISKS, "| ID | Risco | Mitigação |\n|---|---|---|\n| R01 | Geada | Cobrir a estufa |\n")
    site.record("preference", "Regar cedo", tags=("jardim",))
    assert [search.search(word)[0].text for word in ("estufa", "R01", "jardim")] == ["Geada", "Geada", "Regar cedo"]


def test_a_session_note_is_searched_whole(site, search):
    site.write("memory/sessions/2026-01-05.md", "# Sessão\n\n## Descobertas\n\nO girassol segue o sol.\n")
    assert [(hit.line, hit.entry) for hit in search.ask("girassol")] == [(5, None)]


def test_the_archive_is_searched_after_what_is_current(site, search):
    site.write("memory/archive/ARCHIVE_2025.md", "- girassol\n")
    site.write("memory/archive/corrections.json", json.dumps({"entries": [{"reason": "girassol"}]}))
    site.write("meetings/a.md", "girassol\n")
    assert [hit.archived for hit in search.search("girassol")] == [False, True, True]


def test_secrets_reach_neither_the_index_nor_a_hit(site, search, prefer):
    site.write("nota.md", f"No portal a senha é EXEMPLO-123\n\n{KEY}\n\ngirassol\n")
    prefer("No portal a senha é EXEMPLO-123")
    hits = search.search("portal")
    assert len(hits) == 2
    assert "EXEMPLO" not in repr(hits)
    assert search.search("girassol")[0].line == 9
    index = (site.root / ".anotado/search.db").read_bytes().lower()
    assert b"exemplo" not in index
    assert b"u1rvvldy" not in index


def test_files_that_cannot_be_read_are_named_and_do_not_stop_the_rest(site, search, prefer):
    site.write(CORRECTIONS, '{"entries": [{"reason": "girassol"')
    site.write("binario.md", b"girassol\0\1")
    site.write("antigo.md", "girassol".encode("utf-16"))
    prefer("tulipa \ud800")
    site.write("novo.md", "girassol")
    assert [hit.path for hit in search.search("girassol")] == ["novo.md"]
    causes = {problem.path: problem.key for problem in search.left_out()}
    assert causes == {CORRECTIONS: "bad_json", "binario.md": "not_utf8", "antigo.md": "not_utf8"}
