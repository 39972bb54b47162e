"""Days, end dates, requests for a change, a manager's questions and minutes, as people word them."""

import datetime as dt

import pytest

from memory.grammar.classifier import Classifier, Intent
from memory.grammar.end_dates import end_of
from memory.grammar.entry_references import split_replacement
from memory.grammar.inquiries import read_question
from memory.kinds import Kind
from memory.language.calendar import read_day

WEDNESDAY = dt.date(2027, 1, 6)
read = Classifier().read


@pytest.mark.parametrize(
    ("day", "sayings"),
    [
        ("2027-01-06", ["hoje", "quarta", "06/01", "dia 6"]),
        ("2027-01-08", ["sexta", "sexta-feira", "on Friday", "vendredi", "depois de amanhã"]),
        ("2027-01-10", ["fim da semana", "end of the week"]),
        ("2027-01-13", ["próxima quarta", "quarta que vem", "daqui a uma semana", "in 7 days"]),
        (
            "2027-01-15",
            ["15/01", "15 de janeiro", "Jan 15th", "le 15 janvier", "01/15", "15.01.27", "sexta da semana que vem"],
        ),
        ("2027-01-31", ["fim do mês", "fin janvier"]),
        ("2027-02-05", ["dia 5"]),
        ("2028-01-05", ["05/01"]),
        ("2028-02-29", ["29/02"]),
        ("None", ["31/02", "32/01", "logo", "", "2027-13-01", "15/12 ou depois"]),
    ],
)
def test_a_day(day, sayings):
    assert {saying: str(read_day(saying, WEDNESDAY)) for saying in sayings} == dict.fromkeys(sayings, day)


@pytest.mark.parametrize(
    ("kind", "text", "until"),
    [
        ("preference", "esta semana, mande todo dia o resumo", "2027-01-10"),
        ("preference", "sempre me copie nos e-mails, só até 15/01", "2027-01-15"),
        ("preference", "prefiro respostas curtas (até o fim do mês)", "2027-01-31"),
        ("preference", "prefiro respostas curtas só até sexta", "2027-01-08"),
        ("preference", "nas próximas duas semanas evite reuniões de manhã", "2027-01-20"),
        ("preference", "durante janeiro copie a Renata", "2027-01-31"),
        ("preference", "copy me on everything until Friday", "2027-01-08"),
        ("preference", "jusqu'au 15 janvier, réponds en anglais", "2027-01-15"),
        ("lesson", "até sexta o portal fica fora, use o e-mail", "2027-01-08"),
        ("preference", "pelo resto do mês me avisa de todo gasto", "2027-01-31"),
        ("escalation", "me consulta antes de publicar, até 15/01", "2027-01-15"),
        ("escalation", "me consulta antes de publicar. Vale até sexta", "2027-01-08"),
        ("escalation", "nunca aprove notas emitidas até 30/11/2026 sem me consultar", None),
        ("escalation", "não aprova compra feita até 15/01 sem falar comigo", None),
        ("escalation", "me consulta antes de reembolsar compras até 15/01", None),
        ("escalation", "ask me before signing a lease valid until 15/01", None),
        ("preference", "use a tabela antiga para contratos assinados até 30/06", None),
        ("preference", "use a tabela antiga para pedidos até 30/06", None),
        ("preference", "prefiro reuniões de segunda até quinta", None),
        ("preference", "às sextas prefiro o resumo até o fim do dia", None),
        ("preference", "prefiro que a pauta comece pelo que vence nesta semana", None),
        ("preference", "entregue até sexta toda semana", None),
        ("preference", "até sexta toda semana, mande o status", None),
        ("preference", "prefiro receber o relatório até sexta", None),
        ("preference", "mande o relatório, até sexta", None),
        ("preference", "feche a folha até o dia 5 de cada mês", None),
        ("preference", "até o dia 5 feche a folha", None),
        ("preference", "lembra do aluguel, vence dia 10", None),
        ("preference", "declare até 30/04 todo ano", None),
        ("preference", "send the report by Friday", None),
        ("preference", "use a média desta semana como base", None),
        ("preference", "como falei esta semana, prefiro tabelas", None),
        ("preference", "guarde os logs por 30 dias", None),
        ("preference", "use até 3/4 da página, até dez itens", None),
        ("lesson", "o portal caiu esta semana: conferir antes", None),
        ("lesson", "o aluguel vence dia 10", None),
        ("lesson", "o contrato é anual, até 15/01 dá pra cancelar", None),
        ("lesson", "the lease runs until 15/01", None),
        ("lesson", "até 15/01 foi outro fornecedor", None),
        ("correction", "não era isso, o contrato vai até 15/01", None),
        ("handoff", "até sexta, mandar a ata", None),
    ],
)
def test_a_rule_ends_only_by_words_that_plainly_end_it(kind, text, until):
    end = end_of(text, Kind(kind), WEDNESDAY, grant=False)
    assert (end and str(end)) == until


