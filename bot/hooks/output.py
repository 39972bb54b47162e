"""Putting a hook's answer as each client wants it."""

import json

from bot.hooks.calls import Answer

_CLIENTS_NAMES = {"start": "SessionStart", "subagent": "SubagentStart", "prompt": "UserPromptSubmit"}
_WITH_NO_NOTICES = ("cursor", "openclaw")
"""These show a person nothing that a hook says, so their model is asked to."""


def as_output(event: str, client: str, answer: Answer) -> str:
    text, notice = answer.text, _notice(answer)
    if notice and client in _WITH_NO_NOTICES and event in _CLIENTS_NAMES:
        from bot.locales import wording

        text = f"{text}\n\n{wording(answer.language or 'en')('hook.tell', notice=notice)}".strip()
    if client == "openclaw":
        return text
    if client == "cursor" and event in _CLIENTS_NAMES:
        return _json({"continue": True, "additional_context": text})
    if event == "stop":
        return _json({"followup_message": text})
    if event == "reply":
        return _json({"decision": text and "block", "reason": text, "systemMessage": notice})
    if event not in _CLIENTS_NAMES or not (notice or event == "subagent"):
        return text
    context = text and {"hookEventName": _CLIENTS_NAMES[event], "additionalContext": text}
    return _json({"systemMessage": notice, "hookSpecificOutput": context})


def _notice(answer: Answer) -> str:
    """Word what the person is to be told."""
    parts = [answer.receipt] if answer.receipt else []
    if answer.problems and answer.language:
        from bot.locales import explain, wording

        parts.append(explain(wording(answer.language), answer.problems[0]))
    return f"Anotado: {' '.join(parts)}" if parts else ""


def _json(fields: dict[str, object]) -> str:
    given = {name: value for name, value in fields.items() if value}
    return json.dumps(given, ensure_ascii=False) if given else ""
