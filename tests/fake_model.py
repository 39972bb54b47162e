"""A model's server on loopback, which speaks both OpenAI's and Anthropic's wire, and says what a test tells it to."""

import json
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

ORDINARY = {"verdict": "ordinary"}


def lasting(*items, **one):
    """An answer of these items, or of one with these fields. An item with no `quote` quotes the whole message."""
    return {"verdict": "lasting", "items": [{"sure": True, "kind": "preference"} | item for item in items or [one]]}


class FakeModel(ThreadingHTTPServer):
    """`answer` is JSON, raw text, an HTTP status, or a function from the prompt to one of these."""

    retry_after = "0"
    error = "banana"
    runs_out = False
    """Whether it says that it stopped for want of room."""
    dropped = 0
    """How many characters it drops from the start of the instructions, as Ollama does to make room."""
    tokens_read = 1

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.answer, self.requests, self.prompts = ORDINARY, [], []
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def settings(self, **others):
        return {"url": f"{self.url}/v1", "model": "m", **others}

    def sent(self):
        return json.dumps(self.prompts, ensure_ascii=False)

    def close(self):
        self.may_answer.set()
        self.shutdown()
        self.server_close()

    def handle_error(self, *_):
        """The client has stopped waiting."""


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request, model = json.loads(self.rfile.read(int(self.headers["content-length"]))), self.server
        prompt = json.loads(request["messages"][-1]["content"])
        model.requests.append((self.path, {name.lower(): value for name, value in self.headers.items()}, request))
        model.prompts.append(prompt)
        answer = model.answer(prompt) if callable(model.answer) else model.answer
        model.may_answer.wait(60)
        if isinstance(answer, dict) and "items" in answer:
            answer = answer | {"items": [{"quote": prompt["messages"][0]} | item for item in answer["items"]]}
        reply = (_anthropic if "/messages" in self.path else _openai)(model, request, answer)
        body = json.dumps({"error": {"message": model.error}} if isinstance(answer, int) else reply).encode()
        self.send_response(answer if isinstance(answer, int) else 200)
        self.send_header("content-type", "application/json")
        self.send_header("content-length", str(len(body)))
        self.send_header("retry-after", model.retry_after)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def _openai(model, request, answer):
    seen = re.search(r'"check_number": (\d+)', request["messages"][0]["content"][model.dropped :])
    if isinstance(answer, dict):
        answer = json.dumps(answer | {"check_number": int(seen[1]) if seen else 1})
    message = {"role": "assistant", "content": answer, "reasoning": "Let me see."}
    choice = {"index": 0, "finish_reason": "length" if model.runs_out else "stop", "message": message}
    usage = {"prompt_tokens": model.tokens_read, "completion_tokens": 1, "total_tokens": model.tokens_read + 1}
    return {"id": "1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}


def _anthropic(model, request, answer):
    thinking = {"type": "thinking", "thinking": "Let me see.", "signature": "s"}
    text = {"type": "text", "text": answer if isinstance(answer, str) else json.dumps(answer)}
    usage = {"input_tokens": 1, "output_tokens": 1}
    reply = {"id": "1", "type": "message", "role": "assistant", "model": request["model"], "usage": usage}
    return reply | {"content": [thinking, text], "stop_reason": "max_tokens" if model.runs_out else "end_turn"}
