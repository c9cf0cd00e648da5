import json
import os
import random
from contextlib import closing

import pytest

from pzconv.archive.crawl import Crawl
from pzconv.archive.listing import Listing, Row
from pzconv.errors import NetworkError
from tests.archive.fake_portal import FIXTURES, IMAGE, render


def ids(server):
    return [puzzle["id"] for puzzle in server.puzzles]


@pytest.mark.parametrize(("lang", "count"), [("en", 45), ("de", 40)])
def test_a_later_run_costs_few_requests(archive, server, lang, count):
    server.publish_many(count)
    archive("sync", "--lang", lang)
    assert archive.listed() == ids(server)
    assert server.asked(f"chlang={lang}") == count + 3

    server.requests.clear()
    archive("sync")
    assert len(server.requests) == 2

    server.publish("000001")
    assert archive("sync", "--json").ids == ["000001"]
    assert (server.asked("einfach"), server.asked("zeigen")) == (3, 1)


def test_filters_do_not_hide_puzzles_from_a_later_run(archive, server):
    server.publish("000001", author="setter_b", title="Rückstoß")
    server.publish_many(50)
    server.publish("000002", author="setter_b")
    assert archive("sync", "--since", "2025-01-26", "--json").ids == ids(server)[:2]
    assert server.asked("einfach") == 1
    assert archive("sync", "--match", "nothing", "--json").ids == []
    server.requests.clear()
    assert archive("sync", "--author", "SETTER_B", "--match", "RÜCK", "--json").ids == ["000001"]
    assert server.asked("einfach") == 1


def test_a_limit_takes_the_next_puzzles_each_time(archive, server):
    server.publish_many(30)
    assert archive("sync", "--limit", 2, "--json").ids + archive("sync", "--limit", 2, "--json").ids == ids(server)[:4]
    assert server.asked("einfach") == 2


def test_a_dry_run_writes_nothing(archive, server):
    server.publish_many(25)
    assert archive("sync", "--dry-run", "--json").ids == ids(server)
    assert not archive.folder.exists() and not server.asked("zeigen")


@pytest.mark.parametrize(
    "body",
    [
        (FIXTURES / "error.html").read_text(encoding="utf-8"),
        render("list", rows="<tr><td>1.<td>No link"),
        render("list", rows=render("row", rank=1)).partition("</table>")[0],
    ],
    ids=["no table", "no links", "cut off"],
)
def test_an_unreadable_list_page_is_not_the_end(archive, server, body):
    server.publish_many(21)
    server.faults["start=19"] = [(200, {}, body.encode())]
    assert "list page at row 19 cannot be read" in archive("sync", status=1).err
    assert len(archive.listed()) == 20
    archive("sync")
    assert archive.listed() == ids(server) and server.asked("zeigen") == 21


def test_a_list_that_ignores_paging_does_not_loop(archive, server):
    rows = "".join(render("row", rank=n, id=f"0000{n:02}") for n in range(20))
    server.routes["/Raetselportal/Suche/einfach.php"] = (200, {}, render("list", rows=rows).encode())
    assert "repeats" in archive("sync", "--dry-run", status=1).err


def test_a_dead_image_is_retried_at_once_and_later_only_after_a_wait(archive, server):
    server.publish("000001", body=IMAGE)
    server.faults["bild"] = [(404, {}, b"")] * 4
    for status in (1, 1, 1, 1, 0):
        archive("sync", status=status)
    assert (server.asked("zeigen"), server.asked("bild")) == (1, 4)
    note = archive.folder / "pending" / "000001.json"
    note.write_text(json.dumps(json.loads(note.read_text()) | {"time": 0}))
    archive("sync")
    assert archive.files("000001", "image-*")


def test_a_full_walk_finds_a_puzzle_put_back_deep_in_the_list(archive, server):
    server.publish_many(30)
    archive("sync", "--match", "back")
    server.puzzles.insert(25, {"id": "000001", "title": "back"})
    assert archive("sync", "--match", "back", "--full", "--json").ids == ["000001"]


