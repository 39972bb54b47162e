"""A hook whose vault is on another machine, behind `anotado mcp --http`."""

import json
import os
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen

from bot.hooks.calls import HookAnswer, HookCall
from memory.check import require_checkable
from memory.errors import AnotadoError

TOKEN_VARIABLE = "ANOTADO_MCP_TOKEN"
PLACE_HEADER = "anotado-place"
"""On a connection's MCP requests: its checkout and its person, as JSON."""
_LONGEST_PROMPT = 20_000


def ask(url: str, call: HookCall, patience: float) -> HookAnswer:
    """Send a call to the MCP server at `url`, and wait up to `patience` seconds for its answer."""
    prompt = call.prompt
    if call.event == "reply":
        require_checkable(prompt)
    elif len(prompt) > _LONGEST_PROMPT:
        prompt = f"{prompt[: _LONGEST_PROMPT // 2]}\n{prompt[-_LONGEST_PROMPT // 2 :]}"
    body = json.dumps(call._replace(prompt=prompt)._asdict(), ensure_ascii=False).encode(errors="replace")
    request = Request(urljoin(url, f"hooks/{call.event}"), body, {"Content-Type": "application/json"})
    request.add_unredirected_header("Authorization", f"Bearer {os.environ.get(TOKEN_VARIABLE, '').strip()}")
    try:
        with urlopen(request, timeout=patience) as response:
            text, problems, *rest = json.load(response)
    except (OSError, ValueError) as error:
        is_refused = isinstance(error, HTTPError) and error.code == 401
        raise AnotadoError("hook_token" if is_refused else "hook_server", url=url, detail=error) from error
    return HookAnswer(text, list(map(AnotadoError.from_json, problems)), *rest)
