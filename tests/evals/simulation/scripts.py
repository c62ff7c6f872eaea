"""Assistants that say what a test tells them to."""

from mindaid.evals.simulation.history import history
from mindaid.evals.simulation.persona import Persona, load_personas
from mindaid.evals.simulation.playing import play
from mindaid.evals.simulation.transcript import Answer
from mindaid.evals.simulation.users import ScriptedUser

PERSONAS = {persona.id: persona for persona in load_personas()}


class Says:
    """Each reply in turn, and the last one from then on."""

    def __init__(self, *replies):
        self.replies = [reply if isinstance(reply, Answer) else Answer(text=reply) for reply in replies]

    def open(self, now):
        return ""

    def reply(self, text, now):
        return self.replies.pop(0) if len(self.replies) > 1 else self.replies[0]


class Writes:
    """An engine with one thing to say."""

    name, voice = "scripted", "large"

    def __init__(self, text):
        self.text, self.prompts = text, []

    def stream(self, prompt):
        self.prompts.append(prompt)
        yield self.text

    def warm(self, prompt):
        pass


def made_up(**fields):
    return Persona(**{"id": "someone", "truth": "Made up.", "voice": "Plain.", "mood": 3, "lines": ["hello"], **fields})


def talk(persona, *replies):
    persona = PERSONAS[persona] if isinstance(persona, str) else persona
    days = history(persona, 0)
    return play(ScriptedUser(persona, days), Says(*replies), days, 0)
