#!/usr/bin/env python3
"""Solve pzconv's links in the real apps, in a browser, with the mouse.

    python scripts/check_in_apps.py --pzprjs DIR --penpa DIR -o shots
    python scripts/check_in_apps.py --pzprjs DIR --penpa DIR -g nurikabe,slither,sudoku

Without -g it takes the project's own Recoil and Fire Walk puzzles; with it, pzprxs's solved samples.
Exits 1 after a line that says FAIL.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from apps.browser import Site
from apps.penpa_app import Penpa
from apps.penpa_solver import Stuck, solve
from apps.pzprjs_app import Pzprjs

import pzconv
from pzconv.genres import find as find_genre

PUZZLES = Path(__file__).resolve().parent.parent / "fixtures" / "puzzles"
OWN_GENRES = ("recoil", "firewalk")


def require(condition: object, fault: str) -> None:
    if not condition:
        raise Stuck(fault)


def photograph(site: Site, folder: Path | None, name: str) -> None:
    if folder:
        site.page.screenshot(path=folder / f"{name}.png", animations="disabled")


def with_unchecked_marks(exported: str, file: str) -> str:
    """The solver's work as a file, with the parts of the answer that only pzprxs wants, such as unshaded cells."""
    work, solved = pzconv.read(exported), pzconv.read(file)
    for name, layer in find_genre(str(solved.genre)).layers.items():
        if layer.role == "answer" and not layer.checked:
            work[name].update(solved[name])
    return pzconv.convert(work, "pzprv3").text


def in_penpa(penpa: Penpa, pzprjs: Pzprjs, genre: str, file: str, folder: Path | None) -> str:
    # pzconv verifies its own genres, so they must get their check without being told.
    link = pzconv.convert(file, "penpa", answer_check=genre not in OWN_GENRES).text
    errors = penpa.open(link, fresh=True)
    require(not errors, f"script error: {errors}")
    photograph(penpa, folder, f"{genre}-penpa-opened")
    if penpa.wanted() is None and genre not in OWN_GENRES:
        return "no answer check"
    try:
        used = solve(penpa)
    finally:
        photograph(penpa, folder, f"{genre}-penpa-drawn")
    require(not penpa.errors, f"script error: {penpa.errors}")
    exported = penpa.export("progress")
    back = with_unchecked_marks(exported, file)
    same = pzprjs.open(back).link == pzprjs.open(file).link
    require(same, f"the exported link reads back with other clues: {pzprjs.open(back).link}")
    verdict = pzprjs.verdict(back)
    require(verdict is None, f"the check fires, but pzprjs says {verdict} of the exported link")
    if genre in OWN_GENRES:
        require(pzconv.verify(exported).solved, "the exported link does not verify")
    return f"{', '.join(used)}; the check fires at the last stroke; the export reads back solved"


def in_pzprxs(site: Site, genre: str, file: str, folder: Path | None) -> str:
    site.errors.clear()
    site.page.goto(site.address + "?" + pzconv.convert(file, "pzprxs-state").text.partition("?")[2])
    site.page.wait_for_function("window.ui?.puzzle?.ready", timeout=10_000)
    # This is the Check button's action. The button itself may be covered by the site's automatic verdict.
    site.page.evaluate("ui.menuarea.answercheck()")
    message = " ".join(site.page.locator("#notification").inner_text().split())
    photograph(site, folder, f"{genre}-pzprxs")
    require(not site.errors, f"script error: {site.errors}")
    require(message.startswith("Complete"), f"the site says: {message}")
    return f"the state link opens, and Check says: {message}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--pzprjs", type=Path, required=True, metavar="DIR", help="folder of a built pzprjs")
    parser.add_argument("--penpa", type=Path, required=True, metavar="DIR", help="folder of Penpa+")
    parser.add_argument("-g", "--genres", help="ids, with commas between")
    parser.add_argument("-o", "--output", type=Path, metavar="DIR", help="folder for screenshots")
    options = parser.parse_args()
    if folder := options.output:
        folder.mkdir(parents=True, exist_ok=True)
    failed = False
    with (
        Pzprjs(options.pzprjs) as pzprjs,
        Penpa(options.penpa) as penpa,
        Site(options.pzprjs / "dist", "p.html", beside=penpa) as site,
    ):
        if options.genres:
            files = {genre: pzprjs.solved_sample(genre).file for genre in pzprjs.choose(options.genres)}
        else:
            files = {genre: (PUZZLES / f"{genre}.txt").read_text(encoding="utf-8") for genre in OWN_GENRES}
        for genre, file in files.items():
            for app in ("Penpa+",) if options.genres else ("Penpa+", "pzprxs"):
                try:
                    if app == "Penpa+":
                        result = in_penpa(penpa, pzprjs, genre, file, folder)
                    else:
                        result = in_pzprxs(site, genre, file, folder)
                except Exception as error:  # one broken genre must not stop the others
                    kind = "" if isinstance(error, Stuck) else f"{type(error).__name__}: "
                    result, failed = f"FAIL {kind}{' '.join(str(error).split())[:300]}", True
                print(f"{genre} in {app}: {result}", flush=True)
    return failed


if __name__ == "__main__":
    sys.exit(main())
