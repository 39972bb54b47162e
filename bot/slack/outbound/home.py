"""Publishing the Home tab: an owner's desk, or help and their own proposals for anyone else."""

from dataclasses import dataclass
from functools import partial

from bot.slack.api.directory import Directory
from bot.slack.api.gateway import Gateway
from bot.slack.outbound.lists import Lists
from bot.slack.requests import SEARCH, Target
from bot.slack.topics import SlackTopics
from bot.slack.views.blocks import Block, Message, Renderer, context
from bot.slack.views.home import HomeData, members_home, owners_home
from memory.findings import narrowed
from memory.storage.state.queue import Job
from memory.workspace import Workspace

_MOST_FOUND = 50
_TO_REVIEW = ("undated_grants", "contested_grants", "lapsed_grants", "lessons_due", "missing_reasons")


@dataclass(frozen=True)
class Home:
    workspace: Workspace
    gateway: Gateway
    directory: Directory
    render: Renderer

    def request(self, user: str, cause: str, page: Target | None = None) -> None:
        """With no `page`, the person goes on looking at the same list, with every item in its place."""
        if page is not None:
            self._topics.home_pages.put(user, str(page))
        payload = {"type": "home", "user": user, "same_list": page is None}
        self.workspace.outbox.put(f"home:{cause}", payload, lane=f"home:{user}")

    def publish(self, job: Job) -> None:
        workspace, user = self.workspace, job.payload["user"]
        page = Target.model_validate_json(self._topics.home_pages.get(user) or "{}")
        pending = workspace.approvals.pending()
        if self.directory.is_owner(user):
            may_read = partial(self.directory.may_read, user)
            findings = narrowed(workspace.health.check(), may_read)
            hits = workspace.search.search(page.query, _MOST_FOUND) if page.key == SEARCH else []
            desk = HomeData(
                pending=list(filter(may_read, pending)),
                reviews=[
                    *(f for f in findings if f.code in _TO_REVIEW),
                    *narrowed(workspace.reviews.items(), may_read),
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
            view = self._holding_still(owners_home(self.render, desk, page), job)
        else:
            view = members_home(self.render, workspace.settings, [p for p in pending if p.source.by.id == user])
        self.gateway.call("views.publish", user_id=user, view=view)

    @property
    def _topics(self) -> SlackTopics:
        return SlackTopics(self.workspace.key_value)

    def _holding_still(self, fresh: Block, job: Job) -> Block:
        """After a click, only the tabs and their counts are taken from the fresh view."""
        lists, name = Lists(self.workspace, self.render), f"home:{job.payload['user']}"
        tabs, *rest = fresh["blocks"]
        if not job.payload.get("same_list"):
            lists.keep(name, Message(text="", blocks=rest))
            return fresh
        kept = lists.redrawn(name)
        return fresh | {"blocks": [tabs, *(kept.blocks if kept else [context(self.render("home.choose_again"))])]}
