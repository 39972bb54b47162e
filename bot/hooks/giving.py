"""Give the rules for a hook's event, whether they come from what was prepared or from the vault."""

from typing import TYPE_CHECKING

from bot.hooks.adapters import CLIENTS
from bot.hooks.calls import HookCall
from memory.agents.delivery import Session, at_start, at_the_end, with_a_prompt
from memory.agents.task_rules import Recalled

if TYPE_CHECKING:
    from memory.agents.briefing import Briefing
    from memory.agents.delivery import Prepared

EVENTS = ("start", "subagent", "prompt")


def rules(supply: "Prepared | Briefing", call: HookCall, session: Session) -> Recalled:
    client = CLIENTS[call.client]
    if call.event == "prompt":
        return with_a_prompt(supply, session, call.prompt)
    ask = session.ask(client.room(call.parts), is_subagent=call.event == "subagent")
    is_tracked = call.event == "start" and client.waits_for_the_start
    return at_start(supply, session if is_tracked else session._replace(id=""), ask, call.part, is_resumed=call.again)


def end(state: str, call: HookCall, session: Session) -> None:
    at_the_end(state, session, is_compacting=call.compacting)
