"""The autograder's zip: the engine, one assignment, and the scripts that Gradescope runs."""

import importlib.metadata
import json
import shlex
import sys
from pathlib import Path

import gradefit
from gradefit.course import CONFIG_FILE, Course
from gradefit.errors import GradefitError
from gradefit.files import zipped
from gradefit.gradebook.digests import private_files
from gradefit.gradescope.results import grader_failed
from gradefit.languages import CATALOGS, ENGINE, Language
from gradefit.lms.exported_files import write_exported
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.source import read_files, read_notebooks
from gradefit.notebooks.syntax import imported_modules
from gradefit.release.autotests import templates_file
from gradefit.release.blueprint import libraries_used

_PACKAGE = Path(gradefit.__file__).parent
_SCRIPTS = ("setup.sh", "run_autograder")
_PREFIX = "/opt/gradefit"  # outside /autograder, which student code may not enter
_OWN_MB = 512  # of the container's memory, for the judge and the libraries
_SPARE_SECONDS = 45  # to stop and say so, before Gradescope's own time limit gives a bare 0


def write_bundle(
    course: Course, assignment: str, target: Path, lock: Path, memory_mb: int, minutes: int
) -> None:
    """`lock` has the pinned versions. The memory and time are those that Gradescope allows."""
    own = _course_files(course, assignment)
    own[CONFIG_FILE] += _overrides(course, memory_mb).encode()
    # As text, since Git on Windows may have given the scripts line ends that bash cannot read.
    files = {name: Path(__file__).with_name(name).read_text("utf-8").encode() for name in _SCRIPTS}
    files |= {f"course/{name}": content for name, content in own.items()}
    files |= {f"engine/gradefit/{name}": content for name, content in _engine_files().items()}
    files["requirements.lock"] = lock.read_bytes()
    files["requirements.txt"] = _requirements(course, assignment, own, lock).encode()
    files["settings.sh"] = _shell_settings(course, assignment, minutes).encode()
    files["not_graded.json"] = json.dumps(grader_failed()).encode()
    write_exported(course, {target: zipped(files, executable=_SCRIPTS)})


def _engine_files() -> dict[str, bytes]:
    """Its code and its own messages. Its other files may hold any assignment's solutions."""
    paths = (*_PACKAGE.rglob("*.py"), *CATALOGS.glob(f"*/{ENGINE}.po"))
    return {
        path.relative_to(_PACKAGE).as_posix(): path.read_bytes()
        for path in paths
        if not path.is_relative_to(_PACKAGE / "template")
    }


def _course_files(course: Course, assignment: str) -> dict[str, bytes]:
    """The settings, the assignment's source, and what its tests import and read."""
    notebooks, folder = read_notebooks(course, assignment), course.source(assignment)
    ends = course.config.IncludeHeaderFooter
    paths = {course.root / CONFIG_FILE, *private_files(course, assignment, notebooks)}
    paths |= {folder / name for name in read_files(course, assignment)}
    paths |= {folder / f"{name}.ipynb" for name in notebooks}
    paths |= {course.root / ends[end] for end in ("header", "footer") if ends.get(end)}
    if templates := templates_file(course, assignment, notebooks.values()):
        paths.add(templates)
    for path in paths:
        if not path.is_relative_to(course.root) or ".." in path.parts:
            raise GradefitError(f"{path} is outside the course, so the zip cannot hold it.")
    return {path.relative_to(course.root).as_posix(): path.read_bytes() for path in paths}


def _overrides(course: Course, memory_mb: int) -> str:
    source = course.step("source").relative_to(course.root).as_posix()
    usual_mb = course.settings.limits.memory_mb
    return (
        "\n\n# Added for Gradescope, where nothing of the instructor's own machine applies.\n"
        f"c.CourseDirectory.source_directory = {source!r}\n"
        "c.CourseDirectory.release_directory = 'release'\n"
        "c.CourseDirectory.db_url = ''\n"
        "c.Gradefit.shared_data = []\n"
        "c.Gradefit.unconfined = False\n"
        "c.Gradefit.jobs = 1\n"
        f"c.Gradefit.memory_mb = {min(usual_mb, memory_mb - _OWN_MB)}\n"
        f"c.Gradefit.usual_memory_mb = {usual_mb}\n"
    )


def _requirements(course: Course, assignment: str, own: dict[str, bytes], lock: Path) -> str:
    """The engine's, which the lock pins, and the course's others at their versions here."""
    imported = set(libraries_used(course, assignment))
    for name in own:
        if name.endswith(".py"):
            imported |= imported_modules(parse_cell(own[name].decode(errors="replace")))
    providers = importlib.metadata.packages_distributions()
    used = {each for name in imported for each in providers.get(name.partition(".")[0], ())}
    pinned = {line.partition("==")[0] for line in lock.read_text("utf-8").splitlines()}
    lines = [
        each for each in importlib.metadata.requires("gradefit") or () if "extra ==" not in each
    ]
    for name in sorted({each.lower().replace("_", "-") for each in used} - {"gradefit"}):
        lines.append(name if name in pinned else f"{name}=={importlib.metadata.version(name)}")
    if (listed := course.root / "requirements.txt").is_file():
        lines.append(listed.read_text("utf-8-sig"))
    return "\n".join([*lines, ""])


def _shell_settings(course: Course, assignment: str, minutes: int) -> str:
    values = {
        "ASSIGNMENT": assignment,
        "FONTS": "" if course.settings.language is Language.ENGLISH else "fonts-noto-cjk",
        "PREFIX": _PREFIX,
        "PYTHON": f"{_PREFIX}/bin/python",
        "PYTHON_VERSION": "{}.{}".format(*sys.version_info),
        "SECONDS_ALLOWED": str(60 * minutes - _SPARE_SECONDS),
    }
    lines = [f"{name}={shlex.quote(value)}\n" for name, value in values.items()]
    return "".join([*lines, "export XDG_CACHE_HOME=/autograder/cache LC_ALL=C.UTF-8\n"])
