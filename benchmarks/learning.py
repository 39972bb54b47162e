"""Long histories for `learn`, and what it costs to read them. Their messages are made from the labelled chats."""

import datetime as dt
import json
import random
import subprocess
import time
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.measures import peak_megabytes
from benchmarks.subjects import ANOTADO, Subject, sentence
from bot.sandbox.cast import AGENT, OWNER
from tests.fake_model import FakeModel

_START = dt.datetime(2026, 1, 1, tzinfo=dt.UTC)
_ANSWER = "Pronto. Ajustei o arquivo, rodei os testes e conferi o resultado com o que você tinha pedido antes. " * 4


def _messages(count: int) -> Iterator[tuple[dt.datetime, str]]:
    """Yield messages that all differ, except one in fifty, which says one of 400 rules."""
    chance = random.Random(count)
    files = sorted(Path(__file__).with_name("data").rglob("*.jsonl"))
    rows = (json.loads(line) for file in files if "talk" in str(file) for line in file.read_bytes().splitlines())
    texts = [row["text"] for row in rows if "text" in row]
    for number in range(count):
        words = chance.choice(texts).split(" ")
        for word in sentence(number).split()[3:6]:
            words.insert(chance.randrange(len(words)), word)
        text = " ".join(words) if number % 50 else f"nunca {sentence(chance.randrange(400))}"
        yield _START + dt.timedelta(seconds=number * 200), text


def _transcripts(folder: Path, count: int, tool_bytes: int) -> Path:
    folder.mkdir()
    output = "".join(f'{line:4}\tconst valor = "{sentence(line)}";\n' for line in range(200))[:tool_bytes]
    result = {"type": "user", "toolUseResult": {"stdout": output}, "message": {"content": [{"content": output}]}}
    answer = {"type": "assistant", "message": {"content": [{"type": "text", "text": _ANSWER}]}}
    rest = "".join(f"{json.dumps(row)}\n" for row in [*[result] * (4 if tool_bytes else 0), answer])
    for number, (at, text) in enumerate(_messages(count)):
        row = {"type": "user", "uuid": number, "timestamp": at.isoformat(), "message": {"content": text}}
        with (folder / f"{number // 50}.jsonl").open("a", encoding="utf-8") as file:
            file.write(f"{json.dumps(row | {'cwd': f'/nowhere/project{number // 50 % 5}'})}\n{rest}")
    return folder


def _export(path: Path, count: int) -> Path:
    days: dict[str, list[dict[str, Any]]] = {}
    for at, text in _messages(count):
        ts, reply = (f"{at.timestamp() + seconds:.6f}" for seconds in (0, 9))
        days.setdefault(f"geral/{at.date()}.json", []).extend(
            [
                {"ts": ts, "thread_ts": ts, "latest_reply": reply, "user": AGENT, "bot_id": "B1", "text": _ANSWER},
                {"ts": reply, "thread_ts": ts, "user": OWNER, "text": text},
            ]
        )
    lists = {"channels.json": [{"id": "C1", "name": "geral"}], "users.json": [{"id": AGENT, "is_bot": True}]}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (lists | days).items():
            archive.writestr(name, json.dumps(content))
    return path


HISTORIES: dict[str, Callable[[Path], Path]] = {
    "300 prompts": partial(_transcripts, count=300, tool_bytes=5_400),
    "1 GB of transcripts, with 20,000 prompts": partial(_transcripts, count=20_000, tool_bytes=5_700),
    "100,000 prompts": partial(_transcripts, count=100_000, tool_bytes=0),
    "An export with 100,000 replies to an agent": partial(_export, count=100_000),
}


def cost(subject: Subject, history: Path, with_a_model: bool) -> tuple[float, float, float]:
    """Return the seconds and the peak megabytes of a run, and with a model, the seconds of the next."""
    model = FakeModel()
    model.answer, model.requests, model.prompts = _answer, _Forgetful(), _Forgetful()
    reader = {"ANOTADO_READER__URL": f"{model.url}/v1", "ANOTADO_READER__MODEL": "m"} if with_a_model else {}

    def run() -> tuple[float, float]:
        command, start = (*ANOTADO, "learn", "--from", str(history), "--yes"), time.monotonic()
        quiet = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL)
        peak = 0.0
        with subprocess.Popen(command, env=subject.environment() | reader, **quiet) as process:
            while process.poll() is None:
                peak = peak_megabytes(process.pid) or peak
                time.sleep(0.02)
        if process.returncode:
            raise RuntimeError("`learn` failed.")
        return time.monotonic() - start, peak

    try:
        return *run(), run()[0] if with_a_model else 0
    finally:
        model.close()


class _Forgetful(list[object]):
    def append(self, _: object) -> None:
        pass


def _answer(prompt: dict[str, Any]) -> dict[str, Any]:
    """Give each of the 400 rules that is there, and note one message in ten as said once."""
    quotes = [{"id": each["id"], "words": each["text"][:80]} for each in prompt["messages"]]
    rules = [
        {"quotes": [each], "rule": each["words"], "kind": "preference", "stated": True}
        for each in quotes
        if each["words"].startswith("nunca ") and "ref" in each["words"]
    ]
    return {"rules": rules, "once": quotes[::10]}
