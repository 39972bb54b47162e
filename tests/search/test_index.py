import json
import os
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from memory.changes.requests import Remove
from tests.support import PREFERENCES, feedback, until

INDEX = ".anotado/search.db"
SEARCHER = """
import sys
from pathlib import Path
from memory.settings import load_settings
from memory.workspace import Workspace

root, name = Path(sys.argv[1]), sys.argv[2]
search = Workspace(root, load_settings(root, {})).search
for n in range(10):
    (root / f"{name}.md").write_text(f"{name}{n}")
    assert [hit.text for hit in search.search(f"{name}{n}")] == [f"{name}{n}"]
    if n % 3 == 0:
        search.wipe()
"""


def texts(hits):
    return [hit.text for hit in hits]


def refreshed(search):
    """The progress that a refresh reports."""
    steps = []
    search.refresh(lambda *step: steps.append(step))
    return steps


def sql(site, statement):
    with closing(sqlite3.connect(site.root / INDEX)) as connection:
        return connection.execute(statement).fetchall()


def test_nothing_is_opened_until_it_is_used(site, search):
    assert not list(site.root.glob(".anotado/search*"))


def test_an_edit_a_move_and_a_deletion_are_seen_by_the_next_request(site, search):
    site.write("a.md", "girassol")
    assert texts(search.search("girassol")) == ["girassol"]
    site.write("a.md", "\n\ngirassol")
    assert search.search("girassol")[0].line == 3
    (site.root / "a.md").rename(site.root / "b.md")
    assert [hit.path for hit in search.search("girassol")] == ["b.md"]
    (site.root / "b.md").unlink()
    assert search.search("girassol") == []


def test_an_edit_that_keeps_the_size_and_the_time_is_seen(site, search):
    for word in ("aaaa", "bbbb", "cccc"):
        site.write("a.md", word)
        os.utime(site.root / "a.md", (1000, 1000))
        assert texts(search.search("aaaa bbbb cccc")) == [word]


def test_only_changed_files_and_entries_are_indexed_again(site, search, prefer):
    prefer("girassol", "tulipa")
    until(lambda: not refreshed(search))
    before, line = set(sql(site, "SELECT id, text FROM records")), search.search("tulipa")[0].line
    prefer("margarida", "girassol", "tulipa")
    assert refreshed(search) == [(1, 1)]
    assert [text for _, text in set(sql(site, "SELECT id, text FROM records")) ^ before] == ["margarida"]
    assert search.search("tulipa")[0].line == line + 3


def test_what_another_process_indexed_is_shown_as_it_now_stands(site, search):
    site.record("preference", "girassol")
    search.search("girassol")
    entry = site.record("preference", "tulipa").entry
    site.open().search.refresh()
    assert [hit.entry for hit in search.search("tulipa")] == [entry]


@pytest.mark.parametrize(
    "harm",
    [
        lambda site: (site.root / INDEX).unlink(),
        lambda site: site.write(INDEX, b"not a database" * 99),
        lambda site: site.write(INDEX, (site.root / INDEX).read_bytes()[:9000]),
        lambda site: sql(site, "DROP TABLE records"),
        lambda site: sql(site, "PRAGMA user_version = 99"),
    ],
    ids=["deleted", "garbage", "cut short", "table missing", "another version"],
)
def test_a_harmed_index_is_rebuilt(site, search, prefer, harm):
    prefer("girassol")
    search.refresh()
    harm(site)
    assert texts(search.search("girassol")) == ["girassol"]


def test_changed_folders_take_effect_in_an_existing_index(site, search, configured):
    site.write("desenho/a.md", "girassol")
    assert search.search("girassol")[0].tier == "work"
    assert configured(paths={"architecture": "desenho"}).search("girassol")[0].tier == "architecture"


