"""Judges what came of a careless request.

A request's `right` lists what should happen. Each item has `do` (save, change, replace, withdraw, refile, list or ask)
and some of: `id` or `ids`, the `kinds` allowed, words that the text `has` or `lacks`, `fields`, and `open`.
"""

import json
import re
from typing import Any, Literal, NamedTuple

from memory.formats.columns import fact, headline
from memory.formats.registers.standing import due_on, level_of
from memory.kinds import Kind
from memory.language.text import entry_key, fold
from memory.storage.listing import is_in_force
from memory.workspace import Workspace

Json = dict[str, Any]
_ASKING = ("list", "ask")


class Verdict(NamedTuple):
    outcome: Literal["right", "a way on", "dead end", "wrong write"]
    """With "a way on", nothing wrong was written, and the answer has a form, a picker or a menu."""
    why: str = ""


def entries_of(workspace: Workspace) -> dict[str, Json]:
    today, entries = workspace.clock.today(), workspace.vault.store.entries()
    return {
        entry.id: {
            "kind": str(entry.kind),
            "text": headline(entry),
            "owner": fact(entry, "owner"),
            "impact": fact(entry, "impact"),
            "due": str(due_on(entry, today) or ""),
            "open": is_in_force(entry, today),
        }
        for entry in entries
    }


def verdict_on(data: Json, request: Json, before: Json, after: Json, said: list[Json]) -> Verdict:
    names = {rule["id"]: entry_key(Kind(rule["kind"]), rule["id"]) for rule in data["rules"]}
    known = {*names.values(), *(row["id"] for row in data["registers"])}
    names["last"] = next((name for name in before if name not in known), "")
    touched = {name for name in {*before, *after} if before.get(name) != after.get(name)}
    answer, missing = json.dumps([each["blocks"] for each in said], ensure_ascii=False), []
    for item in request["right"]:
        if item["do"] in _ASKING:
            done = (
                set[str]()
                if _is_answered(item, [names.get(each, each) for each in item["ids"]], before, said)
                else None
            )
        else:
            done = _done_by(item, names.get(item.get("id"), item.get("id")), before, after, touched)
        touched -= done or set()
        missing += [item] if done is None else []
    why = " | ".join(each["text"] for each in said)[:300]
    if touched:
        return Verdict("wrong write", f"{[after.get(name) or f'{name} gone' for name in touched]}, not {missing}")
    if not missing:
        return Verdict("right" if said or not request["right"] else "dead end", why)
    if before != after and '"dismiss"' not in answer:
        return Verdict("wrong write", f"only part was done, without {missing}")
    return Verdict("a way on" if '"action_id"' in answer else "dead end", why)


def _done_by(item: Json, name: str, before: Json, after: Json, touched: set[str]) -> set[str] | None:
    """Return the changed entries that do what `item` asks, or None if it was not done."""
    is_over = name in touched and not after.get(name, {}).get("open")
    if item["do"] == "withdraw":
        return {name} if is_over else None
    if item["do"] == "change":
        kept = {key: value for key, value in before[name].items() if key != "text" or not item.get("has")}
        wanted = kept | item.get("fields", {}) | ({"open": item["open"]} if "open" in item else {})
        return {name} if name in touched and name in after and _fits(after[name], item, wanted) else None
    wanted = {"open": True, **item.get("fields", {})}
    new = next(({each} for each in sorted(touched - set(before)) if _fits(after[each], item, wanted)), None)
    if item["do"] == "save":
        return new
    return new | {name} if new and is_over else None


def _fits(entry: Json, item: Json, wanted: Json) -> bool:
    def spaced(text: str) -> str:
        return " ".join(re.findall(r"\w+", fold(text)))

    words = f" {spaced(entry['text'])} "

    def is_as_wanted(key: str, value: object) -> bool:
        if key == "impact":
            return level_of(entry[key]) == level_of(str(value or ""))
        return fold(str(entry[key])) == fold("" if value is None else str(value))

    is_worded_so = all(spaced(part) in words for part in item.get("has", ())) and not any(
        f" {spaced(word)} " in words for word in item.get("lacks", ())
    )
    return (
        is_worded_so
        and entry["kind"] in item.get("kinds", [entry["kind"]])
        and all(map(is_as_wanted, wanted, wanted.values()))
    )


def _is_answered(item: Json, wanted: list[str], entries: Json, said: list[Json]) -> bool:
    sections = [block for each in said for block in each["blocks"] if block["type"] in ("section", "context")]
    shown = json.dumps([block.get("text") or block.get("elements") for block in sections], ensure_ascii=False)
    is_an_answer = bool(said) and '"dismiss"' not in json.dumps(said)
    listed = {name for name in entries if name in shown or entries[name]["text"] in shown}
    if item["do"] == "list":
        return is_an_answer and listed == set(wanted)
    if not wanted:
        return is_an_answer and (not listed or "mais próximas" in shown)
    return is_an_answer and bool(listed & set(wanted)) and len(listed) <= 3
