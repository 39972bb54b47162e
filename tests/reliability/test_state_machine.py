"""Any order of captures, decisions, changes, undos, replays and hand edits leaves the memory as a model has it."""

import contextlib
import itertools
import json
import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, precondition, rule

from memory.changes.requests import Amend, Remove, Undo
from memory.errors import Refused
from memory.kinds import CANONICAL, KINDS, Kind
from memory.models import Amendment, Draft, Proposal
from tests.support import A_MEMBER, AN_OWNER, LESSONS, PREFERENCES, Site

_AWKWARD = ["", " a | b", "\n## título\n- item", " --> <!-- x", '\n```\n"aspas" \\', " ação 🔒"]
endings = st.sampled_from(_AWKWARD)
picks = st.integers(0, 50)


class Memory(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.site = Site(Path(self.folder.name)).init()
        self.numbers = itertools.count()
        self.kept = {}  # key: [kind, text, count]
        self.pending = {}  # id: [kind, text, revision]
        self.inactive = {}  # as `kept`: closed or replaced, and so out of force
        self.replaced = {}  # key: the key that it replaced
        self.labels = {}  # every id that a register gave: its key
        self.remarks = []
        self.requests = []

    def teardown(self):
        self.site.close()
        self.folder.cleanup()

    def fresh(self, ending=""):
        return f"texto {next(self.numbers)}z{ending}"

    def request(self, act, actor=AN_OWNER, *, lasting=True):
        """A crash replays the latest request. One that is `lasting` must be safe to replay at any later time too."""
        source = self.site.by(actor)
        self.requests = [each for each in self.requests if each[2]] + [(act, source, lasting)]
        return act(self.site.workspace, source)

    @staticmethod
    def one(items, pick):
        return list(items)[pick % len(items)]

    @rule(
        kind=st.sampled_from([Kind.LESSON, Kind.PREFERENCE, Kind.TONE, Kind.DECISION, Kind.RISK]),
        actor=st.sampled_from([AN_OWNER, A_MEMBER]),
        ending=endings,
    )
    def capture(self, kind, actor, ending):
        draft = Draft(kind=kind, text=self.fresh(ending))
        outcome = self.request(lambda workspace, source: workspace.intake.record(draft, source), actor)
        assert isinstance(outcome, Proposal) == (KINDS[kind].canonical or actor is A_MEMBER)
        if isinstance(outcome, Proposal):
            self.pending[outcome.id] = [kind, draft.text, 1]
        else:
            self.kept[outcome.entry.key] = [kind, draft.text, 1]

    @precondition(lambda self: self.kept)
    @rule(pick=picks)
    def say_again(self, pick):
        known = self.kept[self.one(self.kept, pick)]
        if not KINDS[known[0]].canonical:
            draft = Draft(kind=known[0], text=known[1])
            self.request(lambda workspace, source: workspace.intake.record(draft, source))
            known[2] += 1

    @precondition(lambda self: self.pending)
    @rule(pick=picks, actor=st.sampled_from([AN_OWNER, AN_OWNER, A_MEMBER]), stale=st.booleans())
    def approve(self, pick, actor, stale):
        kind, text, revision = self.pending[name := self.one(self.pending, pick)]
        clicked = 1 if stale else revision
        with contextlib.suppress(Refused):
            self.request(lambda workspace, source: workspace.approvals.approve(name, clicked, source), actor)
        if actor is AN_OWNER and clicked == revision:
            del self.pending[name]
            self.kept[name] = [kind, text, 1]

    @precondition(lambda self: self.pending)
    @rule(pick=picks)
    def reject(self, pick):
        revision = self.pending.pop(name := self.one(self.pending, pick))[2]
        self.request(lambda workspace, source: workspace.approvals.reject(name, revision, source))

    @precondition(lambda self: self.pending)
    @rule(pick=picks, ending=endings)
    def edit_a_proposal(self, pick, ending):
        kind, _, revision = self.pending[name := self.one(self.pending, pick)]
        text = self.fresh(ending)
        self.request(lambda workspace, source: workspace.approvals.edit(name, revision, Amendment(text=text), source))
        self.pending[name] = [kind, text, revision + 1]

    @precondition(lambda self: self.kept)
    @rule(pick=picks, ending=endings)
    def edit_an_entry(self, pick, ending):
        key, text = self.one(self.kept, pick), self.fresh(ending)
        self.request(
            lambda workspace, source: workspace.changes.apply(
                Amend(key, Amendment(text=text), is_approved=True), source
            ),
            lasting=False,
        )
        self.kept[key][1] = text

    @precondition(lambda self: self.kept)
    @rule(pick=picks)
    def undo(self, pick):
        del self.kept[key := self.one(self.kept, pick)]
        self.request(lambda workspace, source: workspace.changes.apply(Remove(key, is_approved=True), source))
        if old := self.replaced.pop(key, None):
            self.kept[old] = self.inactive.pop(old)

    def change(self, key, asked):
        """Ask for a change as a member, and approve it."""
        proposal = self.request(lambda workspace, source: workspace.changes.apply(Amend(key, asked), source), A_MEMBER)
        self.the_files_agree_with_the_model()
        return self.request(lambda workspace, source: workspace.approvals.approve(proposal.id, 1, source)).decided

    @precondition(lambda self: self.kept)
    @rule(pick=picks, ending=endings, regretted=st.booleans())
    def update(self, pick, ending, regretted):
        key, text = self.one(self.kept, pick), self.fresh(ending)
        fields = (("dono", f"Bia{ending}"),) if KINDS[self.kept[key][0]].canonical else (("até", "2099-01-05"),)
        made = self.change(key, Amendment(text=text, fields=fields))
        if regretted:
            self.request(lambda workspace, source: workspace.changes.apply(Undo(made.ref), source), lasting=False)
        else:
            self.kept[key][1] = text

    @precondition(lambda self: self.kept)
    @rule(pick=picks, regretted=st.booleans())
    def close_or_withdraw(self, pick, regretted):
        made = self.change(key := self.one(self.kept, pick), Amendment(step="close"))
        if regretted:
            self.request(lambda workspace, source: workspace.changes.apply(Undo(made.ref), source), lasting=False)
        else:
            self.inactive[key] = self.kept.pop(key)

    def closed(self):
        rows = (key for key, (kind, *_) in self.inactive.items() if KINDS[kind].canonical)
        return [key for key in rows if key not in self.replaced.values()]

    @precondition(closed)
    @rule(pick=picks)
    def reopen(self, pick):
        self.change(key := self.one(self.closed(), pick), Amendment(step="reopen"))
        self.kept[key] = self.inactive.pop(key)

    @precondition(lambda self: self.kept)
    @rule(pick=picks, ending=endings)
    def replace(self, pick, ending):
        old = self.one(self.kept, pick)
        draft = Draft(kind=self.kept[old][0], text=self.fresh(ending), replaces=old)
        outcome = self.request(lambda workspace, source: workspace.intake.record(draft, source), lasting=False)
        if isinstance(outcome, Proposal):
            self.request(lambda workspace, source: workspace.approvals.approve(outcome.id, 1, source))
        new = outcome.id if isinstance(outcome, Proposal) else outcome.entry.key
        self.kept[new], self.inactive[old], self.replaced[new] = [draft.kind, draft.text, 1], self.kept.pop(old), old

    @precondition(lambda self: self.requests)
    @rule(pick=picks, restarted=st.booleans())
    def replay(self, pick, restarted):
        if restarted:
            self.site.workspace = self.site.open()
        act, source, _ = self.one(self.requests[::-1], pick)
        with contextlib.suppress(Refused):
            act(self.site.workspace, source)

    @rule()
    def add_by_hand(self):
        text, stored = self.fresh(), json.loads(self.site.read(PREFERENCES))
        stored["entries"].append({"date": "2026-01-05", "decision": "accept", "reason": text})
        self.site.write(PREFERENCES, json.dumps(stored, indent=4))
        [key] = [entry.key for entry in self.site.entries("preference") if entry.text == text]
        self.kept[key] = [Kind.PREFERENCE, text, 1]

    @rule()
    def remark_by_hand(self):
        self.remarks.append(f"\n<!--  nota   {next(self.numbers)} -->\n")
        self.site.write(LESSONS, self.site.read(LESSONS) + self.remarks[-1])

    @precondition(lambda self: self.kept)
    @rule(pick=picks)
    def reword_by_hand(self, pick):
        entry = self.site.workspace.vault.store.get(self.one(self.kept, pick))
        if entry.meta.id:
            old, new = entry.text[: entry.text.index("z") + 1], self.fresh()
            self.site.write(entry.path, self.site.read(entry.path).replace(old, new))
            self.kept[entry.key][1] = entry.text.replace(old, new)
            self.requests = [each for each in self.requests if each[2]]

    @invariant()
    def the_files_agree_with_the_model(self):
        entries = self.site.entries()
        assert {entry.key: [entry.kind, entry.text, entry.count] for entry in entries} == self.kept
        assert len(entries) == len(self.kept)
        assert all(entry.meta.approved_by == AN_OWNER for entry in entries if KINDS[entry.kind].canonical)
        assert all(remark in self.site.read(LESSONS) for remark in self.remarks)

    @invariant()
    def a_register_loses_no_row_and_gives_no_id_twice(self):
        rows = self.site.workspace.vault.store.entries(*CANONICAL)
        modelled = (self.kept | self.inactive).items()
        assert {row.key for row in rows} == {key for key, (kind, *_) in modelled if kind in CANONICAL}
        assert all(self.labels.setdefault(row.label, row.key) == row.key for row in rows)

    @invariant()
    def the_proposals_agree_with_the_model(self):
        unclosed = self.site.workspace.vault.proposals.unclosed()
        assert {each.id: [each.change.kind, each.change.text, each.revision] for each in unclosed} == self.pending


TestMemory = Memory.TestCase
TestMemory.settings = settings(max_examples=25, stateful_step_count=30, suppress_health_check=list(HealthCheck))
