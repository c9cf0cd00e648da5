"""Timers that every section shares."""

import os
import statistics
import subprocess
import sys
import time

PZCONV = [sys.executable, "-c", "import sys; from pzconv.cli import script; sys.exit(script())"]
ROUNDS = 3


def best_times(work, inputs, rounds=ROUNDS):
    """For each input, the best microseconds of a few rounds over all of them, or None if `work` fails on it."""
    best = [float("inf")] * len(inputs)
    for _ in range(rounds):
        for n, each in enumerate(inputs):
            start = time.perf_counter()
            try:
                work(each)
            except Exception:
                continue
            best[n] = min(best[n], (time.perf_counter() - start) * 1e6)
    return [None if each == float("inf") else each for each in best]


def process_times(commands, runs):
    """The median wall milliseconds of each command, run in turns so that they meet the same load."""
    environment = usual_environment()
    times = [[] for _ in commands]
    for _ in range(runs + 1):
        for own, command in zip(times, commands, strict=True):
            start = time.perf_counter()
            done = subprocess.run(
                command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, env=environment, check=False
            )
            own.append((time.perf_counter() - start) * 1e3)
            if done.returncode:
                raise SystemExit(f"{command} failed: {done.stderr.decode()}")
    return [statistics.median(own[1:]) for own in times]


def usual_environment():
    slowing = ("NODE_EXTRA_CA_CERTS", "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED")
    return {name: text for name, text in os.environ.items() if name not in slowing}


def versus(ours, theirs, peer):
    """Mean times over the inputs that both sides handle, and their ratio."""
    pairs = [(a, b) for a, b in zip(ours, theirs or ours, strict=True) if a and b]
    if not pairs:
        return "no input that both sides handle"
    mine, other = (statistics.fmean(side) for side in zip(*pairs, strict=True))
    against = f"; {peer} {other:,.0f} µs; {other / mine:.1f}x" if theirs else ""
    return f"{mine:,.0f} µs{against} ({len(pairs)} inputs)"
