"""Keeping this machine's folders out of what students read."""

import json
import re
import site
import sys
from pathlib import Path
from typing import Any

import gradefit


class Scrubber:
    """Replaces this machine's folders by placeholders such as <course>."""

    def __init__(self, course: Path, sandbox: Path) -> None:
        places = {
            Path.home(): "<home>",
            course: "<course>",
            Path(gradefit.__file__).parent: "<gradefit>",
            **{Path(prefix): "<python>" for prefix in (sys.base_prefix, sys.prefix)},
            **{Path(folder): "<site-packages>" for folder in site.getsitepackages()},
            sandbox: "<temp>",
        }
        self._names = {
            _as_json(form): name
            for place, name in places.items()
            for form in (place, place.resolve())
            if len(form.parts) > 1
        }
        scratch = re.escape(_as_json(sandbox)) + r"[/\\]+\w+[/\\]+scratch(?:[/\\]+tmp\w{8}\b)?"
        longest_first = map(re.escape, sorted(self._names, key=len, reverse=True))
        # Base64 has no escapes, so a path that occurs in an image by chance is left alone.
        self._pattern = re.compile(
            rf'"image/[\w+]+": "[A-Za-z0-9+/=]*+"|{scratch}|(?:{"|".join(longest_first)})(?!\w)'
        )

    def scrub(self, value: Any) -> Any:
        """A copy of JSON data. Unpaired surrogates, which no file can hold, go too."""
        text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
        return json.loads(self._pattern.sub(self._replacement, text))

    def _replacement(self, match: re.Match[str]) -> str:
        return match[0] if match[0].startswith('"') else self._names.get(match[0], ".")


def _as_json(path: Path) -> str:
    return json.dumps(str(path), ensure_ascii=False)[1:-1]
