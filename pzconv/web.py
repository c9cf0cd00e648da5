"""A small, polite HTTP client for addresses that strangers wrote. Importing it loads requests."""

from __future__ import annotations

import http.client
import io
import ipaddress
import os
import socket
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from typing import Any, NamedTuple
from urllib.parse import urljoin, urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import HTTPConnectionPool, HTTPSConnectionPool, Retry, exceptions
from urllib3.connection import HTTPConnection, HTTPSConnection

from pzconv import __version__
from pzconv.errors import NetworkError, quote

USER_AGENT = f"pzconv/{__version__} (pencil puzzle converter and personal archiver)"
MAX_REDIRECTS = 10
TIMEOUT_SECONDS = 30.0
ANSWER_SECONDS = 300.0
LONGEST_WAIT_SECONDS = 900.0

_BUSY = (429, 502, 503, 504)
_REDIRECTS = (301, 302, 303, 307, 308)
_PORTS = {"http": 80, "https": 443}

Origin = tuple[str, str, int]


class UnavailableError(NetworkError):
    """The host cannot be reached or stays busy, so other addresses on it will fail too."""


class Reply(NamedTuple):
    url: str
    status: int
    headers: Mapping[str, str]
    body: bytes

    def address(self, header: str) -> str | None:
        """The absolute address in a header."""
        value = self.headers.get(header, "").encode("latin-1").decode(errors="replace").strip()
        return join(self.url, value) if value else None

    @property
    def redirect(self) -> str | None:
        return self.address("Location") if self.status in _REDIRECTS else None


def join(base: str, reference: str) -> str:
    """Resolve a reference. An absolute one stays as it is, since urljoin drops an empty `?` or `#`."""
    try:
        return reference if urlsplit(reference).netloc and reference[0] != "/" else urljoin(base, reference)
    except ValueError:
        raise NetworkError(f"{quote(base, 80)} redirects to the malformed address {quote(reference)}") from None


def origin(url: str) -> Origin:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in _PORTS and parts.hostname:
            return parts.scheme, parts.hostname, parts.port or _PORTS[parts.scheme]
    raise NetworkError(f"{quote(url, 80)} is not an http or https address")


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv6Address):
        translated = ipaddress.IPv4Address(ip.packed[-4:]) if ip in ipaddress.ip_network("64:ff9b::/96") else None
        if inner := ip.ipv4_mapped or ip.sixtofour or translated:
            return is_public(str(inner))
        if ip.is_site_local:
            return False
    return ip.is_global and not ip.is_multicast and not ip.is_reserved


def _public_addresses(host: str, port: int) -> list[str]:
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if not all(map(is_public, addresses)):
        raise NetworkError(f"refused to contact {quote(host, 80)}: it is a private or loopback address")
    return addresses


class _TimedStream(io.RawIOBase):
    """A socket's timeout counts only silence, so an answer that trickles in would otherwise never end."""

    def __init__(self, stream: io.RawIOBase) -> None:
        self._stream = stream
        self._deadline = time.monotonic() + ANSWER_SECONDS

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int | None:
        if time.monotonic() > self._deadline:
            raise UnavailableError(f"the answer took longer than {ANSWER_SECONDS:.0f} s")
        return self._stream.readinto(buffer)

    def close(self) -> None:
        self._stream.close()
        super().close()


class _TimedResponse(http.client.HTTPResponse):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fp = io.BufferedReader(_TimedStream(self.fp.detach()))


class _Adapter(HTTPAdapter):
    """Gives every answer a deadline, whichever kind of pool, direct or through a proxy, it comes from."""

    def get_connection_with_tls_context(self, *args: Any, **kwargs: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **kwargs)
        base = type(pool).ConnectionCls
        pool.ConnectionCls = type(base.__name__, (base,), {"response_class": _TimedResponse})
        return pool


class _PublicConnection(HTTPConnection):
    def _new_conn(self) -> socket.socket:
        # Connecting to the very address that was checked leaves no second lookup for a name to answer differently.
        failure = OSError("the name has no address")
        try:
            for address in _public_addresses(self.host, self.port):
                try:
                    return socket.create_connection((address, self.port), TIMEOUT_SECONDS)
                except OSError as error:
                    failure = error
        except OSError as error:
            failure = error
        raise exceptions.NewConnectionError(self, str(failure)) from failure


class _PublicTlsConnection(_PublicConnection, HTTPSConnection):
    pass


class _PublicPool(HTTPConnectionPool):
    ConnectionCls = _PublicConnection


class _PublicTlsPool(HTTPSConnectionPool):
    ConnectionCls = _PublicTlsConnection


