import random
import subprocess
import sys

import pytest

from pzconv.errors import UnsupportedError
from pzconv.genres.recoil import Move, replay
from pzconv.grid import Grid, cell
from pzconv.model import Puzzle
from pzconv.rules import has_rules, judge
from tests.rules.boards import TERRAINS, cells_of, drawn, lines_along, random_board, random_recoil, recoil_moves

RING = (".-.", "| |", ".-.")
TWO_RINGS = (".-. .-.", "| | | |", ".-. .-.")


def eight(middle, corner="."):
    return f"{corner}-. .", "| |  ", f".-{middle}-.", "  | |", ". .-."


CASES = [
    ("recoil", [". S-."], "solved", []),
    ("recoil", [". . # S-.-."], "solved", []),
    ("recoil", ["S"], "solved", []),
    ("recoil", [". S ."], "unfinished", ["empty-cell r1c1 r1c3"]),
    ("recoil", [". . S .-."], "unfinished", ["detached-line r1c4 r1c5", "empty-cell r1c1 r1c2"]),
    ("recoil", [". S-.-."], "wrong", ["no-recoil r1c3 r1c4"]),
    ("recoil", [". S-# ."], "wrong", ["line-on-gap r1c3"]),
    ("recoil", [".-S-."], "wrong", ["through-start r1c2"]),
    ("recoil", [". S-.-.", "    |  ", "# # . #"], "wrong", ["branch r1c3"]),
    (
        "recoil",
        [". # . #", "       ", ".-. S-."],
        "wrong",
        ["line-on-recoiled r2c3 r2c4 r2c2", "detached-line r2c1 r2c2"],
    ),
    ("recoil", ["S .-.", "  | |", "# .-."], "wrong", ["closed-loop r1c2 r2c2 r1c3 r2c3"]),
    ("firewalk", ["4-?", "| |", ".-4"], "solved", []),
    ("firewalk", ["3-.", "| |", ".-#"], "solved", []),
    ("firewalk", ["3-.", "| |", ".-B"], "solved", []),
    ("firewalk", ["3-.", "| |", ".-C"], "unfinished", ["dead-end r2c2"]),
    ("firewalk", [".-A-.", "|   |", ".-.-."], "wrong", ["straight-on-fire r1c2"]),
    ("firewalk", ["2-.", "| |", ".-A"], "wrong", ["stretch-too-long r1c1 r1c2 r2c1"]),
    ("firewalk", ["4-.", "| |", ".-A"], "wrong", ["stretch-too-short r1c1 r1c2 r2c1"]),
    ("firewalk", ["0-.", "| |", ".-A"], "wrong", ["stretch-too-long r1c1 r1c2 r2c1"]),
    ("firewalk", ["4-.", "   ", ". A"], "unfinished", ["dead-end r1c1", "dead-end r1c2"]),
    ("firewalk", ["1 .", "   ", ". #"], "unfinished", ["no-line", "missed-number r1c1"]),
    ("firewalk", [".-. ?", "| |  ", ".-. ."], "wrong", ["missed-number r1c3"]),
    ("firewalk", [".-.-.", "| | |", ".-.-."], "wrong", ["branch r1c2", "branch r2c2"]),
    ("firewalk", [".-#-.", "| | |", ".-A-."], "unfinished", ["dead-end r1c2", "dead-end r2c2"]),
    ("firewalk", TWO_RINGS, "wrong", ["separate-loop r1c1 r2c1 r1c2 r2c2"]),
    ("firewalk", eight("B", "3"), "solved", []),
    ("firewalk", eight("#"), "wrong", ["crossing r2c2"]),
    ("firewalk", eight("."), "wrong", ["crossing r2c2"]),
    ("firewalk", eight("A"), "wrong", ["centre-outside r2c2", "separate-loop r1c1 r2c1 r1c2 r2c2"]),
    ("icewalk", eight("#", "3"), "solved", []),
    ("icewalk", [".-.", "| |", ".-#"], "wrong", ["turn-on-ice r2c2"]),
    (
        "icewalk",
        [".-#-.", "  |  ", ". . ."],
        "unfinished",
        [f"dead-end {at}" for at in ("r1c1", "r1c3", "r2c2", "r1c2")],
    ),
    ("waterwalk", ["2-.", "| |", "#-#"], "solved", []),
    ("waterwalk", [".-#", "| |", "#-#"], "wrong", ["too-much-water r1c2 r2c1 r2c2"]),
    ("waterwalk", eight("#"), "wrong", ["crossing r2c2"]),
    ("morningwalk", ["3-.", "| |", ".-#"], "solved", []),
    ("morningwalk", [".-.", "| |", "#-#"], "wrong", ["equal-stretches r2c2 r1c2 r2c1 r1c1"]),
    ("roboticwalk", ["#-#-.", "|   |", ".-.-4"], "solved", []),
    ("roboticwalk", ["#-.-#", "|   |", ".-.-."], "wrong", ["no-alternation r1c1 r1c3"]),
    ("roboticwalk", [".-#-.", "|   |", ".-.-."], "wrong", ["no-alternation r1c2"]),
    ("forestwalk", ["2-#-.", "| | |", ".-#-."], "solved", []),
    ("forestwalk", ["#-.", "| |", ".-."], "unfinished", ["missing-branch r1c1"]),
    ("forestwalk", eight("#"), "wrong", ["crossing r2c2"]),
    ("forestwalk", TWO_RINGS, "wrong", ["separate-network r1c1 r2c1 r1c2 r2c2"]),
    ("energywalk", ["2-#-.", "| | |", ".-#-."], "solved", []),
    ("energywalk", ["#-.", "| |", ".-."], "wrong", ["short-circuit r1c1 r1c2 r2c2 r2c1"]),
    ("energywalk", [".-#-.", "|   |", ".-#-."], "unfinished", ["missing-branch r1c2", "missing-branch r2c2"]),
    ("circuitwalk", [".-.-. .", "|   |  ", ". .-#-.", "| | | |", ".-#-1 .", "  |   |", ". .-.-."], "solved", []),
    ("circuitwalk", eight("#"), "wrong", ["self-crossing r2c2"]),
    ("circuitwalk", ["#-.", "| |", ".-."], "wrong", ["turn-on-shade r1c1"]),
    ("circuitwalk", [".-#-.", "|   |", ".-.-."], "unfinished", ["missing-crossing r1c2"]),
]


