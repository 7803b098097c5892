"""Holding an exercise for a person, where the grader's surroundings were in its answer's way."""

import ast
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PureWindowsPath

from gradefit.exercises.verdict import Outcome, Verdict, marked
from gradefit.judge.code_cells import CellStatement
from gradefit.judge.scratch import Files
from gradefit.names import PRIVATE_PACKAGES
from gradefit.notebooks.syntax import IMPORTS, bound_names, imported_modules, top_level, used_names
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.source_locations import place_at
from gradefit.runtime.wording import sentences, tr
from gradefit.sandbox.packages import is_installed
from gradefit.settings import Limits


def held(
    verdict: Verdict,
    in_calls: Iterable[Failure],
    needed: Sequence[CellStatement],
    files: Files,
    limits: Limits,
) -> Verdict:
    """The verdict, or a held one if a call, or a statement that it needs, met such an obstacle."""
    in_cells = [failure for piece in needed for failure in piece.failures]
    # A function that is handed its file, and opens another by a relative name, is simply wrong.
    in_calls = [
        f for f in in_calls if f.kind is not Kind.NO_FILE or PureWindowsPath(f.subject).anchor
    ]
    for failure in (*in_cells, *in_calls, *_caught_imports(needed, files)):
        package = _absent_package(failure)
        if package:
            reason = tr(
                "This answer needs the package `{package}`, which is not installed here.",
                package=package,
            )
        elif failure.kind is Kind.NO_FILE:
            reason = tr("This answer reads a file that was not handed in.")
        elif failure.kind is Kind.REFUSED:
            reason = tr("This answer does something that is not allowed while work is graded.")
        elif failure.kind is Kind.TIME_IN_SERIES:
            reason = tr("This answer is written for several cores, and ran out of time on one.")
        elif failure.kind is Kind.KILLED or (
            failure.kind is Kind.MEMORY and limits.is_short_of_memory
        ):
            reason = tr("The machine may have stopped this answer, for lack of memory.")
        else:
            continue
        return Verdict(
            verdict.exercise,
            Outcome.HELD,
            verdict.points,
            verdict.max_points,
            "\n".join([sentences(reason, tr("A person will mark it.")), failure.describe()]),
            signature=verdict.signature,
            places=marked(failure.place),
            package=package,
        )
    return verdict


def _caught_imports(needed: Sequence[CellStatement], files: Files) -> Iterator[Failure]:
    """A failure for each import inside `try` or `with` whose names the code goes on to use."""
    own = [(cell, s.node) for cell, s in needed if cell.is_students and s.node]
    used = used_names(node for _, node in own) | {"*"}
    for cell, statement in own:
        guards = (node for node in ast.walk(statement) if isinstance(node, ast.Try | ast.With))
        for node in top_level(each for guard in guards for each in guard.body):
            if isinstance(node, IMPORTS) and bound_names([node]) & used:
                place = place_at(cell.filename, node.lineno, ast.unparse(node))
                for module in sorted(imported_modules([node]))[:1]:
                    message = f"No module named {module!r}"
                    if not files.has_module(module):
                        yield Failure(
                            Kind.NO_PACKAGE, module, "ModuleNotFoundError", message, place
                        )


def _absent_package(failure: Failure) -> str:
    name = failure.subject.partition(".")[0] if failure.kind is Kind.NO_PACKAGE else ""
    is_known = name in (*PRIVATE_PACKAGES, *sys.builtin_module_names) or is_installed(name)
    is_absent = name.isidentifier() and not is_known
    return name if is_absent else ""
