"""The markup in a source cell: private regions, and the headings that give cells their roles."""

import copy
import re
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from nbformat import NotebookNode

from gradefit.errors import GradefitError
from gradefit.languages import MODEL_HEADING, RUBRIC_HEADING
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python, syntax_error
from gradefit.notebooks.syntax import defined_names

_NUMBER = r"(\d*\.?\d+(?:e-?\d+)?)"
_POINTS = rf"{_NUMBER}[^\S\n]*(?:points?|pts?|marks?|分)"
_HEADING = re.compile(
    rf"^ *##+ *(?:EXERCISE|QUESTION):?[^\S\n]+([^\W\d].*{_POINTS}.*)$", re.M | re.I
)
_MEANT_AS_HEADING = re.compile(r"^ *### *(EXERCISE|QUESTION)\b.*", re.M)
PRIVATE_REGION = re.compile(
    r"^[^\n]*BEGIN (SOLUTION|MARK SCHEME)[^\n]*\n(.*?)^[^\n]*END \1[^\n]*", re.M | re.S
)
_SOLUTION = re.compile(r"^.*(BEGIN|END) SOLUTION.*\n?", re.M)
_PRIVATE = re.compile(f"{MODEL_HEADING.pattern}|{RUBRIC_HEADING.pattern}|.*BEGIN SOLUTION")
_EXERCISE_LINE = "`### EXERCISE name, 5 points`"
_QUESTION_LINE = "`### QUESTION name, 5 points`"


def private_parts(source: str) -> list[str]:
    """Its solutions and mark schemes, which nbgrader leaves out of the release."""
    return [text for _, text in PRIVATE_REGION.findall(source)]


def public_part(source: str) -> str:
    """The rest, without the markers."""
    return PRIVATE_REGION.sub("", source)


def without_markers(solution: str) -> str:
    return _SOLUTION.sub("", solution).removesuffix("\n")


@dataclass
class Heading:
    """What an EXERCISE or QUESTION line says."""

    names: list[str] = field(default_factory=list)
    points: float | None = None
    tolerance: tuple[float, float] | None = None  # relative and absolute
    without: list[str] = field(default_factory=list)


def heading_of(cell: NotebookNode) -> Heading:
    found, heading = _HEADING.search(cell.source), Heading()
    for part in re.split("[,，]", found[1]) if found else []:
        part = " ".join(part.split())
        if points := re.fullmatch(_POINTS, part, re.I):
            heading.points = float(points[1])
        elif size := re.fullmatch(rf"tolerance[ =:]+{_NUMBER} ?(%?)", part, re.I):
            heading.tolerance = (float(size[1]) / 100, 0) if size[2] else (0, float(size[1]))
        elif heading.points is None and part.isidentifier():
            heading.names.append(part)
        elif re.fullmatch(r"without [\w.]+", part) or (heading.without and " " not in part):
            heading.without += part.split()[-1:]
        elif part:
            raise fault(
                cell,
                f"`{part}` is not understood. The line is {_EXERCISE_LINE}, and may go on with "
                "`, tolerance 0.01`, `, tolerance 1%` or `, without sklearn`",
            )
    if not heading.names or heading.points is None:
        raise fault(cell, f"its heading needs a name and points, as in {_EXERCISE_LINE}")
    return heading


def is_exercise_cell(cell: NotebookNode) -> bool:
    """Whether it is a test cell that an EXERCISE line made."""
    return "has_example_calls" in cell.metadata


def fault(cell: NotebookNode, problem: str) -> GradefitError:
    return GradefitError(f"{place_of(cell)}: {problem}.")


def place_of(cell: NotebookNode) -> str:
    return f"{cell.metadata.source_file}, cell {cell.metadata.source_place}"


def give_roles(notebook: NotebookNode, file: str) -> None:
    """Give nbgrader's metadata, in memory, to the cells of a notebook that uses these headings."""
    unmarked = [cell for cell in notebook.cells if not _is_marked(cell)]
    is_plain = len(unmarked) == len(notebook.cells)  # otherwise a heading may be mere prose
    headed = (cell for cell in unmarked if _HEADING.search(cell.source))
    has_heading = any(
        _is_private(c) or (is_plain and _MEANT_AS_HEADING.search(c.source)) for c in headed
    )
    if not has_heading and not any("BEGIN SOLUTION" in cell.source for cell in unmarked):
        return
    has_own_locks = any(map(cells.is_instructors, unmarked))
    done: list[NotebookNode] = []
    for number, cell in enumerate(notebook.cells, start=1):
        start = cell.source.strip().partition("\n")[0][:40]
        cell.metadata.update(source_file=file, source_place=f"{number} (`{start}`)")
        done += [cell] if _is_marked(cell) or cell.cell_type == "raw" else _with_roles(cell, done)
    taken: set[str] = set()
    for cell in done:
        if _is_solution(cell) and not (cells.is_answer(cell) or cells.is_task(cell)):
            name = min(defined_names(cell.source), default="name")
            raise fault(
                cell,
                "it has a solution, but is not an answer to anything. Below it, add a code cell "
                f"with `### EXERCISE {name}, 5 points` and example calls. If a person is to mark "
                f"it, start it with {_QUESTION_LINE}",
            )
        if not has_own_locks and not cells.grade_id(cell) and cell.cell_type != "raw":
            _lock(cell, taken)
        if (name := cells.grade_id(cell)) and name in taken:
            raise fault(cell, f"the name {name.removeprefix('test_')} is used twice. Rename one")
        taken.add(name)
    notebook.cells = done


