"""What each hook does with the vault, whether it runs beside it or reaches it over HTTP."""

from bot.hooks.calls import ROOM, Answer, Call
from memory.errors import AnotadoError, collecting
from memory.services.agents.task_rules import record_load
from memory.workspace import Workspace


def answer(workspace: Workspace, call: Call, *, is_remote: bool = False) -> Answer:
    text, problems = "", list[AnotadoError]()
    with collecting(problems):
        if call.event == "start":
            text = _start(workspace, call, problems, has_the_files=not is_remote)
        elif call.event == "prompt":
            text, _, problems[:] = workspace.recall.for_task(call.prompt, call.agent)
        elif call.event == "hear":
            problems += workspace.chat.hear(call.prompt, call.agent, call.client, call.slack_id)
            workspace.follow_up_changes()
        else:
            problems += [error for _, error in workspace.sessions.close(call.agent).refused]
            workspace.follow_up.run()
    return Answer(text, problems, workspace.settings.language)


def _start(workspace: Workspace, call: Call, problems: list[AnotadoError], *, has_the_files: bool) -> str:
    vault, name = workspace.vault, workspace.sessions.agent(call.agent).name
    advice = vault.words("context.advice")
    if has_the_files:
        with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
            advice += "\n" + vault.words("context.note", path=vault.layout.root / workspace.sessions.start(call.agent))
    loaded = workspace.context.briefing(call.agent, min(ROOM[call.client], workspace.settings.context_budget), advice)
    problems += loaded.problems
    with collecting(problems):
        record_load(vault.state_folder(), name, loaded.served, workspace.clock)
    with collecting(problems):
        workspace.recall.refresh()
    return loaded.text
