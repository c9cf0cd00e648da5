"""The import rows of docs/architecture.md."""

import ast
from pathlib import Path

import pzconv

PACKAGE = Path(pzconv.__file__).parent
ROWS = [
    "errors limits safe_json memo lazy grid model drawing shapes upright web shortlinks",
    "values regions rooms layer genre parts looks picture",
    "genres",
    "formats render rules",
    "api solvers",
    "archive",
    "cli __init__ __main__",
]
ROW_OF = {name: row for row, names in enumerate(ROWS) for name in names.split()}
INDEPENDENT_ROW = 3
HOMES = {
    "requests": {"web", "archive"},
    "lxml": {"shortlinks", "archive"},
    "pysat": {"solvers"},
    "rich": {"cli", "render", "api"},
}


def imports():
    for path in sorted(PACKAGE.rglob("*.py")):
        where = path.relative_to(PACKAGE).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((where, alias.name.split(".")) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, f"{path} has a relative import"
                yield from ((where, [*node.module.split("."), alias.name]) for alias in node.names)


IMPORTS = list(imports())
OWN = [(where, name[1:]) for where, name in IMPORTS if name[0] == "pzconv" and name[1:2] not in ([], ["__version__"])]


def test_a_module_imports_only_from_its_own_row_and_below():
    upward = [(where, name) for where, name in OWN if ROW_OF[name[0]] > ROW_OF[where[0]]]
    sideways = [
        (where, name)
        for where, name in OWN
        if ROW_OF[name[0]] == ROW_OF[where[0]] == INDEPENDENT_ROW and name[0] != where[0]
    ]
    assert OWN
    assert upward + sideways == []


def test_penpa_numbers_stay_inside_its_package():
    inner = {path.stem for path in (PACKAGE / "formats" / "penpa").glob("*.py")}
    reaching = [where for where, name in OWN if name[:2] == ["formats", "penpa"] and inner.intersection(name[2:3])]
    assert {where[:2] for where in reaching} == {("formats", "penpa")}


def test_genre_families_do_not_import_one_another():
    families = {path.parent.name for path in (PACKAGE / "genres").glob("*/__init__.py")}
    assert [
        (where, name)
        for where, name in OWN
        if name[0] == "genres" and families.intersection(name[1:2]) - set(where[1:2])
    ] == []


def test_heavy_packages_stay_in_their_homes():
    assert [(where, name) for where, name in IMPORTS if where[0] not in HOMES.get(name[0], where)] == []


def test_every_exported_name_exists():
    assert all(getattr(pzconv, name) is not None for name in pzconv.__all__)
