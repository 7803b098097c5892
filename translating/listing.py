"""Passages out as a list with short ids, and translations in by the same ids."""

import re
from collections.abc import Iterator

from translating.catalog import Entry

_START = re.compile(r"^@([0-9a-f]{4,})(?: |$)", re.M)
KEEP = "="  # in place of a translation: the English stays


def listing(every: list[Entry], shown: list[Entry]) -> Iterator[str]:
    """An id comes from the English, so it holds while other passages come and go."""
    heading = ""
    for entry in shown:
        passage = entry.passage
        if heading != (heading := f"--- {passage.place}: {passage.kind} {passage.context}".strip()):
            yield heading
        yield f"@{_short_id(entry, every)} {passage.plural or passage.english}"
        if entry.chinese:
            yield f"  => {entry.chinese}"
            yield from (f"  !! {problem}" for problem in entry.problems)


def fill(every: list[Entry], translations: str) -> list[str]:
    """Put in each `@id text`. Returns the ids that are no single passage's."""
    _, *pieces = _START.split(translations)
    unknown = []
    for short_id, text in zip(pieces[::2], map(str.strip, pieces[1::2]), strict=True):
        match [entry for entry in every if entry.digest.startswith(short_id)]:
            case [entry]:
                english = entry.passage.plural or entry.passage.english
                entry.chinese, entry.is_outdated = english if text == KEEP else text, False
            case _:
                unknown.append(short_id)
    return unknown


def _short_id(entry: Entry, every: list[Entry]) -> str:
    others = [other.digest for other in every if other is not entry]
    prefixes = (entry.digest[:length] for length in range(4, len(entry.digest)))
    return next(p for p in prefixes if not any(other.startswith(p) for other in others))
