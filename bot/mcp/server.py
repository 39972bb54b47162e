"""The memory over MCP. An agent can read, record and propose; no tool here approves anything."""

import functools
import json
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from importlib.metadata import version
from typing import TYPE_CHECKING, Annotated, Any, Literal, ParamSpec, TypeVar, cast

from mcp.server.mcpserver import Context, MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import Tool, ToolAnnotations
from pydantic import Field, WithJsonSchema

from bot.as_json import entry_json, finding_json, hit_json, outcome_json, passage_json, slip_json, tool_json
from bot.json_shapes import (
    ClosedJson,
    EntryJson,
    FindingJson,
    FoundJson,
    LoggedJson,
    OutcomeJson,
    RanJson,
    StartedJson,
    ToolsJson,
)
from bot.locales import describe, explain, wording
from bot.locales.overviews import overview_remark
from bot.mcp.caller import HEADERS, Caller
from bot.mcp.compact import compact
from memory.asks import EntryReference, ToChange, ToSave
from memory.check import ON_ACTIONS
from memory.checks.types import MOST_CHECKS
from memory.entries.checks import proposed_checks
from memory.errors import AnotadoError, Refused, collecting
from memory.kinds import NAMEABLE, Kind
from memory.models import ME, Amendment, Entry, Event, ScopeChange
from memory.reader.answers import ActionCheckAnswer
from memory.reader.checking import check_of
from memory.workspace import Workspace

if TYPE_CHECKING:
    from memory.search.query import Hit

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")
Json = dict[str, Any]

Project = Annotated[str, Field(description='A project, or "all". Default: the one that you work in.')]
ForAgent = Annotated[str, Field(description='The one agent or squad that it is for, or "all".')]
ForPerson = Annotated[str, Field(description='"me" if it is personal to whoever typed it, or a Slack id, or "all".')]
Starts = Annotated[str, Field(description="A rule's first day, as YYYY-MM-DD.")]
Replaces = Annotated[str, Field(description="The id of an entry whose place this one takes.")]
_INSTRUCTIONS = """\
The project's long-term memory: what its owners have corrected, preferred and decided.
Unless its rules already reach you with each prompt, call session_start before you begin, memory_recall before each \
task, memory_check before you send a reply, and session_close before your context is compacted and when you finish.
Before you state a project fact or guess a preference, call memory_ask. If it finds nothing, say so.
When the person corrects you or states a lasting preference, call memory_record with one clear rule as `text` and what \
they typed as `words`. Do not record a task, or a fix that holds only this once.
When a task is done or an entry is no longer true, call memory_update.
A rule starts in the project that you work in, and a limit in all. Give another scope only if the person says so.
`agent` is your own name. Leave it out if you were given none."""
_SIMILAR = """\
If this says one of `similar` again, call memory_record once more with its id as `repeats`. If it takes the place of \
one, call memory_update with this entry's id and `replaces`. Otherwise you are done."""
_TEXTS = {"type": "array", "items": {"type": "string"}}
_A_CHECK = {"type": {"type": "string", "enum": list(ON_ACTIONS)}, "values": _TEXTS, "applies_to": _TEXTS}
_CHECKS = """\
Checks on tool calls, for an owner to turn on. `values` are literal: for never_run and ask_before, a program and some \
of its words ("git push main"); for never_edit, paths as in .gitignore; for never_write, texts, with paths in \
`applies_to`; for run_first, commands, with what they precede (a command or "done") in `applies_to`."""
Checks = Annotated[
    tuple[Annotated[ActionCheckAnswer, WithJsonSchema({"type": "object", "properties": _A_CHECK})], ...],
    Field(description=_CHECKS, max_length=MOST_CHECKS),
]
_CHECKS_WAIT = "Nothing is checked until an owner presses Enforce."
_CHECKS_DROPPED = "The checks were not kept: only a new rule takes them. An owner can add them with Enforce."
_ELSEWHERE = (
    "The same rule is kept for another project. Ask the person whether it is for all, and if so call memory_update."
)
_NEAR = "No entry plainly answers this. Those in `near` share some of its words: judge whether one does."
_WORDS = wording("en")
_MOST_WARNINGS = 3


class _Server(MCPServer):
    async def list_tools(self) -> list[Tool]:
        return list(map(compact, await super().list_tools()))

    async def call_tool(self, name: str, arguments: Json, context: Context[Any, Any] | None = None) -> Any:
        HEADERS.set(context.headers if context else None)
        return await super().call_tool(name, arguments, context)


