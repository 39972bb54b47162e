"""With no model, a request is done whole, or the person gets a way to finish it."""

import datetime as dt

import pytest

from bot.sandbox.cast import AGENT, BOT, MEMBER
from tests.support import DECISIONS, RISKS, shown, until, visible

ROWS = """| ID | Risco | Dono | Impacto | Prazo | Status |
|---|---|---|---|---|---|
| R-001 | Chuva na montagem | Olívia | baixo | {friday} | aberto |
| R-002 | Alvará atrasado | Carla | crítico | 02/02/2020 | aberto |
| R-003 | Greve de ônibus | | alto | | aberto |
| R-004 | Concreto fora do traço | Carla | alto | 05/01/2020 | mitigado |
"""


@pytest.fixture
def friday(site):
    today = site.workspace.clock.today()
    return today + dt.timedelta(days=11 - today.weekday())


@pytest.fixture(autouse=True)
def _registers(site, friday):
    site.write(RISKS, ROWS.format(friday=f"{friday:%d/%m/%Y}"))
    site.write(
        DECISIONS,
        "| ID | Decisão | Data | Status |\n|---|---|---|---|\n| D-001 | Deploy na quinta | 05/01/2020 | aceita |\n",
    )


def cells(site, label):
    [line] = [line for line in site.read(RISKS).splitlines() if line.startswith(f"| {label} ")]
    return [cell.split("<!--")[0].split(" (")[0].strip() for cell in line.split("|")[2:-1]]


def answer(bot, text, **more):
    seen = len(bot.slack.said())
    bot.tell(text, **more)
    return "\n".join(map(visible, bot.slack.said()[seen:]))


def form(bot, button="open_form"):
    bot.press(button)
    blocks = until(lambda: bot.slack.modals)[-1]["blocks"]
    return {b["label"]["text"]: b["element"].get("initial_value", "") for b in blocks if b["type"] == "input"}


def test_a_change_of_several_columns_is_one_card(bot, site):
    bot.tell("R-001 ta com a carla agora, prazo 25/01/2099")
    bot.press("approve")
    assert cells(site, "R-001")[1:4] == ["Carla", "baixo", "25/01/2099"]


def test_words_left_over_open_the_form_with_what_was_understood(bot, site):
    assert "avisa Rui" in answer(bot, "passa o R-001 pra Bia e avisa o Rui, impacto alto")
    assert not site.workspace.proposals.pending()
    assert form(bot).items() >= {"Texto": "Chuva na montagem", "Dono": "Bia", "Impacto": "alto"}.items()
    bot.fill()
    bot.press("approve")
    assert cells(site, "R-001")[1:3] == ["Bia", "alto"]
    assert not bot.slack.buttons("open_form")


def test_a_closing_with_a_story_is_one_tap_from_its_card(bot, site):
    bot.tell("o alvará saiu, pode fechar o R-002")
    bot.press("close")
    bot.press("approve")
    assert "Alvará atrasado" not in site.texts("risk")


@pytest.mark.parametrize(
    ("words", "column", "value"),
    [("passa o R-001 pra frente", "Dono", "frente"), ("R-001 dono calra", "Dono", "Carla")],
)
def test_a_name_that_the_register_does_not_know_is_checked(bot, site, words, column, value):
    bot.tell(words)
    assert (form(bot)[column], site.workspace.proposals.pending()) == (value, [])


def test_putting_off_never_brings_forward(bot, friday):
    bot.tell("adia o r1 pra terça")
    assert form(bot)["Prazo"] == f"{friday + dt.timedelta(days=4):%d/%m/%Y}"


def test_a_change_that_names_no_entry_asks_which(bot, site):
    bot.tell("muda o prazo pra 28/12/2099")
    bot.press(bot.slack.buttons("pick_entry")[0])
    bot.press("approve")
    assert cells(site, "R-002")[3] == "28/12/2099"


def test_a_refused_value_comes_with_the_form(bot):
    assert "31/02" in answer(bot, "adia o R-001 pra 31/02")
    assert form(bot)["Texto"] == "Chuva na montagem"


@pytest.mark.parametrize(
    "words",
    [
        "abre um risco ai: faltar luz. responsavel é a Olívia, impacto alto, prazo 04/12/2099",
        "risco: faltar luz dono eu impacto alto prazo 04/12/2099",
    ],
)
def test_a_new_entrys_closing_values_go_to_their_columns(bot, site, words):
    bot.tell(words)
    bot.press("approve")
    assert cells(site, "R-005")[:4] == ["faltar luz", "Olívia", "alto", "04/12/2099"]


def test_a_value_that_may_be_left_in_the_text_opens_the_form(bot, site):
    bot.tell("risco: faltar luz até 04/12/2099, a Bia cuida disso")
    assert form(bot)["Prazo"] == "04/12/2099"
    bot.fill(text="faltar luz", column_0="Bia")
    bot.press("approve")
    assert [cells(site, "R-005")[at] for at in (0, 1, 3)] == ["faltar luz", "Bia", "04/12/2099"]


