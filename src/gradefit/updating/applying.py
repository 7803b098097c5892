"""Carrying out a plan. It is written down first, so that one which is cut short can be finished."""

import os
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.files import flush, write_atomically
from gradefit.gradebook.database import open_gradebook
from gradefit.gradebook.digests import assignment_digest
from gradefit.gradebook.migration import older_digests
from gradefit.updating.planning import Plan, copy_parts, digest
from gradefit.updating.versions import BASE_FILE, Base, load, read_text, save

CONFLICTS_FILE = "conflicts.txt"


@dataclass(frozen=True)
class _Journal:
    plan: Plan
    backup: str  # within the course


def begin(course: Course, plan: Plan, named: list[str]) -> None:
    """Make the backup and write the plan down. The caller holds the course's lock."""
    moved = [c.path for c in plan.changes if digest(course.root / c.path) != c.seen]
    moved += [name for name in plan.touched if name not in named and course.has_begun(name)]
    if moved:
        raise GradefitError(f"Nothing was updated, as {moved[0]} changed meanwhile. Run it again.")
    if begun := [name for name in course.assignments() if course.has_begun(name)]:
        # Older receipts rest on every assignment's private data, which is about to change.
        with open_gradebook(course) as gradebook:
            older_digests(course, gradebook, begun[0], assignment_digest(course, begun[0]))
    backup = course.workspace / "backups" / f"{datetime.now():%Y-%m-%d-%H%M%S}-{os.getpid()}"
    copy_parts(course, plan.changes, backup)
    save(backup / BASE_FILE, plan.base)
    if conflicts := [conflict for change in plan.changes for conflict in change.conflicts]:
        report = "".join(
            f"=== {c.place}\n--- Yours, which stays:\n{c.mine}\n--- The new version's:\n{c.new}\n"
            for c in conflicts
        )
        write_atomically(backup / CONFLICTS_FILE, report)
    flush(*backup.rglob("*"))
    save(course.unfinished_update, _Journal(plan, backup.relative_to(course.root).as_posix()))


def finish(course: Course) -> tuple[Plan, Path]:
    """Write what `begin` wrote down. Returns the plan, and the folder of its backup."""
    journal = load(course.unfinished_update, _Journal)
    plan = journal.plan
    files: dict[str, str | None] = dict(plan.base.files)
    for change in plan.changes:
        path = course.root / change.path
        if digest(path) == change.seen:
            change.write(course.root)
        elif not change.action or read_text(path) != change.text:
            continue  # it was edited after an interruption, so the next update merges it
        files[change.path] = change.new
    kept = {path: text for path, text in sorted(files.items()) if text is not None}
    save(course.root / BASE_FILE, Base(plan.base.language, kept))
    course.unfinished_update.unlink()
    return plan, course.root / journal.backup
