"""Reading an assignment's folder in source/."""

import ast
import fnmatch
import hashlib
import json
from collections.abc import Iterator, Mapping
from dataclasses import astuple
from functools import lru_cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbgrader.preprocessors import ClearMarkScheme

from gradefit.course import Course
from gradefit.errors import GradefitError
from gradefit.names import COURSE_PACKAGES, TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.notebooks.files_cell import is_files_cell
from gradefit.notebooks.syntax import imported_in, imported_modules
from gradefit.release.autotests import templates_file

_NEVER_RELEASED = [".*", "*~", "*.pyc", "__pycache__"]
PROSE_SUFFIX = ".md"


def read_notebooks(course: Course, assignment: str) -> dict[str, NotebookNode]:
    paths = sorted(course.source(assignment).glob("[!.]*.ipynb"))
    return {path.stem: _read_notebook(course, path) for path in paths}


def _read_notebook(course: Course, path: Path) -> NotebookNode:
    try:
        stored = json.loads(path.read_bytes())
        notebook: NotebookNode = nbformat.v4.to_notebook(stored)
        if notebook.nbformat != 4:
            raise ValueError("save it as notebook format 4")
    except (ValueError, AttributeError, TypeError, KeyError) as error:
        raise GradefitError(
            f"{path.relative_to(course.root)} is not a notebook: {error}."
        ) from error
    for cell in notebook.cells:
        cell.source = cell.source.replace("\r\n", "\n")
    # A source may have begun as a copy of a handout.
    notebook.cells = [cell for cell in notebook.cells if not is_files_cell(cell.source)]
    return notebook


def read_files(course: Course, assignment: str) -> dict[str, bytes]:
    """Everything that is released beside the notebooks, by its path within the folder."""
    folder = course.source(assignment)
    ignored = [*_NEVER_RELEASED, *course.option("ignore", ["feedback"])]
    files = {}
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if any(fnmatch.filter(parts, pattern) for pattern in ignored):
            continue
        if path.is_symlink() and path.is_dir():
            raise GradefitError(f"{path.relative_to(course.root)} links to a folder: copy it in.")
        if path.is_file() and not (len(parts) == 1 and path.suffix == ".ipynb"):
            files["/".join(parts)] = path.read_bytes()
    return files


def assignment_digest(course: Course, assignment: str) -> str:
    """Changes when anything that this assignment's marks rest on does, and not with its prose."""
    notebooks = read_notebooks(course, assignment)
    files = _files_used(course, assignment, notebooks)
    marked = {
        name: [
            (cell.cell_type, _code_of(course, cell), cell.metadata.get("nbgrader"))
            for cell in notebook.cells
            if cell.cell_type == "code" or cells.has_points(cell) or cells.is_answer(cell)
        ]
        for name, notebook in notebooks.items()
    }
    code = [source.encode(errors="replace") for each in marked.values() for _, source, _ in each]
    code += [content for name, content in files.items() if name.endswith((".py", ".yml"))]
    if not any(PROSE_SUFFIX.encode() in text for text in code):  # or else they may be data
        files = {name: data for name, data in files.items() if not name.endswith(PROSE_SUFFIX)}
    return _digest(course, marked, files)


def digest_with_prose(course: Course, assignment: str) -> str:
    """The digest that version 0.1.0 put into its receipts. Its formula must never change."""
    notebooks = read_notebooks(course, assignment)
    whole = {
        name: [(c.cell_type, c.source, c.metadata.get("nbgrader")) for c in notebook.cells]
        for name, notebook in notebooks.items()
    }
    return _digest(course, whole, _files_used(course, assignment, notebooks))


def _digest(course: Course, notebooks: Mapping[str, object], files: dict[str, bytes]) -> str:
    digest = hashlib.sha256(repr([float(n) for n in astuple(course.settings.limits)]).encode())
    for name, described in notebooks.items():
        digest.update(json.dumps([name, described], sort_keys=True).encode())
    for name, content in files.items():
        digest.update(name.encode(errors="replace") + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _code_of(course: Course, cell: NotebookNode) -> str:
    """A cell's code, without any rubric that is written in it as comments."""
    if cell.cell_type != "code":
        return ""
    step = ClearMarkScheme(config=course.config)
    kept, in_rubric = [], False
    for line in cell.source.split("\n"):
        in_rubric |= step.begin_mark_scheme_delimeter in line
        if not (in_rubric and line.strip()[:1] in ("", "#")):
            kept.append(line)
        in_rubric &= step.end_mark_scheme_delimeter not in line
    return "\n".join(kept)


def _files_used(
    course: Course, assignment: str, notebooks: dict[str, NotebookNode]
) -> dict[str, bytes]:
    """The released files, and the course's own that the notebooks and their tests reach."""
    modules = {f"{TESTS_PACKAGE}.{assignment}"}
    for notebook in notebooks.values():
        modules |= imported_in(notebook.cells)
    files = read_files(course, assignment)
    for path in sorted({*_modules_reached(course.root, modules), *_test_data(course.root)}):
        files[f"/{path.relative_to(course.root).as_posix()}"] = path.read_bytes()
    templates = templates_file(course, assignment, notebooks.values())
    if templates and templates.is_file():
        files[f"/{templates.name}"] = templates.read_bytes()
    return files


def _modules_reached(root: Path, wanted: set[str]) -> set[Path]:
    """The course's own Python files that these imports lead to."""
    found: set[Path] = set()
    pending = [name.split(".") for name in wanted]
    while pending:
        parts = pending.pop()
        if not parts or not all(parts):
            continue
        pending.append(parts[:-1])
        for path in (root.joinpath(*parts, "__init__.py"), root / f"{'/'.join(parts)}.py"):
            if path in found or not path.is_file():
                continue
            found.add(path)
            package = path.parent.relative_to(root).parts
            for name in _imports_of(path.read_bytes()):
                level = len(name) - len(name.lstrip("."))
                base = package[: len(package) - level + 1] if level else ()
                pending.append([*base, *name.lstrip(".").split(".")])
    return found


@lru_cache(maxsize=1024)  # assignments share modules, and each has two digests
def _imports_of(module: bytes) -> frozenset[str]:
    try:
        return frozenset(imported_modules(ast.parse(module).body))
    except SyntaxError:
        return frozenset()  # loading the tests will report it


def _test_data(root: Path) -> Iterator[Path]:
    for package in COURSE_PACKAGES:
        for path in (root / package).rglob("[!.]*"):
            if path.is_file() and path.suffix not in (".py", ".pyc") and path.name[-1] != "~":
                yield path
