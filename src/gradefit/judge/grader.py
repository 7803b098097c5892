"""Setting up what the judges of a course need."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from gradefit.course import Course
from gradefit.errors import STOP_AT_ONCE, FaultLog, Refusals
from gradefit.judge.pictures import Pictures, load_pictures
from gradefit.judge.runner import Runner
from gradefit.judge.scrubbing import Scrubber
from gradefit.release.blueprint import Blueprint, libraries_used, make_blueprint
from gradefit.sandbox.capacity import default_jobs
from gradefit.sandbox.launching import Sandbox, open_sandbox
from gradefit.sandbox.shared_data import private_paths, shared_folders

_FAULT_LOG = ".gradefit/faults.log"


@dataclass
class Grader:
    """What a judge works with. The main process makes it, and each judge has a copy."""

    root: Path
    sandbox: Sandbox
    blueprints: dict[str, Blueprint]
    log: FaultLog
    jobs: int  # how many judges work at once, unless a command says otherwise
    pictures: dict[str, dict[str, Pictures]]  # by notebook, for the assignments that have them

    def __post_init__(self) -> None:
        self.scrub = Scrubber(self.root, self.sandbox.folder).scrub
        self.runner = cache(self._runner)
        self._launcher_for = cache(self.sandbox.launcher)

    def __reduce__(self) -> tuple[Any, ...]:
        """A forked judge inherits the blueprints, but a spawned one has to make its own."""
        return Grader, (self.root, self.sandbox, {}, self.log, self.jobs, self.pictures)

    def blueprint_for(self, assignment: str) -> Blueprint:
        if assignment not in self.blueprints:
            self.blueprints[assignment] = make_blueprint(Course.find(self.root), assignment)
        return self.blueprints[assignment]

    def _runner(self, assignment: str, notebook: str) -> Runner:
        blueprint = self.blueprint_for(assignment)
        pictures = self.pictures.get(assignment, {}).get(notebook, Pictures())
        return Runner(self.sandbox, self._launcher_for, blueprint, notebook, pictures)


@contextmanager
def open_grader(
    course: Course,
    assignments: list[str],
    confined: bool,
    refusals: Refusals = STOP_AT_ONCE,
    log: FaultLog | None = None,
    closed: Iterable[Path] = (),
) -> Iterator[Grader]:
    """A sandbox and the assignments' blueprints, less those that end up in `refusals`.

    It is proved that student code cannot reach the course, nor the `closed` paths.
    """
    libraries, blueprints = {}, {}
    for name in assignments:
        with refusals.apart(name):
            libraries[name] = libraries_used(course, name)
    preload = sorted({library for used in libraries.values() for library in used})
    private = [*filter(os.path.exists, private_paths(course)), *closed]
    # The workers' libraries load on one core while the tests load on another.
    limits, shared = course.settings.limits, shared_folders(course)
    with open_sandbox(course.root, limits, preload, confined, private, shared) as sandbox:
        for name in libraries:
            with refusals.apart(name):
                blueprints[name] = make_blueprint(course, name)
        sandbox.require_proof()
        jobs = course.settings.jobs or default_jobs(course.settings.limits)
        stored = {name: load_pictures(each) for name, each in blueprints.items()}
        pictures = {name: each for name, each in stored.items() if each is not None}
        log = log or FaultLog(course.root / _FAULT_LOG, _FAULT_LOG)
        yield Grader(course.root, sandbox, blueprints, log, jobs, pictures)
