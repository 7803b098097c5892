"""Auditing method marks: junk must earn little."""

from collections.abc import Callable, Iterator

import nbformat
import numpy as np
from nbformat import NotebookNode

from gradefit.exercises.declaration import Declaration
from gradefit.exercises.parts import parameters_of
from gradefit.exercises.scoring import MOST_FOR_A_CONSTANT
from gradefit.judge.runner import Runner
from gradefit.notebooks import cells
from gradefit.runtime.calling import methods_of
from gradefit.runtime.values import Mismatch, flatten, plain, show

# Makes a junk expression, for a function that has these parameters.
Junk = Callable[[Declaration, list[str]], str]


def junk_faults(runner: Runner) -> Iterator[str]:
    """Grade a notebook full of each kind of junk."""
    blueprint = runner.blueprint
    for kind, junk in _JUNK.items():
        notebook: NotebookNode = nbformat.from_dict(runner.plan.released)
        for cell in filter(cells.is_answer, notebook.cells):
            if exercises := blueprint.answered_in(runner.name, cells.grade_id(cell)):
                answers = (_answer(exercise, junk) for exercise in exercises)
                cell.source = "\n".join(["import numpy as np", *answers])
        for verdict in runner.run(notebook).verdicts.values():
            most = MOST_FOR_A_CONSTANT * verdict.max_points + 1e-9
            if verdict.exercise in blueprint.exercises and verdict.points > most:
                yield f"{verdict.exercise}: {kind} earns {verdict.points:g} points, over a fifth"


def _answer(exercise: Declaration, junk: Junk) -> str:
    def function(name: str, parameters: list[str]) -> str:
        result = "None" if name == "__init__" else junk(exercise, parameters)
        optional = ", ".join(f"{each}=None" for each in parameters)  # a call may leave some out
        return f"def {name}({optional}): return {result}"

    if exercise.is_value:
        return f"{exercise.name} = {junk(exercise, [])}"
    if not isinstance(exercise.reference, type):
        return function(exercise.name, parameters_of(exercise.reference))
    methods = {name: parameters_of(each) for name, each in methods_of(exercise.reference).items()}
    lines = [function(*pair) for pair in (methods | {"__getattr__": ["self", "name"]}).items()]
    return "\n    ".join([f"class {exercise.name}:", *lines])


def _constant(exercise: Declaration, parameters: list[str]) -> str:
    """The first call's right result. For a value that would be the answer, so it gets ones."""
    try:
        right = flatten(plain(exercise.key.results[0]))
    except Mismatch:
        return "1"
    if not right.size and not exercise.is_value:
        return show(exercise.key.results[0])
    return repr((np.ones_like(right) if exercise.is_value else right).tolist())


def _means(exercise: Declaration, parameters: list[str]) -> str:
    means = [f"np.mean({name})" for name in parameters if name != "self"]
    return ", ".join(means[: flatten(exercise.key.sheet.cases[0].expected).size]) or "0"


_JUNK: dict[str, Junk] = {
    "a constant": _constant,
    "returning the first argument": lambda exercise, parameters: [*parameters, "0"][0],
    "returning the arguments' means": _means,
}
