"""The solutions and mark schemes in a source cell, which nbgrader leaves out of the release."""

import re

PRIVATE_REGION = re.compile(
    r"^[^\n]*BEGIN (SOLUTION|MARK SCHEME)[^\n]*\n(.*?)^[^\n]*END \1[^\n]*", re.M | re.S
)


def private_parts(source: str) -> list[str]:
    """What stands between each pair of markers."""
    return [text for _, text in PRIVATE_REGION.findall(source)]


def public_part(source: str) -> str:
    """The rest, without the markers."""
    return PRIVATE_REGION.sub("", source)
