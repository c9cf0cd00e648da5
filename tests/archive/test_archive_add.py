import json

import pytest

import pzconv
from pzconv.archive import Archive, images
from tests.archive.fake_portal import FIREWALK, FIXTURES, IMAGE, PNG, page, redirect

SHORT = '<a href="http://tinyurl.com/abc">Penpa+</a>'


@pytest.mark.parametrize("lang", ["en", "de"])
def test_the_page_its_images_and_its_puzzle_are_kept(archive, server, internet, lang):
    penpa = pzconv.convert(FIREWALK, "penpa").text
    internet.routes["/abc"] = redirect(penpa)
    puzzle = server.publish("000MDT", body=f'{IMAGE} {SHORT} <a href="https://sudokupad.app/x">pad</a>')
    archive("add", "000mdt", "--lang", lang)

    record = archive.record("000MDT")
    assert (record["title"], record["language"], record["version"]) == ("Puzzle 000MDT", lang, 1)
    assert [file.read_bytes() for file in archive.files("000MDT", "page-*")] == [page(lang, **puzzle)]
    assert [file.read_bytes() for file in archive.files("000MDT", "image-*.png")] == [PNG + b"1"]
    assert [(link["target"], link["genre"]) for link in record["links"]] == [(penpa, "firewalk"), (None, None)]
    assert [found.genre for found in Archive(archive.folder).puzzles("000MDT")] == ["firewalk"]
    assert archive("search", "--genre", "Fire Walk", "--json").ids == ["000MDT"]
    assert (len(server.requests), internet.requests) == (3, ["/abc"])
    assert all(agent.startswith("pzconv/") for agent in server.agents | internet.agents)

    archive("add", "https://test.logic-masters.de/Raetselportal/Raetsel/zeigen.php?chlang=de&id=000MDT")
    assert (len(server.requests), len(internet.requests)) == (3, 1)
    archive("check")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("https://puzz.link/p?nosuchgenre/2/2/a", "nosuchgenre"),
        (FIREWALK[:-2], "truncated"),
        (FIREWALK[:-10], "truncated"),
    ],
)
def test_a_link_that_cannot_be_decoded_is_kept_with_the_reason(archive, server, url, cause):
    server.publish("000001", body=f'<a href="{url}">play</a>')
    assert "not decoded" in archive("add", "000001").err
    assert cause in archive.record("000001")["links"][0]["not_decoded"]


def test_a_fault_in_the_converter_stops_nothing(archive, server, monkeypatch):
    monkeypatch.setattr("pzconv.api.reading.read", lambda _: 1 / 0)
    server.publish("000001", body=FIREWALK)
    assert "ZeroDivisionError" in archive("add", "000001").err


def test_follow_takes_a_series_once(archive, server, internet):
    address = "https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id="
    internet.routes["/abc"] = redirect(address + "000003")
    server.publish("000001", body='<a href="zeigen.php?id=000002">two</a>')
    server.publish("000002", body=f'<a href="{address}000001">one</a> {SHORT}')
    server.publish("000003")
    archive("add", "000001")
    assert archive.listed() == ["000001"]
    archive("add", "000001", "--follow")
    assert archive.listed() == ["000003", "000002", "000001"]
    assert server.asked("zeigen") == 3


def test_an_edit_adds_a_revision_and_new_counts_do_not(archive, server, internet):
    internet.routes["/abc"] = redirect(FIREWALK)
    puzzle = server.publish("000001", body=f"first {IMAGE} {SHORT}")
    archive("add", "000001")
    del internet.routes["/abc"]
    assert "unchanged" in archive("add", "000001", "--refresh").out
    assert len(archive.files("000001", "page-*")) == 1

    puzzle["solved"] = 29
    archive("add", "000001", "--refresh")
    record = archive.record("000001")
    assert (record["revision"], record["solver_count"], record["links"][0]["target"]) == (1, 29, FIREWALK)

    kept = set(archive.files("000001"))
    puzzle["body"] = "second"
    assert "revised" in archive("add", "000001", "--refresh").out
    record = archive.record("000001")
    assert [entry["revision"] for entry in record["pages"]] == [1, 1, 2]
    assert (record["rules"], record["earlier_links"][0]["target"]) == ("second", FIREWALK)
    assert kept < set(archive.files("000001"))
    assert (archive("search", "first", "--json").ids, archive("search", "second", "--json").ids) == ([], ["000001"])


def test_an_image_replaced_at_the_same_address_keeps_both(archive, server):
    server.publish("000001", body=IMAGE)
    archive("add", "000001")
    server.faults["bild"] = [(404, {}, b""), (200, {}, PNG + b"new")]
    archive("add", "000001", "--refresh", status=1)
    assert archive.record("000001")["images"][0]["file"]
    archive("add", "000001", "--refresh")
    archive("reindex")
    record = archive.record("000001")
    folder = archive.folder / "puzzles" / "000001"
    found = [(folder / record[kind][0]["file"]).read_bytes() for kind in ("earlier_images", "images")]
    assert found == [PNG + b"1", PNG + b"new"]


@pytest.mark.parametrize(
    "answer",
    [
        (200, {}, (FIXTURES / "error.html").read_bytes()),
        (404, {}, b""),
        (500, {}, page(title="Wrong")),
        (200, {}, b""),
        (200, {}, page(body="")),
        (200, {}, page(title="Wrong").partition(b"loop")[0]),
    ],
    ids=["notice", "404", "500", "empty", "no body", "cut off"],
)
def test_an_error_page_never_replaces_a_good_copy(archive, server, answer):
    server.publish("000001")
    archive("add", "000001")
    before = {file: file.read_bytes() for file in archive.files("000001")}
    server.faults["zeigen"] = [answer]
    assert "stored copy is kept" in archive("add", "000001", "--refresh", status=1).err
    archive("reindex")
    assert {file: file.read_bytes() for file in archive.files("000001")} == before


