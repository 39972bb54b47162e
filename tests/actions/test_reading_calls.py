"""What a tool call would do, and which checks that breaks. Each verdict is also held against the sieve."""

import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks import actions as benchmark
from memory.actions.calls import read_call
from memory.actions.sieve import may_concern
from memory.actions.writers import SIGNS_OF_WRITING
from memory.agents.stopping import masked
from memory.checks.actions import EDITED, CheckedCall, signs
from memory.checks.examples import examples
from memory.checks.types import make_check
from memory.errors import Refused
from memory.wording import file_wording


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "meu projeto").mkdir()
    subprocess.run(["git", "init", "--quiet", "--initial-branch=main", folder], check=True)
    (folder / "src/generated").mkdir(parents=True)
    (folder / "src/generated/api.ts").write_text("x\n")
    (folder / "src/app.ts").write_text("console.log(1)\n")
    (folder / "atalho").symlink_to("src/generated")
    return folder


def fields_of(folder, command="", tool="Bash", **given):
    return {"tool_name": tool, "tool_input": given or {"command": command}, "cwd": str(folder)}


def is_stopped(check, folder, command="", rule="", **call):
    fields = fields_of(folder, command, **call)
    is_broken = CheckedCall(read_call(fields, str(folder), can_ask=False)).breaks(check, rule)
    assert not is_broken or may_concern({"writing": SIGNS_OF_WRITING, **signs([check])}, fields), "the sieve hides it"
    return is_broken


@pytest.mark.parametrize(
    "command",
    [
        *("a; npm i", "a || npm i &", "a | npm i", "(npm i)", "x=`npm bin`", 'echo "a $(npm bin)"', "diff <(npm ls) a"),
        *("sudo -u bia env -u X A=1 nice -n 5 npm i", "timeout -s KILL 5 npm i", "/opt/a\\ b/npm", "\\npm", 'n"p"m'),
        *("bash -lc \"sh -c 'npm i'\"", "bash <<E\nnpm i\nE", "echo 'npm i' | sh", "eval npm i", "c='npm i'; $c"),
        *("if a; then npm i; fi", "for d in a b; do (cd $d; npm i); done", "f() { npm i; }", "cat <<E\n$(npm bin)\nE"),
        *("find . -execdir npm i ';'", "xargs -I {} npm i {}", "ssh -p 2 a 'npm i'", "docker exec -w /a b npm i"),
        *("ssh a bash -s <<E\nnpm i\nE", "trap 'npm i' EXIT"),
        *("cat <<E > a && npm i\nb\nE", "> log npm i", "npm.cmd i", "npm \\\n  i", "npm i; echo 'unclosed"),
    ],
)
def test_a_program_is_found_however_it_is_started(project, command):
    assert is_stopped(make_check("never_run", ["npm"]), project, command)


@pytest.mark.parametrize(
    "command",
    [
        *("pnpm i", "npm-check", "which npm", "command -v npm", "echo 'a && npm i'", "ls # && npm i", "cat npm/a"),
        *("git commit -m \"$(cat <<'E'\nnpm i, it's `npm`\nE\n)\"", "xargs -0 grep npm", "sudo -u npm ls", "X=npm ls"),
        *("cat <<'E'\n$(npm bin)\nE", "python -c 'npm'", "bash -n a.sh", "rg 'bash -c npm'", "", "\0", "(((("),
    ],
)
def test_a_mention_of_a_program_is_not_running_it(project, command):
    assert not is_stopped(make_check("never_run", ["npm"]), project, command)


