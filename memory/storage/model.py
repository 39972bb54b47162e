"""Ask a language model for an answer of a given shape, through Anthropic's API or one like OpenAI's."""

import asyncio
import json
import re
import ssl
from collections.abc import Mapping
from contextlib import suppress
from functools import cached_property
from typing import Any, TypeVar

import httpx2
from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from memory.errors import Refused
from memory.settings.schema import Reader

Answer = TypeVar("Answer", bound=BaseModel)
Json = dict[str, Any]

_ANTHROPIC_URL = "https://api.anthropic.com"
_ANTHROPIC_VERSION = "2026-10-21"
_BUSY = (429, 529)
_USUAL_WAIT_SECONDS = 1
_LONGEST_WAIT_SECONDS = 5
_MOST_TOKENS = 16_000
"""The limit on an answer's tokens, which Anthropic requires. Thinking counts towards it."""
_FEWEST_TOKENS = 256
"""If a server reports a prompt shorter than this, it is not really counting tokens."""
_SMALLEST_WINDOW = 2048
"""The smallest context window, in tokens. A shorter exchange cannot have been cut, whatever its check number."""
_CHECK_NUMBER = 7294
"""The model must repeat this number from the start of the prompt, which a server short of room drops silently."""


class Model:
    def __init__(self, settings: Reader, environment: Mapping[str, str]) -> None:
        self._settings = settings
        self._anthropic_url = environment.get("ANTHROPIC_BASE_URL") or _ANTHROPIC_URL
        self._key = environment.get("ANOTADO_READER_KEY", "").strip() or "none"

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        """Load the certificates once, since that takes longer than the rest of a request."""
        return httpx2.create_ssl_context()

    def ask(self, instructions: str, prompt: str, shape: type[Answer], seconds: float) -> Answer:
        """Return the model's answer within `seconds`, or raise `Refused`.

        The error quotes nothing that was sent or received.
        """
        request = self._with_one_retry(instructions, prompt, strict_schema(shape))
        try:
            return shape.model_validate(asyncio.run(asyncio.wait_for(request, seconds)))
        except Refused:
            raise
        except TimeoutError:
            raise Refused("reader_slow", seconds=f"{seconds:g}") from None
        except httpx2.HTTPStatusError as error:
            raise _refusal(error.response.status_code, error.response.text) from None
        except httpx2.RequestError:
            raise Refused("reader_down") from None
        except Exception:  # whatever a server sends, the grammar must still get to read the message
            raise Refused("reader_nonsense") from None

    async def _with_one_retry(self, instructions: str, prompt: str, schema: Json) -> Json:
        """Ask, and ask once more if the server is busy."""
        send = self._ask_openai if self._settings.url else self._ask_anthropic
        try:
            return await send(instructions, prompt, schema)
        except httpx2.HTTPStatusError as error:
            if error.response.status_code not in _BUSY:
                raise
            asked = error.response.headers.get("retry-after", "")
        wait = float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else _USUAL_WAIT_SECONDS
        await asyncio.sleep(min(wait, _LONGEST_WAIT_SECONDS, self._settings.seconds / 2))
        return await send(instructions, prompt, schema)

    async def _ask_anthropic(self, instructions: str, prompt: str, schema: Json) -> Json:
        body = {
            "model": self._settings.model,
            "max_tokens": _MOST_TOKENS,
            "system": instructions,
            "messages": [{"role": "user", "content": prompt}],
            "output_config": {"format": {"type": "json_schema", "schema": schema}},
        }
        reply = await self._post(self._anthropic_url, "v1/messages", body, {"anthropic-version": _ANTHROPIC_VERSION})
        if reply["stop_reason"] in ("max_tokens", "model_context_window_exceeded"):
            raise Refused("reader_ran_out")
        if reply["stop_reason"] != "end_turn":
            raise Refused("reader_nonsense")
        return _last_json_object("".join(block["text"] for block in reply["content"] if block["type"] == "text"))

    async def _ask_openai(self, instructions: str, prompt: str, schema: Json) -> Json:
        # The check number comes last, since a server may also drop the prompt's start while the model writes.
        fields = schema["properties"] | {"check_number": {"type": "integer"}}
        schema = schema | {"properties": fields, "required": list(fields)}
        instructions = f'Answer in JSON, and end with "check_number": {_CHECK_NUMBER}.\n\n{instructions}'
        body = {
            "model": self._settings.model,
            "messages": [{"role": "system", "content": instructions}, {"role": "user", "content": prompt}],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": schema["title"], "strict": True, "schema": schema},
            },
        }
        reply = await self._post(self._settings.url, "chat/completions", body, {})
        choice, usage = reply["choices"][0], reply.get("usage") or {}
        tokens_read, tokens_in_all = usage.get("prompt_tokens") or 0, usage.get("total_tokens") or 0
        # Every word takes at least one token, so fewer tokens than words means that a large part was cut.
        if _FEWEST_TOKENS <= tokens_read < len(re.findall(r"\w+", f"{instructions} {prompt}")):
            raise Refused("reader_prompt_cut")
        if choice.get("finish_reason") == "length":
            raise Refused("reader_ran_out")
        answer = _last_json_object(choice["message"].get("content") or "")
        if answer.pop("check_number", _CHECK_NUMBER) != _CHECK_NUMBER and not 0 < tokens_in_all < _SMALLEST_WINDOW:
            raise Refused("reader_prompt_cut")
        return answer

    async def _post(self, base_url: str, path: str, body: Json, headers: dict[str, str]) -> Json:
        headers = headers | {"authorization": f"Bearer {self._key}"}
        # `ask` limits the time of the whole exchange.
        async with httpx2.AsyncClient(
            base_url=base_url, verify=self._tls, timeout=None, follow_redirects=True
        ) as client:
            response = await client.post(path, json=body, headers=headers)
        return dict(response.raise_for_status().json())


def strict_schema(shape: type[BaseModel]) -> Json:
    return shape.model_json_schema(schema_generator=_StrictSchema)


class _StrictSchema(GenerateJsonSchema):
    """Writes a schema for both APIs' strict modes: every field required, no defaults, and no extra fields."""

    def field_is_required(self, field: object, total: bool) -> bool:
        return True

    def default_schema(self, schema: core_schema.WithDefaultSchema) -> JsonSchemaValue:
        return self.generate_inner(schema["schema"])

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        return super().model_schema(schema) | {"additionalProperties": False}


def _last_json_object(text: str) -> Json:
    """Parse the JSON object at the end of `text`. It may be in a code fence, and follow thinking or drafts."""
    text = text.rstrip().removesuffix("```")
    for brace in re.finditer(r"\{", text):
        with suppress(ValueError):
            return dict(json.loads(text[brace.start() :]))
    raise Refused("reader_nonsense")


def _refusal(status: int, message: str) -> Refused:
    if status == 400 and re.search(r"context.(size|length|window)|prompt is too long", message):
        return Refused("reader_prompt_cut")
    return Refused("reader_key" if status in (401, 403) else "reader_refused", status=status)