@pytest.mark.parametrize(
    ("asked", "sayings"),
    [
        (
            {"step": "close"},
            ["fecha o risco R-002", "pode encerrar o `R-002`?", "please close R-002", "ferme le R-002"],
        ),
        ({"step": "close", "step_word": "entregue"}, ["R-002 entregue", "marca o R-002 como entregue, valeu"]),
        ({"step": "reopen"}, ["reabre o R-002", "rouvre R-002"]),
        (
            {"fields": (("Due", "15/12"),)},
            ["adia o R-002 para 15/12", "push R-002 to 15/12 pls", "R-002 ficou pra 15/12"],
        ),
        ({"fields": (("prazo", "15/12"),)}, ["muda o prazo do R-002 para 15/12", "R-002 prazo: 15/12"]),
        (
            {"fields": (("Owner", "Bia"),)},
            ["passa o R-002 pra Bia", "a Bia assume o R-002, ok?", "assign R-002 to Bia", "Bia owns R-002 from now on"],
        ),
        (
            {"fields": (("dono", "Bia"), ("impacto", "alto"))},
            ["muda o dono do R-002 para a Bia e o impacto pra alto", "atualiza o risco R-002: dono: Bia, impacto alto"],
        ),
        (
            {"fields": (("prazo", "25/01"), ("Owner", "Bia"))},
            ["passa o R-002 pra Bia, prazo 25/01", "R-002 ta com a Bia agora, prazo 25/01"],
        ),
        ({"fields": (("prazo", "30/01"),), "step": "reopen"}, ["reabre o R-002 com prazo 30/01"]),
        ({"fields": (("impacto", "medio"),)}, ["baixa o impacto do R-002 pra medio"]),
        ({"fields": (("Status", "em andamento"),)}, ["bota o R-002 em andamento", "R-002 está em andamento"]),
        ({"fields": (("Due", "2 semanas"),)}, ["adia o R-002 em 2 semanas", "prorroga o R-002 por mais 2 semanas"]),
        ({"text": "Sem luz, nem água"}, ['muda o texto do R-002 para "Sem luz, nem água"']),
        ({"replaces": "R-001"}, ["R-002 substitui o R-001", "R-001 was superseded by R-002"]),
    ],
)
def test_a_change_by_id(asked, sayings):
    changes = {saying: read(saying).change for saying in sayings}
    got = {s: c and (c.meant.id, c.amendment.model_dump(exclude_defaults=True), c.unread) for s, c in changes.items()}
    assert got == dict.fromkeys(sayings, ("R-002", asked, ""))


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("o alvará saiu, pode fechar o R-002", "alvará saiu"),
        ("passa o R-002 pra Bia e avisa o Rui", "avisa Rui"),
        ("fecha o R-002 se o laudo chegar", "se laudo chegar"),
        ("tira o prazo do R-002", "prazo"),
        ("adia o R-002 pra quando der", "quando der"),
        ("fecha o R-002 até sexta", "fecha o R-002 até sexta"),
        ("muda o texto do R-002 para Sem luz e passa pra Bia", "e passa pra Bia"),
        ("a D-001 nao vale mais, agora aceita cartao", "agora aceita cartao"),
        ("esquece a regra do dólar, tava errada", "tava errada"),
    ],
)
def test_words_that_a_change_leaves_over_are_named(text, unread):
    assert read(text).change.unread == unread


@pytest.mark.parametrize(
    "text",
    [
        "o R-002 está fechado?",
        "não fecha o R-002 ainda",
        "R-002 não foi resolvido",
        "se o alvará sair a gente fecha o R-002",
        "lição: se chover, fecha o R-002",
        "esquece, deixa pra lá",
        "não esquece a regra do dólar",
        "fecha a janela",
        "R-002 tá com qual impacto",
        "bom dia a todos",
    ],
)
def test_what_asks_for_no_change(text):
    assert read(text).intent not in (Intent.CHANGE, Intent.SEVERAL)


