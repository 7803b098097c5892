"""Auditing a declaration: its rules on calls, and its known mistakes."""

import importlib.util
import pkgutil
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.scoring import mark
from gradefit.exercises.verdict import Outcome
from gradefit.names import SELF_CHECK_FILE
from gradefit.release.blueprint import Blueprint
from gradefit.selfcheck.attempts import attempt


def released_self_checks(blueprint: Blueprint) -> Any:
    """The students' own file, with its rounded numbers; None if the assignment has none."""
    if SELF_CHECK_FILE not in blueprint.files or not blueprint.exercises:
        return None
    module = sys.modules["released_selfcheck"] = ModuleType("released_selfcheck")
    exec(compile(blueprint.files[SELF_CHECK_FILE], SELF_CHECK_FILE, "exec"), vars(module))
    return module


def faults_in(exercise: Declaration, released: Any) -> Iterator[str]:
    sheet = exercise.key.sheet
    for name in (*exercise.rules_out, *exercise.requires):
        try:
            if importlib.util.find_spec(name.partition(".")[0]):
                pkgutil.resolve_name(name)
        except (ImportError, AttributeError, ValueError):
            yield f"there is no {name}, which it rules out or requires"
    for mistake in exercise.mistakes:
        attempts = [attempt(mistake.function, case.args, sheet.read) for case in sheet.cases]
        verdict = mark(exercise, attempts, exercise.requires, 1)
        if verdict.outcome is Outcome.RIGHT:
            yield f"the mistake {mistake.name} earns full marks"
        elif verdict.mistake != mistake.name:
            yield f"the mistake {mistake.name} {_draws(verdict.mistake)}"
        if released and not exercise.is_value:
            own = released.SHEETS[exercise.name]()
            tried = [released.attempt(mistake.function, case.args, own.read) for case in own.cases]
            if not any(case.problem(each) for case, each in zip(own.cases, tried, strict=True)):
                yield f"the mistake {mistake.name} passes the self-check"
            elif (named := released.diagnose(own, tried)[0]) != mistake.name:
                yield f"in the self-check, the mistake {mistake.name} {_draws(named)}"
    if released and not exercise.is_value:
        examples = {sheet.show_call(case) for case in released.SHEETS[exercise.name]().cases}
        for shown in sorted(examples & {sheet.show_call(case) for case in sheet.cases}):
            yield f"the self-check gives away a hidden call: {shown[:120]}"


def _draws(named: str) -> str:
    if named:
        return f"draws the hint of {named}"
    return "is not named: its results are constant, only errors, or those of another mistake"
