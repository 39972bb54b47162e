"""Bolt's listeners. Each records its request and only then acknowledges; none makes a network call."""

import logging
import re
import time
from dataclasses import dataclass
from itertools import zip_longest

from pydantic import ValidationError
from slack_bolt import Ack, App
from slack_bolt.authorization import AuthorizeResult

from bot.locales import explain
from bot.logs import log
from bot.manifest import COMMANDS, SHORTCUT
from bot.slack.api.gateway import Json
from bot.slack.buttons import OPENING_A_CHECK, OPENING_A_FORM, Button
from bot.slack.modals import Modals
from bot.slack.requests import SEARCH, Click, Command, Form, HomeOpened, Place, Target
from bot.slack.views import check_form
from bot.slack.views.forms import CALLBACK, MOST_LINES_IN_A_FORM, field_id, line_ids
from bot.slack.views.receipts import refusal
from bot.slack.wiring import SlackServices
from memory.checks.describing import typed_check
from memory.checks.types import MOST_CHECKS
from memory.errors import FileProblem, Refused
from memory.formats.columns import DAYS, purpose_of
from memory.kinds import NAMEABLE, Kind
from memory.language.calendar import means_no_day, read_day
from memory.language.cleaning import clean
from memory.models import ScopeChange

_COMMAND = re.compile(f"/.*({'|'.join(COMMANDS)})$")
_ANY = re.compile(".*")


def build_app(services: SlackServices, modals: Modals) -> App:
    me, client = services.gateway.identity, services.gateway.client
    known = AuthorizeResult(
        enterprise_id=me.enterprise, team_id=me.team, bot_user_id=me.user, bot_id=me.bot, bot_token=client.token
    )
    app = App(
        name="bolt",
        logger=_bolt_logger(),
        client=client,
        signing_secret="",
        # HTTP mode checks the signature itself, before Bolt has parsed anything.
        request_verification_enabled=False,
        token_verification_enabled=False,
        # By default Bolt acknowledges an event before its listener runs, and a crash would then lose it.
        process_before_response=True,
        authorize=lambda: known,
    )
    Listeners(services, modals).register(app)
    return app


@dataclass(frozen=True)
class Listeners:
    services: SlackServices
    modals: Modals

    def register(self, app: App) -> None:
        # Bolt tries the listeners in order, and somebody is waiting for a command's answer.
        app.command(_COMMAND)(self.command)
        for event in ("message", "app_mention"):
            app.event(event)(self.message)
        for event in ("reaction_added", "reaction_removed"):
            app.event(event)(self.reaction)
        app.event("app_home_opened")(self.home_opened)
        # Slack resends whatever is not acknowledged, and would end by switching our events off.
        app.event(_ANY)(lambda: None)
        app.shortcut(SHORTCUT)(self.shortcut)
        app.action(_ANY)(self.action)
        app.view(CALLBACK)(self.submission)
        app.view(check_form.CALLBACK)(self.check_submission)
        app.error(self.failure)

    def message(self, event: Json) -> None:
        self.services.screening.message(event)
        self.services.agent_watch.message(event)

    def reaction(self, event: Json) -> None:
        self.services.screening.reaction(event)

    def home_opened(self, body: Json, event: Json) -> None:
        if event.get("tab") == "home":
            self.services.inbox.record(f"home:{body['event_id']}", HomeOpened(place=Place(user=event["user"])))

    def command(self, ack: Ack, command: Json) -> None:
        name = next(name for name in COMMANDS if command["command"].endswith(name))
        text, trigger = clean(command.get("text", "")), command["trigger_id"]
        place = Place(
            user=command["user_id"],
            name=command.get("user_name", ""),
            channel=command["channel_id"],
            response_url=command["response_url"],
        )
        if not text and name != "memory":
            self.modals.for_command(trigger, place, Kind(name))
            ack()
            return
        try:
            self.services.inbox.record(f"command:{trigger}", Command(place=place, name=name, text=text))
        except FileProblem as problem:
            ack(**refusal(self.services.render, problem).for_slack())
            return
        if not self.services.tracker.knows(place.channel):
            self.services.tracker.saw(place.channel, f"{time.time():.6f}")
        ack()

    def shortcut(self, ack: Ack, body: Json) -> None:
        self.modals.for_message(body["trigger_id"], _place(body), body["message"])
        ack()

    def action(self, ack: Ack, body: Json, action: Json) -> None:
        place, key = _place(body), f"click:{body['trigger_id']}"
        try:
            click = Click(place=place, action=action["action_id"], target=_target(action))
        except ValidationError:
            click = Click(place=place, action="", target=Target())  # it is answered as an unknown button
        if click.button in (*OPENING_A_FORM, *OPENING_A_CHECK):
            self.modals.for_click(body["trigger_id"], click)
        if click.button not in OPENING_A_FORM:
            self.services.inbox.record(key, click)
        ack()

    def submission(self, ack: Ack, body: Json, view: Json) -> None:
        form = Form.model_validate_json(view["private_metadata"])
        values = _answers(view)
        text = clean(values.get("text", ""))
        if not text and form.purpose not in ("message", "minutes"):
            ack(response_action="errors", errors={"text": self.services.render.words("error.empty_text")})
            return
        typed = {name: clean(values.get(field_id(at), "")) for at, name in enumerate(form.columns)}
        scope = ScopeChange(**{part: values[part] for part, was in form.scope if was and values.get(part, was) != was})
        given = {"values": typed, "replaces": values.get("replaces", ""), "lines": _lines(values), "scope": scope}
        form = form.model_copy(update=given)
        errors = self._unreadable_days(form)
        if form.purpose == "minutes" and not form.lines:
            errors[line_ids(0)[1]] = self.services.render.words("error.no_line_chosen")
        if errors:
            ack(response_action="errors", errors=errors)
            return
        place = _submitters_place(form, body)
        kind = Kind(values["kind"]) if values.get("kind") else form.kind
        answers = {"place": place, "text": text, "kind": kind, "strategic": values.get("span") == "strategic"}
        self.services.inbox.record(f"form:{view['id']}:{place.user}", form.model_copy(update=answers))
        ack()

    def check_submission(self, ack: Ack, body: Json, view: Json) -> None:
        form, values = Form.model_validate_json(view["private_metadata"]), _answers(view)
        wanted, errors = [], {}
        for at, was in zip_longest(range(MOST_CHECKS), form.target.checks):
            _, values_id, applies_to_id = fields = check_form.field_ids(at)
            name, typed, applies_to = (clean(values.get(field, "")) for field in fields)
            try:
                if name != check_form.NO_CHECK and (name or typed or not at):
                    wanted.append(typed_check(name, typed, applies_to, was))
            except Refused as refused:
                field = applies_to_id if refused.key in ("check_takes_before", "check_takes_no_more") else values_id
                errors[field] = explain(self.services.render.words, refused)
        if errors:
            ack(response_action="errors", errors=errors)
            return
        place = _submitters_place(form, body)
        target = form.target.model_copy(update={"checks": tuple(wanted), "replaces_checks": True})
        click = Click(place=place, action=Button.ENFORCE if wanted else Button.STOP_CHECKING, target=target)
        self.services.inbox.record(f"form:{view['id']}:{place.user}", click)
        ack()

    def _unreadable_days(self, form: Form) -> dict[str, str]:
        """Map each date field that cannot be read to its error.

        The errors are shown in the form, so that nothing else that was typed there is lost.
        """
        today, words = self.services.workspace.clock.today(), self.services.render.words
        days = {name: day for name, day in form.changed.items() if purpose_of(name) in DAYS}
        return {
            field_id(at): words("error.unknown_date", date=days[name]).replace("`", "")
            for at, name in enumerate(form.columns)
            if name in days and not (means_no_day(days[name]) or read_day(days[name], today))
        }

    def failure(self, error: Exception) -> None:
        """Log the error and leave the request unacknowledged, so that Slack resends it or tells the person."""
        log("not_recorded", logging.ERROR, error=error)


