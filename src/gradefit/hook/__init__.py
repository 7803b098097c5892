"""Sends nbgrader's generate_assignment, autograde and generate_feedback through gradefit.

Their converters are taken over at `start()`: a renamed or damaged notebook fails before any of
nbgrader's documented hooks is reached.
"""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gradefit.course import GRADEBOOK_FILE, OVERRIDES_VARIABLE, STEPS, default_db_url
from gradefit.own_process import is_own_process

_HANDED_ON = (
    "course_id",
    "db_url",
    "student_id_exclude",
    *(f"{name}_directory" for name in STEPS),
)

_courses: set[Path] = set()  # one Jupyter server may also hold courses that are not gradefit's


def install(config: Any, config_file: str) -> None:
    """Take over nbgrader's commands for this course. nbgrader may load its config repeatedly."""
    folder = Path(config_file).resolve().parent
    if not is_own_process():
        _take_over(config, folder)
    config.GradefitHook.installed = True
    _mend_db_url(config.CourseDirectory, folder)


def _take_over(config: Any, folder: Path) -> None:
    from nbgrader.converters import Autograde, GenerateAssignment, GenerateFeedback

    from gradefit.hook.formgrader import protect
    from gradefit.hook.live_notebooks import keep_from_saving

    if not _courses:
        commands = {GenerateAssignment: "build", Autograde: "grade", GenerateFeedback: "feedback"}
        for converter, command in commands.items():
            converter.start = _through_gradefit(converter.start, command)
        protect()
    _courses.add(folder)
    keep_from_saving(config.CourseDirectory, folder)


def _mend_db_url(options: Any, folder: Path) -> None:
    """Keep nbgrader from opening another file where the course's path has a ? or a % in it."""
    root = Path(options.get("root") or folder).resolve()
    url = default_db_url(root)
    if url != f"sqlite:///{root / GRADEBOOK_FILE}":
        options.setdefault("db_url", url)


def _through_gradefit(original: Callable[[Any], None], command: str) -> Callable[[Any], None]:
    def start(converter: Any) -> None:
        ours = Path(converter.coursedir.root).resolve() in _courses
        if ours or "GradefitHook" in converter.config:
            _run(converter, command)
        else:
            original(converter)

    return start


def _run(converter: Any, command: str) -> None:
    """Run a command in a new process: a Jupyter server must not fork, nor keep tests loaded."""
    from nbgrader.apps import NbGraderAPI
    from nbgrader.converters import NbGraderException

    folders = converter.coursedir
    arguments = [sys.executable, "-P", "-m", "gradefit", command]
    if command != "build":
        arguments.append(f"--student={folders.student_id or '*'}")
    if command != "feedback" and converter.force:
        arguments.append("--force")
    if folders.assignment_id not in ("", "*"):
        arguments += ["--", folders.assignment_id]
    options = {name: getattr(folders, name) for name in _HANDED_ON}
    if options["db_url"] == folders.trait_defaults("db_url"):  # its folder's name is not quoted
        del options["db_url"]
    overrides = json.dumps(options)
    done = subprocess.run(
        arguments,
        cwd=folders.root,
        env=os.environ | {OVERRIDES_VARIABLE: overrides, "PYTHONIOENCODING": "utf-8"},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    report = {0: converter.log.info, 1: converter.log.warning}.get(
        done.returncode, converter.log.error
    )
    for line in filter(str.strip, done.stdout.splitlines()):
        report("%s", line.rstrip())
    # Status 1 says that the work was done. Formgrader would show an exception as "Error".
    is_button = isinstance(converter.parent, NbGraderAPI)
    if done.returncode and not (done.returncode == 1 and is_button):
        raise NbGraderException(f"`gradefit {command}` did not finish cleanly; see the log.")
