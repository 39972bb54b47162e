"""Answer the hooks around a tool call, whether from what was prepared or from the vault."""

from typing import TYPE_CHECKING

from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import HookAnswer, HookCall
from memory.agents.delivery import Session
from memory.agents.stopping import Caller, Stopping, Verdict, masked
from memory.agents.task_rules import problems_of

if TYPE_CHECKING:
    from memory.agents.briefing import Briefing
    from memory.agents.delivery import Prepared


def answer(supply: "Prepared | Briefing", call: HookCall, session: Session) -> HookAnswer:
    with supply.snapshot() as snapshot:
        listener = snapshot.listener(call.agent, session.repository, call.person)
        stopping = Stopping(snapshot, supply.state, Caller(call.client, call.session, listener))
        problems = problems_of(snapshot)
    verdict = Verdict()
    if call.tool and call.event == "tool":
        verdict = stopping.before(call.tool)
        if verdict.is_a_question and not CLIENTS[call.client].shows_what_it_asks_about:
            verdict = verdict._replace(text=f"{verdict.text}\n\n{masked(call.tool)}")
    elif call.tool:
        stopping.after(call.tool)
    return HookAnswer(verdict.text, [*stopping.problems, *problems], None, is_a_question=verdict.is_a_question)