def test_a_damaged_memory_of_the_list_is_walked_again(archive, server):
    server.publish_many(2)
    archive("sync", "--limit", 1)
    (archive.folder / "listing.sqlite").write_bytes(b"damaged" * 99)
    assert archive("sync", "--json").ids == ids(server)[1:]


@pytest.mark.parametrize("seed", range(20))
def test_interrupted_walks_of_a_changing_list_miss_nothing(tmp_path, seed):
    chance = random.Random(seed)
    numbers = iter(range(10**6))
    rows, requests = [], []

    def publish(count):
        rows[:0] = [Row(str(next(numbers)), "", None, None) for _ in range(count)]

    def fetch(start):
        requests.append(start)
        page = rows[start : start + 20]
        if busy and chance.random() < 0.3:
            publish(chance.randrange(3))
        if busy and chance.random() < 0.3:
            del rows[(at := chance.randrange(start + 20)) : at + chance.choice([1, 1, 25])]
        return Listing(page, 0, start + 20 if len(page) == 20 else None)

    def walk(stretches=None):
        crawl = Crawl(tmp_path / "list")
        found = [row for _, stretch in zip(range(stretches or 999), crawl.walk(fetch), strict=False) for row in stretch]
        crawl.close()
        assert len(found) == len(set(found))
        return found

    busy = True
    publish(600)
    for _ in range(5):
        walk(chance.randrange(1, 9))
        publish(chance.choice([0, 1, 20, 45]))
        for _ in range(chance.choice([0, 1, 30])):
            rows.pop(chance.randrange(len(rows)))
    busy = False
    assert set(walk()) >= set(rows)
    requests.clear()
    assert set(walk()) >= set(rows)
    assert requests == [0]


@pytest.mark.parametrize("start", [19, 38])
def test_a_withdrawal_between_two_list_requests_hides_no_row(archive, server, start):
    server.publish_many(45)
    server.faults[f"start={start}"] = [lambda handler: server.puzzles.pop(start - 2) and server.answer(handler)]
    assert set(archive("sync", "--dry-run", "--json").ids) > set(ids(server))


@pytest.mark.parametrize("otherwise", ["rounds down", "shows no rows", "refuses"])
def test_a_portal_that_serves_whole_pages_only_is_walked_to_its_end(tmp_path, otherwise):
    rows, requests = [Row(str(number), "", None, None) for number in range(105)], []

    def fetch(start):
        requests.append(start)
        assert len(requests) < 20
        if start % 20 and otherwise == "refuses":
            raise NetworkError("HTTP 404")
        page = rows[start // 20 * 20 :][:20] if otherwise == "rounds down" or start % 20 == 0 else []
        return Listing(page, 0, start + 20 if len(page) == 20 else None)

    with closing(Crawl(tmp_path / "list")) as crawl:
        assert [row for stretch in crawl.walk(fetch) for row in stretch] == rows


@pytest.mark.parametrize("status", [403, 500])
def test_a_portal_that_refuses_every_page_is_not_asked_for_them_all(archive, server, status):
    server.publish_many(25)
    server.faults["zeigen"] = [(status, {}, b"")] * 25
    assert "5 left for the next run" in archive("sync", status=1).err
    assert server.asked("zeigen") == 20


def test_everyday_commands_list_no_puzzle_folders(archive, server, monkeypatch):
    server.publish_many(3)
    archive("sync", "--limit", 1)
    listed = []
    for name in ("listdir", "scandir"):
        real = getattr(os, name)
        monkeypatch.setattr(os, name, lambda path, real=real: listed.append(str(path)) or real(path))
    for arguments in (["add", "00A000"], ["sync"], ["list"], ["search", "loop"], ["show", "00A000"]):
        archive(*arguments)
    assert listed and str(archive.folder / "puzzles") not in listed
