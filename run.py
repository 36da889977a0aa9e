"""Set trapprint up on this machine, then run it. Needs only Python 3.11 or later.

python run.py build    any trapprint command
python run.py test     the tests; further arguments go to pytest
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "installed.txt"
DEBIAN_PANGO = ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"]
COMMANDS_WITHOUT_PANGO = {"check", "list", "new", "icons", "doctor", "calibrate", "import"}
COMMANDS_WITHOUT_PANGO |= {"roll", "schema", "generate", "simulate", "convert"}


def say(message):
    print(message, file=sys.stderr, flush=True)


def succeeds(*command, **how):
    """Set-up talks on standard error, so that a command's data can be piped."""
    how.setdefault("stdout", sys.stderr)
    try:
        return subprocess.run([str(part) for part in command], check=False, **how).returncode == 0
    except OSError:
        return False


def install(with_test_tools):
    digest = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    wanted = f"{digest} dev" if with_test_tools else digest
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text().startswith(wanted):
        return
    say(f"Installing trapprint into {VENV}. This happens once, and takes a minute.")
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    usable = succeeds(PYTHON, "-P", "-m", "pip", "--version", **quiet)
    if not usable and not succeeds(sys.executable, "-P", "-m", "venv", "--clear", VENV):
        sys.exit("Python could not make .venv. On Debian, run: sudo apt-get install python3-venv")
    project = f"{ROOT}[dev]" if with_test_tools else ROOT
    if not succeeds(
        PYTHON, "-P", "-m", "pip", "install", "-q", "--disable-pip-version-check", "-e", project
    ):
        sys.exit("The install failed. Check the internet connection, and run this again.")
    STAMP.write_text(wanted)


def has_pango():
    probe = "from trapprint.render.weasy.pango import require_pango; require_pango()"
    return succeeds(PYTHON, "-P", "-c", probe, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def install_pango():
    """Where it can't be installed, trapprint itself goes on to print the command."""
    found = VENV / "pango.txt"
    if found.exists():
        return
    if not has_pango():
        commands = []
        if sys.platform == "darwin" and shutil.which("brew"):
            commands = [["brew", "install", "pango"]]
        elif shutil.which("apt-get"):
            sudo = [] if os.geteuid() == 0 else ["sudo"]
            commands = [
                [*sudo, "apt-get", "update"],
                [*sudo, "apt-get", "install", "-y", *DEBIAN_PANGO],
            ]
        for command in commands:
            say(f"Pango, which sets the type, is missing. Running: {' '.join(command)}")
            succeeds(*command)
        if not (commands and has_pango()):
            return
    found.touch()


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("trapprint needs Python 3.11 or later. It is at python.org.")
    command = arguments[0] if arguments else "--help"
    install(with_test_tools=command == "test")
    if command not in COMMANDS_WITHOUT_PANGO and not command.startswith("-"):
        install_pango()
    try:
        if command == "test":
            pytest = [str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]]
            return subprocess.call(pytest, cwd=ROOT)
        # -P: the current folder may hold a deck from elsewhere, and must supply no code.
        return subprocess.call([str(PYTHON), "-P", "-m", "trapprint", *(arguments or ["--help"])])
    except KeyboardInterrupt:
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
