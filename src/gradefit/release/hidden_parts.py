"""Refusing hidden tests that cannot work from another process."""

import ast
from collections.abc import Collection, Iterator

from nbformat import NotebookNode

from gradefit.errors import GradefitError
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.syntax import IMPORTS, bound_names, definitions, top_level, used_names
from gradefit.release.stripping import Segment


def runnable_segments(segments: list[Segment]) -> list[Segment]:
    """A hidden stretch inside a visible block cannot run apart: the judge takes the whole cell."""
    if len(segments) > 1 and any(part.source.lstrip("\n")[0].isspace() for part in segments):
        return [Segment("\n".join(part.source for part in segments), hidden=True)]
    return segments


def check_hidden_parts(
    notebook: NotebookNode, tests: dict[str, list[Segment]], declared: Collection[str], label: str
) -> None:
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    answers = [s for cell in code if cells.is_answer(cell) for s in parse_cell(cell.source)]
    answer_ids = {cells.grade_id(cell) for cell in code if cells.is_answer(cell)}
    students = definitions(answers)
    read_by_answers = _globals_read(answers) - bound_names(
        node
        for cell in code
        for node in top_level(parse_cell(cell.source))
        if isinstance(node, IMPORTS)
    )
    for cell_id, segments in tests.items():
        name = cell_id.removeprefix("test_")
        hidden = [segment.source for segment in segments if segment.hidden]
        if name in declared and name not in answer_ids:
            raise GradefitError(f"{label}: {cell_id} needs an answer cell with the id {name}.")
        if name in declared and not any(".grade(" in part for part in hidden):
            raise GradefitError(
                f"{label}: {cell_id} needs a hidden part that calls `.grade({name})`."
            )
        for part in hidden:
            for problem in _problems(part, students, read_by_answers):
                raise GradefitError(
                    f"{label}: the hidden part of {cell_id} {problem}. It runs apart from the "
                    "student's code, so that cannot work; see docs/exercises.md."
                )


def _globals_read(answers: list[ast.stmt]) -> set[str]:
    names = set()
    for function in (n for s in answers for n in ast.walk(s) if isinstance(n, ast.FunctionDef)):
        local = {node.arg for node in ast.walk(function) if isinstance(node, ast.arg)}
        local |= {
            n.id
            for n in ast.walk(function)
            if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)
        }
        names |= used_names(function.body) - local
    return names


def _problems(source: str, students: set[str], read_by_answers: set[str]) -> Iterator[str]:
    try:
        statements = ast.parse(source).body
    except SyntaxError as error:
        yield f"is not plain Python ({error.msg}, at `{(error.text or '').strip()}`)"
        return
    outer = list(top_level(statements))
    everything = [node for statement in statements for node in ast.walk(statement)]
    own = {n.id for n in outer if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    for node in outer:
        deleted = isinstance(node, ast.Name) and isinstance(node.ctx, ast.Del)
        if deleted and isinstance(node, ast.Name) and node.id in students | ({node.id} - own):
            yield f"deletes `{node.id}`"
    bound = bound_names(statements).union(
        *(n.names for n in everything if isinstance(n, ast.Global))
    )
    for name in sorted(bound & (students | read_by_answers)):
        yield f"rebinds `{name}`, which the student's answer defines or reads"
    for node in everything:
        if isinstance(node, ast.Constant) and str(node.value).startswith(
            ("__main__", "builtins.input")
        ):
            yield f"patches `{node.value!s}`"
        if isinstance(node, ast.alias) and node.name == "__main__":
            yield "imports `__main__`"
        changed = isinstance(node, ast.Subscript) and not isinstance(node.ctx, ast.Load)
        if changed and ast.unparse(node).startswith(("globals()", "locals()", "vars()")):
            yield f"changes `{ast.unparse(node)}`"
        if isinstance(node, ast.Name) and node.id == "get_ipython":
            yield "uses the IPython shell"
