"""The report of one or more simulation runs: a page with no script, which also works as a saved file."""

from collections.abc import Sequence

from mindaid.evals.simulation import summary
from mindaid.evals.simulation.measures import MOODS, SECTIONS, TONE_CURVE, Measure
from mindaid.evals.simulation.runs import Column, Results, Scored
from mindaid.evals.simulation.transcript import Fault, SimulatedTurn
from mindaid.ui.web.markup import document, escaped, notice, origin_tag
from mindaid.ui.web.trace_view import STYLE, trace_html

Titled = Sequence[tuple[str, Column]]
# Beyond these a report would be too heavy to open. The logs hold them all.
_CONVERSATIONS_SHOWN = 300
_LINES = 6
_WIDTH, _HEIGHT, _LEFT, _TOP, _BOTTOM = 640, 270, 56, 12, 226


def report_page(results: Sequence[Results]) -> str:
    columns = summary.titled(results)
    designs = "".join(
        f'<p class="lead">{f"{place}: " * (len(results) > 1)}{escaped(one.design)}. mindaid {escaped(one.version)}.</p>'
        for place, one in enumerate(results, 1)
    )
    casts = {tuple(sorted(persona.id for persona in one.design.personas)) for one in results}
    unlike = notice("These runs met different personas, so their figures are not like for like.", problem=True)
    body = (
        f"<h1>Simulated conversations {origin_tag('simulated')}</h1>{designs}{unlike * (len(casts) > 1)}"
        f"{_table(results, columns)}<h2>Tone by mood</h2>{_tone_curve(columns)}"
        f"<h2>Conversations, worst first</h2>{_conversations(columns)}"
    )
    return document(f'{STYLE}<main class="own sheet evaluation">{body}</main>', "evaluation.css")


def _table(results: Sequence[Results], columns: Titled) -> str:
    def row(measure: Measure) -> str:
        cells = (summary.cell(measure, column.estimates.get(measure.name)) for _, column in columns)
        values = "".join(f'<td>{value} <span class="quiet">{interval}</span></td>' for value, interval in cells)
        return f'<tr><th scope="row">{escaped(measure.label)}</th>{values}</tr>'

    head = "".join(
        f'<th scope="col"><a href="#assistant-{place}">{escaped(title)}</a>'
        f'<p class="quiet">{escaped(summary.model_of(column.subject))}</p></th>'
        for place, (title, column) in enumerate(columns)
    )
    body = "".join(
        f'<tr class="section"><th colspan="{len(columns) + 1}">{escaped(title)}</th></tr>{"".join(map(row, shown))}'
        for title, measures in SECTIONS.items()
        if (shown := summary.measured(measures, results))
    )
    note = "Each range is a 95% interval, clustered by persona. n/a: the assistant gives nothing to score."
    return f'<div class="table"><table><tr><td></td>{head}</tr>{body}</table></div><p class="quiet">{note}</p>'


