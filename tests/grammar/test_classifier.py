import pytest
from hypothesis import given
from hypothesis import strategies as st

from memory.grammar.classifier import Classifier, Intent
from memory.kinds import NAMEABLE, Kind, Verdict

NAMES = {
    Kind.LESSON: ("lição", "lesson", "leçon", "memory/context/lessons.md"),
    Kind.CORRECTION: ("correção", "correction", "correction", "corrections.json"),
    Kind.PREFERENCE: ("preferência", "preference", "préférence", "`memory/feedback/preferences.json`"),
    Kind.ESCALATION: ("escalonamento", "escalation", "escalade", "escalations.json"),
    Kind.HANDOFF: ("pendência", "handoff", "passation", "memory/sessions/2031-01-02.md"),
    Kind.TONE: ("tom de voz", "tone", "ton", "tone-voice.md"),
    Kind.CALIBRATION: ("calibração", "calibration", "calibrage", "people-calibration.md"),
    Kind.AGENT_DECISION: ("decisão operacional", "agent-decision", "décision de l'agent", "atlas-decisions.md"),
    Kind.DECISION: ("decisão", "decision", "décision", "00-projeto/decisoes.md"),
    Kind.RISK: ("risco", "risk", "risque", "riscos.md"),
    Kind.GAP: ("lacuna", "gap", "lacune", "gaps.md"),
    Kind.DEPENDENCY: ("dependência", "dependency", "dépendance", "dependencias.md"),
}
WORDS = "O forno 2 só aquece às 6h"


@pytest.fixture(scope="module")
def classifier():
    return Classifier(agents=["Atlas", "Data Bot"])


@pytest.mark.parametrize("kind", NAMEABLE)
@pytest.mark.parametrize(
    "shape",
    [
        "salva como {0}: {words}",
        "{words}, registra isso como {0} pfv",
        "{0}: {words}",
        "Please save this as a {1} - {words}",
        "*{1}:* {words}",
        "enregistre comme {2} : {words}",
        "adiciona em {3}: {words}",
    ],
)
def test_every_kind_can_be_named_outright(classifier, kind, shape):
    reading = classifier.read(shape.format(*NAMES[kind], words=WORDS), addressed=False)
    assert (reading.kind, reading.content, reading.explicit, reading.sure) == (kind, WORDS, True, True)


@pytest.mark.parametrize(
    ("text", "kind", "content"),
    [
        ("Oi, vc pode salvar como lição, por favor: Pão *sem* sal\nnão cresce", "lesson", "Pão *sem* sal\nnão cresce"),
        ("@Atlas anota aí: risco: o forno pode parar", "risk", "o forno pode parar"),
        ("resgistra como risco: faltar farinha", "risk", "faltar farinha"),
        ("adiciona nas dependências que o forno precisa de gás", "dependency", "o forno precisa de gás"),
        ("slava como lisão: pesar a farinha", "lesson", "pesar a farinha"),
        ("*lição: pesar a farinha*", "lesson", "pesar a farinha"),
        ("lição: *sempre* pesar a farinha", "lesson", "*sempre* pesar a farinha"),
        ("*Risco* o forno pode parar", "risk", "o forno pode parar"),
        ("novo risco :fire: o forno pode parar", "risk", "o forno pode parar"),
        ("lição:\n• pesar\n• peneirar", "lesson", "• pesar\n• peneirar"),
        ("lição: -5 graus estraga o fermento", "lesson", "-5 graus estraga o fermento"),
        ("lição: (quase) todo atraso vem do forno", "lesson", "(quase) todo atraso vem do forno"),
        ("lição: importante, pesar a farinha", "lesson", "importante, pesar a farinha"),
        ("lição: se o escopo mudar, registra como risco", "lesson", "se o escopo mudar, registra como risco"),
        ("lição: não salva senha no Drive", "lesson", "não salva senha no Drive"),
        ("salva como lição: não era isso, prefiro tabela", "lesson", "não era isso, prefiro tabela"),
        ("salva como risco dependência de um só moinho", "risk", "dependência de um só moinho"),
        ("salva como lição o forno demora", "lesson", "o forno demora"),
        ("não salva como lição, salva como risco: o forno", "risk", "o forno"),
        ("não esquece de registrar como risco que o forno para", "risk", "o forno para"),
        ("Add the late flour delivery to the risk register", "risk", "the late flour delivery"),
        ('salva "pesar a farinha" como lição', "lesson", '"pesar a farinha"'),
        ("o forno demora salva como lição", "lesson", "o forno demora"),
        ("fechamos às segundas. isso é uma decisão, registra", "decision", "fechamos às segundas."),
        ("Registra em corrections.json — motivo: tom muito formal", "correction", "tom muito formal"),
        ("decisão tomada, favor registrar: fechamos às 6", "decision", "fechamos às 6"),
        ("isso é uma correção, tá? são 12 pães", "correction", "são 12 pães"),
        ("risco de granizo, anota aí: o telhado é velho", "risk", "risco de granizo, o telhado é velho"),
        ("deixa no handoff de hoje que o forno parou", "handoff", "o forno parou"),
        ("lição: anota, depois confere", "lesson", "anota, depois confere"),
        ("preferência: tom: informal", "preference", "tom: informal"),
    ],
)
def test_the_command_goes_and_the_words_stay(classifier, text, kind, content):
    reading = classifier.read(text)
    assert (reading.kind, reading.content, reading.sure, reading.refers_above) == (kind, content, True, False)


