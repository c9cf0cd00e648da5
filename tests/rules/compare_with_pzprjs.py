"""Compare verdicts with pzprjs under node, on random solved boards and near misses.

python -m tests.rules.compare_with_pzprjs FOLDER_OF_BUILT_PZPRJS [BOARDS_PER_GENRE]
"""

import json
import random
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pzconv
from pzconv.grid import Grid
from pzconv.rules import judge
from tests.rules.boards import TERRAINS, near_miss, random_board

JUDGE = """
const pzpr = require(process.argv[1]);
const files = JSON.parse(require("fs").readFileSync(0, "utf8"));
const faults = files.map(file => new pzpr.Puzzle().open(file).check(true)[0] || null);
console.log(JSON.stringify(faults));
"""


def boards(rng, genre, count):
    """Groups of four: a solved board, two near misses, and a board that may have any fault."""
    for _ in range(count // 4):
        grid = Grid(rng.randint(3, 8), rng.randint(3, 8))
        solved = unfiltered = random_board(rng, genre, grid)
        while not judge(solved).solved:
            solved = random_board(rng, genre, grid)
        yield from (solved, near_miss(rng, solved), near_miss(rng, near_miss(rng, solved)), unfiltered)


def is_lone_start(puzzle):
    """A Recoil board with no cell but the start, on which docs/rules.md differs from pzprjs on purpose."""
    return len(puzzle["gap"]) == puzzle.grid.rows * puzzle.grid.cols - 1


def main(folder, count="2000"):
    disagreements = Counter()
    for genre in ("recoil", *TERRAINS):
        puzzles = [puzzle for puzzle in boards(random.Random(genre), genre, int(count)) if not is_lone_start(puzzle)]
        files = [pzconv.write(puzzle, "pzprv3") for puzzle in puzzles]
        node = ["node", "-e", JUDGE, str(Path(folder).resolve())]
        faults = json.loads(
            subprocess.run(node, input=json.dumps(files), capture_output=True, text=True, check=True).stdout
        )
        for puzzle, file, fault in zip(puzzles, files, faults, strict=True):
            verdict = judge(puzzle)
            if verdict.solved != (fault is None):
                kind = genre, fault, *{violation.rule for violation in verdict.violations}
                if not disagreements[kind]:
                    print(f"disagreement {kind}: {file!r}")
                disagreements[kind] += 1
        print(f"{genre}: {len(files)} boards, pzprjs says {dict(Counter(fault or 'solved' for fault in faults))}")
    print(f"{disagreements.total()} disagreements {dict(disagreements)}")
    return 1 if disagreements else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
