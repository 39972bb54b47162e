import pytest

from tests.history.histories import Home


@pytest.fixture
def home(site, tmp_path):
    return Home(site, tmp_path / "casa")
