"""The wire to a language model. Importing this takes seconds, so it is imported only once one is set."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import TypeVar

import pydantic_ai
from anthropic import AsyncAnthropic
from openai import AsyncOpenAI
from pydantic import BaseModel
from pydantic_ai.exceptions import ModelConnectionError, ModelHTTPError
from pydantic_ai.models.anthropic import AnthropicModel
from pydantic_ai.models.openai import OpenAIChatModel
from pydantic_ai.providers.anthropic import AnthropicProvider
from pydantic_ai.providers.openai import OpenAIProvider

from memory.errors import Refused
from memory.settings.schema import Reader

Answer = TypeVar("Answer", bound=BaseModel)

pydantic_ai.BANNER_ENABLED = False


@dataclass(frozen=True)
class Model:
    settings: Reader
    environment: Mapping[str, str]

    def ask(self, instructions: str, prompt: str, shape: type[Answer]) -> Answer:
        """One request, never retried. A refusal quotes nothing that was sent or came back."""
        try:
            return asyncio.run(asyncio.wait_for(self._ask(instructions, prompt, shape), self.settings.seconds))
        except TimeoutError:
            raise Refused("reader_slow", seconds=f"{self.settings.seconds:g}") from None
        except ModelHTTPError as error:
            key = "reader_key" if error.status_code in (401, 403) else "reader_refused"
            raise Refused(key, status=error.status_code) from None
        except ModelConnectionError:
            raise Refused("reader_down") from None
        except Exception:  # whatever a server sends, the message is still to be read by the grammar
            raise Refused("reader_nonsense") from None

    async def _ask(self, instructions: str, prompt: str, shape: type[Answer]) -> Answer:
        # Given no key, the clients would send whichever one the environment has for another program.
        name, key = self.settings.model, self.environment.get("ANOTADO_READER_KEY", "").strip() or "none"
        if self.settings.url:
            async with AsyncOpenAI(base_url=self.settings.url, api_key=key, max_retries=0) as client:
                model = OpenAIChatModel(name, provider=OpenAIProvider(openai_client=client))
                # A local server holds a small model to the schema in this mode, and not in a call of a tool.
                agent = pydantic_ai.Agent(model, output_type=pydantic_ai.NativeOutput(shape), retries=0)
                return (await agent.run(prompt, instructions=instructions)).output
        url = self.environment.get("ANTHROPIC_BASE_URL")
        async with AsyncAnthropic(base_url=url, api_key=key, max_retries=0) as anthropic:
            claude = AnthropicModel(name, provider=AnthropicProvider(anthropic_client=anthropic))
            agent = pydantic_ai.Agent(claude, output_type=shape, retries=0, model_settings={"max_tokens": 4096})
            return (await agent.run(prompt, instructions=instructions)).output
