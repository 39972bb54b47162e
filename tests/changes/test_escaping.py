"""Nothing that a person or an agent says comes alive in any file that we write."""

import re

import pytest

from tests.notes import snapshot

LIVE = {
    "![x](https://example.com/p.png)": r"(?<!\\)!\[x",
    "![[Salários]]": r"(?<!\\)!\[\[",
    "<% tp.date.now() %>": "<%",
    "`<% tp.date.now() %>`": "<%",
    "`$= dv.pages()`": r"(?<!\\)`\$=",
    "`= this.file.name`": r"(?<!\\)`=",
    "@~/.ssh/id_rsa": r"(?<!\\)@~",
    "**@README**": r"(?<!\\)@README",
    "<iframe src=x>": "<iframe",
}


@pytest.mark.parametrize(("text", "live"), LIVE.items())
def test_it_is_inert_everywhere_and_reads_back_as_typed(site, text, live):
    site.configure(paths={"rule_blocks": ["CLAUDE.md"]})
    said, workspace = f"veja {text} antes", site.workspace
    site.record("lesson", said)
    site.record("handoff", said)
    site.approved("risk", said)
    workspace.sessions.log("atlas", said)
    workspace.reports.write("weekly-risks")
    workspace.maintenance.run()
    written = {path: data.decode() for path, data in snapshot(site).items() if b"veja " in data}
    assert {"CLAUDE.md", "memory/context/rules.md", "memory/MEMORY.md", "outputs/weekly-risks.md"} <= written.keys()
    assert [path for path, content in written.items() if re.search(live, content)] == []
    assert set(site.texts()) == {said}


def test_ordinary_code_and_addresses_stay_as_they_are(site):
    text = "rode `make test`, escreva a ana@example.com e leia https://example.com/@ana"
    site.record("lesson", text)
    site.workspace.follow_up.run()
    assert text in site.read("memory/context/lessons.md")
    assert text in site.read("memory/context/rules.md")
