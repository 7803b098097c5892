"""Which column of a platform's gradebook is an assignment's."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from gradefit.errors import GradefitError
from gradefit.lms.person import tidy
from gradefit.lms.table import Table


@dataclass(frozen=True)
class Heading:
    """The heading of a column that takes grades."""

    index: int
    title: str
    id: str = ""  # the platform's
    is_by_hand: bool = False  # not as the platform writes one, so it may be a total's


def headings_like(pattern: re.Pattern[str], header: Sequence[str]) -> list[Heading]:
    """The headings that fit a pattern with the group `title`, and perhaps `id`."""
    return [
        Heading(index, found["title"], found.groupdict().get("id", ""))
        for index, cell in enumerate(header)
        if (found := pattern.fullmatch(tidy(cell)))
    ]


def named(table: Table, headings: list[Heading], chosen: str) -> list[Heading]:
    """Those that `chosen` names, by whole heading, title, or the platform's id."""
    wanted = tidy(chosen).casefold()
    return [
        heading
        for heading in headings
        if wanted
        in map(str.casefold, (tidy(table.header[heading.index]), heading.title, heading.id))
    ]


def matching_saved(headings: list[Heading], saved: Heading) -> list[Heading]:
    """Those with a saved heading's id or, as in a copy of the course, with its title."""
    same = [heading for heading in headings if heading.id == saved.id != ""]
    return same or [h for h in headings if h.title.casefold() == saved.title.casefold()]


def resembling(headings: list[Heading], assignment: str) -> list[Heading]:
    """Those titled like the assignment or, failing that, whose title includes its name."""
    wanted = _words(assignment)
    same = [heading for heading in headings if _words(heading.title) == wanted]
    return same or [
        h for h in headings if not h.is_by_hand and f" {wanted} " in f" {_words(h.title)} "
    ]


def only_one(table: Table, found: list[Heading], assignment: str) -> int | None:
    if len(found) > 1:
        titles = ", ".join(repr(table.header[heading.index]) for heading in found)
        raise GradefitError(
            f"{table.path} has several columns for {assignment}: {titles}. "
            f"Export {assignment} alone, and choose with --column."
        )
    return found[0].index if found else None


def _words(title: str) -> str:
    """A title's plain words: "hw 1" for hw1, HW 01 and Homework #1, but not for HW 1.5."""
    words = re.findall(r"\d+(?:\.\d+|[^\W\d_]\b)?|[^\W\d_]+", title.casefold())
    return " ".join("hw" if word == "homework" else word.lstrip("0") or "0" for word in words)
