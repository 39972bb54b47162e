"""Scores careless requests through the real bot: `python -m benchmarks.careless [OPTIONS] FILE...`.

A file has a vault and requests, each with the right outcome: see `careless_scoring.py`. Every request is sent to a
fresh copy of its vault, and every card that comes is approved.

With no option there is no model. `--record ANSWERS` asks the model that is set and keeps its answers, and
`--replay ANSWERS` uses those instead of a model. `--prompts FILE` writes the prompts that have no answer yet, for
a model that is reached some other way.
"""

import argparse
import datetime as dt
import json
import shutil
import sys
import tempfile
import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from benchmarks import talk
from benchmarks.careless_scoring import Json, Verdict, entries_of, verdict_on
from bot.manifest import build_manifest
from bot.sandbox.cast import AGENT, BOT, DIGEST, GENERAL, MEMBER, OWNER, dm
from bot.sandbox.sandbox import Sandbox
from bot.slack.runtime import Bot
from memory.clock import Clock
from memory.errors import Refused
from memory.kinds import Kind
from memory.language.text import digest
from memory.models import Actor, Draft, Role
from memory.settings import load_settings
from memory.settings.schema import Reader
from memory.setup.vault_setup import set_up
from memory.storage.model import Model
from memory.workspace import Workspace

_LABELS = {"lesson": "lição", "correction": "correção", "preference": "preferência", "escalation": "escalonamento"}
_CONFIRMS = ("undo_change", "undo", "as_escalation")
"""The buttons that confirm what a model understood, where there is no card."""
_TABLES = {
    "decision": ("decisoes", {"Decisão": "text", "Data": "date"}),
    "risk": ("riscos", {"Risco": "text", "Dono": "owner", "Impacto": "impact", "Prazo": "due", "Data": "date"}),
    "gap": ("gaps", {"Gap": "text", "Responsável": "owner", "Prazo": "due", "Data": "date"}),
    "dependency": ("dependencias", {"Dependência": "text", "Responsável": "owner", "Prazo": "due", "Data": "date"}),
}


class Answers:
    """Stands in for the model. It gives the answer that is on file for a prompt, or else asks `live` and keeps that."""

    def __init__(self, path: Path, live: Model | None) -> None:
        self.path, self.live, self.unanswered = path, live, list[Json]()
        lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
        self.known = {row["id"]: row["answer"] for row in map(json.loads, lines)}

    def ask(self, instructions: str, prompt: str, shape: type[BaseModel], seconds: float) -> BaseModel:
        name = digest(prompt, length=16)
        if name not in self.known and self.live:
            self.known[name] = self.live.ask(instructions, prompt, shape, seconds).model_dump(exclude_defaults=True)
            with self.path.open("a", encoding="utf-8") as file:
                file.write(json.dumps({"id": name, "answer": self.known[name]}, ensure_ascii=False) + "\n")
        if name not in self.known:
            self.unanswered.append({"id": name, "prompt": json.loads(prompt)})
        try:
            return shape.model_validate(self.known[name])
        except (KeyError, ValueError):
            raise Refused("reader_nonsense") from None


def _open(root: Path, today: str, reader: Reader) -> Workspace:
    """Open the vault at noon on the day when its requests were written."""
    settings = load_settings(root, {}).model_copy(update={"reader": reader})
    ahead = dt.datetime.fromisoformat(f"{today}T12:00+00:00").timestamp() - time.time()
    return Workspace(root, settings, Clock(settings.zone, lambda: time.time() + ahead))


def _make_vault(root: Path, data: Json) -> None:
    set_up(root, {"owners": OWNER, "channel": DIGEST, "timezone": "UTC", "digest_time": "23:59"})
    for kind, (name, columns) in _TABLES.items():
        lines = [["ID", *columns, "Status"], ["---"] * (len(columns) + 2)]
        for row in (each for each in data["registers"] if each["kind"] == kind):
            cells = [row.get(key) or "" for key in columns.values()]
            cells = [
                "/".join(cell.split("-")[::-1]) if cell[:2] == "20" and len(cell) == 10 else cell for cell in cells
            ]
            states = ("aceita", "revogada") if kind == "decision" else ("aberto", "fechado")
            lines.append([row["id"], *cells, states[not row["open"]]])
        table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
        (root / "00-projeto" / f"{name}.md").write_text(f"# {name}\n\n{table}", encoding="utf-8")
    workspace = _open(root, str(dt.date.fromisoformat(data["today"]) - dt.timedelta(days=1)), Reader())
    for rule in data["rules"]:
        source = workspace.request_by(Actor(role=Role.OWNER, id=OWNER, name=data["speaker"]))
        verdict = workspace.intake.read(rule["text"], Kind(rule["kind"])).verdict
        draft = Draft(kind=rule["kind"], text=rule["text"], verdict=verdict)
        workspace.intake.record(draft, source.model_copy(update={"ref": rule["id"]}))
    workspace.follow_up.run()
    workspace.vault.close()


