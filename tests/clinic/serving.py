"""Servers on loopback for the tests here, and a conversation that uses every tool."""

import threading
import time
from contextlib import contextmanager, suppress
from datetime import timedelta

import httpx
import uvicorn

from mindaid.agents import history
from mindaid.evals.sandbox import START, made_up_person
from mindaid.infra import telemetry
from mindaid.tools.behavior.report.request import ReportRequest
from mindaid.tools.behavior.report.shifts import weekly_shifts
from mindaid.tools.behavior.synthetic import synthetic_days
from mindaid.tools.treatment.prediction import PredictionRequest, predict
from mindaid.ui.web.listening import listen

TOKEN = "a-token-for-the-tests"
DAYS = synthetic_days(1, START.date(), 60)
TALKS = [
    ["How did I sleep last week?", "And the week before?", "What is OCD?", "Tell me more", "Show my weekly report"],
    ["I want to take the PHQ-9", *"111111110", "not difficult at all", "Estimate my GAD-7 from my PHQ-9"],
    ["I started sertraline three weeks ago", "yes", "Is my medication working?"],
    ["I lost my job last month, and now I can't pay the rent and the landlord wants us out."],
]


def wait_until(is_so, seconds=120):
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if is_so():
                return
        time.sleep(0.1)
    raise TimeoutError


def get(url):
    return httpx.get(url, trust_env=False, timeout=30)


@contextmanager
def running(app):
    listener = listen("127.0.0.1", None)
    server = uvicorn.Server(uvicorn.Config(app, log_level="critical", lifespan="off", timeout_graceful_shutdown=1))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    url = f"http://127.0.0.1:{listener.getsockname()[1]}"
    thread.start()
    try:
        yield url
    finally:
        server.should_exit = True
        thread.join(10)


def talk_with_every_tool(assistant):
    """The replies, each tool's results, and who ran each tool."""
    person, replies, spans = made_up_person(assistant, days=DAYS), [], []
    for number, talk in enumerate(TALKS):
        replies += [assistant.reply(person, str(number), message).reply for message in talk]
        spans += [span for turn in history.transcript(person, str(number)) for span in person.vault.trace(turn.id)]
    with telemetry.trace("pages") as outside_the_chat:
        weekly_shifts(ReportRequest(last_day=START.date() - timedelta(1), days=DAYS))
        predict(PredictionRequest(baseline=24, week2=15, home=assistant.settings.home))
    calls = [span for span in spans + outside_the_chat if span.name.startswith("tool.")]
    results = [(span.name, span.attributes.get("output")) for span in calls]
    return replies, results, {(span.name.removeprefix("tool."), span.attributes.get("service")) for span in calls}