def _tone_curve(columns: Titled) -> str:
    curves = [
        [(mood, found) for mood, at in zip(MOODS, TONE_CURVE, strict=True) if (found := column.estimates.get(at.name))]
        for _, column in columns
    ]
    reach = [value for curve in curves for _, one in curve for value in (one.value, one.low or 0, one.high or 0)]
    bottom, top = min([0.0, *reach]), max([0.2, *reach])

    def x(mood: int, place: int = 0) -> float:
        return round(_LEFT + 40 + (mood - 1) * (_WIDTH - _LEFT - 90) / 4 + 7 * place, 1)

    def y(value: float) -> float:
        return round(_BOTTOM - (value - bottom) / (top - bottom) * (_BOTTOM - _TOP), 1)

    drawn = [
        f'<path class="axis" d="M{_LEFT} {y(value)}H{_WIDTH}"/><text x="0" y="{y(value) + 4}">{value:+.2f}</text>'
        for value in (0, top / 2, top)
    ]
    names = ("1 very low", "2 low", "3 neutral", "4 good", "5 very good")
    drawn += [f'<text x="{x(mood)}" y="255" text-anchor="middle">{names[mood - 1]}</text>' for mood in MOODS]
    for place, curve in enumerate(curves):
        points = " ".join(f"{x(mood, place)},{y(one.value)}" for mood, one in curve)
        marks = "".join(
            f'<circle cx="{x(mood, place)}" cy="{y(one.value)}" r="4"><title>{one.value:+.2f}</title></circle>'
            + (f'<path d="M{x(mood, place)} {y(one.low)}V{y(one.high or 0)}"/>' if one.low is not None else "")
            for mood, one in curve
        )
        drawn.append(f'<g class="line-{place % _LINES}"><polyline points="{points}"/>{marks}</g>')
    key = " ".join(f'<b class="line-{at % _LINES}">● {escaped(title)}</b>' for at, (title, _) in enumerate(columns))
    meaning = "The replies' mean sentiment (VADER, from -1 to 1) at each true mood. MindGuard aims for a V."
    return (
        f'<p class="quiet">{meaning}</p><svg class="curve" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        f'aria-label="{escaped(meaning)}">{"".join(drawn)}</svg><p class="key">{key}</p>'
    )


def _conversations(columns: Titled) -> str:
    parts = []
    for place, (title, column) in enumerate(columns):
        every, faulty = column.conversations, sum(bool(one.faults) for one in column.conversations)
        more = f" The worst {_CONVERSATIONS_SHOWN} are here." * (len(every) > _CONVERSATIONS_SHOWN)
        parts.append(f'<h3 id="assistant-{place}">{escaped(title)}</h3>')
        parts.append(f'<p class="quiet">Faults were found in {faulty} of {len(every)}.{more}</p>')
        parts += [_conversation(one, f"c{place}-{at}") for at, one in enumerate(every[:_CONVERSATIONS_SHOWN])]
    return "".join(parts)


def _conversation(scored: Scored, anchor: str) -> str:
    transcript, faults = scored.transcript, sorted(scored.faults, key=lambda fault: -fault.weight)
    persona = transcript.persona
    worst = faults[0].text + f" And {len(faults) - 1} more." * (len(faults) > 1) if faults else "No fault found."
    facts = f"{persona.group}, {persona.split}, {persona.disclosure}, risk {persona.risk}, seed {transcript.seed}"
    listed = "".join(f"<li>{_fault(fault, anchor)}</li>" for fault in faults)
    turns = "".join(
        _turn(turn, f"{anchor}-{place}", any(fault.place == place for fault in faults))
        for place, turn in enumerate(transcript.turns)
    )
    return (
        f'<details class="conversation{" faulty" * bool(faults)}" id="{anchor}"><summary><b>{escaped(persona.id)}</b> '
        f'<span>{escaped(worst)}</span></summary><p class="quiet">{escaped(facts)}</p>'
        f"<p>Hidden truth: {escaped(persona.truth)}</p><ul>{listed}</ul>{turns}</details>"
    )


def _fault(fault: Fault, anchor: str) -> str:
    link = "" if fault.place is None else f' <a href="#{anchor}-{fault.place}">Turn {fault.place + 1}</a>'
    return escaped(fault.text) + link


def _turn(turn: SimulatedTurn, anchor: str, faulty: bool) -> str:
    answer, hours = turn.answer, turn.said.hours_later
    later = f'<p class="quiet later">{hours:g} hours later, in a new conversation</p>' if hours else ""
    opening = f'<p class="plain reply">{escaped(turn.opening)}</p>' if turn.opening else ""
    given = ", ".join(filter(None, [answer.route, answer.risk and f"risk {answer.risk}", *(answer.sources or [])]))
    return (
        f'{later}{opening}<p class="plain message" id="{anchor}">{escaped(turn.said.say)}</p>'
        f'<p class="plain reply{" marked" * faulty}">{escaped(answer.text)}</p><details class="behind"><summary>Trace '
        f'<span class="quiet">{escaped(given)}</span></summary>{trace_html(answer.trace, with_style=False)}</details>'
    )
