"""A portal on loopback, built from fixtures/portal, that also plays image hosts and link shorteners."""

import threading
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from string import Template
from urllib.parse import parse_qs, urlsplit

FIXTURES = Path(__file__).parents[2] / "fixtures" / "portal"
FIREWALK = "https://pzprxs.vercel.app/p?firewalk/4/4/c000k3p"
PNG = bytes.fromhex(
    "89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489"
    "0000000d4944415478da63606060f80f00010401005fe5c34b0000000049454e44ae426082"
)
IMAGE = '<img src="/Dateien/bild.php?data=1">'
GERMAN_MONTHS = {1: "Januar", 2: "Februar", 3: "März"}


@cache
def template(name):
    return Template((FIXTURES / name).read_text(encoding="utf-8"))


def render(name, lang="en", **fields):
    values = {"id": "000001", "title": "Übung", "author": "setter_a", "body": "Draw a loop.", "difficulty": 3}
    values |= {"solved": 28, "published": datetime(2025, 3, 1, 7, 5), **fields}
    when = values["published"]
    english = f"on {when.day}. {when:%B %Y, %H:%M}"
    german = f"am {when.day}. {GERMAN_MONTHS[when.month]} {when:%Y, %H:%M} Uhr"
    return template(f"{name}.{lang}.html").substitute({"date": english if lang == "en" else german, **values})


def page(lang="en", **fields):
    return render("puzzle", lang, **fields).encode()


class Server(ThreadingHTTPServer):
    """`faults` maps a piece of an address to the answers that come, one a request, before the ordinary one.

    An answer is (status, headers, body), or a function of the request handler that may return one.
    """

    addresses = set()

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.addresses.add(self.server_address)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.puzzles = []
        self.faults = {}
        self.routes = {"/robots.txt": (200, {}, b"User-agent: *\nDisallow: /Raetselportal/Benutzer/\n")}
        self.requests = []
        self.agents = set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def __exit__(self, *_):
        self.addresses.remove(self.server_address)
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """Clients that hang up early are what these tests are about."""

    def publish(self, id, **fields):
        published = datetime(2025, 1, 1) + timedelta(hours=12 * len(self.puzzles))
        self.puzzles.insert(0, {"id": id, "title": f"Puzzle {id}", "published": published, **fields})
        return self.puzzles[0]

    def publish_many(self, count):
        for _ in range(count):
            # Ids are not in publication order.
            self.publish(f"00A{len(self.puzzles) * 37 % 1000:03}")

    def asked(self, piece):
        return sum(piece in request for request in self.requests)

    def answer(self, handler):
        self.requests.append(handler.path)
        self.agents.add(handler.headers["User-Agent"])
        for piece, answers in self.faults.items():
            if piece in handler.path and answers:
                fault = answers.pop(0)
                return fault(handler) if callable(fault) else fault
        path = urlsplit(handler.path).path
        query = {name: values[0] for name, values in parse_qs(urlsplit(handler.path).query).items()}
        lang = query.get("chlang", "de")
        if path in self.routes:
            return self.routes[path]
        if path.endswith("bild.php"):
            return 200, {"Content-Type": "image/png"}, PNG + query["data"].encode()
        if path.endswith("einfach.php"):
            rows = [render("row", lang, rank=1, **p) for p in self.puzzles[int(query["start"]) :][:20]]
            return 200, {}, render("list", lang, rows="".join(rows)).encode()
        if path.endswith("zeigen.php"):
            found = [puzzle for puzzle in self.puzzles if puzzle["id"] == query["id"]]
            return 200, {}, page(lang, **found[0]) if found else (FIXTURES / "error.html").read_bytes()
        return 404, {}, b""


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        if answer := self.server.answer(self):
            status, headers, body = answer
            self.send_response(status)
            for name, value in {"Content-Length": len(body), **headers}.items():
                if value is not None:
                    self.send_header(name, value)
            self.end_headers()
            with suppress(OSError):
                self.wfile.write(body)

    def log_message(self, *_):
        pass


def redirect(target, status=301):
    return status, {"Location": target}, b""
