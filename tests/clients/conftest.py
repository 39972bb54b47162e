import pytest

from tests.clients.machine import Machine


@pytest.fixture
def machine(site, tmp_path):
    return Machine(site, tmp_path)
