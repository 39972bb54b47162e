import gzip

from bot.slack.wiring import SlackServices
from tests.notes import ACTIVE, INDEX, found, maintain, snapshot
from tests.support import context_of

WEEKS = 105


def word(letter, week):
    """A word that no other week has, and that stems to itself."""
    return f"{letter}{week}q"


def work(site, week):
    """One session: it ticks last week's errand and leaves its own, with a lasting task now and then."""
    workspace = site.workspace
    path = workspace.sessions.start("atlas")
    errand = f"[ ] {word('recado', week - 1)}"
    text = site.read(path).replace(errand, errand.replace("[ ]", "[x]"))
    text += f"\n## Decisões\n- {word('escolha', week)}\n\n## Métricas\n- {word('tokens', week)}\n"
    text += f"\n## Tarefas pendentes\n- [ ] {word('recado', week)}\n"
    if week % 10 == 0:
        text += f"- [ ] {word('tarefa', week)}\n\n## Convenções\n- {word('costume', week)}\n"
    site.write(path, text)
    workspace.sessions.log("atlas", word("rastro", week))
    site.record("preference", f"{word('regra', week)} " + f"{word('detalhe', week)} " * 30)
    if week % 10 == 0:
        site.approved("decision", word("registro", week))
        site.record("lesson", word("permanente", week), strategic=True)
        site.record("lesson", word("contorno", week))
    return path, text


def test_after_two_years_everything_is_findable_and_every_bounded_file_is_in_its_bound(site, slack):
    poster, written = SlackServices(site.workspace, slack.environment()).digests, {}
    for week in range(WEEKS):
        site.advance(days=7)
        path, written[path] = work(site, week)
        if week % 2 == 0:
            maintain(site)
        if week % 8 == 4:
            poster.post_now()
        assert len(site.read(ACTIVE).splitlines()) <= 150

    weeks, tenths = range(WEEKS), range(0, WEEKS, 10)
    lasting = [word(name, week) for name in ("escolha", "regra") for week in weeks]
    lasting += [word(n, week) for n in ("tarefa", "costume", "registro", "permanente", "contorno") for week in tenths]
    assert [each for each in lasting if not found(site, each)] == []
    assert set(site.texts("handoff")) == {word("recado", WEEKS - 1), *(word("tarefa", week) for week in tenths)}
    assert all(word(name, week) in site.read(INDEX) for name in ("tarefa", "costume") for week in tenths)
    assert site.read(ACTIVE).count("recado") == 1
    assert len(site.texts("preference")) == WEEKS
    assert set(site.texts("lesson")) == {*(word("permanente", w) for w in tenths), "contorno90q", "contorno100q"}

    files = snapshot(site)
    assert len(site.read("memory/context/rules.md")) <= site.workspace.settings.context_budget
    assert len(context_of(site.workspace, "atlas").text) <= site.workspace.settings.context_budget
    assert sum(path.startswith("memory/sessions/2") for path in files) == 20
    assert sum(path.startswith("memory/logs/") for path in files) == 4
    assert sum("QUARTER" in path for path in files) >= 7
    years = "".join(site.read(path) for path in files if "ARCHIVE_" in path)
    assert [years.count(word("escolha", week)) for week in weeks] == [1] * (WEEKS - 20) + [0] * 20
    for path, text in written.items():
        packed = path.replace("sessions", "archive/originals") + ".gz"
        assert (files.get(path) or gzip.decompress(files[packed])).decode() == text
    assert not {"oversize", "drift", "file_problem", "maintenance_failed"} & set(site.findings())
    assert maintain(site) == []
