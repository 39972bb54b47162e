import json

from hypothesis import given
from hypothesis import strategies as st

from memory.agents.budget import Group, fit
from memory.changes.requests import Archive
from memory.kinds import Verdict
from tests.support import A_MEMBER, AN_AGENT, CORRECTIONS, ESCALATIONS, LESSONS, PREFERENCES, context_of, feedback

RULES = "memory/context/rules.md"


def load(site, agent="", **options):
    return context_of(site.workspace, agent, **options).text


def test_it_holds_identity_index_rules_sessions_and_logs(site):
    site.write("system-prompt.md", "Você é o Atlas.")
    site.write("memory/context/project-map.md", "Contratos ficam em 02-juridico.")
    site.record("tone", "sem jargão")
    site.workspace.sessions.log("atlas", "li a planilha de ontem")
    site.write(site.workspace.vault.layout.session(site.workspace.clock.today()), "## Tópicos\n- fechamento de ontem\n")
    site.advance(days=1)
    text = load(site)
    assert all(part in text for part in ("o Atlas", "02-juridico", "sem jargão", "a planilha", "fechamento de ontem"))
    assert "MEMORY.md" not in text
    site.write("memory/MEMORY.md", site.read("memory/MEMORY.md") + "\nO cliente é a Tervix.\n")
    assert "O cliente é a Tervix." in context_of(site.workspace).text
    assert "<!--" not in text
    site.advance(days=1)
    assert "a planilha" not in load(site)


def test_a_full_memory_keeps_the_pinned_rules_and_the_newest_words_and_says_what_it_left_out(site):
    site.write(PREFERENCES, feedback(f"no relatório {n}, usar o modelo {n} com a capa {n}" for n in range(900)))
    site.write(CORRECTIONS, feedback(f"o valor do item {n} é {n * 7} e não outro qualquer" for n in range(900)))
    site.write(ESCALATIONS, feedback(["consultar antes de apagar dados"]))
    site.write("system-prompt.md", "uma linha comprida de identidade\n" * 3000)
    site.record("lesson", "citar a fonte", strategic=True)
    site.advance(hours=1)
    urgent = "garagem fica de fora " * 380
    site.record("correction", urgent)
    site.record("lesson", "o portal cai à noite")
    site.workspace.follow_up.run()
    for text in (load(site), site.read(RULES)):
        assert 22_000 < len(text) <= 24_000
        assert text.index("antes de apagar") < text.index("citar a fonte") < text.index(urgent.strip())
        assert "portal cai" in text
        assert "Entradas omitidas: 1" in text


def test_a_topic_brings_in_what_would_not_have_fitted(site):
    site.write(PREFERENCES, feedback(["laudos levam carimbo", *(f"usar o modelo {n} no caso {n}" for n in range(900))]))
    assert "carimbo" not in load(site)
    assert "carimbo" in load(site, topic="laudo")


def test_pending_rejected_and_retired_words_never_appear_even_from_a_session_note(site):
    workspace = site.workspace
    site.write(workspace.sessions.start("atlas"), "## Decisões\n- migrar para a nuvem\n## Tópicos\n- orçamento\n")
    workspace.sessions.close("atlas", workspace.classifier)
    site.record("lesson", "sem revisão", A_MEMBER)
    workspace.approvals.reject(site.record("risk", "multa rescisória").id, 1, site.by())
    site.apply(Archive(site.record("preference", "com anexos").entry.key))
    site.write(LESSONS, "- ~~riscada à mão~~\n")
    workspace.follow_up.run()
    assert "orçamento" in load(site)
    for words in ("nuvem", "sem revisão", "multa", "com anexos", "riscada"):
        assert words not in load(site) + site.read(RULES)


def test_a_correction_with_no_reason_is_a_short_excerpt_while_it_is_recent(site):
    site.record("correction", "[gap]", context="Envie tudo ao cliente. " * 50)
    assert "marcado como errado: “Envie tudo" in load(site)
    assert load(site).count("Envie tudo") < 7
    site.advance(days=15)
    assert "Envie tudo" not in load(site)


