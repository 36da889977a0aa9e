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
# -P: the current folder may hold a deck from elsewhere, and must supply no code.
TRAPPRINT = [str(PYTHON), "-P", "-m", "trapprint"]
DEBIAN_PANGO = ["libpango-1.0-0", "libpangoft2-1.0-0", "libharfbuzz-subset0"]
COMMANDS_WITHOUT_PANGO = {"check", "list", "new", "icons", "doctor", "calibrate", "import"}
COMMANDS_WITHOUT_PANGO |= {"roll", "schema", "generate", "simulate", "convert"}
COMMANDS_WITHOUT_PANGO |= {"language", "themes"}


def say(message):
    print(message, file=sys.stderr, flush=True)


def succeeds(*command, **how):
    """Set-up talks on standard error, so that a command's data can be piped."""
    how.setdefault("stdout", sys.stderr)
    try:
        return finished([str(part) for part in command], **how) == 0
    except OSError:
        return False


def finished(command, **how):
    """Its exit status. After Ctrl-C, which reaches it too, it is given time to tidy up."""
    process = subprocess.Popen(command, **how)
    try:
        return process.wait()
    except KeyboardInterrupt:
        process.wait()
        raise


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


def system_commands():
    """Those that install the system's Pango, if they need no password."""
    if sys.platform == "darwin" and shutil.which("brew"):
        return [["brew", "install", "pango"]]
    if sys.platform == "linux" and shutil.which("apt-get") and os.geteuid() == 0:
        return [["apt-get", "update"], ["apt-get", "install", "-y", *DEBIAN_PANGO]]
    return []


def install_pango():
    found = VENV / "pango.txt"
    if found.exists():
        return
    if not has_pango():
        for command in system_commands():
            say(f"Pango, which sets the type, is missing. Running: {' '.join(command)}")
            succeeds(*command)
        # If Pango is there by now, this only tests it. If it fails, it has said what to do.
        if not succeeds(*TRAPPRINT, "doctor", "--install"):
            sys.exit(1)
    found.touch()


def main(arguments):
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("trapprint needs Python 3.11 or later. It is at python.org.")
    command = arguments[0] if arguments else "--help"
    only_asks = command.startswith("-") or {"-h", "--help"} & set(arguments)
    try:
        install(with_test_tools=command == "test")
        if command not in COMMANDS_WITHOUT_PANGO and not only_asks:
            install_pango()
    except KeyboardInterrupt:
        sys.exit("Set-up was interrupted. Run this again to finish it.")
    try:
        if command == "test":
            return finished([str(PYTHON), "-m", "pytest", "-n", "auto", *arguments[1:]], cwd=ROOT)
        return finished([*TRAPPRINT, *(arguments or ["--help"])])
    except KeyboardInterrupt:
        return 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
