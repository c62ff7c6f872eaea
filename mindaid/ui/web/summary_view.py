"""A person's summary as HTML, with what needs attention first. It has no script, so it also works in a saved file."""

from collections.abc import Iterable, Iterator
from datetime import date

from mindaid.agents.questionnaires.results import ScaleResult
from mindaid.agents.summary import Circumstance, PersonSummary
from mindaid.agents.summary.behaviour import DAYS_DRAWN, Comparison
from mindaid.agents.summary.risk import RiskEvent, RiskHistory
from mindaid.agents.summary.scales import ScaleTrend
from mindaid.agents.treatment.standing import Course, Status
from mindaid.infra.text import join_words
from mindaid.tools.behavior import MEASURES
from mindaid.tools.behavior.report.wording import amount, counted
from mindaid.ui.web.markup import STATIC, day_name, escaped, origin_tag, plain_page, table
from mindaid.ui.web.sparkline import sparkline

STYLE = f"<style>{(STATIC / 'summary.css').read_text(encoding='utf-8')}</style>"
TITLE = "Summary for a clinician"
_RECENT_DAYS = 30
_LISTED, _TOTALS_DRAWN, _SITTINGS_COMPARED = 5, 24, 3
_VERDICTS = {
    "no_scores": "no PHQ-9 since the start",
    "one_score": "one PHQ-9, so no trend yet",
    "worse": "reliably worse",
    "little_change": "no reliable change",
    "improved": "reliably better, short of response",
    "response": "response (down by half or more)",
    "remission": "remission (under 5)",
}
_ADVICE = {
    "contact_today": "the PHQ-9 calls for contact with the prescriber today",
    "ask_for_review": "no gain on the PHQ-9 after four weeks or more, so a review is due",
}


def summary_html(summary: PersonSummary, unfolded: bool = False) -> str:
    """For an element of class "own". `unfolded` opens the details, as paper needs."""
    today, fold = summary.at.date(), "<details open>" if unfolded else "<details>"
    cards = {
        "Risk": None if summary.risk is None else _risk(summary.risk, summary.scales, today),
        "Safety plan": None if summary.safety_plan is None else _safety_plan(summary.safety_plan),
        "Questionnaires": None if summary.scales is None else _scales(summary.scales, today),
        "Sleep, activity and mood": None if summary.behaviour is None else _behaviour(summary.behaviour, today),
        "Treatment": None if summary.treatment is None else _treatment(summary.treatment, today),
        "Life circumstances": None if summary.determinants is None else _circumstances(summary.determinants, today),
    }
    shown = "".join(
        f'<section class="card"><h3>{title}</h3>{card or _quiet("Left out by the person.")}</section>'
        for title, card in cards.items()
    )
    flags = "".join(f"<li>{flag}</li>" for flag in _flags(summary, today))
    attention = f'<ul class="attention" aria-label="Needs attention">{flags}</ul>' if flags else ""
    closing = (
        f"As of {day_name(today)}, {summary.at:%H:%M} ({summary.timezone}). Risk levels come from an automatic "
        "screen, which can miss risk and can be wrong. Nothing here is a diagnosis."
    )
    grid = f'<div class="cards">{shown.replace("<details>", fold)}</div>'
    return f'{STYLE}<div class="summary">{attention}{grid}{_quiet(closing)}</div>'


def paper_html(summary: PersonSummary, name: str = "") -> str:
    lead = f"Name: {name.strip() or '_' * 24}\nMade by mindaid, a self-help app, and shared by the person."
    return f'<p class="lead plain">{escaped(lead)}</p>{summary_html(summary, unfolded=True)}'


def hand_over_file(summary: PersonSummary, name: str = "") -> bytes:
    """One page that any browser opens and prints, with no request to anywhere."""
    return plain_page(f"<h1>{TITLE}</h1>{paper_html(summary, name)}").encode(errors="replace")


def _quiet(text: str) -> str:
    return f'<p class="quiet">{escaped(text)}</p>'


def _day(day: date, today: date) -> str:
    return f"{day.day} {day:%b}" + (f" {day.year}" if day.year != today.year else "")


def _when(day: date, today: date) -> str:
    ago = (today - day).days
    return {0: "today", 1: "yesterday"}.get(ago) or _day(day, today) + f", {ago} days ago" * (ago > 0)


def _fact(text: str, origin: str, detail: str = "") -> str:
    return f"<b>{escaped(text)}</b> {escaped(detail)} {origin_tag(origin)}"


def _list(items: Iterable[str]) -> str:
    listed = [f"<li>{item}</li>" for item in items]
    first, rest = "".join(listed[:_LISTED]), listed[_LISTED:]
    more = f'<details><summary>{len(rest)} more</summary><ul class="facts">{"".join(rest)}</ul></details>'
    return (f'<ul class="facts">{first}</ul>' if first else "") + more * bool(rest)


