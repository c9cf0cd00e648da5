import gzip
import subprocess
import sys
import time
from contextlib import closing

import pytest

from pzconv import web
from pzconv.errors import NetworkError
from pzconv.shortlinks import is_past_shorteners, is_short_link, resolve
from tests.archive.fake_network import PUBLIC, internet, server, sleeps  # noqa: F401
from tests.archive.fake_portal import FIREWALK, Handler, redirect

# ruff: noqa: F811

PENPA = "https://swaroopg92.github.io/penpa-edit/#m=solve&p=a+b/c=="
IN_HTML = PENPA.replace("&", "&amp;")
SHORT = "http://tinyurl.com/abc"


def html(text):
    return 200, {}, text.encode()


def test_short_links_are_known_by_host():
    assert all(map(is_short_link, [SHORT, "https://www.TinyURL.com/a", "https://bit.ly/a", "https://git.io/a"]))
    others = ["https://tinyurl.com/", "https://tinyurl.com.example/a", "https://tinyurl.com@example.org/a", FIREWALK]
    assert not any(map(is_short_link, others))


def test_importing_loads_no_network_code():
    code = "import sys, pzconv.shortlinks; sys.exit('requests' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    "answer",
    [
        redirect(PENPA),
        redirect("/preview/deprecated/abc", 302),
        (302, {"Location": "/elsewhere", "X-TinyURL-Target": PENPA}, b""),
        html(f"""<meta http-equiv="Refresh" content="0; URL='{IN_HTML}'">"""),
        html(f'<p>The URL it redirects to is <a href="{IN_HTML}">here</a>.'),
        html(f'<a href="/app">Home</a> <a href="{IN_HTML}">Continue</a>'),
        redirect("http://bit.ly/second"),
    ],
)
def test_each_way_that_a_shortener_answers(internet, answer):
    preview = html(f'<a href="/app">Home</a><a id="redirecturl" href="{IN_HTML}">Go</a>')
    internet.routes |= {"/abc": answer, "/preview/deprecated/abc": preview, "/second": redirect(PENPA)}
    assert resolve(SHORT) == PENPA
    assert not internet.asked("penpa")


def test_a_fragment_lasts_until_a_redirect_brings_its_own(internet):
    internet.routes |= {"/abc": redirect(PENPA.partition("#")[0]), "/own": redirect(PENPA)}
    assert resolve(SHORT + "#" + PENPA.partition("#")[2]) == PENPA
    assert resolve("http://tinyurl.com/own#other") == PENPA


def test_the_users_own_loopback_shortener_is_followed(server):
    server.routes |= {"/a": redirect("b"), "/b": redirect(FIREWALK)}
    assert resolve(server.url + "/a") == FIREWALK


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ((404, {}, b""), "HTTP 404"),
        (html("<p>This link was used for spam."), "instead of redirecting"),
        (html(""), "instead of redirecting"),
        (redirect("/abc"), "more than 10 times"),
        (redirect("file:///puzzle.txt"), "not an http"),
        (redirect("javascript:penpa-edit"), "not an http"),
        (redirect("http://[broken/"), "malformed"),
        (redirect("http://a..b/"), "not a valid address"),
        ((200, {}, b"x" * 1_000_001), "larger than"),
        ((200, {"Content-Length": None}, b"x" * 1_000_001), "larger than"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(2_000_000))), "larger than"),
        ((200, {"Content-Length": 99}, b"cut"), "IncompleteRead"),
        ((503, {"Retry-After": "soon"}, b""), "HTTP 503"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_failure_names_its_cause(internet, answer, cause):
    internet.routes["/abc"] = answer
    with pytest.raises(NetworkError, match=cause):
        resolve(SHORT)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "[::ffff:127.0.0.1]", "x@127.0.0.1"])
@pytest.mark.parametrize("scheme", ["http", "https"])
def test_a_redirect_never_reaches_another_loopback_origin(internet, server, scheme, host):
    internet.routes["/abc"] = redirect(f"{scheme}://{host}:{server.server_port}/secret")
    for start in (SHORT, internet.url + "/abc"):
        with pytest.raises(NetworkError, match="private or loopback"):
            resolve(start)
    assert server.requests == []


