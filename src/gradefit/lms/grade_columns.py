"""A grade file with a column for each assignment, and which of them is an assignment's."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from gradefit.errors import GradefitError
from gradefit.lms.person import tidy
from gradefit.lms.roster import GradeColumn, Roster


@dataclass(frozen=True)
class Heading:
    """The heading of a column that takes grades."""

    index: int
    title: str
    id: str = ""  # the platform's
    is_by_hand: bool = False  # not as the platform writes one, so it may be a total's


class GradeFile(Roster, ABC):
    _HEADING: re.Pattern[str]  # has the group `title`, and perhaps `id`

    @classmethod
    def headings(cls, header: Sequence[str]) -> list[Heading]:
        return [
            Heading(index, found["title"], found.groupdict().get("id", ""))
            for index, cell in enumerate(header)
            if (found := cls._HEADING.fullmatch(tidy(cell)))
        ]

    @classmethod
    def fitting(
        cls, header: Sequence[str], assignment: str, saved: str | None, chosen: str | None
    ) -> list[Heading]:
        """The headings that fit what is chosen, or else the saved one, or else the assignment."""
        headings = cls.headings(header)
        if chosen:
            names = {h: (tidy(header[h.index]), h.title, h.id) for h in headings}
            return [h for h in headings if tidy(chosen).casefold() in map(str.casefold, names[h])]
        if saved and (before := cls.headings([saved])):
            [old] = before
            same = [h for h in headings if h.id == old.id != ""]
            # In a copy of the course, only the title is the same.
            return same or [h for h in headings if h.title.casefold() == old.title.casefold()]
        wanted = _words(assignment)
        same = [h for h in headings if _words(h.title) == wanted]
        return same or [
            h for h in headings if not h.is_by_hand and f" {wanted} " in f" {_words(h.title)} "
        ]

    def choose_columns(
        self, saved: Mapping[str, str | None], chosen: str | None
    ) -> dict[str, GradeColumn]:
        header, path = self.table.header, self.table.path
        if len(saved) > 1 and chosen:
            raise GradefitError(f"--column is for one assignment. Name it: {', '.join(saved)}.")
        columns = {}
        for name, before in saved.items():
            found = self.fitting(header, name, before, chosen)
            if len(found) > 1:
                titles = ", ".join(repr(header[heading.index]) for heading in found)
                raise GradefitError(
                    f"{path} has several columns for {name}: {titles}. "
                    f"Export {name} alone, and choose with --column."
                )
            if found:
                columns[name] = self._grade_column(found[0].index)
        if not columns:
            there = [repr(header[h.index]) for h in self.headings(header) if not h.is_by_hand]
            wanted = chosen or ", ".join(before or name for name, before in saved.items())
            raise GradefitError(
                f"{path} has no column for {wanted}. "
                f"Choose with --column; its assignments are: {', '.join(there) or 'none'}."
            )
        if len({column.index for column in columns.values()}) < len(columns):
            raise GradefitError(
                f"One title in {path} fits several assignments. Export each alone, with --column."
            )
        return columns

    @abstractmethod
    def _grade_column(self, index: int) -> GradeColumn: ...


def _words(title: str) -> str:
    """A title's plain words: "hw 1" for hw1, HW 01 and Homework #1, but not for HW 1.5."""
    words = re.findall(r"\d+(?:\.\d+|[^\W\d_]\b)?|[^\W\d_]+", title.casefold())
    return " ".join("hw" if word == "homework" else word.lstrip("0") or "0" for word in words)
