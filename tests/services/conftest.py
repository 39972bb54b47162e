import pytest


@pytest.fixture
def by_age(site):
    """A vault whose sessions are archived for their age alone."""
    site.configure(retention={"sessions_kept": 0})
    return site