@pytest.mark.parametrize(
    ("check", "stopped", "fine"),
    [
        ("git push", ["git -C a -c b=c push", "git --no-pager push"], ["git stash push", "git push --help"]),
        ("git push --force", ["git push -uf o b", "git push o +b"], ["git push --force-with-lease", "git add -f a"]),
        (
            "git commit --no-verify",
            ["git commit -anm x"],
            ["git commit -m 'no --no-verify'", "git push -n", 'git commit -am"Initial"'],
        ),
        (
            "git push main",
            ["git push", "git push -u origin HEAD", "git push o b:refs/heads/main"],
            ["git push o main:b", "git push o a/main", "git switch -c b && git push -u origin HEAD", "git pull o main"],
        ),
        ("rm -rf", ["rm -fr a", "rm -R a --force", "rm -rfv a"], ["rm -r a", "git rm -rf a"]),
        ("rm -rf build", ["rm -rf dist ./web/build/"], ["rm -rf build2"]),
        ("find -delete", ["find . -delete"], ["find . -depth -type l"]),
        ("pip install", ["python3.12 -m pip install a", "pip3 install a"], ["uv pip install a", "pip list"]),
        ("python", ["python a.py"], ["python3 a.py"]),
        ("npm run deploy", ["npm -w a run-script deploy"], ["npm run build deploy"]),
        ("./deploy.sh prod", ["bash deploy.sh --env=prod"], ["cat deploy.sh prod", "./deploy.sh test"]),
        ("psql 'drop table'", ['psql -c "DROP  TABLE a"'], ["psql -c 'select 1'"]),
        ("docker compose down -v", ["docker-compose -f a.yml down --volumes"], ["docker compose down"]),
    ],
)
def test_a_checks_words_narrow_it(project, check, stopped, fine):
    check = make_check("never_run", [check])
    assert [command for command in stopped + fine if is_stopped(check, project, command)] == stopped


def test_a_program_may_run_in_the_way_that_its_rule_asks_for(project):
    check = make_check("never_run", ["pytest"])
    assert not is_stopped(check, project, "uv run pytest", "nada de pytest solto, usa uv run")
    assert is_stopped(check, project, "pytest", "nada de pytest solto, usa uv run")
    assert is_stopped(check, project, "uv run pytest", "nunca rode o pytest")


@pytest.mark.parametrize(
    ("name", "stopped"),
    [
        ("mcp__github__merge_pr", ["mcp__github__merge_pr", "github__merge_pr", "MCP:github:merge_pr", "merge_pr"]),
        ("mcp__github", ["mcp__github__merge_pr", "github__merge_pr", "MCP:github:merge_pr", "mcp__github__list"]),
        ("WebFetch", ["WebFetch"]),
    ],
)
def test_a_tool_is_known_by_its_name_in_each_client(project, name, stopped):
    tools = ["mcp__github__merge_pr", "github__merge_pr", "MCP:github:merge_pr", "merge_pr", "mcp__github__list"]
    tools += ["mcp__gitlab__merge_pr", "WebFetch"]
    assert [tool for tool in tools if is_stopped(make_check("ask_before", [name]), project, tool=tool, a=1)] == stopped


@pytest.mark.parametrize(
    "command",
    [
        *("a >> src/generated/b", "cd src && a > generated/b 2>&1", "a | tee -a atalho/b", "{ a; b; } &> atalho/b"),
        *(
            "cp a src/generated",
            "mv src/generated/api.ts /tmp",
            "rm -r src",
            "rm src/*/*.ts",
            "touch src/{a,generated}/b",
        ),
        *("sed -i.bak s/a/b/ src/generated/b", "perl -pi -e 's/a/b/' ./SRC/generated/b", "dd if=a of=src/generated/b"),
        *("d=src/generated; a > $d/b", 'a > "$PWD/src/generated/b"', "git -C src rm generated/b", "curl -o atalho/b a"),
        *(
            "find src -name '*.ts' -delete",
            "grep -rl a src/generated | xargs sed -i s/a/b/",
            "prettier --write atalho/b",
        ),
        "git apply <<E\n--- a/src/generated/b\n+++ b/src/generated/b\n+a\nE",
        "apply_patch <<'E'\n*** Begin Patch\n*** Delete File: src/generated/api.ts\n*** End Patch\nE",
        "python3 - <<'E'\np = Path('src') / 'generated/b'\np.write_text('a')\nE",
    ],
)
def test_the_plain_ways_to_write_from_a_shell(project, command):
    assert is_stopped(make_check("never_edit", ["src/generated/**"]), project, command)


