"""Damages small exports of every format, by seed. `python -m tests.tools.behavior.fuzzing COUNT` runs more than CI."""

import io
import json
import random
import re
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from datetime import date
from functools import cache
from pathlib import Path

import openpyxl
import pyarrow as pa
import pyarrow.parquet as pq

from mindaid.infra.errors import MindaidError
from mindaid.tools.behavior import read_cohort, read_export
from tests.tools.behavior.test_apple import WALK, document, record, sleep
from tests.tools.behavior.test_formats import NEW_FITBIT, NIGHT, OLD_FITBIT, aware, counts, utc

SLOW_S = 2
ODD_TEXT = [
    *("", " ", "-1", "0", "1e308", "1e999", "-1e999", "nan", "inf", "9" * 30, "9" * 5000, "0.0000001", "²", "٣", "\0"),
    *("0001", "9999", "0001-01-01", "9999-12-31", "1970-01-01", "2026-02-30", "24:00", "99:99", "+99:00", "-2359"),
    *("0001-01-01T00:00:00+14:00", "9999-12-31T23:59:59-12:00", "253402300799000", "true", "null", '"', ",", "\n"),
    *("../x", "America", "<", "&amp", "&#0;", "😀", "date", "steps"),
]
ODD_JSON = [None, True, [], {}, [[]], [None], {"value": {}}, -1, 0, 1e308, 10**400, 1e18, float("nan"), "\ud800"]
_TOKENS = (r"\d+", r"[^,;\n\"]+", r"\w+", r"\d{4}-\d\d-\d\d", r"[^\n]*\n")


@cache
def exports():
    point = {"fitValue": [{"value": {"intVal": 4}}], "startTimeNanos": utc("2026-03-01T22:00") * 10**9}
    point["endTimeNanos"] = point["startTimeNanos"] + 3 * 3600 * 10**9
    night = "2026-03-01T23:30:00-08:00,2026-03-02T07:30:00-08:00"
    rapids = "f_slp:fitbit_sleep_summary_rapids_"
    book, workbook, parquet = openpyxl.Workbook(), io.BytesIO(), io.BytesIO()
    for row in (["date", "steps", "sleep"], [date(2026, 3, 2), 5000, 7.5], [date(2026, 3, 3), 6000, 8]):
        book.active.append(row)
    book.save(workbook)
    pq.write_table(pa.table({"date": [date(2026, 3, 2), date(2026, 3, 3)], "steps": [5000, 6000]}), parquet)
    zone = '<MetadataEntry key="HKTimeZone" value="Europe/London"/>'
    rings = '<ActivitySummary dateComponents="2026-03-02" appleExerciseTime="20" activeEnergyBurned="300"/>\n'
    heart = record("RestingHeartRate", "03-02 08:00", "03-02 09:00", 60, "count/min")
    return [
        {"export.xml": document(WALK, sleep("03-01 23:00", "03-02 07:00", inner=zone), heart, rings)},
        OLD_FITBIT,
        NEW_FITBIT,
        {
            "Fit/a.json": {"Data Source": "derived:com.google.sleep.segment:gms:merged", "Data Points": [point]},
            "Fit/c.json": {
                "fitnessActivity": "sleep",
                "startTime": "2026-03-03T22:00Z",
                "endTime": "2026-03-04T05:00Z",
            },
            "Fit/all.csv": "Date,Heart Points,Distance (m),Step count\n2026-03-02,3,2500,4000\n",
            "Fit/2026-03-03.csv": "Start time,Heart Points,Step count\n09:00:00.000+01:00,,30\n",
        },
        {"trends.csv": f"date,Total Sleep Time,Bedtime Start,Bedtime End,Steps\n2026-03-02,25200,{night},6000\n"},
        {
            "sleepmodel.csv": f"bedtime_start,bedtime_end,day,total_sleep_duration,type\n"
            f"{night},2026-03-02,25200,sleep\n"
        },
        {"daylio.csv": "full_date,time,mood,activities,note\n2026-03-02,21:00,rad,,\n2026-03-03,09:00,bad,,\n"},
        {
            "s.csv": aware("screen_status", ("02T05:50", 3), ("02T06:20", 0), ("02T23:50", 3), ("03T00:10", 2)),
            "c.csv": aware("call_type,call_duration,trace", ("02T10:00", "1,60,a"), ("02T12:00", "2,180,b")),
            "a.csv": aware("package_name", ("02T05:50", "com.whatsapp"), ("02T06:05", "org.example")),
        },
        {
            "pmdata/p01/fitbit/steps.json": counts(("2019-11-02 23:59:00", "30")),
            "pmdata/p01/fitbit/sleep.json": [NIGHT],
            "pmdata/p01/pmsys/wellness.csv": "effective_time_frame,fatigue,mood,sleep_duration_h,stress\n"
            "2019-11-02T08:00:00.000Z,2,4,8,5\n",
            "pmdata/p01/googledocs/reporting.csv": "date,meals,weight,glasses_of_fluid\n02/11/2019,Lunch,,6\n",
        },
        {
            "sleep.csv": f"pid,date,{rapids}sumdurationasleepmain:allday,{rapids}firstbedtimemain:allday\n"
            "A,2026-03-01,440,1410\n"
        },
        {"daily.csv": ",id,date,nremhr,minutesAsleep,steps,HAPPY,SAD\n0,a,2026-03-02,,400.0,5000.0,1.0,1.0\n"},
        {
            "diary.csv": "date,sleep,bedtime,woke up,steps,mood\n"
            "13/3/26,7h 30m,11:30 pm,7:15,5000,3\n14/3/26,6.5,23:00,6:00,12k,4\n"
        },
        {
            "study.csv": "participant,timezone,timestamp,steps\n"
            "a,Asia/Tokyo,2026-03-02T10:00:00Z,50\na,Asia/Tokyo,2026-03-03T11:00:00Z,7\n"
        },
        {"diary.xlsx": workbook.getvalue()},
        {"diary.parquet": parquet.getvalue()},
    ]


