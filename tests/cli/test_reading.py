from tests.support import PREFERENCES, feedback


def test_search_ask_and_get(site):
    site.write(PREFERENCES, feedback(["Em reunião prefiro slide"]))
    site.write("notas/ata.md", "# Ata\n\nFalamos das reuniões semanais.\n")
    assert {hit["kind"] for hit in site.json("search", "reunioes")} == {"preference", "note"}
    assert site.json("search", '-x "NEAR(') == []
    assert PREFERENCES in site.cli("ask", "o que prefiro em reunião?").stdout
    assert "Nada registrado" in site.cli("ask", "qual é o fornecedor de café?").stdout
    assert "Nenhuma é sobre esse assunto" in site.cli("ask", "como prefiro meu café?").stdout
    assert site.cli("get", "notas/ata.md", "--from", "3").stdout.strip() == "Falamos das reuniões semanais."
    site.cli("get", "../ata.md", status=1)


def test_a_session_prints_the_context_and_health_unless_silenced(site):
    site.record("lesson", "citar a fonte")
    started = site.cli("session", "start", "--agent", "atlas").stdout
    assert "citar a fonte" in started
    assert "anotado run" in started
    site.cli("session", "log", "li o contrato", "--agent", "atlas")
    assert "li o contrato" in site.cli("context").stdout
    assert "anotado run" in site.cli("session", "close").stdout
    assert all("anotado run" not in site.cli("session", verb, "--no-health").stdout for verb in ("start", "close"))
