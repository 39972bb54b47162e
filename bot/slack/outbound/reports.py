"""Posting the weekly reports to the digest's channel. One that has private words goes whole to the owners' DMs."""

from dataclasses import dataclass

from bot.slack.outbound.outbox import Outbox, OutgoingMessage
from bot.slack.outbound.privacy import Privacy
from bot.slack.requests import Place
from bot.slack.views.blocks import Renderer
from bot.slack.views.reports import report_view
from memory.upkeep.reports import WEEKLY
from memory.workspace import Workspace


@dataclass(frozen=True)
class ReportPoster:
    workspace: Workspace
    privacy: Privacy
    outbox: Outbox
    render: Renderer

    def post_if_due(self) -> None:
        if self.workspace.reports.weekly_is_due():
            for name in WEEKLY:
                self._post(name)
            self.workspace.reports.mark_weekly_posted()

    def _post(self, name: str) -> None:
        """Post a report without its private entries. If it has any, also send all of it to each owner."""
        reports, key = self.workspace.reports, f"report:{self.workspace.clock.today()}:{name}"
        whole = reports.compose(name)
        path, shared = (
            reports.keep(name, whole),
            whole.only(lambda entry: not self.privacy.is_kept_from_the_digest(entry)),
        )
        message = report_view(self.render, shared, path, withheld=whole.size - shared.size)
        self.outbox.send(key, OutgoingMessage(manner="announce", place=Place(), message=message))
        for owner in self.workspace.settings.owners if shared.size < whole.size else ():
            message = report_view(self.render, whole, path)
            self.outbox.send(
                f"{key}:{owner}", OutgoingMessage(manner="direct", place=Place(user=owner), message=message)
            )