class Client:
    """Sends one request at a time, to public addresses and to the origin of `trusted` only.

    It uses requests' adapters without a Session, and urllib3's Retry as a policy only, because both would read the
    body of a redirect or an error without a size limit.
    """

    def __init__(self, trusted: str, delay: float = 0.0, on_wait: Callable[[str], None] | None = None) -> None:
        self._delay = delay
        self._trusted = origin(trusted)
        self._on_wait = on_wait
        self._not_before: dict[Origin, float] = {}
        self._direct, self._guarded = _Adapter(), _Adapter()
        self._guarded.poolmanager.pool_classes_by_scheme = {"http": _PublicPool, "https": _PublicTlsPool}

    def close(self) -> None:
        self._direct.close()
        self._guarded.close()

    def slow_down(self, delay: float) -> None:
        """Keep at least this pause from now on, after the last request too."""
        extra = max(delay - self._delay, 0)
        self._delay += extra
        self._not_before = {place: moment + extra for place, moment in self._not_before.items()}

    def follow(self, url: str, limit: int, check: Callable[[str], None] | None = None) -> Reply:
        """Get the end of a chain of redirects. `check` sees each address first and may raise."""
        current = url
        for _ in range(MAX_REDIRECTS + 1):
            if check:
                check(current)
            reply = self.get(current, limit)
            if not reply.redirect:
                return reply
            current = reply.redirect
        raise NetworkError(f"{quote(url, 80)} redirects more than {MAX_REDIRECTS} times")

    def get(self, url: str, limit: int, *, well_known: bool = False) -> Reply:
        """Get one address without following a redirect. Only a 200 answer has its body read, up to `limit` bytes.

        `well_known` says that no stranger controls the host's name, so a proxy may be left to look it up.
        """
        place = origin(url)
        pause = max(self._delay, 0.1)
        retry = Retry(total=4, connect=1, read=2, other=0, backoff_factor=pause, backoff_max=LONGEST_WAIT_SECONDS)
        while True:
            self._wait_for(place)
            asked, fault = 0.0, None
            try:
                reply = self._send(url, limit, well_known)
                if reply.status not in _BUSY:
                    return reply
                cause = f"HTTP {reply.status}"
                with suppress(exceptions.InvalidHeader, ValueError):
                    asked = retry.parse_retry_after(reply.headers.get("Retry-After", "0"))
            except ValueError:
                raise NetworkError(f"{quote(url, 80)} is not a valid address") from None
            except (OSError, exceptions.HTTPError) as error:
                cause, fault = _describe(error)
            finally:
                self._not_before[place] = time.monotonic() + self._delay
            self._not_before[place] = time.monotonic() + max(asked, self._delay)
            try:
                retry = retry.increment("GET", url, error=fault)
            except exceptions.MaxRetryError:
                raise UnavailableError(f"{quote(url, 80)} failed: {cause}") from None
            wait = max(asked, pause, retry.get_backoff_time())
            self._not_before[place] = time.monotonic() + wait
            if self._on_wait and wait <= LONGEST_WAIT_SECONDS:
                self._on_wait(f"{place[1]}: {cause}; trying again in {wait:.1f} s")

    def _wait_for(self, place: Origin) -> None:
        wait = self._not_before.get(place, 0.0) - time.monotonic()
        if wait > max(LONGEST_WAIT_SECONDS, self._delay):
            raise UnavailableError(f"{place[1]} asked not to be contacted for another {wait / 60:.0f} minutes")
        if wait > 0:
            time.sleep(wait)

    def _send(self, url: str, limit: int, well_known: bool) -> Reply:
        request = requests.Request("GET", url, {"User-Agent": USER_AGENT, "Accept-Encoding": "gzip"}).prepare()
        # Trust is decided on the prepared address, which is the one that the adapter connects to.
        prepared = str(request.url)
        place = origin(prepared)
        proxies = requests.utils.get_environ_proxies(prepared)
        if place != self._trusted and not well_known and (proxy := requests.utils.select_proxy(prepared, proxies)):
            # The proxy looks the name up again, so only a certificate can show that it reached the host checked here.
            _public_addresses(*place[1:])
            request.url = "https:" + prepared.partition(":")[2]
            proxies.setdefault("https", proxy)
        adapter = self._direct if place == self._trusted else self._guarded
        verify = os.environ.get("REQUESTS_CA_BUNDLE") or True
        with closing(adapter.send(request, True, TIMEOUT_SECONDS, verify, proxies=proxies)) as response:
            body = _read(response.raw, url, limit) if response.status_code == 200 else b""
            return Reply(url, response.status_code, response.headers, body)


def _read(raw: Any, url: str, limit: int) -> bytes:
    body = bytearray()
    while (raw.length_remaining or 0) <= limit and len(body) <= limit:
        if not (piece := raw.read1(65536, decode_content=True)):
            return bytes(body)
        body += piece
    raise NetworkError(f"{quote(url, 80)} is larger than the limit of {limit:,} bytes")


def _describe(error: BaseException) -> tuple[str, Exception]:
    """The root cause in a few words, and the kind of fault that Retry should count it as."""
    chain = [error]
    while inner := chain[-1].__cause__ or chain[-1].__context__:
        chain.append(inner)
    cause = getattr(chain[-1], "strerror", None) or repr(chain[-1])[:120]
    if isinstance(error, requests.exceptions.SSLError):
        return cause, exceptions.SSLError()
    connecting = any(isinstance(link, exceptions.ConnectTimeoutError) for link in chain)
    return cause, exceptions.ConnectTimeoutError() if connecting else exceptions.ProtocolError()
