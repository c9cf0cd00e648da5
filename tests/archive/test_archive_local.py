"""Import, search, check and reindex: everything that needs no network."""

import base64
import os
import re
import shutil
import sys

import pytest

from pzconv.archive import Archive, records
from pzconv.errors import InputError
from tests.archive.fake_portal import FIREWALK, FIXTURES, IMAGE, PNG, page

NO_ID = page().replace(b"&amp;id=000001", b"")


@pytest.fixture
def save(tmp_path):
    def write(raw, name="saved.html", time=None):
        (tmp_path / name).write_bytes(raw)
        if time:
            os.utime(tmp_path / name, (time, time))
        return tmp_path / name

    return write


@pytest.fixture
def filled(archive, save):
    first = page(id="000001", title="Rätsel AND mehr", body=f'Walk through fire. <a href="{FIREWALK}">play</a>')
    second = page("de", id="000002", title="Fire drill", author="setter_b", difficulty=5, body="Shade, don't walk.")
    archive("import", save(first, "1.html"), save(second, "2.html"))
    return archive


@pytest.mark.parametrize(
    ("raw", "name", "options"),
    [
        (page(id="000MDT", body='<a href="zeigen.php?id=000002">next</a>'), "000003.html", []),
        (b"<!-- saved from url=(0067)https://portal.example/Raetsel/zeigen.php?id=000MDT -->" + NO_ID, "a.html", []),
        (NO_ID, "puzzle-000mdt.en.html", []),
        (NO_ID, "Sudoku.html", ["--id", "000MDT"]),
        (b"\xef\xbb\xbf" + page(id="000MDT").replace(b"\n", b"\r\n"), "a.html", []),
        (re.sub(b"<!--.*?-->", b"", page(id="000MDT")), "no comments.html", []),
    ],
    ids=range(6),
)
def test_import_finds_the_id_and_keeps_the_bytes(archive, save, raw, name, options):
    archive("import", save(raw, name), *options)
    assert "unchanged" in archive("import", save(raw, name), *options).out
    assert [file.read_bytes() for file in archive.files("000MDT", "page-*")] == [raw]
    record = archive.record("000MDT")
    assert (record["title"], record["problems"], len(record["comments"])) == ("Übung", [], 2)


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (NO_ID, "--id"),
        (page().decode().encode("cp1252"), "not UTF-8"),
        (b"Content-Type: multipart/related;\n", "MHTML"),
        ((FIXTURES / "error.html").read_bytes(), "No such puzzle"),
    ],
    ids=range(4),
)
def test_a_bad_file_stops_no_other(archive, save, raw, cause):
    result = archive("import", save(raw), "absent.html", save(page(id="000002"), "good.html"), status=1)
    assert cause in result.err and "absent.html" in result.err
    assert archive.listed() == ["000002"]


def test_import_takes_images_from_the_page_and_its_own_folder_only(archive, save, tmp_path):
    (tmp_path / "my page_files").mkdir()
    save(PNG + b"beside", "my page_files/bild.php")
    secret = save(PNG + b"secret", "secret.png")
    sources = ["./my%20page_files/bild.php", "data:image/png;base64," + base64.b64encode(PNG).decode()]
    sources += ["my page_files/../secret.png", "secret.png", secret.as_uri(), "my page_files/absent.png"]
    result = archive("import", save(page(body="".join(f'<img src="{s}">' for s in sources)), "my page.html"))
    assert {file.read_bytes() for file in archive.files("000001", "image-*")} == {PNG, PNG + b"beside"}
    assert "absent.png" in result.err


def test_add_completes_an_import_without_fetching_the_page(archive, save, server):
    assert "archive add 000001" in archive("import", save(page(body=IMAGE))).err
    assert server.requests == []
    archive("add", "000001")
    assert archive.files("000001", "image-*") and not server.asked("zeigen")


def test_an_older_or_poorer_page_loses_nothing(archive, save):
    archive("import", save(page(body="new"), time=2e6))
    archive("import", save(page(body="old"), time=1e6))
    assert "no difficulty" in archive("import", save(page(body="new").partition(b"<p>Solution")[0], "000001.html")).err
    record = archive.record("000001")
    assert (record["rules"], record["revision"], record["rating"], len(record["comments"])) == ("new", 2, 93, 2)


