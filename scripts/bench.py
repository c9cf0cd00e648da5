"""Time every feature, beside pzprjs and puzzlekit where they are at hand. docs/performance.md gives the method.

python scripts/bench.py --quick
python scripts/bench.py peers commands --pzprjs DIR --links real.jsonl --solved boards.jsonl
"""

import argparse
import random
import sys
from importlib import import_module
from pathlib import Path

SECTIONS = ("peers", "formats", "commands", "pictures", "solvers", "archive")


def measure(section, options):
    if section in ("peers", "formats", "commands"):
        return getattr(import_module("benchmarks.conversion"), section)(options)
    return import_module(f"benchmarks.{section}").run(options.quick)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    parser.add_argument("--pzprjs", type=Path, metavar="DIR", help="a built copy of pzprjs, to time under node")
    parser.add_argument("--links", type=Path, help="JSON lines, each with a `genre` and a link as `input`")
    parser.add_argument("--solved", type=Path, help="JSON lines, each with a `genre` and a board to verify as `file`")
    parser.add_argument("--seed", type=int, default=random.randrange(1000), help="for the boards; new on each run")
    parser.add_argument("--quick", action="store_true", help="fewer and smaller inputs")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no such section: {', '.join(sorted(unknown))}")
    sys.stdout.reconfigure(encoding="utf-8", line_buffering=True)
    print(f"Python {sys.version.split()[0]}, seed {options.seed}")
    for section in options.sections or SECTIONS:
        print(f"\n{section}")
        for name, result in measure(section, options):
            print(f"  {name:44} {result}")


if __name__ == "__main__":
    main()
