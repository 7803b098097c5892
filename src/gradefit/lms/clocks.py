"""Times as Moodle and Brightspace write them: in the site's language, and without a zone."""

import re
from functools import cache

_NUMBERS_ONLY = re.compile(r"\b\d{1,2}[/.-] ?\d{1,2}[/.-] ?\d{2,4}\b")  # 06/10/2026 is two days
_HOUR = re.compile(r"\d:\d\d")
_YEAR = re.compile(r"(?<!\d)20\d\d(?!\d)")


@cache
def read_clock(text: str) -> str:
    """The time as 2026-10-06 23:59:00. Empty unless the text leaves no doubt of it."""
    year = _YEAR.search(text)
    if not (year and _HOUR.search(text)) or _NUMBERS_ONLY.search(text):
        return ""
    import dateparser  # slow to import

    time = dateparser.parse(text, settings={"STRICT_PARSING": True, "PARSERS": ["absolute-time"]})
    return str(time) if time and time.year == int(year[0]) and not time.tzinfo else ""
