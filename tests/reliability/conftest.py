import pytest

from tests.reliability.harness import Process


@pytest.fixture
def process(site, slack):
    """The bot as a process of its own, ready to be started."""
    running = Process(site, slack)
    yield running
    running.stop()
