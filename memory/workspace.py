"""One vault's services, wired together. Every front end starts here."""

import uuid
from functools import cached_property
from pathlib import Path

from memory.clock import Clock
from memory.models import Actor, Source
from memory.rules.classifier import Classifier
from memory.services.approvals import Approvals
from memory.services.capture import Capture
from memory.services.curation import Curation
from memory.services.digest import Digests
from memory.services.health import Health
from memory.services.library import Library
from memory.settings import Settings
from memory.storage.vault import Vault


class Workspace:
    def __init__(self, root: Path, settings: Settings, clock: Clock | None = None) -> None:
        self.settings = settings
        self.clock = clock or Clock(settings.zone)
        self.vault = vault = Vault(root, settings, self.clock)
        self.library = Library(vault)
        self.capture = Capture(vault)
        self.curation = Curation(vault, self.capture)
        self.approvals = Approvals(vault, self.capture, self.curation)
        self.health = Health(vault)
        self.digests = Digests(vault, self.health)

    @cached_property
    def classifier(self) -> Classifier:
        return classifier_for(self.settings)

    def request_by(self, actor: Actor) -> Source:
        """The source of a request that is made now and will not be replayed."""
        return Source(by=actor, at=self.clock.now(), ref=uuid.uuid4().hex[:16])


def classifier_for(settings: Settings) -> Classifier:
    phrases = {str(kind): phrases for kind, phrases in settings.phrases.items()}
    return Classifier(phrases, [agent.name for agent in settings.agents])