def build_server(caller: Caller) -> MCPServer:
    workspace = caller.workspace
    server = _Server("anotado", instructions=_INSTRUCTIONS, version=version("anotado"), log_level=None)
    tools = MemoryTools(workspace, caller)
    reading: tuple[Callable[..., object], ...] = (
        tools.memory_context,
        tools.memory_recall,
        tools.memory_check,
        tools.memory_search,
        tools.memory_ask,
        tools.memory_get,
    )
    writing: tuple[Callable[..., object], ...] = (
        tools.memory_record,
        tools.memory_update,
        tools.session_start,
        tools.session_log,
        tools.session_close,
    )
    for tool in (*reading, *writing):
        rewrites = tool == tools.memory_update
        hints = ToolAnnotations(read_only_hint=tool in reading, destructive_hint=rewrites, open_world_hint=False)
        # Given a structured answer, a client shows its model that, with every line break of a text escaped.
        structured = tool != tools.memory_context
        explained = _explaining(tool, workspace, saves=tool in writing)
        server.add_tool(explained, annotations=hints, structured_output=structured)
    registry = RegistryTools(workspace, caller)
    calls: tuple[Callable[..., object], ...] = (registry.tool_list, registry.tool_call, registry.tool_register)
    for tool in calls:
        hints = ToolAnnotations(read_only_hint=tool == registry.tool_list)
        server.add_tool(_explaining(tool, workspace, saves=tool == registry.tool_register), annotations=hints)
    return server


