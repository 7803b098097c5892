"""Storing a submission's notebooks, files and marks. After an interruption, it can be run again."""

import errno
import re
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from sqlalchemy import case, update

from gradefit import __version__
from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook import marked_work
from gradefit.gradebook.database import (
    COMMENT,
    GRADE,
    NOTEBOOK,
    SUBMISSION,
    update_row,
    update_rows,
)
from gradefit.gradebook.manual_marks import TICKS
from gradefit.gradebook.receipt import FILE_NAME, ByCell, Receipt, recorded_timeout
from gradefit.gradebook.rows import AssignmentRows, Cell, SubmissionRows, add_students
from gradefit.judge.graded import Judged
from gradefit.names import SECRET, TIMESTAMP
from gradefit.runtime.wording import tr

_RESERVED = (FILE_NAME, TIMESTAMP, SECRET, "__pycache__")
_UNSAFE = re.compile(
    r"""
    | \..* | .*[. ]  # hidden, or the same as another name on Windows
    | .*[\\:].* | .*~\d.* | (con|prn|aux|nul|com\d|lpt\d)(\..*)?  # special on Windows
    | .*\.ipynb
    | (nbgrader|jupyter|ipython).*_config\.(py|json)  # obeyed by a command run in that folder
    """,
    re.VERBOSE,
)
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EIO)


def record(
    course: Course,
    rows: AssignmentRows,
    student: str,
    fingerprint: str,
    judged: Judged,
    hand_in: str = "",
) -> None:
    """Store the graded notebooks, then the marks, and last the receipt."""
    earlier = Receipt.read(course, student, rows.assignment)
    marked = marked_work.recall(course, rows, student, earlier)
    files = {path: content for path, content in judged.files.items() if may_be_kept(path)}
    under_way = Receipt(
        work=marked.work, look_again=marked.look_again, files=sorted({*earlier.files, *files})
    )
    under_way.write(course, student, rows.assignment)

    folder, notebooks = course.autograded(student, rows.assignment), judged.notebooks
    replace_files(folder, earlier.files, files)
    for name in rows.notebook_ids:
        if name in notebooks:
            write_atomically(folder / f"{name}.ipynb", notebooks[name].text)
        else:
            (folder / f"{name}.ipynb").unlink(missing_ok=True)

    receipt = Receipt(
        fingerprint,
        judged.problem,
        judged.try_again,
        judged.repairs,
        scores={name: notebook.scores for name, notebook in notebooks.items()},
        work=marked.work | {name: notebook.work for name, notebook in notebooks.items()},
        engine=__version__,
        cell_timeout=recorded_timeout(course),
        slip_percent=course.settings.slip_percent,
        held={name: notebook.held for name, notebook in notebooks.items() if notebook.held},
        notices=judged.notices,
        files=sorted(files),
        has_early=judged.has_early,
        hand_in=hand_in,
    )
    if student in rows.submissions:
        rows.read([student])  # a marker may be at work in formgrader
    else:
        add_students(rows.db, [student])
        if notebooks:
            rows.add_submissions([student])
    if submission := rows.submissions.get(student):
        for name, cell in _back_as_marked(rows, submission, receipt.work):
            submission.grades[name, cell].needs_marker = False
            marked.work[name][cell] = receipt.work[name][cell]
            marked.look_again = [other for other in marked.look_again if other != cell]
            if not marked.look_again:
                rows.flag(submission.notebooks[name], False)
        changed = _store_marks(rows, submission, judged, marked.work)
        _note_unanswered(rows, submission, judged)
        if any(row.flagged for row in submission.notebooks.values()):
            receipt.look_again = sorted({*changed, *marked.look_again})
        marked_work.remember(rows, student, receipt)
    rows.db.commit()
    receipt.write(course, student, rows.assignment)