def test_search(filled):
    one, two = ["000001"], ["000002"]
    cases = {
        ("ratsel",): one,
        ("thro", "WALK"): one,
        ('"through fire"',): one,
        ('"fire through"',): [],
        ("firewalk",): one,
        ("walk",): one + two,
        ("schöne",): two + one,
        ("--author", "Setter_B"): two,
        ("--tag", "rundweg"): two,
        ("--tag", "2999", "--limit", "1"): two,
        ("walk", "--difficulty", "3"): one,
        ("drill", "--genre", "firewalk"): [],
        **{(text,): one for text in ("AND", "mehr*", "(mehr", '"mehr', "^mehr", "mehr:", "mehr +")},
        **{(text,): [] for text in ("heading:fire", "fire OR x", "NEAR(a b)", '"', "*", "' OR 1 --", "\udcff", "{x}")},
        ("don't",): two,
    }
    assert {case: filled("search", *case, "--json").ids for case in cases} == cases
    assert "firewalk" in filled("search", "--genre", "firewlak", status=2).err


def test_search_in_german_and_japanese(archive, save):
    archive("import", save(page(title="Große Straße", body="ぬりかべのパズルです。数独、Ｓｕｄｏｋｕ")))
    for text in ("GROSSE", "strass", "straße", "パズル", "ﾊﾟｽﾞﾙ", "かべ", "独", "sudo", '"のパズル"'):
        assert archive("search", text, "--json").ids == ["000001"], text
    for text in ("ルズパ", "バスル"):
        assert archive("search", text, "--json").ids == [], text


def test_a_pipe_gets_plain_columns(archive, save):
    archive("import", save(page(title="a&#9;b&#x202e;")))
    header, row = (line.split("\t") for line in archive("list").out.splitlines())
    assert len(header) == len(row) and row[:6] == ["000001", "2025-03-01", "***", "93 %", "setter_a", "a b\\u202e"]


def test_tables_on_a_terminal_show_markup_as_text(archive, save, monkeypatch):
    archive("import", save(page(title="[/b]:smile:")))
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    for arguments in (["list"], ["show", "000001"], ["import", save(page(title="[/b]:smile:"))]):
        result = archive(*arguments)
        assert "[/b]:smile:" in result.out + result.err


@pytest.mark.parametrize("content", [None, b"", b"not a database" * 99], ids=["missing", "empty", "damaged"])
def test_the_index_rebuilds_itself(filled, content):
    index = filled.folder / "index.sqlite"
    index.unlink() if content is None else index.write_bytes(content)
    assert filled.listed() == ["000002", "000001"]
    filled("check")


@pytest.mark.parametrize("pattern", ["page-*", "image-*", "decoded-*", "record.json"])
@pytest.mark.parametrize("delete", [False, True])
def test_check_finds_damage_and_refresh_repairs_it(archive, server, pattern, delete):
    server.publish("000001", body=f"{IMAGE} {FIREWALK}")
    archive("add", "000001")
    [file] = archive.files("000001", pattern)
    file.unlink() if delete else file.write_bytes(file.read_bytes().replace(b"1", b"0"))
    assert file.name in archive("check", status=1).err
    archive("add", "000001", "--refresh")
    archive("check")


def test_reindex_rebuilds_a_damaged_record_from_its_page(filled):
    before = filled.record("000001")
    [file] = filled.files("000001", "record.json")
    file.write_bytes(file.read_bytes()[:100])
    assert "reindex" in filled("show", "000001", status=2).err
    filled("reindex")
    changed = {name for name, value in filled.record("000001").items() if before[name] != value}
    assert changed == {"pages", "checksum"}


def test_reindex_applies_a_better_parser_and_decoder(archive, server, monkeypatch):
    def refuse(*_):
        raise InputError("not yet")

    server.publish("000001", body=FIREWALK)
    server.publish("000002")
    with monkeypatch.context() as patch:
        patch.setattr(records, "decode_link", refuse)
        archive("add", "000001")
        patch.setattr("pzconv.archive.collector.parse_page", refuse)
        archive("add", "000002", status=1)
    server.requests.clear()
    archive("reindex")
    assert archive.listed() == ["000002", "000001"] and server.requests == []
    assert archive("list", "--genre", "firewalk", "--json").ids == ["000001"]


def test_an_archive_of_format_1_opens_whole(tmp_path):
    archive = Archive(shutil.copytree(FIXTURES / "archive-v1", tmp_path / "old"))
    for _ in ("as written", "reindexed"):
        assert archive.check().subjects("unchanged") == ["000001", "000002"] and archive.check().ok
        assert [found["id"] for found in archive.search("loop", genre="firewalk")] == ["000001"]
        record = archive.record("000001")
        assert (record["revision"], record["author"], len(record["comments"])) == (2, "setter_a", 2)
        assert record["links"][0]["url"] == "http://tinyurl.com/fixture" and "penpa" in record["links"][0]["target"]
        assert [puzzle.genre for id in ("000001", "000002") for puzzle in archive.puzzles(id)] == ["firewalk", "recoil"]
        assert archive.site(tmp_path / "site").ok
        assert (tmp_path / "site" / "000001" / record["images"][0]["file"]).read_bytes().startswith(b"\x89PNG")
        assert archive.reindex().ok