@dataclass(frozen=True)
class MemoryTools:
    """Each method is a tool, and its docstring is what the agent reads about it."""

    workspace: Workspace
    caller: Caller

    def memory_context(
        self,
        agent: str = "",
        topic: Annotated[str, Field(description="What you are about to work on.")] = "",
        project: Project = "",
    ) -> str:
        """Load the rules in force for you: when to escalate, lessons, corrections, preferences and open tasks."""
        return self.workspace.context.load(self.caller.listener(agent, project), self.caller.name(agent), topic).text

    def memory_recall(
        self,
        task: Annotated[str, Field(description="The task, in the person's words.")],
        agent: str = "",
        project: Project = "",
    ) -> FoundJson:
        """Get the rules that one task needs, five at most. No entries means that none bears on it."""
        recall = self.workspace.recall
        recalled = recall.for_task(task, self.caller.listener(agent, project), self.caller.name(agent))
        found = FoundJson(entries=[entry_json(entry) for entry in recall.entries(recalled)])
        return found | {"warning": explain(_WORDS, recalled.problems[0])} if recalled.problems else found

    def memory_check(
        self,
        draft: Annotated[str, Field(description="The whole reply, as you would send it.")],
        agent: str = "",
        project: Project = "",
    ) -> FoundJson:
        """Hold a reply against the rules that an owner has enforced, before you send it. Each entry is a rule that it
        breaks, and its `faults` say how. No entries means that it may go."""
        checks = self.workspace.checks
        verdict = checks.of_draft(draft, self.caller.listener(agent, project), "draft")
        found = FoundJson(entries=[slip_json(entry, slip) for entry, slip in checks.entries(verdict.slips)])
        return found | {"warning": explain(_WORDS, verdict.problems[0])} if verdict.problems else found

    def memory_search(self, query: str, limit: Annotated[int, Field(ge=1, le=50)] = 10) -> FoundJson:
        """Search every note of the vault, the memory and the archive by keywords. Best first, each with its path and
        line; read more of one with memory_get."""
        return self._found(self.workspace.search.search(query, limit))

    def memory_ask(self, question: str) -> FoundJson:
        """Ask what is recorded on one question, such as "how does the owner want to hear of a new risk?". It quotes
        entries and never invents: no entries means that no answer was found. It also lists them, for "which risks are
        open?", "what is overdue?" or "who owns R-003?"."""
        quotes, overview = self.workspace.answers.for_a_program(question)
        found = self._found(quotes.hits)
        if quotes.near:
            return found | {"near": [hit_json(hit) for hit in quotes.near], "note": _NEAR}
        remark = overview_remark(_WORDS, overview, len(quotes.hits)) if overview else ""
        return found | {"note": remark} if remark else found

    def memory_get(
        self,
        path: Annotated[str, Field(description="From the vault's root, as search gives it.")],
        start: Annotated[int, Field(validation_alias="from", ge=1, description="The first line.")] = 1,
        lines: Annotated[int, Field(ge=1, le=2000)] = 200,
    ) -> EntryJson:
        """Read lines of one note in the vault."""
        return passage_json(self.workspace.search.get(path, start, lines))

    def memory_record(
        self,
        kind: Annotated[str, Field(json_schema_extra={"enum": [kind.value for kind in NAMEABLE]})],
        text: Annotated[str, Field(description="One clear rule or fact that makes sense without this conversation.")],
        context: Annotated[str, Field(description="For a correction, what was wrong.")] = "",
        agent: str = "",
        replaces: Replaces = "",
        words: Annotated[str, Field(description="What the person typed, exactly, if it came from them.")] = "",
        keywords: Annotated[
            tuple[str, ...], Field(description="Other words that a task would use when it needs this rule.")
        ] = (),
        repeats: Annotated[str, Field(description="The id of the rule that the person had to say again.")] = "",
        project: Project = "",
        for_agent: ForAgent = "",
        for_person: ForPerson = "",
        checks: Checks = (),
    ) -> OutcomeJson:
        """Record something for later sessions. A lesson, correction, preference, escalation (when to ask first),
        handoff (an open task), tone, calibration (how to work with a person) or agent-decision is saved as your
        own note, which overrides no owner's rule. A project decision, risk, gap or dependency, a grant of autonomy of
        any kind, or an escalation that is not plainly a limit, is only proposed: it does not hold until an owner
        approves it in Slack, so look at `outcome` before you say that it was saved. `similar` lists the rules that it
        may repeat or replace."""
        from memory.agents.own_notes import AgentNote

        workspace = self.workspace
        if kind not in NAMEABLE:
            raise Refused("unknown_kind", kind=kind, kinds=", ".join(NAMEABLE))
        source, scope = self.caller.request(agent), _scope(for_agent, project, for_person)
        ask = ToSave(kind=Kind(kind), words=text, context=context, scope=scope).replacing(replaces)
        note = AgentNote(ask, words, keywords, repeats, tuple(map(check_of, checks)))
        recorded = workspace.own_notes.record(note, source)
        workspace.context.note_use(source.by.name)
        similar = [EntryJson(id=rule.id, kind=rule.kind.value, text=rule.text) for rule in recorded.similar]
        outcome = outcome_json(recorded.outcome) | {"similar": similar}
        if checks:
            entry = recorded.outcome.entry if isinstance(recorded.outcome, Event) else recorded.outcome.change
            outcome["warning"] = (
                _CHECKS_WAIT if isinstance(entry, Entry) and proposed_checks(entry) else _CHECKS_DROPPED
            )
        if isinstance(recorded.outcome, Event) and workspace.look_alikes.twin_elsewhere(recorded.outcome.entry):
            return outcome | {"note": _ELSEWHERE}
        return outcome | {"note": _SIMILAR} if similar else outcome

    def memory_update(
        self,
        id: Annotated[str, Field(description="The entry's id, such as R-002.")],
        text: Annotated[str, Field(description="Its new words.")] = "",
        fields: Annotated[
            dict[str, str | int | float] | None, Field(description='New values by column, such as {"owner": "Bia"}.')
        ] = None,
        until: Annotated[str, Field(description='A rule\'s last day, as YYYY-MM-DD; "none" to make it last.')] = "",
        close: Annotated[bool, Field(description="Close it, tick a handoff off, or withdraw a rule.")] = False,
        reopen: bool = False,
        replaces: Replaces = "",
        agent: str = "",
        starts: Starts = "",
        project: Annotated[str, Field(description='Its new project, or "all".')] = "",
        for_agent: ForAgent = "",
        for_person: ForPerson = "",
    ) -> OutcomeJson:
        """Change, close or reopen an entry. Ticking off a handoff, and a change to a note of your own, is saved. Any
        other change is only proposed: the entry stays as it is until an owner approves it in Slack, so look at
        `outcome` before you say that it was done."""
        workspace, values = self.workspace, tuple((name, str(value)) for name, value in (fields or {}).items())
        step: Literal["", "close", "reopen"] = "close" if close else "reopen" if reopen else ""
        asked = Amendment(text=text, fields=values, until=until or None, step=step, replaces=replaces)
        asked = asked.model_copy(update={"starts": starts or None, "scope": _scope(for_agent, project, for_person)})
        change = ToChange(meant=EntryReference(id), amendment=asked)
        return outcome_json(workspace.intake.take(change, self.caller.request(agent)))

    def session_start(self, agent: str = "", health: bool = True) -> StartedJson:
        """Begin work: opens today's session note, and returns your context and what needs attention. Write what you
        learn and decide into that note, under its headings."""
        note, problems = "", list[AnotadoError]()
        with collecting(problems):  # a note that cannot be opened is no reason to start without the rules
            note = self.workspace.sessions.start(agent or self.caller.agent)
        self.workspace.follow_up.run()
        in_full = note and str(self.workspace.root / note)
        context, findings = self.memory_context(agent), self._health(wanted=health)
        started = StartedJson(note=note, note_path=in_full, context=context, health=findings)
        return started | {"warning": explain(_WORDS, problems[0])} if problems else started

    def session_log(self, text: str, agent: str = "") -> LoggedJson:
        """Add one line to today's raw log: what you did or saw. Logs are kept for two weeks; for what must last, use
        memory_record."""
        return {"log": self.workspace.sessions.log(agent or self.caller.agent, text)}

    def session_close(self, agent: str = "", health: bool = True) -> ClosedJson:
        """File the session note: its lessons, agent decisions and feedback are saved, its project decisions, risks,
        gaps and dependencies are proposed, and its open tasks are carried forward. Safe to call more than once."""
        closing = self.workspace.sessions.close_in(agent or self.caller.agent, self.caller.project())
        self.workspace.follow_up.run()
        return {
            "filed": [outcome_json(outcome) for outcome in closing.filed],
            "refused": [{"text": item.text, "why": explain(_WORDS, error)} for item, error in closing.refused],
            "open_tasks": closing.open_tasks,
            "health": self._health(wanted=health),
        }

    def _found(self, hits: Sequence["Hit"]) -> FoundJson:
        workspace = self.workspace
        workspace.context.note_use(
            self.caller.name(), [hit.entry.meta.origin or hit.entry.key for hit in hits if hit.entry]
        )
        warnings = [explain(_WORDS, problem)] if (problem := workspace.search.warning) else []
        warnings += [describe(_WORDS, finding) for finding in workspace.search.findings()][:_MOST_WARNINGS]
        found = FoundJson(entries=[hit_json(hit) for hit in hits])
        return found | {"warning": " ".join(warnings)} if warnings else found

    def _health(self, *, wanted: bool) -> list[FindingJson]:
        return [finding_json(_WORDS, finding) for finding in self.workspace.health.check()] if wanted else []


