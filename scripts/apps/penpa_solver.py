"""Enter the answer of a Penpa+ solving link as a person would, with the tools that the link offers."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from pzconv.grid import DIAGONAL_STEPS, STEPS

from .penpa_app import CHECK_LISTS, Penpa, difference


class Stuck(Exception):
    """The answer could not be entered, or the check fired at the wrong time."""


def gestures(app: Penpa, kind: str, mark: Any) -> list[Callable[[], None]]:
    """What a person would try, in order. A double line or a second symbol takes the same gesture again."""
    first, _, rest = str(mark[0] if isinstance(mark, list) else mark).partition(",")
    point = int(first)
    if kind == "numbers":
        return [partial(app.type, point, rest)]
    if kind == "shading":
        return [partial(app.drag, [point])] * 2
    if kind == "symbols":
        flicks = [partial(app.flick, point, *step) for step in (STEPS | DIAGONAL_STEPS).values()]
        clicks = [*[partial(app.drag, [point])] * 6, partial(app.type, point, rest[0])]
        return [*flicks, *clicks] if rest[1:] in ("B", "C") or rest in ("3D", "4D", "5D", "6D") else [*clicks]
    return [partial(app.drag, [point, int(rest.split(",")[0])])] * 2


def enter(app: Penpa, kind: str, mark: Any) -> bool:
    """Try to make one mark with the current tool. A failed try leaves no trace."""
    before = app.layer("pu_a")
    for gesture in gestures(app, kind, mark):
        gesture()
        if mark in app.drawn()[CHECK_LISTS.index(kind)]:
            return True
    app.put_answer(before)
    return False


def solve(app: Penpa) -> list[str]:
    """Draw every mark that the check waits for. Returns which tool drew what, or raises Stuck."""
    wanted = app.wanted()
    if wanted is None or len(wanted) != len(CHECK_LISTS) or app.page.evaluate("pu.multisolution"):
        raise Stuck("the link has no plain answer check")
    waiting = [(kind, mark) for kind, marks in zip(CHECK_LISTS, wanted, strict=True) for mark in marks]
    used: list[str] = []
    for turn in range(1 + app.page.evaluate("UserSettings.tab_settings.length")):
        if turn:
            app.page.keyboard.press("Tab")
        count = len(waiting)
        for kind in dict.fromkeys(kind for kind, _ in waiting):
            if drew := draw_all(app, kind, waiting):
                used.append(f"{app.tool()} draws {drew} {kind}")
        if not turn and len(waiting) == count:
            kind, mark = waiting[0] if waiting else ("marks", "none are wanted")
            raise Stuck(f"the preselected tool, {app.tool()}, draws none of the {kind} ({mark})")
        if not waiting:
            break
    if not app.solved():
        raise Stuck(f"the check does not fire after {', '.join(used)}: {difference(wanted, app.drawn())}")
    app.page.locator(".swal2-success").wait_for(timeout=10_000)
    return used


def draw_all(app: Penpa, kind: str, waiting: list[tuple[str, Any]]) -> int:
    """Draw the waiting marks of one kind that the current tool can make, and strike them off."""
    drew = misses = 0
    for item in [item for item in waiting if item[0] == kind]:
        if app.solved():
            raise Stuck(f"the check fires with {len(waiting)} marks still to draw")
        if enter(app, *item):
            waiting.remove(item)
            drew += 1
        elif (misses := misses + 1) >= 4 and not drew:
            break
    return drew
