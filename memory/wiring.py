"""Build each service from its collaborators. Each is imported at first use, so a command loads only its own."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from memory.storage.vault import Vault

if TYPE_CHECKING:
    from memory.agents.active_context import ActiveContext
    from memory.agents.briefing import Briefing
    from memory.agents.call_approvals import CallApprovals
    from memory.agents.chat import Chat
    from memory.agents.context import Context
    from memory.agents.in_force import InForce
    from memory.agents.own_notes import OwnNotes
    from memory.agents.raw_logs import RawLogs
    from memory.agents.recall import Recall
    from memory.agents.reply_checks import ReplyChecks
    from memory.agents.sessions import Sessions
    from memory.agents.tools import ToolRegistry
    from memory.changes.apply import Changes
    from memory.changes.approvals import Approvals
    from memory.changes.enforcing import Enforcing
    from memory.changes.lookup import Lookup
    from memory.changes.proposals import Proposals
    from memory.changes.purge import Purge
    from memory.changes.recent import RecentChanges
    from memory.entries.queries import EntryQueries
    from memory.findings import Finding
    from memory.intake.answers import Answers
    from memory.intake.intake import Intake
    from memory.intake.preparing import Preparing
    from memory.learning.evolve import Evolve
    from memory.learning.expiry import Expiry
    from memory.learning.history.debrief import Debrief
    from memory.learning.history.learner import Learner
    from memory.learning.history.suggestions import Suggestions
    from memory.learning.look_alikes import LookAlikes
    from memory.learning.progress import Progress
    from memory.learning.relapses import Relapses
    from memory.learning.reviews import Reviews
    from memory.reader.model_reader import ModelReader
    from memory.search.matcher import Matcher
    from memory.search.query import Search
    from memory.setup.inventory import Inventory
    from memory.storage.bot_host import BotHost
    from memory.storage.model import Model
    from memory.upkeep.archive import SessionArchive
    from memory.upkeep.commits import Commits
    from memory.upkeep.digest import Digests
    from memory.upkeep.doctor import Doctor
    from memory.upkeep.follow_up import FollowUp
    from memory.upkeep.health import Health
    from memory.upkeep.maintenance import Maintenance
    from memory.upkeep.reports import Reports
    from memory.upkeep.sync import Sync


class Services:
    vault: Vault
    environment: Mapping[str, str]
    outside_checks: list[Callable[[], Iterator[Finding]]]
    """What a front end adds to `health`."""

    # Entries

    @cached_property
    def entries(self) -> EntryQueries:
        from memory.entries.queries import EntryQueries

        return EntryQueries(self.vault)

    @cached_property
    def search(self) -> Search:
        from memory.search.index_file import IndexFile
        from memory.search.indexing import Indexer
        from memory.search.meaning import Meaning
        from memory.search.pretrained import Encoder, Reranker
        from memory.search.query import Search
        from memory.search.searched_files import SearchedFiles

        settings, layout = self.vault.settings, self.vault.layout
        files = SearchedFiles(layout)
        indexer = Indexer(self.vault, files)
        index = IndexFile(self.vault, lambda: indexer.edition)
        meaning = Meaning(settings, index, Encoder(settings.semantic_model, layout.root))
        return Search(self.vault, files, indexer, index, meaning, Reranker(settings.semantic_reranker, layout.root))

    @cached_property
    def lookup(self) -> Lookup:
        from memory.changes.lookup import Lookup

        return Lookup(self.vault, self.search)

    @cached_property
    def matcher(self) -> Matcher:
        from memory.search.matcher import Matcher

        return Matcher(self.vault, self.search)

    @cached_property
    def reader(self) -> ModelReader:
        from memory.reader.model_reader import ModelReader

        return ModelReader(self.vault, self.matcher, self._make_model)

    def _make_model(self) -> Model:
        from memory.storage.model import Model

        return Model(self.vault.settings.reader, self.environment)

    @cached_property
    def answers(self) -> Answers:
        from memory.intake.answers import Answers
        from memory.intake.lists import Lists

        return Answers(self.vault, self.search, Lists(self.vault, self.entries), self.matcher, self.lookup, self.reader)

    # Changes

    @cached_property
    def proposals(self) -> Proposals:
        from memory.changes.proposals import Proposals

        return Proposals(self.vault, self.lookup)

    @cached_property
    def changes(self) -> Changes:
        from memory.changes.apply import Changes
        from memory.changes.writer import Writer

        return Changes(self.vault, self.lookup, self.proposals, Writer(self.vault))

    @cached_property
    def recent_changes(self) -> RecentChanges:
        from memory.changes.recent import RecentChanges

        return RecentChanges(self.vault)

    @cached_property
    def purge(self) -> Purge:
        from memory.changes.purge import Purge

        return Purge(self.vault, self.changes, self.search)

    @cached_property
    def approvals(self) -> Approvals:
        from memory.changes.approvals import Approvals

        return Approvals(
            self.vault, self.lookup, self.proposals, self.changes, self.purge, self.look_alikes.of, self.tools.admit
        )

    @cached_property
    def intake(self) -> Intake:
        from memory.intake.intake import Intake

        return Intake(self.vault, self.lookup, self.changes)

    @cached_property
    def preparing(self) -> Preparing:
        from memory.intake.preparing import Preparing

        return Preparing(self.vault, self.lookup, self.intake)

    # Learning

    @cached_property
    def look_alikes(self) -> LookAlikes:
        from memory.learning.look_alikes import LookAlikes

        return LookAlikes(self.vault, self.search, self.matcher, self.changes)

    @cached_property
    def evolve(self) -> Evolve:
        from memory.learning.evolve import Evolve

        return Evolve(self.vault, self.changes, self.proposals, self.reader)

    @cached_property
    def relapses(self) -> Relapses:
        from memory.learning.relapses import Relapses

        return Relapses(self.vault)

    @cached_property
    def progress(self) -> Progress:
        from memory.learning.progress import Progress

        return Progress(self.vault, self.relapses)

    @cached_property
    def reviews(self) -> Reviews:
        from memory.learning.reviews import Reviews

        return Reviews(self.vault, self.evolve, self.look_alikes)

    @cached_property
    def expiry(self) -> Expiry:
        from memory.learning.expiry import Expiry

        return Expiry(self.vault, self.changes)

    @cached_property
    def suggestions(self) -> Suggestions:
        from memory.learning.history.suggestions import Suggestions

        return Suggestions(self.vault, self.changes)

    @cached_property
    def learner(self) -> Learner:
        from memory.learning.history.learner import Learner

        return Learner(self.vault, self.look_alikes, self.suggestions)

    @cached_property
    def debrief(self) -> Debrief:
        from memory.learning.history.debrief import Debrief

        return Debrief(self.vault, self.reader, self.learner)

    # Agents

    @cached_property
    def in_force(self) -> InForce:
        from memory.agents.in_force import InForce

        return InForce(self.vault)

    @cached_property
    def context(self) -> Context:
        from memory.agents.context import Context

        return Context(self.vault, self.in_force, self.vault.session_notes, self.search, self.vault.blocks)

    @cached_property
    def recall(self) -> Recall:
        from memory.agents.recall import Recall

        return Recall(self.vault, self.in_force, self.checks, self.search)

    @cached_property
    def call_approvals(self) -> CallApprovals:
        from memory.agents.call_approvals import CallApprovals

        return CallApprovals(self.vault)

    @cached_property
    def checks(self) -> ReplyChecks:
        from memory.agents.reply_checks import ReplyChecks

        return ReplyChecks(self.vault)

    @cached_property
    def enforcing(self) -> Enforcing:
        from memory.changes.enforcing import Enforcing

        return Enforcing(self.vault, self.lookup, self.changes, self.reader)

    @cached_property
    def briefing(self) -> Briefing:
        from memory.agents.briefing import Briefing

        return Briefing(self.vault, self.sessions, self.context, self.recall)

    @cached_property
    def chat(self) -> Chat:
        from memory.agents.chat import Chat

        return Chat(self.vault, self.intake, self.sessions)

    @cached_property
    def own_notes(self) -> OwnNotes:
        from memory.agents.own_notes import OwnNotes

        return OwnNotes(self.vault, self.intake, self.changes, self.matcher)

    @cached_property
    def active_context(self) -> ActiveContext:
        from memory.agents.active_context import ActiveContext

        return ActiveContext(self.vault, self.vault.session_notes, self.vault.blocks)

    @cached_property
    def raw_logs(self) -> RawLogs:
        from memory.agents.raw_logs import RawLogs

        return RawLogs(self.vault)

    @cached_property
    def sessions(self) -> Sessions:
        from memory.agents.sessions import Sessions

        return Sessions(self.vault, self.vault.session_notes, self.active_context, self.intake, self.raw_logs)

    @cached_property
    def tools(self) -> ToolRegistry:
        from memory.agents.tools import ToolRegistry

        return ToolRegistry(self.vault, self.proposals)

    # Upkeep

    @cached_property
    def inventory(self) -> Inventory:
        from memory.setup.inventory import Inventory

        return Inventory(self.vault)

    @cached_property
    def doctor(self) -> Doctor:
        from memory.upkeep.doctor import Doctor

        return Doctor(self.vault, self.inventory, self.commits)

    @cached_property
    def commits(self) -> Commits:
        from memory.upkeep.commits import Commits

        return Commits(self.vault)

    @cached_property
    def follow_up(self) -> FollowUp:
        from memory.upkeep.follow_up import FollowUp

        return FollowUp(
            self.vault,
            self.context,
            self.look_alikes,
            self.active_context,
            self.commits,
            self.recall,
            self.briefing,
            self.chat,
        )

    @cached_property
    def sync(self) -> Sync:
        from memory.upkeep.sync import Sync

        return Sync(self.vault, self.commits, self.follow_up)

    @cached_property
    def archive(self) -> SessionArchive:
        from memory.upkeep.archive import SessionArchive

        return SessionArchive(self.vault, self.vault.session_notes, self.vault.blocks)

    @cached_property
    def maintenance(self) -> Maintenance:
        from memory.upkeep.maintenance import Maintenance

        return Maintenance(
            self.vault, self.archive, self.expiry, self.active_context, self.follow_up, self.search, self.raw_logs
        )

    @cached_property
    def reports(self) -> Reports:
        from memory.upkeep.reports import Reports

        return Reports(self.vault, self.vault.session_notes)

    @cached_property
    def digests(self) -> Digests:
        from memory.upkeep.digest import Digests

        return Digests(self.vault, self.health, self.progress)

    @property
    def bot_host(self) -> BotHost:
        return self.vault.bot_host

    @cached_property
    def health(self) -> Health:
        from memory.upkeep.conflict_copies import ConflictCopies
        from memory.upkeep.deadlines import Deadlines
        from memory.upkeep.health import Health

        reporters = (
            self.tools,
            self.maintenance,
            Deadlines(self.vault),
            self.expiry,
            self.follow_up,
            self.chat,
            self.sync,
            ConflictCopies(self.vault),
            self.inventory,
            self.search,
            self.reader,
            self.vault.blocks,
            self.active_context,
            self.look_alikes,
            self.relapses,
            self.progress,
            self.checks,
            self.call_approvals,
            self.evolve,
            self.reviews,
            self.suggestions,
            self.debrief,
        )
        return Health(self.vault, [*(reporter.findings for reporter in reporters), *self.outside_checks])
