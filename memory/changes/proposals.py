"""The plans that wait for an owner: adding one, cancelling one, and keeping each in step with the entries it shows."""

from collections.abc import Collection
from dataclasses import dataclass

from memory.changes.amending import work_out
from memory.changes.duplicate_deliveries import are_one_message
from memory.changes.lookup import Lookup
from memory.changes.removing import cancelled
from memory.changes.repeating import says_the_same
from memory.changes.replacing import successor_in_force
from memory.changes.steps import Planning
from memory.entries.differences import reads_the_same
from memory.errors import Refused
from memory.formats import state_of
from memory.kinds import CANONICAL
from memory.language.text import digest, same_words
from memory.models import Actor, Entry, Proposal, Removal, Role, Source, Update
from memory.rights import require_curator
from memory.search.purposes import looks_alike
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Proposals:
    vault: Vault
    lookup: Lookup

    def pending(self) -> list[Proposal]:
        """List those that wait for an owner, oldest first."""
        return self.vault.proposals.pending()

    def unclosed(self) -> list[Proposal]:
        """List the pending ones, and also those that are decided but not yet carried out."""
        return self.vault.proposals.unclosed()

    def find(self, name: str) -> Proposal | None:
        return self.vault.proposals.get(name)

    def get(self, name: str) -> Proposal:
        if proposal := self.find(name):
            return proposal
        raise Refused("unknown_id", id=name)

    def stamp(self) -> object:
        """Return a value that differs once any process has made, changed or closed a proposal."""
        return self.vault.files.stamp(f"{self.vault.paths.state}/proposals.json")

    def is_closed(self, name: str) -> bool:
        return self.vault.proposals.is_closed(name)

    def add(self, proposal: Proposal) -> Proposal:
        """Let a proposal wait for an owner. If the same one waits already, return that, so that it has one card."""
        with self.vault.lock:
            same = (each for each in self.pending() if _is_the_same(self.vault, each, proposal))
            if known := self.find(proposal.id):
                return known
            if known := next(same, None):
                others = (said for said in known.also if not _is_one_author(said.by, proposal.source.by))
                return self.vault.proposals.put(known.asked_by(known.source, *others, proposal.source))
            self.vault.bot_host.require_here()
            self._require_room(proposal.source.by)
            seen = by_hand(self.vault, proposal.change) if isinstance(proposal.change, Entry) else ""
            return self.vault.proposals.put(proposal.model_copy(update={"by_hand": seen}))

    def cancel(self, name: str, source: Source) -> Proposal:
        """Close a proposal that nobody has decided. Its author may, and so may an owner or the terminal.

        If several people asked for it and one of them cancels, it goes on waiting for the others.
        """
        with self.vault.lock:
            requests = proposal.requests if (proposal := self.find(name)) else ()
            others = [said for said in requests if said.by.id != source.by.id]
            if requests and len(others) == len(requests):
                require_curator(source.by)
            closed = cancelled(Planning(self.vault, self.lookup, source), name)
            if proposal and not proposal.decided and source.by.id and 0 < len(others) < len(requests):
                return self.vault.proposals.put(proposal.asked_by(*others))
            return self.vault.proposals.close(closed)

    def follow(self, keys: Collection[str], source: Source) -> None:
        """Bring the waiting proposals in step with these entries, which have just changed."""
        for proposal in self.pending():
            if proposal.moves in keys:  # a move stands only while its entry does, in the same words
                moved = self.vault.store.get(proposal.moves)
                if not (moved and moved.text == proposal.change.text):
                    self._close(proposal, source)
            elif not {entry.key for entry in _entries_it_changes(proposal)}.isdisjoint(keys):
                try:
                    self.brought_up_to_date(proposal, source)
                except Refused:
                    continue

    def brought_up_to_date(self, proposal: Proposal, source: Source) -> Proposal:
        """Work a proposal out again against the entries as they are now.

        If its card no longer shows what it would do, it is stored as a new revision, or cancelled if it no longer
        makes sense. Either way `Refused` is raised, since nobody has approved that.
        """
        store, change, replaced = self.vault.store, proposal.change, proposal.replaced
        shown = _entries_it_changes(proposal)
        stale = [each for each in shown if not ((now := store.get(each.key)) and reads_the_same(now, each))]
        if replaced:
            present = store.get(replaced.key)
            is_replaced = present is None or state_of(present) == "superseded"
            replaced = successor_in_force(self.vault, present or replaced) if is_replaced else present
        try:
            if isinstance(change, Update):
                entry = store.get(change.before.key) or self._reworded_by_hand(change.before)
                replaced = None if replaced and replaced.key == entry.key else replaced
                day = (proposal.edited or proposal.source).at.date()
                update = work_out(Planning(self.vault, self.lookup, source), entry, change.asked, replaced, day)
                stale, change = stale + ([] if reads_the_same(update.after, change.after) else [entry]), update
        except Refused:
            self._close(proposal, source)
            raise
        current = proposal.model_copy(update={"change": change, "replaced": replaced})
        if not stale:
            return current
        self.vault.proposals.put(current.model_copy(update={"revision": proposal.revision + 1}))
        raise Refused("entry_changed", id=stale[0].id, path=stale[0].path)

    def _close(self, proposal: Proposal, source: Source) -> None:
        self.vault.proposals.close(proposal.in_state("withdrawn", source))

    def _reworded_by_hand(self, entry: Entry) -> Entry:
        """Find a hand-written entry that has no id and is known by its words, if similar words stand on its line."""
        there = (e for e in self.vault.store.entries(entry.kind) if (e.path, e.line) == (entry.path, entry.line))
        if alike := next((e for e in there if not (e.label or e.meta.id) and looks_alike(e.text, entry.text)), None):
            return alike
        raise Refused("entry_gone", id=entry.id, path=entry.path)

    def _require_room(self, author: Actor) -> None:
        if author.role in (Role.OWNER, Role.TERMINAL):
            return
        most = self.vault.settings.pending_per_member
        if sum(_is_one_author(each.source.by, author) for each in self.pending()) >= most:
            raise Refused("too_many_pending", most=most)


