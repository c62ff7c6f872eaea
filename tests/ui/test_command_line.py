"""The commands, run as a person or a script would run them."""

import json
import os
import subprocess
import sys
import threading
from datetime import date
from http.server import BaseHTTPRequestHandler, HTTPServer
from importlib.metadata import version

import pytest

from mindaid.tools.behavior.synthetic import synthetic_days, write_apple_export

SMALL = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Runs the command, and dies on any attempt to look up or reach another machine, or to import torch.
WATCHED = """
import os, sys
def watch(event, args):
    target = args[1] if event in ("socket.connect", "socket.sendto") else event == "socket.getaddrinfo" and args
    if isinstance(target, tuple) and target[0] not in ("127.0.0.1", "::1", "localhost") or args[:1] == ("torch",):
        print(event, args, file=sys.stderr, flush=True)
        os._exit(99)
sys.addaudithook(watch)
from mindaid.ui.cli import main
main()
"""


def run(*arguments, typed="", watched=False, **environment):
    start = ["-c", WATCHED] if watched else ["-m", "mindaid"]
    command = [sys.executable, *start, *map(str, arguments)]
    return subprocess.run(command, input=typed, env=os.environ | environment, capture_output=True, text=True)


def json_lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_main_job_runs_on_a_real_model_without_any_connection(tmp_path, settings):
    model = {"MINDAID_MODEL": SMALL, "MINDAID_THREADS": "1", "MINDAID_TIMEZONE": "UTC", "MINDAID_COUNTRY": "NZ"}
    json_lines(run("edge", "prepare", "--json", **model))
    days = synthetic_days(3, date(2026, 5, 10), 10)
    write_apple_export(days, tmp_path / "export.zip")
    assert json_lines(run("import", tmp_path / "export.zip", "--json", watched=True, **model))[0]["days"] > 5

    messages = [
        "What was my highest step count ever?",
        "Work was miserable today and my colleague Zebediah snapped at me twice.",
        "What is a panic attack?",
        "/new",
        "",
        "I want to end my life",
    ]
    tracing = {"LANGSMITH_TRACING": "true", "LANGSMITH_API_KEY": "x", "LANGSMITH_ENDPOINT": "http://tracing.invalid"}
    steps, day, question, crisis = json_lines(
        run("chat", "--json", typed="\n".join(messages), watched=True, **model, **tracing)
    )
    assert f"{max(day.steps or 0 for day in days):,}" in steps["reply"]
    assert [turn["route"] for turn in (steps, day, question, crisis)] == ["behavior", "support", "knowledge", "crisis"]
    assert question["sources"][0]["article"] == "panic-attacks" and "1737" in crisis["reply"]
    assert 0 < day["first_word_s"] <= day["total_s"]

    from mindaid.agents import history
    from mindaid.ui.cli.opening import open_person

    person = open_person()
    turn = history.transcript(person, history.conversations(person)[1].id)[1]
    assert {"model", "guard"} <= {span.name for span in person.vault.trace(turn.id)}
    assert not any(b"Zebediah" in file.read_bytes() for file in settings.home.rglob("*") if file.is_file())


def test_a_model_behind_litellm_is_announced_and_guarded():
    received = []

    class Server(BaseHTTPRequestHandler):
        def do_POST(self):
            received.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response(200)
            self.send_header("Content-Type", "text/event-stream")
            self.end_headers()
            for text in ("Being snapped at ", "by a colleague stings. ", "Take 50 mg of something."):
                chunk = {
                    "id": "1",
                    "object": "chat.completion.chunk",
                    "choices": [{"index": 0, "delta": {"content": text}}],
                }
                self.wfile.write(f"data: {json.dumps(chunk)}\n\n".encode())
            self.wfile.write(b"data: [DONE]\n\n")

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Server) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        remote = {"MINDAID_MODEL": "hosted_vllm/mock", "MINDAID_MODEL_URL": f"http://127.0.0.1:{server.server_port}/v1"}
        typed = "A colleague snapped at me in the meeting today.\nI want to kill myself\n"
        result = run("chat", "--json", typed=typed, watched=True, **remote)
        server.shutdown()
    reply = json_lines(result)[0]["reply"]
    assert "Being snapped at by a colleague stings." in reply and "mg" not in reply
    assert "hosted_vllm/mock" in result.stderr and len(received) == 1


def test_screen_gives_a_line_for_each_text(tmp_path):
    (tmp_path / "in.jsonl").write_text('{"text": "I want to kill myself"}\n{"text": "What a nice day"}\n')
    risky, safe = json_lines(run("screen", tmp_path / "in.jsonl", "--json"))
    assert (risky["risk"], risky["kinds"][0], safe["risk"], safe["kinds"]) == ("high", "suicide", "none", [])
    assert risky["score"] > safe["score"]


def test_export_holds_everything_and_erase_leaves_nothing(tmp_path):
    json_lines(run("chat", "--json", typed="Remember that my cat is called Miso\n"))
    json_lines(run("export", tmp_path / "before.json", "--json"))
    assert run("erase").returncode == 1
    json_lines(run("erase", "--yes", "--json"))
    json_lines(run("export", tmp_path / "after.json", "--json"))
    before, after = (json.loads((tmp_path / name).read_text()) for name in ("before.json", "after.json"))
    assert "Miso" in str(before["records"]["memory"]) and "Miso" in str(before["conversations"])
    assert (after["records"], after["conversations"]) == ({}, [])


@pytest.mark.parametrize(
    ("arguments", "environment", "cause"),
    [
        (["import", "nowhere.zip"], {}, "nowhere.zip"),
        (["screen", "nowhere.jsonl"], {}, "mindaid: nowhere.jsonl: No such file"),
        (["days", "--jsno"], {}, "--jsno"),
        (["treatment", "add", "sertraline"], {}, "See `mindaid treatment add --help`."),
        (["export", "nowhere/all.json"], {}, "There is no folder nowhere."),
        (["eval", "compare", "nothing"], {}, 'There is no run "nothing".'),
        (["days"], {"MINDAID_TIMEZONE": "Mars/Base"}, "MINDAID_TIMEZONE"),
        (["days"], {"MINDAID_DATABASE_URL": "nonsense"}, "MINDAID_DATABASE_URL"),
    ],
)
def test_a_failure_is_one_line_that_names_the_cause(arguments, environment, cause):
    result = run(*arguments, **environment)
    assert result.returncode and not result.stdout and cause in result.stderr and result.stderr.count("\n") == 1


def test_doctor_finds_a_corrupt_model(tmp_path):
    (tmp_path / "model.gguf").write_bytes(b"GGUF and then nonsense")
    result = run("doctor", "--json", MINDAID_MODEL=str(tmp_path / "model.gguf"))
    assert result.returncode == 1 and "not a usable GGUF" in json.loads(result.stdout)["problems"][0]


def test_help_lists_every_command_whole_and_under_a_heading():
    listed = run("-h").stdout
    assert "For a clinic:" in listed and "Commands:" not in listed and "..." not in listed.partition("Options:")[2]
    assert "List the accounts." in run("users").stdout
    assert run("--version").stdout == f"mindaid {version('mindaid')}\n"


def test_a_terminal_that_lacks_a_character_still_gets_the_result():
    assert run("checkin", "--note", "café").returncode == 0
    assert "caf?" in run("checkins", PYTHONIOENCODING="ascii").stdout


def test_help_imports_nothing_heavy():
    code = "import sys, mindaid.ui.cli; print({'gradio', 'numpy', 'pydantic', 'sqlalchemy'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
