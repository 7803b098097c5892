"""The checks that students run in their own notebook."""

import json
import sys
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import redirect_stdout
from functools import cache, partial
from io import StringIO
from typing import Any

import numpy as np

from ..runtime.calling import (
    CallResult,
    EarlierAnswer,
    Use,
    functions_in,
    global_names,
    is_stub,
    make_call,
    methods_of,
    settled,
    source_of,
)
from ..runtime.containers import PlainTable
from ..runtime.diagnosis import diagnose, shortcut_taken
from ..runtime.failures import Failure, Kind
from ..runtime.plain_data import decode
from ..runtime.sheet import Case, KnownMistake, Score, Sheet
from ..runtime.signs import signs, sort_of, with_signs
from ..runtime.source_locations import INSTRUCTORS
from ..runtime.values import Mismatch, Tolerance, conform, flatten, show, unless_repeated
from ..runtime.watching import CallWatch
from ..runtime.wording import listed, tr
from .figures import running_shell
from .sealed import Bins, SealedMistake, ValueSheet

# Answers that the grader has found right, by name. `answered` need not try them again.
found_right: dict[str, Any] = {}

# The classes that a self-check stored as data may name.
_OF_CALLS = (CallResult, Case, Failure, KnownMistake, PlainTable, Score, Sheet, Tolerance, Use)
_OF_VALUES = (Bins, SealedMistake, ValueSheet)
RECORDS = {kind.__name__: kind for kind in (*_OF_CALLS, *_OF_VALUES)}

_FAILED = "\x1b[1;31m✗ {}\x1b[0m"  # in bold red


class NotRightYet(AssertionError):
    """A self-check failed in a cell of the instructor's, run by the grader."""


