"""The exercises that a source notebook declares with EXERCISE lines."""

import copy
import re
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial, wraps
from pathlib import Path
from typing import Any

import numpy as np
from nbformat import NotebookNode

from gradefit.exercises.declaration import Declaration, Exercise, Value
from gradefit.exercises.notebook_calls import Recorded, as_call, record
from gradefit.exercises.notebook_code import (
    LIBRARY_DRAWS,
    Folder,
    lines_of,
    needed,
    new_namespace,
    reads,
    run,
)
from gradefit.exercises.parts import Call, Check, Close, Rng, parameters_of
from gradefit.exercises.practice import fingerprint
from gradefit.notebooks import cells
from gradefit.notebooks.markup import fault, heading_of, is_exercise_cell, place_of
from gradefit.notebooks.source import notebooks_in, read_source
from gradefit.runtime.calling import EarlierAnswer, make_call, settled
from gradefit.runtime.values import Mismatch, Tolerance, difference, flatten, plain
from gradefit.runtime.wording import tr
from gradefit.selfcheck.sealed import ValueSheet

_RTOL, _ATOL = 1e-6, 1e-9  # the second is a share of the results' usual size
_MAY_BE_RANDOM = re.compile(f"random|rng|sample|shuffle|choice|{LIBRARY_DRAWS}")
_RANDOM_TRIES = 8  # two results of a random solution may agree by chance


class _Value(Value):
    """A value whose self-check knows an array's shape, but nothing of text, keys or labels."""

    @cached_property
    def self_check_sheet(self) -> ValueSheet:
        if isinstance(self.key.sheet.cases[0].expected, np.ndarray):
            return super().self_check_sheet
        return ValueSheet(self.name, None, None, None)


def exercises_in(source: Path) -> Iterator["NotebookExercise"]:
    """The exercises that EXERCISE lines declare in an assignment's folder."""
    folder = None
    for path in notebooks_in(source):
        notebook = read_source(path)
        for position, cell in enumerate(notebook.cells):
            if is_exercise_cell(cell):
                folder = folder or Folder(source)
                with folder.entered():
                    made = NotebookExercise(notebook.cells, position, folder)
                yield made


