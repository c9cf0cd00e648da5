"""Kills, Ctrl-C, a full disk and a second process."""

import errno
import itertools
import os
import shutil
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.archive.fake_portal import IMAGE

SECOND_IMAGE = '<img src="/Dateien/bild.php?data=2">'
ROOT = Path(__file__).parents[2]


def in_own_process(setup, arguments):
    start = f"import sys; sys.path.insert(0, {str(ROOT)!r}); import tests.archive.loopback_only; "
    return [sys.executable, "-B", "-c", f"{start}from pzconv.cli import main; {setup}; sys.exit(main())", *arguments]


@contextmanager
def stalled(archive, server, piece, *arguments):
    """A real pzconv process, waiting for the answer to the request that holds `piece`."""
    reached, release = threading.Event(), threading.Event()
    server.faults[piece] = [lambda _: reached.set() or (release.wait(60) and None)]
    # A test run in the background inherits an ignored Ctrl-C.
    setup = "import signal as s; s.signal(s.SIGINT, s.default_int_handler)"
    command = in_own_process(setup, archive.arguments(*arguments))
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            assert reached.wait(60)
            yield process
        finally:
            process.kill()
            release.set()


@pytest.mark.parametrize(("how", "piece"), [("kill", "data=2"), ("kill", "start=19"), ("interrupt", "id=000001")])
def test_a_rerun_after_a_stop_fetches_nothing_twice(archive, server, how, piece):
    if how == "interrupt" and os.name == "nt":
        pytest.skip("Windows cannot send Ctrl-C to a single process")
    server.publish("000001", author="setter_b")
    server.publish_many(20)
    server.publish("000002", author="setter_b", body=IMAGE + SECOND_IMAGE)
    with stalled(archive, server, piece, "sync", "--author", "setter_b") as process:
        process.kill() if how == "kill" else process.send_signal(signal.SIGINT)
        assert "Traceback" not in process.communicate(timeout=60)[1] and process.returncode != 0
    archive("check")
    archive("sync", "--author", "setter_b")
    assert archive.listed() == ["000002", "000001"] and len(archive.files("000002", "image-*")) == 2
    for request in ("id=000001", "id=000002", "data=1", "data=2", "start=19"):
        assert server.asked(request) == 1 + (request == piece)
    assert "unfinished" not in archive("check").err


def test_a_second_writer_is_refused_and_readers_go_on(archive, server):
    server.publish_many(2)
    with stalled(archive, server, "id=00A000", "sync"):
        assert "another pzconv process" in archive("add", "00A000", status=2).err
        assert archive.listed() == ["00A037"]
    archive("add", "00A000")
    archive("check")


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_full_disk_at_any_write_loses_nothing(archive, server, monkeypatch, tmp_path, step):
    puzzle = server.publish("000001", body="first")
    archive("add", "000001")
    good = shutil.copytree(archive.folder, tmp_path / "good")
    puzzle["body"] = f"second {IMAGE}"
    owner = os if step == "fsync" else Path
    real = getattr(owner, step)

    for room in range(8):
        shutil.rmtree(archive.folder)
        shutil.copytree(good, archive.folder)
        calls = itertools.count()

        def failing(*arguments, room=room, calls=calls):
            if next(calls) >= room:
                raise OSError(errno.ENOSPC, "No space left on device")
            return real(*arguments)

        with monkeypatch.context() as patch:
            patch.setattr(owner, step, failing)
            assert "No space left" in archive("add", "000001", "--refresh", status=2).err
        assert archive.record("000001")["rules"] in ("first", "second")
        assert list((archive.folder / "unfinished-writes").iterdir()) == []
        archive("check")
        server.requests.clear()
        archive("sync")
        assert archive.record("000001")["revision"] == (2 if room else 1)
        assert server.asked("zeigen") == (room == 1)
        assert "unfinished" not in archive("check").err


def test_a_real_limit_on_file_size_is_reported(archive, server):
    pytest.importorskip("resource")
    server.publish("000001")
    setup = "import resource as r; r.setrlimit(r.RLIMIT_FSIZE, (9000, 9000))"
    command = in_own_process(setup, archive.arguments("add", "000001"))
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 2 and "already archived is safe" in result.stderr
    archive("add", "000001")
    assert archive.listed() == ["000001"] and server.asked("zeigen") == 1
