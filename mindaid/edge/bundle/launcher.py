"""Runs mindaid from this folder, with no network and no compiler.

python3 start.py    opens the app; any other arguments go to the `mindaid` command
"""

import json
import os
import platform
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / "environment"
PYTHON = ENVIRONMENT / "bin" / "python"


def check_machine(needs):  # type: ignore[no-untyped-def]  # Any Python must get as far as the message.
    if (platform.system(), platform.machine()) != ("Linux", needs["machine"]):
        sys.exit(f"This bundle is for Linux on {needs['machine']}. Make one on a computer like this one.")
    if list(sys.version_info[:2]) != needs["python"]:
        sys.exit("This bundle needs Python {}.{}. Start it with that version.".format(*needs["python"]))
    library, version = platform.libc_ver()
    if library != "glibc" or [int(part) for part in version.split(".")[:2]] < needs["glibc"]:
        sys.exit("This bundle needs glibc {}.{} or newer. Make one on an older system.".format(*needs["glibc"]))
    # Without this check the model would stop the program with "Illegal instruction".
    if missing := set(needs["flags"]) - set(Path("/proc/cpuinfo").read_text().split()):
        sys.exit(f"This processor lacks {', '.join(sorted(missing))}. Make a bundle with an older --cpu.")


def install() -> None:
    """Once, and again if the folder has been moved or Python has."""
    done, place = ENVIRONMENT / "installed", f"{ROOT} {Path(sys.executable).resolve()}"
    if done.exists() and done.read_text() == place:
        return
    print("Installing from this folder, once only.", file=sys.stderr)
    wheels = sorted((ROOT / "wheels").glob("*.whl"))
    # pip runs from its own wheel, because some systems' Python comes without it.
    pip = next(wheel for wheel in wheels if wheel.name.startswith("pip-")) / "pip"
    options = ["--isolated", "install", "--quiet", "--no-index", "--no-deps", "--no-compile"]
    try:
        venv.create(ENVIRONMENT, clear=True, symlinks=True)
    except OSError as error:
        sys.exit(f"Could not install in {ROOT} ({error.strerror}). Copy the folder to a disk you can write to.")
    if subprocess.call([PYTHON, "-I", pip, *options, *wheels], stdout=sys.stderr):
        sys.exit("The install failed, as shown above. Check the free disk space, or copy the folder again.")
    done.write_text(place)


def main() -> None:
    bundle = json.loads((ROOT / "bundle.json").read_text())
    check_machine(bundle["needs"])  # type: ignore[no-untyped-call]
    install()
    model = bundle["model"]
    os.environ.setdefault("MINDAID_MODEL", str(ROOT / model) if model.endswith(".gguf") else model)
    os.environ.update(MINDAID_CACHE=str(ROOT / "cache"), HF_HUB_CACHE=str(ROOT / "hub"), HF_HUB_OFFLINE="1")
    os.execv(PYTHON, [str(PYTHON), "-I", "-m", "mindaid", *sys.argv[1:]])


if __name__ == "__main__":
    main()
