"""Everything that connecting or removing a client changes, worked out before anything is written."""

import copy
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from bot.clients.edits import Edits
from bot.clients.ledger import LedgerRecord, read_ledger
from bot.clients.pieces import Piece, Placed, holds, is_recognised, place, take_back
from bot.clients.recipes import Connection, pieces_of
from memory.errors import FileProblem, SettingsError
from memory.settings import FILE_NAME
from memory.settings.editing import lists_agent, with_agent, without_agent


class Change(NamedTuple):
    sign: Literal["+", "-"]
    piece: Piece


class ConnectionPlan:
    def __init__(self, connection: Connection, environment: Mapping[str, str], *, remove: bool) -> None:
        self.changes: list[Change] = []
        self.cannot_name = False
        self._ledger, self._edits = read_ledger(), Edits()
        self._old = self._ledger.records.pop(connection.name, None)
        self._new = LedgerRecord(connection=connection)
        if remove:
            self._take_back(self._old.placed if self._old else self._recognised(pieces_of(connection, environment)))
        else:
            self._put(pieces_of(connection, environment))
            self._ledger.records[connection.name] = self._new
            self._list_agent(connection)
        if self._old and self._old.named:
            with suppress(FileProblem, SettingsError):  # a broken vault is one reason to remove a connection
                self._unlist_agent(self._old.connection)
        self._contents = {file: file.new_bytes() for file in self._edits.files.values()}

    def carry_out(self) -> None:
        """Write the planned changes.

        In case this stops half way, the ledger records a piece before it is placed, and keeps it until it is gone.
        """
        made = self._old.made if self._old else []
        self._new.made = [path for path, file in self._edits.files.items() if path in made or not file.existed]
        if self._new.placed:
            self._ledger.save()
        for file, content in self._contents.items():
            file.save(content, remove_if_empty=file.path in made or file.format == "text")
        if self._old and not self._new.placed:
            self._ledger.save()

    def _put(self, pieces: list[Piece]) -> None:
        earlier = self._old.placed if self._old else []
        self._take_back([each for each in earlier if each.piece not in pieces])
        for piece in pieces:
            data = self._edits.data_for(piece)
            if not holds(data, piece):
                self.changes.append(Change("+", piece))
            placed = place(data, piece)
            if shared := self._placed_by_another(piece):
                placed = shared.model_copy(update={"piece": piece})
            self._new.placed.append(next((each for each in earlier if each.piece == piece), placed))

    def _take_back(self, placed: list[Placed]) -> None:
        for each in reversed(placed):
            data = self._edits.data_for(each.piece)
            before = copy.deepcopy(data)
            if shared := self._placed_by_another(each.piece):
                place(data, shared.piece)
            else:
                take_back(data, each)
            if data != before:
                self.changes.append(Change("-", each.piece))

    def _recognised(self, pieces: list[Piece]) -> list[Placed]:
        """Find our pieces in the client's files when the ledger has no record, as after a project was copied."""
        return [Placed(piece=piece) for piece in pieces if is_recognised(self._edits.data_for(piece), piece)]

    def _placed_by_another(self, piece: Piece) -> Placed | None:
        """Find the same setting as another connection placed it. Projects in one repository share their server."""
        if piece.is_items:
            return None
        others = (each for record in self._ledger.records.values() for each in record.placed)
        return next((each for each in others if (each.piece.file, each.piece.keys) == (piece.file, piece.keys)), None)

    def _list_agent(self, connection: Connection) -> None:
        """Add the connection's agent to the vault's settings, unless it is listed there."""
        if not connection.vault:
            return
        data = self._edits.data_in(connection.vault / FILE_NAME, "text")
        if lists_agent(data.get("text", ""), connection.agent):
            others = (*self._ledger.records.values(), *filter(None, [self._old]))
            self._new.named = any(each.named and _is_same_agent(each.connection, connection) for each in others)
        elif text := with_agent(data.get("text", ""), connection.agent):
            data["text"], self._new.named = text, True
            self.changes.append(Change("+", _agent_piece(connection.vault, connection.agent)))
        else:
            self.cannot_name = True

    def _unlist_agent(self, connection: Connection) -> None:
        """Take the connection's agent out of the vault's settings, unless another connection uses it."""
        is_in_use = any(_is_same_agent(each.connection, connection) for each in self._ledger.records.values())
        if connection.vault and not is_in_use:
            data = self._edits.data_in(connection.vault / FILE_NAME, "text")
            if text := without_agent(data.get("text", ""), connection.agent):
                data["text"] = text
                self.changes.append(Change("-", _agent_piece(connection.vault, connection.agent)))


def _agent_piece(vault: Path, agent: str) -> Piece:
    return Piece(file=vault / FILE_NAME, format="lines", keys=("agents",), value=[{"name": agent}])


def _is_same_agent(one: Connection, other: Connection) -> bool:
    return (one.vault, one.agent) == (other.vault, other.agent)
