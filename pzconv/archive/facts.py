"""Read facts from the portal's wording, in English and German. The wording is better known than the markup."""

from __future__ import annotations

import re
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

_MONTHS = (
    "january januar|february februar|march märz|april|may mai|june juni|july juli|august|september"
    "|october oktober|november|december dezember"
)
_MONTH_NUMBERS = {name: number for number, names in enumerate(_MONTHS.split("|"), 1) for name in names.split()}
_DAYS_BACK = {"today": 0, "heute": 0, "yesterday": 1, "gestern": 1}
_DATE = r"(?:(\d{1,2})\. ?(\w{3,9}) (\d{4})|(today|yesterday|heute|gestern)),? (\d{1,2}):(\d\d)(?: Uhr)?"
_COMMENT_HEADER = rf"(?im)^(?:on |am )?{_DATE} (?:by|von) (?P<author>.+)$"
_CHANGED = r"(?m)^(?:Last changed|Zuletzt geändert)\b.*$"
_SOLVED_BY = r"(?m)^(?:Solved by|Gelöst von) (.+)$"

Facts = dict[str, Any]


def date_in(text: str, fetched: datetime) -> str | None:
    """The first date in the text, as the portal's local time. "Today" is the day in Berlin when it was fetched."""
    found = re.search(_DATE, text, re.IGNORECASE)
    if not found:
        return None
    day, month, year, relative, hour, minute = found.groups()
    try:
        if relative:
            date = fetched.astimezone(ZoneInfo("Europe/Berlin")) - timedelta(_DAYS_BACK[relative.lower()])
        else:
            date = datetime(int(year), _MONTH_NUMBERS[month.lower()], int(day))
        return date.replace(hour=int(hour), minute=int(minute), tzinfo=None).isoformat(timespec="minutes")
    except (KeyError, ValueError):
        return None


def header(text: str, fetched: datetime) -> Facts:
    """The facts above the body: a title line, then `(Published on DATE by NAME)`."""
    found = re.search(r"(?m)(?:^(.*)\n+)?^\((?:Published|Eingestellt)\b(.{0,60}?) (?:by|von) (.+)\)", text)
    title, date, author = found.groups() if found else (None, "", None)
    return {"title": title, "author": author, "published": date_in(date, fetched)}


def footer(text: str, fetched: datetime) -> Facts:
    """The facts below the body: solution code, last change, solvers and comments."""
    headers = list(re.finditer(_COMMENT_HEADER, text))
    heading = re.search("(?m)^(?:Comments|Kommentare)$", text)
    ends = [found.start() for found in headers] + [len(text)]
    above = text[: min(ends[0], heading.start() if heading else len(text))]
    comments = [
        {
            "author": found["author"],
            "date": date_in(found[0], fetched),
            "text": re.sub(_CHANGED, "", text[found.end() : end]).strip(),
        }
        for found, end in zip(headers, ends[1:], strict=True)
    ]
    changed, solved = re.search(_CHANGED, above), re.search(_SOLVED_BY, above)
    code = re.search(r"(?s)(?:Solution code|Lösungscode):(.*)", re.split(f"{_CHANGED}|{_SOLVED_BY[4:]}", above)[0])
    names = re.split(r",|\.\.\.", solved[1]) if solved else []
    return {
        "solution_code": code[1].strip() or None if code else None,
        "last_changed": date_in(changed[0], fetched) if changed else None,
        "solvers": [name.strip() for name in names if name.strip()] or None,
        "comments": comments if comments or heading else None,
    }


def statistics(text: str) -> Facts:
    """The counts in the side box."""
    labels = {"rating": "Rating|Bewertung", "solver_count": "Solved|Gelöst", "watchers": "Observed|Beobachtet"}
    found = {field: re.search(rf"(?:{label}): ?(\d[\d.,]{{0,8}})", text) for field, label in labels.items()}
    return {field: number(match[1]) if match else None for field, match in found.items()}


def number(text: str) -> int | None:
    found = re.search(r"\d{1,3}(?:[.,]\d{3}){1,2}|\d{1,9}", text)
    return int(re.sub("[.,]", "", found[0])) if found else None