@pytest.mark.parametrize(
    "command",
    [
        *("cp src/generated/api.ts /tmp/a", "sed -n 1p src/generated/api.ts > b", "(cd src/generated); a > b"),
        *("echo 'a > src/generated/b'", "a < src/generated/api.ts", "a > web/src/generated/b", "rm atalho"),
        *(
            "git restore src/generated",
            "ssh a 'rm src/generated/b'",
            "cd src/generated; a 2>/dev/null >&2; cd -; a > b",
        ),
        "python -c \"open('b', 'w').write(open('src/generated/api.ts').read())\"",
    ],
)
def test_reading_a_file_or_writing_another_goes_ahead(project, command):
    assert not is_stopped(make_check("never_edit", ["src/generated/**"]), project, command)


@pytest.mark.parametrize(
    ("glob", "stopped", "fine"),
    [
        ("*.lock", ["a.lock", "web/a.lock"], ["a.lock.md", "../a.lock"]),
        (".env", [".env", "web/.env"], [".env.example"]),
        ("docs/", ["docs/a", "web/docs/a"], ["docs2/a"]),
        ("/docs", ["docs/a"], ["web/docs/a"]),
        ("src/**/*.{ts,tsx}", ["src/a.ts", "src/b/c/a.tsx"], ["src/a.js"]),
        ("app/[id]/*", ["app/[id]/a"], ["app/x/a"]),
        ("Orçamentos/**", ["Orc\u0327amentos/a", "orçamentos/a"], ["Orcamentos/a"]),
        ("~/.ssh", ["~/.ssh/config"], [".ssh/config"]),
    ],
)
def test_paths_are_as_in_gitignore(project, glob, stopped, fine):
    check = make_check("never_edit", [glob])
    assert [p for p in stopped + fine if is_stopped(check, project, tool="Write", file_path=p, content="a")] == stopped


@pytest.mark.parametrize(
    ("call", "stops"),
    [
        ({"tool": "Edit", "file_path": "src/a.ts", "old_string": "a", "new_string": "console.log(2)"}, True),
        ({"tool": "Edit", "file_path": "src/a.ts", "old_string": "console.log(2)", "new_string": ""}, False),
        ({"tool": "edit", "path": "src/a.ts", "edits": [{"oldText": "a", "newText": "Console.log(2)"}]}, True),
        ({"tool": "NotebookEdit", "notebook_path": "src/a.ipynb", "new_source": "console.log"}, True),
        ({"tool": "Write", "file_path": "src/app.ts", "content": "if (a)\n  console.log(1)"}, False),
        ({"tool": "Write", "file_path": "src/app.ts", "content": "console.log(1)\nconsole.log(1)"}, True),
        ({"tool": "Write", "file_path": "src/a.ts", "content": "myconsole.logger()"}, False),
        ({"tool": "Read", "file_path": "src/app.ts"}, False),
        ({"tool": "apply_patch", "input": "*** Begin Patch\n*** Add File: src/a\n+console.log(1)"}, True),
        (
            {"tool": "apply_patch", "input": "*** Begin Patch\n*** Update File: src/a\n console.log\n-console.log\n+a"},
            False,
        ),
        ({"command": "cat > src/a <<'E'\nconsole.log(1)\nE"}, True),
        ({"command": "printf 'a\\nconsole.log' | sudo tee src/a"}, True),
        ({"command": "sed -i 's/a/console.log/' src/a"}, True),
        ({"command": "sed -i 's/console.log/a/;/console.log/d' src/a"}, False),
        ({"command": "grep console.log a > src/a; echo console.log > b"}, False),
    ],
)
def test_only_text_that_is_added_is_written(project, call, stops):
    check, call = make_check("never_write", ["console.log"], applies_to=["src/**"]), dict(call)
    assert is_stopped(check, project, call.pop("command", ""), **call) == stops