@dataclass(frozen=True)
class RegistryTools:
    workspace: Workspace
    caller: Caller

    def tool_list(self, agent: str = "") -> ToolsJson:
        """List the project's own tools that you may call: commands and scripts registered in earlier sessions."""
        return {"tools": [tool_json(tool) for tool in self.workspace.tools.all(self._squad(agent))]}

    def tool_call(self, name: str, input: Json | None = None, agent: str = "") -> RanJson:
        """Run a registered tool. It gets `input` as JSON in the environment variable TOOL_INPUT, and no credentials."""
        return cast(RanJson, asdict(self.workspace.tools.call(name, json.dumps(input or {}), self._squad(agent))))

    def tool_register(
        self,
        name: str,
        description: str,
        cmd: Annotated[str, Field(description="A shell command; or give `path`.")] = "",
        path: Annotated[str, Field(description="A Python, Node or executable text script in the vault.")] = "",
        squad: str = "",
        agent: str = "",
    ) -> OutcomeJson:
        """Propose a new tool. An owner is shown the exact command or script in Slack, and it cannot be called until
        they approve."""
        workspace = self.workspace
        tool = workspace.tools.describe(name, description, squad, cmd, path)
        proposal = workspace.tools.propose(tool, self.caller.request(agent))
        return outcome_json(proposal)

    def _squad(self, agent: str) -> str:
        known = self.workspace.settings.agent(agent or self.caller.agent)
        return known.squad if known else ""


def _scope(agent: str, project: str, person: str) -> ScopeChange:
    return ScopeChange(agent=agent, project=project, person=ME if person.lower() == "me" else person)


def _explaining(tool: Callable[Arguments, Result], workspace: Workspace, *, saves: bool) -> Callable[Arguments, Result]:
    """Wrap a tool in this front end's error boundary, which words errors and follows up what the tool saved."""

    @functools.wraps(tool)
    def explained(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Result:
        workspace.build_all()  # not sooner: a client that waits long for `initialize` goes on without the tools
        workspace.finish_interrupted()
        changes = workspace.files_changed
        try:
            return tool(*args, **kwargs)
        except AnotadoError as error:
            unsaved = saves and workspace.files_changed == changes
            raise ToolError(("Nothing was saved. " if unsaved else "") + explain(_WORDS, error)) from error
        finally:
            if saves:
                workspace.follow_up_changes()

    return explained
