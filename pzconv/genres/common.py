"""Layers, token tables and options that many genres share."""

from pzconv.drawing import Shape
from pzconv.genre import Option
from pzconv.grid import STEPS, edges_of
from pzconv.layer import Facts, Layer, answer, given, note
from pzconv.looks.base import Also
from pzconv.looks.marks import Choice, Gap, border, cross, each_style, fill, line, single, symbol, symbols
from pzconv.model import Puzzle
from pzconv.parts.file import ByVersion, RoomIds, Table
from pzconv.parts.link import IfAny
from pzconv.parts.packed import Bits, Walls
from pzconv.parts.spelling import codes
from pzconv.regions import ALL_EDGES, CELLS, INNER_EDGES, TOP_AND_LEFT
from pzconv.rooms import Rooms

# Shading

APART = "Shade some cells, no two sharing an edge, so that the unshaded cells stay connected. "
ONE_WALL = "Shade some cells so that they are all connected and never cover a 2x2 square. "

shaded = answer("shaded", fill("dark_grey"))
unshaded = note("unshaded", Also(fill("green"), symbol("mark", "dot")))
SHADING = {"#": shaded, "+": unshaded}
SHADING_TABLE = Table(CELLS, ".", SHADING)

# For genres whose shading may cover a clue, which must stay legible.
lightly_shaded = answer("shaded", fill("grey"))
LIGHT_SHADING_TABLE = Table(CELLS, ".", {"#": lightly_shaded, "+": unshaded})

# Where pzprxs wants every cell decided, the unshaded cells are part of the answer. Penpa+ checks only the shaded ones.
left_unshaded = answer("unshaded", unshaded.look, checked=False)

edge_cross = note("edge_cross", cross("path"))
CROSSES_IF_ANY = Table(INNER_EDGES, "0", {"-1": edge_cross}, optional=True)

# Lines through cell centres. Some files list the frame's edges too, where a line would leave the board.

path = answer("path", line())
no_path = note("no_path", cross("path"))
PATH = {"1": path, "-1": no_path}
PATH_TABLE = Table(INNER_EDGES, "0", PATH)

open_path = answer("path", line(), ALL_EDGES)
no_open_path = note("no_path", cross("path"), ALL_EDGES)
OPEN_PATH_TABLE = Table(ALL_EDGES, "0", {"1": open_path, "-1": no_open_path})

_HEADING = Also(each_style("inequality", STEPS), each_style("thin_inequality", STEPS))
heading = note("heading", _HEADING, ALL_EDGES)
VISIT_ALL = Option("visit_all", "f", "The loop visits every cell.")
VISIT_ALL_WHITE = VISIT_ALL._replace(rule="The loop visits every white cell.")


def directed(lines: Layer, crosses: Layer, heading: Layer = heading) -> dict[str, Facts]:
    """The tokens of a line table in which the solver may also mark directions."""
    tokens: dict[str, Facts] = {"1": lines, "-1": crosses, "-2": lines & crosses}
    for direction in STEPS:
        tokens |= {direction[0]: heading(direction), "1" + direction[0]: lines & heading(direction)}
    return tokens


DIRECTED_TABLE = Table(INNER_EDGES, "0", directed(path, no_path, note("heading", _HEADING, INNER_EDGES)))

# Lines along edges: a loop through corners, or the borders of regions.

fence = answer("fence", border("green"), ALL_EDGES)
no_fence = note("no_fence", cross("edge"), ALL_EDGES)
FENCE_TABLE = Table(ALL_EDGES, "0", {"1": fence, "-1": no_fence})

division = answer("division", border("green"))
joined = note("joined", Also(single("path", "short"), line(), cross("edge")))


def borders(drawn: Layer = division, crossed: Layer = joined) -> dict[str, Facts]:
    """The tokens of a table of the solver's borders."""
    return {"1": drawn, "-1": crossed, "2": drawn & crossed}


DIVISION_TABLE = Table(INNER_EDGES, "0", borders())

# Rooms

walls = given("walls", border())
ROOMS = Rooms(walls)
WALLS = Walls(walls)
WALL_TABLE = Table(INNER_EDGES, "0", {"1": walls})
ROOM_TABLE = RoomIds(walls)
WALLS_OR_OLDER_ROOMS = ByVersion({0: [ROOM_TABLE], 1: [WALL_TABLE]})


def spread_over_rooms(layer: Layer, puzzle: Puzzle) -> None:
    """Mark every cell of the rooms whose anchor is marked."""
    if data := puzzle[layer.name]:
        found = ROOMS.divide(puzzle)
        rooms = zip(CELLS.of(puzzle).flat, found.room_of, strict=True)
        data.update({place: True for place, room in rooms if found.anchor_of[room] in data})


# Cells that take no part: drawn black, and also read from cells that were deleted.

blocked = given("blocked", Also(fill("black"), Gap()))
BLOCKED_IF_ANY = IfAny(Bits(blocked))


def wall_in_blocked(puzzle: Puzzle) -> None:
    """A check that gives each black cell walls all round, whether or not the source spelled them."""
    inner = INNER_EDGES.of(puzzle).index
    puzzle[walls.name].update({edge: True for at in puzzle[blocked.name] for edge in edges_of(at) if edge in inner})


# The solver's circles and crosses in cells

tick = note("tick", symbols({"circle": Shape("green_mark", "circle"), "cross": Shape("green_mark", "cross")}))
TICKS = {"+": tick("circle"), "-": tick("cross")}
TICK_TABLE = Table(CELLS, "0", codes(tick, "circle", "cross"))
ring = note("ring", symbol("green_mark", "circle"))

# The solver's colours, and the stroke through a clue that is finished with

cell_colour = note("cell_colour", Choice("fill", {"green": "green", "yellow": "yellow"}))
CELL_COLOUR_TABLE = Table(CELLS, "0", codes(cell_colour, "green", "yellow"))
blue_or_yellow = note("cell_colour", Choice("fill", {"blue": "blue", "yellow": "yellow"}))
crossed_off = note("crossed_off", symbol("green_mark", "rising", also=[Shape("green_mark", "falling")]))
crossed_off_count = note("crossed_off", crossed_off.look, TOP_AND_LEFT)