def test_a_wipe_leaves_no_word_on_disk_and_the_index_comes_back(site, search, prefer):
    prefer("girassol", "tulipa")
    other = site.open().search
    other.refresh()
    prefer("tulipa")
    search.wipe()
    assert site.files_with("girass") == []
    assert site.files_with("tulip") == [f"./{PREFERENCES}"]
    assert texts(other.search("girassol tulipa")) == ["tulipa"]


def test_threads_share_one_search(site, search):
    def save_and_find(n):
        site.record("preference", f"flor{n}")
        return texts(search.search(f"flor{n}"))

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(save_and_find, range(18))) == [[f"flor{n}"] for n in range(18)]


def test_processes_search_and_wipe_at_once(site):
    commands = [[sys.executable, "-c", SEARCHER, site.root, name] for name in ("rosa", "cravo", "lirio")]
    running = [subprocess.Popen(command, env=site.environment()) for command in commands]
    assert [process.wait(120) for process in running] == [0, 0, 0]


def test_without_the_extra_keywords_go_on_with_a_warning(configured, prefer, monkeypatch):
    monkeypatch.setitem(sys.modules, "sentence_transformers", None)
    prefer("girassol")
    for semantic, warning in ((False, None), (True, "semantic_not_installed")):
        search = configured(semantic=semantic)
        assert texts(search.ask("girassol")) == ["girassol"]
        assert getattr(search.warning, "key", None) == warning


def test_a_hit_is_the_entry_as_its_file_has_it_now(site):
    """Through an append, a repeat that moves the lines below it, a removal, and a write by another process."""
    workspace = site.workspace

    def agrees():
        hits = [hit.entry for hit in workspace.search.search("saldo")]
        return sorted(hits, key=lambda entry: entry.line) == site.entries("preference")

    first = site.record("preference", "saldo em reais", context="na reunião", tags=("caixa",)).entry
    for change in (
        lambda: site.record("preference", "saldo sem centavos"),
        lambda: site.record("preference", "saldo em reais"),
        lambda: site.apply(Remove(first.key, is_approved=True)),
        lambda: (site.cli("add", "preference", "saldo por filial"), site.record("preference", "saldo por mês")),
    ):
        assert agrees()
        change()
    assert agrees()


def test_the_indexs_copy_of_an_entry_holds_no_secret(site):
    secret = "xoxb-1234567890-abcdefghijklmnop"
    entry = dict.fromkeys(("context", "status", "label", "extra", "person"), secret)
    entry |= {"id": "P-1", "v": 1, "reason": f"saldo {secret}", "tags": [secret]}
    entry["source"] = {
        "by": {"role": "owner", "name": "Ana \ud83d"},
        "at": "2026-05-14T10:00Z",
        "ref": "r",
        "link": secret,
    }
    site.write(PREFERENCES, json.dumps([entry]))
    [hit] = site.workspace.search.search("saldo")
    assert secret not in repr(hit)
    assert site.files_with(secret) == [f"./{PREFERENCES}"]


def test_a_look_alike_is_found_though_its_words_are_in_a_thousand_entries(site):
    crowd = [
        f"enviar relatório semanal ao cliente filial{number} setor{number} praça{number}" for number in range(1100)
    ]
    crowd += [f"anexo {number}" for number in range(1100)]
    site.write(PREFERENCES, feedback([*crowd, "enviar relatório semanal ao cliente"]))
    for words in ("sempre enviar o relatório semanal ao cliente", "enviar relatório semanal ao cliente anexo"):
        new = site.record("preference", words).entry
        assert "enviar relatório semanal ao cliente" in [old.text for old in site.workspace.look_alikes.of(new)]


def test_a_pasted_image_is_not_indexed_as_words(site):
    site.write("marca.md", f"O logo novo ![](data:image/png;base64,{'iVBO/Rw0K+Ggo' * 50_000}) foi aprovado\n")
    [hit] = site.workspace.search.search("logo aprovado")
    assert hit.text == "O logo novo ![](data:image/png;base64,) foi aprovado"
