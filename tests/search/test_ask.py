import pytest

from benchmarks.recall import outcomes
from tests.search.sets import TUNING
from tests.support import CORRECTIONS, DECISIONS, LESSONS


@pytest.mark.parametrize("file", TUNING, ids=lambda file: file.stem)
def test_same_word_questions_are_answered_and_off_topic_ones_are_not(file):
    found = outcomes(file)
    assert sum(row.right for row in found["lexical"]) >= 0.9 * len(found["lexical"])
    assert [row for row in found["unanswerable_far"] if not row.right] == []


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("como prefiro ser avisado de um risco?", "Me avise de cada risco por DM"),
        ("como prefiro meu café?", None),
        ("o que eu prefiro?", None),
        ("quando vence o certificado do portal?", "O certificado do Portal vence em maio"),
        ("quando vence o certificado do Jira?", None),
        ("qual o tom com o Paulo?", "Com o Paulo, tom leve"),
        ("qual o tom com a Paula?", None),
        ("qual o estilo do slide?", "Prefiro slide a texto"),
        ("is there a dress code?", None),
    ],
)
def test_an_answer_has_what_the_question_is_about(search, prefer, question, answer):
    prefer(
        "Prefiro slide a texto",
        "Me avise de cada risco por DM",
        "O certificado do Portal vence em maio",
        "Com o Paulo, tom leve",
        "Code goes through review",
    )
    assert [hit.text for hit in search.ask(question)] == ([answer] if answer else [])


@pytest.mark.parametrize(
    ("path", "content"),
    [
        (DECISIONS, "| Decisão | Status |\n|---|---|\n| Plantar girassol | rejeitada |\n"),
        (DECISIONS, "| Decisão | Status |\n|---|---|\n| Plantar girassol | proposta |\n"),
        (LESSONS, "<<<<<<< HEAD\n- Plantar girassol\n=======\n- Colher\n>>>>>>> outro\n"),
        (CORRECTIONS, '{"entries": [{"reason": "[gap]", "context": "Plantar girassol"}]}'),
        ("memory/sessions/2026-01-05.md", "## Tarefas pendentes\n\n- [x] Plantar girassol\n"),
        ("memory/logs/2026-01-05.md", "Plantar girassol\n"),
        ("memory/archive/ARCHIVE_2025.md", "- Plantar girassol\n"),
        ("nota.md", "- ~~Plantar girassol~~\n"),
    ],
)
def test_what_is_not_in_force_is_found_but_is_no_answer(site, search, path, content):
    site.write(path, content)
    assert [hit.path for hit in search.search("plantar girassol")] == [path]
    assert search.ask("plantar girassol") == []


def test_a_note_answers_through_its_title(site, search):
    site.write("06-directory/ana.md", "# Ana Reis\n\n- Cargo: agrônoma\n- Cidade: Lages\n")
    assert search.ask("qual o cargo da Ana?")[0].text == "Cargo: agrônoma"
