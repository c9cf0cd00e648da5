"""An answer whose order matters: its direction, its numbered steps and its animation."""

from __future__ import annotations

from collections.abc import Sequence
from math import atan2, degrees
from typing import NamedTuple

from pzconv.grid import Place
from pzconv.render import board, pen, texts
from pzconv.render.pen import GREEN, ROUND, WHITE

_SECONDS_PER_STEP = 0.8
_STEPS_BEFORE, _STEPS_AFTER = 1, 3  # pauses on the empty and the finished board
_MOVING = 0.5  # the share of a step that the move takes; the cell is filled after it


class Step(NamedTuple):
    """A move between adjacent cells, and the cell that it fills, if any."""

    start: Place
    end: Place
    filled: Place | None = None

    @property
    def edge(self) -> Place:
        return (self.start[0] + self.end[0]) // 2, (self.start[1] + self.end[1]) // 2


class Play(NamedTuple):
    steps: Sequence[Step] = ()
    numbered: bool = False
    animated: bool = False

    def _repeat(self, attribute: str, frames: list[tuple[float, object]], mode: str = "discrete") -> str:
        """An endless animation. A frame's time is counted in steps; the first frame holds from the start."""
        total = _STEPS_BEFORE + len(self.steps) + _STEPS_AFTER
        times = ";".join(f"{(_STEPS_BEFORE + time) / total:.7f}" for time, _ in frames[1:])
        values = ";".join(str(value) for _, value in [*frames, frames[-1]])
        return (
            f'<animate attributeName="{attribute}" values="{values}" keyTimes="0;{times};1" calcMode="{mode}" '
            f'dur="{total * _SECONDS_PER_STEP:.1f}s" repeatCount="indefinite"/>'
        )

    def from_step(self, number: int, markup: str) -> str:
        """Markup that appears once this step's move is made. A viewer that cannot animate shows it throughout."""
        if not self.animated:
            return markup
        return f"<g>{markup}{self._repeat('opacity', [(0, 0), (number + _MOVING, 1)])}</g>"

    def fills(self, colours: dict[Place, str]) -> str:
        """The filled cells, each appearing in its turn."""
        return "".join(
            self.from_step(number, pen.path(board.cell_data([step.filled]), pen.ink(colours[step.filled])))
            for number, step in enumerate(self.steps)
            if step.filled and step.filled in colours
        )

    def moves(self) -> str:
        """An arrowhead on each move; in an animation also the growing line, and a ray to the cell that it fills."""
        out = []
        for number, step in enumerate(self.steps):
            if self.animated:
                out.append(self._growing(number, step))
            angle = degrees(atan2(step.end[0] - step.start[0], step.end[1] - step.start[1]))
            head = pen.turned(angle, pen.path("M5 0l-9 5.5v-11z", pen.ink(GREEN)))
            out.append(self.from_step(number, pen.placed(step.edge, head)))
        return "".join(out)

    def _growing(self, number: int, step: Step) -> str:
        start, end = pen.point_of(step.start), pen.point_of(step.end)
        move = f'<path d="{pen.through([start, end])}" {pen.ink(pen.NONE, GREEN, 3, ROUND)} stroke-dasharray="40 50">'
        grow = self._repeat("stroke-dashoffset", [(0, 42), (number, 42), (number + _MOVING, 0)], "linear")
        if step.filled is None:
            return f"{move}{grow}</path>"
        target = pen.point_of(step.filled)
        ray = pen.line(pen.through([start, target]), pen.RED, 2, ' stroke-dasharray="4 4"')
        ray += pen.square(17, pen.ink(pen.NONE, pen.RED, 2), target)
        flash = self._repeat("opacity", [(0, 0), (number + _MOVING / 2, 1), (number + 1, 0)])
        return f'{move}{grow}</path><g opacity="0">{ray}{flash}</g>'

    def numbers(self) -> str:
        """Each move's number, in a ring where it ends and plain on the cell that it fills."""
        out = []
        for number, step in enumerate(self.steps):
            name = str(number + 1)
            ring = pen.circle(11, pen.ink(WHITE, GREEN, 1.5)) + texts.label(name, 14, 18, pen.ink(GREEN))
            markup = pen.placed(step.end, ring)
            if step.filled:
                markup += pen.placed(step.filled, texts.label(name, 16, 32, pen.ink(pen.BLACK)))
            out.append(self.from_step(number, markup))
        return "".join(out)
