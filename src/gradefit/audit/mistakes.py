"""Auditing a declaration: its rules on calls, and its known mistakes."""

from collections.abc import Iterator

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.rules import faults_in_rules
from gradefit.exercises.scoring import MOST_FOR_A_CONSTANT, score
from gradefit.exercises.value_check import sealed
from gradefit.exercises.verdict import Outcome
from gradefit.runtime.calling import make_call
from gradefit.runtime.diagnosis import diagnose
from gradefit.runtime.sheet import Sheet
from gradefit.runtime.watching import Sighting
from gradefit.selfcheck.sealed import ValueSheet
from gradefit.selfcheck.self_checks import unpack


def faults_in(exercise: Declaration, is_released: bool) -> Iterator[str]:
    sheet = exercise.key.sheet
    own = unpack(*exercise.packed) if is_released else None  # with the students' rounded numbers
    yield from faults_in_rules(exercise)
    required = {name: Sighting() for name in sheet.watched if name not in sheet.rules_out}
    for mistake in exercise.mistakes:
        results = [make_call(mistake.function, case.args, sheet.read) for case in sheet.cases]
        verdict = score(exercise.key, results, required, 1)
        if verdict.outcome is Outcome.RIGHT:
            yield f"the mistake {mistake.name} earns full marks"
        elif mistake.other_method and verdict.points > MOST_FOR_A_CONSTANT:
            yield f"the mistake {mistake.name} is another method, and earns over a fifth"
        elif verdict.mistake != mistake.name:
            yield f"the mistake {mistake.name} {_draws(verdict.mistake)}"
        if isinstance(own, Sheet):
            on_examples = [make_call(mistake.function, case.args, own.read) for case in own.cases]
            if not any(
                case.problem(each) for case, each in zip(own.cases, on_examples, strict=True)
            ):
                yield f"the mistake {mistake.name} passes the self-check"
            elif (named := diagnose(own, on_examples)[0]) != mistake.name:
                yield f"in the self-check, the mistake {mistake.name} {_draws(named)}"
    if isinstance(own, ValueSheet):
        for known in (each for each in sheet.mistakes if sealed(exercise.key, each)):
            if (named := (own.mistake_in(known.results[0].reading) or [""])[0]) != known.name:
                yield f"in the self-check, the mistake {known.name} {_draws(named)}"
    if isinstance(own, Sheet):
        examples = {sheet.show_call(case) for case in own.cases}
        for shown in sorted(examples & {sheet.show_call(case) for case in sheet.cases}):
            yield f"the self-check gives away a hidden call: {shown[:120]}"


def _draws(named: str) -> str:
    if named:
        return f"draws the hint of {named}"
    return "is not named: its results are constant, only errors, or those of another mistake"
