"""Fuzz one reader with atheris (`pip install atheris`). Only a result or a PzconvError may come out, promptly.

python scripts/fuzz.py link --seconds 600 -o findings

The first input of each kind of failure is saved in the output folder, and the exit status is then 1.
"""

import argparse
import subprocess
import sys
import time
import traceback
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

import atheris

FIXTURES = Path(__file__).parent.parent / "fixtures"
TARGETS = ("link", "file", "penpa", "json", "page")
MEMORY_MB = 400
SLOW_SECONDS = 10  # instrumented code runs many times slower


def convert_everywhere(text):
    import pzconv
    from pzconv.formats import FORMATS

    puzzle = pzconv.read(text)
    if puzzle.grid.rows * puzzle.grid.cols > 400:
        return  # writing a large board teaches nothing new, and slows the search
    for to in FORMATS:
        with suppress(pzconv.PzconvError):
            if puzzle.genre or not to.startswith("pzpr"):
                pzconv.convert(puzzle, to, lossy=True, answer_check=True)
    pzconv.svg(puzzle)
    pzconv.verify(puzzle, genre=puzzle.genre or "firewalk")


def try_text(raw):
    convert_everywhere(raw.decode(errors="replace"))


def try_penpa(raw):
    """The input is the unpacked payload, since the fuzzer cannot see through compression."""
    from pzconv.formats.penpa.envelope import pack

    payload, _, check = raw.decode(errors="replace").partition("\0")
    mode = "solve" if "~" in payload else "edit"
    convert_everywhere(f"m={mode}&p={pack(payload)}" + (f"&a={pack(check)}" if check else ""))


def try_page(raw):
    from pzconv import PzconvError
    from pzconv.archive.listing import parse_listing
    from pzconv.archive.page import parse_page
    from pzconv.archive.site.sanitise import sanitise

    now = datetime(2027, 1, 1, tzinfo=UTC)
    with suppress(PzconvError):
        parse_listing(raw, 0, now)
    sanitise(parse_page(raw, now).body, {}, str)


def seeds(target):
    from random_boards import random_texts

    import pzconv
    from pzconv.formats.penpa.envelope import parameters, unpack

    if target == "page":
        yield from (path.read_text(encoding="utf-8") for path in (FIXTURES / "portal").glob("*.html"))
        return
    formats = {
        "link": ["pzprxs"],
        "file": ["pzprv3", "pzprxs-state"],
        "penpa": ["penpa-edit", "penpa"],
        "json": ["json"],
    }
    own = [path.read_text(encoding="utf-8") for kind in ("puzzles", "json") for path in (FIXTURES / kind).iterdir()]
    texts = [pzconv.convert(text, to).text for text in own for to in formats[target]]
    texts += [text for id in pzconv.genres.INDEX for text in random_texts(id, formats[target][0])[-2:]]
    for text in texts:
        if target == "penpa":
            text = "\0".join(unpack(packed, name) for name, packed in parameters(text).items() if name in "pa")
        yield text


def fuzz(target, folder, seconds):
    with atheris.instrument_imports(include=["pzconv"]):
        import pkgutil
        from importlib import import_module

        import pzconv

        wanted = ("archive",) if target == "page" else ("api", "formats", "genres", "render", "rules")
        for module in pkgutil.walk_packages(pzconv.__path__, "pzconv."):
            if module.name.split(".")[1] in wanted:
                import_module(module.name)
    attempt = {"penpa": try_penpa, "page": try_page}.get(target, try_text)

    def one_input(raw):
        start, failure = time.process_time(), None
        try:
            attempt(raw)
        except pzconv.PzconvError:
            pass
        except Exception as error:
            frame = [each for each in traceback.extract_tb(error.__traceback__) if "pzconv" in each.filename][-1]
            failure = f"{type(error).__name__}-{Path(frame.filename).stem}-{frame.lineno}"
        if failure or time.process_time() - start > SLOW_SECONDS:
            path = folder / f"failure-{failure or 'slow'}"
            if not path.exists():
                path.write_bytes(raw)

    flags = [f"-max_total_time={seconds}", f"-rss_limit_mb={MEMORY_MB}", "-timeout=120", "-max_len=16384"]
    atheris.Setup([sys.argv[0], str(folder / "corpus"), f"-artifact_prefix={folder}/failure-", *flags], one_input)
    atheris.Fuzz()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("target", choices=TARGETS)
    parser.add_argument("--seconds", type=int, default=600)
    parser.add_argument("-o", "--output", type=Path, required=True, help="a folder for the corpus and the findings")
    parser.add_argument("--worker", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    folder = options.output / options.target
    if options.worker:
        fuzz(options.target, folder, options.seconds)
    (folder / "corpus").mkdir(parents=True, exist_ok=True)
    for number, text in enumerate(seeds(options.target)):
        (folder / "corpus" / f"seed-{number}").write_text(text, encoding="utf-8")
    # The fuzzer ends its process itself, so the findings are listed from here.
    status = subprocess.run([sys.executable, *sys.argv, "--worker"], check=False).returncode
    failures = sorted(folder.glob("failure-*"))
    print(*failures, f"{len(failures)} kinds of failure", sep="\n")
    return bool(status or failures)


if __name__ == "__main__":
    sys.exit(main())