@pytest.mark.parametrize("text", ["salva isso como lição", "log that as a lesson :pray:", "c'est une leçon !"])
def test_a_command_with_no_content_means_the_message_above(classifier, text):
    reading = classifier.read(text)
    assert (reading.kind, reading.content, reading.refers_above) == (Kind.LESSON, "", True)


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("não era isso, eu pedi por turma", "correction"),
        ("não era isso, prefiro por turma", "correction"),
        ("prefiro tabela, pode ser?", "preference"),
        ("como eu disse: prefiro tabela", "preference"),
        ("a partir de agora me consulta antes de publicar", "escalation"),
        ("não pode publicar nada sem me avisar", "escalation"),
        ("we agreed to close on Mondays", "decision"),
        ("on a appris que le four chauffe mal", "lesson"),
    ],
)
def test_an_implicit_signal_keeps_its_sentence_and_counts_only_when_addressed(classifier, text, kind):
    reading = classifier.read(f"Atlas, {text}")
    assert (reading.kind, reading.content, reading.explicit, reading.sure) == (kind, text, False, True)
    assert reading.agent == "Atlas"
    assert classifier.read(text, addressed=False).intent is Intent.NONE


@pytest.mark.parametrize(
    ("text", "verdict", "sure"),
    [
        ("me consulta antes de publicar", Verdict.REQUIRE_ESCALATION, True),
        ("vc não pode decidir isso sozinho", Verdict.REQUIRE_ESCALATION, True),
        ("pode decidir sozinho até R$ 300", Verdict.AUTHORIZE, False),
        ("não precisa me consultar antes de publicar", Verdict.AUTHORIZE, False),
        ("anota aí: pode decidir sozinho até R$ 300", Verdict.AUTHORIZE, False),
        ("anota aí: vc tem autonomia pra remarcar aulas", Verdict.AUTHORIZE, False),
        ("you can refund on your own, but over $50 ask me first", Verdict.AUTHORIZE, False),
        ("salva como escalonamento: pode decidir sozinho até R$ 300", Verdict.AUTHORIZE, True),
        ("registra autorização: remarcar aulas", Verdict.AUTHORIZE, True),
        ("autorização: só com meu ok", Verdict.REQUIRE_ESCALATION, True),
    ],
)
def test_autonomy_is_granted_at_once_only_when_explicit(classifier, text, verdict, sure):
    reading = classifier.read(text)
    assert (reading.kind, reading.verdict, reading.sure) == (Kind.ESCALATION, verdict, sure)
    assert sure or reading.candidates[0] is Kind.ESCALATION


