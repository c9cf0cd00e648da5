import pytest

import pzconv
from pzconv import Grid, Puzzle, cell

USES = [pzconv.verify, pzconv.solve, pzconv.svg, pzconv.convert, lambda puzzle: pzconv.write(puzzle, "pzprv3")]


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"layers": {"fires": {cell(1, 1): True}}}, "'fires'.*the keys are fire"),
        ({"layers": {"fire": {cell(1, 1)}}}, "fire must be a dict"),
        ({"layers": {"fire": {(2, 2): True}}}, r"r1\.5c1\.5, is not a place"),
        ({"layers": {"fire": {"r1c1": True}}}, "'r1c1' is not a place"),
        ({"layers": {"fire": {cell(1, 1): False}}}, "r1c1 holds 'False'"),
        ({"layers": {"walk_length": {cell(9, 9): 3}}}, "r9c9"),
        ({"layers": {"walk_length": {cell(1, 1): 3, cell(1, 2): "3"}}}, "r1c2.*whole number"),
        ({"layers": {"walk_length": {cell(1, 2): [3]}}}, "r1c2"),
        ({"options": {"visitall": True}}, "'visitall'.*visit_all"),
        ({"meta": {"title": 3}}, "title"),
        ({"grid": (3, 3)}, "Grid"),
    ],
)
def test_a_slip_is_named_and_never_judged(use, fields, cause):
    with pytest.raises(pzconv.InputError, match=cause):
        use(Puzzle("firewalk", Grid(3, 3)).replace(**fields))


def test_an_option_that_is_off_and_a_layer_that_was_only_looked_at_are_harmless():
    puzzle = Puzzle("Fire Walk", Grid(2, 2), options={"visit_all": False})
    assert not puzzle["fires"]
    assert pzconv.convert(puzzle, "pzprxs", strict=True).text.endswith("?firewalk/2/2/0j")
