import os
import queue
import shutil
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect, sync_playwright
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from slack_sdk.socket_mode import SocketModeClient
from slack_sdk.socket_mode.response import SocketModeResponse

from bot.sandbox.sandbox import Sandbox

PATIENCE = 30
PATIENCE_MILLISECONDS = 60_000
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class App:
    """The SDK's own Socket Mode client, driven by hand."""

    def __init__(self, slack, web):
        self.frames = queue.Queue()
        self.client = SocketModeClient(slack.app_token, web_client=web, concurrency=1, auto_reconnect_enabled=False)
        self.client.message_listeners.append(lambda client, frame, raw: self.frames.put(frame))
        self.client.connect()
        self.hello = self.next()

    def next(self):
        return self.frames.get(timeout=PATIENCE)

    def ack(self, envelope, payload=None):
        self.client.send_socket_mode_response(SocketModeResponse(envelope.id, payload))
        assert envelope.acked.wait(PATIENCE)


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    for name in ("HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY"):
        monkeypatch.delenv(name, raising=False)
        monkeypatch.delenv(name.lower(), raising=False)


@pytest.fixture(autouse=True)
def no_model(monkeypatch):
    """Keep the demo from using a model that the developer's shell sets."""
    for name in [name for name in os.environ if name.startswith("ANOTADO_READER")]:
        monkeypatch.delenv(name)


@pytest.fixture
def manifest():
    """Anotado's manifest, with the optional features fixed so that these tests do not follow the bot's needs."""
    manifest = yaml.safe_load((Path(__file__).parents[2] / "manifest.yml").read_text(encoding="utf-8"))
    manifest["features"]["app_home"]["home_tab_enabled"] = True
    manifest["settings"]["event_subscriptions"]["bot_events"].append("app_home_opened")
    scopes = manifest["oauth_config"]["scopes"]
    scopes["bot"] = [scope for scope in scopes["bot"] if scope not in ("im:read", "im:write", "chat:write.public")]
    return manifest


@pytest.fixture
def slack(manifest):
    with Sandbox(manifest) as sandbox:
        yield sandbox


@pytest.fixture
def web(slack):
    return WebClient(slack.bot_token, base_url=slack.api_url, retry_handlers=[])


@pytest.fixture
def app(slack, web):
    app = App(slack, web)
    yield app
    slack.drop_connections()  # or close() would wait for the SDK's read to time out
    app.client.close()


@pytest.fixture
def refusal():
    """Make a call that must fail, and return Slack's error code."""

    def call(method, **arguments):
        with pytest.raises(SlackApiError) as raised:
            method(**arguments)
        return raised.value.response["error"]

    return call


@pytest.fixture
def screen():
    return {"viewport": {"width": 1440, "height": 900}}


@pytest.fixture
def page(screen):
    browser_path = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not browser_path:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("There is no chromium on PATH.")
    expect.set_options(timeout=PATIENCE_MILLISECONDS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=browser_path, args=QUIET)
        page = browser.new_page(**screen)
        page.set_default_timeout(PATIENCE_MILLISECONDS)
        yield page
        browser.close()
