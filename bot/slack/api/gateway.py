"""Every call to Slack. A failure is either worth waiting for or not, and the caller's queue does the retrying."""

import http.client
import json
import logging
import ssl
import time
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from memory.errors import AnotadoError, SettingsError

Json = dict[str, Any]

_TIMEOUT_SECONDS = 10
_PAGE = 200
_WEB = ("https://", "http://")
_TEMPORARY_ERRORS = {
    "ratelimited",
    "rate_limited",
    "internal_error",
    "fatal_error",
    "service_unavailable",
    "request_timeout",
}
_TEMPORARY_ERRORS |= {"team_added_to_org", "org_login_required"}  # while a workspace moves into an organisation
_REMEDIES = {
    "slack_not_in_channel": {"not_in_channel", "is_archived", "is_inactive", "restricted_action"},
    "slack_no_channel": {"channel_not_found"},
    "slack_scope": {"missing_scope", "messages_tab_disabled", "not_enabled"},
    "slack_token": {"invalid_auth", "account_inactive", "token_revoked", "token_expired", "not_authed"},
    "slack_token_type": {"not_allowed_token_type"},
}


class Delayed(AnotadoError):
    """Slack is busy or out of reach."""

    def __init__(self, detail: str, *, wait: float = 0) -> None:
        super().__init__("slack_unreachable", detail=detail)
        self.wait = wait


class Unanswered(Delayed):
    """The request went out whole, so Slack may have acted on it, and then no answer came."""

    def __init__(self, cause: Exception) -> None:
        super().__init__(type(cause).__name__)
        self.timed_out = isinstance(cause, TimeoutError)


class Denied(AnotadoError):
    """Slack said no, and would say it again."""

    def __init__(self, code: str, channel: str = "", token: str = "SLACK_BOT_TOKEN") -> None:
        key = next((key for key, codes in _REMEDIES.items() if code in codes), "slack_refused")
        super().__init__(key, code=code, channel=channel, token=token)
        self.code = code


@dataclass(frozen=True)
class Identity:
    user: str
    bot: str
    team: str
    enterprise: str
    url: str
    scopes: frozenset[str]
    """Empty if Slack did not say."""

    def link(self, channel: str, ts: str = "", thread: str = "") -> str:
        """Build a permalink without calling Slack, so that a write need not wait for one."""
        return link_to(self.url, channel, ts, thread) if channel else ""


def link_to(address: str, channel: str, ts: str, thread: str) -> str:
    message = f"/p{ts.replace('.', '')}" if ts else ""
    query = f"?thread_ts={thread}&cid={channel}" if ts and thread and thread != ts else ""
    return f"{address}archives/{channel}{message}{query}"


def required(environment: Mapping[str, str], name: str, prefix: str = "") -> str:
    """Return an environment variable that must be set, and must start with `prefix`."""
    value = environment.get(name, "").strip()
    if not value:
        raise SettingsError(f"missing_{name.lower()}")
    if not (value.startswith(prefix) and value.isascii() and value.isprintable()):
        raise SettingsError("wrong_token", token=name, prefix=prefix)
    return value


