"""One vault's services, wired together. Every front end starts here."""

import uuid
from functools import cached_property
from pathlib import Path

from memory.clock import Clock
from memory.models import Actor, Source
from memory.rules.classifier import Classifier
from memory.services.active_context import ActiveContext
from memory.services.approvals import Approvals
from memory.services.archive import Archive
from memory.services.blocks import Blocks
from memory.services.capture import Capture
from memory.services.checkup import Checkup
from memory.services.commits import Commits
from memory.services.conflict_copies import ConflictCopies
from memory.services.context import Context
from memory.services.curation import Curation
from memory.services.digest import Digests
from memory.services.evolve import Evolve
from memory.services.expiry import Expiry
from memory.services.follow_up import FollowUp
from memory.services.health import Health
from memory.services.hosting import Hosting
from memory.services.in_force import InForce
from memory.services.library import Library
from memory.services.look_alikes import LookAlikes
from memory.services.maintenance import Maintenance
from memory.services.promotion import Promoter
from memory.services.relapses import Relapses
from memory.services.reports import Reports
from memory.services.reviews import Reviews
from memory.services.search import Search
from memory.services.session_notes import SessionNotes
from memory.services.sessions import Sessions
from memory.services.sync import Sync
from memory.services.team import Team
from memory.services.tools import ToolRegistry
from memory.settings import Settings
from memory.storage.vault import Vault


class Workspace:
    def __init__(self, root: Path, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.clock = clock or Clock(settings.zone)
        self.vault = vault = Vault(root, settings, self.clock)
        blocks, notes, promoter = Blocks(vault), SessionNotes(vault), Promoter(vault)

        self.library = Library(vault)
        self.search = Search(vault)
        self.capture = Capture(vault)
        self.curation = Curation(vault, self.capture, self.search)
        self.look_alikes = LookAlikes(vault, self.search, self.capture, self.curation)
        self.tools = ToolRegistry(vault, self.capture)
        self.approvals = Approvals(vault, self.capture, self.curation, self.look_alikes, promoter, self.tools)

        self.context = Context(vault, InForce(vault), notes, self.search, blocks)
        self.active_context = ActiveContext(vault, notes, blocks)
        self.sessions = Sessions(vault, notes, self.capture, self.active_context)

        self.evolve = Evolve(vault, self.capture, promoter)
        self.relapses = Relapses(vault)
        self.reviews = Reviews(vault, self.evolve, self.look_alikes)
        self.team = Team(vault, self.curation)

        self.hosting = Hosting(vault)
        self.checkup = Checkup(vault)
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

    @cached_property
    def classifier(self) -> Classifier:
        phrases = {str(kind): phrases for kind, phrases in self.settings.phrases.items()}
        return Classifier(phrases, [agent.name for agent in self.settings.agents])

    def request_by(self, actor: Actor) -> Source:
        """The source of a request that is made now and will not be replayed."""
        return Source(by=actor, at=self.clock.now(), ref=uuid.uuid4().hex[:16])
