import gc
import os

import pytest
from hypothesis import settings

from bot.manifest import build_manifest
from bot.sandbox.sandbox import Sandbox
from tests.fake_model import FakeModel
from tests.support import Running, Site

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")
gc.set_threshold(100_000)  # as the command does


@pytest.fixture
def folder(tmp_path):
    """A folder that `init` has not seen."""
    site = Site(tmp_path / "cofre da equipe")
    site.root.mkdir()
    yield site
    site.close()


@pytest.fixture(scope="session")
def new_vault(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("new")).init()
    site.close()
    return site


@pytest.fixture
def site(folder, new_vault):
    return folder.copy(new_vault)


@pytest.fixture
def no_proxy(monkeypatch):
    # HTTP clients send even loopback calls through a proxy if the environment names one.
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)


@pytest.fixture
def model(site, no_proxy):
    """A model that the vault is set to use. A bot must be started after this."""
    fake = FakeModel()
    site.configure(reader=fake.settings())
    yield fake
    fake.close()


@pytest.fixture
def slack(no_proxy):
    with Sandbox(build_manifest()) as sandbox:
        yield sandbox
    assert not sandbox.violations


@pytest.fixture
def stopped(site, slack):
    """The bot, ready to be started."""
    running = Running(site, slack)
    yield running
    running.stop()


@pytest.fixture
def bot(stopped):
    return stopped.start()


@pytest.fixture
def by_age(site):
    """A vault whose sessions are archived for their age alone."""
    site.configure(retention={"sessions_kept": 0})
    return site