def _is_marked(cell: NotebookNode) -> bool:
    return cells.has_points(cell) or cells.is_answer(cell)


def _is_solution(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and "BEGIN SOLUTION" in cell.source


def _is_private(cell: NotebookNode) -> bool:
    """Whether it holds a solution, a model answer, a rubric or hidden tests."""
    return bool(_PRIVATE.search(cell.source)) or "BEGIN HIDDEN TESTS" in cell.source


def _with_roles(cell: NotebookNode, above: list[NotebookNode]) -> list[NotebookNode]:
    """The cells that this one becomes."""
    heading = _HEADING.search(cell.source)
    if cell.cell_type == "markdown":
        return _prose(cell, heading)
    if _is_solution(cell):
        if heading and "QUESTION" not in heading[0].upper():
            raise fault(cell, "move the EXERCISE line and its calls to a new cell, below this one")
        if heading:
            asked = heading_of(cell)
            _set_role(cell, asked.names[0], solution=True, grade=True, points=asked.points)
        return [cell]
    headings = (*_HEADING.finditer(cell.source), *_MEANT_AS_HEADING.finditer(cell.source))
    starts = [0, *sorted({each.start() for each in headings})[1:], None]
    if not headings:
        if "BEGIN HIDDEN TESTS" in cell.source:
            raise fault(cell, f"it has hidden tests. Start it with {_EXERCISE_LINE}")
        return [cell]
    parts = (_copy(cell, cell.source[a:b]) for a, b in pairwise(starts))
    return [test for part in parts for test in _tests(part, above)]


def _tests(cell: NotebookNode, above: list[NotebookNode]) -> Iterator[NotebookNode]:
    """A test cell for each name in the heading. Their answer cells get their roles too."""
    heading = heading_of(cell)
    markers = re.findall("(BEGIN|END) HIDDEN TESTS", cell.source)
    if markers != ["BEGIN", "END"] * (len(markers) // 2):
        raise fault(cell, "each `### BEGIN HIDDEN TESTS` needs its `### END HIDDEN TESTS`")
    solutions = [c for c in above if _is_solution(c) or cells.is_answer(c)]
    for name in heading.names:
        answers = [
            c for c in solutions if c.cell_type == "code" and name in defined_names(c.source)
        ]
        if not answers:
            raise fault(
                cell,
                f"no cell above it defines {name} and has `### BEGIN SOLUTION`. Correct the name, "
                "or put the solution between the markers",
            )
        for each in (answers[-1], cell):
            if error := syntax_error(as_python(each.source)):
                raise fault(each, f"line {error.lineno} is not valid Python: {error.msg}")
        if not cells.is_answer(answers[-1]):
            _set_role(answers[-1], name, solution=True)
        test, points = _copy(cell, cell.source), (heading.points or 0) / len(heading.names)
        _set_role(test, f"test_{name}", grade=True, locked=True, points=points)
        test.metadata["has_example_calls"] = True
        yield test


def _prose(cell: NotebookNode, heading: re.Match[str] | None) -> list[NotebookNode]:
    private = _PRIVATE.search(cell.source)
    if heading and (private or "QUESTION" in heading[0]):
        # Above a rubric there may be an answer whose heading is mistyped.
        if not private or private.start() < heading.end() or RUBRIC_HEADING.match(private[0]):
            raise fault(cell, "below its question, it needs `**Model answer.**` and your answer")
        return _written_question(cell, heading, private.start())
    if private and "BEGIN FOR STUDENTS" not in cell.source:
        raise fault(cell, f"it has a model answer or a rubric. Start it with {_QUESTION_LINE}")
    return [cell]


def _written_question(cell: NotebookNode, heading: re.Match[str], end: int) -> list[NotebookNode]:
    asked, text = heading_of(cell), cell.source
    question = _copy(cell, (text[: heading.start()] + text[heading.end() : end]).strip())
    _set_role(question, f"task_{asked.names[0]}", locked=True)
    for name in list(question.get("attachments", ())):
        if f"attachment:{name}" not in question.source:  # a picture in the model answer
            del question.attachments[name]
    answer = _copy(cell, without_markers(text[end:]).strip())
    _set_role(answer, asked.names[0], solution=True, grade=True, points=asked.points)
    return [question, answer] if question.source else [answer]


def _lock(cell: NotebookNode, taken: set[str]) -> None:
    """Make it a given cell, under an id that stays the same when others are added or moved."""
    if re.search(r"^\s*[^#\s]", cell.source, re.M) or cell.cell_type == "markdown":
        name = f"given_{cell.get('id') or zlib.crc32(cell.source.encode(errors='replace'))}"
        while name in taken:
            name += "_"
        _set_role(cell, name, locked=True)


def _copy(cell: NotebookNode, source: str) -> NotebookNode:
    made = copy.deepcopy(cell)
    made.source = source
    return made


def _set_role(cell: NotebookNode, name: str, **role: object) -> None:
    plain = dict.fromkeys(("grade", "solution", "locked", "task"), False)
    cell.metadata["nbgrader"] = {"schema_version": 3, "grade_id": name, **plain, **role}
