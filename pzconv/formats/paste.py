"""Find the puzzle in what was pasted or saved.

The rules: invisible characters go; JSON and files are known by their first line; a link runs from its query to the
first character that ends a link in running text; and where percent signs or line breaks may or may not be damage,
each reading is offered in turn.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from pzconv.errors import InputError, TruncatedError, quote
from pzconv.limits import check_length

Kind = Literal["pzprxs", "pzprxs-state", "pzprv3", "penpa", "json"]

_QUERY = r"\?(?:\w+=[^&/?\s]*&)*"
_PLAIN = r"[A-Za-z][\w-]{0,40}/(?:v:[^/\s]{0,200}/)?(?:[A-Za-z]{1,9}/)?[0-9]+/[0-9]+"
_STATE = r"(?:v:[^/\s]{0,200}/)?pzprv3(?:\.[0-9]+)?/"
_PENPA = r"(?:[a-z]=[\w+/%-]*={0,2}&){0,5}p=[A-Za-z0-9+/%_-]{12}"
_LINK_STARTS = rf"(?:{_QUERY}|\A)(?:(?P<state>{_STATE})|(?P<plain>{_PLAIN}))|(?:[?#]|\A)(?P<penpa>{_PENPA})"
_BARE_STARTS = rf"(?<![\w/.=%+-])(?:(?P<state>{_STATE})|(?P<plain>{_PLAIN})|(?P<penpa>{_PENPA}))"
_LINK_END = r"""[\s"<>`“”„«»\u3000-\u303f]|[\[\]]"""
# An address bar shows a state link with its spaces, so that one runs to the word with its last slash.
_SPACED_STATE = r"""[^\n<>`]*/[^\s"<>`\]]*"""
_NEXT_FIELD = r"(?:(?<=/)|(?<=/%7D)|(?<=/\}))[,;]"  # of a spreadsheet's row, after a state link's closing line
_CLEAN_LINK = re.compile(
    r"(?:https?://[A-Za-z0-9_./:-]*+(?:\?|#(?=m=)))?"
    rf"(?:(?=m=\w+&p=[A-Za-z0-9+/]{{12}})|({_PLAIN}[A-Za-z0-9+=@*$./_-]*+)\Z)"
)
_PACKED = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=&"
_JSON_START = r'(?:```\w*\s*)?(\{\s*(?:"|\}|$))'
_DOCUMENT_START = (
    r"(?m)^(?:[^\S\n]|>)*+(?:```)?((?:v:[^\n/]*\n[^\S\n]*)?pzprv3(?:\.[0-9]+)?[^\S\n]*$"
    r'|\{\s{0,99}"format": ?"pzconv")'
)
_INVISIBLE = "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]"
_ESCAPES = r"\\([&#_*=+.-])|&(?:amp;|#0*38;|#[xX]0*26;)(?:amp;)*"  # of Markdown and of HTML
# A line break before a Penpa+ parameter, or before a state link's metadata, trial stages or next row.
_BREAK_BEFORE_OPTIONAL_PART = (
    r"(?<=\S)\r*\n[> \t]*+(?=={0,2}&?[alqr]=\S|(?:%20)?/{0,2}"
    r"(?:(?:info|history)(?::|%3A)[{%]|TrialData|[^\s/]{0,99}%20/|(?:[^\s/%]{1,20}%20){3}))"
)
_MAIL_LINE = 60


class Paste(NamedTuple):
    kind: Kind
    text: str


def readings(text: str) -> Iterator[Paste]:
    """The ways to take the text, most literal first. There is at least one, or else an error."""
    check_length(text)
    text = text.lstrip("\ufeff").strip()
    if "\n" not in text:
        text = text.replace("\r", "\n")
    document = text if text.startswith(("pzprv3\n", "pzprv3.1\n")) and "```" not in text else _document(text)
    if document:
        yield Paste("json" if document.startswith("{") else "pzprv3", document)
        return
    if not text.isascii():
        text = re.sub(_INVISIBLE, "", text).strip()
    if ";" in text or "\\" in text:
        text = re.sub(_ESCAPES, lambda escape: escape[1] or "&", text)
    found = False
    for candidate in _repairs(text):
        if paste := _only_link(candidate):
            found = True
            yield paste
    if not found:
        raise _no_puzzle(text)


def clean_link(text: str) -> Paste | None:
    """A link and nothing else, as the apps write it. This is the quick way to its only reading."""
    check_length(text)
    if found := _CLEAN_LINK.match(text):
        if found[1]:
            return Paste("pzprxs", found[1])
        link = text[found.end() :]
        if link.isascii() and not link.encode().translate(None, _PACKED):
            return Paste("penpa", link)
    return None


def looks_like_puzzle(text: str) -> bool:
    try:
        return next(readings(text), None) is not None
    except InputError:
        return False


def _document(text: str) -> str | None:
    """A file or JSON text, out of its code fence or quotation and the words before it."""
    found = re.match(_JSON_START, text) or (
        ("pzprv3" in text or '"pzconv"' in text) and re.search(_DOCUMENT_START, text)
    )
    if not found:
        return None
    document, *after = re.split(r"(?m)^[^\S\n]*```|```[^\S\n]*$", text[found.start(1) :], maxsplit=1)
    if after and re.search(_DOCUMENT_START, after[0]):
        raise InputError("the input holds more than one file; give one at a time")
    quoted = ">" in text[found.start() : found.start(1)]
    return re.sub(r"(?m)^[> \t]+", "", document) if quoted else document


def _repairs(text: str) -> Iterator[str]:
    """The text, then with lines rejoined that mail may have wrapped, and with percent-encoding undone."""
    if "%" in text and not re.search("%(?!40|24)", text):  # more likely `@` and `$` than old numbers that start so
        yield text.replace("%40", "@").replace("%24", "$")
    # A link that mail broke just before an optional part, such as its answer check, would read cleanly without it.
    yield re.sub(_BREAK_BEFORE_OPTIONAL_PART, "", text) if "\n" in text else text
    unwrapped = text
    if "\n" in text:
        lines = [line.lstrip("> \t").rstrip() for line in text.split("\n")]
        ends = ("" if len(line.rpartition(" ")[2]) >= _MAIL_LINE else "\n" for line in lines)
        unwrapped = "".join(map(str.__add__, lines, ends))
        yield unwrapped
    for _ in range(2):
        if "%" in unwrapped:
            from urllib.parse import unquote

            unwrapped = unquote(unwrapped)
            yield unwrapped


def _only_link(text: str) -> Paste | None:
    addressed = dict.fromkeys(_links(text, _LINK_STARTS) if "?" in text or "#" in text else ())
    links = addressed or dict.fromkeys(_links(text, _BARE_STARTS))
    if not links:
        return None
    # The visible text of a link is often a shortened copy of its address.
    longest = max(links, key=lambda link: len(_stem(link)))
    if not all(_is_copy(link, longest) for link in links):
        raise InputError(
            f"the input holds {len(links)} different links; give one, or use --batch with one on each line"
        )
    if longest.text.rstrip(").,").endswith("…"):
        raise TruncatedError("the link is truncated: it ends in an ellipsis, so copy its address and not its text")
    return longest


def _is_copy(link: Paste, whole: Paste) -> bool:
    shortened = link.text.endswith(("…", "..."))
    return whole.text.startswith(_stem(link)) if shortened else _stem(link) == _stem(whole)


def _stem(link: Paste) -> str:
    return link.text.rstrip(".,;:!?)]}'*_~|/…")


def _links(text: str, starts: str) -> Iterator[Paste]:
    position = 0
    while start := re.compile(starts).search(text, position):
        begin = start.start(start.lastgroup or 0)
        stop = re.compile(_LINK_END).search(text, begin)
        position = stop.start() if stop else len(text)
        if start["penpa"]:
            yield Paste("penpa", re.split(r"[^A-Za-z0-9+/=&%_.-]", text[begin:position], maxsplit=1)[0].rstrip("."))
            continue
        if start["state"] and text.startswith(" ", position) and "%20" not in text[begin:position]:
            spaced = re.compile(_SPACED_STATE).match(text, position)
            position = spaced.end() if spaced else position
        link = re.split(r"=?[&?]\w+=", text[begin:position], maxsplit=1)[0]
        if start["state"]:
            yield Paste("pzprxs-state", re.split(_NEXT_FIELD, link, maxsplit=1)[0])
        else:
            yield Paste("pzprxs", link.partition("#")[0])


def _no_puzzle(text: str) -> InputError:
    from pzconv.shortlinks import is_short_link

    if not text:
        return InputError("the input is empty")
    address = re.search(r"""https?://[^\s"<>)]+""", text)
    if is_short_link(address[0] if address else f"https://{text}"):
        return InputError("this is a shortened link: pass --resolve to follow it, or open it and copy the full address")
    if "/Raetselportal/" in text:
        return InputError("this portal page is not a puzzle link; `pzconv archive add` fetches it and lists its links")
    if re.search(r"[?#]m=(edit|solve)|\?[\w-]+/[\w:/]{0,20}$", text):
        return TruncatedError("the link is truncated: it stops before the puzzle starts")
    if re.search(r"/(p|p\.html|rules\.html)\?|/penpa", text):
        return InputError("the link holds no puzzle: it opens a page of the app, with no board")
    return InputError(f"{quote(text, 60)} is not a puzzle link, a pzprv3 file or pzconv JSON")
