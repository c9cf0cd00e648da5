import json
import signal
import subprocess
import sys
import time
from itertools import count

import pytest

import pzconv
from pzconv.cli import main
from pzconv.errors import InputError, LimitError, UnsupportedError
from pzconv.grid import Grid, cell
from pzconv.model import Puzzle
from pzconv.solvers import GaveUp, NotUnique, can_solve, clock, hint, solve, unique_solution
from pzconv.solvers.recoil_sieve import Sieve
from tests.rules.boards import drawn

UNIQUE = "recoil/6/1/4140"  # . . # S . .
SEVERAL = "firewalk/3/3/00o"  # the 13 loops of an empty board
NONE = "recoil/3/1/11"
# An odd board has no loop through every cell, and a SAT solver takes exponential time to see that.
ENDLESS = Puzzle("waterwalk", Grid(41, 41), options={"visit_all": True})


def run(capsys, *arguments):
    status = main(list(arguments))
    return status, *capsys.readouterr()


def test_the_limit_bounds_the_solutions():
    assert [len(solve(SEVERAL, limit=limit)) for limit in (1, 2, 13, 100)] == [1, 2, 13, 13]


def test_an_answer_in_the_input_is_ignored_and_left_alone():
    puzzle = drawn("firewalk", "3-.", "   ", ". C")
    puzzle["no_path"][2, 1] = True
    puzzle.foreign["pzprv3"] = {"history": {"current": 1}}
    before = puzzle.replace()
    assert solve(puzzle) == [drawn("firewalk", "3-.", "| |", ".-A")]
    assert puzzle == before


def test_a_loop_that_meets_no_terrain_has_a_length_too():
    assert [len(found["path"]) for found in solve(drawn("icewalk", "6 . .", "     ", ". . .", "     ", ". . #"))] == [
        6,
        6,
    ]


@pytest.mark.parametrize("genre", ["recoil", "firewalk"])
def test_one_cell(genre):
    assert len(solve(drawn(genre, "S" if genre == "recoil" else "."))) == (genre == "recoil")


@pytest.mark.parametrize("gaps", [[], [cell(1, 1), cell(4, 7)]])
def test_an_open_recoil_board_is_decided_without_much_search(gaps, monkeypatch):
    monkeypatch.setattr(clock, "monotonic", count().__next__)  # one tick for each look at the clock
    puzzle = Puzzle("recoil", Grid(11, 11), {"start": {cell(6, 6): True}, "gap": dict.fromkeys(gaps, True)})
    assert solve(puzzle, timeout=1000) == []


def test_the_sieve_drops_positions_that_are_short_of_moves():
    # Bit 0 is on the left, and the head is 4. Past the gap at 3, each cell needs a move to the right of its own.
    sieve = Sieve([0, 1, 2, 4, 5, 6, 7], 9, clock.Clock(None))
    assert sieve.passes([0b11100111, 0b01100111, 0b01100011, 0b11000011], [4] * 4) == [True, False, True, False]


@pytest.mark.parametrize("puzzle", [SEVERAL, "recoil/10/8/56010v2vg7g3ofqfvf"])
def test_a_timeout_keeps_what_was_found_and_never_passes_for_an_answer(puzzle, monkeypatch):
    monkeypatch.setattr(clock, "monotonic", count().__next__)
    everything, kept = solve(puzzle, limit=100), []
    for ticks in count():
        try:
            assert solve(puzzle, limit=100, timeout=ticks) == everything
            break
        except GaveUp as error:
            kept = error.solutions
            assert kept == everything[: len(kept)]
    assert kept


def test_a_timeout_reaches_into_the_sat_solver():
    with pytest.raises(GaveUp):
        solve(ENDLESS, timeout=0.3)


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_reaches_into_the_sat_solver_more_than_once():
    code = f"""if True:
        import signal, pysat.solvers, pzconv
        signal.signal(signal.SIGINT, signal.default_int_handler)
        for _ in range(2):
            try:
                print("solving", flush=True)
                pzconv.solve({pzconv.write(ENDLESS, "pzprxs")!r}, timeout=30)
            except KeyboardInterrupt:
                print("stopped", flush=True)
    """
    with subprocess.Popen([sys.executable, "-c", code], stdout=subprocess.PIPE, text=True) as child:
        for _ in range(2):
            assert child.stdout.readline() == "solving\n"
            time.sleep(0.4)
            child.send_signal(signal.SIGINT)
            assert child.stdout.readline() == "stopped\n"


