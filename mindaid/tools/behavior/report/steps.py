"""The five steps of the report, each a list of statements that name their figures."""

from collections.abc import Iterator
from datetime import date
from statistics import fmean

from mindaid.infra.text import join_words
from mindaid.tools.behavior.report import figures, patterns
from mindaid.tools.behavior.report.draft import BEHAVIOURS, VERY_SHORT_NIGHT, Draft
from mindaid.tools.behavior.report.evidence import Change
from mindaid.tools.behavior.report.result import Statement
from mindaid.tools.behavior.report.wording import amount, chance_text, counted, day_and_month, line, number, rating_word

_PATTERNS_SHOWN = 2
_THINGS_TO_TRY = 2
_CLOSE = 0.08
# Rest, activity and nutrition.
_IN_BRIEF = ("sleep_minutes", "steps", "meals")


def self_report(draft: Draft) -> Iterator[Statement]:
    moods = draft.week("mood")
    if moods:
        mood, name = draft.figures["mood"], "mood" if len(moods) > 1 else "mood_once"
        word, check_ins = rating_word("mood", mood.value), counted(len(moods), "check-in")
        yield draft.say(line(name, word=word, amount=mood.text, check_ins=check_ins), "mood", key=True)
        if max(moods.values()) - min(moods.values()) >= 2:
            lowest, best = _weekdays_at(moods, min(moods.values())), _weekdays_at(moods, max(moods.values()))
            if max(len(lowest), len(best)) <= 2:
                yield draft.say(line("mood_range", low_day=join_words(lowest), high_day=join_words(best)), "mood")
    rated = {name: rating_word(name, draft.average(name, 0)) for name in ("stress", "energy") if name in draft.figures}
    if len(rated) == 2:
        yield draft.say(line("stress_and_energy", **rated), *rated, key=True)
    else:
        yield from (draft.say(line(name, word=word), name, key=True) for name, word in rated.items())
    yield from _scores(draft)
    if not (moods or rated or draft.assessment.scores):
        yield draft.say(line("no_self_report"))
    if draft.request.about.in_care:
        yield Statement(text=line("profile_in_care"), figures=[])


def _scores(draft: Draft) -> Iterator[Statement]:
    in_order = sorted(draft.request.scores, key=lambda score: score.date)
    for score in draft.assessment.scores:
        earlier = [one for one in in_order if one.scale == score.scale and one.date < score.date]
        figure = figures.of_score(score, [*earlier, score])
        values = {"title": figure.label, "day": day_and_month(score.date), "score": figure.text}
        if earlier:
            values |= {"earlier_day": day_and_month(earlier[-1].date), "earlier": number(earlier[-1].total)}
        yield draft.say(line("score_before" if earlier else "score", **values), draft.add(figure), key=True)


def behaviour(draft: Draft) -> Iterator[Statement]:
    assessment, present = draft.assessment, [measure for measure in BEHAVIOURS if measure in draft.figures]
    standing_out = {change.measure for change in (*assessment.worrying, *assessment.welcome)}
    usuals = {measure: figures.usual(draft.request, measure) for measure in present}
    for measure, usual in usuals.items():
        figure = draft.figures[measure]
        if usual is None:
            ending = "no_usual"
        elif measure in standing_out:
            ending = "below_usual" if figure.value < usual else "above_usual"
        else:
            close = {"bedtime": 30, "resting_hr": 2}.get(measure, _CLOSE * usual)
            ending = "near_usual" if abs(figure.value - usual) <= close else "beside_usual"
        text = line(ending, opening=line(measure, amount=figure.text), usual=amount(measure, usual or 0))
        yield draft.say(text, measure, key=measure in _IN_BRIEF)
    if present and all(usual is None for usual in usuals.values()):
        yield draft.say(line("learning_usual"))


