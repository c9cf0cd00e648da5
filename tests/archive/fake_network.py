"""Fixtures that put every host name on a test's own loopback server, and let nothing else be contacted."""

import os
import socket
from types import SimpleNamespace

import pytest

from pzconv import web
from tests.archive import loopback_only  # noqa: F401
from tests.archive.fake_portal import Server

PUBLIC = "93.184.216.34"


@pytest.fixture
def server():
    with Server() as running:
        yield running


@pytest.fixture(autouse=True)
def internet(monkeypatch):
    """A second server that answers for every public name. `names` gives a name other addresses, one for each lookup."""
    lookup, connect = socket.getaddrinfo, socket.socket.connect

    def fake_lookup(host, port, *args, **kwargs):
        host.encode("idna")  # as the real lookup does, which refuses a malformed name
        if host in outside.names:
            host = outside.names[host].pop(0)
        elif host == "localhost":
            host = "127.0.0.1"
        elif host[-1].isalpha() and ":" not in host:
            host = PUBLIC
        return lookup(host, port, type=socket.SOCK_STREAM, flags=socket.AI_NUMERICHOST)

    def fake_connect(self, address):
        address = outside.server_address if address[0] == PUBLIC else address
        assert address in Server.addresses, f"tried to contact {address}, which is no test's server"
        connect(self, address)

    with Server() as outside:
        outside.names = {}
        monkeypatch.setattr(socket, "getaddrinfo", fake_lookup)
        monkeypatch.setattr(socket.socket, "connect", fake_connect)
        for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
            monkeypatch.delenv(name)
        yield outside


@pytest.fixture(autouse=True)
def sleeps(monkeypatch):
    """The client's pauses, on a clock that only they advance."""
    pauses = []
    monkeypatch.setattr(web, "time", SimpleNamespace(sleep=pauses.append, monotonic=lambda: sum(pauses)))
    return pauses
