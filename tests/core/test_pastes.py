from urllib.parse import quote, unquote

import pytest

import pzconv

BODY = "firewalk/6/6/1gj9cgo0g6l4o2g1m3j4h"
HOST = "https://pzprxs.vercel.app/p?"
WRAPPINGS = [
    "{}",
    " {} \r\n",
    "\ufeff{}\u200b",
    "<{}>",
    "`{}`",
    "**{}**",
    "||{}||",
    "({})",
    "[puzzle]({}).",
    "[{0}]({0})",
    '<a href="{0}">{0}</a>',
    "<a href='{}'>play</a>",
    "[url={}]play[/url]",
    "Try this: {}. Good luck!",
    "Is it {}?",
    "„{}“",
    "これです{}。よろしく",
    "{}&utm_source=blog&amp;fbclid=abc",
    "Hello,\n\n{}\nthanks",
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
@pytest.mark.parametrize("to", ["pzprxs", "pzprxs-state", "penpa", "penpa-edit"])
@pytest.mark.parametrize("body", [BODY, "recoil/4/3/11"])
def test_a_link_in_running_text_reads_as_the_link_alone(wrapping, to, body):
    pasted = wrapping.format(pzconv.convert(body, to).text)
    assert pzconv.convert(pasted, "pzprxs", strict=True).text == HOST + body


@pytest.mark.parametrize(
    "text",
    [
        f"http://pzv.jp/p.html?{BODY}",
        f"puzz.link/p?{BODY.replace('firewalk', 'firewalk_edit')}/",
        f"{HOST}type=editor&{BODY}",
        f"see {BODY} today",
        f"https://example.org/url?q={quote(HOST + BODY, safe='')}&sa=D",
        f"[pzprxs.vercel.app/p?{BODY[:20]}…]({HOST}{BODY})",
    ],
)
def test_other_hosts_and_spellings(text):
    assert pzconv.convert(text, "pzprxs", strict=True).text == HOST + BODY


def test_a_final_dot_is_a_clue_only_where_one_is_missing():
    assert pzconv.read("nurikabe/2/1/3.")["island_size"] == {(1, 1): 3, (1, 3): "?"}
    assert pzconv.read("nurikabe/2/1/3g.")["island_size"] == {(1, 1): 3}


@pytest.mark.parametrize("to", ["pzprxs-state", "penpa"])
def test_a_link_wrapped_by_mail_is_rejoined(solved, to):
    whole = pzconv.convert(solved["recoil"], to).text
    wrapped = "\r\n".join("> " + whole[at : at + 72] for at in range(0, len(whole), 72))
    assert pzconv.verify(wrapped).solved


@pytest.mark.parametrize("author", [None, "A Setter"])
@pytest.mark.parametrize(
    "text", ["Solution\n{}", "{}\nexample.org/my%20notes", "{}\nmy%20notes.txt", "Cy,{},12:03", "Ed;{};ok"]
)
def test_a_state_link_ends_where_other_text_starts(solved, text, author):
    whole = pzconv.convert(solved["recoil"], "pzprxs-state", author=author).text
    for link in (whole, whole.rpartition("&")[2]):
        assert pzconv.convert(text.format(link), "pzprxs-state", strict=True).text == whole


@pytest.mark.parametrize("to", ["pzprxs", "pzprxs-state"])
def test_two_links_without_hosts_are_refused(solved, to):
    links = [pzconv.convert(text, to).text.partition("?")[2].removeprefix("type=player&") for text in solved.values()]
    with pytest.raises(pzconv.InputError, match="2 different links"):
        pzconv.read("\n".join(links))


def test_a_wrapped_check_is_kept_whatever_stands_beside_it(solved):
    link = pzconv.convert(solved["recoil"], "penpa").text
    assert pzconv.verify("Here it is (pzprv3 file attached)\n\n" + link.replace("&a=", "\n&a=")).solved


def test_a_state_link_keeps_its_metadata_wherever_mail_breaks_it(solved):
    whole = pzconv.convert(solved["recoil"], "pzprxs-state", author="A Setter").text
    for at in range(72, len(whole)):
        assert pzconv.read(f"{whole[:at]}\n{whole[at:]}").meta == {"author": "A Setter"}, whole[at:]


@pytest.mark.parametrize(
    "save",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace(" \n", "\n").rstrip(),
        lambda text: "\n" + "".join("    " + line for line in text.splitlines(keepends=True)),
        lambda text: f"Here it is:\n```text\n{text}```\nEnjoy.",
        lambda text: text.replace(" ", "\u00a0"),
        lambda text: text.replace("\n", "/"),
        lambda text: f"```{text}```",
        lambda text: "You wrote:\n" + "".join("> " + line for line in text.splitlines(keepends=True)),
        lambda text: f"The model:\n```json\n{pzconv.convert(text, 'json')}```\nEnjoy.",
    ],
)
def test_a_file_as_people_save_it(solved, save):
    assert pzconv.convert(save(solved["recoil"]), "pzprv3", strict=True).text == solved["recoil"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("https://tinyurl.com/example", "shortened link.*--resolve"),
        ("https://logic-masters.de/Raetselportal/Raetsel/zeigen.php?id=000000", "not a puzzle link.*archive"),
        (f"{HOST}recoil", "no puzzle"),
        (f"{HOST}recoil/4", "truncated"),
        (f"{HOST}recoil/4/3/11…", "truncated"),
        (f"{HOST}{BODY} and {HOST}recoil/4/3/11", "2 different links"),
        (f"{HOST}recoil/6/6/54 or {HOST}recoil/6/6/54ps422500", "2 different links"),
        ("```\npzprv3\nnurikabe\n1\n1\n1\n```\n" * 2, "more than one file"),
        ("hello", "not a puzzle link"),
        ('{"size": 9}', "not a pzconv puzzle"),
    ],
)
def test_what_is_not_one_puzzle_is_refused_with_its_cause(text, cause):
    with pytest.raises(pzconv.InputError, match=cause):
        pzconv.read(text)


def test_input_past_the_length_limit_is_refused():
    with pytest.raises(pzconv.LimitError, match="longer than"):
        pzconv.read("x" * 32_000_001)


@pytest.mark.parametrize("spelling", ["\\&a=", "&#38;a=", "&#x26;a=", "&amp;amp;a=", "\r\n&a=", "&\n> a="])
def test_the_answer_check_survives_an_escape_or_a_line_break(solved, spelling):
    whole = pzconv.convert(solved["recoil"], "penpa").text
    assert pzconv.info(whole.replace("&a=", spelling)).has_answer_check


def test_a_state_link_from_the_address_bar_keeps_its_metadata(solved):
    whole = pzconv.convert(solved["recoil"], "pzprxs-state", author="setter_a").text
    assert pzconv.read(unquote(whole)) == pzconv.read(whole)


def test_running_out_of_memory_is_a_refusal(monkeypatch):
    def exhausted(*_, **__):
        raise MemoryError

    monkeypatch.setattr("pzconv.formats.link.read", exhausted)
    with pytest.raises(pzconv.LimitError, match="memory"):
        pzconv.read(BODY)
