"""Refusing a release that holds a solution, a hidden test, a rubric or reference code."""

import ast
import html
import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from functools import lru_cache

from nbformat import NotebookNode

from gradefit.course import Course
from gradefit.errors import NotBuilt
from gradefit.languages import MODEL_HEADING, RUBRIC_HEADING
from gradefit.names import COURSE_PACKAGES, REFERENCE_PACKAGE, SELF_CHECK_FILE
from gradefit.notebooks import cells
from gradefit.notebooks.markup import PRIVATE_REGION
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.source import notebooks_in, read_as_saved
from gradefit.notebooks.syntax import DEFINITIONS, definitions, is_stub_statement, used_names
from gradefit.release import stripping
from gradefit.release.blueprint import Blueprint

# Shorter stretches, such as `return total`, turn up by chance.
_LEAST_SECRET_LENGTH = 24
_MARKER = re.compile(
    r"(###|===) *(BEGIN|END)[ _-]*(SOL|HID|MARK)\w*.*"
    r"|(?-i:(BEGIN|END) (SOLUTION|HIDDEN TEST|MARK SCHEME))",
    re.I,
)
_PRIVATE_IMPORT = re.compile(rf"\b(from|import)\s+({'|'.join(COURSE_PACKAGES)})\b")
_RUBRIC = re.compile(f"{MODEL_HEADING.pattern}|{RUBRIC_HEADING.pattern}")
_FOR_STUDENTS = re.compile(r"BEGIN FOR STUDENTS((?!BEGIN FOR STUDENTS).)*?END FOR STUDENTS", re.S)
_HOW_TO_ALLOW = (
    "If students are meant to have that text, put it between two comments that say "
    "BEGIN FOR STUDENTS and END FOR STUDENTS."
)


def refuse_leaks(course: Course, blueprint: Blueprint) -> None:
    _refuse_unmarked(blueprint)
    assignment, stubs = blueprint.assignment, stripping.stubs(course)
    secrets = _telling(_secrets(course, blueprint), stubs)
    for name, plan in blueprint.notebooks.items():
        for number, cell in enumerate(plan.released.cells, start=1):
            place = f"cell {cells.label(plan.source.cells[number - 1], number)} of {name}.ipynb"
            _refuse_text(assignment, place, cell.source, secrets)
            code = [cell.source] if cell.cell_type == "code" else []
            if solved := _finished(code) & set(blueprint.exercises):
                problem = f"{place} defines {min(solved)} outside the markers"
                raise NotBuilt(assignment, problem, "Move it inside, or rename it.")
    if b"live_self_checks" in blueprint.files.get(SELF_CHECK_FILE, b""):
        raise NotBuilt(assignment, f"{SELF_CHECK_FILE} has no exercises in grader_tests to check")
    # Hidden tests may well repeat visible ones, so they count only in other files.
    secrets = _telling(_hidden_tests(blueprint), stubs) | secrets
    for name, content in blueprint.files.items():
        for place, text in _texts(name, content):
            _refuse_text(assignment, place, text, secrets)


def _telling(secrets: Iterable[tuple[str, str]], stubs: list[str]) -> dict[str, str]:
    """The label of each secret that would not turn up by chance, by its squeezed text."""
    harmless = {_squeeze(stub) for stub in stubs}
    labels = {_squeeze_secret(text): label for label, text in secrets}
    return {
        text: label
        for text, label in labels.items()
        if len(text.encode()) >= _LEAST_SECRET_LENGTH and text not in harmless
    }


def _refuse_text(assignment: str, place: str, text: str, secrets: dict[str, str]) -> None:
    unmarked = _not_for_students(text)
    squeezed = _squeeze(unmarked)
    found = [label for secret, label in secrets.items() if secret in squeezed]
    for pattern, label, searched in (
        (_MARKER, "marker", text),  # one that is mistyped has left its secret in
        (_PRIVATE_IMPORT, "line", unmarked),
        (_RUBRIC, "heading", unmarked),
    ):
        if match := pattern.search(searched):
            found.append(f"the {label} `{match[0][:40].strip()}`")
    if found:
        advice = "" if _MARKER.search(text) else _HOW_TO_ALLOW
        raise NotBuilt(assignment, f"{place} would give students {found[0]}", advice)


def _refuse_unmarked(blueprint: Blueprint) -> None:
    """Refuse a notebook in which nothing is marked as an answer, so that none is taken out."""
    notebooks = {name: plan.source.cells for name, plan in blueprint.notebooks.items()}
    marked = {
        name
        for name, its_cells in notebooks.items()
        if any(cells.is_answer(cell) or cells.is_task(cell) for cell in its_cells)
    }
    for name in sorted(notebooks.keys() - marked):
        code = [cell for cell in notebooks[name] if cell.cell_type == "code"]
        checks = [c.source for c in code if cells.is_test(c) or "assert" in c.source]
        unlocked = [_not_for_students(c.source) for c in code if not cells.is_instructors(c)]
        solved = _finished(unlocked) & used_names(s for check in checks for s in parse_cell(check))
        has_nothing_to_mark = not marked and not any(map(cells.has_points, code))
        if solved or (has_nothing_to_mark and any(map(parse_cell, unlocked))):
            raise NotBuilt(
                blueprint.assignment,
                f"{name}.ipynb has no answer cell, so students would get all of its code",
                "Put each solution between `### BEGIN SOLUTION` and `### END SOLUTION`, as "
                f"docs/exercises.md shows. {_HOW_TO_ALLOW}",
            )


