"""Results as the command line and MCP give them to programs."""

from typing import TYPE_CHECKING, cast

from bot.json_shapes import CheckJson, EntryJson, FindingJson, OutcomeJson, ToolJson
from bot.locales import Say, describe
from memory.entries.checks import checks_of
from memory.entries.grants import first_day_of
from memory.entries.wordings import inferred_rule
from memory.findings import Finding
from memory.formats import state_of
from memory.formats.columns import project_of
from memory.kinds import KINDS
from memory.models import Action, Entry, Event, Outcome, Proposal, Suggestion, Tool, Update

if TYPE_CHECKING:
    from memory.agents.slips import Slip
    from memory.search.query import Hit, Passage


def entry_json(entry: Entry, state: str = "in_force") -> EntryJson:
    meta, source = entry.meta, entry.meta.source
    return {
        "id": entry.id,
        "key": entry.key,
        "kind": entry.kind.value,
        "text": entry.text,
        "path": entry.path,
        "line": entry.line,
        "count": entry.count,
        "category": KINDS[entry.kind].category,
        "state": state,
        "date": entry.date.isoformat() if entry.date else None,
        "status": entry.status,
        "section": entry.section,
        "strategic": entry.strategic,
        "details": dict(entry.details),
        "context": entry.context,
        "decision": entry.verdict.value if entry.verdict else None,
        "confidence": "inferido" if entry.inferred else "declarado",
        "tags": list(entry.tags),
        "agent": meta.agent,
        "squad": meta.squad,
        "project": project_of(entry),
        "for_person": meta.for_person,
        "starts": starts.isoformat() if (starts := first_day_of(entry)) else None,
        "person": meta.person,
        "author": str(source.by) if source else "",
        "words_of": meta.words_of,
        "link": source.link if source else "",
        "approver": str(meta.approved_by or ""),
        "origin": meta.origin,
        "replaces": meta.replaces,
        "until": entry.until.isoformat() if entry.until else None,
        "inferred_rule": inferred_rule(entry),
        "checks": _checks_json(entry),
    }


def slip_json(entry: Entry, slip: "Slip") -> EntryJson:
    return entry_json(entry) | {"faults": slip.faults, "found": slip.found}


def hit_json(hit: "Hit") -> EntryJson:
    """Describe a search hit. A passage of an ordinary note gets the keys that every entry has, and the kind `note`."""
    found = entry_json(hit.entry) if hit.entry else _note_json(hit.text, hit.path, hit.line) | {"section": hit.heading}
    if hit.entry and not hit.in_force:
        found["state"] = "expired" if hit.expired else "withheld" if hit.withheld else "inactive"
    if hit.archived:
        found["state"] = "archived"
    return found | {"tier": hit.tier}


def passage_json(passage: "Passage") -> EntryJson:
    return _note_json(passage.text, passage.path, passage.start) | {"total_lines": passage.total_lines}


def outcome_json(outcome: Outcome) -> OutcomeJson:
    described = _outcome_json(outcome)
    return described | {"check_ended": True} if isinstance(outcome, Event) and outcome.check_ended else described


def _outcome_json(outcome: Outcome) -> OutcomeJson:
    if isinstance(outcome, Event) and outcome.action in (Action.UPDATED, Action.REVOKED):
        state = "revoked" if outcome.action is Action.REVOKED else "in_force"
        state = state if state_of(outcome.entry) == "open" else "inactive"
        return _with_outcome(entry_json(outcome.entry, state), "saved") | {"change": outcome.action.value}
    if not isinstance(outcome, Proposal):
        return _with_outcome(entry_json(outcome.entry), outcome.action.value)
    entry = outcome.change.after if isinstance(outcome.change, Update) else outcome.change
    described = entry_json(entry, outcome.state) if isinstance(entry, Entry) else EntryJson(id=outcome.id)
    return _with_outcome(described | {"id": outcome.id}, "proposed")


def finding_json(say: Say, finding: Finding) -> FindingJson:
    ids = [entry.id for entry in finding.entries]
    return {"level": finding.level, "code": finding.code, "message": describe(say, finding), "ids": ids}


def tool_json(tool: Tool) -> ToolJson:
    by = tool.registered
    return {
        "name": tool.name,
        "description": tool.description,
        "squad": tool.squad,
        "command": tool.command,
        "script": tool.script,
        "registered_by": str(by.by) if by else "",
        "date": str(by.at.date()) if by else None,
    }


def _checks_json(entry: Entry) -> list[CheckJson]:
    return [
        {"type": each.type, "values": list(each.values), "instead": each.instead, "applies_to": list(each.applies_to)}
        for each in checks_of(entry)
    ]


def _note_json(text: str, path: str, line: int) -> EntryJson:
    return {"id": f"{path}:{line}", "kind": "note", "text": text, "path": path, "line": line, "count": 1}


def _with_outcome(entry: EntryJson, outcome: str) -> OutcomeJson:
    return cast(OutcomeJson, {**entry, "outcome": outcome})


def suggestion_json(suggestion: Suggestion) -> dict[str, object]:
    quotes = [
        {"text": each.words, "date": each.at.date(), "link": each.link, "source": each.client or "slack"}
        for each in suggestion.quotes
    ]
    return {
        **suggestion.model_dump(mode="json", include={"id", "text", "kind", "state", "may_grant"}),
        **{name: getattr(suggestion, name) or None for name in ("project", "agent", "repeats", "beside", "became")},
        "count": suggestion.count,
        "quotes": quotes,
    }
