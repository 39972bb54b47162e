"""Changing and taking back what is already in the memory."""

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import PurePosixPath
from typing import NoReturn

from memory.changes.capture import Capture
from memory.changes.copies import Copies, in_other_words
from memory.changes.drafts import reworded
from memory.changes.rewriting import Rewriter
from memory.check import Check
from memory.entries.grants import is_a_grant
from memory.entries.wordings import gloss_of
from memory.errors import Refused
from memory.formats import state_of
from memory.kinds import CANONICAL, Kind
from memory.language.text import digest, same_words, wording_id
from memory.models import (
    CAPTURING,
    RETIRING,
    Action,
    Draft,
    Enforcement,
    Entry,
    Event,
    Outcome,
    Promotion,
    Proposal,
    Removal,
    Source,
    Update,
)
from memory.rights import Right, require_curator, require_owner, right_to_write
from memory.search.query import Search
from memory.storage.vault import Vault


@dataclass(frozen=True)
class Curation:
    vault: Vault
    capture: Capture
    search: Search

    # Taking back

    def undo(self, name: str, source: Source, *, purge: bool = False) -> Outcome:
        """Undo by id. The person has not been shown the text, so a canonical entry's removal is only proposed."""
        require_curator(source.by)
        with self.vault.lock:
            if begun := self.vault.history.of_request(source.ref, Action.UNDONE):
                return self.retire(begun.entry.key, source)
            entry = self.vault.store.named(name)
            if entry and entry.kind in CANONICAL:
                return self.capture.propose(f"U-{digest(source.ref)}", Removal(entry=entry, purge=purge), source)
            outcome = self.retire(entry.key, source) if entry else self._undo_absent(name, source, purge=purge)
            if purge:
                self.erase(outcome.entry if isinstance(outcome, Event) else outcome)
            return outcome

    def take_back(self, key: str, ref: str, source: Source) -> Outcome:
        """Reverse the capture `ref`, whether it was proposed, saved, or counted as a repeat of `key`."""
        with self.vault.lock:
            key, ref = self.follow(key, ref)
            if (proposal := self.vault.proposals.get(key)) and proposal.source.ref == ref:
                return self.withdraw(key, source)
            if done := self.vault.history.of_request(source.ref, Action.UNREPEATED):
                return done
            entry = self.vault.store.get(key)
            if entry and entry.meta.repeats and any(said and said.ref == ref for said in _sayings(entry)):
                return self._unrepeat(self.require(key, source), ref, source)
            if entry and (not entry.meta.source or entry.meta.source.ref != ref):
                raise Refused("already_answered")
            return self.retire(key, source)

    def follow(self, key: str, ref: str) -> tuple[str, str]:
        """Find the key and the `ref` that a capture has now, after any change of kind or merge."""
        passed = set()
        while key not in passed and (past := self.vault.history.of_entry(key)):
            passed.add(key)
            last = past[-1]
            if last.related and last.action is Action.MERGED:
                key = last.related
            elif last.related and last.action is Action.UNDONE:
                is_a_repeat = any(said.ref == ref for said in last.entry.meta.repeats)
                key, ref = last.related, ref if is_a_repeat else _refiled_ref(last.source, key)
            elif (move := self.vault.proposals.get(last.related)) and move.moves == key:
                key, ref = move.id, move.source.ref
        return key, ref

    def stands(self, key: str, ref: str) -> bool:
        """Whether the capture `ref` is still in the memory, or still waits for an owner."""
        key, _ = self.follow(key, ref)
        return any(each.id == key for each in self.vault.proposals.pending()) or self.vault.store.get(key) is not None

    def withdraw(self, name: str, source: Source) -> Proposal:
        """Take back a proposal: its author may, and so may a curator."""
        with self.vault.lock:
            proposal = self.vault.proposals.get(name) or self._gone(name)
            if proposal.source.by.id != source.by.id:
                require_curator(source.by)
            if proposal.decided and proposal.decided.ref != source.ref:
                raise Refused(f"already_{proposal.state}", by=str(proposal.decided.by))
            return self.vault.proposals.close(proposal.model_copy(update={"state": "withdrawn", "decided": source}))

    def retire(self, key: str, source: Source, action: Action = Action.UNDONE, related: str = "") -> Event:
        """Take an entry out of its file, with its promoted copy, and keep it in history."""
        with self.vault.lock:
            require_curator(source.by)
            past = [e for e in self.vault.history.of_entry(key) if (e.source.ref, e.action) == (source.ref, action)]
            if past and self.vault.store.get(key) is None:
                return past[0]
            return self.take_out(self.require(key, source), source, action, related)

    def take_out(self, entry: Entry, source: Source, action: Action, related: str = "") -> Event:
        """`retire`, for a caller that has already settled who may."""
        with self.vault.lock:
            # History first: a crash in between leaves the entry in both places, never in neither.
            kept = replace(entry, as_written=self.vault.store.lines_of(entry))
            event = self.vault.history.record(Event(action=action, source=source, entry=kept, related=related))
            if action in (Action.ARCHIVED, Action.REVOKED):
                self.vault.store.add(self._archived(kept))
            if action is Action.UNDONE and not related:
                self._reinstate(entry, source)
            copies = Copies(self.vault)
            for copy in copies.promoted(entry):
                self.take_out(copy, source, Action.UNDONE)
            for copy in copies.shared(entry) if action in (Action.UNDONE, Action.REPLACED, Action.REVOKED) else ():
                with self.vault.team_lock(self.vault.paths.team or ""):
                    self.take_out(copy, source, Action.UNDONE)
            if action is Action.UNDONE:
                self._withdraw_moves(entry, source)
            self._release_proposals(entry, source)
            for copy in copies.carried(entry):
                self.vault.history.record(Event(action=action, source=source, entry=copy, related=related))
                self.vault.store.remove(copy)
            self.vault.store.remove(entry)
            return event

    def supersede(self, key: str, new: Entry, source: Source) -> None:
        """`new` has taken the place of this entry. A register's stays there, marked; any other leaves its file."""
        old = self.vault.store.get(key) if key not in ("", new.key) else None
        if old and old.kind not in CANONICAL:
            self.take_out(old, source, Action.REPLACED, related=new.key)
        elif old and state_of(old) != "superseded":
            Rewriter(self.vault).mark_replaced(old, new, source)

    def bring_back(self, retirement: Event, source: Source) -> None:
        """Put an entry back exactly as it was. A grant that `source` may not give is proposed instead."""
        entry = retirement.entry
        if self.vault.store.get(entry.key) and not self.vault.history.of_request(source.ref, Action.RESTORED):
            return
        if right_to_write(source.by.role, entry.kind, widens=is_a_grant(entry)) is not Right.SAVE:
            self.capture.propose(f"RE-{digest(source.ref)}", entry, source)
            return
        self.vault.history.record(Event(action=Action.RESTORED, source=source, entry=entry))
        self.vault.store.add(entry)
        self.vault.store.remove(self._archived(entry))

    def erase(self, gone: Entry | Proposal) -> None:
        """Leave no word of a retired entry or a closed proposal in the archive, the history or the index."""
        key = gone.key if isinstance(gone, Entry) else gone.id
        texts = {gone.text if isinstance(gone, Entry) else gone.change.text}
        texts.update(e.text for event in self.vault.history.of_entry(key) for e in (event.entry, event.before) if e)
        # Its promoted and carried copies, and what it was before a change of kind, have keys of their own.
        words, present = set(map(same_words, texts)), {entry.key for entry in self.vault.store.entries()}
        retired = (event.entry for event in self.vault.history.retirements())
        kin = [e for e in retired if e.key not in present and (e.meta.origin == key or same_words(e.text) in words)]
        for text in texts:
            self.vault.session_notes.disown(text)
        for entry in kin:
            self.vault.store.remove(self._archived(entry))
            self._forget_sayings(entry)
        for each in dict.fromkeys((*(entry.key for entry in kin), key)):
            self.vault.erase(each)
        self.search.wipe()

    def restore(self, name: str, source: Source) -> Outcome:
        """Put a retired entry back, with the rights that writing it would take."""
        require_curator(source.by)
        with self.vault.lock:
            past = self.vault.history.of_entry(name)
            if not past or past[-1].action not in RETIRING or self.vault.store.get(past[-1].entry.key):
                raise Refused("not_retired", id=name)
            entry = past[-1].entry
            entry = entry if entry.kind in CANONICAL else entry.with_meta(reviewed=source.at.date())
            if right_to_write(source.by.role, entry.kind, widens=is_a_grant(entry)) is not Right.SAVE:
                return self.capture.propose(f"RE-{digest(source.ref)}", entry, source)
            written = self.vault.store.add(entry)
            self.vault.store.remove(self._archived(entry))
            return self.vault.history.record(Event(action=Action.RESTORED, source=source, entry=written))

    # Changing

    def edit(self, key: str, text: str, source: Source, seen: str = "") -> Entry:
        """Reword an entry, and with it its origin and its copies. `seen` is a digest of the text that was shown."""
        with self.vault.lock:
            old = self.require(key, source)
            if (new := reworded(old, text, source.at.date())) == old:
                return old
            require_as_seen(old, seen)
            self._withdraw_moves(old, source)
            # The one that was asked for goes last, so that a replay finds it unchanged and does the others again.
            for each in (*Copies(self.vault).others(old), old):
                if same_words(new.text) != same_words(each.text):
                    self.vault.session_notes.disown(each.text)
                shared = self.vault.layout.is_teams(each.path)
                with self.vault.team_lock(self.vault.paths.team or "") if shared else nullcontext():
                    edited = self._change(each.key, source, partial(_edited_like, edited=new))
            return edited

    def adopt(self, key: str, saying: str, source: Source, seen: str = "") -> Entry:
        """Let the words of one of its repeats stand for a rule; with no `saying`, those that a model gave it."""
        with self.vault.lock:
            entry = self.require(key, source)
            said = next((each.words for each in entry.meta.repeats if each.ref == saying), "")
            gloss = gloss_of(entry)
            if not (words := said if saying else gloss and gloss.rule):
                raise Refused("changed_meanwhile", id=entry.id)
            return self.edit(key, words, source, seen)

    def make_permanent(self, key: str, source: Source) -> Entry:
        return self._change(key, source, lambda entry: replace(entry, strategic=True))

    def keep(self, key: str, source: Source) -> Entry:
        """An owner's word that it still holds. It renews a tactical lesson."""
        return self._change(key, source, lambda entry: entry.with_meta(reviewed=source.at.date()), Action.KEPT)

    def enforce(self, key: str, checks: tuple[Check, ...], source: Source) -> Entry:
        """Store a rule's checks with it. With none, nothing is checked any more."""

        def enforced(entry: Entry) -> Entry:
            old, new = entry.meta.enforced, Enforcement(checks=checks, since=source.at, of=wording_id(entry.text))
            is_as_it_was = (old.checks, old.of) == (new.checks, new.of) if old else not checks
            return entry if is_as_it_was else entry.with_meta(enforced=new if checks else None)

        return self._change(key, source, enforced, Action.ENFORCED if checks else Action.UNENFORCED)

    def refile(self, key: str, draft: Callable[[Entry], Draft], source: Source) -> Outcome:
        """Capture an entry's words again as another kind, keeping where they came from.

        The entry is undone once the new one is written, which for a proposal is when an owner approves it.
        """
        with self.vault.lock:
            begun = self.vault.history.of_request(source.ref, Action.UNDONE)
            entry = begun.entry if begun else self.require(key, source)
            said = (entry.meta.source or source).model_copy(update={"ref": _refiled_ref(source, key), "by": source.by})
            new = draft(entry)
            # A repeat holds private words, which a register's card would not show.
            repeats = () if new.kind in CANONICAL else entry.meta.repeats
            outcome = self.capture.record(new, said, moves=key, repeats=repeats)
            if isinstance(outcome, Event):
                kept = {name: value for name in ("replaces", "enforced") if (value := getattr(entry.meta, name))}
                if kept and outcome.action is Action.SAVED:
                    written = self.vault.store.replace(outcome.entry.with_meta(**kept))
                    outcome = outcome.model_copy(update={"entry": written}) if entry.meta.enforced else outcome
                self.retire(key, source, related=outcome.entry.key)
            return outcome

    def propose_as_decision(self, key: str, source: Source) -> Outcome:
        """Propose a rule's words for the project's register. The rule stays."""
        entry = self.keep(key, source)
        draft = Draft(kind=Kind.DECISION, text=entry.text, person=entry.meta.person, words_of=entry.meta.words_of)
        return self.capture.record(draft, source, said=entry.meta.source)

    def require(self, key: str, source: Source) -> Entry:
        """The entry, if it is there and `source` may change it."""
        require_curator(source.by)
        entry = self.present(key)
        if entry.kind in CANONICAL:
            require_owner(source.by)
        return entry

    def copies(self, entry: Entry) -> list[Entry]:
        return Copies(self.vault).promoted(entry)

    def present(self, key: str) -> Entry:
        return self.vault.store.get(key) or self._gone(key)

    def _reinstate(self, new: Entry, source: Source) -> None:
        """Undoing a replacement brings back what it replaced, unless something else has since been done with that."""
        ever = (event.entry.meta.replaces for event in self.vault.history.of_entry(new.key))
        for key in filter(None, dict.fromkeys((new.meta.replaces, *ever))):
            self._reinstate_one(key, new, source)

    def _reinstate_one(self, key: str, new: Entry, source: Source) -> None:
        old, past = self.vault.store.get(key), self.vault.history.of_entry(key)
        last = next((event for event in reversed(past) if event.action in RETIRING), None)
        if old and old.kind in CANONICAL:
            successors = [event.related for event in past if event.action is Action.UPDATED and event.related]
            if state_of(old) == "superseded" and successors[-1:] in ([], [new.key]):
                Rewriter(self.vault).reinstate(old, new, source)
        elif last and last.action is Action.REPLACED and new.key in (last.related, self.follow(last.related, "")[0]):
            self.bring_back(last, source)

    def _release_proposals(self, entry: Entry, source: Source) -> None:
        """A proposal to change an entry goes with it. One to replace it stands by itself."""
        proposals = self.vault.proposals
        for proposal in proposals.pending():
            if isinstance(proposal.change, Update) and entry.key in {each.key for each in proposal.entries}:
                proposals.close(proposal.model_copy(update={"state": "withdrawn", "decided": source}))
            elif proposal.replaced and proposal.replaced.key == entry.key:
                proposals.put(proposal.model_copy(update={"replaced": None, "revision": proposal.revision + 1}))

    def _change(self, key: str, source: Source, how: Callable[[Entry], Entry], action: Action = Action.EDITED) -> Entry:
        with self.vault.lock:
            entry = self.require(key, source)
            if (changed := how(entry)) == entry and action is not Action.KEPT:
                return entry
            self.vault.history.record(Event(action=action, source=source, entry=entry))
            confirms = entry.unconfirmed or entry.is_a_guess
            changed = changed.with_meta(reviewed=source.at.date()) if confirms else changed.with_meta()
            return self.vault.store.replace(changed.approved(source) if entry.kind in CANONICAL else changed)

    def _undo_absent(self, name: str, source: Source, *, purge: bool) -> Outcome:
        """`name` is in no file: it may be a proposal, or something retired that is now to be erased."""
        if past := self.vault.history.of_entry(name):
            return past[-1] if purge else self._gone(name)
        proposal = self.vault.proposals.get(name)
        if proposal and isinstance(proposal.change, Promotion) and proposal.state == "approved":
            copies = [copy for copy in proposal.entries if self.vault.store.get(copy.key)] or self._gone(name)
            return [self.retire(copy.key, source) for copy in copies][-1]
        return proposal if proposal and proposal.decided and purge else self.withdraw(name, source)

    def _withdraw_moves(self, entry: Entry, source: Source) -> None:
        """A proposal to refile an entry stands only while the entry does, in the same words."""
        for proposal in self.vault.proposals.pending():
            if proposal.moves == entry.key:
                self.withdraw(proposal.id, source)

    def _forget_sayings(self, merged: Entry) -> None:
        """An entry that was counted as a repeat of another left its words there."""
        refs = {said.ref for said in _sayings(merged) if said}
        host, _ = self.follow(merged.key, "")
        if host != merged.key:
            self.vault.history.revise(host, partial(_without_words, refs=refs))
            if present := self.vault.store.get(host):
                self.vault.store.replace(_without_words(present, refs))

    def _unrepeat(self, entry: Entry, ref: str, source: Source) -> Event:
        """If the first saying goes, the next becomes the source. What a repeat made permanent or declared goes too."""
        first, *rest = (said for said in _sayings(entry) if not said or said.ref != ref)
        entry = entry.with_meta(source=first, repeats=tuple(rest))
        for before, repeat in pairwise(self.vault.history.of_entry(entry.key)[-2:]):
            if repeat.related == ref and before.action in CAPTURING:
                entry = replace(entry, strategic=before.entry.strategic, inferred=before.entry.inferred)
        if any(event.related == entry.key for event in self.vault.history.all_of_request(ref)):
            self._reinstate(entry, source)
        written = self.vault.store.replace(entry)
        return self.vault.history.record(Event(action=Action.UNREPEATED, source=source, entry=written, related=ref))

    def _archived(self, entry: Entry) -> Entry:
        """A file that is one entry is kept whole."""
        name, whole = PurePosixPath(entry.path).name, self.vault.layout.archived_records
        path = f"{whole}/{PurePosixPath(name).stem}.{entry.key}.md"
        if self.vault.files.exists(path) or self.vault.store.is_a_record(entry.path, entry.kind):
            return replace(entry.with_meta(), path=path)
        return replace(entry.with_meta(), path=f"{self.vault.paths.archive}/{name}", section="", as_written=())

    def _gone(self, name: str) -> NoReturn:
        past = self.vault.history.of_entry(name)
        raise Refused("already_retired" if past and past[-1].action in RETIRING else "unknown_id", id=name)


def require_as_seen(entry: Entry, seen: str) -> None:
    """A form or a button acts only on the text that it was drawn with."""
    if seen not in ("", digest(entry.text), as_seen(entry)):
        raise Refused("changed_meanwhile", id=entry.id)


def as_seen(entry: Entry) -> str:
    """A digest of all that a form with its columns shows."""
    return digest(entry.text, entry.status, str(entry.details), str(entry.until))


def _refiled_ref(request: Source, key: str) -> str:
    return digest(request.ref, key, length=16)


def _edited_like(entry: Entry, edited: Entry) -> Entry:
    return replace(in_other_words(entry, edited.text), until=edited.until)


def _without_words(entry: Entry, refs: set[str]) -> Entry:
    blank = {"words": "", "about": ""}
    return entry.with_meta(
        repeats=tuple(s.model_copy(update=blank) if s.ref in refs else s for s in entry.meta.repeats)
    )


def _sayings(entry: Entry) -> tuple[Source | None, ...]:
    return entry.meta.source, *entry.meta.repeats