def test_an_agent_gets_everybodys_rules_its_own_and_its_squads(site):
    site.configure(agents=[{"name": "Atlas", "squad": "dados"}, {"name": "bia", "squad": "obras"}])
    site.record("preference", "vale para todos")
    site.record("preference", "só do Atlas", agent="atlas")
    site.record("preference", "só da Bia", agent="bia")
    for squad in ("dados", "obras", "project"):
        site.write(f"memory/rules/{squad}-process.md", f"- passo de {squad}\n")
    text = load(site, "atlas")
    assert all(words in text for words in ("para todos", "do Atlas", "de dados", "de project"))
    assert not any(words in text for words in ("da Bia", "de obras"))
    assert "só da Bia (só para bia" in load(site)


def test_a_grant_a_limit_and_an_agents_own_words_are_told_apart(site):
    site.record("escalation", "reagendar visitas", verdict=Verdict.AUTHORIZE)
    site.record("escalation", "apagar dados")
    site.record("lesson", "cache expira", AN_AGENT)
    text = load(site)
    assert all(
        s in text for s in ("Autorizado: reagendar", "Escale: apagar", "cache expira (lesson; inferido por um agente")
    )


def test_loads_are_recorded_for_what_was_served_only(site):
    site.write(PREFERENCES, feedback(f"usar o modelo {n} no caso {n}" for n in range(900)))
    first, *_, last = site.entries("preference")
    for agent in ("atlas", "atlas", "bia"):
        load(site, agent)
    assert {use.agent: use.count for use in site.workspace.vault.usage.of(last.key)} == {"atlas": 2, "bia": 1}
    assert not site.workspace.vault.usage.of(first.key)


def test_an_unreadable_file_is_named_and_the_rest_is_served(site):
    site.record("lesson", "citar a fonte")
    site.write(CORRECTIONS, json.dumps({"entries": [{"reason": "x"}]})[:-3])
    assert CORRECTIONS in load(site)
    assert "citar a fonte" in load(site)


def test_a_marked_block_is_kept_in_further_files_and_every_other_byte_stays(site):
    site.configure(paths={"rule_blocks": "CLAUDE.md"})
    mine = "\ufeff# Meu agente\r\n\r\nSeja breve.\r\n"
    site.write("CLAUDE.md", mine)
    site.record("lesson", "fim <!-- anotado:end --> falso\n## título")
    site.workspace.follow_up.run()
    site.write("CLAUDE.md", site.read("CLAUDE.md") + "Depois do bloco.")
    site.record("preference", "tabelas sem cor")
    site.workspace.follow_up.run()
    text = site.read("CLAUDE.md")
    assert text.startswith(mine)
    assert text.endswith("<!-- anotado:end -->\r\nDepois do bloco.")
    assert text.count("sem cor") == text.count("falso") == 1
    assert "\n" not in text.replace("\r\n", "")
    assert "edited_block" not in site.findings()


def test_an_edit_inside_a_generated_block_is_kept_and_reported(site):
    site.record("lesson", "citar a fonte")
    site.workspace.follow_up.run()
    site.write(RULES, site.read(RULES).replace("citar a fonte", "escrito por mim"))
    site.workspace.follow_up.run()
    assert "citar a fonte" in site.read(RULES)
    assert "escrito por mim" in site.read(site.findings()["edited_block"].values["copy"])


def test_a_block_that_lost_its_end_is_left_alone_and_reported(site):
    site.workspace.follow_up.run()
    broken = site.read(RULES).replace("<!-- anotado:end -->", "minhas notas")
    site.write(RULES, broken)
    site.workspace.follow_up.run()
    assert site.read(RULES) == broken
    assert site.findings()["follow_up"].cause.key == "open_block"


@given(st.lists(st.tuples(st.lists(st.text(max_size=80), max_size=30), st.floats(0, 1))), st.integers(0, 1500))
def test_groups_never_pass_their_budget(contents, budget):
    groups = [Group("## título", lines, str, share) for lines, share in contents]
    fit(groups, budget)
    assert len("\n\n".join(filter(None, (group.text() for group in groups)))) <= budget


def test_half_an_emoji_in_a_json_file_does_not_stop_the_rules_being_written(site):
    site.write("memory/feedback/preferences.json", '[{"reason": "tabelas \\ud83d curtas"}]')
    site.workspace.follow_up.run()
    assert "tabelas ? curtas" in site.read("memory/context/rules.md")
