import pytest

from mindaid.tools.behavior import read_export
from tests.tools.behavior.fuzzing import attempt, exports, zipped
from tests.tools.behavior.test_formats import counts


@pytest.mark.parametrize("number", range(len(exports())))
def test_an_export_reads_whole_and_once_damaged_gives_a_result_or_a_clear_error(number, tmp_path):
    (tmp_path / "whole.zip").write_bytes(zipped(exports()[number]))
    assert read_export(tmp_path / "whole.zip", "UTC").days
    seeds = range(number, 100 * len(exports()), len(exports()))
    assert {attempt(seed, tmp_path) for seed in seeds} == {"read", "refused"}


@pytest.mark.parametrize("steps", ["1e999", "1e308", "900000"])
def test_an_impossible_count_leaves_no_finer_figure_behind(tmp_path, steps):
    minutes = counts(("03/08/26 10:00:00", steps), ("03/09/26 10:00:00", "40"))
    (tmp_path / "export.zip").write_bytes(zipped({"Fitbit/steps-2026-03-01.json": minutes}))
    imported = read_export(tmp_path / "export.zip", "UTC")
    assert [day.details for day in imported.days] == [{"steps_max_5min": 40}] and imported.skipped
