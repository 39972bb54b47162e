"""Ask a language model for an answer of a given shape, through Anthropic's SDK or OpenAI's."""

import asyncio
import json
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any, TypeVar

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from memory.errors import Refused
from memory.settings.schema import Reader

Answer = TypeVar("Answer", bound=BaseModel)
Json = dict[str, Any]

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
        self._anthropic_url = environment.get("ANTHROPIC_BASE_URL")
        # Given no key, the clients would send whichever one the environment has for another program.
        self._key = environment.get("ANOTADO_READER_KEY", "").strip() or "none"
        # Import the SDK now. That takes about a second, which must not count against a request's time limit.
        self._sdk = import_module("openai" if settings.url else "anthropic")

    def ask(self, instructions: str, prompt: str, shape: type[Answer]) -> Answer:
        """Return the model's answer within `reader.seconds`, or raise `Refused`.

        The error quotes nothing that was sent or received.
        """
        request = self._with_one_retry(instructions, prompt, shape.model_json_schema(schema_generator=_StrictSchema))
        try:
            return shape.model_validate(asyncio.run(asyncio.wait_for(request, self._settings.seconds)))
        except Refused:
            raise
        except TimeoutError:
            raise Refused("reader_slow", seconds=f"{self._settings.seconds:g}") from None
        except self._sdk.APIStatusError as error:
            raise _refusal(error.status_code, error.message) from None
        except self._sdk.APIConnectionError:
            raise Refused("reader_down") from None
        except Exception:  # whatever a server sends, the grammar must still get to read the message
            raise Refused("reader_nonsense") from None

    async def _with_one_retry(self, instructions: str, prompt: str, schema: Json) -> Json:
        """Send the request, and send it once more if the server is busy.

        The SDKs' own retries are off, since they retry any failure and wait as long as the server says.
        """
        send = self._ask_openai if self._settings.url else self._ask_anthropic
        try:
            return await send(instructions, prompt, schema)
        except self._sdk.APIStatusError as error:
            if error.status_code not in _BUSY:
                raise
            asked = error.response.headers.get("retry-after", "")
        wait = float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else _USUAL_WAIT_SECONDS
        await asyncio.sleep(min(wait, _LONGEST_WAIT_SECONDS, self._settings.seconds / 2))
        return await send(instructions, prompt, schema)

    async def _ask_anthropic(self, instructions: str, prompt: str, schema: Json) -> Json:
        from anthropic import AsyncAnthropic

        async with AsyncAnthropic(base_url=self._anthropic_url, api_key=self._key, max_retries=0) as client:
            reply = await client.messages.create(
                model=self._settings.model,
                max_tokens=_MOST_TOKENS,
                system=instructions,
                messages=[{"role": "user", "content": prompt}],
                output_config={"format": {"type": "json_schema", "schema": schema}},
            )
        if reply.stop_reason in ("max_tokens", "model_context_window_exceeded"):
            raise Refused("reader_ran_out")
        if reply.stop_reason != "end_turn":
            raise Refused("reader_nonsense")
        return _last_json_object("".join(block.text for block in reply.content if block.type == "text"))

    async def _ask_openai(self, instructions: str, prompt: str, schema: Json) -> Json:
        from openai import AsyncOpenAI

        # The check number comes last in the answer, since a server may also drop the start of the prompt while the
        # model thinks or writes.
        fields = schema["properties"] | {"check_number": {"type": "integer"}}
        schema = schema | {"properties": fields, "required": list(fields)}
        instructions = f'Answer in JSON, and end with "check_number": {_CHECK_NUMBER}.\n\n{instructions}'
        async with AsyncOpenAI(base_url=self._settings.url, api_key=self._key, max_retries=0) as client:
            reply = await client.chat.completions.create(
                model=self._settings.model,
                messages=[{"role": "system", "content": instructions}, {"role": "user", "content": prompt}],
                response_format={
                    "type": "json_schema",
                    "json_schema": {"name": schema["title"], "strict": True, "schema": schema},
                },
            )
        choice, usage = reply.choices[0], reply.usage
        tokens_read, tokens_in_all = (usage.prompt_tokens or 0, usage.total_tokens or 0) if usage else (0, 0)
        # Every word takes at least one token, so fewer tokens than words means that a large part was cut.
        if _FEWEST_TOKENS <= tokens_read < len(re.findall(r"\w+", f"{instructions} {prompt}")):
            raise Refused("reader_prompt_cut")
        if choice.finish_reason == "length":
            raise Refused("reader_ran_out")
        answer = _last_json_object(choice.message.content or "")
        if answer.pop("check_number", _CHECK_NUMBER) != _CHECK_NUMBER and not 0 < tokens_in_all < _SMALLEST_WINDOW:
            raise Refused("reader_prompt_cut")
        return answer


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
