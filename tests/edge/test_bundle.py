"""The folder and its launcher. Small wheels stand in for the real ones, which take minutes to compile."""

import json
import platform
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from mindaid.edge.bundle import wheels
from mindaid.edge.bundle.folder import make_bundle
from mindaid.infra.errors import MindaidError
from mindaid.infra.settings import Settings

pytestmark = pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="Bundles are for Linux with glibc.")
CHECKOUT = Path(__file__).parents[2]


def small_wheels(checkout, engine, folder):
    import pip

    folder.mkdir()
    app = "import json, os, sys; print(json.dumps([sys.argv[1:], dict(os.environ)]))"
    source = Path(pip.__file__).parent
    pips = {str(path.relative_to(source.parent)): path.read_bytes() for path in source.rglob("*") if path.is_file()}
    pips = {name: content for name, content in pips.items() if not name.endswith(".pyc")}
    for name, files in (("mindaid", {"mindaid/__main__.py": app}), ("pip", pips)):
        described = {"METADATA": f"Name: {name}\nVersion: 1", "WHEEL": "Wheel-Version: 1.0", "RECORD": ""}
        with zipfile.ZipFile(folder / f"{name}-1-py3-none-any.whl", "w") as wheel:
            for path, content in (
                files | {f"{name}-1.dist-info/{key}": text for key, text in described.items()}
            ).items():
                wheel.writestr(path, content)


@pytest.fixture
def bundle(tmp_path, monkeypatch):
    monkeypatch.setattr(wheels, "engine_wheel", lambda *_: None)
    monkeypatch.setattr(wheels, "collect_wheels", small_wheels)
    for name in (
        "own.gguf",
        "cache/library/added/private",
        "cache/library/articles/stamp/index",
        "cache/models/reader",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    settings = Settings(model=str(tmp_path / "own.gguf"), cache=tmp_path / "cache")
    make_bundle(settings, CHECKOUT, None, tmp_path / "made", lambda _: None, settings.cache / "models/reader")
    return Path(shutil.move(tmp_path / "made", tmp_path / "a stick"))


def start(bundle, *arguments):
    return subprocess.run([sys.executable, bundle / "start.py", *arguments], capture_output=True, text=True, env={})


def test_a_moved_bundle_installs_from_itself_once_and_holds_nothing_personal(bundle):
    first, second = start(bundle, "chat"), start(bundle)
    arguments, environment = json.loads(first.stdout)
    assert arguments == ["chat"] and "Installing" in first.stderr and second.stderr == ""
    assert environment["HF_HUB_OFFLINE"] == "1" and list(Path(environment["HF_HUB_CACHE"]).rglob("model.onnx"))
    assert Path(environment["MINDAID_MODEL"]).samefile(bundle / "cache/models/own.gguf")
    assert (bundle / "cache/models/reader").is_file()
    assert [path.name for path in (bundle / "cache/library").iterdir()] == ["articles"]


def test_the_wrong_machine_is_told_why(bundle):
    described = json.loads((bundle / "bundle.json").read_text())
    lacks = {"flags": ["avx9"], "python": [2, 7], "glibc": [9, 0], "machine": "vax"}
    for (need, value), cause in zip(lacks.items(), ("avx9", "Python 2.7", "glibc 9.0", "vax"), strict=True):
        (bundle / "bundle.json").write_text(json.dumps({**described, "needs": {**described["needs"], need: value}}))
        assert cause in start(bundle).stderr
    assert not (bundle / "environment").exists()


@pytest.mark.parametrize(
    ("model", "checkout", "cpu", "cause"),
    [
        ("ollama/phi3", CHECKOUT, None, "network"),
        ("none", Path("/"), None, "--checkout"),
        ("none", CHECKOUT, "z", "--cpu"),
    ],
)
def test_a_bundle_that_could_not_work_is_refused(tmp_path, model, checkout, cpu, cause):
    with pytest.raises(MindaidError, match=cause):
        make_bundle(Settings(model=model), checkout, cpu, tmp_path / "made", lambda _: None, tmp_path / "reader")
    assert not (tmp_path / "made").exists()