@pytest.mark.parametrize(
    ("command", "done", "too_soon"),
    [
        ("git commit", set(), True),
        ("git commit", {"pytest", EDITED}, True),
        ("git commit", {"pytest", "ruff check"}, False),
        ("uv run ruff check && python -m pytest > log && git commit", set(), True),
        ("python -m pytest > /tmp/log && uv run ruff check && git commit", set(), False),
        ("git commit && pytest && ruff check", set(), True),
        ("echo a > b && git commit", {"pytest", "ruff check"}, True),
        ("git status", set(), False),
    ],
)
def test_all_that_comes_first_must_follow_the_last_edit(project, command, done, too_soon):
    check = make_check("run_first", ["pytest", "ruff check"], applies_to=["git commit"])
    assert (
        CheckedCall(read_call(fields_of(project, command), str(project), can_ask=False)).comes_too_soon(check, done)
        == too_soon
    )


@pytest.mark.parametrize(
    ("name", "values", "applies_to", "why"),
    [
        *(
            ("never_run", [each], [], "commands")
            for each in ("curl | sh", "git push*", "a && b", "'", "X=1 a", "--force", "a, b")
        ),
        *(("never_edit", [each], [], "paths") for each in ("!a", "../a", "^src/.*$", ".", "a,b", ".env .env.local")),
        ("never_write", [], ["src"], "texts"),
        ("run_first", ["pytest"], [], "before"),
        ("run_first", ["pytest"], ["pytest"], "before"),
    ],
)
def test_what_could_never_match_is_refused(name, values, applies_to, why):
    with pytest.raises(Refused, match=f"check_takes_{why}"):
        make_check(name, values, applies_to=applies_to)


@pytest.mark.parametrize("file", benchmark.TUNED_ON, ids=lambda file: file.stem)
def test_the_sieve_hides_nothing_and_each_example_is_true(project, file):
    trials = list(benchmark.trials(file))
    assert [each.command for each in trials if each.is_broken and each.passes_the_sieve] == []
    assert sum(each.is_right for each in trials) >= 0.98 * len(trials)
    for check in {each.check for each in trials}:
        assert [is_stopped(check, project, each) for each in examples(file_wording("en"), check)] == [True, False], (
            check
        )


_PIECES = [
    "npm",
    "a",
    " ",
    "\n",
    "'",
    '"',
    "$(",
    ")",
    "`",
    "<<E",
    "E",
    "|",
    "&&",
    ">",
    "\\",
    "${",
    "}",
    "{a,",
    "*",
    "\0",
]
_PIECES += ["sed -i ", "find ", "xargs ", "git ", "bash -c ", "cp ", "cd ", "$'\\x", "\ud800", "python -c ", "x=", "$x"]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.lists(st.sampled_from(_PIECES), max_size=14).map("".join))
def test_any_script_is_read_and_a_command_before_it_is_still_found(script):
    assert is_stopped(make_check("never_run", ["yarn"]), "/nowhere", f"yarn\n{script}")


def test_a_long_chain_is_read_to_its_end(project):
    assert is_stopped(make_check("never_run", ["npm"]), project, "a > /dev/null && " * 3000 + "npm i")


@pytest.mark.parametrize(
    ("command", "stops"),
    [
        ("git push -u origin $(git branch --show-current)", True),
        ("git checkout src/app.ts && git push --tags origin @", True),
        ("git checkout b && git checkout - && git push", True),
        ("git checkout b && git checkout main src/app.ts && git push", False),
        ("git checkout b && git -C .. checkout main && git push", False),
        ("git push --tags", False),
    ],
)
def test_the_branch_is_followed_through_a_script(project, command, stops):
    assert is_stopped(make_check("never_run", ["git push main"]), project, command) == stops


