"""A digest of the marks and the work that a feedback page is about, which the page carries."""

import hashlib
import json
import re
from dataclasses import astuple
from pathlib import Path

from gradefit.course import Course
from gradefit.files import FOLDER_ERRORS
from gradefit.gradebook.manual_marks import ItemsByCell
from gradefit.gradebook.receipt import Receipt
from gradefit.gradebook.result import Result

_STAMP = re.compile(rb'<meta name="gradefit-marks" content="(\w*)">')
_HEAD = 1000  # bytes, within which base.html puts it
_UNKNOWN = "unknown"  # differs from every digest


def stamp(course: Course, result: Result, earned: ItemsByCell) -> str:
    """What a page written now would carry; "" for a student with no marks to show."""
    if not result.has_marks:
        return ""
    shown = [
        [(m.notebook, m.cell, m.points, m.max_points, m.awaits_marker) for m in result.marks],
        sorted(result.comments.items()),
        sorted((cell, astuple(items)) for cell, items in earned.items()),
        result.late_penalty,
        [given and astuple(given) for given in (result.by_hand, result.adjustment)],
        bool(result.team),
        Receipt.read(course, result.student.id, result.assignment).work,
    ]
    return hashlib.sha256(json.dumps(shown, sort_keys=True).encode()).hexdigest()[:16]


def stamp_on(page: Path) -> str:
    """What this page carries; "" if it is absent or withdrawn."""
    try:
        with page.open("rb") as file:
            found = _STAMP.search(file.read(_HEAD))
    except FOLDER_ERRORS:
        return ""
    return found[1].decode() if found else _UNKNOWN
