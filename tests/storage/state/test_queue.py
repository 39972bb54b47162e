import pytest

from bot.slack.api.gateway import Delayed
from bot.slack.jobs.worker import Worker
from memory.errors import AnotadoError, FileProblem
from memory.storage.state.database import Database
from tests.support import until

BUSY = AnotadoError("slack_unreachable", detail="HTTP 503")


@pytest.fixture
def queue(site):
    return site.workspace.vault.outbox


def test_a_key_or_an_alias_counts_once_even_after_its_job_is_done(queue):
    assert queue.put("a", {}, alias="x")
    queue.finish(queue.next([]))
    assert [queue.put("a", {}), queue.put("b", {}, alias="x"), queue.put("c", {})] == [False, False, True]


def test_one_lane_runs_one_job_at_a_time_and_others_go_past(queue):
    for key, lane in (("a", "one"), ("b", "one"), ("c", "two")):
        queue.put(key, {}, lane=lane)
    assert [queue.next([]).key, queue.next(["a"]).key, queue.next(["a", "c"])] == ["a", "c", None]


def test_a_delayed_job_holds_up_its_subject_and_not_its_lane(queue, site):
    for key, subject in (("a", "one"), ("b", "one"), ("c", "two")):
        queue.put(key, {}, lane="shared", subject=subject)
    queue.delay(queue.next([]), 600, BUSY)
    assert queue.next([]).key == "c"
    queue.finish(queue.next([]))
    assert queue.next([]) is None
    assert queue.is_idle()
    site.advance(hours=1)
    assert (queue.next([]).key, queue.next([]).tries) == ("a", 1)


def test_turning_the_clock_back_strands_no_job(queue, site):
    queue.put("a", {})
    queue.delay(queue.next([]), 5, BUSY)
    site.advance(days=-1)
    assert queue.next([]).key == "a"


def test_pruning_forgets_old_keys_and_never_unfinished_work(queue, site):
    queue.put("done", {})
    queue.finish(queue.next([]))
    queue.put("waiting", {})
    site.advance(days=40)
    queue.prune()
    assert [queue.put("done", {}), queue.put("waiting", {})] == [True, False]


def test_a_job_that_is_erased_while_it_runs_stays_erased(queue):
    queue.put("a", {"text": "about L-123"})
    job = queue.next([])
    queue.erase("L-123")
    queue.fail(job, BUSY)
    assert (queue.failed(), queue.next([])) == ([], None)


def test_a_job_left_by_an_earlier_run_is_handed_over_as_maybe_half_done(queue):
    tries = {}
    queue.put("left", {})
    worker = Worker("test", queue, lambda job: tries.update({job.key: job.tries}), threads=2)
    queue.put("new", {})
    worker.start()
    until(queue.is_idle)
    worker.stop(5)
    assert tries == {"left": 1, "new": 0}


def test_the_wait_that_slack_asks_for_is_kept_across_a_restart(queue, site):
    def rate_limited(_):
        raise Delayed("HTTP 429", wait=1800)

    queue.put("a", {})
    worker = Worker("test", queue, rate_limited, threads=1)
    worker.start()
    until(queue.delayed)
    worker.stop(5)
    restarted = site.open().vault.outbox
    site.advance(hours=0.25)
    assert restarted.next([]) is None
    site.advance(hours=0.25)
    assert restarted.next([]).key == "a"


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda file: file.write_bytes(b"not a database" * 100), "damaged_state"),
        (lambda file: Database(file).run("PRAGMA user_version = 99"), "newer_format"),
    ],
)
def test_a_database_that_cannot_be_used_is_named(tmp_path, spoil, problem):
    spoil(tmp_path / "state.db")
    with pytest.raises(FileProblem, match=problem):
        Database(tmp_path / "state.db")