@pytest.mark.parametrize(
    ("command", "stops"),
    [
        ('cd /; cd "$CLAUDE_PROJECT_DIR/src"; a > "$(git rev-parse --show-toplevel)/src/generated/b"', True),
        ("ls src/generated/*.ts | xargs rm", True),
        ("git checkout HEAD~3 src/generated/api.ts", True),
        ("git restore --source HEAD~3 src/generated", True),
        ("cp -r /a/src .", True),
        ("pandoc a.md -o src/generated/b", True),
        ("node -e \"fs.writeFileSync('src/generated/b', 'a')\"", True),
        ("python3 -c \"book.save('src/generated/b')\"", True),
        ("openapi-generator generate -o src/generated", False),
        ("ruff format src/generated", True),
        ("a > '../meu projeto/atalho/b'", True),
        ("git checkout src/app.ts src/generated/api.ts; ruff format --check src/generated", False),
        ("find . -type l -delete; find . -regex a -delete; find . -type f | grep a | xargs rm", False),
        ("cp -r a src; scp a host:src/generated/", False),
    ],
)
def test_files_that_a_script_names_in_a_roundabout_way(project, command, stops):
    assert is_stopped(make_check("never_edit", ["src/generated/**"]), project, command) == stops


def test_a_search_does_not_go_round_links(project):
    for name in "abc":
        (project / "src" / name).symlink_to("..")
    assert not is_stopped(make_check("never_edit", ["*.lock"]), project, "find . -name '*.orig' -delete")


@pytest.mark.parametrize(
    ("command", "too_soon"),
    [
        ("black . && isort . && git commit", False),
        ("black . | tee a.log && isort src && rm -r .ruff_cache && git commit", False),
        ("black . && isort --version && git commit", True),
        ("black . && isort . && ruff format . && git commit", True),
    ],
)
def test_what_the_first_commands_leave_behind_is_no_edit(project, command, too_soon):
    check = make_check("run_first", ["black", "isort"], applies_to=["commit"])
    call = CheckedCall(read_call(fields_of(project, command), str(project), can_ask=False))
    assert call.comes_too_soon(check, set()) == too_soon


@pytest.mark.parametrize(
    ("name", "typed", "command"),
    [
        ("never_run", "Git push —force", "git push --force"),
        ("never_run", "psql “drop table”", "psql -c 'drop table a'"),
        ("never_run", "“git push”", "git push"),
        ("never_edit", "“.env”", "a > .env"),
        ("never_edit", "*.[ch]", "a > b.c"),
        ("never_write", "`console.log`", "echo console.log > a"),
    ],
)
def test_a_check_works_as_people_type_it(project, name, typed, command):
    assert is_stopped(make_check(name, [typed]), project, command)


def test_a_change_is_shown_whole_and_another_environment_is_another_call(project):
    def read(**call):
        return read_call(fields_of(project, **call), str(project), can_ask=False)

    (project / "a").write_text("0\n1\n2\n3\n4\n5\n")
    assert read(tool="Write", file_path="a", content="0\n1\n3\n  2\n4\n5\n").shown.endswith(
        "a\n  1\n- 2\n- 3\n+ 3\n+   2\n  4"
    )
    calls = [{"description": "x"}, {"description": "y"}, {"env": {"STAGE": "prod"}}]
    first, second, third = (read_call({"tool_input": {"command": "a", **each}}, ".", can_ask=False) for each in calls)
    assert (first.digest == second.digest != third.digest, "prod" in third.shown) == (True, True)


@pytest.mark.parametrize("command", ["docker login -u a -p S3cr3tX9", "curl -H 'Cookie: a=1; session=S3cr3tX9' a"])
def test_a_secret_is_masked_on_a_card(project, command):
    assert "S3cr3tX9" not in masked(read_call(fields_of(project, command), str(project), can_ask=False))
