"""The real Penpa+ in Chromium.

    with Penpa(folder) as app:
        errors = app.open(link)
        Path("board.png").write_bytes(app.picture())
        app.drag([app.point(1, 1), app.point(1, 3)])
        print(app.tool(), app.solved(), app.export("progress"))

`app.page.evaluate(...)` reaches the app's own puzzle object, `pu`.
"""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

from .browser import Site

HOME = "https://swaroopg92.github.io/penpa-edit/"
Layer = dict[str, Any]

# The loader sets these only when a link has them, so they would leak from one link into the next.
LOAD = """async parameters => {
    Swal.close();
    for (const id of ["saveinfotitle", "saveinfoauthor", "saveinfosource", "saveinforules", "custom_message"])
        document.getElementById(id).value = "";
    for (const box of document.querySelectorAll(".solcheck, .solcheck_or, [id^=nb_sudoku]")) box.checked = false;
    if (UserSettings.custom_colors_on) UserSettings.custom_colors_on = false;
    if (UserSettings.draw_edges) UserSettings.draw_edges = false;
    UserSettings.shortcuts_enabled = true;
    UserSettings.tab_settings = [];
    try { await load(parameters); } catch (error) { return String(error); }
    finally { sw_timer.pause(); }
}"""
# Saved progress would be preferred to a link that is opened a second time.
FORGET_PROGRESS = "() => { PenpaProgress._localStorageAvailable = false; return localforage.clear(); }"
PICTURE = """() => {
    const tools = pu.mode[pu.mode.qa], tool = tools.edit_mode;
    tools.edit_mode = "surface";  // it has no cursor
    pu.redraw(false, false);
    const png = pu.canvas.toDataURL();
    tools.edit_mode = tool;
    return png;
}"""
EXPORTS = {
    "edit": "pu.maketext()",
    "solve": "pu.maketext_solve()",
    "check": "pu.maketext_solve_solution()",
    "progress": "pu.maketext_duplicate() + (pu.mmode === 'solve' ? '&l=solvedup' : '')",
}
CHECK_LISTS = ("shading", "lines", "edges", "walls", "numbers", "symbols")


def difference(wanted: list[list[Any]], drawn: list[list[Any]]) -> str:
    """Say how the solver's marks differ from those that the answer check waits for."""
    remarks = []
    for name, want, got in zip(CHECK_LISTS, wanted, drawn, strict=False):
        for word, these, those in (("missing", want, got), ("extra", got, want)):
            if odd := [mark for mark in these if mark not in those]:
                remarks.append(f"{len(odd)} {name} {word}, such as {odd[0]}")
    if remarks:
        return ", ".join(remarks)
    return "the marks agree, but the app sees a conflict" if wanted == drawn else "the marks agree, but not their order"