def test_a_change_counts_only_when_it_is_said_to_the_bot_or_an_agent():
    assert read("fecha o R-002", addressed=False).intent is Intent.NONE


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("fecha o R-001 e o R-002", ["R-001 close", "R-002 close"]),
        ("fecha os riscos 1 e 2", ["1 close", "2 close"]),
        ("esquece a regra do dólar. Prefiro valores em euro", [" cancel", "preference Prefiro valores em euro"]),
        ("esquece a regra do dólar, tava errada", []),
        ("fecha o R-001, reabre o R-003", ["R-001 close", "R-003 reopen"]),
        ("esquece a regra do dólar, a partir de agora use euro", [" cancel", "preference a partir de agora use euro"]),
        (
            "decisão: a loja abre\n- risco: faltar gente\nR-001 resolvido",
            ["decision a loja abre", "risk faltar gente", "R-001 close"],
        ),
        ("risco: sem luz\nDono: Bia\nrisco: sem água", ["risk sem luz\nDono: Bia", "risk sem água"]),
        (
            "Ata de 05/01\nPresentes:\n- Ana\n\n*Decisões*\n1. Abrir cedo\n2. Trocar o uniforme\n\n## Riscos\n• Chuva\n"
            "   • Dono: Bia\n\nPróximos passos:\n- [ ] Ligar ao Rui\n\nObservações:\n- Foi rápida",
            ["decision Abrir cedo", "decision Trocar o uniforme", "risk Chuva\nDono: Bia", "handoff Ligar ao Rui"],
        ),
        ("Decisions made:\nOpen early\nNew uniform\n\nThanks all", ["decision Open early", "decision New uniform"]),
        ("salva como lição:\n- primeiro conferir\n- depois enviar", []),
        ("Lição:\n- primeiro conferir\n- depois enviar", []),
    ],
)
def test_several_in_one_message(text, parts):
    told = [
        f"{part.change.meant.id} {part.change.amendment.step}" if part.change else f"{part.kind} {part.content}"
        for part in read(text).parts
    ]
    assert told == parts


@pytest.mark.parametrize("text", ["riscos abertos", "open risks pls", "manda aí os gaps em aberto"])
def test_a_list_is_asked_for_by_its_name(text):
    assert read(text).intent is Intent.QUESTION


@pytest.mark.parametrize(
    ("text", "words", "replaced"),
    [
        ("usar cartão, substituindo a D-009, a taxa é menor", "usar cartão, a taxa é menor", "D-009"),
        ("usar cartão (substitui a D-009) desde já", "usar cartão desde já", "D-009"),
        ("contratar seguro, não substitui a D-002", "contratar seguro, não substitui a D-002", ""),
    ],
)
def test_a_replacement_among_other_words(text, words, replaced):
    assert split_replacement(text) == (words, replaced)


def test_a_grant_among_pasted_lines_is_asked_about():
    parts = read("decisão: abrir cedo\nautorização: pode gastar sozinho").parts
    assert [part.sure for part in parts] == [True, False]


@pytest.mark.parametrize(
    ("filters", "sayings"),
    [
        (
            {"kinds": ["risk"]},
            [
                "quais riscos estão abertos?",
                "me mostra os riscos",
                "quels sont les risques ouverts ?",
                "quais riscos ainda não foram mitigados?",
                "which risks aren't closed yet?",
            ],
        ),
        (
            {"kinds": ["risk"], "status": "closed"},
            ["quais riscos já foram fechados?", "quais riscos não estão abertos?"],
        ),
        ({"kinds": ["risk"], "owners": ["@me"]}, ["meus riscos", "my risks", "mes risques"]),
        ({"kinds": ["risk"], "owners": ["@nobody"]}, ["riscos sem dono", "which risks have no owner?"]),
        ({"kinds": ["risk"], "due": "undated"}, ["riscos sem prazo"]),
        ({"kinds": ["risk"], "due": "not_late"}, ["riscos não atrasados"]),
        ({"kinds": ["risk"], "levels": ["alto", "crítico"]}, ["liste os riscos de impacto alto ou crítico"]),
        ({"kinds": ["decision"]}, ["o que decidimos?", "what did we decide?", "qu'a-t-on décidé ?"]),
        ({"kinds": ["decision"], "period": "last_week"}, ["o que decidimos semana passada?", "decisions last week"]),
        (
            {"kinds": ["escalation"], "only": "grants"},
            ["o que o agente pode fazer sozinho?", "what can you do without asking?"],
        ),
        (
            {"kinds": ["escalation"], "only": "limits"},
            ["quando você precisa me consultar?", "o que o agente não pode fazer sozinho?"],
        ),
        ({"only": "pending"}, ["o que está pendente?", "what's pending", "qu'est-ce qui est en attente ?"]),
        ({"due": "late"}, ["o que tá atrasado", "anything overdue?", "qu'est-ce qui est en retard ?"]),
        ({"due": "next_week"}, ["o que vence semana que vem?"]),
    ],
)
def test_a_managers_question(filters, sayings):
    def asked(saying):
        return read_question(saying).model_dump(mode="json", exclude_defaults=True, exclude={"by", "question"})

    assert {s: (read(s).intent, asked(s)) for s in sayings} == dict.fromkeys(sayings, (Intent.QUESTION, filters))
