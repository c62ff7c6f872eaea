import threading

from mindaid.agents import history

STORY = "My manager criticised my report in front of the whole team today and I froze."


class ScriptedEngine:
    name = "scripted"

    def __init__(self, text, voice="trained", hold=None):
        self.text, self.voice, self.hold = text, voice, hold
        self.prompts, self.started = [], threading.Event()

    def stream(self, prompt):
        self.prompts.append(prompt)
        self.started.set()
        if self.hold:
            self.hold.wait(30)
        if isinstance(self.text, Exception):
            raise self.text
        yield from (f" {word}" for word in self.text.split())


def spans_of(person, conversation):
    return person.vault.trace(history.transcript(person, conversation)[-1].id)