class NotebookExercise:
    """Works out the declaration of one EXERCISE cell."""

    def __init__(self, every: list[NotebookNode], position: int, folder: Folder) -> None:
        self._cell, self._folder = every[position], folder
        self.name, self.heading = cells.exercise_name(self._cell), heading_of(self._cell)
        self._above = [line for cell in every[:position] for line in lines_of(cell)]
        self._own = list(lines_of(self._cell))
        in_tests = [line for line in (*self._above, *self._own) if is_exercise_cell(line.cell)]
        self._set_in_tests = {name for line in in_tests for name in line.statement.binds}
        given = [line for line in self._above if not is_exercise_cell(line.cell)]
        self._solution = needed(given, [self.name])
        answers = {cells.exercise_name(cell) for cell in every if cells.is_test(cell)} - {self.name}
        self._answers = sorted(answers)
        self._value_answers = {
            name
            for cell, statement, _ in given
            if cells.is_answer(cell) and not statement.is_definition
            for name in statement.binds & answers
        }
        used = reads([*self._solution, *self._own]) & answers
        self.builds_on = [n for line in given for n in sorted(line.statement.binds & used)]
        code = "\n".join(line.statement.python for line in self._solution)
        self._may_be_random = bool(_MAY_BE_RANDOM.search(code))
        answer = self._run_solution()
        self.declaration = self._function(answer) if callable(answer) else self._value(answer)
        self.declaration.file = place_of(self._cell)

    def _run_solution(self) -> Any:
        names = new_namespace()
        for line in self._solution:
            run(line, names, self._set_in_tests)
        if self.name not in names or isinstance(names[self.name], type):
            raise fault(
                self._cell,
                f"{self.name} must be a function or a value. For a class, replace this cell with "
                "ordinary tests or a declaration: see docs/exercises.md",
            )
        return settled(names[self.name])

    def _value(self, value: Any) -> Declaration:
        close = self._comparison([value])
        for _ in range(_RANDOM_TRIES if self._may_be_random else 0):
            if difference(self._run_solution(), plain(value), close.at(())):
                raise self._random_fault("Give each generator that it draws from a seed")
        copied = partial(copy.deepcopy, value)
        exercise = _Value(self.name, copied, compare=close, plausible=(-np.inf, np.inf))
        exercise.check(self.name)
        exercise.has_mutants = bool(self.heading.tolerance)  # an exact value's survivors are right
        exercise.takes_near_misses = True  # no further check of a value could catch one
        if self.heading.without:
            raise fault(self._cell, "`without` watches a function's calls, and this is a value")
        return exercise

    def _function(self, solution: Callable[..., Any]) -> Declaration:
        in_its_folder = self._folder.entered()  # as a decorator
        self._reference = reference = in_its_folder(solution)
        self._visible, self._hidden = self._record("visible"), self._record("hidden")
        if not (self._visible and self._hidden):
            raise fault(
                self._cell,
                f"it needs a call of {self.name} that students see, and two or more between "
                "`### BEGIN HIDDEN TESTS` and `### END HIDDEN TESTS`",
            )
        made = [*self._visible, *self._hidden]
        self._changed = []
        if all(each.result is None for each in made):
            changed = {name for each in made for name in each.changed}
            self._changed = [name for name in parameters_of(reference) if name in changed]
            if not changed:
                raise fault(self._cell, f"{self.name} returns nothing. Make it return its result")
        calls = [self._call(each) for each in self._hidden]
        results = [make_call(reference, call.args, None).result for call in calls]
        close = self._comparison(results)
        self._refuse_random_or_constant(calls, results, close.at(()))
        # The self-check's numbers are rounded, so it may need more room than grading does.
        loose = replace(close, rtol=max(close.rtol, 1e-8), atol=max(close.at(()).atol, 1e-12))
        exercise = Exercise(
            reference, name=self.name, compare=loose, rules_out=self.heading.without
        )
        values = (value for each in made for value in each.arguments.values())
        exercise.takes_answers = sorted({v.name for v in values if isinstance(v, EarlierAnswer)})
        self.builds_on += exercise.takes_answers
        exercise.self_check(lambda rng: map(self._call, self._visible))
        for label in dict.fromkeys(map(self._label, self._hidden)):
            graded = partial(self._graded, label)
            practice = wraps(self._practice)(partial(self._practice, label))
            exercise.checks.append(Check(label, label, 1, graded, None, close, practice=practice))
        return exercise

    def _record(self, kind: str) -> list[Recorded]:
        """The visible, hidden or practice calls. Visible ones rest on no hidden line."""
        hidden = kind != "visible"
        own = [line for line in self._own if line.is_hidden == hidden]
        if hidden:
            earlier = [*self._above, *(line for line in self._own if not line.is_hidden)]
        else:
            earlier = [line for line in self._above if not line.is_hidden]
        set_up = needed(earlier, reads(own) - {self.name})
        secret = sorted(reads([*set_up, *own]) & self._value_answers)
        if secret and kind != "hidden":
            raise fault(
                self._cell,
                f"a call that students see would give away the answer {secret[0]}. Pass other "
                "numbers, or hide that call",
            )
        return record(
            self.name, self._reference, set_up, own, kind, self._set_in_tests, self._answers
        )

    def _call(self, made: Recorded) -> Call:
        return as_call(self.name, self._reference, made, self._changed)

    def _label(self, made: Recorded) -> str:
        lines = sorted({each.line for each in self._hidden if not each.comment} | {made.line})
        return made.comment or tr("Hidden test {number}", number=lines.index(made.line) + 1)

    def _graded(self, label: str, rng: Rng) -> list[Call]:
        return [self._call(each) for each in self._hidden if self._label(each) == label]

    def _practice(self, label: str, rng: Rng) -> list[Call]:
        return [self._call(each) for each in self._drawn_again if self._label(each) == label]

    @cached_property
    def _drawn_again(self) -> list[Recorded]:
        """The hidden calls with other seeds, less any that would show a graded call's data."""

        def data_in(calls: list[Recorded]) -> set[object]:
            values = [value for each in calls for value in each.arguments.values()]
            values += [each.functions for each in calls if each.functions]
            data = (v for v in values if not isinstance(v, int | float | EarlierAnswer | None))
            return {fingerprint((v,)) for v in data}

        secret = data_in(self._hidden) - data_in(self._visible)
        with closing(Folder(self._folder.source)) as folder, folder.entered():
            return [each for each in self._record("practice") if not data_in([each]) & secret]

    def _comparison(self, results: list[Any]) -> Close:
        try:
            sizes = np.abs(flatten([plain(each) for each in results]))
        except Mismatch as mismatch:
            raise fault(
                self._cell,
                f"the result of {self.name} cannot be compared. {mismatch} Make it numbers, text, "
                "a container of those, or a table",
            ) from None
        sizes = sizes[np.isfinite(sizes)]
        sizes = sizes[sizes > 1e-12 * sizes.max(initial=0)]  # the rest is rounding error
        rtol, atol = _RTOL, _ATOL * float(np.median(sizes) if sizes.size else 1)
        if self.heading.tolerance:
            rtol, atol = self.heading.tolerance[0], self.heading.tolerance[1] or atol
        elif not _has_floats(results):
            rtol, atol = 0, _ATOL
        why = "The EXERCISE line's, or the default."
        return Close(rtol=rtol, atol=atol, only_these_keys=True, why=why)

    def _refuse_random_or_constant(
        self, calls: list[Call], results: list[Any], tolerance: Tolerance
    ) -> None:
        tries = _RANDOM_TRIES if self._may_be_random else 1
        for call, result in list(zip(calls, results, strict=True)) * tries:
            again = make_call(self._reference, call.args, None)
            if not again.failure and difference(again.result, plain(result), tolerance):
                raise self._random_fault(
                    "If it is random, have it take `rng` as an argument and say how to draw from "
                    "it. If it changes a global variable, make that a local one"
                )
        if not any(difference(each, plain(results[0]), tolerance) for each in results):
            raise fault(
                self._cell,
                f"{self.name} gives the same result on every hidden call, so a constant would earn "
                "full marks. Add a hidden call that has another result",
            )

    def _random_fault(self, advice: str) -> Exception:
        problem = f"{self.name} gives another result each time, so no answer could match it"
        return fault(self._cell, f"{problem}. {advice}")


def _has_floats(value: Any) -> bool:
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple | set | frozenset):
        return any(map(_has_floats, value))
    return not isinstance(value, int | None) and np.asarray(value).dtype.kind not in "biuSUT"