def _flags(summary: PersonSummary, today: date) -> Iterator[str]:
    def is_recent(day: date) -> bool:
        return (today - day).days <= _RECENT_DAYS

    events = [event for event in (summary.risk.events if summary.risk else []) if is_recent(event.at.date())]
    # The latest, and the latest imminent one, which a milder one since must not hide.
    worst = [event for event in events if event.risk == "imminent"][:1]
    at_risk = [_event(event, today) for event in events if event in (*events[:1], *worst)]
    for trend in summary.scales or []:
        endorsed = [one for one in trend.endorsed[-1:] if is_recent(one.taken_at.date()) or one is trend.results[-1]]
        at_risk += [_risk_item(trend, result, today) for result in endorsed]
    yield from at_risk
    if at_risk and summary.safety_plan is not None and not any(summary.safety_plan.values()):
        yield "<b>No safety plan</b> has been written."
    if summary.silence:
        yield f"<b>There is {summary.silence}.</b> Silence says nothing about how they are."
    for trend in summary.scales or []:
        latest, change, cutoff = trend.results[-1], trend.last_change, trend.scale.cutoff
        worse = change is not None and change.reliable and change.points > 0
        if latest.total is not None and (worse or (cutoff is not None and latest.total >= cutoff)):
            yield _score(trend, today)
    for course in summary.treatment.courses if summary.treatment else []:
        if course.advice:
            why = "stopped without a plan" if course.sudden_stop else _ADVICE[course.advice]
            yield _fact(f"{course.treatment.name}:", "self-reported", why)


def _event(event: RiskEvent, today: date) -> str:
    about = f": {join_words(event.about)}" if event.about else ""
    return _fact(f"{event.risk.capitalize()} risk{about}", event.origin, f"({_when(event.at.date(), today)})")


def _risk_item(trend: ScaleTrend, result: ScaleResult, today: date) -> str:
    number = trend.scale.risk_item
    item = f"item {number}, thoughts of death or self-harm: {trend.answer(result, number)}" if number else "risk item"
    return _fact(f"{trend.scale.name} {item}", result.origin, f"({_when(result.taken_at.date(), today)})")


def _risk(risk: RiskHistory, scales: list[ScaleTrend] | None, today: date) -> str:
    dated = [
        (event.at, _event(event, today) + _quiet(f"At {event.at:%H:%M}. Level at the last message: {event.ended_at}."))
        for event in risk.events
    ]
    dated += [(one.taken_at, _risk_item(trend, one, today)) for trend in scales or [] for one in trend.endorsed]
    shown = _list(text for _, text in sorted(dated, reverse=True))
    shown = shown or _quiet("No high risk is on record. That does not mean that there is none.")
    if risk.concerns:
        latest = _when(risk.concerns[0].date(), today)
        asked = f"A fainter sign was asked about in {counted(len(risk.concerns), 'visit')} (latest: {latest})."
        shown += f"<p>{escaped(asked)} {origin_tag('predicted')}</p>"
    return shown + (_quiet("Questionnaire answers are left out.") if scales is None else "")


def _safety_plan(plan: dict[str, str]) -> str:
    if not any(plan.values()):
        return _quiet("None has been written.")
    written = "".join(
        f'<dt>{escaped(heading)}</dt><dd class="plain">{escaped(text)}</dd>' for heading, text in plan.items() if text
    )
    blank = "; ".join(heading for heading, text in plan.items() if not text)
    return f"<dl>{written}</dl><p>{origin_tag('self-reported')}</p>" + (
        _quiet(f"Not filled in: {blank}.") if blank else ""
    )


def _scales(trends: list[ScaleTrend], today: date) -> str:
    return "".join(_scale(trend, today) for trend in trends) or _quiet("None has been answered.")


def _score(trend: ScaleTrend, today: date) -> str:
    latest, change = trend.results[-1], trend.last_change
    detail = f"({_when(latest.taken_at.date(), today)})"
    if change:
        moved = f"{'up' if change.points > 0 else 'down'} {abs(change.points)}" if change.points else "the same"
        reliably = ", a reliable change" if change.reliable else ""
        detail += f", {moved} since {_day(trend.scored[-2].taken_at.date(), today)}{reliably}"
    score = latest.model_copy(update={"risk_item": None}) if latest.risk_item == "endorsed" else latest
    return _fact(f"{trend.scale.name}: {score}", latest.origin, detail)


def _scale(trend: ScaleTrend, today: date) -> str:
    scale, drawn, chart, before = trend.scale, trend.scored[-_TOTALS_DRAWN:], "", ""
    if len(drawn) > 1:
        first, length = drawn[0].taken_at, drawn[-1].taken_at - drawn[0].taken_at
        points = [((one.taken_at - first) / length if length else 0.5, one.total or 0) for one in drawn]
        label = f"{scale.name} since {day_name(first)}" + (f". The line is at {scale.cutoff}" if scale.cutoff else "")
        chart = sparkline(points, (scale.least, scale.most), scale.cutoff, label, joined=True, height=56)
    if drawn and drawn != trend.results[-1:]:
        before = _quiet(" → ".join(f"{one.total} ({_day(one.taken_at.date(), today)})" for one in drawn[-_LISTED:]))
    text = f'<div class="grow"><p>{_score(trend, today)}</p>{before}</div>'
    return f'<div class="entry"><div class="beside">{text}{chart}</div>{_items(trend, today)}</div>'


