"""Converting and verifying, through the API and the command line, beside pzprjs and puzzlekit."""

import json
import logging
import random
import subprocess
import sys
import tempfile
import time
import tracemalloc
from collections import defaultdict
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from benchmarks import boards
from benchmarks.timing import PZCONV, ROUNDS, best_times, process_times, usual_environment, versus

import pzconv
from pzconv.formats import FORMATS

TIMER = Path(__file__).with_name("pzprjs_timer.js")
FIRST_PASS = """
import importlib, json, logging, sys, time
start = time.perf_counter()
convert = importlib.import_module(sys.argv[1]).convert
imported = time.perf_counter()
logging.disable()
for link in json.load(sys.stdin):
    convert(link, sys.argv[2])
print(time.perf_counter() - imported, time.perf_counter() - start)
"""
BATCH = """
import pathlib, re, sys
from pzconv.cli import script
status, report = script(), pathlib.Path("/proc/self/status")
if report.exists():
    print("peak memory", int(re.search(r"VmHWM:\\s*(\\d+)", report.read_text())[1]) // 1024, "MB", file=sys.stderr)
sys.exit(status)
"""


def converter(to, **options):
    return lambda text: pzconv.convert(text, to, **options)


def converted(cases, to):
    return [(genre, pzconv.convert(text, to, answer_check=True).text) for genre, text in cases]


def texts(cases):
    return [text for _, text in cases]


def pzprjs_times(folder, job, cases):
    if not folder:
        return None
    line = ["node", "--stack-size=8000", TIMER, folder.resolve(), job]
    return json.loads(subprocess.run(line, input=json.dumps(cases), capture_output=True, text=True, check=True).stdout)


def rows_of(path, field):
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    return sorted((row["genre"], row[field]) for row in rows)


def peers(options):
    chance = random.Random(options.seed)
    sets = {f"{side}x{side}": boards.files(side, count, chance) for side, count in ((5, 25), (10, 25), (32, 4))}
    link_sets = {name: converted(cases, "pzprxs") for name, cases in sets.items()}
    solved_sets = {name: [case for case in cases if case[0] == "firewalk"] for name, cases in sets.items()}
    if options.links:
        link_sets["real"] = rows_of(options.links, "input")[:: 10 if options.quick else 1]
    if options.solved:
        solved_sets["recorded"] = rows_of(options.solved, "file")[:: 10 if options.quick else 1]
    for name, cases in link_sets.items():
        ours, theirs = best_times(converter("pzprxs"), texts(cases)), pzprjs_times(options.pzprjs, "link", cases)
        yield f"re-export a link, {name}", versus(ours, theirs, "pzprjs")
        if theirs and name == "real":
            yield "  genres with the least lead", least_lead(cases, ours, theirs)
    for name, cases in sets.items():
        ours = best_times(converter("pzprv3"), texts(cases))
        yield f"re-export a file, {name}", versus(ours, pzprjs_times(options.pzprjs, "file", cases), "pzprjs")
    for name, cases in solved_sets.items():
        ours = best_times(pzconv.verify, texts(cases))
        yield f"verify a file, {name}", versus(ours, pzprjs_times(options.pzprjs, "verify", cases), "pzprjs")
    for name, cases in link_sets.items():
        yield from beside_puzzlekit(name, [f"https://puzz.link/p?{text.rpartition('?')[2]}" for text in texts(cases)])


def least_lead(cases, ours, theirs):
    totals = defaultdict(lambda: [0, 0])
    for (genre, _), mine, other in zip(cases, ours, theirs, strict=True):
        if mine and other:
            totals[genre][0] += mine
            totals[genre][1] += other
    ratios = sorted((other / mine, genre) for genre, (mine, other) in totals.items())
    return ", ".join(f"{genre} {ratio:.1f}x" for ratio, genre in ratios[:4]) + f" (of {len(ratios)})"


def beside_puzzlekit(name, links):
    """Only on the links that both sides take to Penpa+ and back."""
    ours_out, ours_back = converter("penpa"), converter("pzprxs")
    if not find_spec("puzzlekit"):
        yield f"link to Penpa+, {name}", versus(best_times(ours_out, links), None, "puzzlekit")
        yield f"Penpa+ to link, {name}", versus(best_times(ours_back, results(ours_out, links)), None, "puzzlekit")
        return
    import puzzlekit

    logging.disable()
    out, back = (partial(puzzlekit.convert, target_format=to) for to in ("penpa", "puzzlink"))
    links = [link for link, again in zip(links, results(back, results(out, links)), strict=True) if again]
    solving, editor, theirs = (results(work, links) for work in (ours_out, converter("penpa-edit"), out))
    yield f"link to Penpa+, {name}", in_turns(ours_out, links, out, links)
    yield f"Penpa+ to link, {name}", in_turns(ours_back, solving, back, theirs)  # puzzlekit reads no solving link
    yield "  both reading our editor links", in_turns(ours_back, editor, back, editor)
    yield "  both reading puzzlekit's links", in_turns(ours_back, theirs, back, theirs)
    if name == "real":
        once = first_pass("pzconv", "pzprxs", solving), first_pass("puzzlekit", "puzzlink", theirs)
        for row, mine, other in zip(("one pass in a new process", "the same, with the import"), *once, strict=True):
            yield f"  {row}", f"{mine:,.0f} ms; puzzlekit {other:,.0f} ms; {other / mine:.1f}x"


