"""Open modals. A trigger lasts three seconds, so this is the only work that does not go through the inbox."""

import contextlib
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bot.logs import log
from bot.slack.api.gateway import Delayed, Denied, Json
from bot.slack.api.markup import readable
from bot.slack.api.quoting import is_streaming, quoted
from bot.slack.buttons import OPENING_A_CHECK, Button
from bot.slack.handlers.answers import is_for_members
from bot.slack.handlers.target_message import behind
from bot.slack.outbound.outbox import OutgoingMessage
from bot.slack.requests import Click, Form, Place, Target
from bot.slack.topics import EntryQuestion, Undecided
from bot.slack.views import forms, suggestions
from bot.slack.views.blocks import MOST_OPTIONS
from bot.slack.views.check_form import check_form
from bot.slack.views.receipts import refusal
from bot.slack.wiring import SlackServices
from memory.asks import ToChange, ToSave
from memory.changes.approvals import require_open
from memory.changes.steps import as_seen
from memory.errors import AnotadoError, Refused
from memory.grammar.reading import lines_of
from memory.kinds import CANONICAL, Kind
from memory.language.text import digest
from memory.models import Actor, Entry, Proposal, Role, Source, Update


class Modals:
    """Opens modals on its own threads, so that a slow Slack delays no acknowledgement."""

    def __init__(self, services: SlackServices) -> None:
        self._services = services
        self._threads = ThreadPoolExecutor(8, "modal")

    def for_command(self, trigger: str, place: Place, kind: Kind) -> None:
        self._open(trigger, place, lambda: self._new_entry_form(place, Target(), ToSave(kind=kind, words="")))

    def for_message(self, trigger: str, place: Place, message: Json) -> None:
        self._open(trigger, place, lambda: self._message_form(digest(trigger), place, message))

    def for_click(self, trigger: str, click: Click) -> None:
        builders = dict.fromkeys((Button.OPEN_FORM, Button.NEW_ENTRY, Button.OPEN_MINUTES), self._filled_form)
        builders |= dict.fromkeys(OPENING_A_CHECK, self._check_form) | {Button.EDIT_SUGGESTION: self._suggestion_form}
        build = builders.get(click.button or Button.EDIT, self._edit_form)
        self._open(trigger, click.place, lambda: build(click))

    def close(self) -> None:
        self._threads.shutdown(wait=False)

    def _message_form(self, name: str, place: Place, message: Json) -> Json:
        # Check the role first, since the message is about to be written to disk. If Slack is too slow to identify the
        # person, go on: the submission is checked too.
        with contextlib.suppress(Delayed):
            if self._services.directory.actor(place.user).role is Role.STRANGER:
                raise Refused("not_allowed")
        if is_streaming(message):
            raise Refused("still_streaming")
        # The bot may not be able to read this conversation, and the message may not fit in the form's metadata.
        kept = next(iter(behind(message, self._services.workspace.classifier)), quoted(message))
        self._services.topics.shortcut_messages.put(name, kept)
        form = Form(place=place, purpose="message", target=Target(key=name))
        by_agent = False
        with contextlib.suppress(Delayed):  # it only chooses the kind that the form opens with
            by_agent = self._services.directory.is_agents(kept)
        return forms.message_form(self._services.render, form, readable(kept["text"]), by_agent=by_agent)

    def _filled_form(self, click: Click) -> Json:
        """Build the form for a request that was not read whole, filled with what was understood."""
        target, services = click.target, self._services
        question = services.topics.questions.get(target.question) if target.question else None
        if target.question and not isinstance(question, Undecided | EntryQuestion):
            raise Refused("already_answered")
        if question and question.user != click.place.user and not services.directory.is_owner(click.place.user):
            raise Refused("owners_only")
        if isinstance(question, EntryQuestion) and click.button is Button.OPEN_FORM:
            return self._change_form(click, question)
        if isinstance(question, Undecided) and click.button is Button.OPEN_MINUTES:
            form = Form(place=click.place, purpose="minutes", target=target)
            return forms.minutes_form(services.render, form, lines_of(services.workspace.classifier, question.text))
        words = question.change.successor or question.words if isinstance(question, EntryQuestion) else ""
        ask = question.point if isinstance(question, Undecided) and question.point else ToSave(words=words)
        return self._new_entry_form(
            click.place, target, ask.model_copy(update={"kind": target.kind or ask.kind or Kind.LESSON})
        )

    def _change_form(self, click: Click, question: EntryQuestion) -> Json:
        entry, change = self._services.workspace.entries.present(click.target.key), question.change
        change = self._services.workspace.preparing.for_entry(change, entry)
        if not change.successor:
            return self._edit_form(click, change, question.words)
        self._require_the_right(click, None, entry)
        successor = ToSave(kind=entry.kind, words=change.successor, fields=change.amendment.fields)
        return self._new_entry_form(click.place, click.target, successor, entry)

    def _new_entry_form(self, place: Place, target: Target, ask: ToSave, replaced: Entry | None = None) -> Json:
        filled = self._services.workspace.preparing.new_entry_form(ask, self._source(place))
        form = Form(place=place, purpose="new", target=target, kind=ask.kind)
        return forms.new_entry_form(self._services.render, form, filled, replaced)

    def _source(self, place: Place) -> Source:
        """Return a source for filling a form in. It says who "me" is, without waiting for Slack, and grants nothing."""
        name = self._services.topics.owner_names.get(place.user) or place.name
        return self._services.workspace.request_by(Actor(role=Role.MEMBER, id=place.user, name=name))

    def _edit_form(self, click: Click, change: ToChange | None = None, words: str = "") -> Json:
        workspace, target, render = self._services.workspace, click.target, self._services.render
        proposal = workspace.proposals.get(target.key) if target.revision else None
        entry = proposal.change if proposal else workspace.entries.get(target.key)
        entry = entry.after if isinstance(entry, Update) else entry
        self._require_the_right(click, proposal, entry)
        if proposal:
            require_open(proposal, target.revision)
        may_read = partial(self._services.directory.may_read, click.place.user)
        if not (isinstance(entry, Entry) and may_read(entry)):
            raise Refused("unknown_id", id=target.key)
        form = Form(place=click.place, purpose="edit", target=target.model_copy(update={"seen": as_seen(entry)}))
        if entry.lacks_reason:
            return forms.reason_form(render, form, entry.context)
        if not forms.fits_a_field(entry.text):
            raise Refused("not_editable")
        is_a_row, is_owner = entry.kind in CANONICAL, self._services.directory.is_owner(click.place.user)
        others = (
            workspace.entries.current(entry.kind, may_read=may_read)[: MOST_OPTIONS + 1]
            if is_owner and not proposal
            else []
        )
        replaceable = [other for other in others if other.key != entry.key and entry.kind is not Kind.HANDOFF]
        was = workspace.preparing.edit_form(entry)
        filled = workspace.preparing.edit_form(entry, change, self._source(click.place)) if change else was
        return forms.edit_form(render, form, entry, filled, was.columns, replaceable, proposes=is_a_row, asked=words)

    def _check_form(self, click: Click) -> Json:
        if not self._services.directory.is_owner(click.place.user):
            raise Refused("owners_only")
        form = Form(place=click.place, purpose="edit", target=click.target)
        return check_form(self._services.render, form, self._services.workspace.enforcing.rule(click.target.key))

    def _suggestion_form(self, click: Click) -> Json:
        if not self._services.directory.is_owner(click.place.user):
            raise Refused("owners_only")
        if (suggestion := self._services.workspace.suggestions.get(click.target.key)).decided:
            raise Refused("already_answered")
        form = Form(place=click.place, purpose="suggestion", target=click.target)
        return suggestions.edit_form(self._services.render, form, suggestion)

    def _require_the_right(self, click: Click, proposal: Proposal | None, entry: object) -> None:
        """Refuse unless the person may open this edit form.

        An owner may, and so may a proposal's approver. A member may add the reason to their own proposal, and propose a
        change to a register's entry that they can see.
        """
        directory, user = self._services.directory, click.place.user
        if directory.is_owner(user) or (proposal and click.button is Button.REASON and proposal.source.by.id == user):
            return
        is_shared = not proposal and isinstance(entry, Entry) and is_for_members(directory, entry)
        decides = proposal and user in self._services.workspace.approvals.approvers_of(proposal)
        if not (is_shared or decides) or directory.actor(user).role is not Role.MEMBER:
            raise Refused("owners_only")

    def _open(self, trigger: str, place: Place, build: Callable[[], Json]) -> None:
        def open_or_explain() -> None:
            try:
                self._services.gateway.call("views.open", trigger_id=trigger, view=build())
            except (Delayed, Denied):
                self._explain(trigger, place, Refused("form_did_not_open"))
            except AnotadoError as error:
                self._explain(trigger, place, error)
            except Exception as error:
                log("modal_failed", logging.ERROR, error=error, ref=digest(trigger))
                self._explain(trigger, place, AnotadoError("surprise", ref=digest(trigger)))

        self._threads.submit(open_or_explain)

    def _explain(self, trigger: str, place: Place, error: AnotadoError) -> None:
        reply = OutgoingMessage(
            manner="whisper", place=place, message=refusal(self._services.render, error), optional=True
        )
        self._services.outbox.send(f"modal:{trigger}", reply)