def by_hand(vault: Vault, entry: Entry) -> str:
    """Return a digest of what people wrote by hand in the register that `entry` is for."""
    rows = vault.store.entries(entry.kind) if entry.kind in CANONICAL else []
    texts = [each.text for each in rows if not each.meta.source]
    return digest(*texts) if texts else ""


def _entries_it_changes(proposal: Proposal) -> list[Entry]:
    before = proposal.change.before if isinstance(proposal.change, Update) else None
    return [each for each in (before, proposal.replaced) if each]


def _is_one_author(one: Actor, other: Actor) -> bool:
    """Compare two authors. Agents name themselves and have no id, so they all count as one."""
    return (one.role, one.id) == (other.role, other.id)


def _is_the_same(vault: Vault, waiting: Proposal, new: Proposal) -> bool:
    """Tell whether `new` asks for what `waiting` does, from somebody who may know of that one."""
    old, change = waiting.change, new.change
    if (waiting.moves, waiting.replaced and waiting.replaced.key) != (new.moves, new.replaced and new.replaced.key):
        return False
    if isinstance(old, Entry) and isinstance(change, Entry):
        if same_words(old.text) != same_words(change.text):
            return False
        is_shared = new.source.channel and new.source.channel == waiting.source.channel
        may_know = is_shared or _is_one_author(waiting.source.by, new.source.by)
        adds_nothing = (old.kind, old.until) == (change.kind, change.until) and says_the_same(vault, old, change)
        return are_one_message(waiting.source, new.source) or bool(may_know and adds_nothing)
    if isinstance(old, Update) and isinstance(change, Update):
        same_entry = (old.before.key, old.revokes) == (change.before.key, change.revokes)
        return same_entry and reads_the_same(old.after, change.after)
    if isinstance(old, Removal) and isinstance(change, Removal):
        return (old.entry.key, old.text, old.purge) == (change.entry.key, change.text, change.purge)
    return old == change
