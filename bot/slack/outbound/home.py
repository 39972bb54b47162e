"""Publish the Home tab: an overview for an owner, and for anyone else help and their own proposals."""

from dataclasses import dataclass
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Gateway
from bot.slack.outbound.shown import Shown, home_screen
from bot.slack.requests import SEARCH, Target
from bot.slack.topics import SlackTopics
from bot.slack.views.blocks import Block, Message, Renderer, context
from bot.slack.views.home import HomeData, members_home, owners_home
from memory.findings import filter_entries
from memory.storage.state.queue import Job
from memory.workspace import Workspace

_MOST_FOUND = 50
_TO_REVIEW = ("lessons_due", "missing_reasons")
"""The `health` findings that the Reviews tab shows. The reviews themselves list the withheld grants."""


@dataclass(frozen=True)
class Home:
    workspace: Workspace
    gateway: Gateway
    directory: Directory
    topics: SlackTopics
    shown: Shown
    render: Renderer

    def request(self, user: str, cause: str, page: Target) -> None:
        self.topics.home_pages.put(user, str(page))
        self.workspace.outbox.put(f"home:{cause}", {"type": "home", "user": user}, lane=user)

    def publish(self, job: Job) -> None:
        self._publish(job.payload["user"], same_list=job.payload.get("same_list", False))

    def publish_again(self, user: str) -> None:
        """Publish the list that the person is looking at, with every item in its place."""
        self._publish(user, same_list=True)

    def _publish(self, user: str, *, same_list: bool) -> None:
        workspace = self.workspace
        page = Target.model_validate_json(self.topics.home_pages.get(user) or "{}")
        pending = workspace.proposals.pending()
        if self.directory.is_owner(user):
            may_read = partial(self.directory.may_read, user)
            findings = filter_entries(workspace.health.check(), may_read)
            hits = workspace.search.search(page.query, _MOST_FOUND) if page.key == SEARCH else []
            data = HomeData(
                pending=list(filter(may_read, pending)),
                reviews=[
                    *(f for f in findings if f.code in _TO_REVIEW),
                    *filter_entries(workspace.reviews.items(), may_read),
                ],
                relapses=[finding for finding in findings if finding.code.startswith("relapses_")],
                errors=[finding for finding in findings if finding.level == "error"],
                recent=workspace.entries.current(may_read=may_read),
                found=workspace.search.readable(hits, may_read),
                promoted=workspace.entries.promoted(),
                has_team=bool(workspace.settings.paths.team),
                deadlines=[finding for finding in findings if finding.code in ("overdue", "due_soon")],
                checks=[rule for rule in workspace.progress.enforced() if may_read(rule.entry)],
                weeks=workspace.progress.weeks(),
            )
            view = self._with_stable_list(owners_home(self.render, data, page), user, same_list=same_list)
        else:
            view = members_home(self.render, workspace.settings, [p for p in pending if p.source.by.id == user])
        self.gateway.call("views.publish", user_id=user, view=view)

    def _with_stable_list(self, fresh: Block, user: str, *, same_list: bool) -> Block:
        """Return the view to publish. For the same list, only the tabs and their counts are taken from `fresh`."""
        tabs, *rest = fresh["blocks"]
        if not same_list:
            self.shown.keep(home_screen(user), Message(text="", blocks=rest))
            if not self.workspace.proposals.pending():  # a fresh row lacks only the mark of a change that waits
                return fresh
        kept = self.shown.current_list(home_screen(user))
        rest = kept.blocks if kept else [context(self.render("home.choose_again"))] if same_list else rest
        return fresh | {"blocks": [tabs, *rest]}
