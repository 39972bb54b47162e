"""The hooks over HTTP, beside MCP and behind its token."""

from typing import Annotated

from mcp.server.mcpserver import MCPServer
from pydantic import BaseModel, Field, ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.requests import Request
from starlette.responses import JSONResponse

from bot.hooks.calls import EVENTS, ROOM, Call
from bot.hooks.events import answer
from memory.workspace import Workspace

_MOST_BYTES = 500_000


class _Body(BaseModel):
    """It names no sender: the token shows that an agent calls, and cannot vouch for an owner."""

    client: Annotated[str, Field(pattern=f"^({'|'.join(ROOM)})$")]
    agent: Annotated[str, Field(max_length=80)] = ""
    prompt: str = ""
    again: bool = False


def add_hook_routes(server: MCPServer, workspace: Workspace) -> None:
    async def hook(request: Request) -> JSONResponse:
        if (event := request.path_params["event"]) not in EVENTS:
            return JSONResponse({"error": "no_such_hook"}, 404)
        if not 0 < int(request.headers.get("content-length", 0)) <= _MOST_BYTES:
            return JSONResponse({"error": "bad_length"}, 413)
        try:
            body = _Body.model_validate_json(await request.body())
        except ValidationError:
            return JSONResponse({"error": "bad_request"}, 400)
        call = Call(event, body.client, body.agent, body.prompt, again=body.again)
        text, problems, language = await run_in_threadpool(answer, workspace, call, is_remote=True)
        if problems:
            workspace.hook_marks.note_failure(call.client, problems[0])
        return JSONResponse([text, [problem.as_json() for problem in problems], language])

    workspace.build_all()  # threads are to share it
    server.custom_route("/hooks/{event}", methods=["POST"])(hook)
