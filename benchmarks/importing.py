"""How the time to import grows with the traps: `python benchmarks/importing.py`."""

import sys
import tempfile
from pathlib import Path

from measuring import cost_of

SOURCES = Path(__file__).resolve().parents[1] / "tests/importers/sources"
KINDS = {
    "Obsidian notes": "pf2e-notes/tipping-font-lsp.md",
    "Foundry hazards": "pf2e-foundry/antler-gate.json",
}


def seconds(source, count):
    with tempfile.TemporaryDirectory() as folder:
        for number in range(count):
            Path(folder, f"{number}{source.suffix}").write_bytes(source.read_bytes())
        return cost_of([sys.executable, "-m", "trapprint", "import", folder], None).cpu


for kind, name in KINDS.items():
    few, many = (seconds(SOURCES / name, count) for count in (90, 900))
    print(f"{kind}: 90 in {few:.1f} CPU-seconds, 900 in {many:.1f}, {many / few:.1f} times as long")
