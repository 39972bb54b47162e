import json

import pytest

from memory.search.query import Search
from tests.support import PREFERENCES


@pytest.fixture
def search(site):
    return Search(site.workspace.vault)


@pytest.fixture
def configured(site):
    """A search under other settings."""

    def configure(**settings):
        site.configure(**settings)
        return Search(site.workspace.vault)

    return configure


@pytest.fixture
def prefer(site):
    """Write the preferences file by hand."""

    def write(*reasons):
        site.write(PREFERENCES, json.dumps({"entries": [{"reason": reason} for reason in reasons]}, indent=2))

    return write
