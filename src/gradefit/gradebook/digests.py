"""An assignment's digest, which changes when anything that its marks rest on does."""

import ast
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from fnmatch import fnmatchcase
from functools import lru_cache
from pathlib import Path

from nbformat import NotebookNode
from nbgrader.preprocessors import ClearMarkScheme

from gradefit.course import Course
from gradefit.names import COURSE_PACKAGES, TESTS_PACKAGE
from gradefit.notebooks import cells
from gradefit.notebooks.parsing import parse_cell
from gradefit.notebooks.source import PROSE_SUFFIX, read_files, read_notebooks
from gradefit.notebooks.syntax import all_nodes, imported_in, imported_modules
from gradefit.release.autotests import templates_file
from gradefit.settings import Limits

_LISTS_A_FOLDER = {"iterdir", "listdir", "scandir", "walk", "glob", "iglob", "rglob"}
_PLACEHOLDER = re.compile(r"\{[^{}]*\}|%\d*[sd]")


def assignment_digest(course: Course, assignment: str) -> str:
    """It leaves out prose, other assignments' files, and limits that the course has not set."""
    notebooks = read_notebooks(course, assignment)
    code = code_and_points(course, notebooks)
    files = files_used(course, assignment, notebooks, private_files(course, assignment, notebooks))
    return digest_of(_limits_set(course), code, without_prose(files, code))


def private_files(course: Course, assignment: str, notebooks: dict[str, NotebookNode]) -> set[Path]:
    """The course's own code that the assignment imports, and the data that this may read."""
    modules = modules_used(course, assignment, notebooks)
    return modules | _data_used(course, assignment, notebooks, modules)


def digest_of(limits: object, notebooks: Mapping[str, object], files: dict[str, bytes]) -> str:
    digest = hashlib.sha256(repr(limits).encode())
    for name, described in notebooks.items():
        digest.update(json.dumps([name, described], sort_keys=True).encode())
    for name, content in files.items():
        digest.update(name.encode(errors="replace") + hashlib.sha256(content).digest())
    return digest.hexdigest()


def _limits_set(course: Course) -> list[tuple[str, float]]:
    defaults = asdict(Limits())
    return sorted(
        (name, float(value))
        for name, value in course.config.Gradefit.items()
        # A time that is set counts even at its default, since it overrides nbgrader's timeout.
        if name in defaults and (value != defaults[name] or name.endswith("_seconds"))
    )


Code = dict[str, list[tuple[str, str, object]]]  # by notebook: each cell's type, code and metadata


def code_and_points(course: Course, notebooks: dict[str, NotebookNode]) -> Code:
    return {
        name: [
            (cell.cell_type, _code_of(course, cell), cell.metadata.get("nbgrader"))
            for cell in notebook.cells
            if cell.cell_type == "code" or cells.has_points(cell) or cells.is_answer(cell)
        ]
        for name, notebook in notebooks.items()
    }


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


def without_prose(files: dict[str, bytes], code: Code) -> dict[str, bytes]:
    """Markdown files are kept only if some code names one, since they may then be data."""
    texts = [source.encode(errors="replace") for each in code.values() for _, source, _ in each]
    texts += [content for name, content in files.items() if name.endswith((".py", ".yml"))]
    if any(PROSE_SUFFIX.encode() in text for text in texts):
        return files
    return {name: data for name, data in files.items() if not name.endswith(PROSE_SUFFIX)}


def files_used(
    course: Course, assignment: str, notebooks: dict[str, NotebookNode], private: set[Path]
) -> dict[str, bytes]:
    """The released files, these `private` files of the course, and any AUTOTEST templates."""
    files = read_files(course, assignment)
    for path in sorted(private):
        files[f"/{path.relative_to(course.root).as_posix()}"] = path.read_bytes()
    templates = templates_file(course, assignment, notebooks.values())
    if templates and templates.is_file():
        files[f"/{templates.name}"] = templates.read_bytes()
    return files


def modules_used(course: Course, assignment: str, notebooks: dict[str, NotebookNode]) -> set[Path]:
    """The course's own Python files that the notebooks and their tests import."""
    root, wanted = course.root, {f"{TESTS_PACKAGE}.{assignment}"}
    for notebook in notebooks.values():
        wanted |= imported_in(notebook.cells)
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
            for name in imported_modules(_parsed(path.read_bytes())):
                level = len(name) - len(name.lstrip("."))
                base = package[: len(package) - level + 1] if level else ()
                pending.append([*base, *name.lstrip(".").split(".")])
    return found


@lru_cache(maxsize=256)  # assignments share modules
def _parsed(module: bytes) -> list[ast.stmt]:
    try:
        return ast.parse(module).body
    except SyntaxError:
        return []  # loading the tests will report it


def private_data(root: Path) -> Iterator[Path]:
    """Every data file among the course's tests and reference code."""
    for package in COURSE_PACKAGES:
        for path in (root / package).rglob("[!.]*"):
            if path.is_file() and path.suffix not in (".py", ".pyc") and path.name[-1] != "~":
                yield path


def _data_used(
    course: Course, assignment: str, notebooks: dict[str, NotebookNode], modules: set[Path]
) -> set[Path]:
    """The private data in the assignment's own folder, and elsewhere what its code could name."""
    data = set(private_data(course.root))
    if not data:
        return data
    statements = [each for path in modules for each in _parsed(path.read_bytes())]
    for notebook in notebooks.values():
        for cell in notebook.cells:
            statements += parse_cell(cell.source) if cell.cell_type == "code" else []
    names = _names_in(statements)
    names |= {path.parent.name for path in modules}
    out_of_reach = set(course.assignments()) - names - {assignment}
    used, unnamed = set[Path](), set[Path]()
    for path in data:
        folders = path.parent.relative_to(course.root).parts
        if out_of_reach.isdisjoint(folders):
            (used if assignment in folders or _is_named(path, names) else unnamed).add(path)
    indexes = [path.read_bytes() for path in used] if unnamed else []  # one may list the others
    return used | {p for p in unnamed if any(os.fsencode(p.name) in text for text in indexes)}


def _names_in(statements: Iterable[ast.stmt]) -> set[str]:
    """Each part of a path that the code could build, with `*` for what it fills in."""
    texts, names = set(), set()
    for node in all_nodes(statements):
        match node:
            case ast.Constant(value=str(text)):
                texts.add(_PLACEHOLDER.sub("*", text))
            case ast.JoinedStr(values=parts):
                texts.add(
                    "".join(str(p.value) if isinstance(p, ast.Constant) else "*" for p in parts)
                )
            case ast.Call(func=ast.Attribute(attr=name) | ast.Name(id=name)):
                names |= {"*"} if name in _LISTS_A_FOLDER else set()
    parts_of_paths = (part for text in texts for part in re.split(r"[/\\]", text))
    return names | {part for part in parts_of_paths if re.search(r"\w", part)}


def _is_named(path: Path, names: set[str]) -> bool:
    """Whether one of `names` is the file's name, a pattern for it, its start or its ending."""
    if not names.isdisjoint((path.name, path.stem, path.stem.rstrip("0123456789"))):
        return True
    patterns = (f"*{name}" if "." in name else name for name in names if "*" in name or "." in name)
    return any(fnmatchcase(path.name, pattern) for pattern in patterns)
