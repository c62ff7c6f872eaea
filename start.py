"""Sets up a private environment in .venv, then runs mindaid in it.

python3 start.py            opens the app; any other arguments go to the `mindaid` command
python3 start.py test       runs the tests; further arguments go to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Installs at the pinned versions, and again only when those change."""
    pins = (ROOT / "pyproject.toml").read_bytes() + (ROOT / "constraints.txt").read_bytes()
    done = ENVIRONMENT / f"installed{extras}-{hashlib.sha256(pins).hexdigest()[:12]}"
    if done.exists():
        return
    print("Installing into .venv. The first time, llama.cpp compiles for a few minutes.", file=sys.stderr)
    venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    build = {"CMAKE_ARGS": "-DLLAVA_BUILD=OFF", "CMAKE_BUILD_PARALLEL_LEVEL": str(os.cpu_count() or 1)}
    command = [str(PYTHON), "-m", "pip", "install", "--constraint", "constraints.txt", "--editable", f".{extras}"]
    if subprocess.call(command, cwd=ROOT, env={**build, **os.environ}, stdout=sys.stderr):
        sys.exit("The install failed, as shown above. It needs the network and a C++ compiler.")
    done.touch()


def install_browser() -> None:
    if not (os.environ.get("MINDAID_TEST_BROWSER") or shutil.which("chromium")):
        if shutil.which("apt-get") and os.geteuid() == 0:
            subprocess.check_call(["apt-get", "update"])
            subprocess.check_call(["apt-get", "install", "--yes", "chromium"])
        else:
            subprocess.check_call([str(PYTHON), "-m", "playwright", "install", "chromium"])


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036  # This file is run by whatever Python the person has.
        sys.exit("mindaid needs Python 3.11 or newer.")
    if arguments[:1] == ["test"]:
        install("[dev,evals,train]")
        install_browser()
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    install("")
    return subprocess.call([str(PYTHON), "-m", "mindaid", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
