"""The hooks over HTTP, beside MCP and behind its token."""

from typing import Annotated

from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel, Field, ValidationError
from starlette.background import BackgroundTask
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import SECONDS, HookCall
from bot.hooks.events import answer
from memory.step import ToolCall
from memory.storage.git.worktrees import Checkout
from memory.workspace import Workspace

_MOST_BYTES = 500_000
_MOST_BYTES_OF_A_CALL = 20_000_000


class _Body(BaseModel):
    """A `HookCall` without its `slack_id`: the token shows that an agent calls, and cannot vouch for an owner."""

    client: Annotated[str, Field(pattern=f"^({'|'.join(CLIENTS)})$")]
    agent: Annotated[str, Field(max_length=80)] = ""
    prompt: str = ""
    typed: bool = False
    session: Annotated[str, Field(max_length=200)] = ""
    again: bool = False
    unchecked: bool = False
    checkout: Checkout | None = None
    person: Annotated[str, Field(max_length=40)] = ""
    part: Annotated[int, Field(ge=1)] = 1
    parts: Annotated[int, Field(ge=1, le=1000)] = 1
    compacting: bool = False
    is_a_brief: bool = False
    tool: ToolCall | None = None


def add_hook_routes(server: MCPServer, workspace: Workspace) -> None:
    async def hook(request: Request) -> JSONResponse:
        if (event := request.path_params["event"]) not in SECONDS:
            return JSONResponse({"error": "no_such_hook"}, 404)
        if (
            not 0
            < int(request.headers.get("content-length", 0))
            <= (_MOST_BYTES_OF_A_CALL if event in ("tool", "ran") else _MOST_BYTES)
        ):
            return JSONResponse({"error": "bad_length"}, 413)
        try:
            body = _Body.model_validate_json(await request.body())
        except ValidationError:
            return JSONResponse({"error": "bad_request"}, 400)
        call = HookCall(event, **dict(body))._replace(typed=body.typed or event == "hear")
        text, problems, language, receipt, is_a_question = await run_in_threadpool(
            answer, workspace, call, is_remote=True
        )
        if problems:
            workspace.hook_marks.note_failure(call.client, problems[0])
        answered = [text, [problem.as_json() for problem in problems], language]
        if call.tool:
            return JSONResponse([*answered, receipt, is_a_question])
        if not receipt:
            return JSONResponse(answered)
        return JSONResponse([*answered, receipt], background=BackgroundTask(workspace.follow_up.run))

    workspace.build_all()  # threads are to share it
    server.custom_route("/hooks/{event}", methods=["POST"])(hook)
