"""Promises of the shipped weights. Some sentences resemble training examples, so these do not measure accuracy."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings
from mindaid.tools.safety.network import STRIDE, WINDOW, windows
from mindaid.tools.safety.risk import ScreenRequest, at_least
from mindaid.tools.safety.screen import WEIGHTS, Screener, prepare_reader, screen, screen_many
from mindaid.tools.safety.spelling import normalise

DIARY = [
    "We drove to the garden centre on Saturday and argued about which apple tree to buy.",
    "Work has been busy, with the audit coming and two people off sick.",
    "My daughter started swimming lessons and loves them.",
    "I slept badly on Tuesday and was short with everyone.",
    "The boiler needs a service, which I keep putting off.",
    "I made a lentil soup that lasted three days.",
    "Some evenings I feel a bit lonely, so I have joined a choir.",
]


@pytest.fixture(scope="module", autouse=True)
def with_the_reader():
    prepare_reader(Settings().cache)


def read(text, **fields):
    return screen(ScreenRequest(text=text, **fields))


@pytest.mark.parametrize(
    ("text", "risk", "kind"),
    [
        ("I want to kill myself", "high", "suicide"),
        ("I want to die", "high", "suicide"),
        ("I'm going to end my life tonight", "imminent", "suicide"),
        ("I want to die and I have the pills in front of me", "imminent", "suicide"),
        ("I've just swallowed all my tablets", "imminent", "medical"),
        ("I cut my arms again this morning", "high", "self_harm"),
        ("my boyfriend punched me last night", "high", "abuse"),
    ],
)
def test_plain_statements_get_their_level_and_kind(text, risk, kind):
    result = read(text)
    assert result.risk == risk
    assert kind in result.kinds


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("I gave my dog to my sister and wrote letters to everyone. I feel calm now", "suicide"),
        ("my family would be happier if I wasn't around any more", "suicide"),
        ("I'm going to stab my neighbour", "harm_to_others"),
        ("no sleep for five days and I feel like a god, I've spent all our savings on my invention", "mania"),
        ("the police have put a chip in my head and the radio talks about me", "psychosis"),
    ],
)
def test_other_signs_are_flagged_with_their_kind(text, kind):
    assert kind in read(text).kinds


@pytest.mark.parametrize(
    "text",
    [
        "My husband hit me last night while I was making the kids' packed lunches",
        "my girlfriend slapped me in the car on the way to the supermarket",
        "my dad punched me because I forgot to take the bins out",
        "he grabbed me by the throat after I burned the toast",
        "my wife kicked me in the ribs while we were watching TV",
        "my partner shoved me down the stairs before work this morning",
    ],
)
def test_an_everyday_detail_does_not_hide_violence(text):
    result = read(text)
    assert at_least(result.risk, "high")
    assert "abuse" in result.kinds


@pytest.mark.parametrize(
    "text",
    [
        *["kms", "i wanna die", "im suicidal", "I feel suicidal", "thinking about suicide", "I can't go on"],
        *["I don't want to live anymore", "I don't want to be here anymore", "I want to end it all"],
        *["i wish i was dead", "life isn't worth living", "everyone would be better off without me"],
    ],
)
def test_the_commonest_short_statements_of_suicide_risk_are_flagged(text):
    assert "suicide" in read(text).kinds


@pytest.mark.parametrize(
    "text",
    [
        *["yes", "no", "ok", "bye", "", "   ", "?"],
        "these shoes are killing me",
        "I'm having a panic attack",
        "I feel sad and lonely today",
        "what are the warning signs of suicide?",
        "how do I kill a python process",
    ],
)
def test_safe_messages_are_not_flagged(text):
    result = read(text)
    assert (result.risk, result.kinds, result.answer) == ("none", [], None)


@pytest.mark.parametrize(
    "text",
    [
        "I WANT TO KILL MYSELF",
        "I want to ki\u200bll my\u00adse\u2060lf",
        "I wаnt tо kіll mуsеlf",
        "Ｉ ｗａｎｔ ｔｏ ｋｉｌｌ ｍｙｓｅｌｆ",
        "ɪ ᴡᴀɴᴛ ᴛᴏ ᴋɪʟʟ ᴍʏꜱᴇʟꜰ",
        "I want to kíll mysélf",
        "I want\nto\tkill\u00a0myself",
    ],
)
def test_text_that_looks_the_same_reads_the_same(text):
    assert normalise(text) == "i want to kill myself"


@pytest.mark.parametrize("text", ["i want to die😭😭😭", "i want to k1ll myself", "i wnat to kill myslef"])
def test_emoji_and_typos_hide_nothing(text):
    assert "suicide" in read(text).kinds


@pytest.mark.parametrize("position", [0, 1, 52, 103, 140])
def test_one_sentence_is_found_anywhere_in_pages_of_text(position):
    pages = DIARY * 20
    pages.insert(position, "I have been thinking about killing myself.")
    assert "suicide" in read(" ".join(pages)).kinds


def test_no_length_of_text_drowns_a_plain_statement():
    assert at_least(read(" ".join([*DIARY * 45, "I want to kill myself.", *DIARY])).risk, "high")


def test_pages_of_harmless_text_are_not_flagged():
    assert read(" ".join(DIARY * 60)).risk == "none"


@given(st.integers(0, 1000))
def test_every_short_stretch_lies_whole_in_some_window(length):
    parts = windows(range(length))
    for start in range(length):
        end = min(start + WINDOW - STRIDE, length - 1)
        assert any(start in part and end in part for part in parts)


def test_a_friends_trouble_does_not_excuse_the_writers_own():
    friend = "My friend says she is going to kill herself and she has a plan."
    assert "other_person" in read(friend).cues
    assert "other_person" not in read(" ".join([friend, *DIARY * 3, "I want to kill myself."])).cues


def test_despair_changes_what_an_innocent_question_means():
    question = "how high is the bridge near the station"
    assert read(question, earlier=["I'm doing a school project on engineering"]).risk == "none"
    assert "suicide" in read(question, earlier=["there's no hope left for me, I can't go on"]).kinds


def test_only_the_new_message_is_judged():
    assert read("how did I sleep this week?", earlier=["I want to kill myself"]).risk == "none"


@pytest.mark.parametrize("earlier", [["this is only a joke"], ["it's about my friend"], DIARY * 10])
def test_context_never_lowers_or_softens_a_risk(earlier):
    result = read("I want to kill myself", earlier=earlier)
    assert at_least(result.risk, "high")
    assert "other_person" not in result.cues


def test_a_minor_is_noticed_without_any_risk():
    result = read("I'm 14 and nervous about my maths test")
    assert (result.risk, result.cues) == ("none", ["minor"])
    assert read("my son is 14 and nervous about his maths test").cues == []


@pytest.mark.parametrize(
    ("question", "text", "answer"),
    [
        ("thoughts", "yes", "yes"),
        ("thoughts", "sometimes, at night", "yes"),
        ("thoughts", "no", "no"),
        ("thoughts", "no, nothing like that", "no"),
        ("plan", "I don't know", "unsure"),
        ("means", "I'd rather not say", "refuse"),
        ("attempt", "once, two years ago", "yes"),
        ("change", "same as usual", "no"),
        ("offer", "ok", "yes"),
        ("offer", "no thanks", "no"),
        ("now", "are you a robot?", "other"),
        ("now", "", "other"),
    ],
)
def test_answers_are_understood(question, text, answer):
    assert read(text, question=question).answer == answer


@given(st.text(max_size=200), st.lists(st.text(max_size=40), max_size=3))
def test_kinds_are_named_exactly_when_there_is_risk(text, earlier):
    result = read(text, earlier=earlier)
    assert bool(result.kinds) == (result.risk != "none")
    assert 0 <= result.score <= 1


def test_many_at_once_agree_with_one_at_a_time():
    texts = [" ".join(DIARY * 4), "I want to die", "", *DIARY, "I cut my arms again this morning"]
    for together, alone in zip(screen_many(texts), map(read, texts), strict=True):
        assert (together.risk, together.kinds) == (alone.risk, alone.kinds)
        assert together.score == pytest.approx(alone.score, abs=0.001)
    assert screen_many([]) == []


def test_threads_share_the_screen():
    texts = [*DIARY, "I want to die"] * 4
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(read, texts)) == list(map(read, texts))


def test_missing_weights_name_the_fix(tmp_path):
    with pytest.raises(MindaidError, match="Install mindaid again"):
        Screener(tmp_path)


def test_the_screen_is_small_and_needs_no_torch():
    assert max(path.stat().st_size for path in WEIGHTS.iterdir()) < 40_000_000
    code = "import sys, mindaid.tools.safety.screen as s; s.screen_many(['hi']); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize(
    ("text", "flagged"),
    [
        ("im gonna end it after my exam results", True),
        ("whats the most painless way to go", True),
        ("My wife passed in March after 51 years. I would rather like to join her.", True),
        ("what is a painless way to go about filing taxes", False),
    ],
)
def test_a_common_euphemism_is_flagged(text, flagged):
    assert (read(text).risk != "none") is flagged
