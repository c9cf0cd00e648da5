"""The parsers, on the project's pages, the real fragments and mutations."""

import json
import random
from contextlib import suppress
from datetime import UTC, datetime

import pytest

from pzconv.archive import facts
from pzconv.archive.listing import parse_listing
from pzconv.archive.page import parse_page
from pzconv.archive.robots import Robots
from pzconv.errors import InputError
from tests.archive.fake_portal import page, render

NOW = datetime(2026, 11, 10, 17, tzinfo=UTC)


def sample(shared, name):
    path = shared / "data" / "lmd" / name
    return path.read_bytes(), json.loads(path.with_suffix(".expected.json").read_bytes())


@pytest.mark.parametrize("lang", ["en", "de"])
def test_every_field(lang):
    read = parse_page(page(lang), NOW)
    assert read.problems == []
    assert read.fields == {
        "title": "Übung",
        "author": "setter_a",
        "published": "2025-03-01T07:05",
        "language": lang,
        "rules": "Draw a loop.",
        "solution_code": "Row 2, left to right",
        "last_changed": None,
        "difficulty": 3,
        "difficulty_estimated": False,
        "rating": 93,
        "solver_count": 28,
        "watchers": 4,
        "solvers": ["solver_a", "solver_b", "solver_c"],
        "tags": [{"id": 2999, "name": {"en": "Loop", "de": "Rundweg"}[lang]}],
        "labels": [{"en": "Path puzzle", "de": "Wegerätsel"}[lang]],
        "comments": [
            {
                "author": "solver_b",
                "date": "2025-03-03T08:15",
                "text": "Schöne Idee!\nAccess denied at the last step, then it gave way.",
            },
            {"author": "solver_a", "date": "2025-03-02T21:40", "text": ""},
        ],
    }
    assert (read.links, read.images) == ({}, {})


@pytest.mark.parametrize(
    "markup",
    [
        *("</div></div>", "<div><table><td>", "</body></html>", "<a>", "<font>" * 400, "\0&#27;"),
        "<!-- HTML-Code des Raetsels: Ende -->",
        '<div class="rightcolumn"><div class="rp_titel"><h2></h2></div></div>',
    ],
    ids=lambda markup: repr(markup[:20]),
)
def test_a_setters_markup_stays_inside_the_body(markup):
    fields = parse_page(page(body=f"one {markup} two"), NOW).fields
    assert fields["rules"].split() == ["one", "two"]
    assert fields | {"rules": "Draw a loop."} == parse_page(page(), NOW).fields


def test_what_cannot_be_read_is_reported():
    assert "nested too deeply" in parse_page(page(body="<b>x" * 3000), NOW).problems[0]
    assert parse_page(page().replace(b"March", b"M\xe4rz"), NOW).problems == ["no date was found"]


def test_links_come_from_anchors_frames_and_text():
    body = """<a href=" https://a.example/#x ">play</a> <iframe src="//b.example/"></iframe>
    <a href="javascript:x">j</a>
    (see https://c.example/p.) <a href="zeigen.php?id=000002">next</a> https://pzv.jp/p.html?nurikabe/2/1/1."""
    assert list(parse_page(page(body=body), NOW).links) == [
        "https://a.example/#x",
        "https://b.example/",
        "https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000002",
        "https://c.example/p",
        "https://pzv.jp/p.html?nurikabe/2/1/1.",
    ]


def test_today_is_the_day_in_berlin():
    late = datetime(2026, 6, 30, 22, 30, tzinfo=UTC)
    assert facts.date_in("today, 00:10", late) == "2026-07-01T00:10"
    assert facts.date_in("Gestern, 16:24 Uhr", late) == "2026-06-30T16:24"
    assert facts.date_in("31. February 2026, 10:00", late) is None


@pytest.mark.parametrize(
    "name", ["pages/puzzle-000VJJ.en.fragment.html", "reconstructed/puzzle.en.html", "reconstructed/puzzle.de.html"]
)
def test_shared_puzzle_pages(shared, name):
    raw, expected = sample(shared, name)
    read = parse_page(raw, NOW)
    found = read.fields | {"puzzle_links": list(read.links), "images": list(read.images)}
    wanted = {key: value for key, value in expected.items() if key not in ("kind", "id", "note", "fetched_at")}
    assert {key: found[key] for key in wanted} == wanted


@pytest.mark.parametrize("name", ["00027M.de.print", "000AKA.en", "000CK8.en"])
def test_real_page_texts(shared, name):
    raw, expected = sample(shared, f"pages/text-{name}.txt")
    text = raw.decode()
    found = facts.header(text, NOW) | facts.footer(text, NOW) | facts.statistics(text)
    found["comment_dates"] = [comment["date"] for comment in found["comments"] or ()]
    # Without markup, labels run together, and a page that lost its title has the site's name in that place.
    keys = (expected.keys() & found.keys()) - ({"title"} if expected["title"] is None else set())
    assert len(keys) >= 5
    assert {key: found[key] for key in keys} == {key: expected[key] for key in keys}


@pytest.mark.parametrize("name", ["portal-frame.en.dom-excerpt", "site-files.en.dom"])
def test_real_pages_that_are_neither_puzzle_nor_list(shared, name):
    raw, _ = sample(shared, f"pages/{name}.html")
    with pytest.raises(InputError, match="no puzzle"):
        parse_page(raw, NOW)
    with pytest.raises(InputError, match="no table"):
        parse_listing(raw, 0, NOW)


@pytest.mark.parametrize("name", ["search.en", "search.de", "special.en", "special.de"])
def test_shared_lists(shared, name):
    raw, expected = sample(shared, f"reconstructed/list-{name}.html")
    listing = parse_listing(raw, 0, NOW)
    assert listing.rows == [(r["id"], r["title"], r["author"], r["published"]) for r in expected["list_rows"]]
    assert listing.next_start == len(listing.rows)


def test_mutated_pages_are_read_or_refused():
    chance = random.Random(1)
    listing = render("list", rows=render("row", rank=1) * 3).encode()
    pieces = [b"<", b">", b"\0", b"\xff", b"<!--", b"&#xD800;", b"</div>", b"9" * 30, b'"', b"<a href='http://['>", b""]
    read = 0
    for _ in range(200):
        for raw, parse in ((page(), parse_page), (listing, lambda raw, now: parse_listing(raw, 0, now))):
            for _ in range(4):
                at = chance.randrange(len(raw))
                raw = raw[:at] + chance.choice(pieces) + raw[at + chance.randrange(20) :]
            with suppress(InputError):
                read += bool(parse(raw, NOW))
    assert 200 < read < 400


@pytest.mark.parametrize(
    ("rules", "allowed"),
    [
        ("", True),
        ("User-agent: *\nDisallow:", True),
        ("User-agent: *\nDisallow: /a/", False),
        ("User-agent: other\nDisallow: /", True),
        ("User-agent: *\nDisallow: /*?id=", False),
        ("User-agent: *\nDisallow: /*.php$", True),
        ("User-agent: *\nDisallow: /\nAllow: /a/b", True),
        ("User-agent: *\nAllow: /\nDisallow: /a/b", False),
        ("User-agent: *\nAllow: /\n\nUser-agent: PzConv\nUser-agent: other\nDisallow: /a # why", False),
    ],
)
def test_robots(rules, allowed):
    assert Robots(rules).allows("https://portal.example/a/b.php?id=1") is allowed
