import datetime as dt

import pytest

from memory.clock import Clock
from memory.workspace import Workspace


@pytest.mark.parametrize(
    ("first_day", "at"),
    [(dt.date(2027, 3, 27), "02:30"), (dt.date(2027, 10, 30), "02:30")],
    ids=["the hour is skipped", "the hour comes twice"],
)
def test_one_digest_a_day_when_the_clocks_change(site, first_day, at):
    site.configure(timezone="Europe/Paris", digest_time=at)
    settings = site.workspace.settings
    now = [dt.datetime.combine(first_day, dt.time(), settings.zone).timestamp()]
    workspace = Workspace(site.root, settings, Clock(settings.zone, lambda: now[0]))
    posted = []
    for _ in range(70 * 4):
        if workspace.digests.is_due():
            posted.append(workspace.clock.now())
            workspace.digests.mark_posted(workspace.clock.today(), (0, 0))
        now[0] += 900
    assert [moment.date() for moment in posted] == [first_day + dt.timedelta(days) for days in range(3)]
    assert all(dt.time(2, 30) <= moment.time() <= dt.time(3) for moment in posted)


def test_turning_the_clock_back_a_day_does_not_repeat_a_digest(site):
    site.configure(digest_time="00:00")
    for _ in range(2):
        site.workspace.digests.mark_posted(site.workspace.clock.today(), (0, 0))
        site.advance(days=1)
    site.advance(days=-2)
    assert not site.workspace.digests.is_due()
