"""The application as people install it, away from this checkout."""

import re
import shutil
import subprocess
import sys
import urllib.request
from contextlib import contextmanager

import pytest

from bot.sandbox.cast import DIGEST, OWNER
from tests.operating.machines import commit_all, git
from tests.support import LESSONS, PROJECT, until

pytestmark = pytest.mark.install


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    folder = tmp_path_factory.mktemp("source")
    for name in ("bot", "memory"):
        shutil.copytree(PROJECT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(PROJECT / name, folder)
    git(folder, "init", "-b", "main")
    commit_all(folder)
    return folder


@pytest.fixture(scope="module")
def scripts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    return folder / "bin"


@pytest.fixture(params=["wheel", "git URL"])
def anotado(request, source, scripts, tmp_path):
    def pip(*arguments):
        subprocess.run([scripts / "pip", "--quiet", *arguments], cwd=tmp_path, check=True)

    wanted = f"git+{source.as_uri()}"
    if request.param == "wheel":
        pip("wheel", "--no-deps", source)
        [wanted] = tmp_path.glob("*.whl")
    pip("uninstall", "--yes", "anotado")
    pip("install", "--constraint", PROJECT / "constraints.txt", wanted)
    return scripts / "anotado"


def test_demo_init_and_run_work(anotado, folder, slack):
    @contextmanager
    def started(*arguments):
        environment = folder.environment(PYTHONPATH="", **slack.environment())
        with subprocess.Popen([anotado, *arguments], cwd=folder.root, env=environment, stdout=subprocess.PIPE) as run:
            try:
                yield run
            except BaseException:
                run.kill()
                raise
        assert run.returncode == 0

    with started("demo", "--no-open") as demo:
        url = re.search(r"http://127\.0\.0\.1:\d+/", demo.stdout.readline().decode())[0]
        with urllib.request.urlopen(url) as page:
            assets = re.findall(r'(?:src|href)="/?(static/[^"]+)"', page.read().decode())
        assert assets
        assert {urllib.request.urlopen(url + asset).status for asset in assets} == {200}
        demo.terminate()
    with started("init", ".", "--owner", OWNER, "--channel", DIGEST) as init:
        init.communicate()
    with started("run") as bot:
        until(lambda: slack.connections, 60)
        slack.command("/lesson", "conferir a matrícula")
        until(lambda: "conferir a matrícula" in folder.read(LESSONS))
        bot.terminate()
