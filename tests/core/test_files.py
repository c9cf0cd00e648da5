import json
from pathlib import Path

import pytest

import pzconv

BLANK = "pzprv3\nnurikabe\n1\n2\n2 . \n"
META = {"author": "setter_a", "source": "https://example.org/a/b", "hard": "1/5", "comment": "Rätsel 火\n{1/2}"}
WITH_META = BLANK + "\ninfo:" + json.dumps({"metadata": META}, indent=1, ensure_ascii=False)


def test_metadata_is_kept_with_its_slashes():
    puzzle = pzconv.read(WITH_META)
    assert puzzle.meta == {"difficulty" if key == "hard" else key: text for key, text in META.items()}
    for stop in ("pzprv3", "pzprxs-state", "json"):
        assert pzconv.convert(pzconv.convert(WITH_META, stop, strict=True).text, "pzprv3").text == WITH_META


def test_metadata_maps_to_the_penpa_header_where_a_field_fits():
    there = pzconv.convert(WITH_META, "penpa")
    assert [loss.message for loss in there.losses] == ["the difficulty '1/5'"]
    assert pzconv.read(there.text).meta == {key: META[key] for key in ("author", "source", "comment")}


def test_what_pzconv_supplied_is_not_metadata():
    assert pzconv.read(pzconv.convert(BLANK, "penpa").text).meta == {}
    assert pzconv.read(pzconv.convert(BLANK, "penpa", title="Day 1").text).meta == {"title": "Day 1"}


def test_history_and_trial_stages_survive():
    trial = "pzprv3\nnurikabe\n1\n2\n1 # \nTrialData(1)\n1 . \n"
    history = BLANK + "\nhistory:" + json.dumps({"type": "pzpr", "current": 1, "datas": [["CA,3,1,0,1"]]}, indent=1)
    for text, name in ((trial, "the trial stages"), (history, "the undo history")):
        assert pzconv.convert(pzconv.convert(text, "json").text, "pzprv3", strict=True).text == text
        assert name in [loss.message for loss in pzconv.convert(text, "pzprxs").losses]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("pzprv3\nnurikabe\n2\n2\n2 \n. . \n", "line 5: the row length is 1"),
        ("pzprv3\nnurikabe\n2\n2\n2 . \n\n. x \n", "line 7: unexpected token 'x' at r2c2"),
        ("pzprv3\nnurikabe\n2\n2\n2 . \n", "truncated"),
        ("pzprv3\nnurikabe\ntwo\n2\n", "line 3: expected the number of rows"),
        ("pzprv3\nrecoil\n1\n1\n2 2\n. \n", "line 5: start is misplaced"),
        ("pzprv3\nrecoil\n1\n1\n9 1\n. \n", "start outside the board"),
        (WITH_META[:-12], "truncated"),
    ],
)
def test_a_damaged_file_is_refused_with_its_line(text, words):
    with pytest.raises(pzconv.InputError, match=words):
        pzconv.read(text)


@pytest.mark.parametrize("genre", ["recoil", "firewalk"])
def test_a_cut_state_link_is_refused_or_whole(solved, genre):
    whole = pzconv.convert(solved[genre], "pzprxs-state").text
    for end in range(len(whole)):
        try:
            puzzle = pzconv.read(whole[:end])
        except pzconv.PzconvError:
            continue
        assert puzzle == pzconv.read(whole), whole[:end]


@pytest.mark.parametrize("path", sorted((Path(__file__).parents[2] / "fixtures" / "json").glob("*.json")), ids=str)
def test_json_of_format_version_1_opens_whole(path):
    text = path.read_text(encoding="utf-8")
    assert json.loads(pzconv.convert(text, "json", strict=True).text) == json.loads(text)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"version": 2}, "format version 2"),
        ({"rows": "1"}, "whole numbers"),
        ({"rows": 9999}, "limit"),
        ({"colour": 1}, "unknown key 'colour'"),
        ({"layers": {"trees": []}}, "unknown key 'trees'"),
        ({"layers": {"island_size": {"r5c1": 1}}}, "r5c1 is not a place"),
        ({"layers": {"island_size": {"r1c1": -1}}}, "r1c1 holds '-1'"),
        ({"layers": {"island_size": ["r1c1"]}}, "should hold a whole number"),
        ({"options": {"variant": 1}}, "must be text"),
        ({"meta": {"title": 1}}, "must be text"),
        ({"foreign": {"pzprv3": {"trial": 1}}}, "trial"),
        ({"foreign": {"x": json.loads("[" * 40 + "]" * 40)}}, "nested deeper"),
    ],
)
def test_json_is_checked(change, words):
    document = json.loads(pzconv.convert(BLANK, "json").text) | change
    with pytest.raises(pzconv.PzconvError, match=words):
        pzconv.read(json.dumps(document))


@pytest.mark.parametrize("foreign", [{"pzprv3": {"trial": 1}}, {"penpa": {"layers": {"question": {"other": "x"}}}}])
def test_foreign_data_of_a_hand_built_puzzle_is_checked(foreign):
    with pytest.raises(pzconv.InputError, match="foreign"):
        pzconv.convert(pzconv.read(BLANK).replace(foreign=foreign), "pzprv3")
