"""From a rule's words to its checks."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.checks import TUNED_ON, score
from memory.check import Check
from memory.checks.describing import as_typed, describe_check, typed_check
from memory.checks.from_words import read_checks
from memory.checks.types import TYPES, is_sound
from memory.errors import Refused
from memory.reader import answers
from memory.wording import file_wording

RULES = {
    'nunca use a palavra "sinergia"': [Check("banned", ("sinergia",))],
    "para de escrever outrossim, por favor": [Check("banned", ("outrossim",))],
    "Avoid the words ‘delve’, ‘robust’ and ‘leverage’.": [Check("banned", ("delve", "robust", "leverage"))],
    "ne dis jamais « du coup »": [Check("banned", ("du coup",))],
    "don't call me boss": [Check("banned", ("boss",))],
    'diga "tutor", não "dono"': [Check("banned", ("dono",), "tutor")],
    'não diga "dono", diga "tutor"': [Check("banned", ("dono",), "tutor")],
    "instead of resources say people": [Check("banned", ("resources",), "people")],
    'remplace "meeting" par "réunion"': [Check("banned", ("meeting",), "réunion")],
    'toda resposta tem que incluir "Fonte:"': [Check("required", ("Fonte:",))],
    'End every reply with "Over."': [Check("ending", ("Over.",))],
    'never end with "Anything else?"': [Check("banned", ("Anything else?",))],
    "que coisa, de novo? já falei pra não usar emoji": [Check("emoji")],
    "all those emoji! cut it out": [Check("emoji")],
    "pas d'emoji ni de tableau": [Check("emoji"), Check("tables")],
    "errado, sem emoji": [Check("emoji")],
    "nunca mais de 5 bullets": [Check("bullets", ("5",))],
    'odeio quando vc fala "com certeza"': [Check("banned", ("com certeza",))],
    'sem "espero ter ajudado" no final': [Check("banned", ("espero ter ajudado",))],
    "No emoji": [Check("emoji")],
    "no máximo 2 frases": [Check("sentences", ("2",))],
    "sem emoji, vale pra toda resposta": [Check("emoji")],
    "sem emoji até sexta": [Check("emoji")],
    "não use —": [Check("punctuation", ("—",))],
    "no semicolons, they look fussy": [Check("punctuation", (";",))],
    "sem emoji, no máximo 3 linhas, em português": [Check("emoji"), Check("lines", ("3",)), Check("language", ("pt",))],
    "Use fewer than 6 sentences.": [Check("sentences", ("5",))],
    "ne dépasse pas cent mots": [Check("words", ("100",))],
    "nada de bullets": [Check("bullets", ("0",))],
    "datas em DD/MM/AAAA": [Check("date", ("dd/mm/yyyy",))],
    "dates in ISO format please": [Check("date", ("yyyy-mm-dd",))],
    "valores no formato R$ 1.234,56": [Check("currency", ("BRL", "1.234,56"))],
    "responda em inglês, não em português": [Check("language", ("en",))],
}


@pytest.mark.parametrize("rule", RULES)
def test_a_rule_gives_its_checks(rule):
    assert list(read_checks(rule)) == RULES[rule]


@pytest.mark.parametrize(
    ("rule", "limit"),
    [
        ("sem emoji nos laudos", "nos laudos"),
        ("sem emoji, exceto no aniversário", "exceto no aniversário"),
        ("sem emoji. isso vale só pros laudos", "só pros laudos"),
        ("Emails pro banco: sem emoji", "Emails pro banco"),
        ('Com a Tervix, nunca use a palavra "festa"', "Com a Tervix"),
        ("esse cliente é formal. sem emoji", "esse cliente"),
        ("quando eu escrever em francês responde em francês", "quando eu escrever"),
        ("Sem emoji. Isso vale pro cliente Tervix.", "Tervix"),
        ("No tables (Acme only)", "Acme only"),
        ("Max 80 lines. That's for functions.", "functions"),
        ("Reply in English if I write in English", "if I write"),
        ("O John não fala português, responde em inglês", "John"),
        ("Variable names, always in English", "Variable names"),
        ("No emoji this time", "this time"),
        ("captions have 2 lines at most", "captions"),
        ("no tables unless I ask", "unless I ask"),
        ("pas d'émoji dans les devis", "dans les devis"),
    ],
)
def test_a_rule_for_some_replies_gets_none_and_names_its_limit(rule, limit):
    with pytest.raises(Refused) as refused:
        read_checks(rule)
    assert refused.value.key == "check_narrow"
    assert limit in refused.value.values["words"]


@pytest.mark.parametrize(
    "rule",
    [
        *("sempre cite a fonte", "não use jargão", "não fale besteira", "be concise", ""),
        *("nunca responda sem emoji", "não corta os emojis", "pode usar emoji", "pode responder em inglês"),
        *("não use npm, use pnpm", "nunca use `sudo`", 'não apague "backup"', "é quinta, não sexta"),
        *(
            'Never start with "I"',
            'Don\'t end with "?"',
            'Include "DONE" or "BLOCKED"',
            "Answer in 3 sentences or more",
        ),
        *("Never call Pedro", "Don't write migrations", "Não escreva SQL", 'Always open "README"'),
        *("Our costs are in euros", "Write Python, not Java"),
        *("é Postgres, não MySQL", "Write at least 300 words.", "frases de no máximo 20 palavras"),
        *('inclua "Ticket: <número>"', "em inglês, em francês", 'diga "você", não "voce"', "sem emoji " * 100),
    ],
)
def test_judgement_tools_facts_and_permissions_get_none(rule):
    with pytest.raises(Refused):
        read_checks(rule)


@pytest.mark.parametrize("file", TUNED_ON, ids=lambda file: file.stem)
def test_the_labelled_sets_keep_their_floors(file):
    caught, passed, _ = score(file)
    assert sum(caught) / len(caught) >= 0.6
    assert sum(passed) / len(passed) >= 0.97


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(" ".join([*RULES, "² ٣ 999999 '' ` ( \n"]).split(" ")), max_size=12).map(" ".join))
def test_any_words_give_sound_checks_or_a_reason(rule):
    with contextlib.suppress(Refused):
        assert all(map(is_sound, read_checks(rule)))


@pytest.mark.parametrize("language", ["pt", "en", "fr"])
def test_every_type_is_worded_and_survives_a_form(language):
    checks = {check for checks in RULES.values() for check in checks}
    checks |= {Check(name, ("a b", "c {d,e}")) for name in ("never_run", "ask_before", "never_edit", "never_write")}
    checks |= {Check(name, ("a",), applies_to=("b", "done")) for name in ("never_write", "run_first")}
    assert (
        {check.type for check in checks}
        == set(TYPES)
        == set(answers.CheckAnswer.model_fields["type"].annotation.__args__)
    )
    assert len({describe_check(file_wording(language), check) for check in checks}) == len(checks)
    assert {typed_check(check.type, as_typed(check), "\n".join(check.applies_to), check) for check in checks} == checks


@pytest.mark.parametrize(
    ("name", "typed", "values"),
    [
        ("language", "Português", ("pt",)),
        ("currency", "R$", ("BRL",)),
        ("date", "DD/MM/AAAA", ("dd/mm/yyyy",)),
        ("punctuation", "!, ? ,", ("!", "?", ",")),
        ("lines", "cinco", ("5",)),
        ("banned", '"a.*", (b)', ("a.*", "(b)")),
    ],
)
def test_a_form_takes_what_people_type(name, typed, values):
    assert typed_check(name, typed, "", None).values == values


@pytest.mark.parametrize(
    "rule",
    [
        *("End with a summary: 3 bullets max", "Write a title. Max 8 words.", "Sentences: max 20 words"),
        *("Commit message should be short. No emojis.", "Começa com a conclusão, em no máximo 2 frases"),
        *("Bota um título. Sem emoji.", "Keep functions small. Max 40 lines."),
    ],
)
def test_a_rule_about_one_part_is_no_check_on_every_reply(rule):
    with pytest.raises(Refused, match="check_narrow"):
        read_checks(rule)
