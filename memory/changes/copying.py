"""Plan the copies that make a rule curated, or the team's: promotion and sharing."""

from collections.abc import Sequence
from dataclasses import replace

from memory.changes.requests import Promote, Share
from memory.changes.steps import Plan, Planning, Step
from memory.entries.grants import is_a_grant
from memory.errors import Refused
from memory.kinds import KINDS, Kind
from memory.language.text import entry_key, wording_id
from memory.models import Action, Entry, Meta, Role
from memory.storage.vault import Vault


def plan_promote(request: Promote, planning: Planning) -> Plan:
    """Plan the copies whose origin is still in force, and has not been promoted in the meantime."""
    vault, source = planning.vault, planning.source
    entries = vault.store.in_force()
    origins = {entry.key: entry for entry in entries}
    promoted = {e.meta.origin for e in entries if e.meta.origin and not vault.layout.is_teams(e.path)}
    due = [copy for copy in request.copies if copy.meta.origin in origins.keys() - promoted]
    if edited := [copy for copy in due if not _is_still_of(copy, origins[copy.meta.origin])]:
        raise Refused("changed_since", id=edited[0].meta.origin)
    for refusal in refused_promotions(vault, due).values():
        raise refusal
    if not due:
        raise Refused("already_promoted", id=request.copies[0].meta.origin)
    if source.by.role is Role.OWNER:
        due = [copy.approved(source) if copy.unconfirmed else copy for copy in due]
    noted = [planning.note(origins[copy.meta.origin], Action.PROMOTED, copy.key) for copy in due]
    return Plan([*noted, *(Step(None, copy) for copy in due)])


def plan_share(request: Share, planning: Planning) -> Plan:
    vault, folder = planning.vault, planning.vault.paths.team
    if not folder:
        raise Refused("no_team")
    entry = vault.store.named(request.name) or planning.present(request.name)
    if not KINDS[entry.kind].shareable or entry.about_a_person or entry.lacks_reason or is_a_grant(entry):
        raise Refused("not_shareable", id=entry.id)
    # Keyed by its words, so that two vaults which share the same lesson write it once.
    key = entry_key(Kind.RULE, "shared", wording_id(entry.text))
    meta = Meta(id=key, origin=entry.key, source=entry.meta.source)
    # The other vaults have other agents, but the same repositories and people.
    meta = meta.model_copy(update=entry.meta.scope_fields() | {"agent": "", "squad": ""})
    copy = Entry(key, Kind.RULE, entry.text, f"{folder}/lessons.md", date=vault.clock.today(), meta=meta)
    there = next((each for each in vault.store.with_same_words(entry.text, Kind.RULE) if each.path == copy.path), None)
    noted = planning.note(entry, Action.SHARED, (there or copy).key)
    if there:  # nothing changes, so there is nothing that an undo should take from the team
        return Plan(outcome=noted.event)
    return Plan([noted, Step(None, replace(copy, until=entry.until).approved(planning.source))])


def refused_promotions(vault: Vault, copies: Sequence[Entry]) -> dict[str, Refused]:
    """Map each path that may not take its copies to the reason: it is an identity file, or would grow too long."""
    layout, most = vault.layout, vault.settings.evolve.most_lines
    by_file: dict[object, list[Entry]] = {}
    for copy in copies:  # paths that lead to one file count as one
        by_file.setdefault((layout.root / copy.path).resolve(), []).append(copy)
    refused: dict[str, Refused] = {}
    for entries in by_file.values():
        paths = list(dict.fromkeys(entry.path for entry in entries))
        if any(map(layout.is_protected, paths)):
            refused |= {path: Refused("identity_gate", path=path) for path in paths}
            continue
        document = vault.store.document(paths[0], entries[0].kind)
        for entry in entries:
            document = document.add(entry)
        if (lines := len(document.data.splitlines())) > most:
            refused |= {path: Refused("size_gate", path=path, lines=lines, most=most) for path in paths}
    return refused


def _is_still_of(copy: Entry, origin: Entry) -> bool:
    """Tell whether the origin says what it did when the copy was drawn up, perhaps in a model's words."""
    return origin.text == copy.text or copy.meta.origin_words == wording_id(origin.text)
