"""Which student an instructor means by an id, an address, the part before its @, or a full name."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches

from gradefit.errors import GradefitError
from gradefit.gradebook.result import Student
from gradefit.lms.person import name_key, student_id, tidy
from gradefit.selfcheck.fonts import HAN


class ClassList:
    """The course's students, under everything that they can be called."""

    def __init__(self, students: Iterable[Student]) -> None:
        self.by_id = {student.id: student for student in students}
        self._by_address: dict[str, set[str]] = defaultdict(set)
        self._by_name: dict[str, set[str]] = defaultdict(set)
        for student in self.by_id.values():
            for text in (student.id, student.email):
                for form in filter(None, (text, text.partition("@")[0])):
                    self._by_address[tidy(form).casefold()].add(student.id)
            for name in _names(student):
                self._by_name[name_key(name)].add(student.id)

    @property
    def has_details(self) -> bool:
        """Whether anyone has a name or an address, as from a roster, and not just an id."""
        return any(student.name or student.email for student in self.by_id.values())

    def fitting(self, typed: str) -> set[str]:
        """The ids of all whom this could mean. An exact id means only its owner."""
        for exact in (typed, tidy(typed)):
            if exact in self.by_id:
                return {exact}
        by_address = self._by_address.get(tidy(typed).casefold(), set())
        return by_address | self._by_name.get(name_key(typed), set())

    def find(self, typed: str) -> str | None:
        """The id of the student who is meant, if there is one. Several are refused."""
        found = sorted(self.fitting(typed))
        if len(found) > 1:
            raise GradefitError(
                f"{typed!r} fits several students. Give one of their ids: {self._listed(found)}."
            )
        return found[0] if found else None

    def id_of(self, typed: str, advice: str = "") -> str:
        """As `find`, but someone unknown is refused too."""
        if found := self.find(typed):
            return found
        known = self._by_address | self._by_name
        close = get_close_matches(name_key(typed), known, cutoff=0.75)
        ids = sorted({student for text in close for student in known[text]})
        guess = f"Did you mean {self._listed(ids)}?" if ids else ""
        raise GradefitError(
            " ".join(filter(None, [f"No student matches {typed!r}.", guess, advice]))
        )

    def id_or_new(self, typed: str, new: bool) -> str:
        """As `id_of`, for a command that can add a student."""
        if not new:
            return self.id_of(typed, "For a new student, give the id to use, and add --new.")
        if found := self.find(typed):
            return found
        if student_id(tidy(typed)) != tidy(typed):
            raise GradefitError(f"{typed!r} cannot be a student id, as it cannot name a folder.")
        return tidy(typed)

    def _listed(self, ids: list[str]) -> str:
        students = (self.by_id[key] for key in ids)
        return "; ".join(
            each.label if each.email in ("", each.id) else f"{each.label} {each.email}"
            for each in students
        )


def owner_of_account(account: str, students: Iterable[Student]) -> str | None:
    """The one student whose whole id or address this is, as it stands or in lower case.

    Signing in must not guess, so a name, or the part of an address before its @, is not enough.
    """
    owners = [
        student.id
        for student in students
        if account in (student.id, student.id.lower(), student.email, student.email.lower())
    ]
    return owners[0] if account and len(owners) == 1 else None


def _names(student: Student) -> list[str]:
    first, last = student.first_name, student.last_name
    names = [student.name] if student.name else []
    if HAN.match(last):  # such names are written without a space
        names += [last + first, first + last]
    if " " in student.id:  # a download that has no ids makes the name the id
        names.append(student.id)
    return names
