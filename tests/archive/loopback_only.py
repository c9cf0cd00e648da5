"""Importing this bars the whole process, for good, from looking up a name or contacting anything but loopback."""

import ipaddress
import sys


def _refuse_other_hosts(event, arguments):
    if event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        host, contacts = arguments[1][0], True
    elif event in ("socket.getaddrinfo", "socket.gethostbyname"):
        host, contacts = arguments[0], False
    else:
        return
    try:
        allowed = ipaddress.ip_address(host).is_loopback or not contacts
    except ValueError:
        allowed = host in ("localhost", None) or (not contacts and str(host).isdecimal())
    if not allowed:
        # Not an Exception, so no handler in the product can hide it.
        raise SystemExit(f"a test tried to reach {host}")


sys.addaudithook(_refuse_other_hosts)
