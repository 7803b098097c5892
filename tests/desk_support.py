"""A small course that takes hand-ins, and notebooks to hand in."""

import io
import json
import shutil
import zipfile
from datetime import UTC, datetime, timedelta

from classroom import small_course

from gradefit.course import Course
from gradefit.gradebook.due_dates import changing_dates, set_due

DUE = datetime.now(UTC).replace(tzinfo=None, microsecond=0) + timedelta(days=7)
RIGHT = {"double": "x + x", "halve": "x / 2", "square": "x * x"}  # 2, 3 and 5 points


def open_course(folder, config=""):
    small_course(folder, config)
    with changing_dates(Course.find(folder), "ps") as standing:
        set_due(standing.rows, DUE)
    return folder


def copy_of(root, folder, config=""):
    shutil.copytree(root, folder)
    with (folder / "nbgrader_config.py").open("a") as file:
        file.write(f"{config}\n")
    return Course.find(folder)


def work(course, **returned):
    """The solved notebook's bytes, with these functions returning other expressions."""
    notebook = json.loads((course.release("ps") / "sums.ipynb").read_bytes())
    for cell in notebook["cells"]:
        if (name := cell["metadata"].get("nbgrader", {}).get("grade_id")) in RIGHT:
            cell["source"] = f"def {name}(x):\n    return {(RIGHT | returned)[name]}"
    return json.dumps(notebook).encode()


def zipped(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def graded(desk, student):
    result = desk.wait("ps", student, 120)
    assert result is not None
    return result


def attempts(desk, student):
    return desk.view("ps", student).attempts.listed()