def test_without_the_extra_the_error_gives_the_command_and_recoil_still_works(monkeypatch):
    monkeypatch.setitem(sys.modules, "pysat.solvers", None)
    with pytest.raises(UnsupportedError, match=r'pip install "\.\[solve\]"'):
        solve(SEVERAL)
    assert len(solve(UNIQUE)) == 1


@pytest.mark.parametrize(
    ("puzzle", "options", "error", "words"),
    [
        (UNIQUE, {"limit": 0}, InputError, "at least 1"),
        (UNIQUE, {"timeout": float("nan")}, InputError, "timeout"),
        (Puzzle("forestwalk", Grid(3, 3)), {}, UnsupportedError, "cannot solve forestwalk"),
        (Puzzle("icewalk", Grid(101, 100)), {}, LimitError, "10,000 cells"),
        (Puzzle("icewalk", Grid(40, 40), {"walk_length": {(1, 1): 1000}}), {}, LimitError, "too large"),
        (
            Puzzle("icewalk", Grid(2, 2), {"walk_length": {(1, 1): 1}, "ice": {(1, 1): True}}),
            {},
            UnsupportedError,
            "r1c1",
        ),
    ],
)
def test_refusals(puzzle, options, error, words):
    with pytest.raises(error, match=words):
        solve(puzzle, **options)


def test_can_solve():
    assert can_solve("waterwalk")
    assert not can_solve("forestwalk")


def test_only_a_unique_solution_by_the_standard_rules_becomes_an_answer_check():
    assert pzconv.verify(pzconv.convert(UNIQUE, "penpa", solve=True).text).solved
    for link, words in (NONE, "no solution"), (SEVERAL, "several solutions"):
        with pytest.raises(NotUnique, match=words):
            pzconv.convert(link, "penpa", solve=True)
    with pytest.raises(UnsupportedError, match="variant"):
        unique_solution(pzconv.read(UNIQUE).replace(options={"variant": True}))


def test_a_hint_names_the_first_wrong_move():
    advice = hint(drawn("recoil", ". .-.-S . . # # ."))
    assert advice.completable
    advice = hint(drawn("recoil", ". . . S-.-. # # ."))
    assert (advice.completable, advice.wrong_line) == (False, (1, 8))
    assert "the line from r1c4 to r1c5 is wrong" in advice.message


def test_a_hint_names_a_line_across_the_frame():
    puzzle = pzconv.read(SEVERAL)
    puzzle["path"][0, 1] = True
    assert hint(puzzle).wrong_line == (0, 1)


@pytest.mark.parametrize(
    ("arguments", "exit_status", "status", "solutions"),
    [
        ([UNIQUE], 0, "one", 1),
        ([NONE], 1, "none", 0),
        ([SEVERAL], 1, "several", 2),
        ([SEVERAL, "--limit", "20"], 1, "several", 13),
        ([SEVERAL, "--limit", "1"], 1, "at least one", 1),
        ([SEVERAL, "--timeout", "0"], 1, "gave up", 0),
    ],
)
def test_the_command_exits_0_for_exactly_one(capsys, arguments, exit_status, status, solutions):
    code, out, _ = run(capsys, "solve", *arguments, "--json")
    result = json.loads(out)
    assert (code, result["status"], len(set(result["solutions"]))) == (exit_status, status, solutions)
    assert bool(result["differences"]) == (solutions > 1)
    assert all(pzconv.verify(link).solved for link in result["solutions"])
    code, out, _ = run(capsys, "solve", *arguments)
    assert code == exit_status
    assert out.startswith(result["message"])
    assert out.count("\n\n") == min(solutions, 2)
    assert "\x1b" not in out


def test_with_a_format_the_output_is_the_solution_alone(capsys):
    _, out, err = run(capsys, "solve", UNIQUE, "--to", "pzprv3")
    assert out == pzconv.write(solve(UNIQUE)[0], "pzprv3")
    assert "exactly one" in err


def test_one_of_several_solutions_is_never_an_answer_check(capsys):
    assert "&a=" in run(capsys, "solve", UNIQUE, "--to", "penpa")[1]
    _, out, err = run(capsys, "solve", SEVERAL, "--to", "penpa")
    assert "&a=" not in out
    assert [pzconv.verify(link).solved for link in out.split()] == [True, True]
    assert "editor links" in err


def test_batch(capsys, tmp_path):
    links = tmp_path / "links.txt"
    links.write_text("\n".join([UNIQUE, NONE, "nonsense", SEVERAL]), encoding="utf-8")
    status, out, _ = run(capsys, "solve", "--batch", str(links))
    assert status == 2
    assert [line.split()[0] for line in out.splitlines()] == ["one", "none", "error:", "several"]
