"""Our own fields, once a tool or a person has rewritten them, are read if they mean the same and named if not."""

import json

import pytest

from memory.errors import FileProblem
from tests.support import LESSONS, PREFERENCES

FIELDS = '{"id":"L-0123456789","v":1,"agent":"boreal","until":"2099-03-02"}'
LINE = f"- Ring the harbour first <!-- anotado {FIELDS} -->\n"
STORED = {"reason": "Ring the harbour first", "until": "2099-03-02", "id": "P-0123456789", "v": 1, "agent": "boreal"}


def scope_and_end(site):
    [entry] = site.entries()
    return entry.meta.agent, str(entry.until)


def named(site):
    return [(each.key, each.values["line"], each.values.get("fields")) for each in site.workspace.entries.problems()]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"v":1', '"v":1.0'),
        ('"v":1', '"v":"1"'),
        ('"v":1,', '"squad":null,'),
        ('"boreal"', '["boreal"]'),
        ('"agent"', '"Agent"'),
        ("03-02", "03-02T00:00:00.000Z"),
        ('"', "”"),
        ('"', "&quot;"),
        ("<!-- anotado {", "<!--anotado{ "),
    ],
)
def test_a_comment_that_means_the_same_is_read(site, old, new):
    site.write(LESSONS, LINE.replace(old, new))
    assert (scope_and_end(site), named(site)) == (("boreal", "2099-03-02"), [])


@pytest.mark.parametrize("changes", [{"v": 1.0}, {"v": "1"}, {"v": None}, {"agent": ["boreal"]}, {"source": None}])
def test_json_that_means_the_same_is_read(site, changes):
    site.write(PREFERENCES, json.dumps([STORED | changes]))
    assert (scope_and_end(site), named(site)) == (("boreal", "2099-03-02"), [])


@pytest.mark.parametrize(
    ("old", "new", "left", "problem"),
    [
        ("2099-03-02", "Easter", ("boreal", "None"), ("unread_fields", 1, "`until`")),
        ('"v":1', '"v":1,"enforced":7', ("boreal", "2099-03-02"), ("unread_fields", 1, "`enforced`")),
        ('"boreal"', '["boreal","atlas"]', ("", "2099-03-02"), ("unread_fields", 1, "`agent`")),
        ('"id":"L-0123456789",', "", ("", "None"), ("copied_fields", 1, "`agent`")),
        ('"v":1,', '"v":1', ("", "None"), ("unread_comment", 1, None)),
        ("anotado {", "anotado\n  {", ("", "None"), ("unread_comment", 1, None)),
    ],
)
def test_what_cannot_be_read_is_named_and_never_written_over(site, old, new, left, problem):
    site.write(LESSONS, damaged := LINE.replace(old, new))
    assert (scope_and_end(site), named(site)) == (left, [problem])
    assert LESSONS in site.cli("list").stderr
    assert site.findings()["file_problem"].cause.key == problem[0]
    with pytest.raises(FileProblem, match=problem[0]):
        site.workspace.vault.store.replace(site.entries()[0].with_meta(squad="docks"))
    site.record("lesson", "Coil the rope")
    assert damaged in site.read(LESSONS)


@pytest.mark.parametrize(
    ("changes", "problem"),
    [({"until": {"day": 2}}, "`until`"), ({"enforced": "yes"}, "`enforced`"), ({"agent": 7}, "`agent`")],
)
def test_a_key_in_json_that_cannot_be_read_is_named(site, changes, problem):
    site.write(PREFERENCES, json.dumps([STORED | changes]))
    assert named(site) == [("unread_fields", 1, problem)]


def test_a_copy_that_loses_its_agent_is_named(site):
    site.write(LESSONS, LINE + LINE.replace("harbour", "pilot"))
    assert named(site) == [("copied_fields", 2, "`agent`")]
