"""Traditional Chinese from Simplified: the glossary's terms, and OpenCC for the rest."""

import re
import tomllib
from functools import cache
from pathlib import Path

from opencc import OpenCC

_GLOSSARY = tomllib.loads((Path(__file__).parent / "glossary.toml").read_text("utf-8"))
_CODE = "`[^`\u4e00-\u9fff]*`"  # stays as it is, quotes included


def to_traditional(simplified: str, english: str, catalog: str) -> str:
    if simplified == english:  # kept as it is, such as a pattern that matches both scripts
        return english
    conditions = tuple(word for word in _GLOSSARY["where"] if re.search(word, english, re.I))
    terms, pattern = _terms(conditions, catalog)
    pieces = pattern.split(simplified)
    pieces[::2] = map(_converter().convert, pieces[::2])
    pieces[1::2] = (terms.get(piece, piece) for piece in pieces[1::2])
    return "".join(pieces)


@cache
def _terms(conditions: tuple[str, ...], catalog: str) -> tuple[dict[str, str], re.Pattern[str]]:
    """The terms that apply, and a pattern that finds the longest."""
    terms: dict[str, str] = dict(_GLOSSARY["terms"])
    for condition in conditions:
        terms |= _GLOSSARY["where"][condition]
    terms |= _GLOSSARY["only"].get(catalog, {})
    longest_first = map(re.escape, sorted(terms, key=len, reverse=True))
    return terms, re.compile(f"({'|'.join([_CODE, *longest_first])})")


@cache
def _converter() -> OpenCC:
    return OpenCC("s2twp")