class Penpa(Site):
    def __init__(self, folder: str | Path) -> None:
        site = Path(folder, "docs")
        super().__init__(site if site.is_dir() else Path(folder), "index.html")

    def open(self, link: str, *, fresh: bool = False) -> list[str]:
        """Open a link and return its script errors.

        By default the app's loader runs in the page that is already there. `fresh` loads the page from the link,
        as a solver does: it is slower, and only then are the buttons and headings round the board right.
        """
        parameters = re.split("[#?]", link.strip(), maxsplit=1)[-1]
        self.errors.clear()
        if fresh:
            self._start("#" + parameters)
        else:
            if self.page.url == "about:blank":
                self._start("")
            if failure := self.page.evaluate(LOAD, parameters):
                self.errors.append(failure)
        return list(dict.fromkeys(self.errors))

    def _start(self, fragment: str) -> None:
        self.page.goto("about:blank")
        self.page.goto(self.address + fragment)
        for _ in range(200):
            if self.errors or self.page.evaluate("typeof pu === 'object' && pu.point.length > 0"):
                break
            self.page.wait_for_timeout(50)
        else:
            self.errors.append("the board never appeared")
        self.page.evaluate(FORGET_PROGRESS)

    def picture(self) -> bytes:
        """The board as a PNG."""
        return base64.b64decode(self.page.evaluate(PICTURE).partition(",")[2])

    def tool(self) -> str:
        """The selected tool with its sub-tool and style, such as `combi linex 3`."""
        words = self.page.evaluate("(tools => [tools.edit_mode, ...tools[tools.edit_mode]])(pu.mode[pu.mode.qa])")
        return " ".join(str(word) for word in words if word != "")

    def wanted(self) -> Any:
        """The lists that the answer check waits for, or None if the link has no check."""
        solution = self.page.evaluate("pu.solution")
        return (json.loads(solution) if isinstance(solution, str) else solution) if solution else None

    def drawn(self) -> Any:
        """The same lists, as the app makes them from the solver's layer."""
        return self.page.evaluate("pu.make_solution()")

    def solved(self) -> bool:
        """Whether the answer check has fired and still holds."""
        return bool(self.page.evaluate("pu.sol_flag === 1"))

    def layer(self, name: Literal["pu_q", "pu_a"]) -> Layer:
        """The marks of the question or the answer, without history."""
        layer = json.loads(self.page.evaluate("name => JSON.stringify(pu[name])", name))
        return {collection: marks for collection, marks in layer.items() if not collection.startswith("command_")}

    def put_answer(self, layer: Layer) -> None:
        """Place marks in the solver's layer and let the app check them."""
        self.page.evaluate("text => { Object.assign(pu.pu_a, JSON.parse(text)); pu.redraw(); }", json.dumps(layer))

    def export(self, kind: Literal["edit", "solve", "check", "progress"]) -> str:
        """A link made by the app. `progress` is what Clone gives: the puzzle with the solver's work."""
        return HOME + "#" + str(self.page.evaluate(EXPORTS[kind])).partition("#")[2]

    def point(self, y: int, x: int) -> int:
        """The app's number for a place of a square board, in half cells from the corner inside the margins."""
        width, height, top, left = self.page.evaluate("[pu.nx0, pu.ny0, pu.space[0], pu.space[2]]")
        kind = {(1, 1): 0, (0, 0): 1, (0, 1): 2, (1, 0): 3}[y % 2, x % 2]
        return int(kind * width * height + ((y - 1) // 2 + top + 2) * width + (x - 1) // 2 + left + 2)

    def drag(self, points: Sequence[int], button: Literal["left", "right"] = "left") -> None:
        """Press the real mouse on the first point and release it on the last. One point makes a click."""
        self._stroke(self._on_screen(points), button)

    def _on_screen(self, points: Sequence[int]) -> Any:
        return self.page.evaluate(
            """points => {
                const first = pu.point[points[0]], box = () => pu.canvas.getBoundingClientRect();
                scrollBy(box().left + first.x - innerWidth / 2, box().top + first.y - innerHeight / 2);
                return points.map(n => [box().left + pu.point[n].x, box().top + pu.point[n].y]);
            }""",
            list(points),
        )

    def _stroke(self, spots: Sequence[tuple[float, float]], button: Literal["left", "right"]) -> None:
        (x, y), *rest = spots
        self.page.mouse.move(x, y)
        self.page.mouse.down(button=button)
        for x, y in rest:
            self.page.mouse.move(x, y, steps=2)
        self.page.mouse.up(button=button)

    def flick(self, point: int, down: int, right: int) -> None:
        """Drag from a point nearly to the side or corner of its cell, as for an arrow or the end of a ship."""
        ((x, y),) = self._on_screen([point])
        reach = 0.4 * self.page.evaluate("pu.size")
        self._stroke([(x, y), (x + right * reach, y + down * reach)], "left")

    def type(self, point: int, text: str) -> None:
        """Click a point and type on the real keyboard."""
        self.drag([point])
        self.page.keyboard.type(text)