def _store_marks(
    rows: AssignmentRows, submission: SubmissionRows, judged: Judged, marked: ByCell
) -> list[str]:
    """Write the automatic columns. Returns the cells that changed under a person's marking."""

    def work_changed(name: str, cell: str) -> bool:
        notebook = judged.notebooks.get(name)
        before = marked.get(name, {}).get(cell)
        return notebook is not None and before not in (None, notebook.work[cell])

    changed = [(name, cell) for name, cell in submission.comments if work_changed(name, cell)]
    grades = []
    for (name, cell), row in submission.grades.items():
        notebook = judged.notebooks.get(name)
        row.auto = notebook.scores[cell] if notebook else None
        if row.manual is None:
            row.needs_marker = row.auto is None and (
                not notebook or rows.max_points[name, cell] > 0
            )
        elif work_changed(name, cell):
            row.needs_marker = True
        if work_changed(name, cell) and (row.manual is not None or row.extra_credit):
            changed.append((name, cell))
        grades.append(
            {"key": row.id, "auto_score": row.auto, "needs_manual_grade": row.needs_marker}
        )
    update_rows(rows.db, GRADE, grades)
    for name in {name for name, _ in changed}:
        rows.flag(submission.notebooks[name], True)
    return [cell for _, cell in changed]


def _note_unanswered(rows: AssignmentRows, submission: SubmissionRows, judged: Judged) -> None:
    """Write nbgrader's automatic comments."""
    blank = [
        key
        for (name, cell), key in rows.commented_cells.items()
        if name in judged.notebooks and cell in judged.notebooks[name].unanswered
    ]
    own = update(COMMENT).where(
        COMMENT.c.cell_id.in_(rows.commented_cells.values()),
        COMMENT.c.notebook_id.in_([row.id for row in submission.notebooks.values()]),
    )
    comment = case((COMMENT.c.cell_id.in_(blank), tr("No response.")))
    rows.db.execute(own.values(auto_comment=comment))


def _back_as_marked(
    rows: AssignmentRows, submission: SubmissionRows, work: ByCell
) -> Iterator[Cell]:
    """The marked answers that had changed, and are again what their marker saw.

    A mark on a test is left out, since its comment belongs to another cell.
    """
    for key, row in submission.grades.items():
        if row.needs_marker and row.manual is not None and key in rows.commented_cells:
            ticks = TICKS.read(rows.db, row.id).behind(row.manual)
            seen = {ticks.work, ticks.commented_work if key in submission.comments else ticks.work}
            if all(seen) and seen == {work[key[0]][key[1]]}:
                yield key


def store_mark_by_hand(rows: AssignmentRows, student: str, points: float | None) -> None:
    """Spread it over the automatic scores, so that nbgrader's total agrees. None clears them."""
    if student not in rows.submissions:
        rows.add_submissions([student])
    grades = rows.submissions[student].grades
    # Marks on an earlier attempt stay, and nbgrader counts them.
    counted = sum((row.manual or 0) + (row.extra_credit or 0) for row in grades.values())
    free = {cell: row for cell, row in grades.items() if row.manual is None}
    most = sum(rows.max_points[cell] for cell in free) or 1
    for cell, row in free.items():
        row.auto = None if points is None else (points - counted) * rows.max_points[cell] / most
        row.needs_marker = points is None
        update_row(rows.db, GRADE, row.id, auto_score=row.auto, needs_manual_grade=points is None)


def store_lateness(
    rows: AssignmentRows, submission: SubmissionRows, timestamp: datetime | None, penalty: float
) -> None:
    """Store the time and the penalty for nbgrader's views. gradefit works them out afresh."""
    if submission.timestamp != timestamp:
        submission.timestamp = timestamp
        update_row(rows.db, SUBMISSION, submission.id, timestamp=timestamp)
    for position, row in enumerate(submission.notebooks.values()):
        share = penalty if position == 0 and penalty else None
        if row.late_penalty != share:
            row.late_penalty = share
            update_row(rows.db, NOTEBOOK, row.id, late_submission_penalty=share)


def may_be_kept(path: str) -> bool:
    """Whether this relative path stays in its folder, and can pass for nothing of the course's."""
    parts = unicodedata.normalize("NFKC", path).casefold().split("/")
    return path.isprintable() and not any(p in _RESERVED or _UNSAFE.fullmatch(p) for p in parts)


def replace_files(folder: Path, old: Iterable[str], new: dict[str, bytes]) -> None:
    """Replace the files that the student's code wrote. A name that the disk refuses is lost."""
    for name in filter(may_be_kept, old):
        with suppress(OSError):
            (folder / name).unlink(missing_ok=True)
            for parent in Path(name).parents[:-1]:
                (folder / parent).rmdir()
    for name, content in new.items():
        try:
            for parent in reversed(Path(name).parents[:-1]):
                (folder / parent).mkdir(exist_ok=True)
            (folder / name).write_bytes(content)
        except UnicodeError:
            continue
        except OSError as error:
            if error.errno in _DISK_ERRORS:
                raise
