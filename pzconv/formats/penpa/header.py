"""The title, author, source and rules of the header. Penpa+ shows all but the source as HTML."""

import re

# The index of each metadata field in the header, and the text that starts it.
FIELDS = {"title": (15, "Title: "), "author": (16, "Author: "), "source": (17, ""), "comment": (18, "")}

_HTML_TRAPS = re.compile(r"<|&(?=[#A-Za-z])|%(?=2[C-F])")
# Lower-case escapes are ours; an address's own are nearly always upper-case, and stay as they are.
_SOURCE_ESCAPES = {",": "%2c", "<": "%3c", ">": "%3e", "\n": "%0a", "\r": "%0d", ":": "%3a"}
_SOURCE_TRAPS = re.compile("[,<>\n\r]")
_SCHEME = re.compile(r"^((?![\0- ]*https?:)[\0- ]*[a-z][a-z0-9+.\t-]*):", re.IGNORECASE)


def spell(name: str, text: str) -> str:
    """The header field that shows this plain text."""
    if name == "source":
        text = _SOURCE_TRAPS.sub(lambda match: _SOURCE_ESCAPES[match[0]], text)
        # The source becomes a link, which must not run a script.
        return text if text.startswith("https://") else _SCHEME.sub(r"\1%3a", text)
    if "<" in text or "&" in text or "%" in text:
        text = _HTML_TRAPS.sub(lambda match: {"<": "&lt;", "&": "&amp;", "%": "&#37;"}[match[0]], text)
    if name == "comment":
        return text.replace(",", "%2C").replace("\n", "%2D").replace("&", "%2E").replace("=", "%2F")
    return FIELDS[name][1] + text.replace(",", "%2C").replace("\n", "&#10;")


def plain(name: str, field: str) -> str:
    """The text of a header field. Tags other than line breaks stay as typed, so that no address in them is lost."""
    text = field.removeprefix(FIELDS[name][1])
    if name == "source":
        for character, escape in _SOURCE_ESCAPES.items() if "%" in text else ():
            text = text.replace(escape, character)
        return text
    text = text.replace("%2C", ",")
    if name == "comment":
        text = text.replace("%2D", "\n").replace("%2E", "&").replace("%2F", "=").replace("<br>", "\n")
    if "&" in text:
        from html import unescape

        # No character's number is this long, and int() refuses a very long one.
        return text if re.search("&#[0-9]{100}", text) else unescape(text)
    return text


def crashes_without_tags(title: str) -> bool:
    """Penpa+ guesses a tag from the title, and after these words it reads a second one that is not there."""
    return [word.lower() for word in re.findall(r"(?:[^\0-\x7f]|\w)+", title)] in (["star"], ["spiral"])