def unmarked_solutions(notebook: NotebookNode, test: str) -> Iterator[tuple[str, bool]]:
    """What a test checks in place of any answer, and whether each is surely a solution.

    For a test that passes as released. A value or a locked function may be given on purpose.
    """
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    checked = used_names(s for c in code if cells.grade_id(c) == test for s in parse_cell(c.source))
    answers = [s for c in code if cells.is_answer(c) for s in parse_cell(c.source)]
    given = [s for c in code if not cells.is_answer(c) for s in parse_cell(c.source)]
    reached = set(checked)
    while more := used_names(s for s in given if definitions([s]) & reached) - reached:
        reached |= more
    values = definitions(s for s in given if not isinstance(s, DEFINITIONS))
    if reached & (definitions(answers) | (values & used_names(answers))):  # it may change those
        return
    for number, cell in enumerate(notebook.cells, start=1):
        if cell.cell_type == "code" and not cells.is_answer(cell) and not cells.is_test(cell):
            for name in sorted(_finished([_not_for_students(cell.source)]) & checked):
                is_sure = name not in values and not cells.is_instructors(cell)
                yield f"`{name}` in cell {cells.grade_id(cell) or number}", is_sure


def _finished(sources: list[str]) -> set[str]:
    """The names that this code defines, other than as stubs."""
    statements = (statement for text in sources for statement in parse_cell(text))
    return definitions(
        each
        for each in statements
        if not is_stub_statement(each) and "NotImplementedError" not in ast.unparse(each)
    )


def _not_for_students(text: str) -> str:
    return _FOR_STUDENTS.sub("", text)


def _squeeze(text: str) -> str:
    """The text without comments and layout, also where it is quoted in JSON or HTML."""
    text = html.unescape(re.sub(r'\\n",?\s*"|\\n', "\n", text).replace('\\"', '"'))
    return re.sub(r"(^|\s)#.*|\s+?", "", text, flags=re.M).replace("'", '"')


_squeeze_secret = lru_cache(maxsize=1024)(_squeeze)  # assignments have most of them in common


def _secrets(course: Course, blueprint: Blueprint) -> Iterator[tuple[str, str]]:
    # An ordinary assignment may hand out an earlier one's solution on purpose.
    for assignment in course.assignments() if blueprint.exercises else []:
        for path in notebooks_in(course.source(assignment)):
            yield from _notebook_secrets(read_as_saved(path), own=False)
    for plan in blueprint.notebooks.values():
        yield from _notebook_secrets(plan.source, own=True)
    for package in COURSE_PACKAGES:
        for path in sorted((course.root / package).rglob("*.py")):
            text = path.read_text("utf-8-sig", "replace")
            label = f"code from {path.relative_to(course.root).as_posix()}"
            yield label, text
            if package == REFERENCE_PACKAGE and blueprint.exercises:
                yield from ((label, body) for body in _function_bodies(text))


def _notebook_secrets(notebook: NotebookNode, own: bool) -> Iterator[tuple[str, str]]:
    for number, cell in enumerate(notebook.cells, start=1):
        name = cells.grade_id(cell) or f"another notebook's cell {number}"
        regions = PRIVATE_REGION.findall(cell.source)
        for kind, text in regions:
            yield f"the {kind.lower()} of {name}", text
        if cells.is_answer(cell) and not regions and own:
            parts = cell.source.split("\n\n") if cell.cell_type == "markdown" else []
            long_parts = [part for part in parts if len(part.encode()) > 80]
            for text in (*long_parts, cell.source):
                yield f"the answer to {name}", text


def _function_bodies(text: str) -> Iterator[str]:
    lines = text.split("\n")
    for function in parse_cell(text):
        if isinstance(function, ast.FunctionDef):
            body = function.body[1:] if ast.get_docstring(function) else function.body
            if body:
                yield "\n".join(lines[body[0].lineno - 1 : function.end_lineno])


def _hidden_tests(blueprint: Blueprint) -> Iterator[tuple[str, str]]:
    for plan in blueprint.notebooks.values():
        for test, segments in plan.tests.items():
            yield from ((f"the hidden tests of {test}", s.source) for s in segments if s.hidden)


def _texts(name: str, content: bytes) -> Iterator[tuple[str, str]]:
    if zipfile.is_zipfile(io.BytesIO(content)):
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in archive.infolist():
                if member.file_size < 2**24 and not member.flag_bits & 1:
                    text = archive.read(member).decode(errors="replace")
                    yield f"{name} ({member.filename})", text
    else:
        yield name, content.decode(errors="replace")
