"""Where each hidden part runs, and refusing those that cannot work there."""

import ast
from collections.abc import Collection, Iterator
from pathlib import Path

from nbformat import NotebookNode

from gradefit.errors import GradefitError
from gradefit.names import PRIVATE_PACKAGES
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import as_python, parse_cell, syntax_error
from gradefit.notebooks.statements import split
from gradefit.notebooks.syntax import bound_names, imported_modules, used_names
from gradefit.release.stripping import Segment, whole_source


def kept_in_the_judge(root: Path, tests: dict[str, list[Segment]]) -> set[str]:
    """The tests whose hidden parts import the course's own code, or use what such a part made."""
    kept: set[str] = set()
    made_there: set[str] = set()
    for test, segments in tests.items():
        statements = parse_cell(whole_source(segments))
        packages = {module.partition(".")[0] for module in imported_modules(statements)} - {""}
        in_course = (root / f"{p}{end}" for p in packages for end in (".py", "/__init__.py"))
        is_private = not packages.isdisjoint(PRIVATE_PACKAGES) or any(map(Path.exists, in_course))
        own = bound_names(statements)
        inherited = used_names(statements) & made_there - own
        if any(s.hidden for s in segments) and (is_private or inherited):
            kept.add(test)
            made_there |= own
        else:
            made_there -= own
    return kept


def runnable_segments(segments: list[Segment]) -> list[Segment]:
    """The stretches that can run apart. If one is inside a block, the whole cell is hidden."""
    if len(segments) > 1 and any(part.source.lstrip("\n")[0].isspace() for part in segments):
        return [Segment(whole_source(segments), hidden=True)]
    return segments


def check_hidden_parts(
    notebook: NotebookNode,
    tests: dict[str, list[Segment]],
    declared: Collection[str],
    in_judge: Collection[str],
    label: str,
) -> None:
    code = [cell for cell in notebook.cells if cell.cell_type == "code"]
    answers = [s for cell in code if cells.is_answer(cell) for s in split(cell.source)]
    answer_ids = {cells.grade_id(cell) for cell in code if cells.is_answer(cell)}
    imported = {name for cell in code for s in split(cell.source) for name in s.imports}
    students = {name for s in answers for name in s.defines | (s.reads_later - imported)}
    for test, segments in tests.items():
        name = test.removeprefix("test_")
        if error := syntax_error(as_python(whole_source(segments))):
            raise GradefitError(
                f"{label}: {test} is not valid Python: {error.msg}, at "
                f"`{(error.text or '').strip()}`."
            )
        if name in declared and name not in answer_ids:
            raise GradefitError(f"{label}: {test} needs an answer cell with the id {name}.")
        hidden = [part.source for part in runnable_segments(segments) if part.hidden]
        if name in declared and not any(f".grade({name})" in "".join(p.split()) for p in hidden):
            raise GradefitError(f"{label}: {test} needs a hidden part that calls `.grade({name})`.")
        for part in hidden if test in in_judge else []:
            for line in _reaching_into_the_notebook(part, students):
                raise GradefitError(
                    f"{label}: the hidden part of {test} uses the course's own code, so it runs "
                    f"apart from the student's, where `{line}` cannot work; see docs/reference.md."
                )


def _reaching_into_the_notebook(source: str, students: set[str]) -> Iterator[str]:
    """The lines that rebind, delete or patch a name of the student's, or use the IPython shell."""
    for statement in split(source):
        texts = [node.value for node in statement.nodes if isinstance(node, ast.Constant)]
        texts += [node.name for node in statement.nodes if isinstance(node, ast.alias)]
        items = (node for node in statement.nodes if isinstance(node, ast.Subscript))
        stores = (item for item in items if not isinstance(item.ctx, ast.Load))
        if (
            (statement.binds | statement.changes_later - statement.reads_later) & students
            or "get_ipython" in statement.mentions
            or any(str(text).startswith(("__main__", "builtins.input")) for text in texts)
            or any(ast.unparse(n).startswith(("globals()", "locals()", "vars()")) for n in stores)
        ):
            yield statement.text.partition("\n")[0]
