"""Enter the answer of a Penpa+ solving link as a person would, with the tools that the link offers."""

from __future__ import annotations

from typing import Any

from .penpa_app import CHECK_LISTS, Penpa, difference

# How often a gesture is repeated, since a double line or the second of two symbols takes more than one.
TRIES = {"shading": 2, "lines": 2, "edges": 2, "walls": 2, "numbers": 1, "symbols": 6}


class Stuck(Exception):
    """The answer could not be entered, or the check fired at the wrong time."""


def gesture(app: Penpa, kind: str, mark: Any) -> None:
    first, _, rest = str(mark[0] if isinstance(mark, list) else mark).partition(",")
    if kind == "numbers":
        app.type(int(first), rest)
    elif kind in ("shading", "symbols"):
        app.drag([int(first)])
    else:
        app.drag([int(first), int(rest.split(",")[0])])


def enter(app: Penpa, kind: str, mark: Any) -> bool:
    """Try to make one mark with the current tool. A failed try leaves no trace."""
    before = app.layer("pu_a")
    for _ in range(TRIES[kind]):
        gesture(app, kind, mark)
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