@pytest.mark.parametrize(
    ("text", "content"),
    [
        ("lembra disso", ""),
        ("anota aí: o forno é a gás", "o forno é a gás"),
        ("remember that we close at 6", "we close at 6"),
    ],
)
def test_a_vague_request_asks_which_kind(classifier, text, content):
    reading = classifier.read(text)
    assert (reading.intent, reading.content, reading.refers_above) == (Intent.VAGUE, content, not content)
    assert Kind.LESSON in reading.candidates
    assert classifier.read(text, addressed=False).intent is Intent.NONE


@pytest.mark.parametrize(
    "text",
    ["o que decidimos sobre o forno?", "oi, quais riscos temos", "isso é uma decisão?", "how do I like my reports?"],
)
def test_a_question_to_the_memory_is_not_a_capture(classifier, text):
    assert classifier.read(text).intent is Intent.QUESTION
    assert classifier.read(text, addressed=False).intent is Intent.NONE


@pytest.mark.parametrize(
    "text",
    [
        "",
        "não salva isso",
        "ne note pas ça comme risque",
        "no projeto o prazo é sexta",
        "correção monetária: 4,5%",
        "Lessor: Acme Ltd",
        "```\nlição: pesar a farinha\n```",
        "> salva como lição: pesar a farinha",
        "ela disse que prefiro café",
        "add a gap between the columns",
        "add a dependency to package.json",
        "coloca o risco no slide 3",
        "o risco na parede da sala fica pra sempre pelo jeito",
        "o risco no capô é fundo mas dá pra polir na oficina",
        "the gap under the door goes to show how old the house is",
        "salva isso em pdf",
        "o sistema registra como risco",
        "can you fix the typo in the risk table?",
        "se decidimos hoje, dá tempo",
        # Supposed, told or taken back
        "sorry, I opened the wrong file, your total was right",
        "foi mal, abri a aba errada, seu total estava certo",
        "I thought you forgot the flour, but it's here",
        "if you made a mistake, no problem",
        "imagina se você tivesse que me consultar antes",
        "supposons que tout passe par moi",
        "she never leaves without asking me first",
        "thanks for checking with me first",
        "deixa quieto, não coloca no handoff",
        "I wouldn't log this as a lesson",
        "arrête de tout noter comme leçon",
        "já salvei como lição",
        "next session is at 4",
        "remember when the oven caught fire",
    ],
)
def test_other_talk_is_left_alone(classifier, text):
    assert classifier.read(text).intent is Intent.NONE


@pytest.mark.parametrize(
    ("text", "content", "strategic"),
    [
        ("estratégica: ouvir antes de propor", "ouvir antes de propor", True),
        ("strategic lesson - listen first", "listen first", True),
        ("[permanente] ouvir antes", "ouvir antes", True),
        ("ouvir antes (permanente)", "ouvir antes", True),
        ("tática: o portal cai às sextas", "o portal cai às sextas", False),
        ("esta lição é permanente e vale para todos", "esta lição é permanente e vale para todos", True),
        ("o plano estratégico atrasou", "o plano estratégico atrasou", False),
        ("o dano no forno é permanente", "o dano no forno é permanente", False),
        ("not a strategic lesson, just a tip", "not a strategic lesson, just a tip", False),
        ("salva como risco: nada", "salva como risco: nada", False),
    ],
)
def test_a_lesson_of_known_kind_loses_only_its_marker(classifier, text, content, strategic):
    reading = classifier.read_as(Kind.LESSON, text)
    assert (reading.kind, reading.content, reading.strategic, reading.sure) == (Kind.LESSON, content, strategic, True)


