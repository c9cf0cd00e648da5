"""Loops through circles and dots."""

from __future__ import annotations

from pzconv.drawing import Shape, Text
from pzconv.genre import DASHED, Genre
from pzconv.genres.common import PATH_TABLE, VISIT_ALL, blue_or_yellow
from pzconv.genres.points import OFF_CORNERS
from pzconv.layer import given
from pzconv.looks.backed import circled_number
from pzconv.looks.base import Also, Look, Scene
from pzconv.looks.marks import symbol
from pzconv.looks.text import Number, Texts
from pzconv.model import UNKNOWN, Data
from pzconv.parts.checks import in_place
from pzconv.parts.file import Flag, Table
from pzconv.parts.numbers import BASE36, hexes, numbers
from pzconv.parts.packed import Trits
from pzconv.parts.runs import Runs
from pzconv.regions import CELLS, INNER_POINTS
from pzconv.values import NUMBERS

_LOOP = "Draw one loop through cell centres that never branches or crosses, and visits every "

white_pearl = given("white_pearl", symbol("circle", "white_thick", "large", under_lines=True))
black_pearl = given("black_pearl", symbol("circle", "black", "large", under_lines=True))
unknown_pearl = given("unknown_pearl", Also(Texts({True: "?"}), symbol("circle", "grey", "large")))
PEARLS = {"1": white_pearl, "2": black_pearl}


def _pearl_loop(id: str, name: str, rules: str, *aliases: str) -> Genre:
    return Genre(
        id,
        name,
        aliases=aliases,
        rules=_LOOP + "pearl, including any shown as a ? for its colour. " + rules,
        options=[VISIT_ALL],
        link=[Trits(PEARLS)],
        file=[Flag(VISIT_ALL), Table(CELLS, ".", PEARLS, {"-": unknown_pearl}), PATH_TABLE],
        style=DASHED,
    )


MASYU = _pearl_loop(
    "mashu",
    "Masyu",
    "It goes straight through a white pearl and turns in at least one of the two cells next to it. It turns on a "
    "black pearl and goes straight through both cells next to it.",
    "masyu",
    "pearl",
)
KUROSHIRO_LOOP = _pearl_loop(
    "bwloop",
    "Kuroshiro Loop",
    "On the way from one pearl to the next, it makes no turn if their colours match, and just one if they differ. "
    "Turns on the pearls themselves do not count.",
)


class _NumberedCircle(Look):
    """A circle of one paint, which is bare for `?`. A number without such a circle is left alone."""

    values = staticmethod(NUMBERS)

    def __init__(self, paint: str, ink: str) -> None:
        self.circle = symbol("circle", paint, "large", under_lines=True)
        self.number = Number(ink)
        self.disc = f"in_{paint}_disc"

    def draw(self, data: Data, scene: Scene) -> None:
        self.circle.draw(dict.fromkeys(data, True), scene)
        self.number.draw({place: value for place, value in data.items() if value != UNKNOWN}, scene)

    def claim(self, data: Data, scene: Scene) -> None:
        circles: Data = {}
        self.circle.claim(circles, scene)
        data.update(dict.fromkeys(circles.keys() - data.keys(), UNKNOWN))
        for place, mark in list(scene["text"].items()):
            if isinstance(mark, Text) and (place in data or (mark.ink == self.disc and place in scene.places)):
                plain = mark._replace(ink="black") if mark.ink == self.disc else mark
                value = self.number.value(plain, True) if mark.text.strip() or mark.arrow else UNKNOWN
                if value is not None:
                    data[place] = value
                    del scene["text"][place]


equal_arms = given("equal_arms", _NumberedCircle("white", "black"))
unequal_arms = given("unequal_arms", _NumberedCircle("black", "white"))

BALANCE_LOOP = Genre(
    "balance",
    "Balance Loop",
    rules=_LOOP + "circle. Two arms leave each circle, and each runs as far as the loop's next turn. They are equally "
    "long at a white circle, and differ at a black one. A number is their total length.",
    options=[VISIT_ALL],
    link=[
        Runs(
            CELLS,
            hexes(equal_arms, unknown="0", scale=2, low=1),
            hexes(unequal_arms, unknown="1", scale=2, offset=1, low=1),
        )
    ],
    file=[
        Flag(VISIT_ALL),
        Table(
            CELLS,
            ".",
            numbers(equal_arms, unknown="0,-2", prefix="0,"),
            numbers(unequal_arms, unknown="1,-2", prefix="1,"),
        ),
        PATH_TABLE,
    ],
    style=DASHED,
)

straight_length = given("straight_length", circled_number())

GERADEWEG = Genre(
    "geradeweg",
    "Geradeweg",
    rules=_LOOP + "circle. A number is the length of each straight piece of the loop that passes through its circle "
    "or ends on it. An empty circle stands for any one number.",
    options=[VISIT_ALL],
    link=[Runs(CELLS, hexes(straight_length))],
    file=[Flag(VISIT_ALL), Table(CELLS, ".", numbers(straight_length)), PATH_TABLE],
)

run_length = given("run_length", circled_number())

BHAI_BAHAN = Genre(
    "bhaibahan",
    "Bhai Bahan",
    rules=_LOOP + "circle. Of two circles that share an edge, it turns on one and goes straight through the other. "
    "A number counts the cells in the unbroken run of turns, or of straight cells, that it is part of along the loop.",
    options=[VISIT_ALL],
    link=[Runs(CELLS, hexes(run_length))],
    file=[
        Flag(VISIT_ALL),
        Table(CELLS, ".", numbers(run_length)),
        Table(CELLS, ".", {"+": blue_or_yellow("blue"), "-": blue_or_yellow("yellow")}),
        PATH_TABLE,
    ],
    style=DASHED,
)

midpoint = given("midpoint", symbol("circle", "black", "tiny", also=[Shape("mark", "dot")]), OFF_CORNERS)


MID_LOOP = Genre(
    "midloop",
    "Mid-loop",
    rules=_LOOP
    + "dot. It goes straight through each dot, and the nearest turns on its two sides are equally far away.",
    options=[VISIT_ALL],
    link=[Runs(INNER_POINTS, {"1": midpoint}, strides={"1": BASE36[1:16:2]})],
    file=[Flag(VISIT_ALL), Table(INNER_POINTS, ".", {"2": midpoint}, spaced=False), PATH_TABLE],
    checks=[in_place(midpoint)],
    style=DASHED,
)
