import pytest

from memory.errors import FileProblem
from memory.formats.decoding import MOST_MB
from memory.kinds import Kind
from tests.formats.samples import new, read, texts

JSON, MARKDOWN = Kind.CORRECTION, Kind.LESSON


@pytest.mark.parametrize(
    ("kind", "content", "key", "line"),
    [
        (MARKDOWN, "- ação\n".encode() + "- ação\n".encode("cp1252"), "not_utf8", 2),
        (MARKDOWN, "- a\n".encode("utf-16-le"), "not_utf8", 1),
        (MARKDOWN, b"\r\r- \x81", "not_utf8", 3),
        (MARKDOWN, "- a\r\nção\n".encode("cp1252"), "not_utf8", 2),
        (MARKDOWN, "- ação\n".encode("utf-16"), "not_utf8", 1),
        (JSON, '["ação"]'.encode("utf-32"), "not_utf8", 1),
        (MARKDOWN, "- a\n<<<<<<< HEAD\n- b\n=======\n- c\n>>>>>>> other\n", "conflict_markers", 2),
        (MARKDOWN, '\n- a <!-- anotado {"id":"x","v":2} -->', "newer_format", 2),
        (JSON, '[\n{"reason": "a", "id": "x", "v": 2}]', "newer_format", 2),
        (JSON, '{"entries": [\n{"reason": "a"}\n{"reason": "b"}]}', "bad_json", 3),
        (JSON, '{"entries": [\n{"reason": "a', "bad_json", 2),
        (JSON, "[]\n[]", "bad_json", 2),
        (JSON, "[" * 5000, "bad_json", 1),
        (JSON, '"words"', "json_shape", None),
        (JSON, '{"entries": {}}', "json_shape", None),
        (JSON, '{"entries": [], "entries": []}', "json_shape", None),
        (JSON, '{"a": [{"reason": "x"}], "b": [{"reason": "y"}]}', "json_shape", None),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_file_without_one_meaning_is_named_with_its_line(kind, content, key, line):
    with pytest.raises(FileProblem) as caught:
        read(content, kind)
    assert (caught.value.key, caught.value.values.get("line")) == (key, line)


def test_a_huge_file_is_refused():
    with pytest.raises(FileProblem) as caught:
        read(b" " * ((MOST_MB << 20) + 1))
    assert (caught.value.key, caught.value.values["most_mb"]) == ("too_large", 32)


@pytest.mark.parametrize(
    ("kind", "content", "key"),
    [
        (JSON, '["ação,]",]', "bad_json"),
        (JSON, '{"entries": [{"reason": "ação,]",},\n]}', "bad_json"),
    ],
)
def test_a_file_with_one_meaning_is_read_and_never_written(kind, content, key):
    document = read(content, kind)
    (entry,) = document.entries
    assert (texts(document), document.problem.key) == (["ação,]"], key)
    for edit in (
        lambda: document.add(new(kind=kind)),
        lambda: document.replace(entry.key, entry.with_meta()),
        lambda: document.remove(entry.key),
    ):
        with pytest.raises(FileProblem, match=key):
            edit()


@pytest.mark.parametrize("wrapped", ["// revisto\n{}", "```json\n{}\n```", "/* a\nb */ {} # fim"])
def test_json_with_comments_is_read_but_not_written(wrapped):
    document = read(wrapped.format('[{"reason": "ver https://a.example/#b"},]'), Kind.CORRECTION)
    assert texts(document) == ["ver https://a.example/#b"]
    assert (document.problem.key, document.problem.values["line"]) == ("bad_json", 1)
