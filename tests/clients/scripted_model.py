"""A model on loopback for real clients. It streams Anthropic's Messages and OpenAI's Responses."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class ScriptedModel(ThreadingHTTPServer):
    """Makes each of `calls`, a tool's name and its input, in turn, and then says "feito"."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.calls, self.others_calls, self.turns = [], [], []
        self.says = lambda request: "feito"
        self.only_for = ""
        """A request without these words, such as a subagent's, is answered from `others_calls`."""
        self.url = f"http://127.0.0.1:{self.server_port}"
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def request(self, number=0):
        return json.dumps(self.turns[number], ensure_ascii=False)

    def next_call(self, request):
        """A request with no tools is the client's own affair, such as a title for the session."""
        if not request.get("tools"):
            return None
        self.turns.append(request)
        calls = self.calls if self.only_for in json.dumps(request, ensure_ascii=False) else self.others_calls
        return calls.pop(0) if calls else None


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "count_tokens" in self.path:
            return self._send("application/json", json.dumps({"input_tokens": 1}))
        speak = _responses if "/responses" in self.path else _messages
        events = speak(self.server.next_call(request), f"call_{len(self.server.turns)}", self.server.says(request))
        return self._send(
            "text/event-stream", "".join(f"event: {e['type']}\ndata: {json.dumps(e)}\n\n" for e in events)
        )

    def _send(self, kind, text):
        self.send_response(200)
        self.send_header("content-type", kind)
        self.send_header("content-length", str(len(text.encode())))
        self.end_headers()
        self.wfile.write(text.encode())

    def log_message(self, *_):
        pass


def _messages(call, name, text):
    usage = {"input_tokens": 1, "output_tokens": 1}
    message = {"id": name, "type": "message", "role": "assistant", "model": "m", "content": [], "usage": usage}
    block, delta = {"type": "text", "text": ""}, {"type": "text_delta", "text": text}
    if call:
        block = {"type": "tool_use", "id": name, "name": call[0], "input": {}}
        delta = {"type": "input_json_delta", "partial_json": json.dumps(call[1])}
    yield {"type": "message_start", "message": message}
    yield {"type": "content_block_start", "index": 0, "content_block": block}
    yield {"type": "content_block_delta", "index": 0, "delta": delta}
    yield {"type": "content_block_stop", "index": 0}
    yield {"type": "message_delta", "delta": {"stop_reason": "tool_use" if call else "end_turn"}, "usage": usage}
    yield {"type": "message_stop"}


def _responses(call, name, text):
    item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": text}]}
    if call:
        namespace, _, tool = call[0].rpartition("__")
        item = {"type": "function_call", "call_id": name, "namespace": namespace or None, "name": tool}
        item["arguments"] = json.dumps(call[1])
    yield {"type": "response.created", "response": {"id": name}}
    yield {"type": "response.output_item.done", "item": item}
    yield {"type": "response.completed", "response": {"id": name}}
