import pytest

from tests.operating.machines import Machines


@pytest.fixture(autouse=True)
def _no_personal_git_settings(monkeypatch):
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", "/dev/null")
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")


@pytest.fixture
def machines(site):
    made = Machines(site)
    yield made
    made.laptop.close()
