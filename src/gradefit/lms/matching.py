"""Which student in the gradebook each of a platform's people is. In doubt, none."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from gradefit.gradebook.result import Student
from gradefit.lms.person import Person, Platform, distinct_id, name_key, student_id, tidy


@dataclass(frozen=True)
class _Clue:
    of_person: Callable[[Person], Iterable[str]]
    of_student: Callable[[Student], Iterable[str]]
    weak: bool = False  # two people may share it


def _other_ids(person: Person) -> list[str]:
    ids = (person.id, *person.aliases, person.email, person.email.partition("@")[0])
    return [text.casefold() for text in ids]


_CLUES = [
    _Clue(lambda p: [p.key] if p.platform is Platform.CANVAS else [], lambda s: [s.lms_user_id]),
    _Clue(lambda p: [p.id, distinct_id(p.id)] if p.id else [], lambda s: [tidy(s.id)]),
    _Clue(lambda p: [p.email.casefold()], lambda s: [s.email.casefold()]),
    _Clue(
        lambda p: [student_id(f"{p.name}_{p.key}")] if p.platform is Platform.BRIGHTSPACE else [],
        lambda s: [s.id],  # as a namesake was called in an earlier assignment
    ),
    _Clue(_other_ids, lambda s: [tidy(s.id).casefold(), s.lms_user_id], weak=True),
    _Clue(
        lambda p: (
            [name_key(p.name), name_key(student_id(p.name))]
            if p.platform in (Platform.MOODLE, Platform.BRIGHTSPACE)
            else []
        ),
        lambda s: [name_key(s.name), name_key(s.id)],
        weak=True,
    ),
]


def match(
    people: Sequence[Person], students: Iterable[Student], remembered: Mapping[str, str]
) -> dict[str, str]:
    """Student ids by `Person.tag`, one to one. `remembered` is what earlier collecting settled."""
    free = {student.id: student for student in students}
    matched: dict[str, str] = {}
    for person in people:
        if remembered.get(person.tag) in free:
            matched[person.tag] = free.pop(remembered[person.tag]).id
    spoken_for = {(tag.partition(":")[0], known) for tag, known in remembered.items()}

    def could_be(person: Person, student: Student, weak: bool) -> bool:
        has_canvas_ids = person.platform is Platform.CANVAS and person.key.isdecimal()
        if has_canvas_ids and student.lms_user_id.isdecimal() and student.lms_user_id != person.key:
            return False
        addresses = {person.email.casefold(), student.email.casefold()} - {""}
        return not weak or (len(addresses) < 2 and (person.platform, student.id) not in spoken_for)

    for clue in _CLUES:
        holders = defaultdict(list)
        for student in free.values():
            for value in set(clue.of_student(student)) - {""}:
                holders[value].append(student)
        candidates = {
            person.tag: {
                student.id
                for value in clue.of_person(person)
                for student in holders.get(value, [])
                if len(holders[value]) == 1 and could_be(person, student, clue.weak)
            }
            for person in people
            if person.tag not in matched
        }
        claims = Counter(candidate for found in candidates.values() for candidate in found)
        for tag, found in candidates.items():
            if len(found) == 1 and claims[only := found.pop()] == 1:
                matched[tag] = free.pop(only).id
    return matched
