"""pzconv archive: keep a local, searchable copy of the Logic Masters Deutschland puzzle portal."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from pzconv.archive.addresses import PORTAL
from pzconv.archive.archive import DEFAULT_DELAY, DEFAULT_FOLDER, Archive
from pzconv.archive.index import Filters
from pzconv.archive.report import Report
from pzconv.cli.console import say_json

TERMINAL_ROWS = 50

_EXAMPLES = """examples:
  pzconv archive add 000MDT --follow
  pzconv archive sync --match recoil --since 2026-01-01
  pzconv archive import "saved page.html"
  pzconv archive search "fire walk" --difficulty 3
  pzconv archive site -o puzzles-site"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.epilog = _EXAMPLES
    folder_help = f"the archive's folder (default: ./{DEFAULT_FOLDER})"
    parser.add_argument("--dir", default=DEFAULT_FOLDER, help=folder_help)
    actions = parser.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, help: str) -> argparse.ArgumentParser:
        sub = actions.add_parser(name, help=help, description=help)
        sub.add_argument("--dir", default=argparse.SUPPRESS, help=folder_help)
        sub.add_argument("--json", action="store_true", help="print one JSON object a line")
        return sub

    add = action("add", "fetch puzzles by id or address")
    add.add_argument("ids", nargs="+", metavar="ID_OR_URL")
    add.add_argument("--follow", action="store_true", help="also take the portal puzzles that they link to")
    add.add_argument("--refresh", action="store_true", help="fetch again; an edited page adds a revision")

    sync = action("sync", "fetch the listed puzzles that the archive lacks, newest first")
    sync.add_argument("--author", metavar="NAME", help="only this setter's")
    sync.add_argument("--match", metavar="TEXT", help="only those with this text in the title")
    sync.add_argument("--since", metavar="DATE", help="only those published on or after YYYY-MM-DD")
    sync.add_argument("--limit", type=int, metavar="N", help="at most this many new puzzles")
    sync.add_argument("--dry-run", action="store_true", help="list what would be fetched, and write nothing")
    sync.add_argument("--full", action="store_true", help="walk the whole list again")
    for sub in (add, sync):
        sub.add_argument("--portal", default=PORTAL, metavar="URL", help="scheme and host (default: %(default)s)")
        delay_help = "the pause between requests (default: %(default)s)"
        sub.add_argument("--delay", type=float, default=DEFAULT_DELAY, metavar="SECONDS", help=delay_help)
        sub.add_argument("--lang", choices=("en", "de"), default="en", help="the pages' language (default: en)")

    saved = action("import", "take in pages saved from a browser, without the network")
    saved.add_argument("files", nargs="+", metavar="FILE")
    saved.add_argument("--id", help="the puzzle's id, if neither the page nor its file name gives it")

    listing, search = action("list", "list the puzzles, newest first"), action("search", "search the full text")
    listing.set_defaults(words=[])
    search.add_argument("words", nargs="*", metavar="TEXT", help='words that must all occur, or a "quoted phrase"')
    for sub in (listing, search):
        sub.add_argument("--author", metavar="NAME", help="the setter")
        sub.add_argument("--tag", help="the name or number of a portal tag, or a label")
        sub.add_argument("--genre", help="the genre of a decoded link, such as firewalk")
        sub.add_argument("--difficulty", type=int, choices=range(1, 6), help="the number of stars")
        sub.add_argument("--limit", type=int, metavar="N", help=f"default: {TERMINAL_ROWS} on a terminal, or else all")

    action("show", "show one puzzle").add_argument("id", metavar="ID")
    site = action("site", "write a static site that works offline")
    site.add_argument("-o", "--output", required=True, metavar="DIR", help="a new folder, or an earlier site")
    action("check", "verify the checksums")
    action("reindex", "parse the stored pages again and rebuild the index, without the network")


def run(args: argparse.Namespace) -> int:
    archive = Archive(args.dir)
    if args.action in ("list", "search"):
        _search(archive, args)
        return 0
    from pzconv.cli import archive_views

    if args.action == "show":
        record = archive.record(args.id)
        if args.json:
            say_json(record)
        else:
            archive_views.show_record(record, archive.folder / "puzzles" / record["id"])
        return 0
    from pzconv.cli.archive_progress import JobDisplay

    with JobDisplay(args.action, args.json) as display:
        archive.progress = display.show
        report = _job(archive, args)
    display.summarise(report)
    if args.action == "site" and not args.json:
        print((Path(args.output) / "index.html").resolve().as_uri())
    return 0 if report.ok else 1


def _search(archive: Archive, args: argparse.Namespace) -> None:
    filters = Filters(args.author, args.tag, args.genre, args.difficulty)
    lines = archive.search_lines(" ".join(args.words), filters, "summary" if args.json else "cells", args.limit)
    if args.json:
        sys.stdout.write("\n".join([*lines, ""]))
        return
    from pzconv.cli.archive_views import show_table

    shown = lines[:TERMINAL_ROWS] if sys.stdout.isatty() and not args.limit else lines
    show_table(shown, len(lines))


def _job(archive: Archive, args: argparse.Namespace) -> Report:
    if args.action == "import":
        return archive.import_pages(args.files, id=args.id)
    if args.action == "site":
        return archive.site(args.output)
    if args.action == "check":
        return archive.check()
    if args.action == "reindex":
        return archive.reindex()
    archive.portal, archive.delay, archive.lang = args.portal, args.delay, args.lang
    if args.action == "add":
        return archive.add(args.ids, follow=args.follow, refresh=args.refresh)
    options = ("author", "match", "since", "limit", "dry_run", "full")
    return archive.sync(**{name: getattr(args, name) for name in options})
