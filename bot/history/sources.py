"""Choose the sources for a run of `learn`."""

from collections.abc import Sequence
from pathlib import Path

from bot.history.transcripts import CLIENTS, Transcripts, files_of
from memory.errors import Refused
from memory.learning.history.turns import HistorySource
from memory.workspace import Workspace


def sources_named(workspace: Workspace, names: Sequence[str], *, with_scripts: bool) -> list[HistorySource]:
    """Open each source that somebody named, or with no names, each that this machine has."""
    found: list[HistorySource] = []
    channels = [name for name in names if name.startswith("#")]
    for name in dict.fromkeys(names or CLIENTS):
        if (client := name.lower().replace(" ", "-").removesuffix("-code").replace("claude", "claude-code")) in CLIENTS:
            if files := files_of(client, workspace.environment):
                found.append(Transcripts(client, files, workspace, with_scripts))
            elif names:
                raise Refused("no_transcripts", client=client)
        elif name.lower() != "slack" and name not in channels:
            found.append(_at(Path(name).expanduser(), workspace, with_scripts))
    if channels or "slack" in map(str.lower, names) or (not names and workspace.environment.get("SLACK_BOT_TOKEN")):
        from bot.history.slack_channels import SlackChannels
        from bot.slack.api.gateway import Gateway

        found.append(SlackChannels(Gateway(workspace.environment), workspace.settings, channels))
    if not found:
        raise Refused("no_history")
    return found


def transcripts_for_the_debrief(workspace: Workspace) -> list[HistorySource]:
    scopes, named = workspace.scopes, workspace.settings.debrief.transcripts
    projects = sorted(scopes.project(name) for name in named if scopes.is_listed(name))
    clients = CLIENTS if projects else ()
    return [Transcripts(each, files_of(each, workspace.environment), workspace, projects=projects) for each in clients]


def _at(path: Path, workspace: Workspace, with_scripts: bool) -> HistorySource:
    """Open a Slack export, a transcript, or a folder of transcripts."""
    from bot.history.slack_export import SlackExport, is_an_export

    if not (path.is_file() or path.is_dir()):
        raise Refused("unknown_source", name=str(path))
    if path.suffix.lower() == ".jsonl" and path.is_file():
        return Transcripts(path.name, [path], workspace, with_scripts)
    if path.is_dir() and not is_an_export(path) and (files := list(path.rglob("*.jsonl"))):
        return Transcripts(
            path.name, [each for each in files if "subagents" not in each.parts], workspace, with_scripts
        )
    return SlackExport(path, workspace.settings)
