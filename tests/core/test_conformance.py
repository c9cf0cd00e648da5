"""The public API against recorded output of pzprxs and Penpa+."""

import importlib.util

import pytest

import pzconv

SUITES = "rules verdicts links files penpa-clues penpa-answers penpa-lossless penpa-drawn penpa-imported typed solver"

# Rows whose recorded value is the one at fault, with the reason.
WRONGLY_RECORDED = {
    "links": {"pzpr-real.jsonl:2565": "the link stops after 4 of its 9 cells"},
    "penpa-lossless": {"penpa-real.jsonl:872": "Penpa+ misplaces the vertical cage lines of 2019 links"},
}


@pytest.fixture(scope="module")
def conformance(shared):
    spec = importlib.util.spec_from_file_location("conformance", shared / "conformance.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.parametrize("suite", SUITES.split())
def test_suite(conformance, shared, suite):
    check, names, wanted = conformance.SUITES[suite]
    rows, missed = dict(conformance.cases(shared / "data", names, wanted, None)), {}
    for place, row in rows.items():
        try:
            check(row)
        except (conformance.Miss, pzconv.PzconvError) as error:
            if not (row.get("may_refuse") and isinstance(error, pzconv.PzconvError)):
                missed[place] = str(error)
    assert rows
    assert {place: why for place, why in missed.items() if place not in WRONGLY_RECORDED.get(suite, ())} == {}


def test_each_refused_paste_names_its_cause(conformance, shared):
    rows = [row for _, row in conformance.cases(shared / "data", ["typed"], lambda row: row["expect"] == "error", None)]
    assert rows
    for row in rows:
        with pytest.raises(pzconv.PzconvError, match=row["cause"]):
            pzconv.convert(row["input"], "pzprxs")
