"""What each hook does with the vault, whether it runs beside it or reaches it over HTTP."""

from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import HookAnswer, HookCall
from bot.locales import explain, wording_for
from bot.locales.story import ending
from memory.errors import AnotadoError, Refused, collecting
from memory.grammar.remembering import RememberRequest
from memory.language.text import excerpt
from memory.models import Proposal
from memory.workspace import Workspace


def answer(workspace: Workspace, call: HookCall, *, is_remote: bool) -> HookAnswer:
    text, receipt = "", ""
    problems: list[AnotadoError] = [*filter(None, [workspace.settings_fault])]
    with collecting(problems):
        if call.event in ("start", "subagent"):
            text = _opening(workspace, call, problems, is_remote=is_remote)
        elif call.event in ("prompt", "hear"):
            # The rules come first, or a rule that is saved now would count as loaded before anyone could follow it.
            text = _rules(workspace, call, problems) if call.event == "prompt" else ""
            if request := call.request():
                receipt = _remember(workspace, call, request, problems)
        elif call.event == "reply":
            text = _verdict(workspace, call, problems)
        elif call.event == "stop":
            slips = workspace.checks.take_slips(call.session)
            text = "" if call.again else slips
        elif call.event == "enforced":
            text = "yes" if workspace.checks.are_any() else ""
        elif call.event == "end":
            problems += [error for _, error in workspace.sessions.close(call.agent).refused]
        if call.event in ("hear", "follow", "end"):
            workspace.follow_up.run()
    return HookAnswer(text, problems, workspace.settings.language, receipt if call.event == "prompt" else "")


def _opening(workspace: Workspace, call: HookCall, problems: list[AnotadoError], *, is_remote: bool) -> str:
    briefing, room = workspace.briefing, CLIENTS[call.client].room
    if call.event == "subagent":
        loaded = briefing.for_a_subagent(call.agent, room, has_the_files=not is_remote)
    else:
        loaded = briefing.give(call.agent, room, call.session, has_the_files=not is_remote, resumed=call.again)
    problems += loaded.problems
    if call.unchecked and workspace.checks.are_any():
        problems.append(AnotadoError("hook_unchecked"))
    return loaded.text


def _rules(workspace: Workspace, call: HookCall, problems: list[AnotadoError]) -> str:
    room = CLIENTS[call.client].room_for_limits
    recalled = workspace.recall.for_task(call.prompt, call.agent, room_for_limits=room, by_meaning=False)
    problems += recalled.problems
    return recalled.text


def _verdict(workspace: Workspace, call: HookCall, problems: list[AnotadoError]) -> str:
    client = CLIENTS[call.client]
    verdict = workspace.checks.of_draft(call.prompt, call.agent, client.stage(call), call.session)
    problems += verdict.problems
    workspace.recall.refresh()
    return verdict.text if client.sends_back(call) else ""


def _remember(workspace: Workspace, call: HookCall, request: RememberRequest, problems: list[AnotadoError]) -> str:
    """Carry out a request to remember, and word what became of it."""
    say = wording_for(workspace.settings)
    try:
        outcome = workspace.chat.remember(request, call.agent, call.client, call.slack_id)
    except Refused as refusal:
        return say("hook.refused", why=explain(say, refusal))
    except AnotadoError as problem:
        problems.insert(0, problem)
        return say("hook.held")
    if isinstance(outcome, Proposal):
        return say("hook.proposed", text=excerpt(outcome.change.text, 300))
    entry = outcome.entry
    saved = say("hook.saved", text=excerpt(entry.text, 300), kind=say(f"kind.{entry.kind}"), id=entry.id)
    return f"{saved} {ending(say, entry)}".strip()
