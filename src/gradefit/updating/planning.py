"""What an update would change. It is tried on a copy, and whatever would not build is left out."""

import hashlib
import shutil
import tempfile
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path

from gradefit.audit.vetting import vetted
from gradefit.course import CONFIG_FILE, Course
from gradefit.errors import GradefitError, Refusals
from gradefit.files import write_atomically
from gradefit.gradebook import releasing
from gradefit.gradebook.digests import modules_used
from gradefit.names import COURSE_PACKAGES, TESTS_PACKAGE
from gradefit.notebooks.source import read_notebooks
from gradefit.updating.merging import Conflict, FileMerge
from gradefit.updating.versions import Base, read_text, readable

SOURCE = "source"
BEGUN = "Grading has begun. To update an assignment all the same, name it after `gradefit update`."


@dataclass(frozen=True)
class Change:
    """One file that is different in the new version. None is no file."""

    path: str
    seen: str  # the digest of the instructor's file
    new: str | None
    action: str  # added, taken, merged or removed; "" if the instructor's stays as it is
    text: str | None  # what it then holds
    conflicts: list[Conflict]

    def write(self, root: Path) -> None:
        path = (root / self.path).resolve()  # a link stays a link
        if self.action and self.text is not None:
            write_atomically(path, self.text)
        elif self.action:
            (root / self.path).unlink(missing_ok=True)


@dataclass(frozen=True)
class Plan:
    base: Base
    changes: list[Change]
    left: dict[str, str]  # the assignments that stay as they are, each with the reason
    unbuildable: list[str]  # those of them that would not build with the update
    waiting: dict[str, list[str]]  # shared files that stay, each with the assignments that use it
    touched: list[str]  # the assignments that change


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest() if path.is_file() else ""


def make_plan(course: Course, base: Base, new: Base, named: list[str], leave: list[str]) -> Plan:
    if course.step("source") != course.root / SOURCE:
        raise GradefitError(f"`update` needs the notebooks to be in the course's own {SOURCE}/.")
    present, in_base, in_new = set(course.assignments()), _owners(base.files), _owners(new.files)
    needs = {name: _modules(course, name) for name in present}
    begun = {name for name in present - {*named, *leave} if course.has_begun(name)}
    left = dict.fromkeys(begun, BEGUN)
    left |= dict.fromkeys(leave, "You asked for that.")
    left |= dict.fromkeys(present & in_new - in_base, "The new course has another of this name.")
    dropped = in_base - present
    paths = (p for p in sorted(base.files | new.files) if base.files.get(p) != new.files.get(p))
    every = [
        _change(course.root, path, base.files.get(path), new.files.get(path))
        for path in paths
        if _owner(path) not in dropped
    ]
    unbuildable: list[str] = []
    while True:
        users = {c.path: sorted(n for n in left if c.path in needs.get(n, ())) for c in every}
        changes = [c for c in every if _owner(c.path) not in left and not users[c.path]]
        written = {change.path for change in changes if change.action}
        touched = sorted(_owners(written) | {name for name in present if needs[name] & written})
        if not (failed := _refused(course, changes, touched)):
            break
        edited = [c.path for c in changes if c.action == "merged" or c.conflicts]
        for name, cause in failed.items():
            own = [path for path in edited if _owner(path) in (name, "")]
            where = f" merged into your {', '.join(own)}" if own else ""
            left[name] = f"With the update{where}, `build` would say: {cause}"
            if others := _sharing(name, users, needs) & begun:
                together = " ".join(sorted({*named, *others}))
                left[name] += (
                    f"\n  It may need a shared file that is left for another assignment. To update "
                    f"all that share files with it, run `gradefit update {together}`."
                )
        unbuildable += failed
    # No mark rests on a quiz, and a quiz is set after the work is in.
    quizzes = {f"{TESTS_PACKAGE}/{name}/quiz.py" for name in begun if left[name] == BEGUN}
    changes += [c for c in every if c.path in quizzes and not users[c.path]]
    waiting = {c.path: users[c.path] for c in every if users[c.path] and not _owner(c.path)}
    affected = _owners(c.path for c in every).union(*waiting.values())
    left = {name: left[name] for name in sorted(affected & set(left))}
    return Plan(base, changes, left, unbuildable, waiting, touched)


def _sharing(name: str, users: dict[str, list[str]], needs: dict[str, set[str]]) -> set[str]:
    """The assignments that hold back a file which this one needs, or which one of them needs."""
    found: set[str] = set()
    waiting = [name]
    while waiting:
        holders = {user for path in needs.get(waiting.pop(), ()) for user in users.get(path, ())}
        waiting += holders - found
        found |= holders
    return found


def _owner(path: str) -> str:
    """The assignment in whose folder a file is, or "" for a shared file."""
    parts = path.split("/")
    return parts[1] if len(parts) > 2 and parts[0] in (SOURCE, TESTS_PACKAGE) else ""


def _owners(paths: Iterable[str]) -> set[str]:
    return set(map(_owner, paths)) - {""}


def _modules(course: Course, assignment: str) -> set[str]:
    """The course's Python files that grading or building the assignment imports."""
    used = modules_used(course, assignment, read_notebooks(course, assignment))
    used |= modules_used(course, f"{assignment}.quoted", {})
    return {path.relative_to(course.root).as_posix() for path in used}


def _change(root: Path, path: str, base: str | None, new: str | None) -> Change:
    seen, mine, merge = digest(root / path), read_text(root / path), FileMerge(path)
    try:
        text = merge.file(base, mine, new)
    except (ValueError, KeyError) as error:
        raise GradefitError(f"{path} cannot be merged. Open it in Jupyter and save it.") from error
    if text == mine:
        return Change(path, seen, new, "", None, merge.conflicts)
    if mine is None or text is None:
        action = "added" if mine is None else "removed"
    else:
        action = "taken" if readable(path, mine) == readable(path, base) else "merged"
    return Change(path, seen, new, action, text, merge.conflicts)


def copy_parts(course: Course, changes: list[Change], folder: Path) -> None:
    """Copy the course's notebooks and code, and any other file that would change."""
    unwanted = shutil.ignore_patterns("__pycache__", ".ipynb_checkpoints", ".#*")
    for name in (SOURCE, *COURSE_PACKAGES, CONFIG_FILE, *(change.path for change in changes)):
        path, copy = course.root / name, folder / name
        if path.is_dir():
            shutil.copytree(path, copy, ignore=unwanted)
        elif path.is_file() and not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(path, copy)


def _refused(course: Course, changes: list[Change], assignments: list[str]) -> dict[str, str]:
    """Build a copy with these changes. Returns the cause for each assignment that is refused."""
    if not assignments:
        return {}
    with tempfile.TemporaryDirectory(prefix="gradefit-update-") as scratch:
        folder = Path(scratch)
        copy_parts(course, changes, folder)
        for change in changes:
            change.write(folder)
        for path in course.root.glob("[!.]*"):  # such as a header for the notebooks
            if not (folder / path.name).exists():
                (folder / path.name).symlink_to(path)
        copy = Course.find(folder)
        shared = tuple(course.root / each for each in copy.settings.shared_data)
        copy = replace(copy, settings=replace(copy.settings, shared_data=shared))
        remaining = [name for name in assignments if name in copy.assignments()]
        refusals = Refusals(remaining)
        vetted(copy, releasing.prepare(copy, remaining, refusals), refusals)
    return refusals.causes
