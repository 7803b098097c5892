"""Holding an exercise for a person, where the grader's surroundings were in its answer's way."""

import sys
from collections.abc import Iterable
from dataclasses import replace
from pathlib import PureWindowsPath

from gradefit.exercises.verdict import Outcome, Verdict, marked
from gradefit.judge.code_cells import CellStatement
from gradefit.names import PRIVATE_PACKAGES
from gradefit.runtime.failures import Failure, Kind
from gradefit.runtime.wording import sentences, tr
from gradefit.sandbox.packages import is_installed


def held(verdict: Verdict, in_calls: Iterable[Failure], needed: Iterable[CellStatement]) -> Verdict:
    """The verdict, or a held one if a call, or a statement that it needs, met such an obstacle."""
    in_cells = [
        failed.failure
        for piece in needed
        for failed in piece.cell.failures
        if failed.piece.statement is piece.statement
    ]
    # A function that is handed its file, and opens another by a relative name, is simply wrong.
    in_calls = [
        f for f in in_calls if f.kind is not Kind.NO_FILE or PureWindowsPath(f.subject).anchor
    ]
    for failure in (*in_cells, *in_calls):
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
        else:
            continue
        return replace(
            verdict,
            outcome=Outcome.HELD,
            summary="\n".join(
                [sentences(reason, tr("A person will mark it.")), failure.describe()]
            ),
            checks=[],
            mistake="",
            hint="",
            notes=[],
            plot=None,
            places=marked(failure.place),
            package=package,
        )
    return verdict


def _absent_package(failure: Failure) -> str:
    name = failure.subject.partition(".")[0] if failure.kind is Kind.NO_PACKAGE else ""
    is_known = name in (*PRIVATE_PACKAGES, *sys.builtin_module_names) or is_installed(name)
    is_absent = name.isidentifier() and not is_known
    return name if is_absent else ""