def faults(verdict):
    return [{violation.rule, *violation.cells} for violation in verdict.violations]


@pytest.mark.parametrize(("genre", "rows", "status", "expected"), CASES)
def test_verdict(genre, rows, status, expected):
    verdict = judge(drawn(genre, *rows))
    assert (verdict.status, faults(verdict)) == (status, [set(fault.split()) for fault in expected])
    assert verdict.solved == bool(verdict) == (status == "solved")


def test_messages_name_the_move_and_the_lengths():
    (violation,) = judge(drawn("recoil", ". S-.-.")).violations
    assert violation.message.startswith("Move 2, right from r1c3 to r1c4, has nowhere to recoil")
    assert violation.places == (cell(1, 3), cell(1, 4))
    (violation,) = judge(drawn("firewalk", ".-3", "| |", ".-.")).violations
    assert violation.message == "The 3 at r1c2 lies on a stretch that is 4 cells long."
    short, missed = judge(drawn("firewalk", "2-A 1", "| |  ", "A-B 1")).violations
    assert short.message == "The 2 at r1c1 lies on a stretch that is 1 cell long."
    assert missed.message == "No line visits the numbers at r1c3, r2c3."


def test_visit_all():
    assert judge(drawn("icewalk", *RING, visit_all=True)).solved
    verdict = judge(drawn("icewalk", ".-. #", "| |  ", ".-. .", visit_all=True))
    assert faults(verdict) == [{"missed-cell", "r1c3", "r2c3"}]


@pytest.mark.parametrize("genre", ["recoil", *TERRAINS])
def test_a_line_across_the_frame_is_wrong(genre):
    rng = random.Random(1)
    for _ in range(30):
        puzzle = random_board(rng, genre, Grid(3, 3))
        puzzle["path"][rng.choice([(0, 1), (0, 3), (3, 0), (6, 3), (5, 6)])] = True
        verdict = judge(puzzle)
        assert (verdict.status, verdict.violations[0].rule) == ("wrong", "off-board")


def test_a_variant_gets_a_note():
    assert judge(drawn("firewalk", *RING)).notes == ()
    assert "only the standard rules" in judge(drawn("firewalk", *RING, variant=True)).notes[0]


def test_a_genre_without_rules_is_refused():
    assert has_rules("recoil")
    assert not has_rules("tapa")
    with pytest.raises(UnsupportedError, match="cannot verify tapa"):
        judge(Puzzle("tapa", Grid(2, 2)))


def test_asking_for_rules_loads_no_genre():
    code = "import sys, pzconv.rules as r; r.has_rules('recoil'); sys.exit('pzconv.genres' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_replay_agrees_with_a_plain_search_for_the_recoiled_cell():
    rng = random.Random(1)
    for _ in range(40):
        puzzle = random_recoil(rng, Grid(9, 9))
        (head,) = puzzle["start"]
        empty = set(cells_of(puzzle.grid)) - puzzle["gap"].keys() - {head}
        for move in replay(puzzle):
            assert move in [Move(*legal) for legal in recoil_moves(head, empty, puzzle.grid)]
            head, empty = move.to, empty - set(move)
        assert not empty


def test_a_loop_far_longer_than_the_recursion_limit():
    side = 100
    snake = [cell(row, col) for row in range(1, side + 1) for col in range(2, side + 1)[:: 1 if row % 2 else -1]]
    lines = lines_along([cell(1, 1), *snake, *(cell(row, 1) for row in range(side, 0, -1))])
    layers = {"path": dict.fromkeys(lines, True), "walk_length": dict.fromkeys(snake, side * side)}
    assert judge(Puzzle("firewalk", Grid(side, side), layers, options={"visit_all": True})).solved
