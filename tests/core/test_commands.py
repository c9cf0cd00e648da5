import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from unittest.mock import Mock

import pytest

import pzconv
from pzconv.cli import COMMANDS, main

LINK = "https://pzprxs.vercel.app/p?recoil/6/6/54ps422500"
SOLVED = "fixtures/puzzles/recoil.txt"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = main([str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def state(solved):
    return pzconv.convert(solved["recoil"], "pzprxs-state").text


def test_standard_output_holds_the_result_alone(command):
    done = command("convert", SOLVED, "--to", "pzprxs")
    assert (done.returncode, done.stdout) == (0, LINK + "\n")
    assert done.stderr.startswith("lost: answer: path at r2c4.5")


def test_standard_input_and_an_output_file(command, solved, tmp_path):
    done = command("convert", "-", "--to", "pzprv3", "-o", tmp_path / "out.txt", stdin="\ufeff" + solved["recoil"])
    assert (done.returncode, done.stdout) == (0, "")
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == solved["recoil"]


def test_a_failed_conversion_leaves_the_output_file_alone(run, state, tmp_path):
    (tmp_path / "out.txt").write_text("precious", encoding="utf-8")
    status, out, err = run("convert", state, "--to", "pzprxs", "--strict", "-o", tmp_path / "out.txt")
    assert (status, out, (tmp_path / "out.txt").read_text(encoding="utf-8")) == (2, "", "precious")
    assert "--strict" in err


def test_output_is_utf8_in_any_locale(command):
    environment = {**os.environ, "LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    titled = pzconv.convert(LINK, "json", title="火").text
    assert "火" in command("info", "-", stdin=titled, env=environment).stdout


def test_convert_as_json_lists_the_losses(run, state):
    result = json.loads(run("convert", state, "--to", "pzprxs", "--json")[1])
    assert (result["text"], result["losses"][0]["kind"], len(result["losses"][0]["places"])) == (LINK, "answer", 12)


def test_verify_exit_statuses(run, state):
    assert run("verify", state)[:2] == (0, "solved\n")
    puzzle = pzconv.read(state)
    del puzzle["path"][11, 2]
    status, out, _ = run("verify", pzconv.write(puzzle, "pzprxs-state"), "--json")
    assert (status, json.loads(out)["status"]) == (1, "unfinished")
    status, _, err = run("verify", LINK)
    assert (status, "this link holds no answer" in err) == (2, True)
    status, _, err = run("verify", "pzprv3/nurikabe/1/1/1 /")
    assert (status, "cannot verify nurikabe" in err) == (2, True)


def test_an_answer_is_checked_against_the_published_puzzle(run, state, solved):
    assert run("verify", LINK, "--answer", state)[0] == 0
    status, _, err = run("verify", LINK.replace("500", "50g"), "--answer", state)
    assert (status, "clues differ: gap at r6c6" in err) == (2, True)
    stricter = pzconv.convert(solved["firewalk"], "pzprxs").text.replace("firewalk/", "firewalk/f/")
    assert not pzconv.verify(stricter, answer=solved["firewalk"]).solved


def test_a_variant_is_judged_by_the_standard_rules(run, state):
    assert "only the standard rules" in run("verify", state.replace("pzprv3", "v:odd/pzprv3"))[1]


def test_a_batch_keeps_its_order_past_bad_lines(run, state, tmp_path):
    batch = tmp_path / "links.txt"
    batch.write_bytes(f"\ufeff{state}\r\n\r\n{LINK[:-3]}\n".encode() + b"\xff\n" + LINK.encode())
    status, out, err = run("convert", batch, "--batch", "--to", "pzprxs")
    assert [line[:12] for line in out.splitlines()] == [LINK[:12], "", "error: the l", "error: the l", LINK[:12]]
    assert (status, err[:13]) == (2, "lost: line 1:")
    rows = [json.loads(line) for line in run("verify", batch, "--batch", "--json")[1].splitlines()]
    assert [(row["line"], row["status"]) for row in rows] == [(1, "solved"), (3, "error"), (4, "error"), (5, "error")]
    assert run("convert", batch, "--batch", "-o", batch)[0] == 2
    assert batch.stat().st_size > len(state)


def test_info_does_not_spoil(run, state):
    status, out, _ = run("info", pzconv.convert(state, "penpa", title="\x1b[2J[bold]Hi").text)
    assert status == 0
    assert out.splitlines() == [
        "format:  penpa",
        "genre:   Recoil (recoil)",
        "size:    6x6",
        "title:   \\x1b[2J[bold]Hi",
        "answer:  yes, as an answer check",
    ]


def test_genres_can_be_filtered(run):
    [entry] = map(json.loads, run("genres", "fire walk", "--json")[1].splitlines())
    assert (entry["id"], entry["verify"], entry["solve"], entry["answer_check"]) == ("firewalk", True, True, True)
    assert "did you mean recoil" in run("genres", "recoyl")[2]


def test_a_long_link_gets_a_warning(run):
    assert "too long for" in run("convert", "recoil/30/30/11", "--to", "pzprxs-state")[2]


def test_unusable_paths_are_errors(run, tmp_path):
    for arguments in (["missing.txt"], [tmp_path], [LINK, "-o", tmp_path / "no" / "out.txt"]):
        status, _, err = run("convert", *arguments)
        assert (status, err[:6]) == (2, "error:")


@pytest.mark.parametrize("name", COMMANDS)
def test_help_shows_examples(name, capsys):
    with pytest.raises(SystemExit):
        main([name, "--help"])
    assert f"  pzconv {name} " in capsys.readouterr().out


def test_version(command):
    assert command("--version").stdout == f"pzconv {pzconv.__version__}\n"


def test_a_short_link_is_followed_only_on_request(run):
    visits = []

    class Shortener(BaseHTTPRequestHandler):
        def do_GET(self):
            visits.append(self.path)
            self.send_response(301)
            self.send_header("Location", LINK)
            self.end_headers()

    with HTTPServer(("127.0.0.1", 0), Shortener) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        short = f"http://127.0.0.1:{server.server_port}/abc"
        assert (run("convert", short)[0], visits) == (2, [])
        assert run("convert", short, "--resolve", "--to", "pzprxs")[:2] == (0, LINK + "\n")
        server.shutdown()


def test_a_closed_pipe_ends_quietly(tmp_path):
    (tmp_path / "links.txt").write_text(f"{LINK}\n" * 5000, encoding="utf-8")
    line = [sys.executable, "-m", "pzconv", "convert", "--batch", tmp_path / "links.txt"]
    with subprocess.Popen(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline().startswith(b"https://")
        process.stdout.close()
        assert process.stderr.read() == b""


def test_converting_loads_no_heavy_package():
    script = f"import sys; from pzconv.cli import main; main(['convert', {LINK!r}]); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert "pzconv.genres.recoil" in loaded
    assert not {"rich", "requests", "lxml", "pysat", "pzconv.genres.firewalk"} & set(loaded)
    assert "dataclasses" not in loaded or sys.version_info >= (3, 14)  # where argparse itself loads it


def test_a_batch_of_answers_is_judged_against_the_published_puzzle(run, state, tmp_path):
    other = pzconv.convert("recoil/6/1/4140", "pzprxs-state", solve=True).text
    unsolved = pzconv.convert(state, "penpa").text
    (tmp_path / "links.txt").write_text(f"{state}\n{other}\n{unsolved}\n", encoding="utf-8")
    for published in (LINK, unsolved):
        status, out, _ = run("verify", published, "--batch", "--answer", tmp_path / "links.txt")
        right, another, untouched = out.splitlines()
        assert (status, right) == (2, "solved")
        assert "another puzzle" in another
        assert "no solver's work" in untouched
    assert "own answer check" in pzconv.verify(unsolved).notes[0]


def test_a_batch_line_of_json_is_json_whatever_the_title(run, tmp_path):
    (tmp_path / "links.txt").write_text(LINK, encoding="utf-8")
    out = run("convert", "--batch", tmp_path / "links.txt", "--to", "json", "--title", "soft\xadhyphen")[1]
    assert pzconv.read(out).meta == {"title": "soft\xadhyphen"}


def test_an_empty_batch_is_no_success(run, tmp_path):
    (tmp_path / "links.txt").write_text("\n", encoding="utf-8")
    status, _, err = run("verify", "--batch", tmp_path / "links.txt")
    assert (status, err) == (2, "error: the batch is empty\n")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_batch_may_have_any_line_ends(run, tmp_path, end):
    (tmp_path / "links.txt").write_bytes((LINK + end).encode() * 2)
    assert run("convert", "--batch", tmp_path / "links.txt", "--to", "pzprxs", "-o", tmp_path / "out.txt")[0] == 0
    assert (tmp_path / "out.txt").read_text(encoding="utf-8").splitlines() == [LINK, LINK]


@pytest.mark.parametrize(("links", "status"), [("", 2), (f"{LINK}\n{LINK}\n", 130)])
def test_an_empty_or_interrupted_batch_leaves_its_output_file_alone(run, tmp_path, monkeypatch, links, status):
    converter = Mock(side_effect=[pzconv.convert(LINK), KeyboardInterrupt])
    monkeypatch.setattr("pzconv.cli.convert.convert", converter)
    (tmp_path / "links.txt").write_text(links, encoding="utf-8")
    (tmp_path / "out.txt").write_text("earlier results", encoding="utf-8")
    assert run("convert", "--batch", tmp_path / "links.txt", "-o", tmp_path / "out.txt")[0] == status
    assert (tmp_path / "out.txt").read_text(encoding="utf-8") == "earlier results"
    assert len(list(tmp_path.iterdir())) == 2


def test_a_replaced_file_keeps_its_permissions(run, tmp_path):
    out = tmp_path / "out.txt"
    out.touch(0o600)
    mode = out.stat().st_mode
    assert run("convert", LINK, "-o", out)[0] == 0
    assert out.stat().st_mode == mode