def test_a_name_that_changes_its_address_is_checked_at_each_connection(internet, server):
    internet.names["rebind.example"] = [PUBLIC, "127.0.0.1"]
    next_hop = f"http://rebind.example:{server.server_port}"
    internet.routes |= {"/abc": redirect(next_hop + "/first"), "/first": redirect("/second")}
    with pytest.raises(NetworkError, match="private or loopback"):
        resolve(SHORT)
    assert (internet.requests, server.requests) == (["/abc", "/first"], [])


def test_a_proxy_is_used_but_not_for_private_addresses(server, monkeypatch):
    monkeypatch.setenv("http_proxy", server.url)
    server.routes |= {"/abc": redirect("http://bit.ly/b"), "/b": redirect("http://localhost/secret")}
    with pytest.raises(NetworkError, match="private or loopback"):
        resolve(SHORT)
    assert server.requests == [SHORT, "http://bit.ly/b"]


@pytest.mark.parametrize("found", [True, False])
def test_a_proxy_gets_a_strangers_name_only_once_checked_and_only_for_tls(server, internet, monkeypatch, found):
    tunnels = []
    monkeypatch.setenv("http_proxy", server.url)
    monkeypatch.setattr(Handler, "do_CONNECT", lambda it: tunnels.append(it.path) or it.send_error(403), raising=False)
    internet.names["stranger.example"] = [PUBLIC if found else "localhost"] * 9  # a name, for which the lookup fails
    server.routes["/abc"] = redirect("http://stranger.example/secret")
    with pytest.raises(NetworkError, match="stranger"):
        resolve(SHORT)
    assert (server.requests, set(tunnels)) == ([SHORT], {"stranger.example:443"} if found else set())


def test_a_shorteners_front_page_is_no_target(internet):
    internet.routes |= {"/abc": redirect("http://bit.ly/?from=abc"), "/": html("Shorten your links")}
    with pytest.raises(NetworkError, match="instead of redirecting"):
        resolve(SHORT, arrived=is_past_shorteners)


@pytest.mark.parametrize(
    ("event", "arguments"), [("socket.connect", (None, ("192.0.2.1", 80))), ("socket.getaddrinfo", ("a.example", 80))]
)
def test_the_tests_are_kept_on_loopback(event, arguments):
    with pytest.raises(SystemExit, match="tried to reach"):
        sys.audit(event, *arguments)  # only the announcement, with no socket behind it


def test_which_addresses_are_public():
    private = "10.0.0.1 192.168.1.1 169.254.1.1 100.64.0.1 0.0.0.0 224.0.0.1 ::1 fe80::1 fd00::1 fec0::1 ::a00:1"
    assert not any(map(web.is_public, [*private.split(), "64:ff9b::a00:1", "2002:a00:1::"]))
    assert all(map(web.is_public, [PUBLIC, "2606:2800::1", f"64:ff9b::{PUBLIC}"]))


def test_a_silent_server_times_out(server, monkeypatch):
    monkeypatch.setattr(web, "TIMEOUT_SECONDS", 0.02)
    server.faults["/slow"] = [lambda handler: handler.rfile.read(1) and None] * 9
    with closing(web.Client(server.url)) as client, pytest.raises(NetworkError, match="timed out"):
        client.get(server.url + "/slow", 100)


@pytest.mark.parametrize("proxy", [False, True])
@pytest.mark.parametrize(
    "beginning",
    [b"X-Endless: ", b"\r\n", b"Transfer-Encoding: chunked\r\n\r\n1;"],
    ids=["headers", "body", "chunk size"],
)
def test_an_answer_that_never_ends_is_given_up(server, sleeps, monkeypatch, beginning, proxy):
    def trickle(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\n" + beginning)
        for _ in range(500):
            time.sleep(0.002)
            sleeps.append(100)  # advances the client's clock
            handler.wfile.write(b"x")

    if proxy:
        monkeypatch.setenv("http_proxy", server.url)
    server.faults["/slow"] = [trickle]
    with pytest.raises(NetworkError, match="took longer"):
        resolve("http://tinyurl.com/slow" if proxy else server.url + "/slow")
