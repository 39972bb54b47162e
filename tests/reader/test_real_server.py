"""The wire against llama.cpp's server. Its model is far too small to read well, so nothing here tests reading."""

import os
import shutil
import socket
import subprocess
from typing import Literal

import pytest
from pydantic import BaseModel

from memory.errors import Refused
from tests.reader.small_model import write_gguf
from tests.support import until

pytestmark = pytest.mark.real_server


class Capital(BaseModel):
    city: Literal["Lisbon", "Paris", "Rome"]


@pytest.fixture(scope="module")
def url(tmp_path_factory):
    if not (program := shutil.which("llama-server")):
        pytest.skip("needs llama-server, from llama.cpp")
    folder = tmp_path_factory.mktemp("server")
    write_gguf(folder / "model.gguf")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--api-key", "open-sesame", "--temp", "0", "-n", "80"]
    with (folder / "log").open("w") as log:
        arguments = [program, "-m", folder / "model.gguf", "-c", "4096", *options]
        with subprocess.Popen(arguments, stdout=log, stderr=log, env=os.environ | {"HOME": str(folder)}) as server:
            try:
                until(lambda: "server is listening" in (folder / "log").read_text(), 120)
                yield f"http://127.0.0.1:{port}/v1"
            finally:
                server.kill()


@pytest.fixture
def reader(site, url, no_proxy):
    site.variables = {"ANOTADO_READER_KEY": "open-sesame"}
    site.configure(reader={"url": url, "model": "small", "seconds": 120})
    return site.workspace.reader


def test_the_server_holds_its_model_to_our_schema(reader):
    assert reader.model.ask("Answer in JSON.", "What is the capital of France?", Capital, 300) == Capital(city="Paris")


def test_the_server_takes_the_real_prompt(reader):
    trial = reader.trial()
    outcome = trial.cause.key if trial.cause else trial.code
    assert outcome in ("reader_fine", "reader_weak", "reader_nonsense", "reader_ran_out")


def test_a_prompt_that_does_not_fit_is_named(reader):
    with pytest.raises(Refused, match="reader_prompt_cut"):
        reader.model.ask("Answer in JSON.", "The weather is mild. " * 1000, Capital, 300)


def test_a_wrong_key_is_named(reader, site):
    site.variables = {"ANOTADO_READER_KEY": "wrong"}
    assert site.open().reader.trial().cause.key == "reader_key"
