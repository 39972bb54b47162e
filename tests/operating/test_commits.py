import itertools
import os
from functools import partial

import pytest

from bot.sandbox.cast import BOT, MEMBER, OWNER
from memory.storage.files import Files
from memory.storage.git.repository import GitProblem
from tests import forked
from tests.operating.machines import commit_all, git
from tests.support import DECISIONS, LESSONS, RISKS, until


def committed(site):
    return set(git(site, "show", "--name-only", "--format=", "HEAD").splitlines())


def test_an_approval_is_committed_with_its_author_and_approver_and_none_of_its_words(machines, stopped, site):
    stopped.start().slack.say(f"<@{BOT}> proponha decisão: adotar o novo ERP", user=MEMBER)
    stopped.press("approve")
    message = until(lambda: git(site, "log", "--format=%B", "--grep=approved by", "--", DECISIONS))
    author, approver = message.split("approved by")
    assert MEMBER in author
    assert OWNER in approver
    assert "ERP" not in message


def test_only_what_anotado_wrote_is_committed(machines, site):
    site.write("notas/rascunho.md", "meio escrito")
    site.write("notas/pronta.md", "já no índice do git")
    git(site, "add", "notas/pronta.md")
    site.write(RISKS, site.read(RISKS) + "\n- risco ainda sendo digitado\n")
    site.cli("add", "lesson", "conferir a matrícula")
    assert committed(site) == {LESSONS, "memory/context/rules.md"}
    assert set(git(site, "status", "--porcelain").splitlines()) == {
        "A  notas/pronta.md",
        "?? notas/rascunho.md",
        f" M {RISKS}",
    }


def test_a_write_whose_process_died_before_committing_goes_with_the_next_commit(machines, site):
    entry = site.record("lesson", "conferir a matrícula").entry
    site.open().follow_up.run()
    assert LESSONS in committed(site)
    assert entry.id in git(site, "log", "-1", "--format=%B")


def die_after(count):
    """Make this process end, as a kill would, just after it has changed so many files."""
    changes = itertools.count(1)

    def fatal(change):
        def changing(*arguments):
            result = change(*arguments)
            if next(changes) == count:
                os._exit(70)
            return result

        return changing

    Files.update, Files.delete = fatal(Files.update), fatal(Files.delete)


@pytest.mark.parametrize("count", [1, 2, 3, 4])
def test_what_a_killed_maintenance_wrote_is_committed_when_the_bot_starts(machines, stopped, site, count):
    site.configure(retention={"sessions_kept": 0})
    site.write("memory/sessions/2020-01-06.md", "# 2020-01-06\n\n## Decisões\n\n- adotar o novo ERP\n")
    commit_all(site)
    site.write("memory/archive/minha-nota.md", "escrita à mão")
    quiet = [os.devnull] * 3
    killed = forked.start(["maintain"], site.root, site.environment(), *quiet, prepare=partial(die_after, count))
    killed.join(60)
    assert killed.exitcode == 70
    assert "originals/2020-01-06.md.gz" in git(site, "status", "--porcelain", "-uall")
    stopped.start()
    until(lambda: git(site, "status", "--porcelain", "-uall") == "?? memory/archive/minha-nota.md\n")
    assert "memory/archive/sessions/2020-01-06.md" in git(site, "ls-files")


def test_what_was_written_while_committing_was_off_is_left_for_a_sync(machines, site):
    site.cli("report", "open-gaps")
    site.cli("maintain", ANOTADO_GIT__COMMIT="false")
    site.cli("add", "lesson", "conferir a matrícula")
    assert "outputs/open-gaps.md" in git(site, "status", "--porcelain", "-uall")


def test_a_failing_commit_takes_nothing_back_and_shows_in_health_until_mended(machines, site):
    site.write(".git/index.lock", "")
    site.cli("add", "lesson", "conferir a matrícula")
    assert site.texts() == ["conferir a matrícula"]
    assert "index.lock" in site.findings()["not_committed"].cause.values["path"]
    (site.root / ".git/index.lock").unlink()
    site.workspace.follow_up.run()
    assert LESSONS in committed(site)
    assert "not_committed" not in site.findings()


def test_nothing_is_committed_while_a_person_is_on_no_branch(machines, site):
    git(site, "checkout", "--detach")
    site.cli("add", "lesson", "conferir a matrícula")
    assert git(site, "log", "--format=%s") == "by hand\n"
    assert site.findings()["not_committed"].cause.key == "git_busy"


def test_committing_can_be_switched_off(machines, site):
    site.cli("add", "lesson", "conferir a matrícula", ANOTADO_GIT__COMMIT="false")
    assert git(site, "log", "--format=%s") == "by hand\n"


def test_a_repository_that_only_contains_the_vault_is_left_alone_unless_asked(site):
    outer = site.root.parent
    git(outer, "init", "-b", "main")
    commit_all(outer)
    site.cli("add", "lesson", "conferir a matrícula")
    assert "enclosing" in site.cli("sync", status=1).stderr
    assert git(outer, "log", "--format=%s") == "by hand\n"
    site.cli("add", "lesson", "citar a fonte", ANOTADO_GIT__ENCLOSING="true")
    assert f"{site.root.name}/{LESSONS}" in committed(outer)


def test_without_the_git_command_everything_else_works(machines, site, tmp_path):
    site.cli("add", "lesson", "conferir a matrícula", PATH=str(tmp_path))
    site.cli("add", "decision", "adotar o novo ERP", PATH=str(tmp_path))
    assert site.json("health", PATH=str(tmp_path))["ok"]


def test_a_hook_that_hangs_leaves_no_lock_behind(machines, site):
    site.write(".git/hooks/pre-commit", "#!/bin/sh\nexec sleep 3\n")
    (site.root / ".git/hooks/pre-commit").chmod(0o755)
    site.record("lesson", "conferir a matrícula")
    repository = site.workspace.vault.repository
    with pytest.raises(GitProblem, match="no answer"):
        repository.run(*repository.identity(), "commit", "--all", "--message", "slow", seconds=1)
    assert not list((site.root / ".git").glob("*.lock"))
