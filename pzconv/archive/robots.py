"""robots.txt, as in RFC 9309. The standard library's reader knows neither wildcards nor that the longest rule wins."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase
from urllib.parse import unquote, urlsplit


class Robots:
    def __init__(self, text: str, agent: str = "pzconv") -> None:
        groups: dict[str, list[tuple[str, str]]] = {}
        agents: set[str] = set()
        in_rules = False
        for line in text.splitlines():
            key, _, value = (part.strip() for part in line.partition("#")[0].partition(":"))
            if key.lower() == "user-agent":
                name = value.lower().partition("/")[0]
                agents, in_rules = {name} if in_rules else {name, *agents} & {agent, "*"}, False
                groups.setdefault(name, [])
            elif key.lower() in ("allow", "disallow", "crawl-delay"):
                in_rules = True
                for name in agents:
                    groups[name].append((key.lower(), unquote(value)))
        rules = groups.get(agent, groups.get("*", []))
        delays = [value for key, value in rules if key == "crawl-delay" and re.fullmatch(r"\d{1,4}(\.\d+)?", value)]
        self.delay = max(map(float, delays), default=0.0)
        self._rules = [(len(path), key == "allow", _glob(path)) for key, path in rules if path and key != "crawl-delay"]

    def allows(self, url: str) -> bool:
        parts = urlsplit(url)
        path = unquote(f"{parts.path or '/'}?{parts.query}".removesuffix("?"))
        return max((rule[:2] for rule in self._rules if fnmatchcase(path, rule[2])), default=(0, True))[1]


def _glob(rule: str) -> str:
    pattern = re.sub(r"[?\[]", r"[\g<0>]", rule)
    return pattern[:-1] if pattern.endswith("$") else pattern + "*"
