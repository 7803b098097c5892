"""A source notebook as students get it. nbgrader's own preprocessors do the work."""

import copy
import logging
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

import nbformat
from nbformat import NotebookNode
from nbgrader import preprocessors
from nbgrader.nbgraderformat import MetadataValidator

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.notebooks import cells
from gradefit.notebooks.markup import heading_of, is_exercise_cell, private_parts
from gradefit.notebooks.syntax import defined_names
from gradefit.release import autotests

_SILENT = logging.Logger("nbgrader", logging.CRITICAL)  # its errors come as exceptions too
_KEPT_CELL_METADATA = ("nbgrader", "deletable", "editable", "tags", "jupyter", "slideshow")


@dataclass(frozen=True)
class Segment:
    """A visible or hidden stretch of a test cell."""

    source: str
    hidden: bool


def whole_source(segments: Iterable[Segment]) -> str:
    return "\n".join(segment.source for segment in segments)


def _step(course: Course, name: str) -> Any:
    return getattr(preprocessors, name)(config=course.config, log=_SILENT)


def with_header_and_footer(course: Course, source: NotebookNode, label: str) -> NotebookNode:
    """The whole notebook, with its AUTOTEST directives expanded. `label` is ASSIGNMENT/FILE."""
    step = _step(course, "IncludeHeaderFooter")
    for end in ("header", "footer"):
        if path := getattr(step, end):
            setattr(step, end, str(course.root / path))
    whole: NotebookNode = step.preprocess(copy.deepcopy(source), {})[0]
    return autotests.expand(course, label.partition("/")[0], whole, label)


def strip(
    course: Course, source: NotebookNode, values: Collection[str], label: str
) -> NotebookNode:
    """The released notebook. The stubs of `values` are outside any function, so must not raise."""
    notebook: NotebookNode = copy.deepcopy(source)
    try:
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        if language.lower() != "python":
            raise ValueError(f"gradefit grades Python, and this notebook is in {language}")
        MetadataValidator().validate_nb(notebook)
        for name in (
            "LockCells",
            "ClearSolutions",
            "ClearOutput",
            "ClearHiddenTests",
            "ClearMarkScheme",
        ):
            notebook = _step(course, name).preprocess(notebook, {})[0]
        taken = {cell.get("id") for cell in notebook.cells}
        spare = (f"cell-{n}" for n in range(2 * len(notebook.cells)) if f"cell-{n}" not in taken)
        used = set()
        for cell, solved in zip(notebook.cells, source.cells, strict=True):
            _tidy(cell, solved, values)
            if not cell.get("id") or cell.id in used:
                cell["id"] = next(spare)
            used.add(cell.id)
        released: NotebookNode = _step(course, "ComputeChecksums").preprocess(notebook, {})[0]
        # The rest records the instructor's last run, and widget state can hold its outputs.
        kept = {
            "language_info": {"name": "python"},
            "kernelspec": released.metadata.get("kernelspec"),
        }
        released.metadata = nbformat.from_dict({key: value for key, value in kept.items() if value})
        released.nbformat_minor = 5
        nbformat.validate(released)
    except Exception as error:
        cause = " ".join(str(getattr(error, "message", error)).split())[:300]
        raise GradefitError(f"{label} cannot be released: {cause}") from error
    return released


def stubs(course: Course) -> list[str]:
    """What takes the place of a solution, in code and in text."""
    step = _step(course, "ClearSolutions")
    return ["raise NotImplementedError()", *step.code_stub.values(), step.text_stub]


def _self_check(test: NotebookNode) -> str:
    """What students get for an EXERCISE cell: its visible lines as comments, and the check."""
    name = cells.exercise_name(test)
    lines = test.source.split("\n") if name == heading_of(test).names[0] else []
    shown = "".join(f"{x}\n" if x[0] == "#" else f"# {x}\n" for x in lines if x.strip())
    return f'{shown}from selfcheck import self_check\n\nself_check("{name}")'


def _tidy(cell: NotebookNode, solved: NotebookNode, values: Collection[str]) -> None:
    if is_exercise_cell(cell):
        cell.source = _self_check(cell)
    kept = ["tags"] if cells.is_optional(cell) else _KEPT_CELL_METADATA  # so nothing misses it
    cell.metadata = nbformat.from_dict(
        {key: value for key, value in cell.metadata.items() if key in kept}
    )
    if not cells.is_answer(cell):
        return
    cell.pop("attachments", None)  # a picture in the model answer
    # Each solution that is outside any function, in the order of their stubs.
    outside = iter(
        part for part in private_parts(solved.source) if not part.strip("\n")[:1].isspace()
    )

    def stub_for(line: re.Match[str]) -> str:
        assigned = defined_names(next(outside, ""))
        names = [n for n in values if n in assigned] or {cells.grade_id(cell)}.intersection(values)
        return "\n".join(f"{name} = None" for name in names) or line[0]

    cell.source = re.sub(r"(?m)^raise NotImplementedError\(\)$", stub_for, cell.source)


def segments(course: Course, source: str) -> list[Segment]:
    """A test cell's stretches, in order, without the markers."""
    step = _step(course, "ClearHiddenTests")
    stretches: list[tuple[list[str], bool]] = [([], False)]
    for line in source.split("\n"):
        if step.begin_test_delimeter in line or step.end_test_delimeter in line:
            stretches.append(([], step.begin_test_delimeter in line))
        else:
            stretches[-1][0].append(line)
    return [
        Segment("\n".join(lines), hidden)
        for lines, hidden in stretches
        if any(line.strip() and not line.lstrip().startswith("#") for line in lines)
    ]