class SelfChecks:
    """The functions that a notebook imports from selfcheck.py."""

    def __init__(
        self,
        names: Collection[str],
        sheet_for: Callable[[str], Sheet | ValueSheet],
        optional: Collection[str],
    ) -> None:
        self._names, self._sheet_for, self._optional = names, sheet_for, optional
        self._passed: dict[str, Any] = {}

    def self_check(self, name: str) -> None:
        """Try your answer to an exercise, and explain a wrong one."""
        caller = sys._getframe(1)
        is_attempted = not is_stub(caller.f_globals.get(name))
        problem = self.problem(name, caller.f_globals)
        if not is_attempted and name in self._optional:
            print(tr("{name} is optional, and not attempted.", name=name))
        elif not is_attempted:
            print(tr("{name}: not attempted yet.", name=name), file=sys.stderr)
        elif problem:
            heading = tr("{name} is not right yet.", name=name)
            if caller.f_code.co_filename.startswith(INSTRUCTORS):  # `build` tries the solutions
                raise NotRightYet(f"{heading}\n{problem}")
            # An exception would stop Run All. nbgrader's Validate fails a cell for stderr too,
            # but not every editor gives that a colour.
            print(_FAILED.format(heading), problem, sep="\n", file=sys.stderr)
        else:
            print(tr("{name}: {result}", name=name, result=self._what_passed(name)))

    def progress(self) -> None:
        """Run every self-check again, and list the results."""
        if getattr(running_shell(), "is_grading", False):
            return  # the verdicts say more
        namespace = sys._getframe(1).f_globals
        graded = [name for name in self._names if name not in self._optional]
        groups = defaultdict(list)
        for name in [name for name in namespace if name in graded]:
            with redirect_stdout(StringIO()):
                problem = self.problem(name, namespace)
            if is_stub(namespace[name]):
                groups[problem].append(name)
            elif problem:
                groups[_FAILED.format(tr("Not right yet."))].append(name)
            else:
                groups[self._what_passed(name)].append(name)
        if absent := [name for name in graded if name not in namespace]:
            groups[tr("Not checked: the answer's cell has not run, or raised an error.")] = absent
        for state, names in groups.items():
            print(f"{state}\n    {listed(names)}")
        print(tr("Written answers are not in this list. Check that you have typed each one."))

    def _what_passed(self, name: str) -> str:
        """What passing this self-check shows, and what it does not."""
        sheet = self._sheet_for(name)
        if name in self._optional:
            return tr("Passed the examples.")
        if isinstance(sheet, ValueSheet) and sheet.blank is None:
            return tr("It has a value, which is not checked until grading.")
        if isinstance(sheet, ValueSheet):
            return tr("The shape and size look right. The numbers are not checked until grading.")
        if score := sheet.cases[0].score:
            return tr(
                "It runs. Its points are not checked: they depend on its {name} at grading.",
                name=score.name,
            )
        return tr("Passed the examples. Grading tries other inputs too.")

    def answered(self, *names: str) -> bool:
        """Whether these answers pass their self-checks. If not, say which are awaited."""
        namespace = sys._getframe(1).f_globals
        waiting = [name for name in names if not self._passes(name, namespace)]
        if waiting:
            print(
                tr(
                    "This cell is waiting for {names} to pass the self-check.",
                    names=listed(waiting),
                )
            )
        return not waiting

    def _passes(self, name: str, namespace: dict[str, Any]) -> bool:
        for known in (found_right, self._passed):
            if name in known and known[name] is namespace.get(name):
                return True
        return not self.problem(name, namespace, explain=False)

    def problem(self, name: str, namespace: dict[str, Any], explain: bool = True) -> str:
        """What is wrong with the notebook's answer, or "" if it passes."""
        if name not in self._names:
            raise LookupError(
                tr(
                    "There is no self-check for `{name}`. If that is spelt right, run this "
                    "notebook again from its first cell.",
                    name=name,
                )
            )
        sheet, answer = self._sheet_for(name), namespace.get(name)
        self._passed.pop(name, None)
        if is_stub(answer):
            return tr("Not attempted yet.")
        if isinstance(sheet, ValueSheet):
            problem = _problem_of_value(sheet, settled(answer))
        else:
            problem = self._try_calls(sheet, answer, namespace, explain)
        if not problem:
            self._passed[name] = answer
        return problem

    def _try_calls(
        self, sheet: Sheet, answer: Any, namespace: dict[str, Any], explain: bool
    ) -> str:
        if not callable(answer):
            return tr("`{name}` is not a function now. Was the name used again?", name=sheet.name)
        watch = CallWatch(sheet.watched, namespace)
        right = [name for name in self._passed if name != sheet.name]
        results = []
        for case in sheet.cases:
            results.append(tried := make_call(answer, case.args, sheet.read, watch, right))
            ruled_out = next(filter(watch.seen.__contains__, sheet.rules_out), "")
            if not explain and (problem := ruled_out or case.problem(tried)):
                return problem
        shortcut = shortcut_taken(sheet, watch.seen, results)
        pairs = zip(sheet.cases, results, strict=True)
        failed = [(case, result) for case, result in pairs if case.problem(result)]
        if not shortcut and not failed:
            return ""
        used = _names_used(answer, namespace)
        used |= {arg.name for case, _ in failed for arg in case.args if type(arg) is EarlierAnswer}
        for earlier in sheet.builds_on:
            if earlier in used and not self._passes(earlier, namespace):
                return tr(
                    "It uses `{earlier}`: get that through its self-check first.", earlier=earlier
                )
        if shortcut:
            return shortcut.describe()
        case, tried = failed[0]
        mistake, hint = diagnose(sheet, results)
        if not mistake:
            again = partial(make_call, answer, sheet.cases[0].args, sheet.read, watch)
            sorts = {name: sort_of(namespace[name]) for name in used & namespace.keys()}
            found = signs(sheet, results, source_of(answer), sorts, again)
            hint = with_signs(hint, found)
        expected, returned = case.show_results(tried)
        lines = [tr("Call:     {call}", call=sheet.show_call(case))]
        lines += [tr("Expected: {expected}", expected=expected)] if expected else []
        lines += [tr("Returned: {returned}", returned=returned)] if returned else []
        lines += [unless_repeated(case.problem(tried), expected, returned)]
        lines += [tr("Hint: {hint}", hint=hint)] if hint else []
        return "\n".join(filter(None, lines))


def _problem_of_value(sheet: ValueSheet, answer: Any) -> str:
    if known := sheet.mistake_in(answer):
        _, hint = known
        return tr("Hint: {hint}", hint=hint)
    if sheet.blank is None:
        return ""
    try:
        values = flatten(conform(answer, sheet.blank))
    except Mismatch as mismatch:
        return str(mismatch)
    if np.all((values >= np.ravel(sheet.low)) & (values <= np.ravel(sheet.high))):
        return ""
    return tr(
        "{answer} is not plausible here. Check the order of the values, and their units.",
        answer=show(answer),
    )


def _names_used(function: Any, namespace: dict[str, Any]) -> set[str]:
    """The global names that a function or class mentions, itself or through helpers."""
    used: set[str] = set()
    pending = [function]
    while pending:
        value = pending.pop()
        for each in methods_of(value).values() if isinstance(value, type) else [value]:
            if getattr(each, "__globals__", None) is namespace:
                names = global_names(each.__code__) - used
                used |= names
                pending += map(namespace.get, names)
    return used


@cache
def unpack(code: str, data: str) -> Sheet | ValueSheet:
    """Read a stored self-check: `data` is its JSON, and `code` the functions that it names."""

    def resolve(reference: tuple[str, dict[str, Any] | None]) -> Any:
        name, fields = reference
        if fields is None:
            return functions_in(code)[name]
        if "kind" in fields:
            fields["kind"] = Kind(fields["kind"])
        return RECORDS[name](**fields)

    sheet: Sheet | ValueSheet = decode(json.loads(data), resolve)
    return sheet