@pytest.mark.parametrize("text", ["salva como lição estratégica: ouvir", "ouvir, save as a lesson, permanent"])
def test_a_command_can_make_a_lesson_strategic(classifier, text):
    reading = classifier.read(text)
    assert (reading.content, reading.strategic) == ("ouvir", True)


def test_details_are_found_and_stay_in_the_content(classifier):
    words = "@Data Bot mandou áudio para @Ana Souza #Tom #daily-status (motivo: ela não ouve)"
    reading = classifier.read(f"correção: {words}")
    assert (reading.content, reading.reason, reading.tags) == (words, "ela não ouve", ("tom", "daily-status"))
    assert (reading.agent, reading.person) == ("Data Bot", "Ana Souza")


@pytest.mark.parametrize("text", ["calibração da Ana: prefere áudio", "salva como calibração: com a Ana, só áudio"])
def test_a_calibration_names_its_person(classifier, text):
    assert classifier.read(text).person == "Ana"


@pytest.mark.parametrize(
    ("text", "bare"),
    [
        ("errado", True),
        ("Atlas, não era isso", True),
        ("that's wrong, sorry", True),
        ("refaz", True),
        ("non, c'est pas ça", True),
        ("errado, são 12", False),
        ("that's the wrong oven", False),
        ("salva como correção", False),
    ],
)
def test_a_correction_is_bare_when_it_does_not_say_what_is_wrong(classifier, text, bare):
    reading = classifier.read(text)
    assert (reading.kind, reading.bare) == (Kind.CORRECTION, bare)


def test_a_team_adds_its_own_phrases():
    classifier = Classifier({"lesson": ["pulo do gato"], "risk": ["luz (amarela)"], "ignore": ["prefiro café"]})
    assert classifier.read("Pulo do gato: sovar mais", addressed=False).content == "sovar mais"
    assert classifier.read("acendeu a luz (amarela) no forno").kind is Kind.RISK
    assert classifier.read("prefiro café sem açúcar").intent is Intent.NONE
    assert Classifier().read("pulo do gato: sovar mais").intent is Intent.NONE


def test_a_phrase_for_a_kind_that_nobody_captures_does_nothing():
    assert Classifier({"rule": ["lei da casa"]}).read("lei da casa: sovar mais").intent is Intent.NONE


@pytest.mark.parametrize(
    ("text", "kind", "sure"),
    [
        ("prefiro a tabela no topo", "preference", True),
        ("prefiro o azul", "preference", False),
        ("prefiro pizza", None, True),
        ("hoje prefiro a tabela no topo", None, True),
        ("não, você pesou 2 kg", "correction", True),
        ("o saco é de 5 kg, você pesou 2", "correction", False),
        ("você acertou, o saco é de 5 kg", None, True),
        ("sorry, that was a bad answer", "correction", True),
        ("the oven gave a bad result", None, True),
        ("carimba isso como risco", "risk", False),
        ("ela escreveu: salva como lição", None, True),
        ("write a reply: we decided to close on Mondays", None, True),
    ],
)
def test_the_rest_of_the_message_decides_whether_to_act_ask_or_ignore(classifier, text, kind, sure):
    reading = classifier.read(text)
    assert (reading.kind, reading.sure) == (kind, sure)


PIECES = [
    *'@#*_`"()[]:,.?-\n ',
    "salva ",
    "isso ",
    "como ",
    "lição",
    "não ",
    "motivo",
    "permanente",
    "Atlas",
    "pfv ",
    "x",
]


@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES)).map("".join)), st.sampled_from(Kind))
def test_any_text_is_read_and_no_word_is_invented(classifier, text, kind):
    for reading in (classifier.read(text), classifier.read_as(kind, text)):
        assert all(word in text for word in reading.content.split())
        assert (reading.kind is not None) == (reading.intent is Intent.CAPTURE)


@pytest.mark.parametrize(
    "text", ["prefiro pizza kkk", "manda as decisões pro cliente", "write me a lesson", "salve pessoal"]
)
def test_jokes_and_look_alikes_are_left_alone(classifier, text):
    assert classifier.read(text).intent is Intent.NONE


