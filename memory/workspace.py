"""One vault's services, wired together. Every front end starts here."""

import uuid
from pathlib import Path

from memory.clock import Clock
from memory.kinds import KINDS
from memory.models import Actor, Source
from memory.old_names import formerly
from memory.rules.classifier import Classifier
from memory.services.agents.active_context import ActiveContext
from memory.services.agents.context import Context
from memory.services.agents.in_force import InForce
from memory.services.agents.sessions import Sessions
from memory.services.agents.tools import ToolRegistry
from memory.services.approvals import Approvals
from memory.services.entries.capture import Capture
from memory.services.entries.curation import Curation
from memory.services.entries.library import Library
from memory.services.entries.team import Team
from memory.services.intake import Intake
from memory.services.learning.evolve import Evolve
from memory.services.learning.expiry import Expiry
from memory.services.learning.look_alikes import LookAlikes
from memory.services.learning.promotion import Promoter
from memory.services.learning.relapses import Relapses
from memory.services.learning.reviews import Reviews
from memory.services.search.query import Search
from memory.services.upkeep.archive import Archive
from memory.services.upkeep.commits import Commits
from memory.services.upkeep.conflict_copies import ConflictCopies
from memory.services.upkeep.digest import Digests
from memory.services.upkeep.doctor import Doctor
from memory.services.upkeep.follow_up import FollowUp
from memory.services.upkeep.health import Health
from memory.services.upkeep.maintenance import Maintenance
from memory.services.upkeep.reports import Reports
from memory.services.upkeep.sync import Sync
from memory.settings import Settings
from memory.storage.state.key_value import KeyValue
from memory.storage.state.queue import Queue
from memory.storage.vault import Vault


class Workspace:
    def __init__(self, root: Path, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.clock = clock or Clock(settings.zone)
        self.vault = vault = Vault(root, settings, self.clock)
        blocks, notes, promoter = vault.blocks, vault.session_notes, Promoter(vault)

        self.library = Library(vault)
        self.search = Search(vault)
        self.capture = Capture(vault)
        self.curation = Curation(vault, self.capture, self.search)
        self.intake = Intake(vault, self.capture, self.curation)
        self.look_alikes = LookAlikes(vault, self.search, self.capture, self.curation)
        self.tools = ToolRegistry(vault, self.capture)
        self.approvals = Approvals(vault, self.capture, self.curation, self.look_alikes, promoter, self.tools)

        self.context = Context(vault, InForce(vault), notes, self.search, blocks)
        self.active_context = ActiveContext(vault, notes, blocks)
        self.sessions = Sessions(vault, notes, self.capture, self.active_context, self.intake)

        self.evolve = Evolve(vault, self.capture, promoter)
        self.relapses = Relapses(vault)
        self.reviews = Reviews(vault, self.evolve, self.look_alikes)
        self.team = Team(vault, self.curation)

        self.hosting = vault.hosting
        self.doctor = Doctor(vault)
        self.commits = Commits(vault)
        self.follow_up = FollowUp(vault, self.context, self.look_alikes, self.active_context, self.commits)
        self.sync = Sync(vault, self.commits, self.follow_up)
        self.archive = Archive(vault, notes, blocks)
        self.expiry = Expiry(vault, self.curation)
        self.maintenance = Maintenance(
            vault, self.archive, self.expiry, self.active_context, self.follow_up, self.search
        )
        self.reports = Reports(vault, notes)

        reporters = (
            self.tools,
            self.maintenance,
            self.expiry,
            self.follow_up,
            self.sync,
            ConflictCopies(vault),
            self.search,
            blocks,
            self.active_context,
            self.look_alikes,
            self.relapses,
            self.evolve,
            self.reviews,
        )
        self.health = Health(vault, [reporter.findings for reporter in reporters])
        self.digests = Digests(vault, self.health)

    checkup = formerly("doctor")

    @property
    def classifier(self) -> Classifier:
        return self.vault.classifier

    def request_by(self, actor: Actor) -> Source:
        """The source of a request that is made now and will not be replayed."""
        return Source(by=actor, at=self.clock.now(), ref=uuid.uuid4().hex[:16])

    def warm_up(self) -> None:
        """Load the vocabulary and parse the files now, so that the first request does not wait for that."""
        self.intake.read("")
        for kind in KINDS:
            self.vault.store.saying("", kind)

    @property
    def files_changed(self) -> int:
        """How many times this process has changed a file of the vault."""
        return self.vault.files.changes

    def follow_up_changes(self) -> None:
        """Follow up if this process has changed an entry. A front end calls this once, as a request ends."""
        if self.vault.store.edited:
            self.follow_up.run()

    # What a front end keeps for itself

    @property
    def inbox(self) -> Queue:
        return self.vault.inbox

    @property
    def outbox(self) -> Queue:
        return self.vault.outbox

    @property
    def key_value(self) -> KeyValue:
        return self.vault.key_value