@pytest.mark.parametrize(
    "words",
    [
        "nunca mande preço sem me consultar grava isso",
        "prefiro tabela guarda essa aí pra próxima",
        "lição de janeiro q eu quase esqueci: pedir gelo em dobro",
        "manda os riscos que venceram",
    ],
)
def test_part_of_the_request_is_never_saved_with_the_rule(bot, site, words):
    bot.tell(words)
    assert (site.texts("lesson", "preference", "escalation"), len(bot.slack.buttons("open_form"))) == ([], 1)


@pytest.mark.parametrize(
    "words",
    [
        "prefiro que você anote como gap toda dúvida",
        "check with me before closing a risk",
        "prefiro saber de decisão importante por telefone",
        "prefiro os riscos em tabela",
    ],
)
def test_a_rule_may_speak_of_saving_and_of_kinds(bot, site, words):
    bot.tell(words)
    assert site.texts("preference", "escalation") == [words]


def test_any_kind_has_an_empty_form_in_the_help(bot, site):
    bot.tell("ajuda")
    bot.pick("new_entry", "Risco")
    bot.fill(text="faltar luz", column_1="alto")
    bot.press("approve")
    assert cells(site, "R-005")[2] == "alto"


@pytest.mark.parametrize(
    "words", ["a D-001 nao vale mais, agora deploy na terça", "decisão: deploy na terça, substitui a decisão do deploy"]
)
def test_a_replacement_is_never_half_made(bot, site, words):
    bot.tell(words)
    form(bot)
    bot.fill()
    bot.press("approve")
    assert ["terça" in text for text in site.texts("decision")] == [True]


def test_minutes_under_unknown_headings_get_a_kind_for_each_line(bot, site):
    bot.tell("Decidido:\n- contratar um dev\nPontos de atenção:\n- dolar subir\n- café acabou")
    assert [text for text in form(bot, "open_minutes").values() if text] == [
        "contratar um dev",
        "dolar subir",
        "café acabou",
    ]
    bot.fill(kind_0="decision", kind_1="risk")
    assert [(p.change.kind, p.change.text) for p in site.workspace.proposals.pending()] == [
        ("decision", "contratar um dev"),
        ("risk", "dolar subir"),
    ]


def test_a_command_with_its_reasons_below_is_one_entry(bot, site):
    bot.tell("proponha decisão: usar Postgres\n- já conhecemos\n- é mais barato")
    bot.press("approve")
    assert "usar Postgres\n- já conhecemos\n- é mais barato" in site.texts("decision")


@pytest.mark.parametrize(
    "words",
    [
        "n é lição, é preferencia",
        "errado, isso é uma preferência",
        "corrige: é 200 e nao 2000",
        "troca Betriz por Beatriz",
    ],
)
def test_words_about_the_last_entry_show_it_and_replace_nothing(bot, site, words):
    bot.tell("salva como lição: a Betriz aprova até 2000")
    assert "a Betriz aprova" in answer(bot, words)
    assert (site.texts("lesson", "preference", "correction"), bot.slack.buttons("replace")) == (
        ["a Betriz aprova até 2000"],
        [],
    )
    if "prefer" in words:
        bot.press("change_kind")
        assert site.texts("preference") == ["a Betriz aprova até 2000"]


@pytest.mark.parametrize("words", ["salva essa resposta dele como lição", "anota a dica do Atlas como lição"])
def test_words_that_point_are_never_saved_in_place_of_the_message(bot, site, words):
    bot.slack.say(f"<@{BOT}> {words}", thread=bot.slack.say("O portal cai às sextas", user=AGENT))
    bot.press("pick_message")
    assert until(lambda: site.texts("lesson")) == ["O portal cai às sextas"]


def test_a_colleagues_short_reaction_is_not_taken_for_this(bot, site):
    thread = bot.slack.say("O portal cai às sextas", user=AGENT)
    bot.slack.say("nossa, nem sabia", user=MEMBER, thread=thread)
    bot.slack.say(f"<@{BOT}> salva isso como lição", thread=thread)
    assert (bool(bot.heard("O portal cai às sextas")), site.texts("lesson")) == (True, [])


def test_words_that_open_with_a_colleagues_name_are_for_them(bot, site):
    thread = bot.slack.say("O prazo é de 30 dias", user=AGENT)
    bot.slack.say("segue o link", user=MEMBER, thread=thread)
    bot.slack.say("mateus ta errado o link q vc mandou", thread=thread)
    bot.settle()
    assert (site.texts("correction"), bot.slack.said()) == ([], [])
    bot.slack.say("atlas, ta errado o prazo q vc mandou", thread=thread)
    assert until(lambda: site.texts("correction"))


@pytest.mark.parametrize("words", ["30 dias nao, 7", "nada a ver isso ai, reembolso só parcial"])
def test_a_short_denial_of_an_agents_answer_is_asked_about(bot, site, words):
    thread = bot.slack.say("Reembolso integral em 30 dias", user=AGENT)
    for each in ("hmm", words):
        bot.slack.say(each, thread=thread)
    bot.press("as_correction")
    assert site.texts("correction") == [words]


