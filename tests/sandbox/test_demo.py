import os
import signal
import socket
import tempfile

import pytest

from bot.sandbox.bot_process import without_own_setup
from bot.sandbox.demo import run_demo
from memory.errors import AnotadoError


@pytest.fixture(autouse=True)
def temporary_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))


def test_a_port_in_use_is_named(manifest, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(AnotadoError) as raised:
            run_demo(manifest, port=port, language="en", on_ready=pytest.fail)
    assert (raised.value.key, raised.value.values) == ("port_in_use", {"port": port})
    assert list(tmp_path.iterdir()) == []


def test_a_bot_that_stops_ends_the_demo_with_its_last_words(manifest, tmp_path):
    manifest["settings"]["socket_mode_enabled"] = False
    with pytest.raises(AnotadoError) as raised:
        run_demo(manifest, port=0, language="en", on_ready=pytest.fail)
    assert raised.value.key == "demo_bot_stopped"
    assert "exit status 1" in raised.value.values["detail"]
    assert list(tmp_path.iterdir()) == []


def test_ctrl_c_removes_the_vault(manifest, tmp_path):
    vaults = []

    def interrupt(url):
        vaults.extend(tmp_path.glob("*/vault/anotado.yml"))
        os.kill(os.getpid(), signal.SIGINT)

    run_demo(manifest, port=0, language="pt", on_ready=interrupt)
    assert len(vaults) == 1
    assert list(tmp_path.iterdir()) == []


def test_the_bot_inherits_nothing_of_a_real_setup():
    environment = dict.fromkeys(["PATH", "SLACK_BOT_TOKEN", "ANOTADO_OWNERS", "https_proxy", "HTTP_PROXY"], "x")
    assert without_own_setup(environment) == {"PATH": "x"}


def test_a_model_that_is_half_set_is_refused_before_the_demo_starts(folder):
    [line] = folder.cli(
        "demo", "--no-open", "--language", "en", status=1, ANOTADO_READER__MODEL="m"
    ).stderr.splitlines()
    assert "`url` and `model` together" in line
