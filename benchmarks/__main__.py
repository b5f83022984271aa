"""Runs the benchmarks, one after another, and writes their tables into docs/performance.md."""

import argparse
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
DOC = ROOT / "docs" / "performance.md"
PARTS = ["library", "page", "exercises", "review", "commands"]

parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
for part in parser.parse_args().only:
    print(f"Timing: {part}", flush=True)
    command = [sys.executable, "-m", f"benchmarks.{part}"]
    tables = subprocess.check_output(command, cwd=ROOT, encoding="utf-8").strip()
    opening, closing = f"<!-- {part} -->", f"<!-- /{part} -->"
    before, rest = DOC.read_text(encoding="utf-8").split(opening)
    _old, after = rest.split(closing)
    DOC.write_text(f"{before}{opening}\n\n{tables}\n\n{closing}{after}", encoding="utf-8")
