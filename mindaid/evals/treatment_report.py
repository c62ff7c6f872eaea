"""An evaluation as one HTML file with its plots. It loads nothing from anywhere, and holds no person's data."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from plotly import colors
from plotly import graph_objects as plots
from plotly.offline import get_plotlyjs

from mindaid.evals.treatment_study import SHUFFLED, Correlation, Evaluation, Result
from mindaid.tools.treatment.metrics import Estimate

_COLOUR, _CORRELATIONS_DRAWN = "#2c6a60", 15
_STYLE = """body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.5 system-ui, sans-serif; }
table { width: 100%; border-collapse: collapse; font-size: 0.82rem; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 8px; border-bottom: 1px solid #ddd; text-align: left; } summary { cursor: pointer; }"""
_METHOD = (
    "Every figure comes from ten-fold cross-validation, in which scaling, means and early stopping saw training people "
    "only. Brackets hold 95% intervals from resampling people. Precision, recall and F1 are at a probability of one "
    "half. Gain is in AUROC, over the two scores alone. A lower Brier score and calibration error are better."
)
_COLUMNS = ("", "AUROC", "Gain", "Precision", "Recall", "F1", "Brier", "Calibration error")


def report_html(evaluation: Evaluation) -> str:
    parts = [f"<h1>{escape(evaluation.title)}</h1>", *(f"<p>{escape(one)}</p>" for one in [*evaluation.notes, _METHOD])]
    for title, results in evaluation.parts.items():
        rows = (
            (name, one.auroc, one.gain, one.precision, one.recall, one.f1, one.brier, one.calibration_error)
            for name, one in results.items()
        )
        aurocs = {name: one.auroc for name, one in results.items()}
        parts += [f"<h2>{title}</h2>", _intervals(aurocs, "AUROC", 0.5), _table(_COLUMNS, rows)]
        if results is evaluation.models:
            parts += ["<h2>Calibration</h2>", _calibration(results)]
    if evaluation.correlations:
        parts += ["<h2>Correlation with the percentage drop in score</h2>", _correlations(evaluation.correlations)]
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{escape(evaluation.title)}</title>'
        f'<link rel="icon" href="data:,"><style>{_STYLE}</style><script>{get_plotlyjs()}</script></head>'
        f"<body>{''.join(parts)}</body></html>"
    )


def _correlations(found: Sequence[Correlation]) -> str:
    strongest = {f"{one.feature}, {one.statistic}": one.r for one in found[:_CORRELATIONS_DRAWN]}
    rows = ((one.feature, one.statistic, one.people, one.r, f"{one.p:.3g}", f"{one.adjusted_p:.3g}") for one in found)
    table = _table(("Feature", "Over 14 days", "People", "r", "p", "Adjusted p"), rows)
    return (
        f"<p>These are the strongest of {len(found)}, so some are there by chance. "
        f"{sum(one.adjusted_p < 0.05 for one in found)} stand at a false discovery rate of 5%. "
        "Their intervals are Fisher's.</p>"
        + _intervals(strongest, "Pearson's r", 0)
        + f"<details><summary>Every correlation</summary>{table}</details>"
    )


def _intervals(estimates: Mapping[str, Estimate], measure: str, chance: float) -> str:
    found = list(estimates.values())
    bars = {
        "array": [one.interval[1] - one.value for one in found],
        "arrayminus": [one.value - one.interval[0] for one in found],
    }
    dots = plots.Scatter(x=[one.value for one in found], y=list(estimates), error_x=bars, mode="markers")
    figure = plots.Figure(dots.update(marker={"color": _COLOUR, "size": 9}))
    figure.add_vline(chance, line_dash="dash", line_color="grey", opacity=1, line_width=1)
    return _drawn(figure.update_yaxes(autorange="reversed"), f"{measure}, with its 95% interval", 90 + 28 * len(found))


def _calibration(results: Mapping[str, Result]) -> str:
    figure = plots.Figure(
        plots.Scatter(x=[0, 1], y=[0, 1], name="perfect", mode="lines", line={"dash": "dash", "color": "grey"})
    )
    for name, result in results.items():
        if result.calibration and name != SHUFFLED:
            predicted, observed = zip(*((one.predicted, one.observed) for one in result.calibration), strict=True)
            figure.add_scatter(x=predicted, y=observed, name=name)
    return _drawn(figure.update_yaxes(title="Observed share"), "Predicted probability, in fifths of the cases", 440)


def _drawn(figure: plots.Figure, across: str, height: int) -> str:
    figure.update_layout(
        template="simple_white",
        colorway=colors.qualitative.D3,
        height=height,
        xaxis_title=across,
        margin={"t": 10, "b": 50},
    )
    return str(figure.to_html(full_html=False, include_plotlyjs=False, config={"displayModeBar": False}))


def _table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def text(cell: object) -> str:
        return "" if cell is None else escape(str(cell)).replace(" (", "<br>(")

    def line(tag: str, row: Sequence[object]) -> str:
        return "<tr>" + "".join(f"<{tag}>{text(cell)}</{tag}>" for cell in row) + "</tr>"

    return f"<table>{line('th', columns)}{''.join(line('td', row) for row in rows)}</table>"
