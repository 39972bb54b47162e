import http.client

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect


def status(slack, **headers):
    connection = http.client.HTTPConnection(slack.world.address)
    try:
        connection.request("POST", "/api/auth.test", headers=headers)
        return connection.getresponse().status
    finally:
        connection.close()


def test_its_own_page_is_let_in(slack):
    assert status(slack, Origin=slack.url.rstrip("/")) == 200


@pytest.mark.parametrize(
    "headers",
    [{"Origin": "https://site.invalid"}, {"Origin": "null"}, {"Origin": "http://127.0.0.1"}, {"Host": "site.invalid"}],
)
def test_other_origins_and_hosts_are_refused(slack, headers):
    assert status(slack, **headers) == 403
    assert slack.calls == []


def test_the_socket_refuses_other_origins_too(slack, web):
    url = web.apps_connections_open(app_token=slack.app_token)["url"]
    with pytest.raises(InvalidStatus), connect(url, origin="https://site.invalid", proxy=None):
        pass
