"""The rules of Recoil. Order matters, so the path is replayed from the start."""

from __future__ import annotations

from pzconv.genres.recoil import Move, replay
from pzconv.grid import STEPS, Place
from pzconv.model import Puzzle
from pzconv.regions import CELLS
from pzconv.rules import Findings
from pzconv.rules.lines import Exits, exits_of, pieces_of, report_junction

_DIRECTIONS = {(2 * down, 2 * across): name for name, (down, across) in STEPS.items()}


def recoil(puzzle: Puzzle, found: Findings) -> None:
    exits = exits_of(puzzle["path"], puzzle.board, found)
    (start,) = puzzle["start"]
    gaps = puzzle["gap"].keys()
    moves = replay(puzzle)

    if on_gaps := gaps & exits.keys():
        found.wrong("line-on-gap", sorted(on_gaps), "A line enters the gap{s} at {cells}.")
    if exits.get(start, 0).bit_count() > 1:
        found.wrong("through-start", [start], "More than one line meets the start at {0}; the path must begin there.")
    for place in sorted([place for place, ways in exits.items() if ways.bit_count() > 2 and place != start]):
        report_junction(place, exits[place], found)
    _check_moves(start, moves, exits, found)
    followed_to_its_end = not found.broken

    if len(exits) > len(moves) + 1:
        for cells, closed in pieces_of(exits, {}):
            if closed and start not in cells:
                found.wrong("closed-loop", sorted(cells), "The line through {cells} is a closed loop.")
            elif start not in cells:
                found.unfinished("detached-line", sorted(cells), "The line through {cells} is not joined to the start.")

    # After a fault nobody can say which cells the later moves would fill.
    if followed_to_its_end and 2 * len(moves) + 1 + len(gaps) < puzzle.board.rows * puzzle.board.cols:
        used = {start, *gaps, *exits, *(move.recoiled for move in moves)}
        if empty := [place for place in CELLS.of(puzzle).index if place not in used]:
            found.unfinished("empty-cell", empty, "Neither the path nor a recoil has filled {cells}.")


def _check_moves(start: Place, moves: list[Move], exits: Exits, found: Findings) -> None:
    for index, (to, recoiled) in enumerate(moves):
        if recoiled is None or recoiled in exits:
            origin = moves[index - 1].to if index else start
            move = f"Move {index + 1}, {_DIRECTIONS[to[0] - origin[0], to[1] - origin[1]]} from {{0}} to {{1}},"
            if recoiled is None:
                found.wrong("no-recoil", [origin, to], move + " has nowhere to recoil: no empty cell lies behind it.")
            else:
                found.wrong("line-on-recoiled", [origin, to, recoiled], move + " recoils {2}, which has a line on it.")