def agreement(draft: Draft) -> Iterator[Statement]:
    yield from _how_they_agree(draft)
    for pattern in patterns.search(draft.request).found[:_PATTERNS_SHOWN]:
        text = line(
            f"pattern_{pattern.rating}_{pattern.measure}",
            split=amount(pattern.measure, pattern.split),
            below=number(fmean(pattern.below)),
            above=number(fmean(pattern.above)),
        )
        figure = draft.add(figures.of_pattern(draft.request, pattern))
        draft.patterns.append(draft.say(text, figure, key=not (draft.patterns or draft.question)))
    if draft.patterns:
        yield from draft.patterns
        yield draft.say(line("pattern_caution"), *(name for one in draft.patterns for name in one.figures))


def _how_they_agree(draft: Draft) -> Iterator[Statement]:
    assessment, outcome = draft.assessment, draft.assessment.outcome
    worrying, compared = assessment.worrying, [change.measure for change in assessment.weeks[-1].changes]
    changes, changed = _changes(worrying), [change.measure for change in worrying]
    if draft.elated_days:
        draft.question = line("little_sleep_question")
        text = line("little_sleep", days=counted(draft.elated_days, "day"), hours=number(VERY_SHORT_NIGHT / 60))
        yield draft.say(text, "mood", "sleep_minutes", key=True)
    elif outcome.mismatch:
        draft.question = line("mismatch_question")
        yield draft.say(line("mismatch", changes=changes), *draft.told, *changed, key=True)
    elif not draft.told:
        if worrying:
            draft.question = line("changed_question")
            yield draft.say(line("changed_alone", changes=changes), *changed, key=True)
    elif worrying:
        name = "one_change" if assessment.sounds_fine else "agree_hard"
        yield draft.say(line(name, changes=changes), *draft.told, *changed, key=not assessment.sounds_fine)
    elif compared and outcome.needs_support:
        yield draft.say(line("hard_but_steady"), *draft.told, *compared)
    elif assessment.welcome:
        welcome = [change.measure for change in assessment.welcome]
        yield draft.say(line("welcome_change", changes=_changes(assessment.welcome)), *draft.told, *welcome)
    elif compared:
        yield draft.say(line("steady"), *draft.told, *compared)
    else:
        yield _first_impression(draft)


def _first_impression(draft: Draft) -> Statement:
    """Without a baseline there is only this week to describe, and no pattern to claim."""
    moods, sleep = draft.week("mood"), draft.week("sleep_minutes")
    if len(moods.keys() & sleep.keys()) >= 3:
        lowest, shortest = _weekdays_at(moods, min(moods.values())), _weekdays_at(sleep, min(sleep.values()))
        if len(lowest) == 1 and lowest == shortest:
            text = line("same_days", day=lowest[0], amount=amount("sleep_minutes", min(sleep.values())))
            return draft.say(text, "mood", "sleep_minutes", key=True)
    if draft.short_of_sleep and draft.average("mood", 3) < 2.5:
        return draft.say(line("short_and_low"), "mood", "sleep_minutes", key=True)
    return draft.say(line("too_early"))


def suggestions(draft: Draft) -> Iterator[Statement]:
    about, outcome = draft.request.about, draft.assessment.outcome
    unsaid = outcome.reason == "behaviour" or outcome.mismatch
    grounds = [change.measure for change in draft.assessment.worrying] if unsaid else draft.told
    if outcome.needs_support:
        name = "see_if_so" if outcome.reason == "behaviour" else "see_yours" if about.in_care else "see_someone"
        yield draft.say(line(name), *grounds, key=True)
    if about.confidant and (outcome.needs_support or outcome.mismatch):
        yield draft.say(line("tell_confidant", confidant=about.confidant), *grounds)
    # A list of things to do is a weight on someone who is low, so a hard week gets one.
    ideas = list(_ideas(draft))[: 1 if outcome.needs_support else _THINGS_TO_TRY]
    for place, (name, figure) in enumerate(ideas):
        key = not (place or outcome.needs_support or draft.question)
        yield draft.say(line(name, enjoys=about.enjoys), figure, key=key)


