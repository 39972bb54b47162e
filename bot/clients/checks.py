"""Each connection on this machine: whether it is whole and up to date, and when it last loaded."""

import os
from collections.abc import Iterator
from pathlib import Path

from bot.clients.edits import Edits
from bot.clients.ledger import LedgerRecord, read_ledger
from bot.clients.pieces import Piece, holds
from bot.clients.recipes import PLUGIN_FOLDERS, pieces_of
from bot.locales import wording_for
from memory.errors import FileProblem
from memory.findings import Finding
from memory.settings import Settings
from memory.workspace import Workspace


def check_connections(workspace: Workspace) -> list[Finding]:
    try:
        records = [record for _, record in sorted(read_ledger().records.items())]
    except FileProblem as problem:
        return [Finding("warn", "connection_unknown", cause=problem)]
    ours = [record for record in records if record.connection.vault in (None, workspace.root)]
    return [_check(workspace, record) for record in ours] or [Finding("info", "no_connection")]


def connections_to_mend(workspace: Workspace) -> Iterator[Finding]:
    """Yield, for `health`, the connections that `connect` must write again.

    A hook that cannot start leaves no other sign.
    """
    return (each for each in check_connections(workspace) if each.code in ("connection_broken", "connection_outdated"))


def _check(workspace: Workspace, record: LedgerRecord) -> Finding:
    connection = record.connection
    place = connection.project or wording_for(workspace.settings)("connect.everywhere")
    values = {"client": connection.client, "agent": connection.agent, "place": place}
    try:
        if missing := _first_missing(record):
            return Finding("warn", "connection_broken", values | {"path": missing})
        budget = (Settings() if connection.url else workspace.settings).context_budget
        wanted = pieces_of(connection.model_copy(update={"budget": budget}), os.environ)
        if _content([each.piece for each in record.placed]) != _content(wanted):
            return Finding("warn", "connection_outdated", values)
    except FileProblem as problem:
        return Finding("warn", "connection_unknown", cause=problem)
    if connection.url:
        return Finding("info", "connection_remote", values | {"url": connection.url})
    if at := workspace.hook_marks.last_load(connection.client, connection.agent):
        return Finding("info", "connection_fine", values | {"time": workspace.clock.at(at)})
    return Finding("warn", "connection_unused", values)


def _first_missing(record: LedgerRecord) -> Path | None:
    edits, pieces = Edits(), [placed.piece for placed in record.placed]
    if not record.connection.python.exists():
        return record.connection.python
    return next((piece.file for piece in pieces if not holds(edits.data_for(piece), piece)), None)


def _content(pieces: list[Piece]) -> list[object]:
    """List what the pieces say. Where a client keeps its files may depend on the shell that asks, and is left out."""
    return [(piece.keys, piece.value) for piece in pieces if piece.keys != PLUGIN_FOLDERS]