@contextmanager
def _running(workspace: Workspace, speaker: str) -> Iterator[Sandbox]:
    with Sandbox(build_manifest()) as slack:
        users = slack.world.workspace.users
        users[OWNER] = replace(users[OWNER], name=speaker.lower(), real_name=speaker)
        stop = threading.Event()
        thread = threading.Thread(target=Bot(workspace, slack.environment()).run, args=[stop], daemon=True)
        thread.start()
        while not (slack.connections and workspace.bot_host.is_running()):
            time.sleep(0.01)
        try:
            yield slack
        finally:
            stop.set()
            thread.join()
            workspace.vault.close()


def _settle(slack: Sandbox, workspace: Workspace) -> None:
    def is_idle() -> bool:
        acked = all(envelope.acked.is_set() for envelope in slack.envelopes if envelope.delivered)
        return acked and all(queue.is_idle() for queue in (workspace.inbox, workspace.slow_inbox, workspace.outbox))

    while not (is_idle() and (time.sleep(0.05) or is_idle())):
        time.sleep(0.01)


def _say(slack: Sandbox, workspace: Workspace, request: Json) -> tuple[dict[str, Any], list[Json]]:
    """Set the scene and send the request. Return the entries as they were just before it, and the bot's answers."""
    where: Json = {"channel": dm(OWNER)}
    users = slack.world.workspace.users
    for number, each in enumerate(request.get("thread", ())):
        user = AGENT if each["by"] == "agent" else OWNER if each["by"] == users[OWNER].real_name else f"U0NAMED{number}"
        users.setdefault(user, replace(users[MEMBER], id=user, name=each["by"].lower(), real_name=each["by"]))
        message = slack.say(each["text"], user=user, **({"thread": where["thread"]} if number else {}))
        where = where if number else {"channel": GENERAL, "thread": message}
    call = f"<@{BOT}> " if "thread" in where else ""
    if last := request.get("last"):
        slack.say(f"{call}salva como {_LABELS.get(last['kind'], last['kind'])}: {last['text']}", **where)
    _settle(slack, workspace)
    before, seen = entries_of(workspace), len(slack.said())
    slack.say(call + request["text"], **where)
    _settle(slack, workspace)
    return before, slack.said()[seen:]


def _try(model: Path, data: Json, request: Json, answers: Answers | None) -> Verdict:
    with tempfile.TemporaryDirectory() as folder:
        root = shutil.copytree(model, Path(folder, "vault"))
        workspace = _open(root, data["today"], Reader(model="claude-recorded") if answers else Reader())
        if answers:
            vars(workspace.reader)["model"] = answers
        with _running(workspace, data["speaker"]) as slack:
            before, said = _say(slack, workspace, request)
            shown = json.loads(json.dumps(said))
            for button in slack.buttons():
                action, is_new = button.element["action_id"], button.message in said
                is_a_question = answers and entries_of(workspace) == before and action in _CONFIRMS
                if is_new and (action == "approve" or (is_a_question and _only_confirms(button.message))):
                    slack.click(button)
                    _settle(slack, workspace)
            return verdict_on(data, request, before, entries_of(workspace), shown)


def _only_confirms(message: Json | None) -> bool:
    text = str(message and message["text"])
    return "desfazer isto" in text or "dar autonomia" in text


def main() -> None:
    parser = argparse.ArgumentParser(description="Score careless requests through the bot.")
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    parser.add_argument("--misses", action="store_true", help="list the requests that were not done right")
    parser.add_argument(
        "--record", type=Path, metavar="ANSWERS", help="ask the model that is set, which may cost money"
    )
    parser.add_argument("--replay", type=Path, metavar="ANSWERS", help="use recorded answers as the model")
    parser.add_argument("--prompts", type=Path, metavar="FILE", help="write the prompts that have no answer")
    arguments = parser.parse_args()
    path = arguments.record or arguments.replay
    answers = Answers(path, Model(*talk.configured_reader()) if arguments.record else None) if path else None
    counts = Counter[str]()
    for file in arguments.files:
        data = json.loads(file.read_text(encoding="utf-8"))
        with tempfile.TemporaryDirectory() as folder:
            _make_vault(Path(folder), data)
            for request in data["requests"]:
                verdict = _try(Path(folder), data, request, answers)
                counts[verdict.outcome] += 1
                if arguments.misses and verdict.outcome != "right":
                    sys.stdout.write(f"{verdict.outcome}: {request['text']!r}\n    {verdict.why}\n")
    for outcome, count in counts.most_common():
        sys.stdout.write(f"{outcome:<12}{count:4} of {counts.total()}\n")
    if answers:
        sys.stdout.write(f"prompts with no answer: {len(answers.unanswered)}\n")
    if answers and arguments.prompts:
        lines = (json.dumps(each, ensure_ascii=False) + "\n" for each in answers.unanswered)
        arguments.prompts.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
