"""The picture functions and commands, on whole puzzles."""

import json
from pathlib import Path

import pytest
from lxml import etree

import pzconv
from pzconv.api import pictures
from pzconv.cli import main
from pzconv.drawing import Drawing, Raw
from pzconv.formats import penpa
from pzconv.grid import BOARD, Grid
from pzconv.model import Puzzle

ROOT = Path(__file__).parents[2]
RECOIL, FIREWALK = (ROOT / "fixtures" / "puzzles" / f"{genre}.txt" for genre in ("recoil", "firewalk"))
# One row of five cells: from the middle, two moves to the right fill the cells on the left.
ROW = "pzprv3\nrecoil\n1\n5\n5 1\n. . . . .\n0 0 0 1 1 0\n0 0 0 0 0\n0 0 0 0 0\n0 0 0 0 0\n"
PATH_COLOUR = "#208020"


def run(capsys, *arguments):
    return main([str(argument) for argument in arguments]), *capsys.readouterr()


@pytest.mark.parametrize(("source", "steps"), [(RECOIL, True), (FIREWALK, False)])
def test_the_readme_pictures_are_current(source, steps):
    command = f"pzconv render {source} --{'steps' if steps else 'answer'} -o docs/images/{source.stem}.svg"
    saved = (ROOT / "docs" / "images" / f"{source.stem}.svg").read_text(encoding="utf-8")
    assert saved == pzconv.svg(source.read_text(encoding="utf-8"), steps=steps), f"run: {command}"


def test_steps_number_each_move_and_the_cell_that_it_recoiled():
    texts = etree.fromstring(pzconv.svg(ROW, steps=True)).iter("{*}text")
    assert {text.getparent().get("transform"): text.text for text in texts} == {
        "translate(140 20)": "1",
        "translate(60 20)": "1",
        "translate(180 20)": "2",
        "translate(20 20)": "2",
    }


def test_the_terminal_shows_the_direction_of_the_moves():
    assert pictures.terminal(ROW).plain.split("\n")[1] == "┃░░░ ░░░  ◆─→───→─╴ ┃"


def test_every_turn_on_fire_is_an_arc():
    puzzle = pzconv.read(FIREWALK.read_text(encoding="utf-8"))
    sides = ((-1, 0), (1, 0), (0, -1), (0, 1))
    lines = sum((y + dy, x + dx) in puzzle["path"] for y, x in puzzle["fire"] for dy, dx in sides)
    assert pzconv.svg(puzzle).count("A20 20") == lines / 2 > 0


@pytest.mark.parametrize("source", [RECOIL, FIREWALK])
def test_a_hidden_answer_leaves_no_trace(source, capsys):
    clues = pzconv.convert(source.read_text(encoding="utf-8"), "pzprxs").text
    for command in "render", "show":
        assert run(capsys, command, source) == run(capsys, command, clues) != run(capsys, command, source, "--answer")
    assert PATH_COLOUR not in run(capsys, "render", source)[1]


def test_the_name_chooses_the_format(tmp_path, capsys):
    pytest.importorskip("resvg_py")
    for name in "a.svg", "a.PNG":
        assert run(capsys, "render", ROW, "--steps", "--cell-size", 20, "-o", tmp_path / name) == (0, "", "")
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == pzconv.svg(ROW, steps=True, cell_size=20)
    assert (tmp_path / "a.PNG").read_bytes() == pzconv.png(ROW, steps=True, cell_size=20)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((RECOIL, "-o", "a.jpg"), ".svg or .png"),
        ((RECOIL, "--animate", "-o", "a.png"), "cannot be animated"),
        ((RECOIL, "--cell-size", "-3", "-o", "a.svg"), "cell size"),
        ((FIREWALK, "--steps", "-o", "a.svg"), "only Recoil"),
        (("https://pzprxs.vercel.app/p?recoil/5/1/31", "--animate", "-o", "a.svg"), "no path"),
    ],
)
def test_a_request_that_cannot_be_met_writes_nothing(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    status, out, err = run(capsys, "render", *arguments)
    assert (status, out, list(tmp_path.iterdir())) == (2, "", [])
    assert cause in err


def test_steps_do_not_reveal_a_hidden_answer():
    with pytest.raises(pzconv.UnsupportedError, match="hidden"):
        pzconv.svg(ROW, answer=False, steps=True)


@pytest.mark.parametrize("command", ["render", "show"])
def test_an_unpainted_mark_is_reported(command, capsys):
    drawing = Drawing(Grid(2, 2), {"fill": {(1, 1): Raw("penpa", "77")}})
    link = penpa.write(Puzzle(None, drawing.grid, drawing=drawing), editor=True)
    status, out, err = run(capsys, command, link)
    assert status == 0
    assert out
    assert "lacks 1 given mark" in err
    assert [mark.key for mark in pictures.unpainted(link)] == [(1, 1)]


def test_a_segment_is_highlighted_at_its_ends_and_the_whole_board_nowhere():
    assert pzconv.svg(ROW, highlight=[BOARD, ((1, 1), (1, 3))]) == pzconv.svg(ROW, highlight=[(1, 3), (1, 1)])
    assert pzconv.svg(ROW, highlight=[BOARD]) == pzconv.svg(ROW) != pzconv.svg(ROW, highlight=[(1, 1)])


def test_real_links_are_drawn(shared):
    rows = (shared / "data" / "penpa-real.jsonl").read_text(encoding="utf-8").rstrip("\n").split("\n")
    puzzles = [pzconv.read(json.loads(row)["input"]) for row in rows[:40] + rows[40::8]]
    square = [puzzle for puzzle in puzzles if isinstance(puzzle.grid, Grid)]
    assert len(square) > 100
    for puzzle in square:
        svg, _, _, unpainted = pictures.picture(puzzle)
        assert len(etree.fromstring(svg)) > 1
        assert all(isinstance(each.mark, Raw) for each in unpainted)
        assert pictures.terminal(puzzle).plain.replace("\n", "").isprintable()
