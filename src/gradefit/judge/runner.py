"""Running notebooks in the sandbox, one at a time."""

import importlib.util
import marshal
import os
import shutil
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from gradefit.exercises.verdict import Verdict
from gradefit.judge.notebook import NotebookRun
from gradefit.judge.session import Session
from gradefit.judge.step import Step
from gradefit.notebooks import cells
from gradefit.release.blueprint import Blueprint
from gradefit.release.writing import write_files
from gradefit.sandbox.last_value import LastValue
from gradefit.sandbox.launching import Sandbox

# A student's own files come along, as in nbgrader, but not a whole virtual environment.
_MOST_OWN_FILES = 200


@dataclass(frozen=True)
class Ran:
    """What came of one notebook. Its cells' outputs are filled in where it stands."""

    verdicts: dict[str, Verdict]  # by the id of the test cell
    printed: dict[str, str]  # what the visible part of each ordinary test printed
    notes: list[str]  # on cells that failed or had to be stopped
    files: dict[str, bytes]  # that its code wrote, by relative POSIX path
    steps: list[Step]


class Runner:
    def __init__(self, sandbox: Sandbox, blueprint_for: Callable[[str], Blueprint]) -> None:
        self._sandbox = sandbox
        self._launcher = sandbox.launcher()
        self.blueprint_for = blueprint_for
        self._solution_values: dict[tuple[str, str], dict[str, LastValue]] = {}

    def open_session(self, assignment: str, name: str, own_files: Path | None = None) -> Session:
        blueprint = self.blueprint_for(assignment)

        def copy_files(scratch: Path) -> None:
            write_files(scratch, blueprint.files)
            for path, content in blueprint.files.items():
                if path.endswith(".py") and (compiled := _bytecode(content, path)):
                    write_files(scratch, {importlib.util.cache_from_source(path): compiled})
            if own_files:
                _copy_own_files(own_files, scratch, self._sandbox.limits.file_mb * 2**20)

        return Session(self._sandbox, self._launcher, copy_files, blueprint.notebooks[name].stubs)

    def run(
        self, assignment: str, name: str, notebook: NotebookNode, own_files: Path | None = None
    ) -> Ran:
        run = self._run(assignment, name, notebook, own_files)
        printed = {test.id: test.plain.printed for test in run.tests if test.plain}
        return Ran(self.verdicts(run), printed, run.stopped_cells(), {}, run.session.steps)

    def _run(
        self, assignment: str, name: str, notebook: NotebookNode, own_files: Path | None = None
    ) -> NotebookRun:
        with closing(self.open_session(assignment, name, own_files)) as session:
            run = NotebookRun(session, self.blueprint_for(assignment), name)
            run.run(notebook)
        return run

    def verdicts(self, run: NotebookRun) -> dict[str, Verdict]:
        key = (run.blueprint.assignment, run.name)

        def solutions_value(test: str) -> LastValue:
            if key not in self._solution_values:
                solved = self._run(*key, solved_notebook(run.blueprint, run.name))
                self._solution_values[key] = {t.id: t.plain.value for t in solved.tests if t.plain}
            return self._solution_values[key].get(test)

        return run.verdicts(solutions_value)


def solved_notebook(blueprint: Blueprint, name: str) -> NotebookNode:
    """The release, with the source's answers written in."""
    plan = blueprint.notebooks[name]
    notebook: NotebookNode = nbformat.from_dict(plan.released)
    for cell, solved in zip(notebook.cells, plan.source.cells, strict=True):
        if cells.is_answer(cell):
            cell.source = solved.source
    return notebook


@cache
def _bytecode(source: bytes, path: str) -> bytes:
    """Compiled once, rather than by every worker. Python checks it against the source's hash."""
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except (SyntaxError, ValueError):
        return b""
    checked = (0b11).to_bytes(4, "little")
    return (
        importlib.util.MAGIC_NUMBER
        + checked
        + importlib.util.source_hash(source)
        + marshal.dumps(code)
    )


def _copy_own_files(folder: Path, scratch: Path, room: float) -> None:
    """Never in place of a released file, and never through a link."""
    count = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for path in (Path(parent, name) for name in sorted(names)):
            copy = scratch / path.relative_to(folder)
            private = path.name in ("timestamp.txt", "submission_secret.txt")
            if (
                private
                or path.suffix == ".ipynb"
                or path.is_symlink()
                or not path.is_file()
                or copy.exists()
            ):
                continue
            if count < _MOST_OWN_FILES and path.stat().st_size <= room:
                count, room = count + 1, room - path.stat().st_size
                with suppress(FileExistsError, NotADirectoryError):
                    copy.parent.mkdir(parents=True, exist_ok=True)
                    shutil.copyfile(path, copy)
