"""Classes that take their arguments by the names of an earlier release. Only `old_names.toml` refers to them."""

from typing import Any

from bot.slack.inbound import screening
from bot.slack.outbound import cards, digests


class Cards(cards.Cards):
    def __init__(
        self, workspace: Any, directory: Any, courier: Any, digests: Any, voice: Any, _requested: Any = ()
    ) -> None:
        super().__init__(workspace, directory, courier, digests, voice, set(_requested))


class DigestPoster(digests.DigestPoster):
    def __init__(self, workspace: Any, directory: Any, courier: Any, voice: Any) -> None:
        super().__init__(workspace, directory, courier, voice)


class Screening(screening.Screening):
    def __init__(self, workspace: Any, gateway: Any, directory: Any, inbox: Any, trail: Any) -> None:
        super().__init__(workspace, gateway, directory, inbox, trail)
