"""Keeping back a release whose notebooks do not work. One that has passed is not run again."""

import hashlib
from contextlib import suppress
from pathlib import Path

from gradefit import terminal
from gradefit.audit.trial import TrialFault, trial_faults
from gradefit.course import Course
from gradefit.errors import GraderFault, NotBuilt, Refusals
from gradefit.files import cache_folder, write_atomically
from gradefit.gradebook.digests import assignment_digest
from gradefit.judge.grader import Grader, open_grader
from gradefit.judge.pool import draw_pictures, run_judges
from gradefit.release.blueprint import Blueprint
from gradefit.sandbox.confinement import why_not_confinable

_MOST_SHOWN = 6  # the first is usually the cause of the rest


def vetted(course: Course, blueprints: list[Blueprint], refusals: Refusals) -> list[Blueprint]:
    """The blueprints whose solutions earn every point and whose cells run. Others are refused."""
    passes = {each.assignment: _record_of_pass(course, each) for each in blueprints}
    untried = [name for name, record in passes.items() if not record.exists()]
    found = _faults(course, untried, refusals) if untried else {}
    for name, record in passes.items():
        with refusals.apart(name):
            if name in found:
                _refuse(name, [fault.text for fault in found[name] if fault.bars_release])
                weak = "\n".join(fault.text for fault in found[name] if fault.is_weak_test)
                with suppress(OSError):  # it is then run again next time
                    write_atomically(record, weak)
            else:
                weak = record.read_text("utf-8") if record.exists() else ""
            for line in weak.splitlines():
                terminal.warn(f"{name}, {line}")
    return [each for each in blueprints if each.assignment not in refusals]


def is_confined(course: Course) -> bool:
    """Whether the course's own code is tried in confinement: wherever grading would use it."""
    return course.confines() and not why_not_confinable(course.root)


def _record_of_pass(course: Course, blueprint: Blueprint) -> Path:
    """A file of the warnings that it passed with, named by a hash of all that the runs rest on."""
    digest, shared = assignment_digest(course, blueprint.assignment), course.settings.shared_data
    grounds = repr((blueprint.cache_key, digest, course.cell_timeout, is_confined(course), shared))
    return cache_folder() / "passed" / hashlib.sha256(grounds.encode()).hexdigest()


def _faults(
    course: Course, assignments: list[str], refusals: Refusals
) -> dict[str, list[TrialFault]]:
    with open_grader(course, assignments, is_confined(course), refusals) as grader:
        draw_pictures(grader, grader.blueprints)
        found: dict[str, list[TrialFault]] = {name: [] for name in grader.blueprints}
        tasks = [(name, title) for name in found for title in grader.blueprints[name].notebooks]
        done = run_judges(grader, _try_notebook, tasks, None)
        for (name, title), faults in terminal.progress(done, len(tasks), "Running the notebooks"):
            if isinstance(faults, GraderFault):
                faults = [TrialFault(str(faults))]
            found[name] += [each._replace(text=f"{title}.ipynb, {each.text}") for each in faults]
    return found


def _try_notebook(grader: Grader, task: tuple[str, str]) -> list[TrialFault]:
    return list(trial_faults(grader.runner(*task)))


def _refuse(assignment: str, faults: list[str]) -> None:
    if not faults:
        return
    lines = faults[:_MOST_SHOWN]
    if len(faults) > _MOST_SHOWN:
        lines.append(f"and {len(faults) - _MOST_SHOWN} more, which `gradefit audit` lists.")
    advice = f"Mend these, or release it anyway with `gradefit build {assignment} --no-run`:"
    raise NotBuilt(assignment, "it does not work as written", advice, lines)