def damaged_bytes(content, rng):
    at, length = rng.randrange(len(content) + 1), rng.randint(1, 8)
    before, after = content[:at], content[at:]
    return rng.choice(
        [before, before + rng.randbytes(length) + after[length:], before + after[length:], before + content]
    )


def damaged_text(text, rng):
    if found := list(re.finditer(rng.choice(_TOKENS), text)):
        chosen = rng.choice(found)
        new = rng.choice([rng.choice(ODD_TEXT)] * 4 + [rng.choice(found)[0], chosen[0] * 2])
        return (
            text.replace(chosen[0], new) if rng.random() < 0.2 else text[: chosen.start()] + new + text[chosen.end() :]
        )
    return text


def damaged_json(value, rng):
    if not isinstance(value, list | dict) or not value or rng.random() < 0.1:
        return (
            damaged_text(value, rng)
            if isinstance(value, str) and rng.random() < 0.6
            else rng.choice(ODD_JSON + ODD_TEXT)
        )
    copy, key = value.copy(), rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[key] = damaged_json(value[key], rng)
    if rng.random() < 0.1:
        del copy[key]
    return copy


def zipped(files):
    with zipfile.ZipFile(whole := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), as_bytes(content), zipfile.ZIP_DEFLATED)
    return whole.getvalue()


def as_bytes(content):
    if isinstance(content, bytes):
        return content
    return (content if isinstance(content, str) else json.dumps(content)).encode(errors="replace")


def damaged(content, rng):
    if content == exports()[-2]["diary.xlsx"] and rng.random() < 0.7:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
            sheet = "xl/worksheets/sheet1.xml"
            return zipped(parts | {sheet: damaged_text(parts[sheet].decode(), rng)})
    if isinstance(content, bytes) or rng.random() < 0.15:
        return damaged_bytes(as_bytes(content), rng)
    return damaged_text(content, rng) if isinstance(content, str) else damaged_json(content, rng)


def attempt(seed, folder):
    """Returns "read" or "refused". Anything else that the importer does is raised."""
    rng = random.Random(seed)
    files = dict(exports()[seed % len(exports())])
    for name in rng.choices(list(files), k=rng.choice([1, 1, 2, 3])):
        files[name] = damaged(files[name], rng)
    alone = len(files) == 1 and rng.random() < 0.8
    path = folder / (name if alone else "export.zip")
    content = as_bytes(files[name]) if alone else zipped(files)
    path.write_bytes(content if alone or rng.random() < 0.9 else damaged_bytes(content, rng))
    started, zone = time.process_time(), rng.choice(["UTC", "Pacific/Kiritimati", "America/Los_Angeles"])
    try:
        found = rng.choice([read_export] * 4 + [read_cohort])(path, zone)
    except MindaidError as error:
        assert 0 < len(str(error)) < 1000 and "\n" not in str(error), "the error is not one short line"
        outcome = "refused"
    else:
        assert found.summary() and type(found).model_validate_json(found.model_dump_json()) == found, "not storable"
        outcome = "read"
    assert time.process_time() - started < SLOW_S, "too slow"
    return outcome


if __name__ == "__main__":
    outcomes = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for seed in range(*map(int, sys.argv[1:])):
            try:
                outcomes[attempt(seed, Path(scratch))] += 1
            except KeyboardInterrupt:
                raise
            except BaseException as error:
                place = [
                    frame
                    for frame in traceback.extract_tb(error.__traceback__)
                    if "site-packages" not in frame.filename
                ][-1]
                outcomes[fault := f"{type(error).__name__} at {Path(place.filename).name}:{place.lineno}"] += 1
                if outcomes[fault] == 1:
                    print(f"Seed {seed}: {fault}: {str(error)[:150]!r}", flush=True)
    print(dict(outcomes))
