import base64

import pytest
from lxml import html

import pzconv
from pzconv.drawing import Drawing, Text
from pzconv.formats import penpa
from tests.archive.fake_portal import FIREWALK, IMAGE, redirect

HOSTILE = """<script>alert(1)</script><style>@import "http://evil.example/a";</style>
<link rel=stylesheet href="http://evil.example/b"><base href="http://evil.example/">
<iframe src="//evil.example/c"></iframe>
<meta http-equiv=refresh content="0;url=http://evil.example/d"><object data="http://evil.example/e"></object>
<img src="http://evil.example/f" onerror="alert(2)" srcset="http://evil.example/g 2x"><img src="../../secret.png">
<video poster="http://evil.example/h"></video><table background="http://evil.example/i"><tr><td>cell</table>
<p style="color: red; background: url(http://evil.example/j); position: fixed" onclick="alert(3)">red</p>
<a href="javascript:alert(4)" ping="http://evil.example/k">j</a><a href="data:text/html,alert(5)">d</a>
<svg><image href="http://evil.example/l"/></svg><form action="http://evil.example/m"><input type=image></form>
<math><mtext><table><mglyph><style><!--</style><img title="--><img src=1 onerror=alert(6)>"></table></math>"""


def read(path):
    return html.fromstring(path.read_text(encoding="utf-8"))


def test_a_hostile_page_runs_nothing_and_loads_nothing(archive, server, tmp_path):
    name = "&lt;/title&gt;&lt;/script&gt;&quot;&gt;&lt;img src=x onerror=alert(7)&gt;"
    server.routes["/drawing"] = (200, {}, b"<svg xmlns='http://www.w3.org/2000/svg' onload='alert(8)'/>")
    server.publish("000001", title=name, author=name, body=f'{IMAGE}<img src="/drawing">{HOSTILE}')
    archive("add", "000001", status=1)
    site = tmp_path / "site"
    archive("site", "-o", site)

    assert not list(site.rglob("*.svg"))
    for path in site.rglob("*.html"):
        page = read(path)
        assert "<img src=x onerror=alert(7)>" in page.text_content()
        assert not page.xpath("//main//*[self::script or self::style or self::iframe or self::object or self::svg]")
        assert not page.xpath("//@*[starts-with(name(), 'on') or name() = 'srcset' or name() = 'background']")
        assert all(href.startswith(("http", "../", "000001/", "index", "all")) for href in page.xpath("//a/@href"))
        for source in page.xpath("//@src"):
            assert source.startswith("data:image/svg+xml") or (path.parent / source).is_file()
    article = read(site / "000001" / "index.html").find(".//article")
    assert article.xpath(".//@style") == ["color:red"] and len(article.xpath(".//@src")) == 2


def test_links_lead_past_shorteners_and_to_archived_puzzles(archive, server, internet, tmp_path):
    internet.routes["/abc"] = redirect(FIREWALK)
    server.publish("000001", body='<a href="http://tinyurl.com/abc">play</a> <a href="zeigen.php?id=000002">next</a>')
    server.publish("000002")
    archive("sync")
    for _ in range(2):
        archive("site", "-o", tmp_path / "site")
    hrefs = read(tmp_path / "site" / "000001" / "index.html").xpath("//article//@href")
    assert hrefs == [FIREWALK, "../000002/index.html"]
    assert read(tmp_path / "site" / "index.html").xpath("//td/a/text()") == ["Puzzle 000002", "Puzzle 000001"]


def with_answer_among_the_clues(solved):
    drawn = pzconv.read(pzconv.write(solved, "penpa-edit"))
    drawing = drawn.drawing.replace(given=drawn.drawing.given | drawn.drawing.answer, answer={})
    return penpa.write(pzconv.Puzzle(None, solved.grid, drawing=drawing, meta={"title": "Fire Walk"}), editor=False)


@pytest.mark.parametrize("to", ["pzprxs-state", "penpa-edit", "penpa", "among the clues"])
def test_the_picture_and_the_play_links_hold_no_answer(archive, server, tmp_path, to):
    solved = pzconv.read("firewalk/2/2/04i")
    solved["path"].update(dict.fromkeys([(1, 2), (2, 1), (2, 3), (3, 2)], True))
    link = with_answer_among_the_clues(solved) if to == "among the clues" else pzconv.write(solved, to)
    assert pzconv.read(link)["path"]
    server.publish("000001", body=f'<a href="{link}">solution</a>')
    archive("add", "000001")
    archive("site", "-o", tmp_path / "site")

    figure = read(tmp_path / "site" / "000001" / "index.html").find(".//figure")
    assert figure.xpath(".//a/text()") == ["Play in pzprxs", "Play in Penpa+"]
    for href in figure.xpath(".//@href"):
        played = pzconv.read(href)
        assert played.genre == "firewalk" and not played["path"]
    picture = base64.b64decode(figure.find("img").get("src").partition(",")[2]).decode()
    assert picture == pzconv.svg(solved, answer=False) != pzconv.svg(solved)


def test_a_folder_with_other_files_is_not_overwritten(archive, server, tmp_path):
    server.publish("000001")
    archive("add", "000001")
    (tmp_path / "index.html").write_text("mine")
    assert "already holds other files" in archive("site", "-o", tmp_path, status=2).err
    assert (tmp_path / "index.html").read_text() == "mine"


def test_a_drawing_of_no_genre_is_shown_without_its_answer(archive, server, tmp_path):
    drawing = Drawing(pzconv.Grid(3, 3), {"text": {(1, 1): Text("?!")}}, {"fill": {(3, 3): "dark_grey"}})
    link = penpa.write(pzconv.Puzzle(None, drawing.grid, drawing=drawing), editor=True)
    server.publish("000001", body=f'<a href="{link}">Penpa+</a>')
    archive("add", "000001")
    archive("site", "-o", tmp_path / "site")
    [href] = read(tmp_path / "site" / "000001" / "index.html").xpath("//figure//@href")
    assert pzconv.read(href).drawing == drawing.replace(answer={})


def test_what_a_setter_hid_stays_hidden(archive, server, tmp_path):
    styles = ["display:none", "visibility:hidden", "opacity:0", "color:black;background:black"]
    server.publish("000001", body="".join(f'<p style="{style}">hint</p>' for style in styles) + "<p hidden>hint")
    archive("add", "000001")
    archive("site", "-o", tmp_path / "site")
    article = read(tmp_path / "site" / "000001" / "index.html").find(".//article")
    assert article.xpath(".//@style") == [*styles[:3], "color:black;background-color:black"]
    assert article.xpath(".//@hidden")