def _items(trend: ScaleTrend, today: date) -> str:
    scale, sittings = trend.scale, trend.results[-_SITTINGS_COMPARED:]
    if scale.length == 1:
        return ""
    rows = []
    for number, wording in enumerate(scale.items or [""] * scale.length, 1):
        earlier = ["–" if one.items[number - 1] is None else one.items[number - 1] for one in sittings[:-1]]
        given, said = sittings[-1].items[number - 1], trend.answer(sittings[-1], number)
        rows.append(
            [f"{number}. {wording}", *earlier, said if said == str(given) or given is None else f"{given}, {said}"]
        )
    columns = ["Item", *(_day(one.taken_at.date(), today) for one in sittings)]
    return f"<details><summary>Item answers</summary>{table(columns, rows)}</details>"


def _behaviour(comparisons: list[Comparison], today: date) -> str:
    if not comparisons:
        return _quiet("There is no device data and no check-in.")
    key = f"Averages of the last 7 days. Each dot is one of the last {DAYS_DRAWN} days, and the line is the baseline."
    return "".join(_comparison(one, today) for one in comparisons) + _quiet(key)


def _comparison(one: Comparison, today: date) -> str:
    measure = MEASURES[one.measure]
    if one.recent is None:
        figure, notes = f"no data for {(today - one.last_day).days} days", []
    else:
        figure, notes = amount(one.measure, one.recent), [f"Data on {one.days_observed} of 7 days."]
    if one.baseline is None:
        notes.append("Too few earlier days for a baseline.")
    else:
        side = "They had a" if one.recent is None else _side(one.measure, one.recent, one.baseline).capitalize()
        notes.insert(0, f"{side} {one.baseline_days}-day baseline of {amount(one.measure, one.baseline)}.")
    chart = ""
    if one.values:
        spread = [*one.values.values(), *filter(None, [one.baseline])]
        points = [(1 - (today - day).days / (DAYS_DRAWN - 1), value) for day, value in one.values.items()]
        chart = sparkline(points, (min(spread), max(spread)), one.baseline, f"Daily {measure.label}", joined=False)
    named = f"<b>{escaped(measure.label.capitalize())}: {escaped(figure)}</b> {' '.join(map(origin_tag, one.origins))}"
    return f'<div class="entry beside"><div class="grow"><p>{named}</p>{_quiet(" ".join(notes))}</div>{chart}</div>'


def _side(measure: str, recent: float, baseline: float) -> str:
    if amount(measure, recent) == amount(measure, baseline):
        return "at the"
    words = ("earlier than", "later than") if MEASURES[measure].kind == "clock" else ("below", "above")
    return f"{words[recent > baseline]} the"


def _treatment(status: Status, today: date) -> str:
    shown = _list(_course(course, today) for course in status.courses) or _quiet("None is recorded.")
    if estimate := status.prediction:
        said = _quiet(estimate.summary)
        if estimate.probability is not None:
            basis = f"<details><summary>What it rests on</summary>{_quiet(' '.join(estimate.details))}</details>"
            said = f"<p>{escaped(estimate.summary)} {origin_tag(estimate.origin)}</p>{_quiet(estimate.label)}{basis}"
        shown += f'<div class="entry">{said}</div>'
    return shown + (_quiet(status.switched_off) if status.switched_off else "")


def _course(course: Course, today: date) -> str:
    taken, progress = course.treatment, course.progress
    dates = [f"from {_day(taken.started, today)}" if taken.started else "start not given"]
    if taken.stopped:
        dates.append(f"stopped {_day(taken.stopped, today)}" + " without a plan" * course.sudden_stop)
    elif progress and progress.days >= 0:
        dates.append(f"week {progress.days // 7 + 1}")
    shown = _fact(taken.name, "self-reported", f"({', '.join(dates)})")
    if progress:
        ends = [*progress.scores[:1], *filter(None, [progress.rose_from]), *progress.scores[1:][-1:]]
        scores = " → ".join(f"{one.total} ({_day(one.on, today)})" for one in ends)
        verdict = f"PHQ-9 {scores}: {_VERDICTS[progress.verdict]}" if scores else _VERDICTS[progress.verdict]
        shown += f"<p>{escaped(verdict)}.</p>" + _quiet("No PHQ-9 was taken near the start.") * progress.late_start
    if effects := "; ".join(f"{effect.text} ({_day(effect.on, today)})" for effect in reversed(taken.side_effects)):
        shown += f'<p class="plain">Side effects: {escaped(effects)}</p>'
    return shown


def _circumstances(confirmed: list[Circumstance], today: date) -> str:
    return _list(
        _fact(
            one.title,
            one.origin,
            f"({_day(one.on, today)}{f', confirmed {one.times} times' * (one.times > 1)})",
        )
        + f'<p class="plain">“{escaped(one.evidence)}”</p>'
        for one in confirmed
    ) or _quiet("The person has confirmed none.")