def test_a_ban_said_to_an_agent_is_asked_about(bot, site):
    bot.slack.say("proibido apagar arquivo do drive", thread=bot.slack.say("Limpei a pasta", user=AGENT))
    bot.press("as_preference")
    assert site.texts("preference") == ["proibido apagar arquivo do drive"]


def test_the_agents_answer_is_offered_however_much_was_typed_since(bot):
    thread = bot.slack.say("O portal cai às sextas", user=AGENT)
    for words in ("hmm", "sério", "vixe", f"<@{BOT}> salva essa resposta dele como lição"):
        bot.slack.say(words, thread=thread)
    assert bot.heard("O portal cai às sextas")


@pytest.mark.parametrize(
    ("words", "listed", "said"),
    [
        ("meus riscos", ["R-001"], "Dono: você"),
        ("riscos da carla", ["R-002"], "Dono: Carla"),
        ("sem dono", ["R-003"], "Dono: ninguém"),
        ("riscos não atrasados", ["R-003", "R-001"], "Prazo: sem atraso"),
        ("o que decidimos semana passada?", [], "Período: semana passada"),
        ("riscos que não são da Carla", ["R-002", "R-003", "R-001"], "Não entendi"),
    ],
)
def test_a_list_says_how_it_was_narrowed(bot, words, listed, said):
    text = answer(bot, words)
    assert ([line[1:6] for line in text.splitlines() if line[:3] in ("*R-", "*D-")], said in text) == (listed, True)


def test_a_lists_menus_narrow_it_one_after_another(bot):
    bot.tell("riscos abertos")
    bot.pick("narrow_owner", "Carla")
    bot.pick("narrow_status", "encerrados")
    assert [label for label in ("R-001", "R-002", "R-004") if label in visible(bot.slack.said()[-1])] == ["R-004"]


def test_nothing_recorded_is_said_only_when_nothing_is_near(bot, site):
    assert "Deploy na quinta" in answer(bot, "qual equipe escolhemos pra acompanhar o deploy?")
    assert "Nada registrado" in answer(bot, "qual é a capital da Austrália?")
    assert "Deploy na quinta" in site.cli("ask", "qual equipe escolhemos pra acompanhar o deploy?").stdout


def test_a_rule_with_another_ending_is_shown_beside_it(bot, site):
    for words in ("prefiro call pelo zoom", "prefiro call pelo meet"):
        bot.tell(f"salva como preferência: {words}")
    bot.press("replace")
    assert site.texts("preference") == ["prefiro call pelo meet"]


@pytest.mark.parametrize("since", ["bom dia", "salva como lição: o portal cai às sextas"])
def test_words_about_a_grant_never_count_for_it(bot, site, since):
    bot.tell("salva como escalonamento: pode arquivar documento sem me consultar")
    bot.tell(since)
    bot.tell("atlas n ta mais autorizado a arquivar documento")
    assert not bot.slack.buttons("same")
    bot.press("withdraw")
    assert not site.texts("escalation")


def test_small_talk_gets_no_controls_and_a_doubt_gets_three(bot):
    for words in ("bom dia gente", "kkkk verdade"):
        bot.tell(words)
    assert "action_id" not in bot.everything()
    bot.tell("anota aí: sexta é dia de suporte")
    assert shown(bot.slack.said()[-1]).count("action_id") == 3


def test_no_menu_or_form_shows_a_secret_typed_into_a_register(bot, site):
    key = "sk-" + "aB3dE5fG7hJ9kL1mN3pQ5rS7"
    site.write(RISKS, f"| ID | Risco | Dono | Prazo |\n|---|---|---|---|\n| R-001 | Vazar {key} | {key} | |\n")
    bot.tell("riscos abertos")
    bot.tell("adia o R-001 pra 31/02")
    assert list(form(bot)) == ["Texto", "Prazo", "Status"]
    assert key not in bot.everything() + str(bot.slack.modals)


def test_words_too_long_for_a_form_can_be_kept_whole(bot, site):
    bot.tell("risco: " + "faltar luz e " * 250 + "água, a Carla cuida disso")
    bot.press("as_risk")
    assert len(site.workspace.proposals.pending()[0].change.text) > 3000


def test_a_line_too_long_for_a_form_is_refused_by_its_length(bot):
    bot.tell("Pontos de atenção:\n- dolar subir\n- " + "café acabou e " * 250)
    bot.press("open_minutes")
    assert bot.heard("um campo de formulário aceita 3000")


def test_no_button_does_part_of_a_change(bot, site):
    bot.tell("fecha o R-001 e avisa o Rui, impacto alto")
    assert not bot.slack.buttons("close")
    form(bot)
    bot.fill()
    bot.press("approve")
    assert ("Chuva na montagem" in site.texts("risk"), cells(site, "R-001")[2]) == (False, "alto")


def test_minutes_with_no_line_chosen_stay_open(bot, site):
    bot.tell("Pontos de atenção:\n- dolar subir\n- café acabou")
    form(bot, "open_minutes")
    bot.fill(kind_0="none", kind_1="none")
    bot.fill(kind_0="risk", kind_1="none")
    assert [each.change.text for each in site.workspace.proposals.pending()] == ["dolar subir"]
