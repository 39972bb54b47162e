"""What each hook does with the vault, whether it runs beside it or reaches it over HTTP."""

from bot.hooks.calls import ROOM, Answer, Call
from memory.errors import AnotadoError, collecting
from memory.workspace import Workspace


def answer(workspace: Workspace, call: Call, *, is_remote: bool = False) -> Answer:
    text, problems = "", list[AnotadoError]()
    with collecting(problems):
        if call.event == "start":
            loaded = workspace.briefing.give(call.agent, ROOM[call.client], has_the_files=not is_remote)
            text, problems[:] = loaded.text, loaded.problems
        elif call.event == "prompt":
            text, _, problems[:] = workspace.recall.for_task(call.prompt, call.agent)
        elif call.event == "reply":
            verdict = workspace.checks.of_draft(call.prompt, call.agent, call.stage)
            text, problems[:] = verdict.text if call.stage == "draft" else "", verdict.problems
            workspace.recall.refresh()
        elif call.event == "hear":
            problems += workspace.chat.hear(call.prompt, call.agent, call.client, call.slack_id)
            workspace.follow_up_changes()
        else:
            problems += [error for _, error in workspace.sessions.close(call.agent).refused]
            workspace.follow_up.run()
    return Answer(text, problems, workspace.settings.language)
