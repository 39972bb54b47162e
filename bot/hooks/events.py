"""What each hook does with the vault, whether it runs beside it or reaches it over HTTP."""

from bot.hooks import acting, giving
from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import HookAnswer, HookCall
from bot.locales import explain, wording_for
from bot.locales.scopes import who_gets_it
from bot.locales.story import ending
from memory.agents.delivery import Session
from memory.errors import AnotadoError, Refused, collecting
from memory.grammar.remembering import RememberRequest
from memory.language.text import excerpt
from memory.models import Proposal
from memory.workspace import Workspace


def answer(workspace: Workspace, call: HookCall, *, is_remote: bool) -> HookAnswer:
    problems: list[AnotadoError] = [*filter(None, [workspace.settings_fault])]
    session = call.session_in(workspace.briefing.add_repository(call.checkout), is_remote=is_remote)
    if call.tool:
        answered = acting.answer(workspace.briefing, call, session)
        return answered._replace(problems=[*problems, *answered.problems])
    return _in_a_turn(workspace, call, session, problems)


def _in_a_turn(workspace: Workspace, call: HookCall, session: Session, problems: list[AnotadoError]) -> HookAnswer:
    text, receipt = "", ""
    with collecting(problems):
        # The rules come first, or a rule that is saved now would count as loaded before anyone could follow it.
        if call.event in giving.EVENTS:
            text, _, faults = giving.rules(workspace.briefing, call, session)
            problems += faults
        if call.unchecked and workspace.checks.are_any():
            problems.append(AnotadoError("hook_unchecked"))
        if request := call.request():
            receipt = _remember(workspace, call, session, request, problems)
        elif call.event == "reply":
            text = _verdict(workspace, call, session, problems)
        elif call.event == "stop":
            slips = workspace.checks.take_slips(call.session)
            text = "" if call.again else slips
        elif call.event == "enforced":
            text = "yes" if workspace.checks.are_any() else ""
        elif call.event == "end":
            if session.is_remote:
                giving.end(workspace.briefing.state, call, session)
            problems += [error for _, error in workspace.sessions.close_in(call.agent, session.repository).refused]
        if call.event in ("hear", "follow", "end"):
            workspace.follow_up.run()
    return HookAnswer(text, problems, workspace.settings.language, receipt if call.event == "prompt" else "")


def _verdict(workspace: Workspace, call: HookCall, session: Session, problems: list[AnotadoError]) -> str:
    client, listener = CLIENTS[call.client], workspace.scopes.listener(call.agent, session.repository, call.person)
    verdict = workspace.checks.of_draft(call.prompt, listener, client.stage(call), call.session)
    problems += verdict.problems
    workspace.recall.refresh()
    return verdict.text if client.sends_back(call) else ""


def _remember(
    workspace: Workspace, call: HookCall, session: Session, request: RememberRequest, problems: list[AnotadoError]
) -> str:
    """Carry out a request to remember, and word what became of it."""
    say = wording_for(workspace.settings)
    try:
        outcome = workspace.chat.remember(request, session, call.slack_id)
    except Refused as refusal:
        return say("hook.refused", why=explain(say, refusal))
    except AnotadoError as problem:
        problems.insert(0, problem)
        return say("hook.held")
    if isinstance(outcome, Proposal):
        return say("hook.proposed", text=excerpt(outcome.change.text, 300))
    entry = outcome.entry
    saved = say("hook.saved", text=excerpt(entry.text, 300), kind=say(f"kind.{entry.kind}"), id=entry.id)
    elsewhere = workspace.look_alikes.twin_elsewhere(entry)
    remarks = [who_gets_it(say, entry), ending(say, entry)]
    if entry.meta.project:
        remarks.insert(1, say("scope.also_elsewhere" if elsewhere else "scope.to_widen", id=entry.id))
    return " ".join(filter(None, [saved, *remarks]))