def test_failures_stop_nothing_and_only_they_are_retried(archive, server, internet):
    server.publish("000001")
    server.publish("000002", body=f'{IMAGE} <img src="/Dateien/bild.php?data=2"> {SHORT}')
    server.faults |= {"id=000001": [(200, {}, b"<p>new design")], "data=1": [(200, {}, b"<html>Sorry")]}
    result = archive("add", "000001", "000002", "--json", status=1)
    assert [line["status"] for line in result.objects] == ["failed", "added", "failed", "failed"]
    assert (archive.folder / "pending" / "000001.html").read_bytes() == b"<p>new design"
    assert "404" in archive.record("000002")["links"][0]["error"]
    assert "not an image" in archive("check").err

    internet.routes["/abc"] = redirect(FIREWALK)
    archive("add", "000001", "000002")
    assert [server.asked(piece) for piece in ("id=000001", "id=000002", "data=1", "data=2")] == [2, 1, 2, 1]
    assert archive("list", "--genre", "firewalk", "--json").ids == ["000002"]
    assert list((archive.folder / "pending").iterdir()) == []


def test_requests_are_four_seconds_apart_by_default(server, sleeps, tmp_path):
    server.publish("000001", body=IMAGE)
    assert Archive(tmp_path, portal=server.url).add("000001").subjects("added") == ["000001"]
    assert sleeps == [4, 4]


@pytest.mark.parametrize("status", [429, 503])
def test_a_busy_portal_is_given_time(archive, server, sleeps, status):
    server.publish("000001")
    server.faults["zeigen"] = [(status, {"Retry-After": "70"}, b""), (status, {}, b""), (status, {}, b"")]
    assert "trying again in 70" in archive("add", "000001", "--delay", "2").err
    assert sleeps == [2, 70, 4, 8]


def test_a_portal_that_asks_for_hours_is_left_alone(archive, server):
    server.publish_many(10)
    server.faults["zeigen"] = [(503, {"Retry-After": "7200"}, b"")]
    assert "7 left for the next run" in archive("sync", status=1).err
    assert server.asked("zeigen") == 1
    archive("sync")
    assert len(archive.listed()) == 10


def test_robots_txt_is_obeyed(archive, server, sleeps):
    server.publish("000001", body=IMAGE + '<img src="/hop">')
    server.routes["/robots.txt"] = (200, {}, b"User-agent: *\nCrawl-delay: 9\nDisallow: /Dateien/\nDisallow: /*Suche")
    server.routes["/hop"] = redirect("/Dateien/bild.php?data=2")
    assert "robots.txt" in archive("add", "000001", status=1).err
    assert sleeps == [9, 9]
    assert "robots.txt" in archive("sync", status=1).err
    assert not server.asked("bild") and not server.asked("einfach")


def test_nothing_is_fetched_while_robots_txt_is_unknown(archive, server):
    server.publish("000001")
    server.faults["robots"] = [(500, {}, b""), (404, {}, b"")]
    archive("add", "000001", status=1)
    assert not server.asked("zeigen")
    archive("add", "000001")


def test_images_never_lead_to_another_private_address(archive, server, internet):
    server.routes |= {"/hop": redirect(internet.url + "/bild.php?data=2"), "/loop": redirect("/loop")}
    server.routes["/huge"] = (200, {"Content-Length": images.MAX_IMAGE_BYTES + 1}, PNG)
    sources = [internet.url + "/bild.php?data=1", "/hop", "/loop", "/huge", "http://img.example/bild.php?data=3"]
    server.publish("000001", body="".join(f'<img src="{source}">' for source in [*sources, "file:///picture.png"]))
    archive("add", "000001", status=1)
    errors = [image["error"] for image in archive.record("000001")["images"]]
    for error, cause in zip(errors[:4], ["private", "private", "redirects more", "larger than"], strict=True):
        assert cause in error
    assert (errors[4:], internet.requests) == ([None], ["/bild.php?data=3"])


def test_no_name_from_a_page_becomes_a_path_or_a_terminal_command(archive, server, tmp_path):
    name = "../../out [bold]x[/red] &#27;[2J'; DROP TABLE puzzles;--"
    server.routes["/x/..%2F..%2Fout.png"] = (200, {"Content-Disposition": 'attachment; filename="../out"'}, PNG)
    server.publish("000001", title=name, author=name, body='<img src="/x/..%2F..%2Fout.png">')
    shown = archive("sync").out + archive("list").out + archive("show", "000001").out
    assert "[bold]x[/red]" in shown and "\x1b" not in shown
    assert [path.name for path in tmp_path.rglob("*out*")] == []
    assert [file.name[:5] for file in archive.files("000001")] == ["image", "page-", "recor"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["add", "../../x"],
        ["add", "000001", "--delay", "nan"],
        ["add", "000001", "--portal", "nowhere"],
        ["sync", "--since", "01/02/2025"],
        ["sync", "--limit", "0"],
        ["list"],
        ["show", "000001"],
    ],
)
def test_unusable_input_touches_nothing(archive, server, arguments):
    assert archive(*arguments, status=2).err
    assert server.requests == [] and not archive.folder.exists()


def test_a_newer_record_is_refused_and_left_alone(archive, server, tmp_path):
    server.publish("000001")
    archive("add", "000001")
    [path] = archive.files("000001", "record.json")
    path.write_text(newer := json.dumps({"version": 2}))
    for arguments in (["show", "000001"], ["add", "000001", "--refresh"], ["reindex"], ["site", "-o", tmp_path / "s"]):
        assert "upgrade pzconv" in archive(*arguments, status=2).err
    assert path.read_text() == newer
