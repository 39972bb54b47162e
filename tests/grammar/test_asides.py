import pytest

from memory.asks import ToRefile
from memory.grammar import asides
from memory.grammar.classifier import Classifier, Intent
from memory.grammar.stance import Stance, stance_of
from memory.kinds import Kind

CASES = {
    asides.is_thanks: (
        ["valeu!", "ok, obrigada :pray:", "👍", "kkkk", "thanks a lot"],
        ["ok, mas sem emoji", "ok?", "oi", "👎"],
    ),
    asides.is_a_greeting: (["oi", "Bom dia, tudo bem?", "hello there"], ["oi, prefiro tabela sem cor", "valeu"]),
    asides.is_small_talk: (["bom dia gente", "kkkk verdade"], ["ótimo, encerra então", "verdade"]),
    asides.asks_for_help: (["ajuda", "oi, como vc funciona?", "help", "?"], ["me ajuda com a planilha"]),
    asides.asks_to_undo: (
        ["desfaz", "opa, desfaz isso pfv", "não, apaga a última", "não era pra salvar", "undo that", "annule ça"],
        ["desfaz o commit", "não desfaz", "não apaga isso", "apaga a regra do dólar", "desfaz?"],
    ),
    asides.asks_to_save_the_thread: (
        ["salva essa thread", "anota a conclusão dessa conversa como decisão", "save this thread's conclusion"],
        ["salva isso", "salva o resumo no drive", "salva essa thread no pdf"],
    ),
}


@pytest.mark.parametrize("test", CASES, ids=lambda test: test.__name__)
def test_words_for_the_bot_itself(test):
    these, not_these = CASES[test]
    assert [text for text in (*these, *not_these) if test(text)] == these


@pytest.mark.parametrize(
    ("text", "now", "was"),
    [
        ("isso não é lição, é preferência", Kind.PREFERENCE, Kind.LESSON),
        ("nao eh licao nao, eh uma preferencia", Kind.PREFERENCE, Kind.LESSON),
        ("era correção, não lição", Kind.CORRECTION, Kind.LESSON),
        ("na verdade é uma decisão", Kind.DECISION, None),
        ("that's not a lesson, it's a risk", Kind.RISK, Kind.LESSON),
        ("ce n'est pas une leçon, c'est une décision", Kind.DECISION, Kind.LESSON),
    ],
)
def test_another_kind_for_the_last_capture(text, now, was):
    assert asides.other_kind(text) == ToRefile(by="grammar", now=now, was=was)


@pytest.mark.parametrize("text", ["isso é uma decisão", "não é lição, é preferência: tabela sempre", "não é risco"])
def test_words_that_name_a_kind_and_refile_nothing(text):
    assert asides.other_kind(text) is None


@pytest.mark.parametrize(
    ("stance", "texts"),
    [
        (Stance.INSISTS, ["já te falei isso", "emoji de novo??", "I told you, no dashes", "encore en anglais"]),
        (Stance.TURNS, ["pensando bem, à tarde", "não precisa mais da capa", "stop squashing"]),
        (Stance.OBJECTS, ["cadê a fonte?", "vc mandou sem a capa"]),
        (Stance.PLAIN, ["roda os testes de novo", "try again", "mandei de novo o arquivo", "gera o relatório"]),
    ],
)
def test_stance(stance, texts):
    assert {text: stance_of(text) for text in texts} == dict.fromkeys(texts, stance)


@pytest.mark.parametrize(
    "text",
    [
        "prefiro ver primeiro o que vence hoje",
        "prefiro que o resumo diga o que fica para amanhã",
        "I prefer to see first what is due today",
        "prefiro que você registre como risco qualquer atraso",
        "I prefer that you log any delay as a risk",
        "sempre que atrasar, registra como risco e me avisa",
        "a partir de agora registre qualquer atraso como risco",
        "prefiro respostas curtas, anota isso, e sem emoji",
        "todo contrato tem que ter a cláusula de multa",
        "recibo precisa trazer o CNPJ",
        "me responde em espanhol",
        "always ask me before adding a dependency",
        "never add a dependency without asking",
        "quem aprova compra é a Dalva",
        "toda sexta você fecha o caixa",
        "invoices must show the order number",
        "chaque devis doit avoir une date",
    ],
)
def test_a_rule_is_noticed_and_keeps_every_word(text):
    reading = Classifier().read(text)
    assert (reading.intent, reading.content, reading.explicit) == (Intent.CAPTURE, text, False)


@pytest.mark.parametrize(
    "text", ["isso tem que sair", "recibo precisa sair hoje", "eu tenho que ir", "something must be off here"]
)
def test_a_must_for_this_once_is_left_alone(text):
    assert Classifier().read(text).intent is Intent.NONE


def test_insisting_with_no_subject_is_no_rule():
    assert Classifier().read("ja te falei isso meu").bare
