"""Each client's own JSON becomes the same call, and the same answer becomes each client's own output."""

import json
from pathlib import Path

import pytest

from bot.clients.recipes import Connection, pieces_of
from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import SECONDS, HookAnswer, HookCall, HookOptions
from bot.locales import wording

PASS_ON = "Rules\n\nThe person cannot see this notice, so pass it on once, in one line: Anotado: Saved."
CONTEXT = {"hookEventName": "UserPromptSubmit", "additionalContext": "Rules"}


@pytest.mark.parametrize(
    ("client", "fields", "stage"),
    [
        ("claude-code", {"session_id": "s", "last_assistant_message": "Olá"}, "draft"),
        ("codex", {"session_id": "s", "last_assistant_message": "Olá"}, "draft"),
        ("cursor", {"conversation_id": "s", "text": "Olá"}, "posted"),
        ("openclaw", {"session_id": "s", "last_assistant_message": "Olá"}, "offered"),
    ],
)
def test_a_reply_is_the_same_call_from_every_client(client, fields, stage):
    call = CLIENTS[client].read(HookOptions("reply", client, "atlas"), json.dumps(fields).encode())
    assert call._replace(checkout=None) == HookCall("reply", client, "atlas", prompt="Olá", session="s")
    assert CLIENTS[client].stage(call) == stage


@pytest.mark.parametrize(
    ("client", "printed"),
    [
        ("claude-code", json.dumps({"systemMessage": "Anotado: Saved.", "hookSpecificOutput": CONTEXT})),
        ("codex", json.dumps({"systemMessage": "Anotado: Saved.", "hookSpecificOutput": CONTEXT})),
        ("cursor", json.dumps({"continue": True, "additional_context": PASS_ON})),
        ("openclaw", PASS_ON),
    ],
)
def test_a_receipt_reaches_the_person_in_each_clients_own_way(client, printed):
    assert CLIENTS[client].write("prompt", HookAnswer("Rules", receipt="Saved.")) == printed


@pytest.mark.parametrize("client", CLIENTS)
def test_every_client_has_a_recipe_known_events_and_a_last_word(client, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    connection = Connection(client=client, agent="atlas", project=tmp_path, vault=Path("vault"))
    assert any("bot.hooks" in str(piece.value) for piece in pieces_of(connection, {}))
    assert set(CLIENTS[client].events.values()) <= set(SECONDS)
    assert f"connect.next_{client}" in wording("en").templates