def _ideas(draft: Draft) -> Iterator[tuple[str, str]]:
    """The most pressing first."""
    changes = {change.measure: change.size for change in draft.assessment.worrying}
    needs_support = draft.assessment.outcome.needs_support
    if needs_support is None:
        yield "try_checking_in", "coverage"
    if draft.average("meals", 3) < 1.5 or "meals" in changes:
        yield "try_eating", "meals"
    if changes.get("sleep_minutes", 0) > 0:
        yield "try_long_sleep", "sleep_minutes"
    elif draft.short_of_sleep or "sleep_minutes" in changes:
        yield "try_sleep", "sleep_minutes"
    if "steps" in changes:
        yield "try_moving", "steps"
    if draft.average("mood", 3) < 2.8:
        yield "try_enjoying" if draft.request.about.enjoys else "try_one_thing", "mood"
    if draft.average("stress", 1) >= 3.5:
        yield "try_stress", "stress"
    if "sleep_minutes" not in changes and 0 <= draft.average("sleep_minutes", 0) - draft.sleep_need <= 120:
        yield "keep_sleep", "sleep_minutes"
    if "steps" not in changes and draft.average("steps", 0) >= 7000:
        yield "keep_moving", "steps"
    if draft.week("mood"):
        yield "keep_checking_in", "coverage"


def outcome(draft: Draft) -> Iterator[Statement]:
    result, last_day = draft.assessment.outcome, draft.request.last_day
    if result.reason == "crisis":
        days = {day for day in draft.request.crisis_days if 0 <= (last_day - day).days < 7}
        yield draft.say(line("because_crisis"), draft.add(figures.of_crisis(len(days))), key=True)
    elif result.reason == "questionnaire":
        for score in draft.assessment.raised:
            name = "because_risk_item" if score.risk_item else "because_questionnaire"
            yield draft.say(line(name, title=score.title or score.scale), f"score_{score.scale}", key=score.risk_item)
    # The model knows nothing of a crisis, so its chance would only argue with the person.
    if result.chance is not None and result.reason != "crisis":
        strain = draft.add(figures.of_strain(draft.assessment, result.chance))
        name = "chance_early" if result.needs_support and result.chance < 0.5 else "chance"
        # Someone who says they are fine is asked first, and not met with a percentage.
        name = "chance_unsaid" if result.reason == "behaviour" else name
        yield draft.say(line(name, chance=chance_text(result.chance)), strain, key=name != "chance_unsaid")
        if not result.needs_support:
            yield Statement(text=line("still_welcome"), figures=[])
    # After a crisis, or beside "your days have changed", only a fall is worth saying.
    if result.reason not in ("crisis", "behaviour") or result.trend == "worse":
        since = result.compared_with or last_day
        then = "the week before" if (last_day - since).days == 7 else f"the week to {day_and_month(since)}"
        trend = "still" if result.trend == "same" and result.needs_support else result.trend
        yield draft.say(line(f"trend_{trend}", then=then), "strain", key=result.compared_with is not None)

    coverage = result.coverage
    sources = [
        counted(coverage.check_in_days, "check-in") if coverage.check_in_days else "",
        counted(coverage.questionnaires, "questionnaire") if coverage.questionnaires else "",
        f"{counted(coverage.device_days, 'day')} of device data" if coverage.device_days else "",
    ]
    if any(sources):
        thin = len(draft.assessment.weeks) < 2 or coverage.check_in_days + 2 * coverage.questionnaires < 2
        text = line("coverage_thin" if thin else "coverage", sources=join_words(list(filter(None, sources))))
        yield draft.say(text, key=True)


def no_outcome(draft: Draft) -> Iterator[Statement]:
    """A yes to the question about risk is their own word, so it is answered even where nothing may be inferred."""
    for score in draft.assessment.raised:
        yield draft.say(line("because_risk_item", title=score.title or score.scale), f"score_{score.scale}", key=True)
    yield Statement(text=line("outcome_switched_off"), figures=[], key=True)


def _weekdays_at(values: dict[date, float], value: float) -> list[str]:
    return [f"{day:%A}" for day in sorted(values) if values[day] == value]


def _changes(changes: list[Change]) -> str:
    return join_words([line(f"{'more' if change.size > 0 else 'less'}_{change.measure}") for change in changes])
