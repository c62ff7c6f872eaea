import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

# The fields of MLC-LLM's ChatCompletionRequest.
MLC_FIELDS = {"messages", "model", "frequency_penalty", "presence_penalty", "logprobs", "top_logprobs", "logit_bias"}
MLC_FIELDS |= {"max_tokens", "n", "seed", "stop", "stream", "stream_options", "temperature", "top_p", "tools"}
MLC_FIELDS |= {"tool_choice", "user", "response_format"}


class MlcHandler(BaseHTTPRequestHandler):
    """Streams as `mlc_llm serve` does, with its nulls, and refuses what it refuses."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append({**request, "key": self.headers["Authorization"]})
        late_system = any(message["role"] == "system" for message in request["messages"][1:])
        valid = self.path == "/v1/chat/completions" and set(request) <= MLC_FIELDS and not late_system
        reply = self.server.answer(request) if valid else None
        self.send_response(400 if reply is None else 200)
        self.send_header("Content-Type", "application/json" if reply is None else "text/event-stream")
        self.end_headers()
        if reply is None:
            self.wfile.write(json.dumps({"object": "error", "message": str(request), "code": 400}).encode())
            return
        for piece, finish in [*((f"{word} ", None) for word in reply.split()), ("", "stop")]:
            delta = {"content": piece, "role": "assistant", "name": None, "tool_calls": None, "tool_call_id": None}
            chunk = {"id": "chatcmpl-1", "created": 1, "model": request["model"], "system_fingerprint": ""}
            chunk |= {"choices": [{"finish_reason": finish, "index": 0, "delta": delta, "logprobs": None}]}
            chunk |= {"object": "chat.completion.chunk", "usage": None}
            self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
        self.wfile.write(b"data: [DONE]\n\n")

    def log_message(self, *_):
        pass


@pytest.fixture
def mlc_server(monkeypatch):
    """Set `answer` to a function from the request to the reply, or to None for a refusal."""
    with ThreadingHTTPServer(("127.0.0.1", 0), MlcHandler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setenv("MINDAID_MODEL_URL", server.url)
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