def _place(body: Json) -> Place:
    message, container = body.get("message") or {}, body.get("container") or {}
    ts = container.get("message_ts") or message.get("ts", "")
    thread = container.get("thread_ts") or message.get("thread_ts", "")
    return Place(
        user=body["user"]["id"],
        name=body["user"].get("username", ""),
        channel=(body.get("channel") or {}).get("id", ""),
        ts=ts,
        thread="" if thread == ts else thread,
        response_url=body.get("response_url") or "",
        ephemeral=bool(container.get("is_ephemeral")),
    )


def _target(action: Json) -> Target:
    if action.get("type") == "plain_text_input":
        return Target(key=SEARCH, query=clean(_answer(action))[:200])
    if action.get("type") == "datepicker":
        target = Target.model_validate_json(action["action_id"].removeprefix(Button.LAST_DAY))
        return target.model_copy(update={"day": action.get("selected_date") or ""})
    return Target.model_validate_json(_answer(action))


def _submitters_place(form: Form, body: Json) -> Place:
    """Return the form's place with the submitter as its user, whoever the form was opened for."""
    place, user = form.place, body["user"]["id"]
    return place if place.user == user else Place(user=user, channel=place.channel, ts=place.ts, thread=place.thread)


def _lines(values: dict[str, str]) -> list[tuple[Kind, str]]:
    """Return the lines of a form of minutes that have words and were given a kind."""
    pairs = ((values.get(kind), values.get(text)) for text, kind in map(line_ids, range(MOST_LINES_IN_A_FORM)))
    return [(Kind(kind), clean(text)) for kind, text in pairs if kind in NAMEABLE and kind and text]


def _answers(view: Json) -> dict[str, str]:
    return {name: _answer(block[name]) for name, block in view["state"]["values"].items() if name in block}


def _answer(state: Json) -> str:
    return str((state.get("selected_option") or state).get("value") or "")


def _bolt_logger() -> logging.Logger:
    """Return a logger for Bolt that passes errors only.

    At lower levels Bolt logs whole payloads, and warns about a configuration that is deliberate.
    """
    logger = logging.getLogger("slack_bolt")
    logger.setLevel(logging.ERROR)
    return logger
