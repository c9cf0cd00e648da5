"""A folder served on loopback, and a Chromium page that can reach nothing else."""

from __future__ import annotations

import re
import shutil
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Self

if TYPE_CHECKING:
    from playwright.sync_api import Browser, ConsoleMessage

# The route below stops the page's requests; these stop the browser's own.
OFFLINE = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


class Site:
    """Use in a `with` block. `page` is the Playwright page, and `errors` collects its script errors."""

    def __init__(self, root: Path, entry: str, *, beside: Site | None = None) -> None:
        """`beside` lends its browser, since Playwright runs only once in a thread."""
        if not (root / entry).is_file():
            raise SystemExit(f"{root / entry} is missing: give the folder of a built copy of the app")
        self.errors: list[str] = []
        with ExitStack() as stack:
            server = stack.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)))
            threading.Thread(target=server.serve_forever, daemon=True).start()
            stack.callback(server.shutdown)
            origin = f"http://127.0.0.1:{server.server_port}/"
            self.address = origin + entry
            self.browser: Browser = beside.browser if beside else launch(stack)
            context = stack.enter_context(self.browser.new_context(viewport={"width": 1280, "height": 1400}))
            context.route(re.compile(f"^(?!{re.escape(origin)})"), lambda route: route.abort())
            self.page = context.new_page()
            self.page.on("pageerror", lambda error: self.errors.append(error.message))
            self.page.on("console", self._note_console)
            self._stack = stack.pop_all()

    def _note_console(self, message: ConsoleMessage) -> None:
        # Penpa+ catches its own drawing errors and logs them.
        if message.type == "error" and not message.text.startswith("Failed to load resource"):
            self.errors.append(message.text.splitlines()[0])

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._stack.close()


def launch(stack: ExitStack) -> Browser:
    from playwright.sync_api import sync_playwright

    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        raise SystemExit("chromium is not on PATH")
    chromium = stack.enter_context(sync_playwright()).chromium
    return stack.enter_context(chromium.launch(executable_path=program, args=[*OFFLINE, "--disable-gpu"]))
