import json

import pytest

from tests.support import PREFERENCES


@pytest.fixture
def search(site):
    return site.workspace.search


@pytest.fixture
def configured(site):
    """A search under other settings."""

    def configure(**settings):
        site.configure(**settings)
        return site.workspace.search

    return configure


@pytest.fixture
def prefer(site):
    """Write the preferences file by hand."""

    def write(*reasons):
        site.write(PREFERENCES, json.dumps({"entries": [{"reason": reason} for reason in reasons]}, indent=2))

    return write
