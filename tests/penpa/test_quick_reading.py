"""The quick ways of reading a link give what the general ones give."""

import json
import random

import pytest

import pzconv
from pzconv import safe_json
from pzconv.drawing import SMALL_TEXTS, Margins, View
from pzconv.errors import InputError
from pzconv.formats.penpa import layer_text
from pzconv.formats.penpa.envelope import expand
from pzconv.formats.penpa.layer_reader import read_layer
from pzconv.formats.penpa.payload import Board
from pzconv.formats.penpa.points import COLLECTIONS, SquarePoints

POINTS = SquarePoints(3, 2, 0, 0)
LAYER = (
    '{zR:{z_:[]},zU:{z_:[]},zS:{"16":1,"17":1,"23":4},zN:{"16":["3",1,"1"],"17":[3,1,"1"],"24":["zZ,",7,"2"]},'
    'z1:{"232":["5",4],"236":["5",4]},zY:{"58":[2,"circle_SS",1]},zF:{},zT:[],zL:{"16,17":3,"16,23":3},'
    'zE:{"58,59":2,"58,65":21},zW:{},zC:{},z4:{"58,59":1}}'
)
PIECES = [*'{}[],:" 0\\', '":', ',"', '],"', ':{"', '"16":1,', '"16":["3",1,"1"],', "zS:{},", 'zN:{"18":["1",1,"1"]},']


def outcome(read):
    try:
        return read()
    except InputError:
        return "refused"


def as_json(line):
    layer = safe_json.loads(expand(line), "the layer")
    return read_layer(layer, POINTS) if isinstance(layer, dict) else "refused"


def edits(line):
    for at in range(len(line)):
        yield line[:at] + line[at + 1 :]
        yield from (line[:at] + piece + line[at + cut :] for piece in PIECES for cut in (0, 2, 3))
    chance = random.Random(1)
    for _ in range(4000):
        start, to = chance.randrange(len(line)), chance.randrange(len(line))
        yield line[:to] + line[start : start + chance.randrange(20)] + line[to + chance.randrange(20) :]


def test_a_usual_layer_needs_no_json_parser(monkeypatch):
    expected = as_json(LAYER)
    layer_text.read_line(LAYER, POINTS, "question")  # so that its blank frame is known
    monkeypatch.setattr(layer_text, "read_layer", None)
    assert layer_text.read_line(LAYER, POINTS, "question") == expected


def test_a_layer_reads_from_its_text_as_from_its_json():
    for line in edits(LAYER):
        quick = outcome(lambda line=line: layer_text.read_line(line, POINTS, "question"))
        assert quick == outcome(lambda line=line: as_json(line)), line


@pytest.mark.parametrize("size", [(1, 1, 0, 0), (3, 2, 0, 0), (7, 9, 2, 3), (100, 70, 9, 0)])
@pytest.mark.parametrize("channel", ["fill", "text", "shape", "path", "edge", "hidden_edge", *SMALL_TEXTS[::3]])
def test_listed_keys_are_the_computed_ones(size, channel):
    points = SquarePoints(*size)
    keys, homes = points.keys[channel], points.homes[COLLECTIONS[channel]]
    assert len(keys) >= size[0] * size[1]
    for place, key in list(keys.items())[:: 1 + len(keys) // 200]:
        assert homes[key] == (channel, place, key)


@pytest.mark.parametrize("margins", [Margins(), Margins(1, 0, 2, 1), Margins(0, 3, 0, 4)])
def test_the_line_of_cells_spells_their_steps(margins):
    board = Board(5, 4, margins, View())
    cells = board.cells()
    assert json.loads(board.cells_line) == [cell - before for before, cell in zip([0, *cells], cells, strict=False)]


def emptied(value):
    """Spoil everything that can be changed in place."""
    if isinstance(value, dict | list):
        for item in list(value.values() if isinstance(value, dict) else value):
            emptied(item)
        value.clear()
    elif hasattr(value, "__dict__"):
        emptied(list(vars(value).values()))


def test_two_readings_of_a_link_share_nothing(solved, shared):
    with (shared / "data" / "penpa-real.jsonl").open(encoding="utf-8") as lines:
        links = [json.loads(line)["input"] for line in lines][::10]
    for link in [*links, *(pzconv.write(pzconv.read(solved["firewalk"]), to) for to in ("penpa", "penpa-edit"))]:
        whole = pzconv.convert(link, "json").text
        emptied(pzconv.read(link))
        assert pzconv.convert(link, "json").text == whole