def results(work, inputs):
    """The text that each input gives, or None if `work` fails on it."""
    found = []
    for each in inputs:
        try:
            found.append(str(work(each)))
        except Exception:
            found.append(None)
    return found


def in_turns(ours, our_inputs, theirs, their_inputs):
    """The sides alternate, so that they meet the same load."""
    rounds = [(best_times(ours, our_inputs, 1), best_times(theirs, their_inputs, 1)) for _ in range(ROUNDS)]
    best = ([all(times) and min(times) for times in zip(*side, strict=True)] for side in zip(*rounds, strict=True))
    return versus(*best, "puzzlekit")


def first_pass(package, to, links):
    """The best milliseconds for all links with nothing cached, without and with importing the package."""
    line, given = [sys.executable, "-c", FIRST_PASS, package, to], json.dumps([*filter(None, links)])
    runs = [subprocess.check_output(line, input=given, text=True, env=usual_environment()) for _ in range(ROUNDS)]
    return [1e3 * min(map(float, times)) for times in zip(*map(str.split, runs), strict=True)]


def formats(options):
    """Each format in each direction, with the loss check. Time for a cell should not grow with the board."""
    chance = random.Random(options.seed)
    sides = (10, 32) if options.quick else (10, 32, 100, 300)
    sets = {side: boards.files(side, max(1, 1000 // side**2), chance) for side in sides}
    yield "µs for each cell at sides", "  ".join(f"{side:6}" for side in sides)
    jobs = {f"read {to}": (to, pzconv.read) for to in FORMATS}
    jobs |= {f"pzprv3 to {to}": ("pzprv3", converter(to, answer_check=True)) for to in FORMATS}
    jobs |= {"verify": ("pzprv3", pzconv.verify), "svg": ("pzprv3", pzconv.svg)}
    for name, (source, work) in jobs.items():
        figures = []
        for side in sides:
            if side <= 100 or "penpa" not in name:
                took = [*filter(None, best_times(work, texts(converted(sets[side], source)), 2 if side > 32 else 3))]
                figures.append(f"{sum(took) / len(took) / side**2:6.2f}")
        yield name, "  ".join(figures)
    peaks = []
    for side in sides:
        tracemalloc.start()
        pzconv.convert(sets[side][-1][1], "json")
        peaks.append(f"{tracemalloc.get_traced_memory()[1] / side**2:6.0f}")
        tracemalloc.stop()
    yield "peak bytes for each cell, pzprv3 to json", "  ".join(peaks)


def commands(options):
    chance = random.Random(options.seed)
    [(_, solved)] = boards.files(10, 1, chance, [boards.firewalk])
    link, penpa, state = (pzconv.convert(solved, to).text for to in ("pzprxs", "penpa", "pzprxs-state"))
    with tempfile.TemporaryDirectory() as folder:
        lines = {
            "convert, link to link": ["convert", link, "--to", "pzprxs"],
            "convert, link to Penpa+": ["convert", link],
            "convert, Penpa+ to link": ["convert", penpa],
            "verify": ["verify", state],
            "info": ["info", link],
            "render as SVG": ["render", state, "-o", f"{folder}/board.svg"],
            "show": ["show", state],
            "solve": ["solve", "recoil/6/6/54ps422500"],
        }
        node = [["node", TIMER, options.pzprjs.resolve(), "once", link]] if options.pzprjs else []
        times = process_times([*([*PZCONV, *line] for line in lines.values()), *node], 5 if options.quick else 30)
        for name, took in zip(lines, times, strict=False):
            against = f"; node re-exporting a link {times[-1]:.0f} ms; {times[-1] / took:.2f}x"
            yield f"whole process: {name}", f"{took:.0f} ms" + against * bool(node and name.startswith("convert"))
        links = texts(converted(boards.files(10, 250, chance), "pzprxs"))
        for count in (1_000, 10_000) if options.quick else (1_000, 10_000, 100_000):
            yield f"batch of {count:,} links to Penpa+", batch(Path(folder, "links.txt"), links * (count // 1000))


def batch(path, links):
    """Time for each link and, where the system reports it, the process's peak memory."""
    path.write_text("\n".join(links), encoding="utf-8")
    start = time.perf_counter()
    line = [sys.executable, "-c", BATCH, "convert", "--batch", path]
    done = subprocess.run(line, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, check=True)
    return f"{(time.perf_counter() - start) / len(links) * 1e6:.0f} µs for each; {done.stderr.strip()}"
