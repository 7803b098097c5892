"""Making a class report in a process of its own, since it is slow and always in English."""

import os
from pathlib import Path
from urllib.parse import quote

from gradefit.course import Course
from gradefit.pages.class_report import report_page
from gradefit.pages.feedback import notebook_names


def main(root: str, assignment: str) -> None:
    """Print the page. It takes no lock, so that hand-ins are graded meanwhile."""
    os.nice(10)
    course = Course.find(Path(root))
    notebooks = notebook_names(course, assignment)

    def links_of(student: str) -> dict[str, str]:
        return {name: quote(f"../feedback/{student}/{assignment}/{name}") for name in notebooks}

    with os.fdopen(os.dup(1), "wb") as page:
        os.dup2(2, 1)  # whatever else is printed goes to the log
        page.write(report_page(course, assignment, course.assignments(), links_of)[1].encode())
