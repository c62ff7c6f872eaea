"""Talking in the terminal."""

import sys

import typer

from mindaid.ui.cli.opening import lasting_imports, open_assistant, show_progress
from mindaid.ui.cli.output import JsonFlag, printable, show, tell

app = typer.Typer()


@app.command()
def chat(as_json: JsonFlag = False) -> None:
    """Talk in the terminal, a message a line. /new starts a new conversation."""
    with lasting_imports():
        from mindaid.agents.reply import citation
        from mindaid.infra.storage import new_id

    assistant = open_assistant()
    person, conversation = assistant.person(), new_id()
    interactive = sys.stdin.isatty() and not as_json
    preparing = assistant.prepare_in_background(show_progress)
    if notice := assistant.kit.model.status.remote_notice:
        tell(notice)
    if interactive:
        print(f"{assistant.opening(person, conversation)}\n(Ctrl-D leaves.)\n")

    greeted, told_of_failure = interactive, False
    for line in filter(None, map(str.strip, (raw.decode(errors="replace") for raw in sys.stdin.buffer))):
        if line == "/new":
            conversation, greeted = new_id(), False
            continue
        # A script should get the model that it asked for, but nobody at risk waits for it.
        if not interactive and preparing.is_alive() and not assistant.is_urgent(person, conversation, line):
            preparing.join()
        if (status := assistant.kit.model.status).state == "failed" and not told_of_failure:
            tell(f"mindaid: {status.detail} Replies come from written text until then.")
            told_of_failure = True
        answer = assistant.reply(person, conversation, line, (lambda _: None) if as_json else _stream, greeted)
        cited = "".join(f"\n[{number}] {citation(source)}" for number, source in enumerate(answer.sources, 1))
        show(answer, f"{cited}\n", as_json)


def _stream(piece: str) -> None:
    print(printable(piece), end="", flush=True)
