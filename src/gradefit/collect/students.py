"""Giving each person in a download or a roster a student id, and entering them in the gradebook."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from nbgrader import api

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.gradebook.result import Student
from gradefit.gradebook.rows import read_students
from gradefit.lms.matching import match
from gradefit.lms.moodle import Worksheet
from gradefit.lms.person import Person, Platform, distinct_id, name_key, student_id, tidy
from gradefit.lms.roster import Roster


def known_students(course: Course, gradebook: api.Gradebook) -> dict[str, Student]:
    """Those in the gradebook, and those who so far have only a folder."""
    folders = (folder for folder in course.step("submitted").glob("[!.]*") if folder.is_dir())
    return {folder.name: Student(folder.name) for folder in folders} | read_students(gradebook.db)


def roster_rows(senders: Sequence[Person], roster: Roster) -> dict[Person, Person]:
    """Each sender's row in the roster, where they have one."""
    if senders[0].platform is Platform.MOODLE and isinstance(roster, Worksheet):
        roster.refuse_another_assignment({sender.tag: sender.name for sender in senders})
    rows = {row.tag: row for row in roster.people}
    if senders[0].platform is Platform.BRIGHTSPACE:
        # Its download gives nothing but names, so namesakes, on either side, get no row.
        tags = match(senders, (Student(tag, last_name=row.name) for tag, row in rows.items()), {})
        found = {sender: rows[tags[sender.tag]] for sender in senders if sender.tag in tags}
    elif senders[0].platform is roster.people[0].platform is not Platform.BY_HAND:
        found = {
            sender: replace(row, name=row.name or sender.name)
            for sender in senders
            if (row := rows.get(sender.tag))
        }
    else:
        by_id = {sender.id or sender.name: sender for sender in senders}
        pairs = match(roster.people, (Student(own, email=by_id[own].email) for own in by_id), {})
        found = {}
        for tag, own in pairs.items():
            row, sender = rows[tag], by_id[own]
            aliases, email = (row.id, *row.aliases), row.email or sender.email
            found[sender] = replace(row, id=own, aliases=aliases, email=email)
    if not found:
        raise GradefitError(
            f"Nobody who handed in, such as {senders[0].label}, is in {roster.table.path}. "
            "Give this course's roster, or leave out --roster."
        )
    return found


def assign_ids(
    people: Sequence[Person], known: Mapping[str, Student], remembered: Mapping[str, str]
) -> tuple[dict[str, str], list[str]]:
    """Student ids by tag, and what to say of those that are not the plain name or id."""
    # An interrupted run may have settled an id, and not yet entered it in the gradebook.
    known = {**{settled: Student(settled) for settled in remembered.values()}, **known}
    ids = match(people, known.values(), remembered)
    # Some file systems do not tell Ann from ann.
    taken = {tidy(existing).casefold() for existing in known}
    namesakes = Counter(name_key(person.name) for person in people if not person.id)
    remarks = []
    for person in people:
        if person.tag in ids:
            continue
        wanted = person.id or person.name
        new = student_id(wanted)
        if not person.id and (namesakes[name_key(wanted)] > 1 or new.casefold() in taken):
            new = student_id(f"{wanted}_{person.key}")
            remarks.append(
                f"More than one student is called {wanted}: participant {person.key} is {new}. "
                "Collect with --roster, so that they are known again in the next assignment."
                if person.platform is Platform.MOODLE
                else f"More than one student is called {wanted}: number {person.key} is {new}. "
                "The class list cannot tell them apart, so enter their grades by hand."
            )
        elif new.casefold() in taken:
            new = distinct_id(wanted)
            remarks.append(f"{wanted} is too like another student's id, so it is now {new}.")
        elif new != wanted:
            remarks.append(f"{wanted!r} cannot name a folder, so that student's id is {new}.")
        while new.casefold() in taken:
            new = distinct_id(new)
        taken.add(new.casefold())
        ids[person.tag] = new
    return ids, remarks


def enter(gradebook: api.Gradebook, people: Mapping[str, Person], listed: set[str]) -> None:
    """Add or update everyone in one commit. Only the roster, for the `listed`, corrects details."""
    stored = read_students(gradebook.db)
    new, changed = [], []
    for student, person in people.items():
        before = stored.get(student, Student(student))
        details = _details(person, before, corrects=student in listed)
        if student not in stored:
            new.append({"id": student, **details})
        elif details:
            changed.append({"id": student, **details})
    gradebook.db.bulk_insert_mappings(api.Student, new)
    gradebook.db.bulk_update_mappings(api.Student, changed)
    gradebook.db.commit()


def _details(person: Person, before: Student, corrects: bool) -> dict[str, str]:
    first, last = person.first_and_last_name
    details = {"email": person.email}
    # A spreadsheet writes ? for the letters that its code page lacks.
    renamed = corrects and "?" not in person.name and name_key(person.name) != name_key(before.name)
    if renamed or not before.name:
        details |= {"first_name": first, "last_name": last}
    if person.platform is Platform.CANVAS and person.key.isdecimal() and not before.lms_user_id:
        details["lms_user_id"] = person.key
    return {name: new for name, new in details.items() if new and new != getattr(before, name)}
