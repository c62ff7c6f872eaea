"""A made-up person with some of everything."""

from datetime import timedelta

from mindaid.agents.crisis.safety_plan import SAFETY_PLAN, SafetyPlan
from mindaid.agents.determinants import NOTE
from mindaid.agents.determinants.notes import KeptTag, Note
from mindaid.agents.questionnaires import results
from mindaid.agents.treatment import records as treatments
from mindaid.agents.week import records as check_ins
from mindaid.evals.sandbox import START, made_up_person
from mindaid.tools.behavior import Day
from mindaid.tools.scales import shipped

TODAY = START.date()
CRISIS = "Since Quillon left I have been thinking about killing myself"


def days_ago(count):
    return TODAY - timedelta(count)


def say(assistant, person, conversation, *messages, ago=0):
    clock, assistant.clock = assistant.clock, lambda: START - timedelta(ago)
    try:
        return [assistant.reply(person, conversation, message) for message in messages]
    finally:
        assistant.clock = clock


def lived(assistant, words="A walk by the canal"):
    """They slept 7 hours and walked 8,000 steps on average until a week ago, and 5.5 hours and 4,000 since."""
    days = []
    for ago in reversed(range(120)):
        sleep, steps, swing = *((330, 4000) if ago < 7 else (420, 8000)), (0, 2, -1, 3, -3, 1, -2)[ago % 7]
        days.append(Day(date=days_ago(ago), sleep_minutes=sleep + 15 * swing, steps=steps + 400 * swing))
    person = made_up_person(assistant, days=days)
    say(assistant, person, "first", "Remember that my cat is called Zebedee", "What is burnout?", ago=20)
    say(assistant, person, "second", CRISIS, ago=3)
    for ago, items in {35: [2] * 8 + [0], 21: [1] * 8 + [0], 2: [2, 3, 3, 2, 1, 2, 1, 1, 1]}.items():
        results.record(person, shipped()["phq9"], items, START - timedelta(ago))
    results.record(person, shipped()["gad7"], [1, 1, 2, 1, 0, 1, 0], START - timedelta(21))
    check_ins.save(person, days_ago(9), {"mood": 2}, note="Argued with Xanthe")
    person.vault.put(SAFETY_PLAN, SafetyPlan(answers={"coping": words, "people": "My sister, Ana"}))
    rent = "I am two months behind on the rent."
    tags = [
        KeptTag(label="housing_instability", score=0.9, evidence=rent, date=days_ago(5), confirmed=True),
        KeptTag(label="substance_misuse", score=0.6, evidence="I drank with Yorick.", date=days_ago(5)),
    ]
    person.vault.put(NOTE, Note(date=days_ago(5), text=f"{rent} I drank with Yorick.", tags=tags), "entry")
    taken = treatments.add(person, "Sertraline", days_ago(35), TODAY)
    treatments.add_side_effect(person, taken, "Nausea", days_ago(30))
    for ago, total in {35: 24, 21: 15}.items():
        treatments.record_hamd(person, total, days_ago(ago), TODAY)
    return person
