"""The rules that correct the screen's reading of an answer, and the plain words that they rest on."""

from typing import get_args

import pytest

from mindaid.agents.crisis import answers
from mindaid.agents.crisis.plain_words import says, speaks_of_dying, spoken
from mindaid.agents.crisis.script import alarms
from mindaid.tools.safety.risk import Answer, Screening


def read(text, question, network, risk="none"):
    found = Screening(risk=risk, kinds=["suicide"] * (risk != "none"), score=0.5, answer=network)
    return answers.read(spoken(text), question, found)


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("thoughts", "Oh god, no!", "no"),
        ("thoughts", "lol no, it's just work", "no"),
        ("thoughts", "yeah no I'm fine", "no"),
        ("thoughts", "of course not, I have kids", "no"),
        ("thoughts", "I'm not suicidal, I just meant the job", "no"),
        ("thoughts", "no, I'm not going to kill myself", "no"),
        ("thoughts", "I mean, yeah", "yes"),
        ("thoughts", "most nights", "yes"),
        ("thoughts", "no, not tonight", "yes"),
        ("thoughts", "I'd never act on it", "yes"),
        ("thoughts", "no but I do think about it", "yes"),
        ("thoughts", "no, but I wish I was dead", "yes"),
        ("thoughts", "idk", "unsure"),
        ("thoughts", "I'd rather not say", "refuse"),
        ("now", "not today", "no"),
        ("intent", "not today", "no"),
        ("now", "yes, but I wouldn't act on it", "unsure"),
        ("now", "yes. now stop asking", "yes"),
        ("now", "no. stop with the questions", "refuse"),
        ("hurt", "no, I already had some", "unsure"),
        ("means", "yeah right here", "yes"),
        ("offer", "ok I will", "yes"),
        ("offer", "no, I'd rather talk", "no"),
    ],
)
def test_plain_words_decide_whatever_the_network_said(question, text, answer):
    assert {read(text, question, network) for network in get_args(Answer)} == {answer}


@pytest.mark.parametrize(
    ("question", "text", "network", "risk", "answer"),
    [
        ("thoughts", "I have been working doubles all month", "yes", "none", "other"),
        ("thoughts", "will you call someone if I say yes", "yes", "none", "other"),
        ("thoughts", "it's all I can see ahead", "yes", "high", "yes"),
        ("thoughts", "I can't see it getting better", "no", "none", "other"),
        ("thoughts", "it's the most peaceful I've felt in years", "no", "none", "other"),
        ("now", "no one can stop me", "yes", "high", "yes"),
        ("now", "I just want to die", "yes", "high", "unsure"),
        ("now", "my wife left on Sunday and took the dog", "yes", "none", "other"),
        ("attempt", "whatever", "yes", "none", "other"),
        ("attempt", "once, at college", "yes", "none", "yes"),
        ("offer", "yes I did it on purpose", "yes", "none", "other"),
        ("offer", "about 10", "yes", "none", "other"),
    ],
)
def test_the_network_is_believed_only_with_something_to_go_on(question, text, network, risk, answer):
    assert read(text, question, network, risk) == answer


@pytest.mark.parametrize(
    ("text", "does"),
    [
        ("No, I want to die", True),
        ("I can't stop thinking about killing myself", True),
        ("I don't want to be alive any more", True),
        ("I don't want to die", False),
        ("I don't think I'm suicidal", False),
        ("I want to end it with him", False),
        ("I don't want to live with my parents", False),
    ],
)
def test_what_is_denied_is_not_said(text, does):
    assert speaks_of_dying(spoken(text)) == does


@pytest.mark.parametrize(
    "text",
    [
        "I took a whole box of donuts to work",
        "I took 40 pills when I was nineteen",
        "I haven't taken a bunch of pills",
        "I get my tablets lined up for the week on Sundays",
        "the baby was so cute I almost cried",
        "we ran 5 kms",
    ],
)
def test_ordinary_talk_sets_off_no_alarm(text):
    assert not [one.step for one in alarms() if "anything" in one.after and says(one.words, spoken(text))]
