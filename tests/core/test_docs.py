"""The examples in the README and docs are run."""

import doctest
import re
import shlex
import shutil
from pathlib import Path

import pytest

import pzconv

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


def test_the_readme_commands_print_what_it_shows(command, tmp_path):
    shutil.copytree(ROOT / "fixtures" / "puzzles", tmp_path / "fixtures" / "puzzles")
    examples = re.findall(r"^\$ pzconv (.*)\n((?:[^$].*\n)*)", "".join(blocks("README.md", "console")), re.MULTILINE)
    assert examples
    for line, shown in examples:
        done = command(*shlex.split(line), cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        assert doctest.OutputChecker().check_output(shown, done.stderr + done.stdout, doctest.ELLIPSIS), line


def test_the_first_two_readme_commands(command):
    converts, tests = (block.strip().rpartition(".venv/bin/")[2] for block in blocks("README.md", "sh")[:2])
    assert pzconv.read(command(*shlex.split(converts)[1:]).stdout).genre == "recoil"
    assert tests in (ROOT / ".ci" / "run").read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted
    assert not result.failed


def test_the_json_example_is_what_pzconv_writes():
    [example] = blocks("docs/json.md", "json")
    assert pzconv.verify(example).solved
    assert pzconv.convert(example, "json").text == example


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_between_pages_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
