"""Histories as the clients and Slack write them, and a model that reads them by a plain rule."""

import datetime as dt
import json
import time
import uuid
import zipfile

from bot.sandbox.cast import AGENT, GENERAL, MEMBER, OWNER

BUN = ["use bunx not node", "Use bunx, not node!", "please use bunx and not node"]


def ago(days, seconds=0):
    return time.time() - days * 86_400 + seconds


def iso(at):
    return dt.datetime.fromtimestamp(at, dt.UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


class Home:
    """A person's home folder, with a project in it."""

    def __init__(self, site, folder):
        self.site, self.folder, self.project = site, folder, folder / "loja"
        self.project.mkdir(parents=True)

    def learn(self, *flags, **options):
        return self.site.json("learn", "--yes", *flags, HOME=str(self.folder), **options)

    def cli(self, *arguments, **options):
        return self.site.cli(*arguments, HOME=str(self.folder), **options)

    def write(self, path, rows):
        (file := self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        with file.open("a", encoding="utf-8") as opened:
            opened.writelines(f"{row if isinstance(row, str) else json.dumps(row)}\n" for row in rows)
        return file

    def typed(self, text, days=5, project=None, **fields):
        row = {"type": "user", "uuid": str(uuid.uuid4()), "timestamp": iso(ago(days)), "promptSource": "typed"}
        return row | {"cwd": str(project or self.project), "message": {"role": "user", "content": text}} | fields

    def session(self, *rows, name=None):
        return self.write(f".claude/projects/-loja/{name or uuid.uuid4()}.jsonl", rows)

    def said(self, *texts, days=20, **fields):
        """A session of Claude Code for each text, an hour apart."""
        for at, text in enumerate(texts):
            self.session(self.typed(text, days - at / 24, **fields))

    def codex(self, *events, days=5, **about):
        meta = {"type": "session_meta", "payload": {"cwd": str(self.project), "source": "cli"} | about}
        rows = [meta, *({"type": "event_msg", "payload": each} for each in events)]
        rows = [{"timestamp": iso(ago(days, at))} | row for at, row in enumerate(rows)]
        return self.write(f".codex/sessions/2026/11/02/rollout-{uuid.uuid4()}.jsonl", rows)


def answered(text):
    return {"type": "assistant", "message": {"role": "assistant", "content": [{"type": "text", "text": text}]}}


def export(path, *threads, top="", channel="geral", extra=None):
    """An export with each thread on a day of its own. A thread is a list of a user and a text."""
    users = [
        {"id": OWNER, "name": "olivia", "real_name": "Olívia Prado"},
        {"id": MEMBER, "name": "mateus", "real_name": "Mateus Reis"},
        {"id": AGENT, "name": "atlas", "is_bot": True},
        {"id": "U0OURS", "name": "anotado", "is_bot": True},
    ]
    files = {"users.json": users, "channels.json": [{"id": GENERAL, "name": channel}]}
    for number, thread in enumerate(threads):
        start = ago(40 - number)
        files[f"{channel}/{iso(start)[:10]}.json"] = [
            {"ts": f"{start + at:.6f}", "thread_ts": f"{start:.6f}", "user": user, "text": text}
            for at, (user, text) in enumerate(thread)
        ]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in (files | (extra or {})).items():
            archive.writestr(top + name, content if isinstance(content, str) else json.dumps(content))
    return str(path)


def thread(slack, reply, days=5, channel=GENERAL, user=OWNER, report="São 17 obras"):
    """An agent's report in the sandbox some days ago, with a reply under it."""
    at = ago(days)
    parent = slack.say(report, user=AGENT, channel=channel, ts=f"{at:.6f}")
    return slack.say(reply, user=user, thread=parent, ts=f"{at + 60:.6f}")


def finding(word, rule, **fields):
    """A model that takes each message with `word` for a saying of `rule`, and knows it again by that word."""

    def answer(prompt):
        if "fixes" in prompt:
            return {"ids": [name for name, fix in prompt["fixes"].items() if "refaz" in fix["text"]]}
        if "earlier" not in prompt:
            return {"verdict": "ordinary"}
        said = [each for each in (*prompt["earlier"], *prompt["messages"]) if word in each["text"]]
        quotes = [{"id": each["id"], "words": word} for each in said]
        same = next((name for name, text in prompt["known"].items() if word in text), "")
        found = {"quotes": quotes, "rule": rule, "kind": "preference", "same_as": same} | fields
        return {"rules": [found] if quotes else []}

    return answer


def messages_sent(model):
    return [each["text"] for prompt in model.prompts if "earlier" in prompt for each in prompt["messages"]]


def each_as_it_is(prompt):
    """Answer as a model that makes a rule of each distinct message, and notices no grant."""
    quotes = {}
    for each in prompt["messages"]:
        quotes.setdefault(each["text"], []).append({"id": each["id"], "words": each["text"]})
    return {"rules": [{"quotes": said, "rule": text, "kind": "preference"} for text, said in quotes.items()]}
