"""Copies of feedback pages under the names that a student gave their notebooks.

nbgrader's exchange files a page under a hash of its name, and the student's `fetch_feedback` looks
for the name that they handed in.
"""

import filecmp
from difflib import SequenceMatcher
from itertools import product
from pathlib import Path

from gradefit.course import Course
from gradefit.files import write_atomically
from gradefit.gradebook.submission_history import attempts_folder
from gradefit.names import SECRET


def remove_copies(folder: Path, pages: list[Path]) -> None:
    """Remove the copies, while they can still be told by being the same as their pages."""
    for other, page in product(set(folder.glob("*.html")) - set(pages), pages):
        if other.is_file() and page.is_file() and other.read_bytes() == page.read_bytes():
            other.unlink()


def write_copies(course: Course, student: str, assignment: str, pages: list[Path]) -> None:
    """Copy each page whose notebook was handed in under another name."""
    names = _names_handed_in(course, student, assignment)
    unclaimed = [page for page in pages if page.stem not in names and page.is_file()]
    others = sorted(names - {page.stem for page in pages})
    pairs = sorted(
        product(others, unclaimed),
        key=lambda pair: -SequenceMatcher(None, pair[0], pair[1].stem).ratio(),
    )
    chosen: dict[str, Path] = {}
    for name, page in pairs:
        if name not in chosen and page not in chosen.values():
            chosen[name] = page
    for name, page in pairs:  # a spare name may be the real work's, as with a scratch notebook
        copy = chosen.setdefault(name, page)
        if copy == page:
            write_atomically(page.with_name(f"{name}.html"), page.read_bytes())


def _names_handed_in(course: Course, student: str, assignment: str) -> set[str]:
    """The notebooks' names in the exchange, even if the instructor has since chosen a file."""
    submitted = course.submitted(student, assignment)
    if not (submitted / SECRET).is_file():
        return set()
    kept = (attempts_folder(course) / student / assignment).glob(f"*/{SECRET}")
    same = [path.parent for path in kept if filecmp.cmp(path, submitted / SECRET, shallow=False)]
    first = min(same, key=lambda folder: (len(folder.name), folder.name), default=submitted)
    return {notebook.stem for notebook in first.glob("[!.]*.ipynb")}