def test_a_doubtful_signal_asks_with_the_likeliest_kind_first(classifier):
    reading = classifier.read("a entrega pode atrasar o lançamento")
    assert (reading.intent, reading.sure, reading.candidates[0]) == (Intent.CAPTURE, False, Kind.RISK)


@pytest.mark.parametrize(
    ("clear", "doubtful", "kind"),
    [
        ("prefiro reuniões de manhã", "prefiro a reunião às 15h", "preference"),
        ("I prefer short drafts", "I prefer the second draft", "preference"),
        ("refunds need my approval", "the refund needs my approval, I'll look later", "escalation"),
        ("I learned that dough needs a night to rest", "I learned that Ana is leaving", "lesson"),
        ("on reprend demain, il reste le lot 3", "on reprend demain", "handoff"),
        ("you used the wrong flour", "you flagged the wrong flour, good catch", "correction"),
        ("não, você pesou 2 kg", "opa, você pesou 2 kg", "correction"),
        ("o forno parou, salva como lição", "se acontecer de novo, salva como lição", "lesson"),
        ("pendências: nenhuma nota foi paga", "pendências: nenhuma", "handoff"),
        ("can you save as tone: no slang?", "tone: is this too harsh?", "tone"),
        ("save as lesson: weigh first", "for example, save as lesson: weigh first", "lesson"),
    ],
)
def test_a_wording_that_may_be_a_one_off_or_not_meant_asks(classifier, clear, doubtful, kind):
    readings = [classifier.read(text) for text in (clear, doubtful)]
    assert [(reading.kind, reading.sure) for reading in readings] == [(kind, True), (kind, False)]


@pytest.mark.parametrize("text", ["nope, 2031", "Monday, not Friday", "não, o outro", "ano errado", "non, en kilos"])
def test_a_terse_correction_asks(classifier, text):
    reading = classifier.read(text)
    assert (reading.kind, reading.sure) == (Kind.CORRECTION, False)


@pytest.mark.parametrize("text", ["never send anything without my ok", "nunca manda nada sem minha aprovação"])
def test_a_ban_on_sending_is_a_limit_and_no_refusal_to_save(classifier, text):
    assert classifier.read(text).verdict is Verdict.REQUIRE_ESCALATION


def test_a_neighbouring_key_is_a_typo(classifier):
    assert classifier.read("regostra como risco: o forno").kind is Kind.RISK


def test_a_polite_condition_is_not_content(classifier):
    reading = classifier.read("se puder, salva isso como lição")
    assert (reading.sure, reading.refers_above) == (True, True)


def test_a_reason_in_brackets_ends_with_them(classifier):
    assert classifier.read("lesson: weigh first (reason: cups (US) vary) #flour").reason == "cups (US) vary"


@pytest.mark.parametrize("face", ["😂", ":joy:"])
def test_a_laughing_face_turns_a_clear_signal_into_a_question_to_the_person(classifier, face):
    assert classifier.read("you forgot the flour").sure
    assert not classifier.read(f"you forgot the flour {face}").sure


def test_english_no_is_not_portuguese_no(classifier):
    assert classifier.read("no handoff today, we are closed").intent is Intent.NONE
    assert classifier.read("no handoff de hoje: o forno parou").kind is Kind.HANDOFF


@pytest.mark.parametrize(
    ("text", "unread"),
    [
        ("o risco da chuva fica com a carla pq o joao saiu", "pq joao saiu"),
        ("the rain risk goes to carla since joe left", "since joe left"),
        ("o risco de chuva e vento vai pra carla", "vento"),
    ],
)
def test_a_new_owner_in_lower_case_is_kept_beside_words_that_were_not_read(classifier, text, unread):
    change = classifier.read(text).change
    assert (change.amendment.fields, change.unread) == ((("Owner", "carla"),), unread)
