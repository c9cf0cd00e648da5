"""Rooms found from runs are the rooms that a flood fill finds."""

import random

import pytest

from pzconv.genres.common import ROOMS
from pzconv.grid import Grid, edges_of, sides_of
from pzconv.model import Puzzle
from pzconv.regions import CELLS, INNER_EDGES


def flooded(grid, walls):
    rooms, open_edges = [], set(INNER_EDGES.on(grid).flat) - walls.keys()
    for first in CELLS.on(grid).flat:
        if not any(first in room for room in rooms):
            room = [first]
            for place in room:
                room += {side for edge in open_edges & set(edges_of(place)) for side in sides_of(edge)} - set(room)
            rooms.append(room)
    return rooms


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(1, 6), Grid(6, 1), Grid(2, 2), Grid(7, 9)])
def test_rooms_and_their_anchors(grid):
    chance = random.Random(1)
    for tenths in [*range(11)] * 4:
        walls = {edge: True for edge in INNER_EDGES.on(grid).flat if chance.random() < tenths / 10}
        division, rooms = ROOMS.divide(Puzzle(None, grid, {ROOMS.walls.name: walls})), flooded(grid, walls)
        anchors = {place: min(room, key=lambda place: place[::-1]) for room in rooms for place in room}
        assert [division.anchor_of[room] for room in division.room_of] == [anchors[at] for at in CELLS.on(grid).flat]
        assert list(division.anchors.flat) == [anchors[room[0]] for room in rooms]
