import pytest

from memory.errors import AnotadoError
from memory.search.query import Passage
from tests.support import PREFERENCES


def test_lines_are_counted_from_one(site, search):
    site.write("a/nota.md", "um\r\ndois\r\ntrês\r\n")
    assert search.get("a/nota.md", 2, 1) == Passage("a/nota.md", 2, "dois", 3)
    assert search.get("a/../a/nota.md", -4) == Passage("a/nota.md", 1, "um\ndois\ntrês", 3)
    assert search.get(str(site.root / "a/nota.md"), 9) == Passage("a/nota.md", 9, "", 3)


def test_feedback_can_be_read_and_its_secrets_cannot(search, prefer):
    prefer("no portal a senha é EXEMPLO-123")
    assert "no portal a senha é [•••]" in search.get(PREFERENCES).text


@pytest.mark.parametrize(
    ("path", "key"),
    [
        ("../fora.md", "outside_vault"),
        ("{outside}/fora.md", "outside_vault"),
        ("saida.md", "outside_vault"),
        ("acima/fora.md", "outside_vault"),
        ("a\0.md", "outside_vault"),
        (".env", "hidden_file"),
        (".obsidian/a.md", "hidden_file"),
        ("ambiente.md", "hidden_file"),
        ("anotado.yml", "not_a_note"),
        ("ajustes.md", "not_a_note"),
        ("credenciais.json", "not_a_note"),
        ("binario.md", "not_utf8"),
        ("", "not_a_note"),
        ("falta.md", "no_such_note"),
        ("a" * 300 + ".md", "no_such_note"),
    ],
)
def test_only_notes_of_the_vault_are_read(site, search, tmp_path, path, key):
    for name in ("../fora.md", ".env", ".obsidian/a.md", "credenciais.json"):
        site.write(name, "particular")
    site.write("binario.md", b"\0\1")
    for name, target in {
        "saida.md": "../fora.md",
        "acima": "..",
        "ambiente.md": ".env",
        "ajustes.md": "anotado.yml",
    }.items():
        (site.root / name).symlink_to(target)
    with pytest.raises(AnotadoError) as refusal:
        search.get(path.format(outside=tmp_path))
    assert refusal.value.key == key
