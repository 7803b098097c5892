"""Keeping back a release whose notebooks do not work. One that has passed is not run again."""

import hashlib
import sys
from contextlib import suppress
from pathlib import Path

from gradefit import __version__, terminal
from gradefit.audit.trial import trial_faults
from gradefit.course import Course
from gradefit.errors import NeedsAttention, NotBuilt, Refusals
from gradefit.files import cache_folder
from gradefit.gradebook.digests import assignment_digest
from gradefit.judge.grader import draw_pictures, open_grader
from gradefit.judge.pool import run_judges
from gradefit.judge.submission import Judge
from gradefit.release.blueprint import Blueprint

_MOST_SHOWN = 6  # the first is usually the cause of the rest


def vetted(course: Course, blueprints: list[Blueprint], refusals: Refusals) -> list[Blueprint]:
    """Those whose solutions earn every point and whose cells run. The rest join `refusals`."""
    passes = {each.assignment: _record_of_pass(course, each) for each in blueprints}
    untried = [name for name, record in passes.items() if not record.exists()]
    for name, faults in (_faults(course, untried, refusals) if untried else {}).items():
        with refusals.apart(name):
            _refuse(name, faults)
            with suppress(OSError):  # it is then run again next time
                passes[name].parent.mkdir(parents=True, exist_ok=True)
                passes[name].touch()
    return [each for each in blueprints if each.assignment not in refusals]


def _record_of_pass(course: Course, blueprint: Blueprint) -> Path:
    """Its name stands for all that the runs rest on, so every copy of a course can share it."""
    installed = sorted(
        each.name for folder in sys.path for each in Path(folder).glob("*.dist-info")
    )
    code = [
        (cell.source, cell.metadata.get("tags"))
        for plan in blueprint.notebooks.values()
        for cell in (*plan.source.cells, *plan.released.cells)  # with header, footer and stubs
        if cell.cell_type == "code"
    ]
    own = (assignment_digest(course, blueprint.assignment), code, course.cell_timeout)
    grounds = repr((own, __version__, sys.version, installed))
    return cache_folder() / "passed" / hashlib.sha256(grounds.encode()).hexdigest()


def _faults(course: Course, assignments: list[str], refusals: Refusals) -> dict[str, list[str]]:
    # Only the instructor's own code runs, so any machine will do.
    with open_grader(course, assignments, False, refusals) as grader:
        draw_pictures(grader, grader.blueprints)
        found: dict[str, list[str]] = {name: [] for name in grader.blueprints}
        tasks = [(name, title) for name in found for title in grader.blueprints[name].notebooks]
        done = run_judges(grader, _try_notebook, tasks, None)
        for (name, title), faults in terminal.progress(done, len(tasks), "Running the notebooks"):
            died = [f"the judge died. See {grader.log.name}."]
            found[name] += [f"{title}.ipynb, {f}" for f in (died if faults is None else faults)]
    return found


def _try_notebook(judge: Judge, task: tuple[str, str]) -> list[str]:
    try:
        return [fault.text for fault in trial_faults(judge, *task) if fault.bars_release]
    except NeedsAttention as cause:
        return [str(cause)]


def _refuse(assignment: str, faults: list[str]) -> None:
    if not faults:
        return
    lines = faults[:_MOST_SHOWN]
    if len(faults) > _MOST_SHOWN:
        lines.append(f"and {len(faults) - _MOST_SHOWN} more, which `gradefit audit` lists.")
    advice = f"Mend these, or release it anyway with `gradefit build {assignment} --no-run`:"
    raise NotBuilt(assignment, "it does not work as written", advice, lines)
