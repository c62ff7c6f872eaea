"""A chart small enough to sit beside its figure."""

from collections.abc import Sequence

from mindaid.ui.web.markup import escaped

_WIDTH, _MARGIN = 150, 4


def sparkline(
    points: Sequence[tuple[float, float]],
    bounds: tuple[float, float],
    level: float | None,
    label: str,
    joined: bool,
    height: int = 34,
) -> str:
    """Each point is a place from 0 to 1 and a value. `level` is drawn as a dashed line."""
    low, high = bounds

    def down(value: float) -> float:
        share = (high - value) / (high - low) if high > low else 0.5
        return round(_MARGIN + (height - 2 * _MARGIN) * share, 1)

    places = [(round(_MARGIN + (_WIDTH - 2 * _MARGIN) * across, 1), down(value)) for across, value in points]
    shapes = [] if level is None else [f'<path class="level" d="M0 {down(level)}H{_WIDTH}"/>']
    shapes += [f'<polyline points="{" ".join(f"{x},{y}" for x, y in places)}"/>'] if joined else []
    shapes += [f'<circle cx="{x}" cy="{y}" r="{2.6 if joined else 1.8}"/>' for x, y in places]
    return (
        f'<svg class="spark" role="img" aria-label="{escaped(label)}" width="{_WIDTH}" height="{height}"'
        f' viewBox="0 0 {_WIDTH} {height}">{"".join(shapes)}</svg>'
    )