class Gateway:
    def __init__(self, environment: Mapping[str, str]) -> None:
        url = environment.get("SLACK_API_URL") or WebClient.BASE_URL
        if not url.startswith(_WEB):
            raise SettingsError("bad_api_url", value=url)
        token = required(environment, "SLACK_BOT_TOKEN", "xoxb-")
        # The SDK's default handler would send a POST again after a dropped connection, and so post twice.
        self.client = WebClient(
            token, url.rstrip("/") + "/", _TIMEOUT_SECONDS, _tls_context(), retry_handlers=[], logger=_quiet_logger()
        )
        self._paused_until: dict[str, float] = {}
        # The SDK's webhook client would build an opener for each reply, which takes a third of the time to send it.
        proxies = dict.fromkeys(("http", "https"), self.client.proxy) if self.client.proxy else None
        self._opener = urllib.request.build_opener(
            urllib.request.ProxyHandler(proxies), urllib.request.HTTPSHandler(context=_tls_context())
        )

    @cached_property
    def identity(self) -> Identity:
        me, headers = self._call("auth.test", {})
        scopes = frozenset(filter(None, headers.get("x-oauth-scopes", "").replace(" ", "").split(",")))
        return Identity(me["user_id"], me["bot_id"], me["team_id"], me.get("enterprise_id", ""), me["url"], scopes)

    def call(self, method: str, **arguments: Any) -> Json:
        return self._call(method, {name: value for name, value in arguments.items() if value not in (None, "")})[0]

    def items(self, method: str, field: str, *, most: int, **arguments: Any) -> Iterator[Json]:
        """Yield up to `most` items of a paged list."""
        cursor = None
        while most > 0:
            page = self.call(method, limit=min(most, _PAGE), cursor=cursor, **arguments)
            yield from page[field][:most]
            most -= max(len(page[field]), 1)
            if not (cursor := page.get("response_metadata", {}).get("next_cursor")):
                return

    def socket_url(self, app_token: str) -> str:
        try:
            return str(self._call("apps.connections.open", {"token": app_token})[0]["url"])
        except Denied as denied:
            raise Denied(denied.code, token="SLACK_APP_TOKEN") from denied

    def respond(self, url: str, body: Json) -> None:
        """Answer through a command's or a click's `response_url`."""
        if not url.startswith(_WEB):
            raise Denied("response_url_invalid")
        request = urllib.request.Request(
            url, json.dumps(body).encode(), {"Content-Type": "application/json;charset=utf-8"}
        )
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
                response.read()
        except urllib.error.HTTPError as refusal:
            with refusal:
                _check_status(refusal.code, dict(refusal.headers))
                raise Denied(f"response_url_{refusal.code}") from refusal
        except (OSError, http.client.HTTPException) as error:
            raise _unreachable(error) from error

    def _call(self, method: str, arguments: Json) -> tuple[Json, dict[str, str]]:
        if (wait := self._paused_until.get(method, 0) - time.monotonic()) > 0:
            raise Delayed("HTTP 429", wait=wait)
        nested = any(isinstance(value, dict | list) for value in arguments.values())
        try:
            response = (
                self.client.api_call(method, json=arguments)
                if nested
                else self.client.api_call(method, params=arguments)
            )
        except SlackApiError as error:
            failure = _failure(error, str(arguments.get("channel", "")))
            if isinstance(failure, Delayed) and failure.wait:
                self._paused_until[method] = time.monotonic() + failure.wait
            raise failure from error
        except (OSError, http.client.HTTPException) as error:
            raise _unreachable(error) from error
        return dict(response.data) if isinstance(response.data, dict) else {}, _lower(response.headers)


def _failure(error: SlackApiError, channel: str) -> Delayed | Denied:
    response = error.response
    if isinstance(response, dict):  # the SDK could not read the answer at all
        return Delayed(f"HTTP {response.get('status')}")
    try:
        _check_status(response.status_code, response.headers)
    except Delayed as delayed:
        return delayed
    code = str(response.get("error") or "unknown_error")
    return Delayed(code) if code in _TEMPORARY_ERRORS else Delayed("not JSON") if " " in code else Denied(code, channel)


def _check_status(status: int, headers: Mapping[str, Any]) -> None:
    if status == 429:
        wait = _lower(headers).get("retry-after", "")
        raise Delayed("HTTP 429", wait=int(wait) if wait.isdecimal() else 30)
    if status >= 500:
        raise Delayed(f"HTTP {status}")


def _unreachable(error: Exception) -> Delayed:
    # urllib wraps what goes wrong while it connects and sends, and nothing after that.
    return Delayed(type(error.reason).__name__) if isinstance(error, urllib.error.URLError) else Unanswered(error)


@cache
def _tls_context() -> ssl.SSLContext:
    """Build the TLS context once. The SDK would load the system's certificates again for every call and socket."""
    return ssl.create_default_context()


def _lower(headers: Mapping[str, Any]) -> dict[str, str]:
    return {name.lower(): str(value) for name, value in headers.items()}


@cache
def _quiet_logger() -> logging.Logger:
    """Return a silenced logger for the SDK, which would log each failed call with its address.

    The queues log what becomes of the call.
    """
    logger = logging.getLogger("slack_sdk.calls")
    logger.setLevel(logging.CRITICAL)
    return logger
